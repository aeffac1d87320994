"""Reads a file's name, a line break and its content from standard input, and writes the result as JSON."""

import os
import resource
import sys

from sse_contract.wire import Problem
from vivoxx.clinic.documents.formats import convert
from vivoxx.clinic.documents.reading import MAX_MEMORY_BYTES, TOO_HEAVY, Document, Unreadable

AFTER_CALLS = 10
DAMAGED = "This file is damaged, or is not what its name says. Open it, save it again and upload that."


def outcome_for(file_name: str, content: bytes) -> Document | Problem:
    try:
        return convert(file_name, content)
    except Unreadable as error:
        message = str(error)
    except (MemoryError, RecursionError):
        message = TOO_HEAVY
    except Exception:  # On a damaged file, the parsers fail in ways beyond listing.
        message = DAMAGED
    return Problem(code="unreadable_file", message=message)


def main() -> None:
    os.nice(AFTER_CALLS)
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    file_name, _, content = sys.stdin.buffer.read().partition(b"\n")
    sys.stdout.buffer.write(outcome_for(file_name.decode(), content).model_dump_json().encode())


if __name__ == "__main__":
    main()
