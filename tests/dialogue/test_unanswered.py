import pytest

pytestmark = pytest.mark.models


async def test_only_a_question_that_no_page_answers_reaches_the_clinics_list(clinic):
    async with clinic.call() as desk:
        await desk.say("Where can I park?", "Do you offer acupuncture?", "Could you repeat that?", "No.")
    topics = await clinic.ask("GET", "/v1/clinics/riverside/unanswered")
    assert [topic["wordings"] for topic in topics] == [["Do you offer acupuncture?"]]
