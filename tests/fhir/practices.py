"""The same small practice on each kind of diary. It is Monday at nine, and Dr Patel has two hours on Tuesday."""

import asyncio
import datetime as dt

from sqlalchemy import select

from tests.api.client import gist
from tests.api.serving import OPERATOR_KEY
from tests.fhir.site import BIRTHDAYS, on_the_wall
from vivoxx.store import jobs
from vivoxx.store.tables import Appointment

CLINIC = "/v1/clinics/lakeside"
FHIR = f"{CLINIC}/fhir"
TUESDAY = "2027-01-05"
AT_TEN = {"date": TUESDAY, "time": "10:00"}
AT_ELEVEN = {"date": TUESDAY, "time": "11:00"}
PLAN = {
    "name": "Lakeside Practice",
    "timeZone": "Europe/Berlin",
    "languages": ["en"],
    "emergencyNumber": "112",
    "hours": [{"weekdays": list(range(7)), "spans": [{"opens": "00:00", "closes": "23:59"}]}],
    "clinicians": [
        {
            "id": "patel",
            "name": "Dr Patel",
            "waitingArea": {"en": "the hall"},
            "hours": [{"weekdays": [1], "spans": [{"opens": "10:00", "closes": "12:00"}]}],
        },
        {"id": "weber", "name": "Dr Weber", "waitingArea": {"en": "the hall"}, "hours": []},
    ],
    "visitTypes": [
        {"id": "consultation", "labels": {"en": "consultation"}},
        {"id": "check_up", "labels": {"en": "check-up"}, "minutes": 30},
        {"id": "blood_test", "labels": {"en": "blood test"}},
        {"id": "surgery", "labels": {"en": "surgery"}, "needsApproval": True},
    ],
}


class BuiltInPractice:
    def __init__(self, api):
        self.api = api
        self.store = api.services.store

    async def open(self):
        await self.api.ok("PUT", CLINIC, PLAN)

    async def add_patient(self, given="Nora", family="Lindqvist"):
        born = next(BIRTHDAYS).isoformat()
        patient = await self.api.ok("POST", f"{CLINIC}/patients", {"given": given, "family": family, "birthDate": born})
        return patient["id"], {"name": f"{given} {family}", "birth_date": born}

    async def add_appointment(self, patient, start, slots=1):
        visit = {"clinicianId": "patel", "visitTypeId": "check_up" if slots > 1 else "consultation", "start": start}
        await self.api.ok("POST", f"{CLINIC}/appointments", {"patientId": patient, **visit})

    def appointments_of(self, patient):
        """As whoever keeps the diary has them."""
        with self.store.reading() as tx:
            theirs = tx.scalars(select(Appointment).filter_by(patient_id=patient).order_by(Appointment.start))
            return [(on_the_wall(one.start.isoformat()), one.status) for one in theirs]

    async def call(self, identity=None):
        """Whatever was entered elsewhere is known by now."""
        await self.catch_up()
        return await self.api.call(identity, clinicId="lakeside")

    async def catch_up(self):
        await self.run_jobs()

    async def run_jobs(self, after_s=0):
        self.api.clock.now += dt.timedelta(seconds=after_s)
        executor = self.api.services.executor
        await asyncio.gather(*executor.attempts)
        await asyncio.gather(*map(executor.attempt, await self.store.write(jobs.lease_due)))

    async def confirm(self, call, proposal):
        """Also if a duplicate of this yes is still being written."""
        outcome = await call.confirm(proposal)
        if gist(outcome) != "pending in_progress":
            return outcome
        await asyncio.gather(*self.api.services.executor.attempts)
        return await call.confirm(proposal)

    async def day(self, day=TUESDAY):
        """As the desk sees it."""
        return await self.api.ok("GET", f"{CLINIC}/appointments", params={"day": day})


class FhirPractice(BuiltInPractice):
    def __init__(self, api, site, proxy):
        super().__init__(api)
        self.site, self.proxy = site, proxy

    async def open(self):
        await super().open()
        await self.api.ok("PUT", "/v1/organisations/demo/webhook-origins", [self.proxy.origin], OPERATOR_KEY)
        self.site.add_slots(f"{TUESDAY}T10:00", 8)
        await self.connect()

    async def connect(self, **settings):
        practitioners = {"patel": self.site.patel, "weber": self.site.weber}
        return await self.api.ok("PUT", FHIR, {"url": self.proxy.url, "practitioners": practitioners} | settings)

    async def add_patient(self, given="Nora", family="Lindqvist"):
        return self.site.add_patient(given, family)

    async def add_appointment(self, patient, start, slots=1):
        self.site.add_appointment(patient, start, slots)

    def appointments_of(self, patient):
        return self.site.appointments_of(patient)

    async def catch_up(self):
        await self.run_jobs(after_s=10)

    async def sweep(self):
        await self.api.ok("POST", f"{FHIR}/refresh")
        await self.run_jobs()
        return await self.standing()

    async def standing(self):
        return await self.api.ok("GET", FHIR)

    async def problems(self):
        findings = (await self.api.ok("POST", f"{FHIR}/check"))["findings"]
        return [finding["text"] for finding in findings if finding["level"] == "problem"]
