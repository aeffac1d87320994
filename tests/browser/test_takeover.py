"""The patient's page while a member of staff has the call."""

from playwright.sync_api import expect

from sse_contract.screen import Entry, Screen
from tests.browser.gestures import button, expect_question
from tests.browser.samples import screen

WITH_YOU = "A member of staff is with you"
SOME_VOICE = "new AudioContext().createMediaStreamDestination().stream.getAudioTracks()[0]"


def test_the_page_shows_and_plays_the_person_and_does_not_time_out_on_them(site):
    page = site.page
    page.clock.install()
    site.call(Screen(turn_id=1, language="en", question=WITH_YOU, widget=Entry(style="text"), is_taken_over=True))
    expect(page.locator(".sign")).to_have_text("A person is here")
    expect(button(page, "Start again")).to_have_count(0)
    played = page.evaluate(
        f"""() => {{
          const voice = {SOME_VOICE};
          const played = [];
          HTMLMediaElement.prototype.play = async function () {{ played.push(...this.srcObject.getTracks()); }};
          room.listener.onPerson(voice);
          return played.includes(voice);
        }}"""
    )
    assert played

    site.skip(seconds=90)
    expect_question(page, WITH_YOU)
    site.send(screen("tasks", turn_id=2))
    expect(page.locator(".sign")).not_to_have_text("A person is here")
    site.skip(seconds=61)
    expect_question(page, "Welcome")
