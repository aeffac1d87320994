"""A clinic's kiosks: paired by a code that is typed on the screen, watched, and revoked."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated

from pydantic import AwareDatetime, StringConstraints
from sqlalchemy import delete, select

from sse_contract.wire import Wire
from vivoxx.store import Store, Transaction
from vivoxx.store.tables import Clinic, KioskRecord, SessionRecord
from vivoxx.tenancy.access import strikes
from vivoxx.tenancy.access.strikes import Allowance
from vivoxx.tenancy.actors import Staff, clinic_for
from vivoxx.tenancy.credentials import IssuedKey, digest_of, new_key
from vivoxx.tenancy.plan import Form, Name, Slug
from vivoxx.tenancy.problems import Forbidden, NotFound
from vivoxx.tenancy.sessions import end_calls

CODE_DIGITS = 8
CODE_LIFETIME = timedelta(minutes=10)
QUIET_AFTER = timedelta(minutes=5)
"""A kiosk asks for its frontage every minute."""


class NewKiosk(Form):
    name: Name


class PairingCode(Wire):
    kiosk_id: str
    code: str
    """Shown only this once."""
    expires_at: AwareDatetime


class Pairing(Form):
    clinic_id: Slug
    code: Annotated[str, StringConstraints(max_length=40)]


class KioskView(Wire):
    id: str
    name: str
    seen_at: AwareDatetime | None
    """To within a minute. None while it waits for its code."""
    is_quiet: bool
    """Paired, and not heard from for five minutes."""


def add_kiosk(tx: Transaction, staff: Staff, clinic_id: str, new: NewKiosk) -> PairingCode:
    clinic, code = clinic_for(tx, staff, clinic_id), f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    tx.execute(
        delete(KioskRecord).filter_by(clinic_id=clinic.id, digest=None).filter(KioskRecord.code_expires_at <= tx.now)
    )
    kiosk = KioskRecord(clinic_id=clinic.id, name=new.name, code_digest=digest_of(f"{clinic.id} {code}"))
    kiosk.code_expires_at = tx.now + CODE_LIFETIME
    tx.add(kiosk)
    tx.flush()
    tx.audit(staff, clinic.org_id, "kiosk.added", clinic_id=clinic.id, kiosk_id=kiosk.id)
    return PairingCode(kiosk_id=kiosk.id, code=code, expires_at=kiosk.code_expires_at)


def pair(store: Store, pairing: Pairing, address: str) -> IssuedKey:
    """Trades the code for the kiosk's key. The attempt is counted apart, so that a refusal does not undo it."""
    with store.writing() as tx:
        attempt = strikes.begin_attempt(
            tx,
            Allowance(f"pairing from {address}", failures=10, minutes=10),
            Allowance(f"pairing at {pairing.clinic_id}", failures=100, minutes=10),
        )
    with store.writing() as tx:
        waiting = select(KioskRecord).filter_by(code_digest=digest_of(f"{pairing.clinic_id} {pairing.code}"))
        kiosk = tx.scalar(waiting.where(KioskRecord.code_expires_at > tx.now).with_for_update())
        if kiosk is None:
            raise Forbidden("wrong_code", "The code is wrong, used or expired. The console's Kiosks page gives one.")
        key, clinic = new_key(), tx.get_one(Clinic, kiosk.clinic_id)
        kiosk.digest, kiosk.code_digest, kiosk.seen_at = digest_of(key), None, tx.now
        strikes.forgive(tx, attempt)
        tx.audit(kiosk, clinic.org_id, "kiosk.paired", clinic_id=clinic.id, kiosk_id=kiosk.id)
        tx.announce(clinic.id)
        return IssuedKey(id=kiosk.id, key=key)


def of_clinic(tx: Transaction, clinic: Clinic) -> list[KioskView]:
    """Those that are paired, and those whose code still holds."""
    is_current = KioskRecord.digest.is_not(None) | (KioskRecord.code_expires_at > tx.now)
    kiosks = select(KioskRecord).filter_by(clinic_id=clinic.id).where(is_current)
    return [
        KioskView(
            id=kiosk.id,
            name=kiosk.name,
            seen_at=kiosk.seen_at,
            is_quiet=kiosk.seen_at is not None and tx.now - kiosk.seen_at > QUIET_AFTER,
        )
        for kiosk in tx.scalars(kiosks.order_by(KioskRecord.name, KioskRecord.id))
    ]


def revoke_kiosk(tx: Transaction, staff: Staff, clinic_id: str, kiosk_id: str) -> Sequence[SessionRecord]:
    """Gives the call that this ends, whose room is then to be deleted."""
    clinic, kiosk = clinic_for(tx, staff, clinic_id), tx.lock(KioskRecord, kiosk_id)
    if kiosk is None or kiosk.clinic_id != clinic.id:
        raise NotFound("kiosk")
    tx.delete(kiosk)
    tx.audit(staff, clinic.org_id, "kiosk.revoked", clinic_id=clinic.id, kiosk_id=kiosk.id)
    tx.announce(clinic.id)
    return end_calls(tx, SessionRecord.kiosk_id == kiosk.id, "shut_down")
