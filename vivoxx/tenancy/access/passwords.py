"""Coming in with a password. Hashing takes a while, so it happens between transactions."""

import unicodedata
from collections.abc import Callable
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from pydantic import AfterValidator, Field
from sqlalchemy import delete

from vivoxx.store import Store, Transaction
from vivoxx.store.tables import Login, Person
from vivoxx.tenancy.access import logins, strikes
from vivoxx.tenancy.access.grants import audit_holder
from vivoxx.tenancy.access.links import live_link
from vivoxx.tenancy.access.people import Email, NewPerson, add_person, with_email
from vivoxx.tenancy.access.strikes import Allowance
from vivoxx.tenancy.actors import SYSTEM, Staff
from vivoxx.tenancy.credentials import staff_of
from vivoxx.tenancy.plan import Form, Name
from vivoxx.tenancy.problems import Forbidden

MIN_LENGTH = 12
HASHER = PasswordHasher()

Result = TypeVar("Result")
# Keyboards differ in how they compose an accent.
Password = Annotated[str, Field(max_length=256, repr=False), AfterValidator(lambda p: unicodedata.normalize("NFKC", p))]
NewPassword = Annotated[Password, Field(min_length=MIN_LENGTH)]


class Attempt(Form):
    email: Email
    password: Password


class Acceptance(Form):
    secret: str = Field(repr=False)
    """What follows the `#` of the one-time link."""
    password: NewPassword


class FirstOperator(Acceptance):
    name: Name
    email: Email


class PasswordChange(Form):
    current: Password
    password: NewPassword


class Passwords:
    """Each method gives the secret of a new log-in."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._one_at_a_time = CapacityLimiter(1)  # A hash takes 64 MB, and calls need the cores.

    async def set_up(self, first: FirstOperator) -> str:
        def add(tx: Transaction) -> Person:
            return add_person(tx, SYSTEM, NewPerson(name=first.name, email=first.email, role="operator"))

        return await self._use_link(first, add)

    async def accept(self, acceptance: Acceptance) -> str:
        return await self._use_link(acceptance)

    async def log_in(self, attempt: Attempt, address: str) -> str:
        person = await self._checked(attempt, address)
        return await self._store.write_unhurried(lambda tx: logins.log_in(tx, _unchanged(tx, person)))

    async def change(self, staff: Staff, change: PasswordChange, address: str) -> str:
        """Ends the person's other log-ins."""
        if (email := await self._store.read(lambda tx: email_with_password(tx, staff))) is None:
            raise Forbidden("no_password", "An API key or a single sign-on has no password to change.")
        person = await self._checked(Attempt(email=email, password=change.current), address)
        password_hash = await self._slowly(HASHER.hash, change.password)
        return await self._store.write_unhurried(lambda tx: _set_password(tx, _unchanged(tx, person), password_hash))

    async def _use_link(self, acceptance: Acceptance, add: Callable[[Transaction], Person] | None = None) -> str:
        def use(tx: Transaction) -> str:
            tx.delete(link := live_link(tx, acceptance.secret, is_first=bool(add)))
            return _set_password(tx, add(tx) if add else tx.get_one(Person, link.person_id), password_hash)

        await self._store.read(lambda tx: live_link(tx, acceptance.secret, is_first=bool(add)))  # No link, no hashing.
        password_hash = await self._slowly(HASHER.hash, acceptance.password)
        return await self._store.write_unhurried(use)

    async def _checked(self, attempt: Attempt, address: str) -> Person:
        def begin(tx: Transaction) -> tuple[str, Person | None]:
            return strikes.begin_attempt(tx, *_allowances(attempt.email, address)), with_email(tx, attempt.email)

        attempt_id, person = await self._store.write_unhurried(begin)
        is_right = await self._slowly(_matches, person.password_hash if person else None, attempt.password)
        if person and is_right:
            await self._store.write_unhurried(lambda tx: strikes.forgive(tx, attempt_id))
            return person
        await self._store.write_unhurried(lambda tx: _note_failure(tx, person))
        raise _wrong_password()

    async def _slowly(self, work: Callable[..., Result], *args: object) -> Result:
        return await to_thread.run_sync(work, *args, limiter=self._one_at_a_time)


def email_with_password(tx: Transaction, staff: Staff) -> str | None:
    person = tx.get(Person, staff.id)
    return person.email if person and person.password_hash else None


def _allowances(email: str, address: str) -> list[Allowance]:
    """The tightest is tied to an address, so that a stranger's guesses do not soon lock the person out."""
    return [
        Allowance(f"log-in of {email} from {address}", failures=5, minutes=15),
        Allowance(f"log-in of {email}", failures=50, minutes=60),
        Allowance(f"log-in from {address}", failures=100, minutes=15),
    ]


def _matches(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        HASHER.hash(password)  # Takes as long, so the time does not tell who has an account.
        return False
    try:
        return HASHER.verify(password_hash, password)
    except VerifyMismatchError:
        return False


def _note_failure(tx: Transaction, person: Person | None) -> None:
    if person:
        audit_holder(tx, SYSTEM, person, "login.failed")


def _unchanged(tx: Transaction, checked: Person) -> Person:
    """A reset that came during the hashing wins."""
    person = tx.lock(Person, checked.id)
    if person is None or person.password_hash != checked.password_hash:
        raise _wrong_password()
    return person


def _set_password(tx: Transaction, person: Person, password_hash: str) -> str:
    person.password_hash = password_hash
    tx.execute(delete(Login).filter_by(person_id=person.id))
    audit_holder(tx, staff_of(person), person, "password.set")
    return logins.log_in(tx, person)


def _wrong_password() -> Forbidden:
    return Forbidden("wrong_password", "The e-mail address or the password is wrong. An admin can reset a lost one.")
