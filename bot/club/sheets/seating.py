"""Who sat together: a sheet's rows by event, series and table."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from bot.club import names
from bot.club.sheets import occasions, people, values
from bot.club.sheets.columns import CARDS, LEAGUE, NO_COMPETITION, ONLINE, Column
from bot.club.sheets.rows import Notes, Row, in_line
from bot.club.sheets.tabling import Seated
from bot.views.sheets import SheetFlaw
from rules import Refused
from rules.season import Competition

LAST_TABLE = 999
NO_TABLE = 0  # the number under which a series' results stand if their tables are not known
LARGEST_TABLE = 5


class Event(NamedTuple):
    name: str = ""
    competition: str | None = ""  # empty for the club's season; None counts for nothing
    league: bool = False

    @classmethod
    def of(cls, name: str, competition: Competition | None) -> "Event":
        return cls(name, competition.name, competition.league) if competition else cls(name, None)


class Place(NamedTuple):
    day: date
    event: Event
    series: int
    number: int


def by_table(everyone: Sequence[Seated], when: Sequence[occasions.When], notes: Notes) -> dict[Place, list[Seated]]:
    event_of, called = cache(_event), notes.called(Column.TABLE)

    @cache
    def place_of(day: date, series: int, table: str, event: str, competition: str, scoring: str) -> Place:
        number = values.ordinal(table, called, NO_TABLE, LAST_TABLE) if table else NO_TABLE
        return Place(day, event_of(event, competition, scoring), series, number)

    seating = defaultdict[Place, list[Seated]](list)
    for each, (day, series) in zip(everyone, when, strict=True):
        row = each.row
        try:
            seating[place_of(day, series, row.table, row.event, row.competition, row.league)].append(each)
        except Refused:
            with in_line(row.line):
                raise
    if notes.exported:
        return seating
    crowded = {place.day for place, seated in seating.items() if _is_several(place, seated)}
    if not crowded:
        return seating
    apart = defaultdict[Place, list[Seated]](list)
    for place, seated in seating.items():
        if place.day not in crowded:
            apart[place] = seated
            continue
        for each in seated:
            venue = "" if names.key(each.row.venue) in map(names.key, (*ONLINE, *CARDS)) else each.row.venue
            name = " ".join(filter(None, (place.event.name, venue)))
            apart[place._replace(event=place.event._replace(name=name and names.tidy(name)))].append(each)
    return _renumbered(apart, everyone)


def _event(name: str, competition: str, scoring: str) -> Event:
    counts_for = None if names.key(competition) in NO_COMPETITION else competition
    return Event(
        name and names.tidy(people.unquoted(name)),
        counts_for and names.tidy(people.unquoted(counts_for)),
        names.key(scoring) in map(names.key, LEAGUE),
    )


def _is_several(place: Place, seated: Sequence[Seated]) -> bool:
    """Whether these rows come from several venues. A column "Ort" may also say where a player lives."""
    if place.number != NO_TABLE:
        return len(seated) > LARGEST_TABLE
    venues = Counter(venue for venue, _ in {(each.row.venue, each.team) for each in seated})
    return len(venues) > 1 and min(venues.values()) > 1 and venues.total() == len({each.team for each in seated})


def _renumbered(seating: Mapping[Place, list[Seated]], everyone: Sequence[Seated]) -> dict[Place, list[Seated]]:
    """A league's sheet may list venue after venue, each with its table 1, and not name them."""
    order = {id(each): at for at, each in enumerate(everyone)}
    last = Counter[tuple[object, ...]]()
    for place in seating:
        last[place[:3]] = max(last[place[:3]], place.number)
    found = {}
    for place, seated in seating.items():
        runs = [[seated[0]]]
        for each in seated[1:]:
            if order[id(each)] == order[id(runs[-1][-1])] + 1:
                runs[-1].append(each)
            else:
                runs.append([each])
        teams = [team for run in runs for team in {each.team for each in run}]
        if place.number == NO_TABLE or len(seated) <= LARGEST_TABLE or len(set(teams)) < len(teams):
            runs = [seated]
        found[place] = runs[0]
        for run in runs[1:]:
            last[place[:3]] += 1
            found[place._replace(number=last[place[:3]])] = run
    return found


def check_series(seating: Mapping[Place, Sequence[Seated]], player_names: Sequence[str]) -> None:
    seen = defaultdict[tuple[object, ...], dict[int, Row]](dict)
    for place, seated in seating.items():
        size = seated[0].row.size
        changed_hands = size in ("3", "4", "5") and len(seated) > int(size)
        playing = {} if changed_hands else seen[place[:3]]  # a stand-in may have played at another table too
        for row, player, _ in seated:
            if (first := playing.setdefault(player, row)) is not row:
                raise Refused(SheetFlaw.TWICE_IN_SERIES, line=row.line, name=player_names[player], first=first.line)
