"""What a clinic still needs before it goes live."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from sqlalchemy import select

from vivoxx.api.console.details_form import USUAL_HOURS
from vivoxx.api.console.history import in_words
from vivoxx.api.console.rendering import go_to, render
from vivoxx.api.services import AsStaff, Parts
from vivoxx.store import Transaction
from vivoxx.store.tables import Clinic, KnowledgePage, Patient
from vivoxx.tenancy.access import kiosks
from vivoxx.tenancy.actors import clinic_for
from vivoxx.tenancy.installation import FRONT_AGENT, Installation
from vivoxx.tenancy.plan import plan_of

router = APIRouter(prefix="/console/clinics/{clinic_id}")


@dataclass(frozen=True)
class Progress:
    hours: str
    has_own_hours: bool
    has_patients: bool
    has_voice: bool
    has_pages: bool
    paired_kiosks: int


@router.get("")
def enter(request: Request, parts: Parts, staff: AsStaff, clinic_id: str) -> Response:
    with parts.store.reading() as tx:
        is_live = _paired_kiosks(tx, clinic_for(tx, staff, clinic_id, "receptionist"))
    page = "overview" if staff.role == "operator" or (staff.role == "admin" and not is_live) else "desk"
    return go_to(request, f"/console/clinics/{clinic_id}/{page}")


@router.get("/overview")
def overview(request: Request, parts: Parts, staff: AsStaff, clinic_id: str) -> Response:
    with parts.store.reading() as tx:
        clinic = clinic_for(tx, staff, clinic_id)
        progress = _progress(tx, clinic, parts.installation)
    return render(request, "overview/page.html", staff=staff, clinic=clinic, progress=progress)


def _progress(tx: Transaction, clinic: Clinic, installation: Installation) -> Progress:
    hours, settings = plan_of(clinic).hours, installation.cascade(tx, clinic, FRONT_AGENT).settings
    return Progress(
        hours=in_words(hours),
        has_own_hours=hours != USUAL_HOURS,
        has_patients=tx.scalar(select(Patient.id).filter_by(clinic_id=clinic.id).limit(1)) is not None,
        has_voice=bool(settings.tts.voices or settings.avatars),
        has_pages=tx.scalar(select(KnowledgePage.slug).filter_by(clinic_id=clinic.id).limit(1)) is not None,
        paired_kiosks=_paired_kiosks(tx, clinic),
    )


def _paired_kiosks(tx: Transaction, clinic: Clinic) -> int:
    return sum(kiosk.seen_at is not None for kiosk in kiosks.of_clinic(tx, clinic))
