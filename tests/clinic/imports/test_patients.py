"""Importing again updates and never duplicates, and nothing is seen of an import until all of it is."""

import csv
import io

from sqlalchemy import func, select

from tests.api.client import RIVERSIDE, gist
from tests.clinic.imports.practice import APPOINTMENTS, PATIENTS, Attempt, attempt, imported
from vivoxx.clinic.imports import batches, importer
from vivoxx.store.tables import Appointment, BlockedTime, Patient, StagedAppointmentChange

NO_NUMBERS = "Last name,First name,Date of birth"
ADA, BO, CY = "Abel,Ada,1981-03-14", "Bell,Bo,1982-04-15", "Cole,Cy,1983-05-16"


async def exported(api, kind="patients"):
    response = await api.send("GET", f"{RIVERSIDE}/exports/{kind}")
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))[1:]


async def born_on(api, day):
    return [",".join(row) for row in await exported(api) if row[3] == day]


async def is_identified(api, name, birth_date):
    return gist(await (await api.call()).run("identify_patient", name=name, birth_date=birth_date)) == "done identified"


def stored(api, table):
    with api.services.store.engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


async def test_a_number_finds_a_renamed_patient_even_without_its_zeros(api):
    assert imported(api, "patients", PATIENTS, f"007,{ADA}", f"008,{BO}") == {"added": 2}
    assert imported(api, "patients", PATIENTS, "7,Zorn,Ada,1981-03-14", f"8,{BO.upper()}") == {
        "updated": 1,
        "unchanged": 1,
    }
    assert await born_on(api, "1981-03-14") == ["007,Zorn,Ada,1981-03-14,yes"]
    assert await is_identified(api, "Ada Zorn", "1981-03-14")


async def test_a_number_that_passes_to_a_stranger_or_a_twin_is_refused(api):
    twin = "Abel,Eva,1981-03-14"
    imported(api, "patients", PATIENTS, f"1,{ADA}", f"2,{twin}", f"3,{BO}")
    assert list(attempt(api, "patients", PATIENTS, f"1,{twin}", f"2,{ADA}", f"3,{CY}").faults) == [2, 3, 4]


async def test_twins_and_namesakes_without_numbers_stay_as_many_as_they_are(api):
    rows = (ADA, "Abel,Eva,1981-03-14", BO, BO, "SCHMIDT,MARIA,1985-03-14")
    assert imported(api, "patients", NO_NUMBERS, *rows) == {"added": 4, "unchanged": 1}
    assert imported(api, "patients", NO_NUMBERS, *reversed(rows)) == {"unchanged": 5}
    assert imported(api, "patients", PATIENTS, *(f"{n},{row}" for n, row in enumerate(rows, 1))) == {"updated": 5}
    assert not await is_identified(api, "Bo Bell", "1982-04-15")


async def test_a_renaming_without_a_number_is_asked_about(api):
    imported(api, "patients", NO_NUMBERS, ADA, BO, CY)
    later = (NO_NUMBERS, "Zorn,Ada,1981-03-14", BO, CY)
    assert attempt(api, "patients", *later).open_questions == ["lookalikes"]
    assert attempt(api, "patients", *later, lookalikes="different").report.counts.added == 1
    assert imported(api, "patients", *later, lookalikes="same") == {"updated": 1, "unchanged": 2}
    assert await born_on(api, "1981-03-14") == [",Zorn,Ada,1981-03-14,yes"]


async def test_a_patient_who_has_died_stays_so_under_a_file_that_does_not_say(api):
    imported(api, "patients", f"{PATIENTS},Date of death", f"1,{ADA},2020-05-17", f"2,{BO},")
    assert imported(api, "patients", PATIENTS, f"1,{ADA}") == {"unchanged": 1}
    assert not await is_identified(api, "Ada Abel", "1981-03-14")
    assert await is_identified(api, "Bo Bell", "1982-04-15")


async def test_a_corrected_mapping_is_remembered_for_the_same_headings(api):
    imported(api, "patients", "A,B,C", ADA, columns={"family": "A", "given": "B", "birth_date": "C"})
    assert imported(api, "patients", "a,b,c", BO) == {"added": 1}
    assert attempt(api, "patients", "B,A,C", CY).report.outcome == "refused"


async def test_nothing_is_seen_before_the_switch_and_everything_after_it(any_database, api, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 1)
    imported(api, "patients", PATIENTS, f"1,{ADA}", f"2,{BO}")
    before = await exported(api)
    staged = attempt(api, "patients", PATIENTS, "1,Zorn,Ada,1981-03-14", "2,York,Bo,1982-04-15", f"3,{CY}").stage()
    assert await exported(api) == before
    assert not await is_identified(api, "Cy Cole", "1983-05-16")
    staged.switch()
    assert [row[1] for row in await exported(api) if row[0]] == ["Zorn", "York", "Cole"]


async def test_an_import_that_dies_leaves_nothing_and_is_cleared(any_database, api):
    imported(api, "appointments", APPOINTMENTS, f"1,{ADA},2027-01-15,09:00,patel,")
    tables = (Patient, Appointment, BlockedTime, StagedAppointmentChange)
    before = [stored(api, table) for table in tables]
    rows = (f"1,{ADA},2027-01-15,09:00,patel,cancelled", f"2,{BO},2027-01-15,10:00,patel,", ",,,,2027-01-15,,weber,")
    attempt(api, "appointments", APPOINTMENTS, *rows).stage()
    assert [one["status"] for one in await api.diary("2027-01-15")] == ["booked"]
    assert stored(api, Appointment) == before[1] + 1
    api.clock.advance(seconds=31)
    await importer.wind_up_abandoned(api.services.store)
    assert [stored(api, table) for table in tables] == before
    assert [past["state"] for past in await api.ok("GET", f"{RIVERSIDE}/imports")] == ["failed", "published"]
    assert imported(api, "appointments", APPOINTMENTS, *rows) == {
        "added": 1,
        "updated": 1,
        "new_patients": 1,
        "blocked": 1,
    }
    assert stored(api, StagedAppointmentChange) == 0


async def test_an_export_keeps_formulas_as_text_and_imports_as_no_change(any_database, api, monkeypatch):
    monkeypatch.setattr("vivoxx.clinic.imports.export.PAGE_ROWS", 3)
    await api.add_patient("@Ada", "=SUM(A1);=B1")
    assert await born_on(api, "1980-04-20") == [",'=SUM(A1);=B1,'@Ada,1980-04-20,yes"]
    for kind, table in (("patients", Patient), ("appointments", Appointment)):
        content = (await api.send("GET", f"{RIVERSIDE}/exports/{kind}")).content
        assert Attempt(api.services.store, kind, content).stage().publish() == {"unchanged": stored(api, table)}
