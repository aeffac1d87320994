import hashlib
import io
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from rich.console import Console

from vivoxx.ops.models import download
from vivoxx.ops.models.catalogue import RemoteFile


class Publisher(ThreadingHTTPServer):
    """Serves files on loopback. Each entry of `cuts` ends one response after that many bytes."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.contents, self.requests, self.cuts = {}, [], []
        self.honours_ranges = True

    def publish(self, name, content):
        self.contents[name] = content
        digest = f"sha256:{hashlib.sha256(content).hexdigest()}"
        return RemoteFile(f"http://127.0.0.1:{self.server_port}/{name}", len(content), digest)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name, start = self.path[1:], int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        self.server.requests.append((name, start))
        if name not in self.server.contents:
            self.send_error(404)
            return
        body = self.server.contents[name][start * self.server.honours_ranges :]
        self.send_response(206 if self.server.honours_ranges else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.cuts.pop(0)] if self.server.cuts else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def publisher(monkeypatch):
    monkeypatch.setattr(download, "RETRY_PAUSES_S", (0.001, 0.001))
    with Publisher() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def console():
    return Console(file=io.StringIO(), soft_wrap=True)
