"""The clinic's patients, as a file's rows are looked up among them."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain

from sqlalchemy import select

from vivoxx.clinic.imports.batches import PatientRow
from vivoxx.clinic.imports.files.people import Person, number_key
from vivoxx.language import fold
from vivoxx.store import Transaction
from vivoxx.store.tables import Patient

Identity = tuple[str, str, dt.date | None]
"""Given name, family name and birth date, without case or accents."""

ANOTHERS_NUMBER = "The clinic has another patient under this number. If the column only counts the rows, leave it out."

_folded = cache(fold)


def identity_of(one: Person | PatientRow) -> Identity:
    return _folded(one.given or ""), _folded(one.family or ""), one.birth_date


def row_for(person: Person, patient_id: str, is_active: bool) -> PatientRow:
    return PatientRow(patient_id, person.number, person.given or "", person.family or "", person.birth_date, is_active)


class Register:
    def __init__(self, tx: Transaction, clinic_id: str) -> None:
        self.imported: list[PatientRow] = []
        self._entered_here: list[PatientRow] = []
        columns = (Patient.id, Patient.number, Patient.given, Patient.family, Patient.birth_date, Patient.is_active)
        query = (
            select(*columns, Patient.import_id).filter_by(clinic_id=clinic_id).order_by(Patient.birth_date, Patient.id)
        )
        shared = cache(lambda value: value)  # One copy of each name and date.
        for patient_id, number, *repeating, import_id in tx.execute(query.execution_options(yield_per=1000)):
            known = PatientRow(patient_id, number, *map(shared, repeating))
            (self.imported if import_id else self._entered_here).append(known)
        self._by_number = {number_key(known.number): known for known in self._all() if known.number}

    def _all(self) -> Iterator[PatientRow]:
        return chain(self._entered_here, self.imported)

    @cached_property
    def _by_identity(self) -> dict[Identity, list[PatientRow]]:
        """Not needed while every row is found by its number."""
        namesakes = defaultdict(list)
        for known in self._all():
            namesakes[identity_of(known)].append(known)
        return namesakes

    def add(self, known: PatientRow) -> None:
        self._by_identity[identity_of(known)].append(known)
        if known.number:
            self._by_number[number_key(known.number)] = known

    def give_number(self, known: PatientRow, number: str) -> None:
        self._by_identity[identity_of(known)].remove(known)
        self.add(known._replace(number=number))

    def with_number(self, person: Person) -> PatientRow | None:
        return self._by_number.get(number_key(person.number)) if person.number else None

    def namesakes(self, person: Person) -> list[PatientRow]:
        """Those of this name and birth date, whatever their numbers."""
        return self._by_identity.get(identity_of(person), [])

    def could_be(self, person: Person) -> list[PatientRow]:
        """For a person whose number, if they have one, is new here."""
        return [known for known in self.namesakes(person) if not (known.number and person.number)]

    def is_holder(self, person: Person, holder: PatientRow) -> bool:
        """A patient may be renamed or have their birth date mended, but not both, nor turn into their twin."""
        theirs, held = identity_of(person), identity_of(holder)
        if theirs == held:
            return True
        if person.birth_date is None:
            return person.family is None or not set(theirs[:2]).isdisjoint(held[:2])
        return (theirs[2] == held[2] or theirs[:2] == held[:2]) and not self.namesakes(person)
