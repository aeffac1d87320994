"""One call at the real kiosk, in which the agent is asked again and again to repeat itself."""

import os
import shutil
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.lipsync.loudspeaker import Loudspeaker
from benchmarks.lipsync.relay import Network, open_relay
from benchmarks.lipsync.scoring import Reply
from sse_contract.room import MouthCues
from vivoxx.errors import VivoxxError
from vivoxx.ops.up.background import Installation

QUIET_MS = 1200
PATIENCE_MS = 60_000
FEWEST_PACKETS_PER_S = 25
FLAGS = ("--disable-background-networking", "--disable-component-update", "--use-fake-device-for-media-stream")


def hold_call(installation: Installation, loudspeaker: Loudspeaker, network: Network, seconds: float) -> list[Reply]:
    [media] = psutil.Process(installation.pid("livekit")).net_connections("udp4")
    observer = (files(__package__) / "observer.js").read_text("utf-8")
    with open_relay(media.laddr.port, network) as relay, _open_page(loudspeaker) as page:
        page.add_init_script(f"{observer}\nobserve({media.laddr.port}, {relay.port});")
        page.goto(f"{installation.kiosk_url}?face=2d&lang=en")
        page.locator("[data-face]").wait_for()
        page.locator(".start").click()
        ends_s = time.monotonic() + seconds
        replies = [_next_reply(page, loudspeaker)]
        while time.monotonic() < ends_s:
            page.get_by_role("button", name="Repeat").click()
            replies.append(_next_reply(page, loudspeaker))
    if relay.packets_to_browser < FEWEST_PACKETS_PER_S * seconds:
        raise VivoxxError("The audio went round the relay, so the network was not the one asked for.")
    return replies


def _next_reply(page: Page, loudspeaker: Loudspeaker) -> Reply:
    log = page.evaluate(f"takeReply({QUIET_MS}, {PATIENCE_MS})")
    if not log["messages"]:
        raise VivoxxError("The agent said nothing for a minute. Run `vivoxx doctor`.")
    messages = [(arrived_ms, MouthCues.model_validate(message)) for arrived_ms, message in log["messages"]]
    return Reply(messages, log["shown"], loudspeaker.take_recording())


@contextmanager
def _open_page(loudspeaker: Loudspeaker) -> Iterator[Page]:
    """With an open, silent microphone, since echo cancellation is part of the path that the sound takes."""
    chromium = shutil.which("chromium")
    if not chromium:
        raise VivoxxError("Lip-sync is measured in Chromium: apt-get install chromium")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        silence = str(Path(folder, "silence.wav"))
        with wave.open(silence, "wb") as wav:
            wav.setparams((1, 2, 48_000, 0, "NONE", ""))
            wav.writeframes(bytes(96_000))
        with playwright.chromium.launch(
            executable_path=chromium,
            args=[*FLAGS, f"--use-file-for-fake-audio-capture={silence}"],
            ignore_default_args=["--mute-audio"],
            env={**os.environ, "PULSE_SERVER": loudspeaker.address},
        ) as browser:
            yield browser.new_page(permissions=["microphone"])
