import json

import pytest
from livekit.protocol.agent import Job
from livekit.protocol.models import Room

from vivoxx.errors import VivoxxError
from vivoxx.worker.metadata import NotOurRoom, read_metadata
from vivoxx.worker.seclusion import REFUSED, seclude

FIELDS = {"mode": "vivoxx", "sessionId": "s1", "orgId": "o", "clinicId": "c", "locale": "en", "agent": "receptionist"}
OURS = json.dumps(FIELDS)
ANOTHER_MODE = json.dumps(FIELDS | {"mode": "dictation"})


@pytest.mark.parametrize(("on_room", "on_job"), [(OURS, ""), ("", OURS), ('{"ward": 3}', OURS), (OURS, "urgent")])
def test_metadata_may_be_on_the_room_or_the_dispatch(on_room, on_job):
    assert read_metadata(Job(room=Room(metadata=on_room), metadata=on_job)).session_id == "s1"


@pytest.mark.parametrize(
    ("on_room", "on_job", "named"),
    [
        (ANOTHER_MODE, "", "mode"),
        (ANOTHER_MODE, OURS, "mode"),
        ('{"mode": "vivoxx"}', "", "clinicId"),
        ("", "", "Neither"),
        ("[" * 10_000, "null", "Neither"),
    ],
)
def test_any_other_room_is_refused_with_the_reason(on_room, on_job, named):
    with pytest.raises(NotOurRoom, match=named):
        read_metadata(Job(room=Room(metadata=on_room), metadata=on_job))


@pytest.mark.parametrize("name", REFUSED)
def test_a_variable_that_would_leak_stops_the_worker(name):
    with pytest.raises(VivoxxError, match=name):
        seclude({name: "1"})


def test_proxies_are_forgotten():
    variables = {"HTTPS_PROXY": "http://127.0.0.1:1", "all_proxy": "http://127.0.0.1:1", "PATH": "/bin"}
    seclude(variables)
    assert not [name for name in variables if "proxy" in name.lower()]
    assert variables["PATH"] == "/bin"
