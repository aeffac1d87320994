"""The staff's own entries in the diary: patients, appointments and delays."""

import datetime as dt

from pydantic import AwareDatetime, Field
from sqlalchemy import select

from sse_contract.wire import Wire
from vivoxx.clinic.changes import Booking
from vivoxx.clinic.diary import Diary, SlotTaken
from vivoxx.store import Transaction
from vivoxx.store.tables import Appointment, AppointmentStatus, Clinic, Patient
from vivoxx.tenancy.plan import ClinicPlan, Form, Name, plan_of
from vivoxx.tenancy.problems import Conflict, Invalid, NotFound

FIRST_DAY, LAST_DAY = dt.date(1900, 1, 1), dt.date(2200, 1, 1)


class NewPatient(Form):
    given: Name
    family: Name
    birth_date: dt.date = Field(ge=FIRST_DAY)


class PatientView(Wire):
    id: str
    given: str
    family: str
    birth_date: dt.date | None


class NewAppointment(Form):
    patient_id: str
    clinician_id: str
    visit_type_id: str
    start: dt.datetime
    """Without an offset, in the clinic's time."""


class AppointmentView(Wire):
    id: str
    patient: PatientView
    clinician_id: str
    visit_type_id: str
    start: AwareDatetime
    end: AwareDatetime
    status: AppointmentStatus
    ticket: str | None
    cancel_reason: str | None


class Delay(Form):
    minutes: int = Field(ge=0, le=600)
    """Lasts until the end of the clinic's day."""


def add_patient(tx: Transaction, clinic: Clinic, new: NewPatient) -> PatientView:
    if new.birth_date > plan_of(clinic).local(tx.now).date():
        raise Invalid("invalid_request", "birthDate lies in the future. Check its year.")
    patient = Patient(clinic_id=clinic.id, **new.model_dump(by_alias=False))
    tx.add(patient)
    tx.flush()
    return view_patient(patient)


def add_appointment(tx: Transaction, clinic: Clinic, new: NewAppointment) -> AppointmentView:
    """Staff may enter any time, even out of hours, but none that the clinician or the patient has taken."""
    plan, diary = plan_of(clinic), Diary(tx, clinic.id)
    patient, visit_type = diary.patient(new.patient_id), plan.visit_type(new.visit_type_id)
    if patient is None or visit_type is None or plan.clinician(new.clinician_id) is None:
        raise NotFound("patient" if patient is None else "visit type" if visit_type is None else "clinician")
    if not FIRST_DAY < new.start.date() < LAST_DAY:
        raise Invalid("invalid_request", "start is centuries away. Check its year.")
    start = new.start.replace(tzinfo=new.start.tzinfo or plan.time_zone).astimezone(dt.UTC)
    end = start + dt.timedelta(minutes=visit_type.minutes)
    booking = Booking(**new.model_dump(exclude={"start"}), start=start, end=end)
    try:
        return _view(plan, diary.book(booking, key=None), patient)
    except SlotTaken:
        raise Conflict("slot_taken", "The clinician or the patient is busy then. Choose another time.") from None


def appointments_on(tx: Transaction, clinic: Clinic, day: dt.date | None) -> list[AppointmentView]:
    plan = plan_of(clinic)
    day = day or plan.local(tx.now).date()
    that_day = Appointment.start.between(plan.instant(day), plan.instant(day, dt.time.max))
    rows = select(Appointment, Patient).join(Patient).where(Appointment.clinic_id == clinic.id, that_day)
    return [_view(plan, appointment, patient) for appointment, patient in tx.execute(rows.order_by(Appointment.start))]


def set_delay(tx: Transaction, clinic: Clinic, clinician_id: str, delay: Delay) -> None:
    plan = plan_of(clinic)
    if plan.clinician(clinician_id) is None:
        raise NotFound("clinician")
    Diary(tx, clinic.id).set_delay(clinician_id, plan.local(tx.now).date(), delay.minutes)


def view_patient(patient: Patient) -> PatientView:
    return PatientView(id=patient.id, given=patient.given, family=patient.family, birth_date=patient.birth_date)


def _view(plan: ClinicPlan, appointment: Appointment, patient: Patient) -> AppointmentView:
    return AppointmentView(
        id=appointment.id,
        patient=view_patient(patient),
        clinician_id=appointment.clinician_id,
        visit_type_id=appointment.visit_type_id,
        start=plan.local(appointment.start),
        end=plan.local(appointment.end),
        status=appointment.status,
        ticket=appointment.ticket,
        cancel_reason=appointment.cancel_reason,
    )
