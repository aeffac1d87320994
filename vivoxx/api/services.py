"""What a route may ask for: the installation's parts, and the actor behind the request's credential."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from vivoxx.api.rooms import Rooms
from vivoxx.clinic.execution import Executor
from vivoxx.clinic.knowledge import Knowledge
from vivoxx.store import Store
from vivoxx.tenancy.actors import Actor, Agent, Service, Staff, acting_as, check_operator
from vivoxx.tenancy.installation import Installation
from vivoxx.tenancy.problems import Unauthenticated


@dataclass(frozen=True)
class Services:
    installation: Installation
    rooms: Rooms
    executor: Executor
    knowledge: Knowledge

    @property
    def store(self) -> Store:
        return self.installation.store


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Parts = Annotated[Services, Depends(_services)]
OptionalBearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def secret_of(bearer: OptionalBearer) -> str:
    if bearer is None:
        raise Unauthenticated("no_credential", "This needs a key or a token. Send `Authorization: Bearer` with it.")
    return bearer.credentials


Secret = Annotated[str, Depends(secret_of)]


async def _actor(parts: Parts, secret: Secret) -> Actor:
    return await parts.installation.credentials.identify(secret)


AnyActor = Annotated[Actor, Depends(_actor)]


async def _staff(actor: AnyActor) -> Staff:
    return acting_as(Staff, actor)


async def _agent(actor: AnyActor) -> Agent:
    return acting_as(Agent, actor)


async def _service(actor: AnyActor) -> Service:
    return acting_as(Service, actor)


AsStaff = Annotated[Staff, Depends(_staff)]
AsAgent = Annotated[Agent, Depends(_agent)]
SERVICE_ONLY = [Depends(_service)]


async def _operator(staff: AsStaff) -> Staff:
    check_operator(staff)
    return staff


AsOperator = Annotated[Staff, Depends(_operator)]
