"""Holds each request of the walk over all routes to the rule that staff's changes and readings are journalled."""

import re

from tests.api.access.table import LADDER, send

CHANGES_NOTHING = re.compile(
    r"/(understand|test-question|ask/.*|slots|check|verify|checkpoint)$"  # They only ask.
    r"|^DELETE .*/presence$"  # The world's desk has nobody to leave it.
    r"|/(restore|history/.version.|config|file)$|^PUT /v1/(clinics/.clinic_id.|.*/tools/.*)$"  # They save the same.
)
PATIENTS_OWN = re.compile("Schmidt|dentist")


def send_journalled(world, route, owner, request):
    before = _entries(world)
    reply = send(world, owner, request)
    if owner in LADDER and reply.status_code < 400:
        entries, by_staff, versions = (now - earlier for now, earlier in zip(_entries(world), before, strict=True))
        if versions or (route.method != "GET" and not CHANGES_NOTHING.search(route.name)):
            assert entries, "Journal this change with `tx.audit`."
        # The demo's own kiosk names its invented patients.
        if "frontage" not in route.path and (not reply.is_stream_consumed or PATIENTS_OWN.search(reply.text)):
            assert by_staff, "Journal this reading of patient data with `tx.audit`."
    return reply


def _entries(world):
    counts = "SELECT count(*), count(staff_id), (SELECT count(*) FROM revisions) FROM journal"
    return world.database.execute(counts).fetchall()[0]
