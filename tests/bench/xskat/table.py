"""Runs the stock XSkat with one seat for us. Who won and what it counts is XSkat's own word."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.bench.xskat.seat import ASKS_GAME, ASKS_HAND, XSKATS_DECK, Seat

XSKAT = "/usr/games/xskat"
OPTIONS = ["-noirc", "-opt", "", "-lang", "english", "-newrules", "-fastdeal", "-notrickl2r", "-verbosemsg"]
GAMES_A_SITTING = 60  # XSkat rewrites its whole list after each game
RESULTS = {(37, 17): (20, 15), (34, 3): (18, 1), (14, 3): (2, 1)}  # the dialogs that end a deal, and their buttons
NO_CLICK = (-1, 0, 0)


class Played(NamedTuple):
    seat: Seat
    points: int  # the declarer's, without the bonus; 0 if all passed


def play(deals, player):
    """Our seat moves on with each deal, so a deal given three times in a row is played from every seat."""
    with tempfile.TemporaryDirectory() as name:
        screen = Path(name, "screen.so")
        subprocess.run(
            ["cc", "-O2", "-shared", "-fPIC", "-o", screen, Path(__file__).with_name("screen.c")], check=True
        )
        for first in range(0, len(deals), GAMES_A_SITTING):
            home = Path(name, str(first))
            home.mkdir()
            settings = {"HOME": home, "LD_PRELOAD": screen, "XSKAT_SEED": str(1000003 * (first + 1))}
            yield from _sitting(deals[first : first + GAMES_A_SITTING], player, home, settings)


def _sitting(deals, player, home, settings):
    lines = (" ".join("3120"[deal.index(card) // 10] for card in XSKATS_DECK) + "\n" for deal in deals)
    (home / "deals").write_text("".join(lines))
    seats = [Seat((1 - number) % 3, player) for number in range(len(deals))]
    command = [XSKAT, *OPTIONS, "-game", home / "deals", "-list", home / "list"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "latin-1"}
    with subprocess.Popen(command, env=settings, **pipes) as xskat:
        window = _Window(xskat)
        for seat in seats:
            window.play(seat)
        xskat.communicate()
    entries = [line.split() for line in (home / "list").read_text().splitlines() if line.startswith("e")]
    for seat, (_, _, _, _, value, won, *_) in zip(seats, entries, strict=True):
        yield Played(seat, int(value) if int(won) else -int(value))


class _Window:
    def __init__(self, xskat):
        self.xskat, self.buttons, self.dialog, self.on_turn = xskat, {}, None, False

    def play(self, seat):
        """Until the deal's result shows."""
        clicks, idle = [], 0
        for line in self.xskat.stdout:
            match line.rstrip("\n").split(" ", 3):
                case ["turn", ours]:
                    self.on_turn = ours == "1"
                case ["button", x, y, window]:
                    self.buttons[int(x), int(y)] = int(window)
                case ["card", x, y, card]:
                    seat.see_card(int(x), int(y), XSKATS_DECK[int(card)])
                case ["text", x, y, text]:
                    seat.see_text(int(x), int(y), text)
                case ["dialog", width, height]:
                    self.dialog = int(width), int(height)
                    if self.dialog in RESULTS:
                        return
                case ["click?"]:
                    clicks = clicks or self._clicks(seat)
                    idle = 0 if clicks else idle + 1
                    assert idle < 50, "XSkat waits for something unknown"
                    print(*(clicks.pop(0) if clicks else NO_CLICK), file=self.xskat.stdin, flush=True)

    def _clicks(self, seat):
        dialog, self.dialog = self.dialog, None
        if dialog is None:
            return [seat.move()] if self.on_turn else []
        if dialog == ASKS_HAND:
            places = seat.hand_or_skat()
        elif dialog == ASKS_GAME:
            places = seat.declare()
        else:
            places = [RESULTS[dialog]]  # any other dialog says that XSkat refused a move
        return [(self.buttons[place], 0, 0) for place in places]
