"""What the server's references, codes and statuses mean at this clinic."""

from collections.abc import Sequence

from vivoxx.clinic.fhir import resources
from vivoxx.clinic.fhir.resources import Concept, Json, of_type
from vivoxx.clinic.fhir.settings import Link
from vivoxx.language import fold
from vivoxx.store.tables import AppointmentStatus
from vivoxx.tenancy.plan import label_in

STATUSES: dict[str, AppointmentStatus] = {
    "pending": "held",
    "booked": "booked",
    "arrived": "arrived",
    "checked-in": "arrived",
    "fulfilled": "fulfilled",
}
"""Any other takes up no time."""


def status_of(link: Link, appointment: resources.Appointment) -> AppointmentStatus:
    if appointment.status == "arrived" and link.settings.arrival_status == "checked-in":
        return "booked"  # They have come, and have yet to check in.
    return STATUSES.get(appointment.status, "cancelled")


def clinicians_among(link: Link, actors: Sequence[str]) -> list[str]:
    return [clinician_id for actor in actors for clinician_id, theirs in link.practitioners.items() if theirs == actor]


def is_here(link: Link, actors: Sequence[str]) -> bool:
    locations = of_type("Location", actors)
    return not (link.settings.location and locations) or link.settings.location in locations


def visit_types_in(link: Link, concepts: Sequence[Concept]) -> list[str]:
    """Those meant by name, then those meant by code. A service that the clinic lacks goes by the server's name."""
    if not (names := [name for concept in concepts for name in concept.names]):
        return []
    folded, codes = set(map(fold, names)), {code for concept in concepts for code in concept.codes}
    by_name = [one.id for one in link.plan.visit_types if folded & set(map(fold, (one.id, *one.labels.values())))]
    by_code = [one.id for one in link.plan.visit_types if link.settings.service_types.get(one.id) in codes]
    return list(dict.fromkeys(by_name + by_code)) or [names[0]]


def service_type(link: Link, visit_type_id: str) -> Json:
    visit_type = link.plan.visit_type(visit_type_id)
    concept: Json = {"text": label_in(visit_type.labels, link.plan.languages[0]) if visit_type else visit_type_id}
    if coded := link.settings.service_types.get(visit_type_id):
        system, _, code = coded.rpartition("|")
        concept["coding"] = [{"code": code} | ({"system": system} if system else {})]
    return concept
