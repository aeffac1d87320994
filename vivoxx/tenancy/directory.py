"""Finding an organisation or a clinic among those that one reaches."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from pydantic import Field
from sqlalchemy import func, select

from sse_contract.wire import Wire
from vivoxx.store import Transaction
from vivoxx.store.tables import PRACTICE_ORG_ID, Clinic, Organisation
from vivoxx.tenancy.actors import Staff, check_role, clinics_within_reach
from vivoxx.tenancy.plan import plan_of

ROWS_A_PAGE = 25

Row = TypeVar("Row")


class Search(Wire):
    q: Annotated[str, Field(max_length=200)] = ""
    """Words that must all occur in a name or an id, whatever their case and accents."""
    page: Annotated[int, Field(ge=1, le=100_000)] = 1


class Found(Wire, Generic[Row]):
    items: tuple[Row, ...]
    """One page of 25, by name."""
    total: int


class OrganisationRow(Wire):
    id: str
    name: str
    clinics: int


class ClinicRow(Wire):
    id: str
    name: str
    org_id: str
    org_name: str
    time_zone: str
    languages: tuple[str, ...]
    clinicians: int
    is_open: bool


def find_organisations(tx: Transaction, staff: Staff, search: Search) -> Found[OrganisationRow]:
    check_role(staff, "admin")
    listed = select(Organisation.name, Organisation.id).where(Organisation.id != PRACTICE_ORG_ID)
    if staff.role != "operator":
        listed = listed.where(Organisation.id.in_(staff.org_ids))
    page, total = page_of(tx.execute(listed).all(), search)
    counted = select(Clinic.org_id, func.count()).where(clinics_within_reach(staff), Clinic.org_id.in_(page))
    counts = dict(tx.execute(counted.group_by(Clinic.org_id)).all())
    rows = (OrganisationRow(id=one, name=name, clinics=counts.get(one, 0)) for one, name in page.items())
    return Found[OrganisationRow](items=tuple(rows), total=total)


def find_clinics(tx: Transaction, staff: Staff, search: Search, org_id: str | None = None) -> Found[ClinicRow]:
    listed = select(Clinic.name, Clinic.id).where(clinics_within_reach(staff), Clinic.org_id != PRACTICE_ORG_ID)
    listed = listed.filter_by(org_id=org_id) if org_id else listed.add_columns(Clinic.org_name)
    page, total = page_of(tx.execute(listed).all(), search)
    clinics = {clinic.id: clinic for clinic in tx.scalars(select(Clinic).where(Clinic.id.in_(page)))}
    return Found[ClinicRow](items=tuple(_row_of(tx, clinics[one]) for one in page), total=total)


def _row_of(tx: Transaction, clinic: Clinic) -> ClinicRow:
    plan = plan_of(clinic)
    return ClinicRow(
        id=clinic.id,
        name=plan.name,
        org_id=clinic.org_id,
        org_name=clinic.org_name,
        time_zone=plan.time_zone.key,
        languages=plan.languages,
        clinicians=len(plan.clinicians),
        is_open=plan.is_open(tx.now),
    )


def page_of(rows: Sequence[Sequence[str]], search: Search) -> tuple[dict[str, str], int]:
    """Rows begin with name and id. They are matched here, as SQLite knows case only in ASCII, and no accents."""
    words = folded(search.q).split()
    keyed = ((folded(" ".join(row)), row[1], row[0]) for row in rows)
    matches = sorted(row for row in keyed if all(word in row[0] for word in words))
    first = (search.page - 1) * ROWS_A_PAGE
    return {one: name for _, one, name in matches[first : first + ROWS_A_PAGE]}, len(matches)


def folded(text: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter)
    )
