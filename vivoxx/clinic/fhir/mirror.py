"""Puts what the server has sent into the local tables. Taking the same resource twice changes nothing."""

import datetime as dt
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import cast

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from vivoxx.clinic.fhir import meanings, resources
from vivoxx.clinic.fhir.diary import FhirDiary
from vivoxx.clinic.fhir.exchange import FhirError
from vivoxx.clinic.fhir.resources import PATIENT_SYSTEM, Json, of_type
from vivoxx.clinic.fhir.settings import Link
from vivoxx.language import fold
from vivoxx.store import Transaction
from vivoxx.store.tables import Appointment, FhirConnection, FhirTime, Patient, new_id

MAX_MERGES_FOLLOWED = 10


class Mirror:
    def __init__(self, tx: Transaction, link: Link) -> None:
        connection = tx.lock(FhirConnection, link.clinic_id)
        if connection is None or connection.revision != link.revision:
            raise FhirError("The connection was changed while it was in use. Try again.")
        self._tx, self._link, self._base = tx, link, link.settings.base
        self._diary = FhirDiary(tx, connection)

    def take_patients(self, patients: Sequence[resources.Patient]) -> bool:
        """Whether any has just been merged into another."""
        rows, has_merge = self._patients(one.reference for one in patients), False
        strangers = self._local_patients({one.birthday for one in patients if one.reference not in rows})
        for patient in sorted(patients, key=lambda one: not one.is_current):  # The living namesake adopts first.
            row = rows[patient.reference] = rows.get(patient.reference) or self._adopt_patient(patient, strangers)
            (row.given, row.family), *other_names = patient.names or [("", "")]
            if other_names != list(map(tuple, row.other_names)):
                row.other_names = other_names
            has_merge |= row.replaced_by != patient.replaced_by
            row.birth_date, row.is_active, row.replaced_by = patient.birthday, patient.is_current, patient.replaced_by
        return has_merge

    def take_appointments(self, appointments: Sequence[resources.Appointment]) -> set[str]:
        """Gives the patients whom the copy lacks. Their appointments only take up time until they are taken again."""
        rows, missing = self._appointments(one.reference for one in appointments), set[str]()
        latest = {one.reference: one for one in appointments if not _is_outdated(one, rows.get(one.reference))}
        patients = self._patients(actor for one in latest.values() for actor in of_type("Patient", one.actors))
        times = []
        for reference, appointment in latest.items():
            is_timed = bool(appointment.start and appointment.end)
            clinicians = meanings.clinicians_among(self._link, appointment.actors) if is_timed else []
            if meanings.status_of(self._link, appointment) != "cancelled":
                times += [self._time(appointment, one, "appointment", []) for one in clinicians]
            theirs = of_type("Patient", appointment.actors)
            # One patient must not move or cancel a whole group's appointment.
            is_ours = clinicians and len(theirs) == 1 and meanings.is_here(self._link, appointment.actors)
            if is_ours and (patient := self._survivor(theirs[0], patients, missing)):
                self._take_appointment(appointment, rows.get(reference), patient, clinicians)
            else:
                self._drop(rows.get(reference))
        self._replace_times(latest, times)
        return missing

    def take_slots(self, slots: Sequence[resources.Slot], schedules: Mapping[str, resources.Schedule]) -> None:
        latest, times = {slot.reference: slot for slot in slots}, []
        for slot in latest.values():
            if (schedule := schedules.get(slot.schedule.reference)) and slot.status in ("free", "busy"):
                visit_types = meanings.visit_types_in(self._link, slot.service_type or schedule.service_type)
                clinicians = meanings.clinicians_among(self._link, list(dict.fromkeys(schedule.actors)))
                times += [self._time(slot, one, slot.status, visit_types) for one in clinicians]
        self._replace_times(latest, times)

    def forget(self, references: Collection[str]) -> None:
        """The server has deleted these. A patient's or an appointment's row stays for what refers to it."""
        self._replace_times(references, [])
        for row in self._appointments(of_type("Appointment", references)).values():
            self._drop(row)
        if patients := of_type("Patient", references):
            self._tx.execute(update(Patient).where(self._is_any(Patient, patients)).values(is_active=False))

    def _take_appointment(
        self, appointment: resources.Appointment, row: Appointment | None, patient: Patient, clinicians: list[str]
    ) -> None:
        status = meanings.status_of(self._link, appointment)
        clinician_id = row.clinician_id if row and row.clinician_id in clinicians else clinicians[0]
        concepts = (*appointment.service_type, appointment.appointment_type)
        visit_type_id, *_ = meanings.visit_types_in(self._link, concepts) or [""]
        start, end = cast(tuple[dt.datetime, dt.datetime], (appointment.start, appointment.end))
        visit = (patient.id, clinician_id, start, end)
        if row is None and status == "cancelled":
            return
        row = row or self._adopt_appointment(appointment, patient, clinician_id)
        is_same_visit = visit == (row.patient_id, row.clinician_id, row.start, row.end)
        if is_same_visit and row.status == "fulfilled" and status in ("booked", "arrived"):
            status = "fulfilled"  # The desk has called them in, which the server is not told.
        row.visit_type_id, row.outside_changed_at = visit_type_id, appointment.meta.last_updated
        if not is_same_visit or row.status != status:
            row.patient_id, row.clinician_id, row.start, row.end = visit
            row.cancel_reason = next(iter(appointment.cancelation_reason.names), None)
            self._diary.mark(row, status)
            self._tx.announce(self._link.clinic_id)

    def _drop(self, row: Appointment | None) -> None:
        if row and row.status != "cancelled":
            self._diary.mark(row, "cancelled")
            self._tx.announce(self._link.clinic_id)

    def _survivor(self, reference: str, patients: dict[str, Patient], missing: set[str]) -> Patient | None:
        """The record into which this one has been merged, or else itself."""
        for _ in range(MAX_MERGES_FOLLOWED):
            if not (patient := patients.get(reference) or self._patients([reference]).get(reference)):
                missing.add(reference)
            if not (patient and (successors := of_type("Patient", [patient.replaced_by or ""]))):
                break
            reference = successors[0]
        return patient

    def _adopt_patient(self, patient: resources.Patient, strangers: list[Patient]) -> Patient:
        """Someone whom Vivoxx has registered, or knew before the connection, keeps their one row."""
        names = {(fold(given), fold(family)) for given, family in patient.names if patient.replaced_by is None}
        born_then = [one for one in strangers if one.birth_date == patient.birthday]
        same = [one for one in born_then if one.id == patient.identifier_in(PATIENT_SYSTEM)]
        same = same or [one for one in born_then if (fold(one.given), fold(one.family)) in names]
        if len(same) == 1:
            strangers.remove(row := same[0])
        else:
            self._tx.add(row := Patient(id=new_id(), clinic_id=self._link.clinic_id, other_names=[]))
        row.outside_id = self._base + patient.reference
        return row

    def _adopt_appointment(
        self, appointment: resources.Appointment, patient: Patient, clinician_id: str
    ) -> Appointment:
        """Likewise a hold that has been approved, or an appointment from before the connection."""
        visit = {"patient_id": patient.id, "clinician_id": clinician_id, "start": appointment.start}
        same = select(Appointment).filter_by(**visit).where(Appointment.status != "cancelled")
        with self._tx.no_autoflush:
            candidates = self._tx.scalars(same.with_for_update(key_share=True))
            row = next((one for one in candidates if self._diary.reference_of(one) is None), None)
        if row is None:
            row = Appointment(id=new_id(), clinic_id=self._link.clinic_id, end=appointment.end, version=0, **visit)
            row.status, row.visit_type_id = "held", ""
            self._tx.add(row)
        row.outside_id = self._base + appointment.reference
        self._tx.announce(self._link.clinic_id)
        return row

    def _local_patients(self, birthdays: set[dt.date | None]) -> list[Patient]:
        born_then = select(Patient).filter_by(clinic_id=self._link.clinic_id).where(Patient.birth_date.in_(birthdays))
        is_linked = func.coalesce(Patient.outside_id, "").startswith(self._base, autoescape=True)
        return list(self._tx.scalars(born_then.where(~is_linked))) if birthdays else []

    def _patients(self, references: Iterable[str]) -> dict[str, Patient]:
        rows = self._tx.scalars(select(Patient).where(self._is_any(Patient, references)))
        return {str(self._diary.reference_of(row)): row for row in rows}

    def _appointments(self, references: Iterable[str]) -> dict[str, Appointment]:
        rows = select(Appointment).where(self._is_any(Appointment, references)).with_for_update(key_share=True)
        return {str(self._diary.reference_of(row)): row for row in self._tx.scalars(rows)}

    def _is_any(self, table: type[Patient | Appointment], references: Iterable[str]) -> ColumnElement[bool]:
        return (table.clinic_id == self._link.clinic_id) & table.outside_id.in_(
            {self._base + one for one in references}
        )

    def _time(
        self, source: resources.Slot | resources.Appointment, clinician_id: str, state: str, visit_types: list[str]
    ) -> Json:
        place = {"clinic_id": self._link.clinic_id, "reference": source.reference, "clinician_id": clinician_id}
        return place | {"state": state, "start": source.start, "end": source.end, "visit_types": visit_types}

    def _replace_times(self, references: Collection[str], times: list[Json]) -> None:
        old = delete(FhirTime).filter_by(clinic_id=self._link.clinic_id).where(FhirTime.reference.in_(references))
        self._tx.execute(old, execution_options={"synchronize_session": False})
        if times:
            self._tx.execute(insert(FhirTime), times)


def _is_outdated(appointment: resources.Appointment, row: Appointment | None) -> bool:
    """A slow refresh must not undo a write that has overtaken it."""
    changed_at = appointment.meta.last_updated
    return bool(changed_at and row and row.outside_changed_at and changed_at < row.outside_changed_at)
