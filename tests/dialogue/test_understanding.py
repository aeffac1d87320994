"""What `vivoxx understand` shows of a wish that is a span."""

import datetime as dt

import pytest

from tests.api.serving import ADMIN_KEY
from tests.dialogue.stand_ins import MemoryBackend, clock
from vivoxx.client import ApiClient
from vivoxx.dialogue.understanding import Phrase, understand
from vivoxx.language import load_language
from voice_providers.transport import AllowList


@pytest.mark.parametrize(
    ("text", "day", "time"),
    [("after four pm", None, "16:00"), ("before Friday", None, None), ("this afternoon", dt.date(2027, 1, 4), None)],
)
async def test_only_a_day_or_time_that_was_named_is_shown(text, day, time):
    phrase = Phrase(text=text, locale="en", expects="when")
    read = await understand(phrase, load_language("en"), clock(), MemoryBackend().search)
    assert (read.date, read.time) == (day, time)


@pytest.mark.models
async def test_the_client_can_learn_a_clinics_time_zone(clinic):
    async with ApiClient(clinic.url, ADMIN_KEY, AllowList([clinic.url])) as api:
        assert (await api.clinic("riverside")).time_zone == "Europe/Berlin"
