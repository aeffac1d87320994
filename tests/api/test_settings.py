import pytest

from tests.api.client import RIVERSIDE, code_of

ORG_SETTINGS, CLINIC_SETTINGS = "/v1/organisations/demo/settings", f"{RIVERSIDE}/settings"


async def test_the_later_layer_wins_field_by_field_and_each_value_knows_its_layer(start_api):
    api = await start_api(gateway_model="large")
    await api.ok(
        "PUT", ORG_SETTINGS, {"llm": {"mode": "converse", "temperature": 1}, "greeting": {"en": "Hi", "de": "Tag"}}
    )
    await api.ok(
        "PUT", CLINIC_SETTINGS, {"llm": {"temperature": 0}, "greeting": {"de": "Moin"}, "timing": {"silence_s": 5}}
    )
    setup = (await api.call()).setup
    assert setup["settings"]["llm"] == {"provider": "litellm", "model": "large", "temperature": 0, "mode": "converse"}
    assert setup["settings"]["greeting"] == {"en": "Hi", "de": "Moin"}
    paths = ("llm.model", "persona", "llm.mode", "greeting.en", "greeting.de", "timing.silenceS")
    layers = ["installation", "profile", "organisation", "organisation", "clinic", "clinic"]
    assert [setup["layers"][path] for path in paths] == layers


async def test_a_running_call_keeps_its_settings_and_a_new_one_takes_the_change(api):
    running = await api.call()
    await api.ok("PUT", CLINIC_SETTINGS, {"tools": ["check_in"]})
    assert (await (await api.open(running.ticket)).post("opening_hours")).is_success
    assert code_of(await (await api.call()).post("opening_hours")) == (422, "unknown_tool")


async def test_a_tenant_names_only_known_fields_providers_and_tools_and_never_an_address(api):
    for layer, code in (
        ({"llm": {"provider": "openai"}}, "unknown_provider"),
        ({"tts": {"provider": "elevenlabs"}}, "unknown_provider"),
        ({"stt": {"provider": "deepgram-onprem"}}, "unknown_provider"),
        ({"stt": {"url": "https://stt.example"}}, "invalid_settings"),
        ({"timing": {"consentGapS": 0.1}}, "invalid_settings"),
        ({"tools": ["chek_in"]}, "unknown_tool"),
    ):
        assert code_of(await api.send("PUT", ORG_SETTINGS, layer)) == (422, code)
    assert await api.ok("GET", ORG_SETTINGS) == {"version": 0}


async def test_a_plan_that_makes_no_sense_is_refused_with_the_place_of_its_fault(api):
    plan = await api.ok("GET", RIVERSIDE)
    for change, place in (
        ({"timeZone": "Europe"}, "timeZone"),
        ({"timeZone": "../etc"}, "timeZone"),
        ({"hours": [{"weekdays": [0], "spans": [{"opens": "18:00", "closes": "08:00"}]}]}, "hours"),
        ({"hours": plan["hours"] * 2}, "hours"),
        ({"closures": [{"first": "2027-01-05", "last": "2027-01-04"}]}, "closures.0"),
        ({"clinicians": plan["clinicians"] * 2}, "share an id"),
        ({"languages": ["xx"]}, "speak only"),
        ({"slotMinuets": 10}, "slotMinuets"),
    ):
        reply = await api.send("PUT", RIVERSIDE, plan | change)
        assert reply.status_code == 422
        assert place in reply.json()["message"]


async def test_choices_are_labelled_in_the_sessions_language(api):
    tools = {tool["id"]: tool for tool in (await api.call(locale="fr-CH")).setup["tools"]}
    blood_test = tools["book_appointment"]["options"]["visit_type"][2]
    assert blood_test["label"] == "prise de sang"
    assert "Blutabnahme" in blood_test["aliases"]
    assert list(tools["move_appointment"]["options"]) == ["clinician"]


async def test_staff_cannot_double_book(api):
    await api.add_appointment("2027-01-05T10:00")
    new = {"patientId": "anna-becker", "clinicianId": "weber", "visitTypeId": "check_up", "start": "2027-01-05T08:45Z"}
    assert code_of(await api.send("POST", f"{RIVERSIDE}/appointments", new)) == (409, "slot_taken")


@pytest.mark.models
async def test_a_page_answers_for_its_own_clinic_until_it_is_deleted(start_api, models_dir):
    api = await start_api(models_dir=models_dir)
    call, rival = await api.call(), await api.found_rival()
    page = {"title": "Aquarium", "markdown": "The fish in our aquarium are fed every day at noon."}
    question = {"text": "When are the fish in the aquarium fed?", "locale": "en"}

    async def is_found(path, key):
        return any(
            found["text"] == page["markdown"] for found in (await api.ok("POST", path, question, key))["passages"]
        )

    await api.ok("PUT", f"{RIVERSIDE}/pages/en/aquarium", page)
    assert await is_found(f"{call.path}/search", call.token)
    assert not await is_found("/v1/understand", rival)
    await api.ok("DELETE", f"{RIVERSIDE}/pages/en/aquarium")
    assert not await is_found(f"{call.path}/search", call.token)
