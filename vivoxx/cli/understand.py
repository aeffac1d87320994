"""`vivoxx understand`."""

from typing import Annotated

import typer


def understand(
    clinic: Annotated[str, typer.Option(help="Whose clock stands in for a missing now.")] = "riverside",
) -> None:
    """Show how phrases are read, and change nothing.

    JSON lines in: text, locale, and optionally expects (confirmation, when or birth_date) and now (the clinic's local
    time). JSON lines out: intent, answer, date, time.
    """
    import asyncio
    import sys

    from vivoxx.ops.understanding import explain_lines

    asyncio.run(explain_lines(sys.stdin, clinic))
