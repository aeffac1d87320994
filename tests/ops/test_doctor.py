from dataclasses import replace

import pytest
from typer.testing import CliRunner

from vivoxx.cli import app
from vivoxx.ops.client_env import ClientEnv
from vivoxx.ops.doctor import examine
from vivoxx.ops.up.ports import PortChooser

WRONG_KEY = "sk-" + "0" * 48


def test_each_link_of_a_stopped_installation_fails_with_its_address(tmp_path):
    with PortChooser() as ports:
        url = f"http://127.0.0.1:{ports.any()}"
    ClientEnv(url, WRONG_KEY, url, WRONG_KEY, WRONG_KEY, url, WRONG_KEY, url, WRONG_KEY, "desk").write(tmp_path)
    result = CliRunner().invoke(app, ["doctor"], env={"VIVOXX_DATA_DIR": str(tmp_path)})
    lines = result.stdout.splitlines()
    assert (result.exit_code, len(lines)) == (1, 7)
    assert all(line.startswith("FAILED") and url in line for line in lines)


@pytest.mark.models
async def test_a_well_installation_shows_what_its_speech_service_sends(stack):
    findings = {finding.link: finding async for finding in examine(stack.env, "riverside")}
    assert [finding for finding in findings.values() if not finding.is_well] == []
    assert "SynthesisEnded" in findings["Synthesis"].account
    assert "start_ms" in findings["Synthesis"].account


@pytest.mark.models
async def test_wrong_keys_are_named_as_the_cause_and_never_shown(stack):
    keys = dict.fromkeys(("api_key", "livekit_api_secret", "speech_key", "gateway_key"), WRONG_KEY)
    async for finding in examine(replace(stack.env, **keys), "riverside"):
        assert not finding.is_well
        assert "key" in finding.account
        assert WRONG_KEY not in finding.account
