"""Who is asking, as their credential alone says, and what each may reach."""

from dataclasses import dataclass
from typing import ClassVar, TypeVar

from sqlalchemy import ColumnElement, select

from vivoxx.store import Transaction
from vivoxx.store.tables import PRACTICE_ORG_ID, Clinic, Organisation, StaffRole
from vivoxx.tenancy.problems import Forbidden, Invalid, NotFound

Role = StaffRole
RANKS: dict[Role, int] = {"receptionist": 0, "admin": 1, "operator": 2}


@dataclass(frozen=True)
class Service:
    """A worker. It runs any tenant's calls, and sets up nothing."""

    credential: ClassVar = "the service key"


@dataclass(frozen=True)
class Staff:
    """A person who is logged in, or an API key."""

    credential: ClassVar = "a log-in or an API key"
    id: str
    name: str
    role: Role
    org_ids: tuple[str, ...] = ()
    """An operator has none, and reaches all."""
    clinic_ids: tuple[str, ...] = ()
    """Without any, every clinic of those organisations."""

    def holds(self, role: Role) -> bool:
        """Whether their role is this one or a higher."""
        return RANKS[self.role] >= RANKS[role]

    def works_for(self, org_id: str) -> bool:
        """For at least one of its clinics. Practice clinics are reached only through their trials."""
        return org_id != PRACTICE_ORG_ID if self.role == "operator" else org_id in self.org_ids

    def reaches(self, org_id: str, clinic_id: str | None = None) -> bool:
        """Without a clinic, the whole of the organisation."""
        return self.works_for(org_id) and (not self.clinic_ids or clinic_id in self.clinic_ids)


@dataclass(frozen=True)
class Kiosk:
    credential: ClassVar = "a kiosk's key"
    clinic_id: str
    id: str | None = None
    """The demo's open kiosk has none."""


@dataclass(frozen=True)
class Visitor:
    """Someone before a clinic's page, who may start a session there."""

    credential: ClassVar = "a frontage's key"
    clinic_id: str
    visit_link_id: str | None = None
    kiosk_id: str | None = None


@dataclass(frozen=True)
class Caller:
    """Someone in a call, who may follow it while it lasts."""

    credential: ClassVar = "a room's token"
    session_id: str


@dataclass(frozen=True)
class Agent:
    """Whatever runs a session's conversation."""

    credential: ClassVar = "an opened session's token"
    session_id: str
    epoch: int
    org_id: str | None = None
    opened_by: str | None = None
    """This and the one before are set where a client of the staff's runs it, and no worker."""


Actor = Service | Staff | Kiosk | Visitor | Caller | Agent
Kind = TypeVar("Kind", Service, Staff, Agent)

SYSTEM = Staff(id="system", name="Vivoxx", role="operator")
"""For what the installation does by itself, such as setting up the demo."""


def acting_as(kind: type[Kind], actor: Actor) -> Kind:
    if not isinstance(actor, kind):
        raise wrong_credential(actor, kind)
    return actor


def wrong_credential(actor: Actor, *kinds: type[Actor]) -> Forbidden:
    wanted = " or ".join(kind.credential for kind in kinds)
    return Forbidden("wrong_credential", f"This takes {wanted}, not {actor.credential}.")


def check_role(staff: Staff, role: Role) -> None:
    if not staff.holds(role):
        raise Forbidden("role_too_low", f"This takes the role of {role}, and yours is {staff.role}. Ask an {role}.")


def check_operator(staff: Staff) -> None:
    check_role(staff, "operator")


def clinic_for(tx: Transaction, actor: Staff | Kiosk | Visitor, clinic_id: str, role: Role = "admin") -> Clinic:
    """`role` is the least that staff need."""
    clinic = tx.get(Clinic, clinic_id)
    if clinic and isinstance(actor, Staff) and actor.reaches(clinic.org_id, clinic.id):
        check_role(actor, role)
        return clinic
    if clinic and not isinstance(actor, Staff) and actor.clinic_id == clinic.id:
        return clinic
    raise NotFound("clinic")


def organisation_for(tx: Transaction, staff: Staff, org_id: str) -> Organisation:
    """For an admin of the whole of it, or an operator."""
    organisation = tx.get(Organisation, org_id)
    if organisation is None or not staff.works_for(org_id):
        raise NotFound("organisation")
    check_role(staff, "admin")
    if not staff.reaches(org_id):
        raise Forbidden("clinics_only", "This concerns the whole organisation. Ask an admin of all its clinics.")
    return organisation


def own_organisation(tx: Transaction, staff: Staff) -> Organisation:
    """For a request that names none."""
    if len(staff.org_ids) != 1:
        raise Invalid("which_organisation", "This credential reaches several organisations. Name one, or use its key.")
    return organisation_for(tx, staff, staff.org_ids[0])


def clinics_within_reach(staff: Staff) -> ColumnElement[bool]:
    if staff.role == "operator":
        return Clinic.org_id != PRACTICE_ORG_ID
    in_their_organisations = Clinic.org_id.in_(staff.org_ids)
    return in_their_organisations & Clinic.id.in_(staff.clinic_ids) if staff.clinic_ids else in_their_organisations


def first_clinic(tx: Transaction, staff: Staff) -> Clinic:
    if clinic := tx.scalar(select(Clinic).where(clinics_within_reach(staff)).order_by(Clinic.id).limit(1)):
        return clinic
    raise NotFound("clinic")
