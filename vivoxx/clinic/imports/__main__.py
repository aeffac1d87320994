"""Reads one file for the API, in a process of its own: no call waits for its interpreter, and its memory is given back.

It takes an `Errand` on standard input, and writes batches and then a verdict, one a line.
"""

import gc
import os
import resource
import sys
from typing import BinaryIO

from pydantic import BaseModel
from pydantic_core import to_json

from vivoxx.clinic.imports.batches import Batch, Errand
from vivoxx.clinic.imports.reading import Reading
from vivoxx.config.environment import Environment
from vivoxx.config.logs import configure_logging
from vivoxx.store import Store

AFTER_CALLS = 10
MAX_MEMORY_BYTES = 4 * 2**30


def send(message: BaseModel) -> None:
    sys.stdout.buffer.write(to_json(message) + b"\n")
    sys.stdout.buffer.flush()


def content_of(file: BinaryIO) -> bytes:
    with file:
        file.seek(0)
        return file.read()


def keep_only_own_logs() -> None:
    """The workbook reader is native code, which may quote a cell as it fails."""
    sys.stderr = os.fdopen(os.dup(sys.stderr.fileno()), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    configure_logging("ERROR")


def main() -> None:
    os.nice(AFTER_CALLS)
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A dump would hold the patients.
    gc.disable()  # Rows make no cycles, and each collection would walk all that are read so far.
    keep_only_own_logs()
    errand = Errand.model_validate_json(sys.stdin.buffer.read())
    with Store(Environment(**errand.settings)).reading() as tx:
        reading = Reading(errand.order, tx, lambda percent: send(Batch(percent=percent)))
        verdict = reading.read(content_of(os.fdopen(errand.file, "rb")))
    if verdict.report.outcome == "ready":
        if errand.listing is not None:
            with os.fdopen(errand.listing, "wb") as listing:
                listing.writelines(to_json(row) + b"\n" for row in reading.rows())
        for batch in () if errand.order.is_dry_run else reading.writes.batches():
            send(batch)
    send(verdict)


if __name__ == "__main__":
    main()
