"""One test's own records on the shared HAPI server, made and read as the clinic's other software would."""

import datetime as dt
import itertools
import uuid

from tests.api.serving import BERLIN

SLOT = dt.timedelta(minutes=15)
BIRTHDAYS = (dt.date(1930, 1, 1) + dt.timedelta(days) for days in itertools.count())
"""Every clinic copies all of the server's patients, so no two tests share a birthday."""


def instant(wall_time):
    return dt.datetime.fromisoformat(wall_time).replace(tzinfo=BERLIN)


def on_the_wall(timestamp):
    return f"{dt.datetime.fromisoformat(timestamp).astimezone(BERLIN):%Y-%m-%dT%H:%M}"


def participants(*references):
    return [{"actor": {"reference": reference}, "status": "accepted"} for reference in references]


class Site:
    def __init__(self, http):
        self.http = http
        self.patel, self.weber = (new_reference("Practitioner") for _ in range(2))
        self.schedule = new_reference("Schedule")
        self.put_all({
            self.patel: {"name": [{"given": ["Asha"], "family": "Patel"}]},
            self.weber: {"name": [{"given": ["Jonas"], "family": "Weber"}]},
            self.schedule: {"actor": [{"reference": self.patel}]},
        })  # fmt: skip
        self.slots = {}
        """By their start on the wall."""

    def put_all(self, fields_by_reference):
        entries = []
        for reference, fields in fields_by_reference.items():
            kind, key = reference.split("/")
            resource = fields | {"resourceType": kind, "id": key}
            entries.append({"resource": resource, "request": {"method": "PUT", "url": reference}})
        self.post({"resourceType": "Bundle", "type": "transaction", "entry": entries})

    def post(self, bundle):
        response = self.http.post("", json=bundle)
        assert response.is_success, response.text

    def add(self, kind, **fields):
        self.put_all({(reference := new_reference(kind)): fields})
        return reference

    def read(self, reference):
        return self.http.get(reference).raise_for_status().json()

    def change(self, reference, **fields):
        self.put_all({reference: self.read(reference) | fields})

    def delete(self, reference):
        self.http.delete(reference).raise_for_status()

    def search(self, kind, **criteria):
        bundle = self.http.get(kind, params=criteria).raise_for_status().json()
        return [entry["resource"] for entry in bundle.get("entry", [])]

    def add_slots(self, first, count, length=SLOT, schedule=None, **fields):
        slots = {}
        for start in (instant(first) + steps * length for steps in range(count)):
            times = {"start": start.isoformat(), "end": (start + length).isoformat()}
            reference = self.slots[on_the_wall(times["start"])] = new_reference("Slot")
            slots[reference] = {"schedule": {"reference": schedule or self.schedule}, "status": "free"} | times | fields
        self.put_all(slots)

    def add_patient(self, given="Nora", family="Lindqvist", **fields):
        """Gives their reference, and what they say to be identified."""
        fields = {"name": [{"given": [given], "family": family}], "birthDate": next(BIRTHDAYS).isoformat()} | fields
        return self.add("Patient", **fields), {"name": f"{given} {family}", "birth_date": fields["birthDate"]}

    def add_appointment(self, patient, start, slots=1, **fields):
        """With Dr Patel. It takes whichever of her Slots there are then."""
        starts = [instant(start) + steps * SLOT for steps in range(slots + 1)]
        taken = list(filter(None, (self.slots.get(on_the_wall(one.isoformat())) for one in starts[:-1])))
        appointment = {
            "status": "booked",
            "serviceType": [{"text": "check-up" if slots > 1 else "consultation"}],
            "start": starts[0].isoformat(),
            "end": starts[-1].isoformat(),
            "slot": [{"reference": slot} for slot in taken],
            "participant": participants(patient, self.patel),
        }
        busy = {slot: self.read(slot) | {"status": "busy"} for slot in taken}
        self.put_all({(reference := new_reference("Appointment")): appointment | fields, **busy})
        return reference

    def appointments_of(self, patient):
        return sorted((on_the_wall(one["start"]), one["status"]) for one in self.search("Appointment", patient=patient))

    def busy_slots(self):
        return sorted(on_the_wall(one["start"]) for one in self.search("Slot", schedule=self.schedule, status="busy"))


def new_reference(kind):
    return f"{kind}/t{uuid.uuid4().hex}"
