"""Who is asking, as their credential alone says, and what each may reach."""

from dataclasses import dataclass
from typing import ClassVar, TypeVar

from sqlalchemy import select

from vivoxx.store import Transaction
from vivoxx.store.tables import Clinic
from vivoxx.tenancy.problems import Forbidden, NotFound


@dataclass(frozen=True)
class Service:
    """A worker or the operator, trusted across tenants."""

    credential: ClassVar = "the service key"


@dataclass(frozen=True)
class Admin:
    credential: ClassVar = "an organisation's key"
    org_id: str


@dataclass(frozen=True)
class Kiosk:
    credential: ClassVar = "a kiosk's key"
    clinic_id: str


@dataclass(frozen=True)
class Visitor:
    """Someone before a clinic's page, who may start a session there."""

    credential: ClassVar = "a frontage's key"
    clinic_id: str
    visit_link_id: str | None = None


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


Actor = Service | Admin | Kiosk | Visitor | Caller | Agent
Role = TypeVar("Role", Service, Admin, Agent)


def acting_as(role: type[Role], actor: Actor) -> Role:
    if not isinstance(actor, role):
        raise wrong_credential(actor, role)
    return actor


def wrong_credential(actor: Actor, *roles: type[Actor]) -> Forbidden:
    wanted = " or ".join(role.credential for role in roles)
    return Forbidden("wrong_credential", f"This takes {wanted}, not {actor.credential}.")


def clinic_for(tx: Transaction, actor: Admin | Kiosk | Visitor, clinic_id: str) -> Clinic:
    clinic = tx.get(Clinic, clinic_id)
    if clinic and (clinic.org_id == actor.org_id if isinstance(actor, Admin) else clinic.id == actor.clinic_id):
        return clinic
    raise NotFound("clinic")


def first_clinic(tx: Transaction, admin: Admin) -> Clinic:
    if clinic := tx.scalar(select(Clinic).filter_by(org_id=admin.org_id).order_by(Clinic.id).limit(1)):
        return clinic
    raise NotFound("clinic")
