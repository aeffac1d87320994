"""Which port each part listens on."""

import socket
from dataclasses import dataclass
from typing import Self

from vivoxx.config.environment import Environment
from vivoxx.errors import VivoxxError

LOOPBACK = "127.0.0.1"
LIVEKIT_PORT = 7880
LIVEKIT_MEDIA_PORT = 7882
NEIGHBOURS = 20


@dataclass(frozen=True)
class Ports:
    api: int
    speech: int
    livekit: int
    livekit_media: int
    gateway: int
    chat_model: int

    @classmethod
    def choose(cls, environment: Environment) -> Self:
        """A usual port that is busy moves aside. One that the user chose is theirs, or an error."""
        chosen = environment.model_fields_set
        with PortChooser() as ports:
            # The user's choices come first, so that no usual port can take one of them.
            api = ports.exactly(environment.port, "VIVOXX_PORT") if "port" in chosen else None
            speech = ports.exactly(environment.speech_port, "VIVOXX_SPEECH_PORT") if "speech_port" in chosen else None
            return cls(
                api=api or ports.near(environment.port),
                speech=speech or ports.near(environment.speech_port),
                livekit=ports.near(LIVEKIT_PORT),
                livekit_media=ports.near(LIVEKIT_MEDIA_PORT, socket.SOCK_DGRAM),
                gateway=ports.any(),
                chat_model=ports.any(),
            )


class PortChooser:
    """Holds each port that it gives until it is closed, so that it gives none twice."""

    def __init__(self) -> None:
        self._held: list[socket.socket] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for held in self._held:
            held.close()

    def any(self, kind: socket.SocketKind = socket.SOCK_STREAM) -> int:
        return self._hold(0, kind)

    def exactly(self, port: int, variable: str) -> int:
        try:
            return self._hold(port, socket.SOCK_STREAM)
        except OSError as error:
            raise VivoxxError(
                f"Port {port}, chosen by {variable}, cannot be used: {error.strerror}. Free it, or choose another."
            ) from None

    def near(self, usual: int, kind: socket.SocketKind = socket.SOCK_STREAM) -> int:
        """The next one up tends to be the same at each start, so bookmarks and the microphone's permission last."""
        for port in range(usual, usual + NEIGHBOURS):
            try:
                return self._hold(port, kind)
            except OSError:
                continue
        return self.any(kind)

    def _hold(self, port: int, kind: socket.SocketKind) -> int:
        held = socket.socket(socket.AF_INET, kind)
        self._held.append(held)
        is_tcp = kind == socket.SOCK_STREAM
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, is_tcp)  # The last run's connections may linger.
        held.bind((LOOPBACK, port))
        if is_tcp:
            held.listen()
        return int(held.getsockname()[1])
