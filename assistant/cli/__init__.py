"""The `party` command.

Each command is a module that imports what is heavy inside its function, so that a quick command
never waits for another's libraries.
"""

import sys

import typer

from assistant.cli import (
    blabel,
    blurble,
    check,
    demo,
    doctor,
    forget,
    languages,
    listen,
    models,
    referee,
    table,
)
from assistant.cli.streams import accept_any_text
from assistant.errors import PartyError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


app.callback(invoke_without_command=True)(table.party)
app.command()(blurble.blurble)
app.command()(blabel.blabel)
app.command()(demo.demo)
app.command()(check.check)
app.command()(models.models)
app.command()(languages.languages)
app.command()(referee.referee)
app.command()(listen.listen)
app.command()(doctor.doctor)
app.command()(forget.forget)


def main() -> None:
    """Run `party`. What a user can mend ends it with one line and status 1."""
    accept_any_text()
    try:
        app(prog_name="party")
    except PartyError as error:
        print(f"party: {error}", file=sys.stderr)
        sys.exit(1)
