"""The `vivoxx` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

import typer

from vivoxx.cli.failures import OneSentenceErrors
from vivoxx.cli.running import models, up

app = typer.Typer(
    cls=OneSentenceErrors,
    help="A receptionist with a face that runs wholly inside a clinic's network.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(up)
app.command()(models)
