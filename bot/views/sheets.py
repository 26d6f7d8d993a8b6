"""How a sheet was understood, or why it is refused, and what its import would do."""

from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from rules.league import TeamStanding
from rules.season import Competition, Standing


class Term(NamedTuple):
    """A column's heading, for whoever words a refusal to pick from."""

    de: str
    en: str


class Layout(Enum):
    LIST = auto()  # a row for each player in each series
    BY_PLAYER = auto()  # a row for each player, a column for each series or date
    BY_DATE = auto()  # a row for each series or date, a column for each player


class Finding(Enum):
    """What a reader of the ranking should know about its sheet."""

    FINISHED = auto()
    POINTS_ARE_RESULTS = auto()
    CHECKED = auto()
    DROPS_RESULTS = auto()
    DISAGREES = auto()
    IMPOSSIBLE = auto()
    UNUSED_COLUMNS = auto()
    SKIPPED_ROWS = auto()
    ZEROS = auto()
    ABSENT_TEAMS = auto()
    CROWDED_MATCH = auto()
    NAMESAKES = auto()
    SUBSTITUTE = auto()
    OTHER_TABS = auto()


class Remark(NamedTuple):
    finding: Finding
    values: Mapping[str, object]  # may hold users' text


class Difference(NamedTuple):
    """One player's result, as it is stored and as the sheet has it."""

    day: date
    series: int
    name: str
    stored: int | None
    stated: int


class Changes(NamedTuple):
    """What an import would do. The numbers count results."""

    first: date
    last: date
    counts_for: tuple[Competition | None, ...]
    founded: tuple[Competition, ...]  # those among them that are new
    new: int
    known: int
    corrected: tuple[Difference, ...]
    copies: int  # of lists that were kept here
    guests: tuple[str, ...]  # names that the server has not seen
    seen: str  # the stamp of all that is stored and matters


class Preview(NamedTuple):
    token: int
    layout: Layout
    remarks: tuple[Remark, ...]
    players: int
    teams: int
    best: tuple[tuple[str, Standing], ...]
    best_teams: tuple[TeamStanding, ...]  # if it counts for a league
    asks_date: bool
    choices: tuple[Competition, ...]  # what it may count for, unless it says so itself
    changes: Changes | None  # not known until it has a date


class SheetFlaw(Enum):
    """Of a sheet, or of numbers copied from paper."""

    TOO_LARGE = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_COLUMNS = auto()
    TOO_MANY_NAMES = auto()
    UNREADABLE = auto()
    MISSING_COLUMNS = auto()
    NO_LAYOUT = auto()
    ONLY_TOTALS = auto()
    SINGLE_GAMES = auto()
    RAW_POINTS = auto()
    UNCLEAR_POINTS = auto()
    COLUMN_TWICE = auto()
    UNCLEAR_COLUMN = auto()
    NO_ROWS = auto()
    BROKEN_ROW = auto()
    EMPTY_CELL = auto()
    NOT_A_NUMBER = auto()
    IN_BRACKETS = auto()
    NOT_A_DATE = auto()
    AMBIGUOUS_DATE = auto()
    UNKNOWN_VALUE = auto()
    WRONG_SUM = auto()
    WRONG_RESULT = auto()
    TWICE_IN_SERIES = auto()
    ODD_TABLE = auto()
    TOO_MANY_GAMES = auto()
    OTHER_PLAYERS = auto()
    OTHER_RESULT = auto()
