"""API keys, each with a role and a reach of its own."""

from vivoxx.store import Transaction
from vivoxx.store.tables import ApiKey
from vivoxx.tenancy.access.grants import Grant, GrantView, audit_holder, give, holder_for, holders_in, view_of
from vivoxx.tenancy.actors import Staff
from vivoxx.tenancy.credentials import IssuedKey, digest_of, new_key


def issue_key(tx: Transaction, staff: Staff, grant: Grant) -> IssuedKey:
    key = new_key()
    row = ApiKey(digest=digest_of(key))
    give(tx, staff, row, grant)
    tx.add(row)
    audit_holder(tx, staff, row, "key.issued")
    return IssuedKey(id=row.id, key=key)


def list_keys(tx: Transaction, staff: Staff, org_id: str | None) -> list[GrantView]:
    return [view_of(tx, staff, key) for key in holders_in(tx, staff, ApiKey, org_id)]


def revoke_key(tx: Transaction, staff: Staff, key_id: str) -> None:
    key = holder_for(tx, staff, ApiKey, key_id)
    audit_holder(tx, staff, key, "key.revoked")
    tx.delete(key)
