"""The `skatbot` command. Heavy libraries are imported inside the commands that need them."""

import io
import sys

import typer

from bot.cli import computer, hosting, records, standings

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
export = typer.Typer(help="Write stored data to standard output.", no_args_is_help=True)


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Skat on Discord. With no command, runs the bot."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows would not take every name
    if not context.invoked_subcommand:
        hosting.run()


for command in (
    hosting.demo,
    hosting.backup,
    records.replay,
    computer.solve,
    computer.review,
    computer.advise,
    standings.standings,
):
    app.command()(command)
export.command("games")(records.export_games)
app.add_typer(export, name="export")
