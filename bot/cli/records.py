"""Shell commands for game records: `replay` and `export games`."""

import sys
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, TextIO

import typer

from bot.cli.shell import Progress, fail
from rules import Fault
from rules.records import LONGEST_RECORD, BadRecord, Record, RecordFlaw, read_record, write_record
from rules.value import Score

MOST_STRAY_LINES = 100  # in a row; then it is some other kind of file
CAUSES: dict[RecordFlaw | Fault, str] = {
    RecordFlaw.TOO_LONG: f"the line is longer than {LONGEST_RECORD:,} characters",
    RecordFlaw.NOT_A_RECORD: "not an ISS record: GM[Skat] or MV[...] is missing",
    RecordFlaw.TWO_RECORDS: "two records on one line",
    RecordFlaw.UNKNOWN_RULE: "unknown house rule in HR[...]",
    RecordFlaw.NO_SUCH_SEAT: "the seat must be 0, 1, 2 or w",
    RecordFlaw.WRONG_SKAT: "these are not the cards that were picked up",
    RecordFlaw.UNFINISHED: "the record stops before the game is over",
    Fault.BAD_DEAL: "the deal must be w and the 32 cards, each once",
    Fault.UNKNOWN_MOVE: "no such move in this phase",
    Fault.GAME_OVER: "the game is already over",
    Fault.NOT_YOUR_TURN: "this seat is not on turn",
    Fault.NOT_A_BID: "not a legal bid",
    Fault.BID_TOO_LOW: "the bid is not above the last one",
    Fault.BAD_CONTRACT: "not a contract that can be declared here",
    Fault.NULL_BELOW_BID: "this Null is worth less than the bid",
    Fault.BAD_DISCARD: "two of the twelve cards must be put away, and none in a Hand game",
    Fault.JACK_PUSHED: "jacks may not be pushed",
    Fault.NOT_YOUR_CARD: "this seat does not hold that card",
    Fault.MUST_FOLLOW: "this seat must follow suit",
    Fault.NOT_ALLOWED: "this seat may not do that now",
}


def describe(error: BadRecord) -> str:
    where = f"move {error.number} " if error.number else ""
    what = f"{error.text[:40]!r}: " if error.text else ""
    return where + what + CAUSES[error.cause]


def bounded_lines(stream: TextIO) -> Iterator[str]:
    """An overlong line is cut just past the limit, so that it is refused and never held whole."""
    while line := stream.readline(LONGEST_RECORD + 1):
        yield line
        while line and not line.endswith("\n"):
            line = stream.readline(LONGEST_RECORD)


def each_record(file: Path, answer: Callable[[Record], Iterable[str]]) -> None:
    """Print `ID`, a tab and each answer for each record. Bad ones are named on stderr, and the exit status is 1."""
    all_good, empty, strays = True, True, 0
    try:
        with file.open(encoding="utf-8-sig", errors="replace") as stream, Progress(file.stat().st_size) as progress:
            for number, line in enumerate(bounded_lines(stream), 1):
                progress.advance(len(line))
                if not line.strip() or line.startswith("#"):
                    continue
                empty = False
                try:
                    record = read_record(line)
                    for text in answer(record):
                        print(" ".join(record.id.split()) or number, text, sep="\t")
                    strays = 0
                except BadRecord as error:
                    print(f"{file}, line {number}: {describe(error)}", file=sys.stderr)
                    all_good = False
                    strays = strays + 1 if error.cause in (RecordFlaw.NOT_A_RECORD, RecordFlaw.TOO_LONG) else 0
                    if strays == MOST_STRAY_LINES:
                        fail(f"{file} is not a file of ISS records: {strays} lines in a row hold none.")
    except BrokenPipeError:
        raise
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    if empty:
        fail(f"{file} holds no record.")
    raise typer.Exit(0 if all_good else 1)


def replay(file: Annotated[Path, typer.Argument(help="ISS records, one a line.")]) -> None:
    """Play game records through the rules and print each one's score."""
    from bot.screens.results import explain_record

    def answer(record: Record) -> Iterator[str]:
        result = record.result
        yield f"{result.points if isinstance(result, Score) else 0}\t{explain_record(record.game, result)}"

    each_record(file, answer)


def export_games() -> None:
    """Print every finished game as an ISS record."""
    from bot.cli.shell import settings
    from bot.store import games
    from bot.store.files import DatabaseRefused, read_only

    try:
        with read_only(settings().database) as connection, Progress(games.count_finished(connection)) as progress:
            for each in games.finished(connection):
                date = f"{datetime.fromtimestamp(each.dealt_at, UTC):%Y-%m-%d/%H:%M:%S}/UTC"
                names = [name or "?" for name in each.names]
                print(write_record(each.game, names, game_id=each.id, series=each.list_id, date=date))
                progress.advance(1)
    except DatabaseRefused as error:
        fail(str(error))
