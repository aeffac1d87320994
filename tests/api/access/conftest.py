import pytest
from argon2 import PasswordHasher, profiles

from vivoxx.tenancy.access import passwords


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    """Still Argon2. The console's own tests pay its full cost."""
    monkeypatch.setattr(passwords, "HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))
