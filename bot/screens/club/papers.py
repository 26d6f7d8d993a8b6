"""Paper for the hall, from the draw: a seating plan and each table's blank list. This blocks."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from bot.screens.club import evening
from bot.screens.club.files import Cell, rows_of
from bot.screens.club.printing import Grid, printout
from bot.screens.club.spielliste import blank_lists
from bot.screens.layout import Screen, Upload
from bot.screens.lettering import printable
from bot.screens.look import escaped
from bot.screens.prose import dotted, small
from bot.screens.texts.club import evening as evening_words
from bot.screens.texts.club import sheets as say
from bot.views.club import EveningView
from rules.scorelist import PlayerId


def of_series(view: EveningView, labels: Mapping[PlayerId, str], language: str) -> Screen:
    """For the series that is drawn or was last started."""
    title, series = evening.title(view, language), evening_words.SERIES(language, n=view.series)
    heading, ending = dotted(say.SEATING_PLAN(language), series), f"{view.day}-{view.series}.pdf"
    for_the_wall = Grid(_seats(view, labels, language), type_size=14, widest=30)
    plan = printout(heading, title, [for_the_wall], language)
    tables = [[_with_team(labels[player], view.team_of(player)) for player in table] for table in view.seating]
    lists = blank_lists(title, view.series, tables, view.rounds, language)
    return (
        f"**{dotted(escaped(title), series)}**\n{small(say.PAPERS(language))}",
        Upload(f"{say.SEATING_FILE(language)}-{ending}", plan),
        Upload(f"{say.LISTS_FILE(language)}-{ending}", lists),
    )


def _with_team(name: str, team: str) -> str:
    return f"{name} ({team})" if team else name


def _seats(view: EveningView, labels: Mapping[PlayerId, str], language: str) -> list[Sequence[Cell]]:
    places = {
        player: (number, seat) for number, table in enumerate(view.seating, 1) for seat, player in enumerate(table, 1)
    }
    players = sorted(places, key=lambda player: _alphabetical(labels[player]))
    columns: dict[str, Sequence[Cell]] = {say.NAME(language): [labels[player] for player in players]}
    if any(teams := [view.team_of(player) for player in players]):
        columns[say.TEAM(language)] = teams
    columns[say.TABLE(language)] = [places[player][0] for player in players]
    columns[say.SEAT(language)] = [places[player][1] for player in players]
    return rows_of(columns)


def _alphabetical(name: str) -> str:
    """As in a German register: Özlem stands among the O, and Gast 2 before Gast 10."""
    letters = unicodedata.normalize("NFKD", printable(name, emoji=False) or printable(name)).casefold()
    plain = "".join(char for char in letters if char.isalnum() or char == " ").strip()
    return re.sub(r"\d+", lambda number: number[0].zfill(9), plain)
