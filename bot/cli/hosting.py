"""Shell commands for whoever hosts the bot: running it, trying it, backing it up."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.shell import fail, settings

NO_TOKEN = """\
skatbot needs a bot token.

  1. Open https://discord.com/developers/applications and choose "New Application".
  2. Under "Bot", choose "Reset Token" and copy it. No privileged intent is needed.
  3. Set SKATBOT_TOKEN to it, or write  token = "..."  into config.toml in this folder.
  4. Run skatbot again and open the invite link that it prints.

To try it first without Discord: skatbot demo"""


def run() -> None:
    chosen = settings()
    if not chosen.token.get_secret_value().strip():
        fail(NO_TOKEN)

    from bot.running import CannotRun, serve

    try:
        serve(chosen)
    except CannotRun as error:
        fail(str(error))


def demo(
    computers: Annotated[int, typer.Option(min=0, max=2, help="With fewer than 2, switch players in the page.")] = 2,
    language: Annotated[str, typer.Option(help="de or en.")] = "de",
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: any free one.")] = None,
) -> None:
    """Run the same bot in a local browser, with no token and a throwaway database."""
    if language not in ("de", "en"):
        fail("The language must be de or en.")
    if not find_spec("simcord"):
        fail("The demo needs the extra 'demo'. In a clone of skatbot: uv run --extra demo skatbot demo")

    from bot.demo import show

    try:
        show(settings(), computers, language, port)
    except OSError as error:
        fail(f"The demo cannot start: {error}")


def backup(file: Annotated[Path, typer.Argument(help="Where the copy goes.")]) -> None:
    """Copy the database, also while the bot runs. The copy holds no interaction tokens."""
    from bot.store import files

    try:
        files.backup(settings().database, file)
    except files.DatabaseRefused as error:
        fail(str(error))
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror}")
    print(f"Saved {file}")
