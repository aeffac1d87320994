"""Who each row is about: their number, their names and their birth date."""

import datetime as dt
import re
import unicodedata
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sse_contract.imports import Field, NameOrder, Options
from vivoxx.clinic.imports.files.dates import Dates
from vivoxx.clinic.imports.files.findings import BadCell
from vivoxx.clinic.imports.files.letters import ENCODINGS, is_not_western
from vivoxx.clinic.imports.files.table import Table
from vivoxx.clinic.imports.files.vocabulary import headings_for, spellings_of, words
from vivoxx.language import fold

NAMES: tuple[Field, ...] = ("family", "given", "name", "birth_name")
PLAIN = str.maketrans("’‘`´‐‑–—\0", "''''---- ", "\u00ad\u200b\ufeff")
GUARDED_FORMULA = re.compile(r"^'(?=[=+\-@])")
GARBLED = re.compile(r"[\ufffd\x01-\x08\x0e-\x1b\x7f-\x9f]|\?\w|\w\?|[Â-Å][\xa0-\xbfŒ-ƒˆ˜‚-›€™]")
"""A letter that was lost, or UTF-8 that was once read as Windows text."""
NO_VALUE = re.compile(r"#[A-Z/0]+[!?]?|n/a|\\N", re.IGNORECASE)
ONLY_LETTERS = re.compile(r"(?:[^\W\d_]|[ '.-])+")
TEXT_AS_FORMULA = re.compile(r'^="(.*)"$')
WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0+$")
ROUNDED_NUMBER = re.compile(r"\d(?:[.,]\d+)?e\+\d+", re.IGNORECASE)


class Person(NamedTuple):
    line: int
    number: str | None
    given: str | None
    family: str | None
    birth_date: dt.date | None


def read_people(table: Table, dates: Dates, options: Options, *, is_all_needed: bool) -> list[Person]:
    if (
        "family" in table.cells and "birth_name" in table.cells
    ):  # French lists leave out a name in use that is the same.
        pairs = zip(table.cells["family"], table.cells["birth_name"], strict=True)
        table = replace(table, cells=table.cells | {"family": [in_use or by_birth for in_use, by_birth in pairs]})
    _ask_encoding(table, options)
    if "name" in table.cells:
        split = partial(_split, order=_name_order(table, options))
        names = table.read("name", split, is_needed=is_all_needed)
        givens, families = [name and name[0] for name in names], [name and name[1] for name in names]
    else:
        givens = table.read("given", _name, is_needed=is_all_needed)
        families = table.read("family", _name, is_needed=is_all_needed)
    numbers, births = table.read("patient_number", read_number), dates.of_births(table, is_needed=is_all_needed)
    return list(map(Person, table.lines, numbers, givens, families, births))


def has_patient(table: Table) -> list[bool]:
    """For each row of a diary. "Lunch" with no number and no birth date is nobody."""
    names = map(" ".join, zip(*map(table.texts, NAMES), strict=True))
    rows = zip(table.texts("patient_number"), table.texts("birth_date"), names, strict=True)
    return [bool(number or born or (name.strip() and fold(name) not in words("nobody"))) for number, born, name in rows]


def read_number(text: str) -> str:
    if ROUNDED_NUMBER.fullmatch(text):
        raise BadCell("has been rounded by a spreadsheet. Import the export as it first was, or leave this column out.")
    if NO_VALUE.fullmatch(text) or not text.isprintable():
        raise BadCell("is no number. Mend it, or empty it.")
    wrapped = TEXT_AS_FORMULA.match(text) or WHOLE_NUMBER.match(text)
    return wrapped[1] if wrapped else GUARDED_FORMULA.sub("", text)


def number_key(number: str) -> str:
    """The same whether or not a spreadsheet has dropped the leading zeros."""
    return number.lstrip("0")


def _name(text: str) -> str:
    return _in_mixed_case(_cleaned(text))


def _cleaned(text: str) -> str:
    if GARBLED.search(text):
        raise BadCell("has a garbled or lost letter. Export the file again as UTF-8, or mend the name.")
    name = " ".join(unicodedata.normalize("NFC", TEXT_AS_FORMULA.sub(r"\1", text)).translate(PLAIN).split())
    if NO_VALUE.fullmatch(name) or not any(map(str.isalpha, name)):
        raise BadCell("is no name. Mend it, or remove the row.")
    return GUARDED_FORMULA.sub("", name)


def _in_mixed_case(name: str) -> str:
    """A voice would spell out a name in capitals."""
    if not ((_is_in_capitals(name) or name.islower()) and ONLY_LETTERS.fullmatch(name)):
        return name
    *first, last = re.sub(r"\bMc(\w)", lambda found: f"Mc{found[1].upper()}", name.title()).split()
    return " ".join([*(word.lower() if word.lower() in words("particles") else word for word in first), last])


def _is_in_capitals(name: str) -> bool:
    return name.replace("ß", "").isupper()


def _split(text: str, order: NameOrder) -> tuple[str, str]:
    """Given and family name, from "Schmidt, Maria", "Maria SCHMIDT" or "Maria Schmidt"."""
    before, comma, after = _cleaned(text).partition(",")
    parts = _untitled(before)
    if comma and fold(after) not in words("suffixes"):
        given, family = _untitled(after), parts
    elif 0 < len(capitals := [part for part in parts if _is_surname_in_capitals(part)]) < len(parts):
        given = [part for part in parts if part not in capitals and part not in words("particles")]
        family = [part for part in parts if part not in given]
    else:
        given, family = _divide(parts + after.split(), order)
    if not given or not family:
        raise BadCell("lacks a given or a family name. Write it like “Schmidt, Maria”.")
    return _in_mixed_case(" ".join(given)), _in_mixed_case(" ".join(family))


def _untitled(name: str) -> list[str]:
    parts = name.split()
    while len(parts) > 1 and fold(parts[0]) in words("titles"):
        del parts[0]
    return parts


def _is_surname_in_capitals(part: str) -> bool:
    return _is_in_capitals(part) and len(part) > 1 and "." not in part and fold(part) not in words("suffixes")


def _divide(parts: list[str], order: NameOrder) -> tuple[list[str], list[str]]:
    """The family name is one word, with its particles and suffix."""
    folded = list(map(fold, parts))
    if order == "family-first":
        end = 1
        while end < len(parts) - 1 and folded[end - 1] in words("particles"):
            end += 1
        return parts[end:], parts[:end]
    start = len(parts) - (2 if len(parts) > 2 and folded[-1] in words("suffixes") else 1)
    while start > 1 and folded[start - 1] in words("particles"):
        start -= 1
    return parts[:start], parts[start:]


def _name_order(table: Table, options: Options) -> NameOrder:
    """In English the given name comes first. German and French lists have it either way."""
    columns = table.header.columns
    unmarked = (name for name in table.cells["name"] if " " in name and not _shows_its_order(name))
    if not (example := next(unmarked, None)):
        return "given-first"
    order = options.name_order
    is_english = not spellings_of(columns.get("birth_date", "")).isdisjoint(headings_for("birth_date", "en"))
    if order is None and fold(columns["name"]) in words("family_first"):
        order = "family-first"
    elif order is None and is_english:
        order = "given-first"
    choices = {"given-first": "The given name", "family-first": "The family name"}
    question = f"Line {table.line_of('name', example)} has both names in one cell. Which comes first?"
    table.findings.ask("name_order", question, choices, order)
    return order or "given-first"


def _shows_its_order(name: str) -> bool:
    return "," in name or len(set(map(_is_surname_in_capitals, name.split()))) > 1


def _ask_encoding(table: Table, options: Options) -> None:
    """Text that is not Unicode does not say what it is. It is taken as Western only while its names look Western."""
    if options.encoding:
        choices = {options.encoding: options.encoding} | ENCODINGS
        table.findings.ask("encoding", "Which letters does the file use?", choices, options.encoding)
    for field in NAMES if table.header.sheet.is_encoding_assumed else ():
        if odd := next(filter(is_not_western, dict.fromkeys(table.texts(field))), None):
            question = f"Line {table.line_of(field, odd)} reads “{odd[:60]}”. Which letters does the file use?"
            table.findings.ask("encoding", question, ENCODINGS, None)
