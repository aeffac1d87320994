import logging

import jwt
import pytest

from tests.api.client import MARIA, RIVERSIDE, bearer, code_of
from vivoxx.config.logs import DiscreetFormatter


async def test_an_organisation_reaches_nothing_of_anothers_through_its_own_clinic(api):
    rival = await api.found_rival()
    await (await api.call()).run("raise_emergency", words="Help")
    assert await api.ok("GET", "/v1/desk/items?clinicId=riverside", key=rival) == []
    assert code_of(await api.send("PUT", RIVERSIDE, await api.ok("GET", RIVERSIDE), rival)) == (409, "id_taken")
    new = {"patientId": "maria-schmidt", "clinicianId": "patel", "visitTypeId": "check_up", "start": "2027-01-05T10:00"}
    assert code_of(await api.send("POST", "/v1/clinics/hillside/appointments", new, rival)) == (404, "not_found")
    call = await api.call(key=rival, clinicId="hillside")
    assert (await call.run("identify_patient", **MARIA, spelling="Schmidt"))["code"] == "no_match"


async def test_identity_comes_from_the_token_and_not_from_the_context(api):
    marias, strangers = await api.call(MARIA), await api.call()
    assert (await strangers.run("find_appointments", {"sessionId": marias.id}))["code"] == "not_identified"


async def test_tokens_expire_on_the_second_and_cannot_be_made_up(api):
    call, key = await api.call(), (await api.ok("GET", "/v1/frontage/riverside"))["key"]
    api.clock.advance(minutes=10)
    assert code_of(await api.send("POST", "/v1/sessions", {"clinicId": "riverside"}, key)) == (401, "token_expired")
    claims = jwt.decode(call.token, options={"verify_signature": False})
    for call.token in (jwt.encode(claims, jwt.Key.from_secret("x" * 32, "HS256")), jwt.encode(claims, None, "none")):
        assert code_of(await call.post("opening_hours")) == (401, "unknown_credential")


async def test_a_kiosk_cannot_start_an_agent_that_is_for_staff(start_api, tmp_path):
    (folder := tmp_path / "agents" / "back-office").mkdir(parents=True)
    (folder / "profile.yaml").write_text("{extends: receptionist, isForStaff: true, settings: {tools: []}}")
    api = await start_api(profiles_dir=folder.parent)
    key = (await api.ok("GET", "/v1/frontage/riverside"))["key"]
    refused = await api.send("POST", "/v1/sessions", {"clinicId": "riverside", "agent": "back-office"}, key)
    assert code_of(refused) == (403, "staff_only")
    assert code_of(await (await api.call(agent="back-office")).post("opening_hours")) == (422, "unknown_tool")


async def test_the_demos_kiosk_is_open_only_to_its_own_page_on_this_machine(start_api):
    api, path = await start_api(), "/v1/frontage/riverside"
    assert (await api.http.get(path, headers={"sec-fetch-site": "same-origin"})).status_code == 200
    for headers in (
        {"host": "rebound.example"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
        {"origin": "http://127.0.0.1:1"},
        {"x-forwarded-for": "192.0.2.7"},
    ):
        assert (await api.http.get(path, headers=headers)).status_code == 401, headers
    assert (await (await start_api(demo=False)).http.get(path)).status_code == 401


async def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(api):
    async def chunks():
        for _ in range(65):
            yield b" " * 1024

    for content in (b" " * 65 * 1024, chunks()):
        assert code_of(await api.http.post("/v1/sessions", content=content)) == (413, "too_large")


@pytest.mark.usefixtures("any_database")
async def test_bad_input_is_refused_without_echoing_or_logging_it(api, caplog):
    caplog.set_level(logging.DEBUG)
    call = await api.call(MARIA)
    nested = '{"a":' * 2000 + "1" + "}" * 2000
    bad_args = [
        ("identify_patient", '{"name": "Herpes", "birth_date": "Herpes"}'),
        ("identify_patient", '{"name": ["Herpes"], "birth_date": "1985-03-14"}'),
        ("identify_patient", '{"name": "Herpes"}'),
        ("identify_patient", '{"name": "Herpes \\ud800", "birth_date": "1985-03-14"}'),
        ("leave_request", '{"name": "A", "phone": "Herpes", "message": "A"}'),
        ("book_appointment", '{"visit_type": "check_up", "when": {"date": "Herpes"}}'),
        ("book_appointment", '{"visit_type": "check_up", "when": {"time": "10:00+02:00"}}'),
        ("book_appointment", '{"when": ' + nested + "}"),
        ("book_appointment", '{"when": ' + nested[5 * 1750 : -1750] + "}"),
        ("confirm", '{"proposal": "Herpes'),
        ("Herpes", "{}"),
    ]
    for tool_id, args in bad_args:
        body = f'{{"toolId": "{tool_id}", "args": {args}}}'
        headers = bearer(call.token) | {"content-type": "application/json"}
        reply = await api.http.post("/voice/tools/execute", content=body, headers=headers)
        assert reply.status_code in (400, 422), args[:80]
        assert set(reply.json()) == {"code", "message"}
        assert "Herpes" not in reply.text
    assert "Herpes" not in "".join(map(DiscreetFormatter().format, caplog.records))
