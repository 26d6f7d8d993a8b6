"""Who a sheet's rows are about, and for which team he played."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from bot.club import names
from bot.club.sheets import values
from bot.club.sheets.columns import Column
from bot.club.sheets.rows import Notes, Row, in_line
from bot.club.team_names import Spellings
from bot.views.club import FORMULA_SIGNS
from bot.views.sheets import Finding, SheetFlaw
from rules import Refused

MOST_NAMES = 5000
_CLUBS_OWN = re.compile(r"(?:mannschaft )?(?:\d\d?|[ivx]+)\.?(?: ?mannschaft)?", re.IGNORECASE)  # its first, its second


class Register:
    """Names by number. Spellings that differ only in case or umlauts are one name, written as it first was."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._numbers: dict[str, int] = {}
        self.number = cache(self._number)

    def _number(self, written: str) -> int:
        name = names.tidy(unquoted(written))
        number = self._numbers.setdefault(names.key(name), len(self.names))
        if number == len(self.names):
            self.names.append(name)
        if number >= MOST_NAMES:
            raise Refused(SheetFlaw.TOO_MANY_NAMES, most=MOST_NAMES)
        return number


def unquoted(written: str) -> str:
    """An export puts an apostrophe before text that would be a formula."""
    return written[1:] if written.startswith("'") and written[1:].startswith(FORMULA_SIGNS) else written


def _full_name(name: str, first: str, last: str) -> str:
    if last:
        return f"{first or name} {last}".strip() if last not in name.split() or first else name
    if first and name and first in name.replace(",", " ").split() and name != first:
        return name
    return f"{first} {name}".strip()


def teams(rows: Sequence[Row]) -> list[str]:
    """Each row's team, or nothing."""
    spelt, found = Spellings(), []
    for row in rows:
        team = "" if values.is_dash(row.team) else row.team
        if row.club and _CLUBS_OWN.fullmatch(team):
            team = f"{row.club} {team}"
        try:
            found.append(spelt.of(unquoted(team)))
        except Refused:
            with in_line(row.line):
                raise
    if len(set(found)) > MOST_NAMES:
        raise Refused(SheetFlaw.TOO_MANY_NAMES, most=MOST_NAMES)
    return found


def completed(rows: Sequence[Row], players: Sequence[int], teams: Sequence[str]) -> list[str]:
    """A team may be written once above its players, or only where a player first appears in an event."""
    bearers = defaultdict[tuple[str, ...], set[int]](set)
    known = {}
    for row, player, team in zip(rows, players, teams, strict=True):
        if team:
            bearers[row.day, row.matchday, row.series, team].add(player)
            known[row.day, row.matchday, row.event, player] = team
    written_once = bool(teams[0]) and all(len(each) == 1 for each in bearers.values())
    found: list[str] = []
    for row, player, team in zip(rows, players, teams, strict=True):
        if not team and not row.team:
            team = found[-1] if written_once else known.get((row.day, row.matchday, row.event, player), "")
        found.append(team)
    return found


def players(rows: Sequence[Row], teams: Sequence[str], notes: Notes) -> tuple[list[int], list[str]]:
    """Each row's player, and their names. A name that plays for two sides at once belongs to two people."""
    register, full_name, numbers = Register(), cache(_full_name), []
    for row in rows:
        try:
            if not (name := full_name(row.name, row.first_name, row.last_name)):
                raise Refused(SheetFlaw.EMPTY_CELL, column=notes.called(Column.NAME))
            numbers.append(register.number(name))
        except Refused:
            with in_line(row.line):
                raise
    sides = [team or row.club for row, team in zip(rows, teams, strict=True)]
    if not any(sides) or notes.exported:
        return numbers, register.names
    first_side: dict[tuple[object, ...], str] = {}
    shared = {
        player
        for row, player, side in zip(rows, numbers, sides, strict=True)
        if side and first_side.setdefault((row.day, row.matchday, row.event, row.series, player), side) != side
    }
    apart = Register()
    for at, (player, side) in enumerate(zip(numbers, sides, strict=True)):
        name = register.names[player]
        if player in shared and side:
            name = f"{name} ({side})"
            notes.mention(Finding.NAMESAKES, name)
        numbers[at] = apart.number(name)
    return numbers, apart.names
