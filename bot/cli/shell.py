"""What all shell commands share: failing with a message, reading the settings, showing progress."""

import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING, NoReturn, Self

import typer

if TYPE_CHECKING:
    from bot.config import Settings


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(1)


def settings() -> "Settings":
    from bot.config import BadSettings, load_settings

    try:
        return load_settings()
    except BadSettings as error:
        fail(str(error))


class Progress(ExitStack):
    """A bar on stderr, where that is a terminal and the results, which show progress themselves, go elsewhere."""

    def __init__(self, total: int) -> None:
        super().__init__()
        hidden = sys.stdout.isatty() or not sys.stderr.isatty()
        self._bar = typer.progressbar(length=total, file=sys.stderr, hidden=hidden, update_min_steps=total // 200 or 1)

    def __enter__(self) -> Self:
        self.enter_context(self._bar)
        return self

    def advance(self, steps: int) -> None:
        self._bar.update(steps)
