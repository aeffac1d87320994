"""`make wheel-check`. Each install takes minutes, so the file's name keeps it out of `make test`."""

import subprocess

import httpx
import pytest

from tests.calls.patient import calling
from vivoxx.ops.up.background import up_in_background


def wheel_by_way_of_an_sdist(checkout, folder):
    subprocess.run(["uv", "build", "--out-dir", folder, checkout], check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


def git_url(checkout, _folder):
    return f"git+{checkout.as_uri()}"


@pytest.fixture(params=[wheel_by_way_of_an_sdist, git_url])
def installed(request, models_dir, tmp_path, monkeypatch):
    """With the newest dependencies that fit, as a user gets them, and out of sight of the checkout."""
    monkeypatch.chdir(tmp_path)
    package = request.param(request.config.rootpath, tmp_path / "dist")
    subprocess.run(["uv", "venv", "empty"], check=True)
    subprocess.run(["uv", "pip", "install", "--quiet", "--python", "empty", package], check=True)
    variables = {"VIVOXX_MODELS_DIR": str(models_dir), "PYTHONPATH": ""}
    with up_in_background(tmp_path / "data", variables, [tmp_path / "empty/bin/vivoxx", "up"]) as installation:
        yield installation


async def test_an_install_serves_the_page_and_completes_a_call(installed):
    async with httpx.AsyncClient() as http:
        assert "/assets/" in (await http.get(installed.kiosk_url)).text
    async with calling(installed.env) as patient:
        await patient.reply()
        assert "Monday" in await patient.ask("What are your opening hours?")
        assert (await patient.journal())[-1].type == "session_completed"
