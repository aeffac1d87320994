"""Logging in and out. Each route that succeeds sets the console's cookie."""

from fastapi import APIRouter, Depends, Request, Response

from sse_contract.wire import Wire
from vivoxx.api.browsers import address_of, check_own_page, read_cookie, write_cookie
from vivoxx.api.services import AsStaff, Parts
from vivoxx.tenancy.access import logins
from vivoxx.tenancy.access.passwords import Acceptance, Attempt, FirstOperator, PasswordChange
from vivoxx.tenancy.actors import Role

router = APIRouter(prefix="/v1", tags=["logging in"])

FROM_OWN_PAGE = [Depends(check_own_page)]


class Me(Wire):
    id: str
    name: str
    role: Role
    org_ids: tuple[str, ...]
    clinic_ids: tuple[str, ...]


@router.post("/login", status_code=204, dependencies=FROM_OWN_PAGE)
async def log_in(parts: Parts, attempt: Attempt, request: Request, response: Response) -> None:
    write_cookie(request, response, await parts.door.passwords.log_in(attempt, address_of(request)))


@router.delete("/login", status_code=204, dependencies=FROM_OWN_PAGE)
def log_out(parts: Parts, request: Request, response: Response) -> None:
    with parts.store.writing() as tx:
        logins.log_out(tx, read_cookie(request))
    write_cookie(request, response, "")


@router.post("/setup", status_code=204, dependencies=FROM_OWN_PAGE)
async def set_up(parts: Parts, first: FirstOperator, request: Request, response: Response) -> None:
    """Makes the first operator, by the link that `vivoxx up` or `vivoxx people setup` prints."""
    write_cookie(request, response, await parts.door.passwords.set_up(first))


@router.post("/welcome", status_code=204, dependencies=FROM_OWN_PAGE)
async def accept_link(parts: Parts, acceptance: Acceptance, request: Request, response: Response) -> None:
    """Sets the password of somebody who was invited or reset."""
    write_cookie(request, response, await parts.door.passwords.accept(acceptance))


@router.get("/me")
async def get_me(staff: AsStaff) -> Me:
    return Me(**vars(staff))


@router.put("/me/password", status_code=204)
async def change_password(
    parts: Parts, staff: AsStaff, change: PasswordChange, request: Request, response: Response
) -> None:
    """Ends one's other log-ins."""
    write_cookie(request, response, await parts.door.passwords.change(staff, change, address_of(request)))
