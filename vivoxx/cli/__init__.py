"""The `vivoxx` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

import typer

from vivoxx.cli.chat import chat
from vivoxx.cli.failures import OneSentenceErrors
from vivoxx.cli.running import doctor, models, up, verify_journal
from vivoxx.cli.understand import understand

app = typer.Typer(
    cls=OneSentenceErrors,
    help="A receptionist with a face that runs wholly inside a clinic's network.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(up)
app.command()(models)
app.command()(doctor)
app.command()(chat)
app.command()(understand)

journal = typer.Typer(help="The record of every session's events.", no_args_is_help=True)
journal.command("verify")(verify_journal)
app.add_typer(journal, name="journal")
