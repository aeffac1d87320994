"""Counts failed attempts, in the database, so that neither a restart nor a second replica starts the count anew."""

import math
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, select

from vivoxx.store import Transaction
from vivoxx.store.tables import Strike, new_id
from vivoxx.tenancy.credentials import digest_of
from vivoxx.tenancy.problems import TooManyRequests


@dataclass(frozen=True)
class Allowance:
    """So many failures within so many minutes, for one subject."""

    subject: str
    failures: int
    minutes: int


def wait_s(tx: Transaction, *allowances: Allowance) -> float:
    """How long it is until each allows another attempt."""
    waits = [0.0]
    for allowance in allowances:
        strikes = select(Strike.expires_at).filter_by(subject=digest_of(allowance.subject))
        if expiry := tx.scalar(strikes.order_by(Strike.expires_at.desc()).offset(allowance.failures - 1).limit(1)):
            waits.append((expiry - tx.now).total_seconds())
    return max(waits)


def strike(tx: Transaction, attempt: str, *allowances: Allowance) -> None:
    """The same attempt counts once."""
    for allowance in allowances:
        expires_at = tx.now + timedelta(minutes=allowance.minutes)
        tx.merge(Strike(subject=digest_of(allowance.subject), attempt=attempt, expires_at=expires_at))


def begin_attempt(tx: Transaction, *allowances: Allowance) -> str:
    """It counts as failed until it is forgiven, so that guesses made all at once are counted too."""
    if wait := wait_s(tx, *allowances):
        message = f"Too many attempts have failed. Try again in {math.ceil(wait / 60)} min."
        raise TooManyRequests("too_many_attempts", message, wait)
    strike(tx, attempt := new_id(), *allowances)
    return attempt


def forgive(tx: Transaction, attempt: str) -> None:
    tx.execute(delete(Strike).filter_by(attempt=attempt))


def forget_expired(tx: Transaction) -> None:
    tx.execute(delete(Strike).where(Strike.expires_at <= tx.now))
