"""What a caller hears while the server is out of reach."""

from sse_contract.sessions import RoomMetadata
from tests.api.serving import SERVICE_KEY
from tests.dialogue.desk import Desk, NoModel
from vivoxx.client import ApiClient
from voice_providers import AllowList


async def test_a_caller_hears_before_and_after_their_yes_that_it_is_only_a_request(practice, site, proxy):
    _, identity = site.add_patient()
    await practice.catch_up()
    proxy.is_down = True
    await practice.run_jobs(after_s=121)
    url = str(practice.api.http.base_url)
    room = RoomMetadata(
        mode="vivoxx", session_id="s1", org_id="demo", clinic_id="lakeside", locale="en", agent="receptionist"
    )
    async with ApiClient(url, SERVICE_KEY, AllowList([url])) as client:
        session = await client.open_room(room)
        async with Desk(session.opened.setup, session, NoModel(), practice.api.clock) as desk:
            await desk.tap("book_appointment", identity["name"], identity["birth_date"], "consultation")
            read_back = await desk.tap(0, 0)
            result = await desk.tap("yes")
        await session.complete("caller_left")
    assert "this would be a request to our staff" in read_back.say
    assert "It is not settled until they confirm it." in result.say
    assert "booked" not in result.say
    assert [item["kind"] for item in await practice.api.desk_items()] == ["request"]
