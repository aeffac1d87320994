"""`vivoxx import` and the route behind it, with the real reader in its own process."""

import asyncio
import json
import os
import sys
from dataclasses import fields

import pytest

from sse_contract.imports import MAX_FILE_BYTES
from tests.api.client import RIVERSIDE, bearer, code_of
from tests.api.serving import ADMIN_KEY
from tests.clinic.imports.practice import PATIENTS, attempt, csv_of
from vivoxx.clinic.imports import importer
from vivoxx.ops.client_env import ClientEnv

UNSETTLED = csv_of(PATIENTS, "1,Müller,Ada,03/04/1981", "2,Bell,Bo,05/06/1982")


@pytest.fixture
def run_import(api, tmp_path):
    reach = {"url": str(api.http.base_url), "api_key": ADMIN_KEY}
    ClientEnv(**{each.name: "" for each in fields(ClientEnv)} | reach).write(tmp_path)

    async def run(content, *options):
        (path := tmp_path / "patients.csv").write_bytes(content)
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "vivoxx", "import", "patients", path, "--clinic", "riverside", *options),
            env=os.environ | {"VIVOXX_DATA_DIR": str(tmp_path)},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        out, err = await process.communicate()
        return process.returncode, out.decode(), err.decode()

    return run


async def send(api, content, **query):
    path = f"{RIVERSIDE}/imports/patients"
    return await api.http.post(path, files={"file": content}, params=query, headers=bearer(ADMIN_KEY))


async def test_the_command_names_the_option_that_it_needs_and_prints_only_patients(api, run_import):
    status, out, err = await run_import(UNSETTLED, "--json")
    assert (status, out) == (1, "")
    assert "--date-order day-first  (3 April 1981)" in err
    status, out, _ = await run_import(UNSETTLED, "--json", "--date-order", "day-first")
    assert status == 0
    assert list(map(json.loads, out.splitlines())) == [
        {"family": "Müller", "given": "Ada", "birthDate": "1981-04-03"},
        {"family": "Bell", "given": "Bo", "birthDate": "1982-06-05"},
    ]
    assert "Müller" in (await api.send("GET", f"{RIVERSIDE}/exports/patients")).text


async def test_a_dry_run_changes_nothing(api):
    report = (await send(api, csv_of(PATIENTS, "1,Abel,Ada,1981-03-14"), dryRun=True)).json()
    assert (report["outcome"], report["counts"]["added"]) == ("ready", 1)
    assert "Abel" not in (await api.send("GET", f"{RIVERSIDE}/exports/patients")).text


async def test_a_reader_that_falls_silent_is_ended_and_the_file_refused(api, monkeypatch):
    monkeypatch.setattr(importer, "MAX_SILENCE_S", 0)
    refusal = (await send(api, UNSETTLED)).json()
    assert refusal["report"]["faults"] == [{"line": None, "cause": importer.GAVE_OUT}]
    assert [past["state"] for past in await api.ok("GET", f"{RIVERSIDE}/imports")] == ["failed"]


async def test_a_clinic_runs_one_import_at_a_time(api):
    attempt(api, "patients", PATIENTS, "1,Abel,Ada,1981-03-14").stage()
    assert code_of(await send(api, UNSETTLED)) == (409, "import_running")


async def test_a_file_past_the_limit_is_refused_before_it_is_received(api):
    url = api.http.base_url
    reader, writer = await asyncio.open_connection(url.host, url.port)
    lines = (f"POST {RIVERSIDE}/imports/patients HTTP/1.1", f"Host: {url.host}", f"Authorization: Bearer {ADMIN_KEY}")
    writer.write("\r\n".join((*lines, f"Content-Length: {2 * MAX_FILE_BYTES}", "", "")).encode())
    assert (await reader.readline()).startswith(b"HTTP/1.1 413")
    writer.close()
    await writer.wait_closed()
