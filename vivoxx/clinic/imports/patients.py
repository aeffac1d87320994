"""A file of patients, compared with those that the clinic has. Nobody is removed for being missing from a file."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from itertools import groupby
from operator import attrgetter, itemgetter

from sse_contract.imports import Counts, Options
from vivoxx.clinic.imports.batches import PatientRow, Writes
from vivoxx.clinic.imports.files.findings import Findings, name_lines
from vivoxx.clinic.imports.files.people import Person, number_key
from vivoxx.clinic.imports.files.table import Table
from vivoxx.clinic.imports.files.vocabulary import words
from vivoxx.clinic.imports.register import ANOTHERS_NUMBER, Identity, Register, identity_of, row_for
from vivoxx.language import fold

ALL_BUT_ONE: tuple[Callable[[Identity], Hashable], ...] = (itemgetter(0, 2), itemgetter(1, 2), itemgetter(0, 1))

Matches = dict[int, PatientRow]
"""By line."""


def activity_in(table: Table) -> dict[int, bool]:
    """Who is still a patient, by line. Empty if the file does not say."""
    if table.cells.keys().isdisjoint(("active", "deceased")):
        return {}
    left = table.read("active", lambda text: fold(text) in words("inactive"))
    died = table.read("deceased", lambda text: fold(text) in words("deceased") or bool(re.search("[1-9]", text)))
    return {line: not any(gone) for line, *gone in zip(table.lines, left, died, strict=True)}


def merge_patients(
    people: list[Person],
    activity: dict[int, bool],
    register: Register,
    options: Options,
    findings: Findings,
    writes: Writes,
) -> Counts:
    # In order of birth, each batch adds to one stretch of the index by which callers are found.
    distinct = sorted(_without_repeats(people, findings), key=attrgetter("birth_date"))
    matches = _match(distinct, register, findings)
    matches |= _lookalikes(distinct, matches, register, options, findings)
    for person in distinct:
        if (known := matches.get(person.line)) is None:
            writes.patients.append(row_for(person, writes.next_id(), activity.get(person.line, True)))
        elif (row := _updated(known, row_for(person, known.id, activity.get(person.line, known.is_active)))) != known:
            writes.patient_changes.append(row)
    _note_namesakes(distinct, findings)
    updated = len(writes.patient_changes)
    return Counts(read=len(people), added=len(writes.patients), updated=updated, unchanged=len(matches) - updated)


def _without_repeats(people: list[Person], findings: Findings) -> list[Person]:
    """Rows without a number are all kept: two of one name and birth date may be two people."""
    firsts: dict[str, Person] = {}
    distinct, repeats = [], []
    for person in people:
        first = firsts.setdefault(number_key(person.number), person) if person.number else person
        if first is person:
            distinct.append(person)
        elif identity_of(first) == identity_of(person):
            repeats.append(person.line)
        else:
            findings.fault(person.line, f"Line {first.line} has another patient with this number. Mend one of them.")
    findings.note("Repeats an earlier row, and is taken once", repeats)
    return distinct


def _match(people: list[Person], register: Register, findings: Findings) -> Matches:
    matches: Matches = {}
    for person in people:
        if holder := register.with_number(person):
            matches[person.line] = holder
            if not register.is_holder(person, holder):
                findings.fault(person.line, ANOTHERS_NUMBER)
    if len(matches) == len(people):
        return matches
    claimed = {known.id for known in matches.values()}
    free: dict[tuple[Identity, bool], list[PatientRow]] = {}
    for person in people:
        if person.line not in matches and register.namesakes(person):
            if (key := (identity_of(person), bool(person.number))) not in free:
                free[key] = register.could_be(person)[::-1]
            while free[key] and free[key][-1].id in claimed:
                free[key].pop()
            if free[key]:
                matches[person.line] = free[key].pop()
                claimed.add(matches[person.line].id)
    return matches


def _lookalikes(
    people: list[Person], matches: Matches, register: Register, options: Options, findings: Findings
) -> Matches:
    """Without a number to go by, a renamed patient looks just like one who has left and another who has come."""
    if len(matches) == len(people):
        return {}
    claimed = {known.id for known in matches.values()}
    missing = [known for known in register.imported if known.id not in claimed]
    is_whole_list = len(matches) >= len(missing)  # In an extract, being missing means nothing.
    pairs: Matches = {}
    for likeness in (tuple, *(ALL_BUT_ONE if is_whole_list else ())) if missing else ():
        alike: dict[Hashable, tuple[list[Person], list[PatientRow]]] = defaultdict(lambda: ([], []))
        for known in missing:
            if known.id not in claimed:
                alike[likeness(identity_of(known))][1].append(known)
        for person in people:
            is_free = person.line not in matches and person.line not in pairs
            if is_free and (key := likeness(identity_of(person))) in alike:
                alike[key][0].append(person)
        for group in alike.values():
            match group:
                case [person], [known] if likeness is tuple or not (person.number and known.number):
                    pairs[person.line] = known
                    claimed.add(known.id)
    if pairs:
        question = "Some rows differ in just a name, the birth date or the number from a patient whom the file lacks"
        choices = {"same": "The same patients, to be updated", "different": "Other patients, to be added"}
        findings.ask(
            "lookalikes", f"{question} ({name_lines(sorted(pairs))}). Who are they?", choices, options.lookalikes
        )
    return pairs if options.lookalikes == "same" else {}


def _updated(known: PatientRow, filed: PatientRow) -> PatientRow:
    """What a file loses, such as leading zeros or the second capital in DeLuca, is kept."""
    if filed == known:
        return known
    is_number_lost = filed.number is None or filed.number.zfill(len(known.number or "")) == known.number
    number = known.number if is_number_lost else filed.number
    given, family = _better_spelled(known.given, filed.given), _better_spelled(known.family, filed.family)
    return filed._replace(number=number, given=given, family=family)


def _better_spelled(known: str, filed: str) -> str:
    return known if known.casefold() == filed.casefold() and filed.istitle() else filed


def _note_namesakes(by_birth: list[Person], findings: Findings) -> None:
    lines = []
    for _, born_then in groupby(by_birth, key=attrgetter("birth_date")):
        counts = Counter(map(identity_of, people := list(born_then)))
        lines += [person.line for person in people if counts[identity_of(person)] > 1]
    findings.note("Those who share a name and birth date are all kept, and are sent to the desk", sorted(lines))
