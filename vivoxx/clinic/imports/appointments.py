"""A file of appointments, compared with the diary. What the file changed is taken; what was changed here stays."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Literal, NamedTuple

from sqlalchemy import select

from sse_contract.imports import Counts, Options
from vivoxx.clinic.imports.batches import AppointmentChange, AppointmentFields, NewAppointment, Writes
from vivoxx.clinic.imports.files.findings import Findings
from vivoxx.clinic.imports.files.people import Person, number_key
from vivoxx.clinic.imports.files.visits import Visit
from vivoxx.clinic.imports.register import ANOTHERS_NUMBER, Register, row_for
from vivoxx.clinic.imports.standing import Standing
from vivoxx.store import Transaction
from vivoxx.store.tables import Appointment, AppointmentStatus
from vivoxx.tenancy.plan import ClinicPlan

MANY_VANISHED = 5
Fate = Literal["updated", "unchanged", "kept"]


class Filed(NamedTuple):
    """An appointment as the file has it."""

    line: int
    patient_id: str
    number: str | None
    standing: Standing
    end: dt.datetime
    visit_type_id: str


class Held(NamedTuple):
    """An appointment as the diary has it."""

    id: str
    patient_id: str
    number: str | None
    standing: Standing
    end: dt.datetime
    visit_type_id: str
    version: int
    is_checked_in: bool
    filed: Standing | None
    entered: Standing | None

    @property
    def theirs(self) -> Standing | None:
        """As far as is known here, how it stands in the practice's system."""
        return self.entered or self.filed


def held_in(tx: Transaction, clinic_id: str) -> list[Held]:
    query = select(Appointment).filter_by(clinic_id=clinic_id).execution_options(yield_per=5000)
    return [
        Held(
            *(one.id, one.patient_id, one.number, Standing(one.start, one.clinician_id, one.status), one.end),
            *(one.visit_type_id, one.version, one.arrived_at is not None),
            *(Standing.parse(one.filed_as), Standing.parse(one.entered_as)),
        )
        for one in tx.scalars(query)
    ]


def with_patients(visits: list[Visit], register: Register, findings: Findings, writes: Writes) -> list[Filed]:
    """A patient whom the clinic lacks is added, but none is changed: that takes a file of patients."""
    rows = []
    for visit in sorted(visits, key=lambda visit: visit.start):
        person, standing = visit.person, Standing(visit.start, visit.clinician_id, visit.status)
        if patient_id := _patient_id(person, register, findings, writes):
            rows.append(Filed(person.line, patient_id, visit.number, standing, visit.end, visit.visit_type_id))
    return _without_repeats(rows, findings)


def merge_appointments(
    rows: list[Filed],
    diary: list[Held],
    plan: ClinicPlan,
    options: Options,
    now: dt.datetime,
    findings: Findings,
    writes: Writes,
) -> Counts:
    matches, fates = _match(rows, diary, findings), Counter[str]()
    for row in rows:
        if held := matches.get(row.line):
            fates[_merge(held, row, writes)] += 1
        else:
            writes.appointments.append(NewAppointment(id=writes.next_id(), patient_id=row.patient_id, **_fields(row)))
    cancelled = 0
    for held, last_seen in _vanished(rows, matches, diary, plan, options, now, findings):
        gone = Filed(
            0, held.patient_id, held.number, last_seen._replace(status="cancelled"), held.end, held.visit_type_id
        )
        cancelled += _merge(held, gone, writes) == "updated"
    return Counts(added=len(writes.appointments), cancelled=cancelled, new_patients=len(writes.patients), **fates)


def _patient_id(person: Person, register: Register, findings: Findings, writes: Writes) -> str | None:
    if holder := register.with_number(person):
        if not register.is_holder(person, holder):
            findings.fault(person.line, ANOTHERS_NUMBER)
        return holder.id
    if not (person.given and person.family and person.birth_date):
        cause = "No patient has this number" if person.number else "It has no patient's number"
        findings.fault(
            person.line, f"{cause}, and no full name and birth date. Add them, or import the patients first."
        )
        return None
    match register.could_be(person):
        case []:
            writes.patients.append(added := row_for(person, writes.next_id(), is_active=True))
            register.add(added)
            return added.id
        case [known]:
            if person.number:  # So that a namesake with another number is not taken for them too.
                register.give_number(known, person.number)
            return known.id
    findings.fault(person.line, "Several patients have this name and birth date. Import both files with their numbers.")
    return None


def _without_repeats(rows: list[Filed], findings: Findings) -> list[Filed]:
    firsts: dict[Hashable, Filed] = {}
    repeats = []
    for row in rows:
        first = firsts.setdefault(number_key(row.number) if row.number else (row.patient_id, row.standing), row)
        if (first.patient_id, first.standing) != (row.patient_id, row.standing):
            findings.fault(
                row.line, f"Line {first.line} has another appointment with this number. Is it the patient's?"
            )
        elif first is not row:
            repeats.append(row.line)
    findings.note("Repeats an earlier row, and is taken once", sorted(repeats))
    return list(firsts.values())


def _match(rows: list[Filed], diary: list[Held], findings: Findings) -> dict[int, Held]:
    """By number, and then by patient and time, the closest likenesses first."""
    numbered = {number_key(held.number): held for held in diary if held.number}
    matches = {}
    for row in rows:
        if row.number and (held := numbered.get(number_key(row.number))):
            matches[row.line] = held
            if held.patient_id != row.patient_id:
                findings.fault(
                    row.line, "Another patient's appointment has this number. If it only counts rows, leave it out."
                )
    claimed = {held.id for held in matches.values()}
    likenesses: tuple[Callable[[Standing], Hashable], ...] = (
        lambda standing: (standing.start, standing.clinician_id, standing.status == "cancelled"),
        lambda standing: (standing.start, standing.clinician_id),
        lambda standing: standing.start,
    )
    for likeness in likenesses:
        free = _by_likeness((held for held in diary if held.id not in claimed), likeness)
        for row in rows:
            alike = () if row.line in matches else free.get((row.patient_id, likeness(row.standing)), ())
            if found := next((held for held in alike if held.id not in claimed), None):
                matches[row.line] = found
                claimed.add(found.id)
    return matches


def _by_likeness(diary: Iterable[Held], likeness: Callable[[Standing], Hashable]) -> dict[Hashable, list[Held]]:
    """One that was moved here is also found at the time that the practice still has."""
    found: dict[Hashable, list[Held]] = defaultdict(list)
    for held in diary:
        for key in {likeness(standing) for standing in (held.standing, held.entered, held.filed) if standing}:
            found[held.patient_id, key].append(held)
    return found


def _merge(held: Held, row: Filed, writes: Writes) -> Fate:
    here, theirs = held.standing, held.theirs
    is_untouched = theirs is not None and theirs.shows(here) and not held.is_checked_in
    is_agreed = row.standing.shows(here)
    is_taken = is_agreed or (is_untouched and row.standing != held.filed)
    fields = _fields(row)
    fields["number"] = row.number or held.number
    if not is_taken:
        fields |= {"start": here.start, "clinician_id": here.clinician_id, "end": held.end}
        fields["visit_type_id"] = held.visit_type_id
    if not is_taken or held.is_checked_in or here.status == "held":
        fields["status"] = here.status
    before = (*here, held.end, held.visit_type_id)
    is_updated = before != tuple(map(fields.get, ("start", "clinician_id", "status", "end", "visit_type_id")))
    entered_as = str(held.entered) if held.entered and not is_taken else None
    if is_updated or (held.filed, held.number) != (row.standing, fields["number"]) or (held.entered and is_taken):
        version = held.version + is_updated
        change = AppointmentChange(id=held.id, as_of=held.version, version=version, entered_as=entered_as, **fields)
        writes.appointment_changes.append(change)
    return "updated" if is_updated else "unchanged" if is_taken else "kept"


def _fields(row: Filed) -> AppointmentFields:
    start, clinician_id, status = row.standing
    here: AppointmentStatus = "booked" if status == "arrived" else status  # Only a check-in here gives a ticket.
    return AppointmentFields(
        number=row.number,
        clinician_id=clinician_id,
        visit_type_id=row.visit_type_id,
        start=start,
        end=row.end,
        status=here,
        filed_as=str(row.standing),
    )


def _vanished(
    rows: list[Filed],
    matches: dict[int, Held],
    diary: list[Held],
    plan: ClinicPlan,
    options: Options,
    now: dt.datetime,
    findings: Findings,
) -> list[tuple[Held, Standing]]:
    """Future appointments that an earlier file had and this one lacks. Many systems export no cancelled ones."""
    claimed = {held.id for held in matches.values()}
    unmatched = [(held, held.entered or held.filed) for held in diary if held.filed and held.id not in claimed]
    missing = [(held, theirs) for held, theirs in unmatched if theirs.start > now and theirs.status != "cancelled"]
    if not missing or not rows:
        return []
    first, last = (plan.local(row.standing.start).date() for row in (rows[0], rows[-1]))
    clinicians = {row.standing.clinician_id for row in rows}
    within = [
        (held, theirs)
        for held, theirs in missing
        if theirs.clinician_id in clinicians and first <= plan.local(theirs.start).date() <= last
    ]
    is_suspect = len(within) >= max(
        MANY_VANISHED, len(matches)
    )  # More likely a filtered export than so many cancelling.
    answer = options.missing or (None if is_suspect else "cancel")
    choices = {
        "cancel": f"Cancel the {len(within):,} within this file's days and clinicians",
        "cancel-all": f"Cancel all {len(missing):,}",
        "keep": "Keep them",
    }
    findings.ask(
        "missing", f"This file lacks {len(missing):,} of the future appointments from earlier files.", choices, answer
    )
    return within if answer == "cancel" else missing if answer == "cancel-all" else []
