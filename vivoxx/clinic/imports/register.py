"""The clinic's patients, as a file's rows are looked up among them."""

import datetime as dt
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import select

from vivoxx.clinic.imports.files.people import Person, number_key
from vivoxx.language import fold
from vivoxx.store import Transaction
from vivoxx.store.tables import Patient

Identity = tuple[str, str, dt.date | None]
"""Given name, family name and birth date, without case or accents."""

ANOTHERS_NUMBER = "The clinic has another patient under this number. If the column only counts the rows, leave it out."

_folded = lru_cache(maxsize=2**17)(fold)


class Known(NamedTuple):
    id: str
    number: str | None
    given: str
    family: str
    birth_date: dt.date | None
    is_active: bool
    is_imported: bool


def identity_of(one: Person | Known) -> Identity:
    return _folded(one.given or ""), _folded(one.family or ""), one.birth_date


class Register:
    def __init__(self, tx: Transaction, clinic_id: str) -> None:
        self.patients: list[Known] = []
        self._by_number: dict[str, Known] = {}
        self._by_identity: dict[Identity, list[Known]] = defaultdict(list)
        columns = (Patient.id, Patient.number, Patient.given, Patient.family, Patient.birth_date, Patient.is_active)
        query = select(*columns, Patient.import_id.is_not(None)).filter_by(clinic_id=clinic_id)
        for row in tx.execute(query.order_by(Patient.birth_date, Patient.id).execution_options(yield_per=5000)):
            self.add(Known._make(row))

    def add(self, known: Known) -> None:
        self.patients.append(known)
        self._by_identity[identity_of(known)].append(known)
        if known.number:
            self._by_number[number_key(known.number)] = known

    def give_number(self, known: Known, number: str) -> None:
        namesakes = self._by_identity[identity_of(known)]
        self._by_number[number_key(number)] = namesakes[namesakes.index(known)] = known._replace(number=number)

    def with_number(self, person: Person) -> Known | None:
        return self._by_number.get(number_key(person.number)) if person.number else None

    def namesakes(self, person: Person) -> list[Known]:
        """Those of this name and birth date, whatever their numbers."""
        return self._by_identity.get(identity_of(person), [])

    def could_be(self, person: Person) -> list[Known]:
        """For a person whose number, if they have one, is new here."""
        return [known for known in self.namesakes(person) if not (known.number and person.number)]

    def is_holder(self, person: Person, holder: Known) -> bool:
        """A patient may be renamed or have their birth date mended, but not both, nor turn into their twin."""
        theirs, held = identity_of(person), identity_of(holder)
        if theirs == held:
            return True
        if person.birth_date is None:
            return person.family is None or not set(theirs[:2]).isdisjoint(held[:2])
        return (theirs[2] == held[2] or theirs[:2] == held[:2]) and not self.namesakes(person)
