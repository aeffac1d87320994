"""The page's own behaviour, against a stand-in for the room."""

from playwright.sync_api import expect

from sse_contract.room import Caption, Ended
from sse_contract.screen import Button, Buttons, Card, Row, Screen
from tests.browser.gestures import button, expect_question, tap_keys
from tests.browser.samples import screen
from tests.browser.stand_in import FRONTAGE

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"


def test_markup_stays_text_wherever_it_is_shown(site):
    clinic = FRONTAGE.clinic.model_copy(update={"name": MARKUP})
    site.frontage = FRONTAGE.model_copy(update={"clinic": clinic})
    widget = Buttons(style="options", buttons=[Button(value="1", label=MARKUP, detail=MARKUP)])
    card = Card(title=MARKUP, rows=[Row(label=MARKUP, value=MARKUP)], ticket=MARKUP)
    captions = [Caption(turn_id=1, role=role, text=MARKUP) for role in ("caller", "agent")]
    site.call(Screen(turn_id=1, language="en", question=MARKUP, widget=widget, card=card), *captions)
    expect_question(site.page, MARKUP)
    assert site.page.locator("body").text_content().count(MARKUP) == 10
    expect(site.page.locator("img[src=x]")).to_have_count(0)


def test_a_tap_names_its_turn_and_proposal_and_an_older_screen_is_dropped(site):
    site.call(screen("read-back", turn_id=5), screen("tasks", turn_id=4))
    button(site.page, "Yes").tap()
    assert site.sent("tapped") == [{"type": "tapped", "turnId": 5, "value": "yes", "proposalId": "proposal"}]


def test_the_second_half_of_a_double_tap_does_not_answer_the_next_question(site):
    site.call(screen("tasks"))
    expect_question(site.page, "How can I help you?")
    can_be_hit = site.page.evaluate(
        """async (next) => {
          room.listener.onMessage(next);
          await Promise.resolve();
          const yes = document.querySelector("[value=yes]");
          const { x, y, width, height } = yes.getBoundingClientRect();
          return yes.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }""",
        screen("read-back", turn_id=2).model_dump(mode="json"),
    )
    assert not can_be_hit


def test_a_date_is_spelled_out_and_an_impossible_one_cannot_be_sent(site):
    site.call(screen("date"))
    tap_keys(site.page, "2921985")
    expect(site.page.get_by_role("status")).to_have_text("Please check this date.")
    expect(button(site.page, "Continue")).to_be_disabled()
    button(site.page, "Delete").tap()
    tap_keys(site.page, "4")
    expect(site.page.get_by_role("status")).to_have_text("29 February 1984")
    button(site.page, "Continue").tap()
    assert [tap["value"] for tap in site.sent("tapped")] == ["1984-02-29"]


def test_help_on_the_attract_screen_asks_for_staff_once_the_agent_is_there(site):
    site.open()
    button(site.page, "Get help").tap()
    site.send(screen("tasks"), screen("tasks"))
    assert [press["control"] for press in site.sent("pressed")] == ["call_staff"]


def test_the_controls_reach_the_agent(site):
    site.call(screen("tasks"))
    for name in "Repeat", "Start again", "Get help", "English", "Deutsch":
        button(site.page, name).tap()
    presses = [(press["control"], press["language"]) for press in site.sent("pressed")]
    assert presses == [("repeat", None), ("start_again", None), ("call_staff", None), ("language", "de")]
    expect(site.page.locator("html")).to_have_attribute("lang", "de")


def test_the_lowest_volume_mutes_as_ios_ignores_the_others(site):
    site.call(screen("tasks"))
    button(site.page, "Volume").tap()
    button(site.page, "Quieter").click(click_count=4)
    assert site.page.watch.volumes() == []
    button(site.page, "Louder").tap()
    assert site.page.watch.volumes() == [0.1]


def test_with_push_to_talk_the_microphone_is_silent_unless_the_button_is_held(site):
    site.call(screen("tasks"))
    button(site.page, "Push to talk").tap()
    assert not site.page.evaluate("room.microphone.enabled")
    button(site.page, "Hold while you talk").focus()
    site.page.keyboard.down("Space")
    assert site.page.evaluate("room.microphone.enabled")
    site.page.keyboard.up("Space")
    assert not site.page.evaluate("room.microphone.enabled")


def test_typing_counts_as_presence_and_the_warning_can_be_answered(site):
    site.page.clock.install()
    site.call(screen("name"))
    expect_question(site.page, "name")
    for key in "AB":
        site.skip(seconds=25)
        tap_keys(site.page, key)
    assert site.page.evaluate("room.sent.at(-1).control") == "stay"
    site.skip(seconds=41)
    button(site.page, "I need more time").tap()
    site.skip(seconds=25)
    expect(site.page.get_by_role("dialog")).to_have_count(0)
    expect(site.page.get_by_role("textbox")).to_have_value("Ab")


def test_after_the_idle_timeout_the_next_patient_finds_nothing(site):
    page = site.page
    page.clock.install()
    site.open()
    expect(page.locator("[data-face]")).to_be_attached()
    untouched = page.locator("body").aria_snapshot()
    button(page, "Start").tap()
    site.send(screen("spelling"), Caption(turn_id=1, role="caller", text="Maria Schmidt"))
    page.get_by_role("textbox").fill("Schmidt")
    for name in "Large text", "Push to talk", "Volume", "Quieter", "Close", "English", "Français":
        button(page, name).tap()
    assert page.watch.volumes() == [0.42]

    site.skip(seconds=61)
    expect_question(page, "Welcome")
    assert page.locator("body").aria_snapshot() == untouched
    assert "Schmidt" not in page.locator("body").evaluate("(body) => body.innerHTML").replace(
        "<b>Maria Schmidt</b>", ""
    )
    assert (page.watch.open_microphones(), page.watch.stored(), page.evaluate("room")) == (0, [], None)

    button(page, "Start").tap()
    site.send(screen("name"))
    expect(page.get_by_role("textbox")).to_have_value("")
    expect(button(page, "Push to talk")).to_have_attribute("aria-pressed", "false")
    assert page.watch.volumes() == [0.7]


def test_a_ticket_stays_after_the_goodbye_until_the_patient_finishes(site):
    site.page.clock.install()
    site.call(screen("ticket"), Ended(ending="goodbye"))
    expect_question(site.page, "Thank you")
    site.skip(seconds=10)
    expect(site.page.locator(".ticket")).to_contain_text("B14")
    assert site.page.watch.open_microphones() == 0
    button(site.page, "Finish").tap()
    expect_question(site.page, "Welcome")
