"""The words of practices' files, from every language's `imports.yaml`. One file may mix languages."""

import re
from functools import cache
from typing import Literal

from babel.dates import get_day_names, get_month_names

from sse_contract.imports import Field
from vivoxx.language import available_languages, fold
from vivoxx.language.wordlists import LANGUAGES_DIR, Listed, WordList, word_list

FiledStatus = Literal["booked", "arrived", "fulfilled", "cancelled"]
Group = Literal[
    "bare_id",
    "before_heading",
    "family_first",
    "inactive",
    "deceased",
    "titles",
    "particles",
    "suffixes",
    "around_dates",
    "footers",
    "nobody",
]
ASIDE = re.compile(r"[(\[].{0,40}[)\]]")
WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")


class _Words(WordList):
    headings: dict[Field, Listed]
    statuses: dict[FiledStatus, Listed]
    bare_id: Listed
    before_heading: Listed
    family_first: Listed
    inactive: Listed
    deceased: Listed
    titles: Listed
    particles: Listed
    suffixes: Listed
    around_dates: Listed
    footers: Listed
    nobody: Listed


@cache
def _by_language() -> dict[str, _Words]:
    lists = {}
    for code in sorted(available_languages(), key=lambda code: code != "en"):
        if (file := LANGUAGES_DIR / code / "imports.yaml").is_file():
            with word_list(file, _Words) as content:
                lists[code] = content
    return lists


def squeeze(text: str) -> str:
    """The same for "Geb.-Datum", "geb_datum" and "GebDatum"."""
    return fold(text).replace(" ", "")


def spellings_of(heading: str) -> set[str]:
    """With and without the "Patient's" and the "(dd/mm/yyyy)" around a "date of birth"."""
    plain = squeeze(ASIDE.sub("", heading))
    return {squeeze(heading), plain, *(plain.removeprefix(prefix) for prefix in words("before_heading"))}


@cache
def words(group: Group) -> frozenset[str]:
    return frozenset(fold(word) for content in _by_language().values() for word in getattr(content, group))


@cache
def headings_for(field: Field, language: str | None = None) -> dict[str, int]:
    """Each with its rank. The lowest fits best."""
    lists = [content.headings[field] for code, content in _by_language().items() if language in (None, code)]
    ranked = [(rank, squeeze(heading)) for headings in lists for rank, heading in enumerate(headings)]
    return {heading: rank for rank, heading in sorted(ranked, reverse=True)}


@cache
def statuses() -> dict[str, FiledStatus]:
    lists = [item for content in _by_language().values() for item in content.statuses.items()]
    return {fold(word): status for status, listed in lists for word in listed}


@cache
def months() -> dict[str, int]:
    calendars = [get_month_names(width, locale=code) for code in _by_language() for width in WIDTHS]
    names = {fold(name): month for calendar in calendars for month, name in calendar.items()}
    return names | {"mrz": 3, "janner": 1, "fev": 2}  # As Excel and Austrians write them.


@cache
def weekdays() -> frozenset[str]:
    weeks = [get_day_names(width, locale=code) for code in _by_language() for width in WIDTHS]
    return frozenset(fold(name) for week in weeks for name in week.values())
