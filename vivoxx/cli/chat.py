"""`vivoxx chat`."""

from typing import Annotated

import typer


def chat(
    locale: Annotated[str, typer.Option(help="The language to begin in, such as en, de or fr.")] = "en",
    agent: Annotated[str, typer.Option(help="The agent's profile.")] = "receptionist",
    clinic: Annotated[str, typer.Option(help="The clinic's id.")] = "riverside",
    as_json: Annotated[bool, typer.Option("--json", help="One object a turn: say, task, expects, tools.")] = False,
) -> None:
    """Hold a real session in text, a line a turn."""
    import asyncio

    from sse_contract.sessions import NewSession
    from vivoxx.ops.text_session import hold_text_session

    wish = NewSession(clinic_id=clinic, locale=locale, agent=agent, venue="text")
    asyncio.run(hold_text_session(wish, as_json=as_json))
