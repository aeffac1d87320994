"""A PulseAudio server of its own, whose only loudspeaker is recorded with the time of each sample."""

import shutil
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import numpy as np
from numpy.typing import NDArray

from vivoxx.errors import VivoxxError

SAMPLES_PER_MS = 48
BLOCK_MS = 5


@dataclass(frozen=True)
class Recording:
    began_ms: float
    """Since the Unix epoch, like the page's `Date.now()`."""
    power: NDArray[np.float64]
    """The mean square of each millisecond."""


class Loudspeaker:
    def __init__(self, address: str, samples: IO[bytes]) -> None:
        self.address = address
        self._blocks: list[tuple[float, bytes]] = []
        threading.Thread(target=self._record, args=[samples], daemon=True).start()

    def take_recording(self) -> Recording:
        """All that has sounded since the last call."""
        blocks, self._blocks = self._blocks, []
        # No block is read before it has been played, so the one that was read soonest dates them all.
        began_ms = min(read_ms - index * BLOCK_MS for index, (read_ms, _) in enumerate(blocks))
        samples = np.frombuffer(b"".join(pcm for _, pcm in blocks), "<i2") / 32768
        return Recording(began_ms, (samples.reshape(-1, SAMPLES_PER_MS) ** 2).mean(axis=1))

    def _record(self, samples: IO[bytes]) -> None:
        size = 2 * SAMPLES_PER_MS * BLOCK_MS
        while len(pcm := samples.read(size)) == size:
            self._blocks.append((time.time() * 1000, pcm))


@contextmanager
def open_loudspeaker() -> Iterator[Loudspeaker]:
    server, recorder = shutil.which("pulseaudio"), shutil.which("parec")
    if not (server and recorder):
        raise VivoxxError("Lip-sync is measured through PulseAudio: apt-get install pulseaudio pulseaudio-utils")
    with TemporaryDirectory() as folder:
        socket, rate = Path(folder, "socket"), SAMPLES_PER_MS * 1000
        serve = [
            server,
            "-n",
            "--exit-idle-time=-1",
            "--log-level=error",
            "-L",
            f"module-null-sink rate={rate} norewinds=1",
        ]
        serve += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        record = [recorder, "-d", "null.monitor", f"--rate={rate}", "--channels=1", f"--latency-msec={BLOCK_MS}"]
        variables = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "PULSE_SERVER": f"unix:{socket}"}
        with _running(serve, variables) as process:
            while not socket.exists():
                if process.poll() is not None:
                    raise VivoxxError("PulseAudio did not start. Its own message above says why.")
                time.sleep(0.05)
            with _running(record, variables) as recording:
                assert recording.stdout
                yield Loudspeaker(variables["PULSE_SERVER"], recording.stdout)


@contextmanager
def _running(command: list[str], variables: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.wait()
