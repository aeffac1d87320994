"""Setting up organisations and their clinics."""

from typing import Annotated

from pydantic import AfterValidator, Field, HttpUrl
from sqlalchemy import select

from sse_contract.wire import Values
from vivoxx.store import Transaction
from vivoxx.store.tables import ApiKey, Clinic, ClinicianDiary, Organisation, WebhookRecord
from vivoxx.tenancy.actors import Staff, check_role, own_organisation
from vivoxx.tenancy.cascade import checked_layer
from vivoxx.tenancy.credentials import IssuedKey, issue_key
from vivoxx.tenancy.installation import Installation
from vivoxx.tenancy.plan import ClinicPlan, Form, Name, Slug
from vivoxx.tenancy.problems import Conflict, Invalid, NotFound

Origin = Annotated[
    str,
    # Narrower than a URL's grammar, because an origin is written into a header.
    Field(pattern=r"^https?://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?/?$", max_length=300),
    AfterValidator(lambda origin: str(HttpUrl(origin)).rstrip("/")),
]


class NewOrganisation(Form):
    id: Slug
    name: Name


def found_organisation(tx: Transaction, new: NewOrganisation) -> IssuedKey:
    """Gives the key of its first admin."""
    if tx.get(Organisation, new.id):
        raise Conflict("id_taken", "An organisation has this id already. Choose another.")
    tx.add(Organisation(id=new.id, name=new.name))
    tx.flush()
    return issue_key(tx, new.id)


def allow_webhook_origins(tx: Transaction, org_id: str, origins: list[str]) -> None:
    organisation = tx.get(Organisation, org_id)
    if organisation is None:
        raise NotFound("organisation")
    organisation.webhook_origins = origins


def revoke_kiosk_key(tx: Transaction, clinic: Clinic, key_id: str) -> None:
    key = tx.get(ApiKey, key_id)
    if key is None or key.clinic_id != clinic.id:
        raise NotFound("kiosk key")
    tx.delete(key)


def put_clinic(tx: Transaction, staff: Staff, clinic_id: str, plan: ClinicPlan, installation: Installation) -> Clinic:
    spoken = {language for profile in installation.profiles.values() for language in profile.phrases}
    if not spoken.issuperset(plan.languages):
        raise Invalid("unknown_language", f"The agents speak only {', '.join(sorted(spoken))}. Choose among those.")
    clinic = tx.get(Clinic, clinic_id) or Clinic(id=clinic_id, org_id=own_organisation(tx, staff).id)
    if not staff.reaches(clinic.org_id, clinic.id):
        raise Conflict("id_taken", "A clinic's id is part of its address, and this one is taken. Choose another.")
    check_role(staff, "admin")
    clinic.plan_json = plan.model_dump_json()
    tx.add(clinic)
    tx.flush()
    for clinician in plan.clinicians:
        tx.merge(ClinicianDiary(clinic_id=clinic.id, clinician_id=clinician.id))
    return clinic


def set_layer(tx: Transaction, owner: Organisation | Clinic, layer: Values, installation: Installation) -> Values:
    """Replaces the owner's layer of the cascade. Calls that are under way keep their settings."""
    owner.settings = checked_layer(layer, installation.environment)
    org_id = owner.org_id if isinstance(owner, Clinic) else owner.id
    known = {*installation.built_in_tools, *tx.scalars(select(WebhookRecord.id).filter_by(org_id=org_id))}
    if isinstance(tools := owner.settings.get("tools"), list) and not known.issuperset(tools):
        raise Invalid("unknown_tool", f"tools may name only {', '.join(sorted(known))}.")
    return owner.settings
