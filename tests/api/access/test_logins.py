import asyncio
import json

import pytest
from typer.testing import CliRunner

from tests.api.access.visitors import NORA, PASSWORD, accept, browser_of, is_logged_in, secret_of, try_password
from tests.api.client import RIVERSIDE, code_of
from tests.console.people import log_in
from vivoxx.cli import app


@pytest.fixture
async def nora(api):
    browser = browser_of(api)
    assert (await accept(browser, await api.ok("POST", "/v1/people", NORA))).is_success
    return browser


@pytest.fixture
def people_command(api, tmp_path):
    def run(*arguments):
        variables = {"VIVOXX_DATA_DIR": str(tmp_path), "VIVOXX_SECRET_KEY": "a-secret-key"}
        return CliRunner().invoke(app, ["people", *arguments], env=variables)

    return run


async def test_the_first_link_makes_one_operator_and_a_command_resets_their_password(api, people_command):
    browser = browser_of(api)
    stale, link = [{"url": people_command("setup").output.strip()} for _ in range(2)]
    first = {"name": "Ada", "email": "Ada@Clinic.example", "password": PASSWORD}
    assert code_of(await browser.post("/v1/setup", json=first | {"secret": secret_of(stale)})) == (410, "link_expired")
    assert code_of(await accept(browser, link)) == (410, "link_expired")
    replies = await asyncio.gather(*(browser.post("/v1/setup", json=first | {"secret": secret_of(link)}) for _ in "12"))
    assert sorted(reply.status_code for reply in replies) == [204, 410]
    assert (await browser.get("/v1/me")).json()["role"] == "operator"
    assert "There is an operator already" in people_command("setup").output
    assert people_command("operators").output == "ada@clinic.example\n"

    link = {"url": people_command("reset", "ADA@clinic.example", "--url", "https://desk.example/").output.strip()}
    assert link["url"].startswith("https://desk.example/console/welcome#")
    assert not await is_logged_in(browser)
    assert code_of(await try_password(browser, email="ada@clinic.example")) == (403, "wrong_password")
    await accept(browser, link, "a new and longer password")
    assert (await try_password(browser, "a new and longer password", "ada@clinic.example")).is_success


@pytest.mark.usefixtures("any_database")
async def test_a_link_works_once_within_three_days_and_only_for_a_long_password(api):
    browser, link = browser_of(api), await api.ok("POST", "/v1/people", NORA)
    assert code_of(await accept(browser, link, "too short")) == (422, "invalid_request")
    first = {"name": "Ada", "email": "ada@clinic.example", "password": PASSWORD, "secret": secret_of(link)}
    assert code_of(await browser.post("/v1/setup", json=first)) == (410, "link_expired")
    assert (await accept(browser, link)).is_success
    assert code_of(await accept(browser, link)) == (410, "link_expired")
    link = await api.ok("POST", f"/v1/people/{link['personId']}/reset")
    api.clock.advance(days=3)
    assert code_of(await accept(browser, link)) == (410, "link_expired")


async def test_no_password_link_or_cookie_is_stored(api, tmp_path):
    browser, link = browser_of(api), await api.ok("POST", "/v1/people", NORA)
    await accept(browser, link)
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("vivoxx.db*"))
    assert b"$argon2id$" in stored
    assert not [
        secret for secret in (PASSWORD, secret_of(link), browser.cookies["vivoxx"]) if secret.encode() in stored
    ]


async def test_guesses_are_throttled_without_locking_the_person_out_elsewhere(api, nora):
    stranger = browser_of(api, "192.0.2.7")
    for email in (NORA["email"], "nobody@clinic.example"):
        guesses = await asyncio.gather(*(try_password(stranger, f"guess {n}", email) for n in range(8)))
        assert sorted(map(code_of, guesses)) == [(403, "wrong_password")] * 5 + [(429, "too_many_attempts")] * 3
    refused = await try_password(stranger)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "900")
    for _ in range(6):
        assert (await try_password(nora)).is_success
    api.clock.advance(minutes=15)
    assert (await try_password(stranger)).is_success


async def test_activity_puts_off_the_log_out_but_polling_does_not(api, nora):
    for _ in range(2):
        api.clock.advance(minutes=29)
        assert await is_logged_in(nora)
    api.clock.advance(minutes=29)
    assert await is_logged_in(nora, **{"x-vivoxx-poll": "1"})
    api.clock.advance(minutes=1)
    assert code_of(await nora.get("/v1/me")) == (401, "logged_out")


async def test_no_log_in_outlasts_fourteen_hours(start_api):
    api = await start_api(idle_logout_minutes=840)
    log_in(api, browser := browser_of(api))
    api.clock.advance(hours=13)
    assert await is_logged_in(browser)
    api.clock.advance(hours=1)
    assert not await is_logged_in(browser)


async def test_logging_out_voids_the_cookie_and_ends_its_streams(api, nora):
    call, cookie = await api.call(), nora.cookies["vivoxx"]
    async with nora.stream("GET", f"{call.path}/events") as stream:
        lines = stream.aiter_lines()
        assert "session_started" in await anext(lines)
        await nora.delete("/v1/login")
        await call.run("opening_hours")
        assert "opening_hours" not in json.dumps([line async for line in lines])
    assert not await is_logged_in(nora, cookie=f"vivoxx={cookie}")


async def test_a_new_password_needs_the_old_one_and_ends_the_other_log_ins(api, nora):
    await try_password(at_home := browser_of(api))
    change = {"current": "not the password", "password": "déjà vu all over"}
    assert code_of(await nora.put("/v1/me/password", json=change)) == (403, "wrong_password")
    assert (await nora.put("/v1/me/password", json=change | {"current": PASSWORD})).is_success
    assert (await is_logged_in(nora), await is_logged_in(at_home)) == (True, False)
    assert (await try_password(at_home, "de\u0301ja\u0300 vu all over")).is_success


async def test_the_cookie_changes_nothing_for_another_sites_page(api, nora):
    del nora.headers["origin"]
    own, path = str(api.http.base_url).rstrip("/"), f"{RIVERSIDE}/presence"
    for headers in (
        {},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": own, "sec-fetch-site": "same-site"},
        {"sec-fetch-site": "cross-site"},
    ):
        assert code_of(await nora.put(path, headers=headers)) == (403, "cross_site"), headers
        attempt = {"email": NORA["email"], "password": PASSWORD}
        assert code_of(await nora.post("/console/login", data=attempt, headers=headers)) == (403, "cross_site")
    assert (await nora.put(path, headers={"sec-fetch-site": "same-origin"})).is_success


async def test_away_from_this_machine_the_cookie_travels_only_by_https(api, nora):
    nora.headers.update({"host": "desk.example", "origin": "http://desk.example"})
    assert code_of(await try_password(nora)) == (403, "cross_site")
    nora.headers["origin"] = "https://desk.example"
    reply = await try_password(nora)
    cookie, *attributes = reply.headers["set-cookie"].split("; ")
    assert cookie.startswith("__Host-vivoxx=")
    assert set(attributes) == {"HttpOnly", "Path=/", "SameSite=lax", "Secure"}
    assert "strict-transport-security" in reply.headers


async def test_the_log_in_leads_on_only_within_the_console(nora):
    attempt = {"email": NORA["email"], "password": PASSWORD}
    for asked, given in (("/console/account",) * 2, ("//else.example", "/console"), ("/console/\r\nA: b", "/console")):
        assert (await nora.post("/console/login", params={"next": asked}, data=attempt)).headers["location"] == given
