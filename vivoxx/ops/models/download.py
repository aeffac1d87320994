"""Downloads that go on where the last attempt stopped. Hugging Face's client starts again in each new process."""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from huggingface_hub.constants import HF_HUB_DOWNLOAD_TIMEOUT

from vivoxx.errors import VivoxxError
from vivoxx.ops.models.catalogue import RemoteFile

RETRY_PAUSES_S = (0.5, 2)
TIMEOUT = httpx.Timeout(max(120, HF_HUB_DOWNLOAD_TIMEOUT), connect=10)
"""A mirror may fetch a whole file before it sends the first byte."""


class DownloadFailed(VivoxxError):
    pass


def bytes_present(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def download(file: RemoteFile, path: Path, show_bytes: Callable[[int], None]) -> None:
    """Completes `path`, and checks it. Gives up after three attempts in a row that bring nothing."""
    pauses_s = iter(RETRY_PAUSES_S)
    while (start := bytes_present(path)) < file.size_bytes:
        trouble = _append(file, path, show_bytes)
        if bytes_present(path) > start:
            pauses_s = iter(RETRY_PAUSES_S)
        elif pause_s := next(pauses_s, None):
            time.sleep(pause_s)
        else:
            raise DownloadFailed(
                f"{file.name} could not be downloaded from {urlsplit(file.url).hostname} ({trouble}). "
                "Check the network and run the command again: it goes on from where it stopped."
            )
    _verify(file, path)


def _append(file: RemoteFile, path: Path, show_bytes: Callable[[int], None]) -> str:
    """One attempt. Returns why it ended."""
    headers = {"Range": f"bytes={bytes_present(path)}-", "Accept-Encoding": "identity"}
    try:
        with httpx.stream("GET", file.url, headers=headers, follow_redirects=True, timeout=TIMEOUT) as response:
            if response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                return f"it answered {response.status_code}"
            if response.is_error:
                raise DownloadFailed(
                    f"{response.url.host} answered {response.status_code} for {file.name}. "
                    "Check that this network may fetch it, or copy the models folder from a machine that may."
                )
            is_resumed = response.status_code == httpx.codes.PARTIAL_CONTENT
            with path.open("ab" if is_resumed else "wb") as output:
                for chunk in response.iter_bytes():
                    output.write(chunk)
                    show_bytes(output.tell())
                    if output.tell() > file.size_bytes:
                        break
    except httpx.RequestError as error:
        return type(error).__name__
    return "the file is shorter than it should be"


def _verify(file: RemoteFile, path: Path) -> None:
    algorithm, _, expected = file.digest.partition(":")
    with path.open("rb") as content:
        is_intact = hashlib.file_digest(content, algorithm).hexdigest() == expected
    if not is_intact:
        path.unlink()
        raise DownloadFailed(f"{file.name} does not match its checksum, and was discarded. Run the command again.")
