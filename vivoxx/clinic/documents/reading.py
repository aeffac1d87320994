"""Has a file converted, within limits."""

import sys
from asyncio import timeout
from subprocess import DEVNULL

from anyio import CapacityLimiter, run_process
from pydantic import TypeAdapter

from sse_contract.wire import Problem, Wire
from vivoxx.errors import VivoxxError
from vivoxx.tenancy.problems import Invalid

MAX_FILE_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_PDF_PAGES = 50
MAX_PAGE_CHARS = 50_000
MAX_READING_S = 30
MAX_MEMORY_BYTES = 2**30

READERS = CapacityLimiter(2)


class Document(Wire):
    title: str
    markdown: str


class Unreadable(VivoxxError):
    """Its message says why, and what to do."""


TOO_HEAVY = "This file takes too long or too much memory to read. Split it, or paste its text into a page."
RESULT: TypeAdapter[Document | Problem] = TypeAdapter(Document | Problem)


async def read_document(file_name: str, content: bytes) -> Document:
    command = [sys.executable, "-P", "-m", "vivoxx.clinic.documents"]
    name = " ".join(file_name.split()).encode(errors="replace")
    try:
        async with READERS, timeout(MAX_READING_S):
            reader = await run_process(command, input=name + b"\n" + content, stderr=DEVNULL, check=False)
    except TimeoutError:
        raise Invalid("unreadable_file", TOO_HEAVY) from None
    if reader.returncode:
        raise Invalid("unreadable_file", TOO_HEAVY)
    if isinstance(result := RESULT.validate_json(reader.stdout), Problem):
        raise Invalid(result.code, result.message)
    return result
