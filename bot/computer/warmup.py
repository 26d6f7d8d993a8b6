"""Fills Numba's disk cache. Run as a child process, so that compiling never holds the bot's GIL."""

import os
import threading


def load() -> None:
    """Importing compiles whatever the cache lacks."""
    from bot.computer import network, player, review, trials, worlds  # noqa: F401

    network.trained()


def _end_with_parent() -> None:
    """The parent holds our standard input open for as long as it lives."""
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)
    load()
    os._exit(0)
