"""The shell command `standings`: a season's ranking from a club's sheet."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.shell import fail


def standings(
    file: Annotated[
        Path, typer.Argument(help="CSV or xlsx: Datum, Serie, Tisch, Name, Spielpunkte, gewonnen, verloren.")
    ],
    by_sum: Annotated[bool, typer.Option("--sum", help="Rank by total, not by average.")] = False,
    least: Annotated[int, typer.Option(min=0, help="Series needed to be ranked.")] = 0,
    drop: Annotated[int, typer.Option(min=0, help="Leave out each player's worst results.")] = 0,
    missed: Annotated[int | None, typer.Option(help="What a missed series counts.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Count short series, computers and house rules.")] = False,
) -> None:
    """Rank a sheet of series results. A line each: rank, name, series played, total, average."""
    from bot.club import names
    from bot.club.sheets.cells import LARGEST_FILE
    from bot.club.sheets.reading import read_sheet
    from bot.screens.texts import ENGLISH
    from bot.screens.texts.causes import worded
    from rules import Refused, season

    try:
        with file.open("rb") as stream:
            sheet = read_sheet(stream.read(LARGEST_FILE + 1))
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    except Refused as refused:
        fail(f"{file}: {worded(refused, ENGLISH)}")
    scoring = season.Scoring(
        by_sum, least, drop, missed, short=everything, computers=everything, house_rules=everything
    )
    counted = list(season.counting(sheet.tables, scoring))
    if left_out := len(sheet.tables) - len(counted):
        print(
            f"Tables left out as short, with a computer or under house rules: {left_out} (see --all)", file=sys.stderr
        )
    ranked = season.standings(counted, scoring, sheet.computers)
    for each in sorted(ranked, key=lambda each: (each.lacking, each.rank or 0, names.key(sheet.names[each.player]))):
        print(
            each.rank or "-", sheet.names[each.player], each.played, each.total, season.rounded(each.average), sep="\t"
        )
