import subprocess
import sys

import pytest

from voice_providers import AllowList, Endpoint, HostNotAllowed, allow_listed_client

ALLOWED = AllowList(["http://speech.clinic:4650/v1", "wss://Rooms.clinic", "http://[::1]:80"])


@pytest.mark.parametrize(
    "url", ["http://speech.clinic:4650/x?y", "ws://speech.clinic:4650", "https://rooms.clinic:443", "http://[::1]"]
)
def test_an_origin_is_allowed_however_it_is_spelled(url):
    ALLOWED.check(url)


@pytest.mark.parametrize(
    "url",
    [
        "http://speech.clinic:4651",
        "https://speech.clinic:4650",
        "http://speech.clinic.example:4650",
        "http://speech.clinic:4650@other.example",
        "http://rooms.clinic",
        "speech.clinic:4650",
        "http://speech.clinic:port",
        "ftp://speech.clinic:4650",
        "",
    ],
)
def test_any_other_scheme_host_or_port_is_refused(url):
    with pytest.raises(HostNotAllowed):
        ALLOWED.check(url)


def test_a_refusal_shows_the_origin_but_no_password_or_query():
    with pytest.raises(HostNotAllowed, match=r"^http://other.example:80 is not on the allow-list\. [^?@]*$"):
        ALLOWED.check("http://user:password@other.example/speak?text=Maria")


def test_an_endpoint_does_not_show_its_key():
    assert "hunter2" not in repr(Endpoint("http://speech.clinic", "hunter2"))


async def test_a_request_off_the_list_is_never_sent(vendor):
    async with allow_listed_client(ALLOWED) as client:
        with pytest.raises(HostNotAllowed):
            await client.get(vendor.url)
    assert vendor.requests == []


def test_the_transport_is_usable_without_loading_livekit():
    program = "import sys, voice_providers.transport; sys.exit('livekit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
