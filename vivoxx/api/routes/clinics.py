"""What an organisation's admin does with one of its clinics."""

import datetime as dt
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Body, Depends, Query, Request
from sqlalchemy import select

from sse_contract.sessions import ClinicFacts
from sse_contract.wire import Values, Wire
from vivoxx.api.guard import read_large_body
from vivoxx.api.services import AsStaff, Parts
from vivoxx.clinic import branding, knowledge, records
from vivoxx.clinic.branding import Branding
from vivoxx.clinic.knowledge import PageText, PageView
from vivoxx.clinic.records import AppointmentView, Delay, NewAppointment, NewPatient, PatientView
from vivoxx.store.tables import Clinic, UploadKind
from vivoxx.tenancy import organisations
from vivoxx.tenancy.actors import clinic_for, clinics_within_reach
from vivoxx.tenancy.cascade import Cascade
from vivoxx.tenancy.credentials import IssuedKey, issue_key
from vivoxx.tenancy.plan import ClinicPlan, Slug, facts_of, plan_of

router = APIRouter(prefix="/v1/clinics", tags=["clinics"])

RAW_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


class Uploaded(Wire):
    url: str


def _own_clinic(parts: Parts, staff: AsStaff, clinic_id: str) -> Clinic:
    with parts.store.reading() as tx:
        return clinic_for(tx, staff, clinic_id)


OwnClinic = Annotated[Clinic, Depends(_own_clinic)]


@router.get("")
def list_clinics(parts: Parts, staff: AsStaff) -> list[ClinicFacts]:
    with parts.store.reading() as tx:
        return list(map(facts_of, tx.scalars(select(Clinic).where(clinics_within_reach(staff)).order_by(Clinic.id))))


@router.put("/{clinic_id}")
def put_clinic(parts: Parts, staff: AsStaff, clinic_id: Slug, plan: ClinicPlan) -> ClinicPlan:
    """Creates the clinic, or replaces its hours, clinicians, visit types and rules. Appointments stay."""
    with parts.store.writing() as tx:
        return plan_of(organisations.put_clinic(tx, staff, clinic_id, plan, parts.installation))


@router.get("/{clinic_id}")
def get_clinic(clinic: OwnClinic) -> ClinicPlan:
    return plan_of(clinic)


@router.put("/{clinic_id}/settings")
def put_settings(parts: Parts, clinic: OwnClinic, layer: Annotated[Values, Body()]) -> Values:
    """Replaces the clinic's layer of the cascade: any part of `CallSettings`."""
    with parts.store.writing() as tx:
        return organisations.set_layer(tx, tx.get_one(Clinic, clinic.id), layer, parts.installation)


@router.get("/{clinic_id}/settings")
def get_settings(clinic: OwnClinic) -> Values:
    return clinic.settings


@router.get("/{clinic_id}/cascade")
def get_cascade(parts: Parts, clinic: OwnClinic, agent: str = "receptionist") -> Cascade:
    """The settings that a new call would get, and the layer that each comes from."""
    with parts.store.reading() as tx:
        return parts.installation.cascade(tx, clinic, agent)


@router.put("/{clinic_id}/branding")
def put_branding(parts: Parts, clinic: OwnClinic, look: Branding) -> Branding:
    with parts.store.writing() as tx:
        tx.get_one(Clinic, clinic.id).branding = look.model_dump(mode="json")
    return look


@router.get("/{clinic_id}/branding")
def get_branding(clinic: OwnClinic) -> Branding:
    return branding.branding_of(clinic)


@router.put("/{clinic_id}/uploads/{kind}", openapi_extra=RAW_BODY)
async def put_upload(parts: Parts, clinic: OwnClinic, kind: UploadKind, request: Request) -> Uploaded:
    """The body is the file: a logo of up to 256 KB, or a GLB of up to 20 MB."""
    content = await read_large_body(request, branding.MAX_UPLOAD_BYTES[kind])
    upload = await to_thread.run_sync(branding.checked_upload, clinic.id, kind, content)
    await parts.store.write_unhurried(partial(branding.put_upload, upload=upload))
    return Uploaded(url=branding.upload_url(upload.id))


@router.delete("/{clinic_id}/uploads/{kind}", status_code=204)
def delete_upload(parts: Parts, clinic: OwnClinic, kind: UploadKind) -> None:
    with parts.store.writing() as tx:
        branding.delete_upload(tx, clinic.id, kind)


@router.post("/{clinic_id}/kiosk-keys")
def create_kiosk_key(parts: Parts, clinic: OwnClinic) -> IssuedKey:
    """A key that opens this clinic's kiosk, as `/kiosk/{clinicId}#<key>`, and nothing else."""
    with parts.store.writing() as tx:
        return issue_key(tx, clinic.org_id, clinic.id)


@router.delete("/{clinic_id}/kiosk-keys/{key_id}", status_code=204)
def revoke_kiosk_key(parts: Parts, clinic: OwnClinic, key_id: str) -> None:
    with parts.store.writing() as tx:
        organisations.revoke_kiosk_key(tx, clinic, key_id)


@router.get("/{clinic_id}/pages")
def list_pages(parts: Parts, clinic: OwnClinic) -> list[PageView]:
    with parts.store.reading() as tx:
        return knowledge.list_pages(tx, clinic.id)


@router.put("/{clinic_id}/pages/{language}/{slug}", status_code=204)
def put_page(parts: Parts, clinic: OwnClinic, language: str, slug: Slug, text: PageText) -> None:
    with parts.store.writing() as tx:
        knowledge.put_page(tx, tx.get_one(Clinic, clinic.id), language, slug, text)


@router.delete("/{clinic_id}/pages/{language}/{slug}", status_code=204)
def delete_page(parts: Parts, clinic: OwnClinic, language: str, slug: str) -> None:
    with parts.store.writing() as tx:
        knowledge.delete_page(tx, tx.get_one(Clinic, clinic.id), language, slug)


@router.put("/{clinic_id}/clinicians/{clinician_id}/delay", status_code=204)
def set_delay(parts: Parts, clinic: OwnClinic, clinician_id: str, delay: Delay) -> None:
    with parts.store.writing() as tx:
        records.set_delay(tx, clinic, clinician_id, delay)


@router.post("/{clinic_id}/patients")
def add_patient(parts: Parts, clinic: OwnClinic, new: NewPatient) -> PatientView:
    with parts.store.writing() as tx:
        return records.add_patient(tx, clinic, new)


@router.post("/{clinic_id}/appointments")
def add_appointment(parts: Parts, clinic: OwnClinic, new: NewAppointment) -> AppointmentView:
    with parts.store.writing() as tx:
        return records.add_appointment(tx, clinic, new)


@router.get("/{clinic_id}/appointments")
def list_appointments(
    parts: Parts,
    clinic: OwnClinic,
    day: Annotated[dt.date | None, Query(ge=records.FIRST_DAY, le=records.LAST_DAY)] = None,
) -> list[AppointmentView]:
    """Of one day, by default the clinic's today, with those that were cancelled."""
    with parts.store.reading() as tx:
        return records.appointments_on(tx, clinic, day)
