import json
import sqlite3
from contextlib import closing

import pytest

from tests.api.client import MARIA, RIVERSIDE, THOMAS, code_of
from tests.api.records.stored import places_of
from tests.api.records.talking import PHONE, found, talk
from vivoxx.clinic import privacy
from vivoxx.store import scrubbing
from vivoxx.store.tables import Table

ZELDA = {"name": "Zelda Quimby", "birth_date": "1980-04-20"}
HER_WORDS = ("eczema", "funeral", "jacuzzi", "calamine", "embarrassing", "portal-7", PHONE)


async def zelda_calls(api):
    """Leaves a word of hers in each place that can hold one. Gives the path of her record."""
    patient_id = await api.add_patient("Zelda", "Quimby")
    await api.add_appointment("2027-01-06T16:00", patient_id)
    caller = await talk(api, userId="portal-7")
    await caller.ask_for_appointments("It is about my eczema.", ZELDA)
    await caller.write("Cancel it.", "cancel_appointment", reason="A funeral.")
    await caller.call.report({"type": "question_unanswered", "turnId": 5, "language": "en", "text": "Got a jacuzzi?"})
    await caller.ask_for_staff("It is embarrassing.")
    await caller.call.complete()
    unidentified = await talk(api)
    await unidentified.leave_request("Zelda Quimby", "I need more calamine.")
    await unidentified.call.complete()
    return f"{RIVERSIDE}/patients/{patient_id}"


async def answer_all(api):
    for item in await api.desk_items():
        await api.answer(item, "acknowledge")


async def sweep_after(api, **duration):
    api.clock.advance(**duration)
    await privacy.sweep(api.services.store)


async def erase(api, *request):
    """And lets the next sweep pass."""
    erased = await api.ok(*request)
    await sweep_after(api, minutes=10)
    return erased


async def exported(api, patient_path, **selection):
    return json.dumps(await api.ok("POST", f"{patient_path}/export", selection))


def test_every_table_that_refers_to_a_patient_or_a_session_has_been_thought_about():
    """A new one belongs in `privacy.forgetting`, in the export, and in `zelda_calls`."""
    referring = {
        name for name, table in Table.metadata.tables.items() if {"patient_id", "session_id"} & {*table.c.keys()}
    }
    assert referring == {
        *("appointments", "call_patients", "calls", "desk_items"),
        *("journal", "proposals", "sessions", "unanswered_questions"),
    }


@pytest.mark.usefixtures("any_database")
async def test_after_thirty_days_no_word_is_left_but_the_figures_and_the_chain_are(api):
    store = api.services.store
    await zelda_calls(api)
    await answer_all(api)
    await sweep_after(api, days=29)
    assert all(places_of(store, word) for word in HER_WORDS)
    earlier, figures = store.verify_journal(), await api.ok("GET", f"{RIVERSIDE}/trend", params={"days": 60})
    await sweep_after(api, days=1)
    assert places_of(store, *HER_WORDS) == set()
    assert store.verify_journal(earlier).chains == earlier.chains
    assert (await api.ok("GET", f"{RIVERSIDE}/trend", params={"days": 60}))["whole"] == figures["whole"]
    assert [(call["patients"], bool(call["erasedAt"])) for call in await found(api)] == [([], True)] * 2


async def test_an_open_request_outlasts_its_transcript_until_it_is_answered(api):
    path = await zelda_calls(api)
    await sweep_after(api, days=31)
    assert "calamine" in await exported(api, path)
    assert PHONE in json.dumps(await api.desk_items())
    await answer_all(api)
    await sweep_after(api, days=1)
    assert places_of(api.services.store, *HER_WORDS) == set()


async def test_each_tenant_has_its_own_retention(api):
    rival_key = await api.found_rival()
    await api.ok("PUT", "/v1/clinics/annexe", await api.ok("GET", RIVERSIDE) | {"version": None})
    await api.ok("PUT", "/v1/organisations/demo/retention", {"transcriptDays": 2})
    await api.ok("PUT", "/v1/clinics/annexe/retention", {"transcriptDays": 5})
    words = {"riverside": "rhubarb", "annexe": "artichoke", "hillside": "horseradish"}
    for clinic_id, word in words.items():
        caller = await talk(api, clinicId=clinic_id, **({"key": rival_key} if clinic_id == "hillside" else {}))
        await caller.turn(word)
        await caller.call.complete()
    for days, left in ((2, ["artichoke", "horseradish"]), (3, ["horseradish"]), (25, [])):
        await sweep_after(api, days=days)
        assert [word for word in words.values() if places_of(api.services.store, word)] == left


@pytest.mark.usefixtures("any_database")
async def test_an_export_holds_her_words_and_an_erasure_leaves_none(api):
    store, path = api.services.store, await zelda_calls(api)
    export = await exported(api, path)
    assert [word for word in HER_WORDS if word not in export] == ["portal-7"]
    assert await erase(api, "POST", f"{path}/erasure", {"withRecord": False}) == {"calls": 2, "deskItems": 2}
    assert places_of(store, *HER_WORDS) == set()
    assert places_of(store, "Quimby", "1980-04-20") - {"vivoxx.db"} == {"patients"}
    await erase(api, "POST", f"{path}/erasure", {"withRecord": True})
    assert places_of(store, "Zelda", "Quimby", "1980-04-20", "date(1980, 4, 20)") == set()
    assert store.verify_journal().events


async def test_a_shared_session_exports_only_ones_own_part_and_keeps_the_others_request(api):
    caller = await talk(api)
    await caller.ask_for_appointments("It is about my eczema.", MARIA)
    await caller.ask_for_appointments("It is about my gout.", THOMAS)
    await caller.ask_for_staff("My toe hurts.")
    await caller.leave_request("John Doe", "About my warts.")
    await caller.call.complete()
    words = ("eczema", "Schmidt", "gout", "toe hurts", "Miller", "warts", "John")
    for patient_id, theirs in (("maria-schmidt", words[:2]), ("thomas-miller", words[2:5])):
        export = await exported(api, f"{RIVERSIDE}/patients/{patient_id}")
        assert tuple(word for word in words if word in export) == theirs
    await erase(api, "POST", f"{RIVERSIDE}/patients/maria-schmidt/erasure", {"withRecord": False})
    assert places_of(api.services.store, "eczema") == set()
    assert sorted(item["kind"] for item in await api.desk_items()) == ["handoff", "request"]


async def test_a_call_that_only_names_a_namesake_counts_once_it_is_chosen(api):
    path = await zelda_calls(api)
    await api.add_patient("Zelda", "Quimby", "1999-09-09")
    held = await api.ok("GET", f"{path}/holdings")
    assert (held["hasNamesake"], len(held["identifiedCalls"]), len(held["namedCalls"])) == (True, 1, 1)
    assert "calamine" not in await exported(api, path)
    assert "calamine" in await exported(api, path, namedCalls=[held["namedCalls"][0]["id"]])
    stranger = await api.call(MARIA)
    refusal = await api.send("POST", f"{path}/erasure", {"withRecord": False, "namedCalls": [stranger.id]})
    assert code_of(refusal) == (422, "not_their_call")


async def test_an_erasure_waits_for_her_call_and_her_alert_and_a_late_event_adds_nothing(api):
    caller = await talk(api)
    await caller.ask_for_appointments("Hello.")
    await caller.turn("I feel faint.", ("raise_emergency", {"words": "I feel faint."}))

    async def try_erasing():
        return await api.send("POST", f"{RIVERSIDE}/patients/maria-schmidt/erasure", {"withRecord": False})

    assert code_of(await try_erasing()) == (409, "call_under_way")
    await caller.call.complete()
    assert code_of(await try_erasing()) == (409, "desk_item_open")
    await answer_all(api)
    assert (await try_erasing()).is_success
    await caller.turn("I still feel faint.")
    await caller.call.report({"type": "question_unanswered", "turnId": 9, "language": "en", "text": "Why feel faint?"})
    await sweep_after(api, minutes=10)
    assert places_of(api.services.store, "feel faint") == set()


async def test_the_call_of_somebody_who_is_no_patient_can_be_erased(api):
    caller = await talk(api)
    await caller.leave_request("John Doe", "About my warts.")
    await caller.call.complete()
    await erase(api, "DELETE", f"{RIVERSIDE}/calls/{caller.id}")
    assert places_of(api.services.store, "John Doe", "warts", PHONE) == set()


def leave_a_stray_copy(store):
    with closing(sqlite3.connect(store.engine.url.database)) as careless:
        careless.executescript("PRAGMA secure_delete = OFF; CREATE TABLE stray (words)")
        careless.executemany("INSERT INTO stray VALUES (?)", [["eczema " * 500]] * 50)
        careless.executescript("DROP TABLE stray")


async def test_a_large_file_is_rewritten_only_while_every_clinic_is_shut(api, monkeypatch):
    monkeypatch.setattr(scrubbing, "QUICK_BYTES", 0)
    leave_a_stray_copy(api.services.store)
    for minutes, places in ((10, {"vivoxx.db"}), (9 * 60, {"vivoxx.db"}), (60, set())):  # 9:10, 18:10 and 19:10.
        await sweep_after(api, minutes=minutes)
        assert places_of(api.services.store, "eczema") == places


async def test_a_copy_that_the_database_left_in_a_free_page_goes_soon_after_an_erasure(api):
    store, call = api.services.store, await api.call()
    await call.complete()
    await sweep_after(api, minutes=10)
    leave_a_stray_copy(store)
    await sweep_after(api, minutes=10)
    assert places_of(store, "eczema") == {"vivoxx.db"}
    await erase(api, "DELETE", f"{RIVERSIDE}/calls/{call.id}")
    assert places_of(store, "eczema") == set()
