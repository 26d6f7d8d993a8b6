"""Shell commands for the solver and the computer player: `solve`, `review` and `advise`."""

import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.records import bounded_lines, describe, each_record
from bot.computer.effort import FULL_SAMPLES
from rules import Fault, Phase
from rules.cards import SEATS
from rules.masked import read_view
from rules.moves import positions
from rules.records import BadRecord, Record


def solve(
    file: Annotated[Path, typer.Argument(help="ISS records, one a line.")],
    win: Annotated[bool, typer.Option("--win", help="Print only win or loss (61 Augen).")] = False,
) -> None:
    """Print the declarer's Augen under perfect play with open cards, from each record's declaration on."""

    def answer(record: Record) -> Iterator[str]:
        from bot.computer.solver import Solver

        if not record.game.contract or record.game.declarer is None:
            raise BadRecord(Fault.BAD_CONTRACT, text="no game was declared")
        game = next(each for each in positions(record.game) if each.phase is Phase.PLAY)
        if win or record.game.contract.is_null:
            yield "win" if Solver().wins(game) else "loss"
        else:
            yield str(Solver().augen(game))

    each_record(file, answer)


def review(file: Annotated[Path, typer.Argument(help="ISS records, one a line.")]) -> None:
    """Print each decision that clearly cost something, judged from what its seat could see.

    The columns: ID, the move's number (the deal is 1), seat, move, a better move, the cost in list points.
    """

    def answer(record: Record) -> Iterator[str]:
        from bot.computer.mistakes import mistakes

        for each in sorted(mistake for seat in SEATS for mistake in mistakes(record.game, seat)):
            yield f"{record.numbers[each.at]}\t{each.seat}\t{each.played}\t{each.better.move}\t{each.cost}"

    each_record(file, answer)


def advise() -> None:
    """For each line `SEAT MOVES…` on standard input (ISS moves, unseen cards as ??), print the computer's move."""
    from bot.computer.player import decide
    from bot.computer.warmup import load

    load()
    all_good = True
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as stream:
        for number, line in enumerate(bounded_lines(stream), 1):
            try:
                view = read_view(line)
                move = decide(view, zlib.crc32(" ".join((*view.hand, str(view.step))).encode()), FULL_SAMPLES)
            except BadRecord as error:
                print(f"line {number}: {describe(error)}", file=sys.stderr)
                move, all_good = "", False
            print(move, flush=True)
    raise typer.Exit(0 if all_good else 1)
