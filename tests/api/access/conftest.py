import pytest
from argon2 import PasswordHasher, profiles

from tests.api.access.world import built_world
from vivoxx.tenancy.access import passwords


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    """Still Argon2. The console's own tests pay its full cost."""
    monkeypatch.setattr(passwords, "HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture(scope="module")
def modules_world(tmp_path_factory, livekit):
    with built_world(tmp_path_factory.mktemp("world"), livekit) as built:
        yield built


@pytest.fixture
def world(modules_world):
    modules_world.restore()
    return modules_world
