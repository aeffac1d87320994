"""The commands that install, start and examine an installation."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console


def up(
    reload: Annotated[bool, typer.Option("--reload", help="Restart the API and the worker when code changes.")] = False,
) -> None:
    """Start every part on this machine, with the demo clinic. The first start fetches the models."""
    from vivoxx.config.environment import Environment
    from vivoxx.ops.up import command

    command.up(Environment(), _console(), reload=reload)


def models() -> None:
    """Fetch the models and the LiveKit server, and start nothing. Tries again for voices that were missing."""
    from vivoxx.config.environment import Environment
    from vivoxx.ops.models import fetch_all, notices

    environment, console = Environment(), _console()
    fetch_all(environment, console, retry_optional=True)
    console.print(*notices(environment), f"The models are in {environment.models_dir}.", sep="\n")


def _console() -> "Console":
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
