"""`vivoxx people`."""

from typing import Annotated

import typer

from vivoxx.errors import VivoxxError

app = typer.Typer(help="Ways into the console. Run them where the API's settings are.", no_args_is_help=True)

Url = Annotated[str, typer.Option(help="The address by which browsers reach Vivoxx, if it is not this machine's.")]


@app.command()
def setup(url: Url = "") -> None:
    """Print the one-time link that makes the first operator."""
    from vivoxx.config.environment import Environment
    from vivoxx.ops.people import first_link

    if (link := first_link(Environment(), url)) is None:
        raise VivoxxError("There is an operator already. For a lost password, run `vivoxx people reset EMAIL`.")
    typer.echo(link.url)


@app.command()
def reset(email: str, url: Url = "") -> None:
    """Void somebody's password, log them out, and print a one-time link for choosing a new one."""
    from vivoxx.config.environment import Environment
    from vivoxx.ops.people import reset_link

    typer.echo(reset_link(Environment(), email, url).url)


@app.command()
def operators() -> None:
    """Print the operators' e-mail addresses."""
    from vivoxx.config.environment import Environment
    from vivoxx.ops import people

    for email in people.operators(Environment()):
        typer.echo(email)
