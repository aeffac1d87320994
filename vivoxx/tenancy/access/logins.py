"""A person's stay in the console, from the log-in to the log-out."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, select, update

from vivoxx.store import Transaction
from vivoxx.store.tables import Login, OneTimeLink, Person
from vivoxx.tenancy.access.grants import audit_holder
from vivoxx.tenancy.access.links import live_link
from vivoxx.tenancy.access.people import with_email
from vivoxx.tenancy.credentials import digest_of, new_secret, staff_of
from vivoxx.tenancy.problems import Conflict, Forbidden, Unauthenticated

LONGEST = timedelta(hours=14)
"""Outlasts a long shift, but not the night."""


@dataclass(frozen=True)
class Vouched:
    """Whom the provider of single sign-on has recognised."""

    subject: str
    verified_email: str | None


def log_in(tx: Transaction, person: Person) -> str:
    """Gives the cookie's secret."""
    audit_holder(tx, staff_of(person), person, "login.started")
    tx.execute(delete(Login).where(Login.person_id == person.id, Login.started_at <= tx.now - LONGEST))
    secret, person.seen_at = new_secret(), tx.now
    tx.add(Login(digest=digest_of(secret), person_id=person.id, started_at=tx.now, active_at=tx.now))
    return secret


def log_in_vouched(tx: Transaction, vouched: Vouched, link_secret: str = "") -> str:
    """The first time, a one-time link or a verified address says who it is. From then on only the subject counts."""
    person = tx.scalar(select(Person).filter_by(sso_subject=vouched.subject))
    if person and link_secret:
        message = "This account at your provider is already another person's here. Use another, or choose a password."
        raise Conflict("sign_on_taken", message)
    if person is None:
        if link_secret:
            person = tx.get(Person, live_link(tx, link_secret, is_first=False).person_id)
        elif vouched.verified_email and vouched.verified_email.isascii():  # Lower case makes a k of the Kelvin sign.
            person = with_email(tx, vouched.verified_email)
        if person is None or person.sso_subject:
            raise Forbidden("not_invited", "Your provider knows you, but Vivoxx does not. Ask an admin for a link.")
        # Whoever the provider then shuts out is shut out here too.
        person.sso_subject, person.password_hash = vouched.subject, None
        tx.execute(delete(Login).filter_by(person_id=person.id))
        tx.execute(delete(OneTimeLink).filter_by(person_id=person.id))
        audit_holder(tx, staff_of(person), person, "sign_on.tied")
    return log_in(tx, person)


def logged_in(tx: Transaction, secret: str, idle_limit: timedelta) -> tuple[Login, Person]:
    login = tx.get(Login, digest_of(secret))
    if login is None or tx.now >= min(login.active_at + idle_limit, login.started_at + LONGEST):
        raise Unauthenticated("logged_out", "You have been logged out. Log in again.")
    return login, tx.get_one(Person, login.person_id)


def note_activity(tx: Transaction, login: Login) -> None:
    tx.execute(update(Person).filter_by(id=login.person_id).values(seen_at=tx.now))
    tx.execute(update(Login).filter_by(digest=login.digest).values(active_at=tx.now))


def log_out(tx: Transaction, secret: str) -> None:
    if login := tx.get(Login, digest_of(secret)):
        person = tx.get_one(Person, login.person_id)
        audit_holder(tx, staff_of(person), person, "login.ended")
        tx.delete(login)
