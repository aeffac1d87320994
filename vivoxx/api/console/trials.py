"""The "Try it" of a settings form. Its script opens the address that comes back."""

from fastapi import APIRouter
from sqlalchemy import select

from vivoxx.api.console import setting_form
from vivoxx.api.console.forms import Posted
from vivoxx.api.services import AsStaff, Parts
from vivoxx.clinic.trials import NewTrial, TrialView, open_trial
from vivoxx.store.tables import Clinic
from vivoxx.tenancy import layers
from vivoxx.tenancy.problems import Invalid

router = APIRouter(prefix="/console")


@router.post("/clinics/{clinic_id}/try")
def try_clinic(parts: Parts, staff: AsStaff, clinic_id: str, form: Posted) -> TrialView:
    with parts.store.writing() as tx:
        content = setting_form.edited(tx, layers.clinic_place(tx, staff, clinic_id), form, parts.installation)
        return open_trial(tx, staff, clinic_id, NewTrial(settings=content), parts.installation)


@router.post("/organisations/{org_id}/try")
def try_organisation(parts: Parts, staff: AsStaff, org_id: str, form: Posted) -> TrialView:
    """At its first clinic."""
    with parts.store.writing() as tx:
        content = setting_form.edited(tx, layers.organisation_place(tx, staff, org_id), form, parts.installation)
        clinic_id = tx.scalar(select(Clinic.id).filter_by(org_id=org_id).order_by(Clinic.name).limit(1))
        if clinic_id is None:
            raise Invalid("no_clinic", "A test call takes place at a clinic. Add one first.")
        return open_trial(tx, staff, clinic_id, NewTrial(settings=content, layer="organisation"), parts.installation)
