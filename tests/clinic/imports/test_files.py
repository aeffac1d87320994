"""A file as people really save it gives the same result as a clean one, or a refusal that says why."""

import datetime as dt
import io
import random
import zipfile

import pytest

from tests.clinic.imports.practice import APPOINTMENTS, PATIENTS, csv_of, workbook_of
from vivoxx.clinic.imports.files import sheets

CLEAN = (PATIENTS, "0017,Müller,Jürgen,1985-03-14", "0230,van der Berg,Anne-Sophie,1962-07-03")
PEOPLE = [
    {"family": "Müller", "given": "Jürgen", "birthDate": "1985-03-14"},
    {"family": "van der Berg", "given": "Anne-Sophie", "birthDate": "1962-07-03"},
]
CELLS = [
    PATIENTS.split(","),
    [17, "Müller", "Jürgen", dt.date(1985, 3, 14)],
    [230, "van der Berg", "Anne-Sophie", dt.date(1962, 7, 3)],
]


def with_separator(separator):
    return [line.replace(",", separator) for line in CLEAN]


def born(*dates):
    return csv_of("Last name;First name;DOB", *(f"Abel{n};Ada;{date}" for n, date in enumerate(dates)))


def births(attempt):
    return [row["birthDate"] for row in attempt.rows]


SAVED = {
    "byte-order mark": csv_of(*CLEAN, encoding="utf-8-sig"),
    "windows": csv_of(*with_separator(";"), encoding="cp1252"),
    "unicode text": csv_of(*with_separator("\t"), encoding="utf-16"),
    "sep line": csv_of("sep=;", *with_separator(";")),
    "title": csv_of("Patients, by name", "Printed;2027-01-04", "", *with_separator(";")),
    "empty rows": csv_of(CLEAN[0], ",,,", CLEAN[1], "  ", CLEAN[2], ""),
    "total": csv_of(*CLEAN, "Total,2,,", "Page 1 of 1"),
    "repeated header": csv_of(*CLEAN[:2], CLEAN[0], CLEAN[2]),
    "capitals": csv_of(*map(str.upper, CLEAN)),
    "small letters": csv_of(*map(str.lower, CLEAN)),
    "line break": csv_of(f"{CLEAN[0]},Notes", f'{CLEAN[1]},"one\r\n1,Two,Three,1990-01-01"', f"{CLEAN[2]},"),
    "last, first": csv_of("Name,DOB", '"Müller, Jürgen",14 Mar 1985', '"van der Berg, Anne-Sophie","July 3rd, 1962"'),
    "first last": csv_of("Patient name,DOB", "Dr. Jürgen Müller,3/14/1985", "Anne-Sophie van der Berg,7/3/1962"),
    "name, surname": csv_of("Name,Surname,DOB", "Jürgen,Müller,3/14/1985", "Anne-Sophie,van der Berg,7/3/1962"),
    "german": csv_of("Name;Vorname;Geb.-Datum", "Müller;Jürgen;14.03.85", "van der Berg;Anne-Sophie;03.07.62"),
    "french": csv_of("Patient;Né(e) le", "MÜLLER Jürgen;14 mars 1985", "VAN DER BERG Anne-Sophie;3 juil. 1962"),
    "name in use": csv_of(
        "Nom de naissance;Nom d'usage;Prénom;Naissance",
        "Müller;;Jürgen;14/03/1985",
        "Roy;van der Berg;Anne-Sophie;3 juillet 1962",
    ),
    "formulas": csv_of(PATIENTS, '="0017",="Müller",="Jürgen",="1985-03-14"', CLEAN[2]),
    "serial numbers": csv_of(PATIENTS, "17,Müller,Jürgen,31120", "230,van der Berg,Anne-Sophie,22830"),
    "digits only": csv_of(PATIENTS, "17,Müller,Jürgen,14031985", "230,van der Berg,Anne-Sophie,3071962"),
    "instants": csv_of(
        PATIENTS, "17,Müller,Jürgen,1985-03-13T23:00:00Z", "230,van der Berg,Anne-Sophie,1962-07-03 00:00"
    ),
    "workbook": workbook_of(Notes=[["Exported on Monday"]], Patients=[["All patients"], [], *CELLS, ["Total", 2]]),
    "workbook with a diary": workbook_of(Diary=[APPOINTMENTS.split(","), [1, "A", "B", 31120]], Patients=CELLS),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_saved_in_another_way_reads_as_the_clean_one(read, way):
    assert read("patients", SAVED[way]).rows == PEOPLE


def test_any_column_of_dates_is_read_rightly_or_asked_about(read):
    dice = random.Random(9)
    spellings = ("%d/%m/%Y", "%-m/%-d/%Y", "%d.%m.%y", "%m-%d-%y", "%y-%m-%d", "%Y%m%d", "%d-%b-%y", "%A, %B %-d, %Y")
    for spelling in spellings * 8:
        days = [dt.date(1930, 1, 1) + dt.timedelta(days=dice.randrange(29_000)) for _ in range(dice.randint(1, 4))]
        attempt = read("patients", born(*(day.strftime(spelling) for day in days)))
        assert attempt.open_questions == ["date_order"] or births(attempt) == list(map(str, days)), spelling


def test_day_and_month_that_no_date_settles_take_an_option(read):
    content = born("03/04/1985", "05/05/1990")
    assert read("patients", content).open_questions == ["date_order"]
    assert births(read("patients", content, date_order="month-first")) == ["1985-03-04", "1990-05-05"]


def test_a_date_against_the_columns_order_is_a_fault(read):
    faults = read("patients", born("14/03/1985", "15/03/1985", "03/16/1985")).faults
    assert faults == {4: "“DOB” cannot be read day-first, this column's order. Mend it."}


def test_a_column_that_a_spreadsheet_half_converted_is_refused(read):
    content = workbook_of(One=[CELLS[0], [1, "Abel", "Ada", "14/03/1985"], [2, "Bell", "Bo", dt.date(1962, 3, 7)]])
    assert "may have swapped day and month" in read("patients", content).faults[None]


def test_a_year_that_may_be_a_childs_or_a_centenarians_takes_an_option(read):
    content = born("14.03.24", "14.03.05", "14.03.27")
    assert read("patients", content).open_questions == ["century"]
    assert births(read("patients", content, century="1900")) == ["1924-03-14", "2005-03-14", "1927-03-14"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Dvořák", "windows-1250"),
        ("Kovač", "windows-1250"),
        ("Jović", "windows-1250"),
        *(
            (name, "windows-1250")
            for name in ("Dębski", "Wiśniewski", "Černý", "Kováč", "Szűcs", "Růžička", "Tănase", "Řehák")
        ),
        ("Groß", "cp850"),
        ("Yılmaz", "windows-1254"),
        ("Иванов", "windows-1251"),
        ("Müller", "cp850"),
        ("Köhler", "cp850"),
        ("Lefèvre", "cp850"),
        ("Müller", "mac-roman"),
        ("Léa", "mac-roman"),
    ],
)
def test_a_name_in_another_code_page_is_never_taken_as_western(read, name, encoding):
    content = csv_of(PATIENTS, f"1,{name},Ada,1985-03-14", encoding=encoding)
    assert read("patients", content).open_questions == ["encoding"]
    assert read("patients", content, encoding=encoding).rows[0]["family"] == name


@pytest.mark.parametrize("case", [str, str.upper])
def test_western_names_in_windows_text_need_no_option(read, case):
    names = "Søndergård Muñoz Gonçalves Lefèvre Größe Özdemir D’Éon Lecœur Lévêque Simões Anaïs Nicolò Kjær Juárez"
    content = csv_of(PATIENTS, *(f",{name},Ada,1985-03-14" for name in case(names).split()), encoding="cp1252")
    assert " ".join(row["family"] for row in read("patients", content).rows) == case(names).title().replace("’", "'")


def test_every_bad_row_is_named_with_its_cause_and_without_its_words(read):
    rows = {
        "1,Abel,Ada,1985-02-30": "is no date that exists",
        "2,Abel,,1985-03-14": "“First name” is empty",
        "3,Abel,Ada,2031-03-14": "lies in the future",
        "4,Abel,Ada,1985": "lacks its day",
        "5,MÃ¼ller,Ada,1985-03-14": "garbled",
        "6,Dvo?ák,Ada,1985-03-14": "garbled or lost letter",
        "1.23457E+11,Abel,Ada,1985-03-14": "rounded by a spreadsheet",
        "8,Abel,Jr,Ada,1985-03-14": "more cells than the header",
        "9,#REF!,Ada,1985-03-14": "is no name",
        "0,Total,Ada,": "“Date of birth” is empty",
        "010,Abel,Ada,1985-03-14": "Line 2 has another patient",
    }
    faults = read("patients", csv_of(PATIENTS, '10,"Bell\n",Bo,1990-01-20', *rows)).faults
    assert list(faults) == list(range(4, 4 + len(rows)))
    assert all(
        cause in fault and "Abel" not in fault for cause, fault in zip(rows.values(), faults.values(), strict=True)
    )


def test_a_quotation_mark_that_never_closes_swallows_no_rows(read):
    content = csv_of(f"{PATIENTS},Notes", f'{CLEAN[1]},"late', f"{CLEAN[2]},")
    assert read("patients", content).faults[None].startswith("Line 2 has a quotation mark")


def test_two_names_in_a_german_cell_take_an_option(read):
    content = csv_of("Patient;Geburtsdatum", "von Arnim Hans Peter;14.03.1985")
    assert read("patients", content).open_questions == ["name_order"]
    row = read("patients", content, name_order="family-first").rows[0]
    assert (row["family"], row["given"]) == ("von Arnim", "Hans Peter")


def test_two_sheets_of_patients_take_an_option(read):
    content = workbook_of(Former=[CELLS[0], CELLS[1]], Current=[CELLS[0], CELLS[2]])
    assert read("patients", content).open_questions == ["sheet"]
    assert read("patients", content, sheet="Current").rows == PEOPLE[1:]


def test_a_file_without_a_header_loses_no_row(read):
    columns = {"family": "Column 2", "given": "Column 3", "birth_date": "Column 4"}
    assert "No column was recognised" in read("patients", csv_of(*CLEAN[1:])).faults[None]
    assert read("patients", csv_of(*CLEAN[1:]), columns=columns).rows == PEOPLE


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "holds no table"), (csv_of(PATIENTS), "no rows"), (workbook_of(One=CELLS)[:900], "damaged")],
    ids=["empty", "header alone", "cut off"],
)
def test_a_failed_export_is_refused(read, content, cause):
    assert cause in read("patients", content).faults[None]


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unopened(read, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_UNPACKED_BYTES", 2**20)
    content = io.BytesIO(workbook_of(One=CELLS))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/image1.bmp", bytes(2**20))
    assert "unpacks to over" in read("patients", content.getvalue()).faults[None]


def visit(headings, *cells):
    return csv_of(f"Name;DOB;Doctor;{headings}", *(f"Abel, Ada;1985-03-14;Dr Patel;{one}" for one in cells))


@pytest.mark.parametrize(
    "content",
    [
        visit("Date;Time;Duration", "2027-01-15;14:30;3.0E+01"),
        visit("Datum;Uhrzeit;Dauer", "Fr., 15.01.27;14.30 Uhr;30 Min."),
        visit("Date;Heure;Durée", "vendredi 15 janvier 2027;14h30;0:30"),
        visit("Date;Time", "1/15/2027;2:30-3:00 PM"),
        visit("Start;End", "1/15/2027 2:30 PM;1/15/2027 3:00 PM"),
        visit("Start;End", "2027-01-15T13:30:00Z;2027-01-15T14:00:00Z"),
        visit("Start;End", "2027-01-15T08:30-05:00;2027-01-15T09:00-05:00"),
        visit("Start;End", "46402.6041666667;46402,625"),
        visit("Date;Start;Type", "20270115;1430;Vorsorge"),
        workbook_of(
            One=[
                ["Name", "DOB", "Doctor", "Date", "Time", "Duration"],
                [
                    "Abel, Ada",
                    dt.date(1985, 3, 14),
                    "patel",
                    dt.date(2027, 1, 15),
                    dt.time(14, 30),
                    dt.timedelta(minutes=30),
                ],
            ]
        ),
    ],
    ids=range(10),
)
def test_a_time_written_in_another_way_is_the_same_time(read, content):
    [row] = read("appointments", content).rows
    assert (row["start"], row["end"]) == ("2027-01-15T14:30:00+01:00", "2027-01-15T15:00:00+01:00")


def test_times_keep_to_the_clinics_clock_when_it_changes(read):
    rows = read("appointments", visit("Start", "2027-03-27 09:00", "2027-03-29 09:00")).rows
    assert [row["start"] for row in rows] == ["2027-03-27T09:00:00+01:00", "2027-03-29T09:00:00+02:00"]
    faults = read(
        "appointments", visit("Start", "2027-03-28 02:30", "2027-10-31 02:30", "2027-10-31 02:30+01:00")
    ).faults
    assert list(faults) == [2, 3]


def test_a_date_without_a_time_is_no_appointment_at_midnight(read):
    assert list(read("appointments", visit("Start", "2027-01-15", "2027-01-15 00:00:00")).faults) == [2, 3]


def test_the_births_settle_the_order_in_one_days_appointments(read):
    content = csv_of(APPOINTMENTS, "1,Abel,Ada,14/03/1985,05/02/2027,09:00,Dr Patel,")
    assert read("appointments", content).rows[0]["start"].startswith("2027-02-05")


def seen_by(*clinicians):
    rows = (f'1,Abel,Ada,1985-03-14,2027-01-15,{9 + n}:00,"{name}",' for n, name in enumerate(clinicians))
    return csv_of(APPOINTMENTS, *rows)


def test_clinicians_are_known_however_they_are_written(read):
    rows = read("appointments", seen_by("Dr. med. Anna Weber", "WEBER, A.", "patel", "Martin")).rows
    assert [row["clinician"] for row in rows] == ["weber", "weber", "patel", "martin"]


def test_a_clinician_in_doubt_is_asked_about(read):
    names = ("Anna Weber", "Klaus Weber", "Martin Schulz")
    assert read("appointments", seen_by(*names)).open_questions == [("clinician", name) for name in names]
    values = {"clinician": {"anna weber": "weber", "*": "-"}}
    assert [row["clinician"] for row in read("appointments", seen_by(*names), values=values).rows] == ["weber"]
