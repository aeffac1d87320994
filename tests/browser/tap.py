"""A relay in front of the real speech service, which notes what it is asked."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

REQUEST_LINE = re.compile(rb"GET (/v1/\S+) HTTP/1.1")


@dataclass
class Tap:
    url: str = ""
    requests: list = field(default_factory=list)

    def queries(self, path):
        return [dict(parse_qsl(request.query)) for request in list(self.requests) if request.path.startswith(path)]


@asynccontextmanager
async def tapping(url):
    tap, service, relays = Tap(), urlsplit(url), set()

    async def pump(source, sink):
        with suppress(ConnectionError):
            while data := await source.read(2**16):
                tap.requests += [urlsplit(target.decode()) for target in REQUEST_LINE.findall(data)]
                sink.write(data)
        sink.close()

    async def relay(from_client, to_client):
        relays.add(asyncio.current_task())
        from_service, to_service = await asyncio.open_connection(service.hostname, service.port)
        await asyncio.gather(pump(from_client, to_service), pump(from_service, to_client))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        tap.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield tap
    await asyncio.gather(*relays)
