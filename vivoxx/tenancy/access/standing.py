"""Whether staff who began something in a session may go on with it."""

from sqlalchemy import select

from vivoxx.store import Transaction
from vivoxx.store.tables import ApiKey, Login, Person, SessionRecord
from vivoxx.tenancy.credentials import KEYED_OPERATOR, staff_of


def still_reaches(tx: Transaction, staff_id: str | None, session: SessionRecord) -> bool:
    """They may since have logged out, or lost the clinic or their key."""
    if staff_id in (None, KEYED_OPERATOR.id):
        return staff_id is not None
    logged_in = select(Person).join(Login).where(Person.id == staff_id)
    holder = tx.scalar(logged_in.limit(1)) or tx.get(ApiKey, staff_id)
    return holder is not None and staff_of(holder).reaches(session.org_id, session.clinic_id)
