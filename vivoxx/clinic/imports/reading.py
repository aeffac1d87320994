"""Reads a file against what the clinic has, and works out what an import would write. It writes nothing itself."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from sqlalchemy import select

from sse_contract.imports import Counts, Fault, Field, Kind, Mapping, Options, Report
from vivoxx.clinic.imports.appointments import held_in, merge_appointments, with_patients
from vivoxx.clinic.imports.batches import READ_PERCENT, Order, Verdict, Writes
from vivoxx.clinic.imports.blocks import merge_blocks, read_blocks
from vivoxx.clinic.imports.files.dates import Dates
from vivoxx.clinic.imports.files.findings import Findings, Unreadable
from vivoxx.clinic.imports.files.people import Person, has_patient, read_people
from vivoxx.clinic.imports.files.sheets import sheets_in
from vivoxx.clinic.imports.files.table import Header, Table, corrected, find_header, read_table
from vivoxx.clinic.imports.files.visits import Visit, read_visits
from vivoxx.clinic.imports.files.vocabulary import squeeze
from vivoxx.clinic.imports.patients import activity_in, merge_patients
from vivoxx.clinic.imports.register import Register
from vivoxx.store import Transaction
from vivoxx.store.tables import Clinic, ImportRecord
from vivoxx.tenancy.plan import plan_of

SAMPLE_ROWS = 8


@dataclass
class Reading:
    order: Order
    tx: Transaction
    tell_percent: Callable[[int], None] = lambda _percent: None
    findings: Findings = field(default_factory=Findings)

    def __post_init__(self) -> None:
        self.writes = Writes(self.order.import_id)
        self._plan = plan_of(self.tx.get_one(Clinic, self.order.clinic_id))
        self._now, self._options = self._plan.local(self.order.now), self.order.options
        self._header: Header | None = None
        self._people: list[Person] = []
        self._visits: list[Visit] = []

    def read(self, content: bytes) -> Verdict:
        counts = Counts()
        try:
            if table := self._table(content):
                counts = self._patients(table) if self.order.kind == "patients" else self._appointments(table)
        except Unreadable as error:
            self.findings.fault(None, str(error))
        mapping = Mapping(**{name: getattr(self._options, name) for name in Mapping.model_fields})
        return Verdict(report=self._report(counts), layout=_layout(self._header), mapping=mapping)

    def rows(self) -> Iterator[dict[str, str]]:
        """As they were read, in the file's order."""
        for person in self._people:
            yield _shown(person)
        for person, _, start, end, clinician_id, visit_type_id, status in self._visits:
            times = {"start": self._plan.local(start).isoformat(), "end": self._plan.local(end).isoformat()}
            yield _shown(person) | times | {"clinician": clinician_id, "visitType": visit_type_id, "status": status}

    def _table(self, content: bytes) -> Table | None:
        kind = self.order.kind
        found = find_header(sheets_in(content, self._options.encoding), kind, self._options, self.findings)
        self._options = _over(self._remembered(found), self._options)
        self._header = header = corrected(found, kind, self._options.columns, self.findings)
        for lacking in _lacking(header.columns.keys(), kind):
            self.findings.fault(
                None, f"No column was recognised as {lacking}. Choose it among: {', '.join(header.headings)}."
            )
        if not self.findings.is_clear:
            return None
        height = header.sheet.height
        table = read_table(header, self.findings, lambda line: self.tell_percent(READ_PERCENT // 2 * line // height))
        self._header = table.header
        return table

    def _remembered(self, header: Header) -> Mapping:
        alike = select(ImportRecord.mapping).filter_by(
            clinic_id=self.order.clinic_id, kind=self.order.kind, state="published", layout=_layout(header)
        )
        latest = self.tx.scalar(alike.order_by(ImportRecord.started_at.desc()).limit(1))
        return Mapping.model_validate(latest or {})

    def _patients(self, table: Table) -> Counts:
        people = read_people(table, Dates(table, self._options, self._now), self._options, is_all_needed=True)
        self._people = [person for person in people if person.given and person.family and person.birth_date]
        activity, register = activity_in(table), self._register()
        return merge_patients(self._people, activity, register, self._options, self.findings, self.writes)

    def _appointments(self, table: Table) -> Counts:
        if not (self._plan.clinicians and self._plan.visit_types):
            raise Unreadable("The clinic has no clinicians or no visit types yet. Add them to its details first.")
        dates, is_visit = Dates(table, self._options, self._now), has_patient(table)
        self._visits = read_visits(table.only(is_visit), dates, self._plan, self._options)
        blocks = read_blocks(table.only([not one for one in is_visit]), dates, self._plan, self._options)
        sound = {visit.person.line for visit in self._visits} - {fault.line for fault in self.findings.faults}
        is_whole = self.findings.is_clear
        visits = [visit for visit in self._visits if visit.person.line in sound]
        rows = with_patients(visits, self._register(), self.findings, self.writes)
        if not (is_whole and self.findings.is_clear):  # The rows that are lacking would seem to have vanished.
            return Counts(read=len(table.lines))
        if not (rows or blocks):
            raise Unreadable("Every row was left out, so there is nothing to import. Check the columns and answers.")
        diary = held_in(self.tx, self.order.clinic_id)
        counts = merge_appointments(rows, diary, self._plan, self._options, self._now, self.findings, self.writes)
        self.writes.blocks = merge_blocks(self.tx, self.order.clinic_id, blocks, visits, self._plan, self._now)
        return counts.model_copy(update={"read": len(self._visits), "blocked": len(blocks)})

    def _register(self) -> Register:
        self.tell_percent(READ_PERCENT * 3 // 4)
        return Register(self.tx, self.order.clinic_id)

    def _report(self, counts: Counts) -> Report:
        header, findings = self._header, self.findings
        return Report(
            outcome="ready" if findings.is_clear else "refused",
            source=header.sheet.description if header else "",
            headings=header.headings if header else [],
            columns=header.columns if header else {},
            questions=findings.questions,
            faults=sorted(findings.faults, key=_line_of),
            fault_count=findings.fault_count,
            notes=findings.notes,
            sample=list(islice(self.rows(), SAMPLE_ROWS)),
            counts=counts,
        )


def _line_of(fault: Fault) -> int:
    return fault.line or 0


def _layout(header: Header | None) -> str:
    return hashlib.sha256(" ".join(map(squeeze, header.headings)).encode()).hexdigest() if header else ""


def _over(remembered: Mapping, options: Options) -> Options:
    terms = remembered.values | options.values
    values = {term: remembered.values.get(term, {}) | options.values.get(term, {}) for term in terms}
    columns = {
        field: one for field, one in remembered.columns.items() if not one or one not in options.columns.values()
    }
    answers = {name: getattr(options, name) or getattr(remembered, name) for name in ("name_order", "no_patient")}
    return options.model_copy(update=answers | {"columns": columns | options.columns, "values": values})


def _lacking(fields: Iterable[Field], kind: Kind) -> Iterator[str]:
    has = set(fields)
    if kind == "appointments" and "date" not in has:
        yield "the appointment's date (date)"
    if kind == "patients" or "patient_number" not in has:
        needed = {"birth_date": "the birth date"}
        needed |= {} if "name" in has else {"family": "the family name", "given": "the given name"}
        yield from (f"{label} ({field})" for field, label in needed.items() if field not in has)


def _shown(person: Person) -> dict[str, str]:
    return {"family": person.family or "", "given": person.given or "", "birthDate": str(person.birth_date or "")}
