"""The shell command `standings`: a season's ranking or a league's table from a club's sheet."""

import gc
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.shell import fail
from rules import league, season

if TYPE_CHECKING:
    from bot.club.sheets.reading import Sheet
    from bot.views.sheets import Remark


def standings(
    file: Annotated[Path, typer.Argument(help="A club's results as CSV, xlsx, xls or ods.")],
    by_sum: Annotated[bool, typer.Option("--sum", help="Rank by total, not by average or Wertungspunkte.")] = False,
    least: Annotated[int, typer.Option(min=0, help="Series needed to be ranked.")] = 0,
    drop: Annotated[int, typer.Option(min=0, help="Leave out each player's worst results.")] = 0,
    missed: Annotated[int | None, typer.Option(help="What a missed series counts.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Count short series, computers and house rules.")] = False,
    teams: Annotated[
        bool, typer.Option("--teams", help="A league's table: rank, team, Wertungspunkte, total.")
    ] = False,
) -> None:
    """Rank a sheet of series results. A line each: rank, name, series played, total, average."""
    if teams and (least or drop or missed is not None):
        raise typer.BadParameter("--least, --drop and --missed are for players, not for --teams.")
    sheet = _read(file)
    if not teams:
        scoring = season.Scoring(
            by_sum, least, drop, missed, short=everything, computers=everything, house_rules=everything
        )
        _print_players(sheet, scoring)
    elif any(table.teams for table in sheet.tables):
        _print_teams(sheet, by_sum=by_sum)
    else:
        fail(f"{file}: No player has a team. Name it in a column Team (Mannschaft).")


def _read(file: Path) -> "Sheet":
    from bot.club.sheets.cells import LARGEST_FILE
    from bot.club.sheets.reading import read_sheet
    from bot.screens.texts import ENGLISH
    from bot.screens.texts.causes import worded
    from rules import Refused

    gc.disable()  # rows make no cycles, and looking for them takes a sixth of the time
    try:
        with file.open("rb") as stream:
            sheet = read_sheet(stream.read(LARGEST_FILE + 1))
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    except Refused as refused:
        fail(f"{file}: {worded(refused, ENGLISH)}")
    finally:
        gc.enable()
    _note(sheet.remarks)
    return sheet


def _note(remarks: Iterable["Remark"]) -> None:
    from bot.screens.texts import ENGLISH
    from bot.screens.texts.causes import remarked

    for remark in remarks:
        print(remarked(remark, ENGLISH), file=sys.stderr)


def _print_players(sheet: "Sheet", scoring: season.Scoring) -> None:
    from bot.club import names

    counted = list(season.counting(sheet.tables, scoring))
    if left_out := len(sheet.tables) - len(counted):
        print(
            f"Tables left out as short, with a computer or under house rules: {left_out} (see --all)", file=sys.stderr
        )
    ranked = season.standings(counted, scoring, sheet.computers)
    for each in sorted(ranked, key=lambda each: (each.lacking, each.rank or 0, names.key(sheet.names[each.player]))):
        name = sheet.names[each.player]
        print(each.rank or "-", name, each.played, each.total, season.rounded(each.average), sep="\t")


def _print_teams(sheet: "Sheet", *, by_sum: bool) -> None:
    if by_sum:
        for each in league.by_total(sheet.tables):
            print(each.rank, each.team, each.series, each.total, sep="\t")
        return
    _note(sheet.league_remarks(sheet.tables))
    for each in league.league_table(sheet.tables):
        print(each.rank, each.team, each.wertungspunkte, each.total, sep="\t")
