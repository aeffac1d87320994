import logging
import re

import jwt
import pytest

from tests.api.client import MARIA, RIVERSIDE, bearer, code_of
from tests.api.serving import ADMIN_KEY, SERVICE_KEY
from vivoxx.config.logs import DiscreetFormatter

EVERYONE = "everyone"
OWN_THINGS = {"admin", "rival"}
# Who gets past the door of each route, when its ids are the demo's. A new route must be added here.
ADMITTED = {
    "GET /health": EVERYONE,
    "GET /kiosk/{clinic_id}": EVERYONE,
    "GET /wait": EVERYONE,
    "GET /v1/emergency-numbers/{clinic_id}": EVERYONE,
    "GET /v1/uploads/{upload_id}": set(),
    "GET /v1/frontage/{clinic_id}": {"admin", "kiosk", "nobody"},
    "POST /v1/sessions": {"admin", "frontage"},
    "POST /v1/understand": {"admin"},
    "POST /v1/workers/heartbeat": {"service"},
    "POST /voice/tools/execute": {"agent", "other agent"},
    "POST /v1/sessions/{session_id}/search": {"agent"},
    "POST /v1/sessions/{session_id}/events": {"agent"},
    "GET /v1/sessions/{session_id}/events": {"admin", "agent", "caller"},
    "POST /v1/sessions/{session_id}/complete": {"agent"},
    "POST /v1/sessions/open": {"admin", "service"},
    "POST /v1/sessions/{session_id}/open": {"admin", "service"},
    "GET /v1/desk/items": OWN_THINGS,
    "POST /v1/desk/items/{item_id}/answer": {"admin"},
    "POST /v1/visit-links": {"admin"},
    "POST /v1/visit-links/{link_id}/admit": {"admin"},
    "GET /v1/waiting/frontage": {"link"},
    "GET /v1/waiting/place": {"link"},
    "POST /v1/organisations": set(),
    "PUT /v1/organisations/{org_id}/webhook-origins": set(),
    "GET /v1/organisation/settings": OWN_THINGS,
    "PUT /v1/organisation/settings": OWN_THINGS,
    "GET /v1/organisation/tools": OWN_THINGS,
    "PUT /v1/organisation/tools/{tool_id}": OWN_THINGS,
    "DELETE /v1/organisation/tools/{tool_id}": set(),
    "GET /v1/clinics": OWN_THINGS,
    "PUT /v1/clinics/{clinic_id}": OWN_THINGS,
}


class NoSearch:
    def examples(self, *_, **__):
        return {}

    library = match = examples


async def test_each_route_admits_only_the_credentials_that_it_should(start_api):
    api = await start_api(searcher=NoSearch())
    call, other = await api.call(), await api.call()
    await call.run("call_staff", reason="asked", summary="")
    appointment_id = await api.add_appointment("2027-01-05T10:00")
    link = await api.ok("POST", "/v1/visit-links", {"appointmentId": appointment_id})
    kiosk, spare_kiosk = [await api.ok("POST", f"{RIVERSIDE}/kiosk-keys") for _ in range(2)]
    keys = {
        "nobody": None,
        "admin": ADMIN_KEY,
        "rival": await api.found_rival(),
        "service": SERVICE_KEY,
        "kiosk": kiosk["key"],
        "frontage": (await api.ok("GET", "/v1/frontage/riverside"))["key"],
        "link": link["url"].partition("#")[2],
        "caller": call.ticket["token"],
        "agent": call.token,
        "other agent": other.token,
    }
    ids = {"clinic_id": "riverside", "org_id": "demo", "session_id": call.id, "link_id": link["id"], "kind": "logo"}
    ids |= {"item_id": (await api.desk_items())[0]["id"], "key_id": spare_kiosk["id"], "language": "en"}
    session = {"clinicId": "riverside", "locale": "en", "agent": "receptionist"}
    bodies = {
        "/v1/sessions": session,
        "/v1/sessions/open": session | {"mode": "vivoxx", "sessionId": call.id, "orgId": "demo"},
        "/v1/understand": session | {"text": "hello"},
        "/v1/sessions/{session_id}/search": {"text": "hello", "locale": "en"},
        "/v1/sessions/{session_id}/events": [],
        "/v1/sessions/{session_id}/complete": {"ending": "goodbye"},
        "/v1/desk/items/{item_id}/answer": {"decision": "acknowledge"},
        "/v1/visit-links": {"appointmentId": appointment_id},
        "/v1/clinics/{clinic_id}/pages/{language}/{slug}": {"title": "Parking", "markdown": "Behind the house."},
    }
    paths = (await api.ok("GET", "/openapi.json"))["paths"]
    routes = [f"{method.upper()} {path}" for path, methods in paths.items() for method in methods]
    within_a_clinic = {route: {"admin"} for route in routes if "/v1/clinics/{clinic_id}" in route}
    expected = ADMITTED | {route: who for route, who in within_a_clinic.items() if route not in ADMITTED}
    assert set(routes) == set(expected)
    for route, who in expected.items():
        method, path = route.split()
        url = re.sub(r"{(\w+)}", lambda match: ids.get(match[1], "x"), path)
        admitted = set()
        for name, key in keys.items():
            async with api.http.stream(method, url, json=bodies.get(path, {}), headers=bearer(key)) as reply:
                assert reply.headers["x-content-type-options"] == "nosniff"
                assert reply.status_code != 500
                if reply.status_code not in (401, 403, 404):
                    admitted.add(name)
        assert admitted == (set(keys) if who == EVERYONE else who), route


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


async def test_a_revoked_kiosk_key_opens_nothing_and_no_key_is_stored(api, tmp_path):
    kiosk = await api.ok("POST", f"{RIVERSIDE}/kiosk-keys")
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("vivoxx.db*"))
    assert kiosk["id"].encode() in stored
    assert kiosk["key"].encode() not in stored
    assert ADMIN_KEY.encode() not in stored
    await api.ok("DELETE", f"{RIVERSIDE}/kiosk-keys/{kiosk['id']}")
    assert (await api.send("GET", "/v1/frontage/riverside", key=kiosk["key"])).status_code == 401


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
