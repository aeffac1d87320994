"""A bad network on loopback: a UDP relay that delays and drops the packets between a browser and LiveKit."""

import heapq
import random
import selectors
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

LOOPBACK = "127.0.0.1"
Address = tuple[str, int]


@dataclass(frozen=True)
class Network:
    """Each packet, in each direction, gets a delay of its own, so packets also overtake each other."""

    least_delay_ms: float
    most_delay_ms: float
    loss: float


class Relay:
    def __init__(self, server_port: int, network: Network, sockets: ExitStack) -> None:
        self.packets_to_browser = 0
        self._server, self._network, self._sockets = (LOOPBACK, server_port), network, sockets
        self._random = random.Random(0)
        self._selector = sockets.enter_context(selectors.DefaultSelector())
        self._front = self._open(browser=None)
        self._backs: dict[Address, socket.socket] = {}
        self._held: list[tuple[float, bytes, Address, socket.socket]] = []
        self.port: int = self._front.getsockname()[1]

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            for key, _ in self._selector.select(self._held[0][0] - time.monotonic() if self._held else 0.05):
                self._receive(browser=key.data)
            while self._held and self._held[0][0] <= time.monotonic():
                _, packet, address, outlet = heapq.heappop(self._held)
                outlet.sendto(packet, address)

    def _receive(self, browser: Address | None) -> None:
        """From the server for `browser`, or from any of the browser's ports if that is None."""
        if browser:
            packet, address, outlet = self._backs[browser].recv(65_536), browser, self._front
            self.packets_to_browser += 1
        else:
            packet, sender = self._front.recvfrom(65_536)
            if sender not in self._backs:
                self._backs[sender] = self._open(sender)
            address, outlet = self._server, self._backs[sender]
        if self._random.random() >= self._network.loss:
            delay_s = self._random.uniform(self._network.least_delay_ms, self._network.most_delay_ms) / 1000
            heapq.heappush(self._held, (time.monotonic() + delay_s, packet, address, outlet))

    def _open(self, browser: Address | None) -> socket.socket:
        udp = self._sockets.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind((LOOPBACK, 0))
        self._selector.register(udp, selectors.EVENT_READ, browser)
        return udp


@contextmanager
def open_relay(server_port: int, network: Network) -> Iterator[Relay]:
    with ExitStack() as sockets:
        relay, stop = Relay(server_port, network, sockets), threading.Event()
        thread = threading.Thread(target=relay.run, args=[stop])
        thread.start()
        try:
            yield relay
        finally:
            stop.set()
            thread.join()
