"""A person's stay in the console, from the log-in to the log-out."""

from datetime import timedelta

from sqlalchemy import delete, update

from vivoxx.store import Transaction
from vivoxx.store.tables import Login, Person
from vivoxx.tenancy.access.grants import audit_holder
from vivoxx.tenancy.credentials import digest_of, new_secret, staff_of
from vivoxx.tenancy.problems import Unauthenticated

LONGEST = timedelta(hours=14)
"""Outlasts a long shift, but not the night."""


def log_in(tx: Transaction, person: Person) -> str:
    """Gives the cookie's secret."""
    audit_holder(tx, staff_of(person), person, "login.started")
    tx.execute(delete(Login).where(Login.person_id == person.id, Login.started_at <= tx.now - LONGEST))
    secret, person.seen_at = new_secret(), tx.now
    tx.add(Login(digest=digest_of(secret), person_id=person.id, started_at=tx.now, active_at=tx.now))
    return secret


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
