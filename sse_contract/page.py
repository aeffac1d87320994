"""What the page asks of the API outside a call."""

from typing import Literal

from pydantic import AwareDatetime

from sse_contract.cascade import AvatarSettings
from sse_contract.sessions import ClinicFacts
from sse_contract.wire import Wire


class DemoPatient(Wire):
    name: str
    birth_date: str


class Frontage(Wire):
    """How a clinic's page looks, and the credential with which it starts a session."""

    clinic: ClinicFacts
    colour: str
    logo_url: str | None = None
    avatars: dict[str, AvatarSettings]
    """For each of the clinic's languages."""
    avatar_url: str | None = None
    """A tenant's own GLB. Without it, the page shows the built-in avatar."""
    idle_timeout_s: float
    key: str
    """Short-lived: the page asks for a new frontage before each call."""
    demo_patients: tuple[DemoPatient, ...] = ()
    """Those who can still be checked in. Only the demo has any."""


class NewVisitLink(Wire):
    appointment_id: str
    visit_url: str | None = None
    """The video call that the patient is handed on admission."""


class VisitLink(Wire):
    id: str
    url: str
    """`/wait?clinic=<id>#<secret>`: a fragment reaches no log."""
    expires_at: AwareDatetime


class WaitingPlace(Wire):
    status: Literal["expected", "waiting", "admitted"]
    """`expected` until the patient has checked in."""
    position: int | None = None
    """1 is next."""
    delay_minutes: int = 0
    visit_url: str | None = None
    """Given only on admission."""
