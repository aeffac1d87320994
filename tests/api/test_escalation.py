import asyncio
import base64
import hmac
import json

import pytest
from fastapi import FastAPI, Request, Response

from tests.api.client import MARIA, RIVERSIDE, code_of
from tests.api.serving import OPERATOR_KEY, serving
from vivoxx.api.chores import review_takeovers
from vivoxx.clinic.desk import escalation
from vivoxx.store import jobs

PATH = f"{RIVERSIDE}/escalation"
ORIGINS_PATH = "/v1/organisations/demo/webhook-origins"


class Pager:
    """Answers with `statuses` in turn, and then with success."""

    def __init__(self):
        self.statuses, self.received = [], []

    async def receive(self, request: Request):
        self.received.append((request.headers, await request.body()))
        return Response(status_code=self.statuses.pop(0) if self.statuses else 204)


@pytest.fixture(autouse=True)
def _no_runner(monkeypatch):
    """The tests run the jobs, so that they know when all is done."""
    monkeypatch.setattr("vivoxx.api.chores.attempt_due_jobs", lambda _services: asyncio.sleep(0))


@pytest.fixture
async def pager(api):
    pager, app = Pager(), FastAPI()
    app.post("/page")(pager.receive)
    async with serving(app) as url:
        await api.ok("PUT", ORIGINS_PATH, [url], OPERATOR_KEY)
        pager.secret = (await api.ok("PUT", PATH, {"url": f"{url}/page", "afterS": 60}))["secret"]
        yield pager


async def raise_alert(api):
    await (await api.call(MARIA)).run("raise_emergency", words="I can't breathe")
    [alert] = await api.desk_items()
    return alert


async def wait(api, seconds):
    api.clock.advance(seconds=seconds)
    await asyncio.gather(*map(api.services.executor.attempt, await api.services.store.write(jobs.lease_due)))


async def test_an_alert_that_nobody_takes_is_sent_once_signed_and_without_the_patient(api, pager):
    await api.attend_desk()
    alert = await raise_alert(api)
    await wait(api, 59)
    assert pager.received == []
    await wait(api, 1)
    await wait(api, 600)
    [(headers, body)] = pager.received
    signed = f"{alert['id']}.{headers['webhook-timestamp']}.".encode() + body
    signature = hmac.digest(base64.b64decode(pager.secret.removeprefix("whsec_")), signed, "sha256")
    assert (headers["webhook-id"], headers["webhook-signature"]) == (
        alert["id"],
        f"v1,{base64.b64encode(signature).decode()}",
    )
    assert json.loads(body) == {
        "type": "alert.unacknowledged",
        "alertId": alert["id"],
        "clinicId": "riverside",
        "clinicName": "Riverside Clinic",
        "venue": "text",
        "raisedAt": alert["createdAt"],
    }
    assert (await api.desk_items())[0]["escalation"] == "delivered"


@pytest.mark.usefixtures("any_database")
async def test_with_nobody_at_the_desk_it_goes_at_once_and_is_retried_whatever_the_fault(api, pager):
    pager.statuses = [503, 404, 302]
    alert = await raise_alert(api)
    await wait(api, 0)
    assert (await api.desk_items())[0]["escalation"] == "retrying"
    for _ in range(5):
        await wait(api, 30)
    assert [headers["webhook-id"] for headers, _ in pager.received] == [alert["id"]] * 4


async def test_acknowledging_stops_it_and_releasing_starts_it_again(api, pager):
    claim = f"/v1/desk/items/{(await raise_alert(api))['id']}/claim"
    await api.ok("PUT", claim)
    await wait(api, 120)
    assert pager.received == []
    await api.ok("DELETE", claim)
    await wait(api, 0)
    assert len(pager.received) == 1


async def test_an_alert_whose_helper_is_cut_off_from_the_call_sounds_again_and_escalates(api, pager):
    alert = await raise_alert(api)
    await api.ok("PUT", f"/v1/desk/items/{alert['id']}/claim")
    await api.ok("POST", f"/v1/sessions/{alert['sessionId']}/takeover")
    await wait(api, 30)
    await review_takeovers(api.services)
    await wait(api, 0)
    assert ((await api.desk_items())[0]["claimant"], len(pager.received)) == (None, 1)


async def test_an_attempt_whose_process_died_is_made_by_the_next(api, pager, start_api):
    await raise_alert(api)
    assert len(await api.services.store.write(jobs.lease_due)) == 1
    await wait(await start_api(), jobs.LEASE.seconds)
    assert len(pager.received) == 1


async def test_the_desk_sees_when_it_has_been_given_up(api, pager, monkeypatch):
    monkeypatch.setattr(escalation, "MAX_ATTEMPTS", 2)
    pager.statuses = [500] * 3
    await raise_alert(api)
    for _ in range(3):
        await wait(api, 30)
    assert (len(pager.received), (await api.desk_items())[0]["escalation"]) == (2, "failed")


async def test_it_goes_only_to_the_allow_list_as_that_stands_at_each_attempt(api, pager):
    saved = await api.ok("GET", PATH)
    await raise_alert(api)
    await api.ok("PUT", ORIGINS_PATH, [], OPERATOR_KEY)
    await wait(api, 0)
    assert code_of(await api.send("PUT", PATH, saved)) == (403, "host_not_allowed")
    assert code_of(await api.send("POST", f"{PATH}/test")) == (409, "webhook_failed")
    assert pager.received == []


async def test_a_test_says_what_the_webhook_answered(api, pager):
    pager.statuses = [401]
    assert "answered 401" in (await api.send("POST", f"{PATH}/test")).json()["message"]
    await api.ok("POST", f"{PATH}/test")
    assert json.loads(pager.received[-1][1])["type"] == "alert.test"
