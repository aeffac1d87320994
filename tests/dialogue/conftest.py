import pytest

from tests.api.serving import PinnedClock
from tests.dialogue.clinic import demo_clinic
from vivoxx.clinic.search import Searcher
from vivoxx.config.profiles import load_profiles


@pytest.fixture(scope="session")
def searcher(models_dir):
    searcher = Searcher(models_dir)
    searcher.examples(load_profiles()["receptionist"].examples)  # The first time, this outlasts a request's patience.
    return searcher


@pytest.fixture
async def clinic(tmp_path, searcher):
    """On Monday 4 January 2027, at nine."""
    async with demo_clinic(tmp_path, PinnedClock(), searcher) as clinic:
        yield clinic
