"""Finds the table in a file: its sheet or separator, its header, which column is what, and where its rows end."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import compress, islice
from typing import TypeVar

from sse_contract.imports import MAX_ROWS, Field, Kind, Options
from vivoxx.clinic.imports.files.findings import BadCell, Findings, Unreadable
from vivoxx.clinic.imports.files.sheets import Row, Sheet
from vivoxx.clinic.imports.files.vocabulary import headings_for, spellings_of, squeeze, words
from vivoxx.language import fold

Value = TypeVar("Value")

PERSON: tuple[Field, ...] = ("patient_number", "family", "given", "name", "birth_name", "birth_date")
FIELDS: dict[Kind, tuple[Field, ...]] = {
    "patients": (*PERSON, "active", "deceased"),
    "appointments": (
        *PERSON,
        "appointment_number",
        "date",
        "time",
        "end",
        "minutes",
        "clinician",
        "visit_type",
        "status",
    ),
}
OWN_NUMBER: dict[Kind, Field] = {"patients": "patient_number", "appointments": "appointment_number"}
STAND_INS_FOR_FAMILY: tuple[Field, ...] = ("name", "birth_name")
"""Beside a "Vorname", "Name" is the family name."""
HEADER_WITHIN_ROWS = 50
MAX_COLUMNS = 1000
MAX_CELL_LENGTH = 200
DATE_LIKE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b")


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    line: int
    """The last line before the data."""
    headings: list[str]
    columns: dict[Field, str]


@dataclass(frozen=True)
class Table:
    header: Header
    lines: list[int]
    cells: dict[Field, list[str]]
    findings: Findings

    def texts(self, field: Field) -> list[str]:
        """Blanks, for a column that the file lacks."""
        return self.cells.get(field) or [""] * len(self.lines)

    def read(self, field: Field, parse: Callable[[str], Value], *, is_needed: bool = False) -> list[Value | None]:
        """A value for each row, or None for a blank or a fault. Each distinct text is parsed once."""
        values: dict[str, Value] = {}
        causes = {"": "is empty. Fill it in, or remove the row."} if is_needed else {}
        for text in dict.fromkeys(filter(None, self.texts(field))):
            try:
                if len(text) > MAX_CELL_LENGTH:
                    raise BadCell(f"has over {MAX_CELL_LENGTH} characters. Is it the right column?")
                values[text] = parse(text)
            except BadCell as bad:
                causes[text] = str(bad)
        for line, text in zip(self.lines, self.texts(field), strict=True) if causes else ():
            if text in causes:
                self.fault(line, field, causes[text])
        return list(map(values.get, self.texts(field)))

    def only(self, is_wanted: list[bool], note: str = "") -> "Table":
        """The note is about the other rows."""
        if note:
            self.findings.note(note, [line for line, wanted in zip(self.lines, is_wanted, strict=True) if not wanted])
        cells = {field: list(compress(texts, is_wanted)) for field, texts in self.cells.items()}
        return Table(self.header, list(compress(self.lines, is_wanted)), cells, self.findings)

    def fault(self, line: int, field: Field, cause: str) -> None:
        self.findings.fault(line, f"“{self.header.columns[field]}” {cause}")

    def line_of(self, field: Field, text: str) -> int:
        return self.lines[self.cells[field].index(text)]


def find_header(sheets: list[Sheet], kind: Kind, options: Options, findings: Findings) -> Header:
    """The row in which most columns are recognised. So neither a separator nor a title's height is ever guessed."""
    headers = [header for sheet in sheets if (header := _header_of(sheet, kind))]
    if not headers:
        raise Unreadable("The file holds no table. Export it again as CSV or Excel.")
    best = max(headers, key=lambda header: (len(header.columns), len(header.headings)))
    names = [header.sheet.name for header in headers if header.sheet.name]
    if options.sheet and names and options.sheet not in names:
        raise Unreadable(f"The workbook has no such sheet. Choose among: {', '.join(names)}.")
    if len(names) > 1:
        fitting = [header for header in headers if _holds(header, kind)]
        best = fitting[0] if fitting else best
        answer = options.sheet or (best.sheet.name if len(fitting) < 2 else None)
        findings.ask("sheet", f"Which sheet holds the {kind}?", {name: name for name in names}, answer)
        best = headers[names.index(answer)] if answer else best
    return best


def corrected(header: Header, kind: Kind, wanted: dict[Field, str], findings: Findings) -> Header:
    by_word = {squeeze(heading): heading for heading in header.headings} | {one: one for one in header.headings}
    chosen: dict[Field, str] = {}
    for field, heading in wanted.items():
        if heading and (found := by_word.get(heading) or by_word.get(squeeze(heading))):
            chosen[field] = found
        elif heading:
            findings.fault(None, f"There is no column “{heading}”. Choose among: {', '.join(header.headings)}.")
    left = {field: one for field, one in header.columns.items() if field not in wanted and one not in chosen.values()}
    columns = left | chosen
    for stand_in in STAND_INS_FOR_FAMILY:
        if "given" in columns and "family" not in wanted and "family" not in columns and stand_in in columns:
            columns["family"] = columns.pop(stand_in)
    if "family" in columns and {"given", "name"}.isdisjoint(wanted) and squeeze(columns.get("name", "")) == "name":
        columns.setdefault("given", columns.pop("name"))  # Beside a "Surname", "Name" is the given name.
    if "given" in columns and "family" in columns:
        columns.pop("name", None)
    return Header(header.sheet, header.line, header.headings, {f: columns[f] for f in FIELDS[kind] if f in columns})


def read_table(header: Header, findings: Findings, tell_line: Callable[[int], None]) -> Table:
    """The table lets go of the sheet's rows, which take more memory than the columns that it keeps."""
    spent = replace(header, sheet=replace(header.sheet, rows=lambda: iter(())))
    table = Table(spent, [], {field: [] for field in header.columns}, findings)
    columns = list(table.cells.values())
    for line, picked in _data_rows(header, findings):
        table.lines.append(line)
        for column, text in zip(columns, picked, strict=True):
            column.append(sys.intern(text))  # Names and dates repeat.
        if len(table.lines) % 10_000 == 0:
            tell_line(line)
    if not table.lines and findings.is_clear:
        raise Unreadable("The file has a header and no rows. Export it again.")
    return table


def _data_rows(header: Header, findings: Findings) -> Iterator[Row]:
    if header.sheet.height > MAX_ROWS + HEADER_WITHIN_ROWS:
        raise Unreadable(f"The file has over {MAX_ROWS:,} lines. Split it, and import each part.")
    places, width = [header.headings.index(heading) for heading in header.columns.values()], len(header.headings)
    repeated, left_out = list(header.columns.values()), []
    for line, cells in header.sheet.rows():
        if line <= header.line:
            continue
        cells += [""] * (width - len(cells))
        picked = [cells[place].strip() for place in places]
        if len(cells) > width and "".join(cells[width:]).strip():
            findings.fault(
                line, "It has more cells than the header. Put quotation marks around a cell with a separator."
            )
        elif picked == repeated or (not all(picked) and _is_filler(cells, picked)):
            left_out += [line] if "".join(cells).strip() else []
        else:
            yield line, picked
    findings.note("Left out as a total, a footer or a repeated header", left_out)


def _is_filler(cells: list[str], picked: list[str]) -> bool:
    """Someone may be called Total, but their row has a date."""
    if not any(picked):
        return True
    if sum(map(bool, picked)) > 2 or any(map(DATE_LIKE.match, picked)):
        return False
    opening = re.sub(r"\d+", "n", fold(" ".join(cells)[:MAX_CELL_LENGTH]))
    return not opening or f"{opening} ".startswith(tuple(f"{footer} " for footer in words("footers")))


def _header_of(sheet: Sheet, kind: Kind) -> Header | None:
    rows: list[Row] = []
    with suppress(Unreadable):  # Under the wrong separator, quotation marks seem out of place.
        for line, cells in islice(sheet.rows(), HEADER_WITHIN_ROWS):
            if "".join(cells).strip():
                rows.append((line, cells[:MAX_COLUMNS]))
    if not rows:
        return None
    candidates = [_as_header(sheet, line, cells, kind) for line, cells in rows]
    best = max(candidates, key=lambda header: len(header.columns))
    if len(best.columns) > 1:
        return best
    filled = [sum(map(bool, cells)) for _, cells in rows]
    line, cells = next(row for row, count in zip(rows, filled, strict=True) if 2 * count > max(filled))
    if any(DATE_LIKE.match(cell) for cell in cells):  # There is no header.
        return _as_header(sheet, line - 1, [""] * len(cells), kind)
    return _as_header(sheet, line, cells, kind)


def _as_header(sheet: Sheet, line: int, cells: list[str], kind: Kind) -> Header:
    headings, seen = [], Counter[str]()
    for place, cell in enumerate(cells, start=1):
        heading = " ".join(cell[:MAX_CELL_LENGTH].split()) or f"Column {place}"
        seen[heading] += 1
        headings.append(heading if seen[heading] == 1 else f"{heading} #{seen[heading]}")
    return Header(sheet, line, headings, _recognise(headings, kind))


def _recognise(headings: list[str], kind: Kind) -> dict[Field, str]:
    spellings = {heading: spellings_of(heading) for heading in headings}
    columns: dict[Field, str] = {}
    for field in FIELDS[kind]:
        ranks = headings_for(field)
        if field == OWN_NUMBER[kind]:
            ranks = ranks | dict.fromkeys(words("bare_id"), len(ranks))
        fits = [(ranks[one], heading) for heading, forms in spellings.items() for one in forms if one in ranks]
        if fits:
            columns[field] = min(fits, key=lambda fit: fit[0])[1]
            del spellings[columns[field]]
    return columns


def _holds(header: Header, kind: Kind) -> bool:
    """A sheet of appointments has names and birth dates too, but it is no list of patients."""
    columns = _recognise(header.headings, "appointments").keys()
    is_diary = "date" in columns and not columns.isdisjoint(("time", "clinician", "end", "minutes"))
    return is_diary if kind == "appointments" else "birth_date" in columns and not is_diary
