"""Lists for real cards, evenings, rankings and statistics as screens draw them, and why a request is refused."""

from collections.abc import Mapping
from datetime import date
from enum import Enum, StrEnum, auto
from types import MappingProxyType
from typing import NamedTuple

from rules import Contract, GameType, HouseRules, Refused
from rules.draw import Seating
from rules.league import TeamStanding, squads
from rules.scorelist import Player, PlayerId, Tally
from rules.season import Competition, Scoring, Standing, TableResult

LONGEST_NAME = 60
LONGEST_GAME = 400  # characters, typed
MOST_PLAYERS = 300  # at one evening
MOST_SERIES = 25  # at one evening
MOST_COMPETITIONS = 50  # in one server
FORMULA_SIGNS = ("=", "+", "-", "@", "'")  # in a CSV cell, text that starts so gets an apostrophe before it


class Problem(Enum):
    NOT_ORGANISER = auto()
    NOT_EVENT_MANAGER = auto()
    NOT_YOUR_LIST = auto()
    NO_OPEN_LIST = auto()
    OUT_OF_DATE = auto()
    LIST_FULL = auto()
    NO_SUCH_LINE = auto()
    NUMBERS_STAND = auto()
    TABLE_SIZE = auto()
    NAMED_TWICE = auto()
    TWINS = auto()
    BAD_NAME = auto()
    SHARED_NAME = auto()
    NO_SUCH_PLAYER = auto()
    NOT_A_GUEST = auto()
    NO_BOTS = auto()
    PLAYED_TOGETHER = auto()
    NO_EVENING = auto()
    EVENING_OPEN = auto()
    EVENING_CLOSED = auto()
    EVENING_FULL = auto()
    ONLY_MEMBERS = auto()
    TOO_FEW = auto()
    TOO_MANY_SERIES = auto()
    STILL_PLAYING = auto()
    DRAW_OUTDATED = auto()
    HAS_RESULTS = auto()
    SEAT_TAKEN_UP = auto()
    THREE_NUMBERS = auto()
    BAD_FEES = auto()
    PREVIEW_GONE = auto()
    TOO_MANY_COMPETITIONS = auto()
    NAME_TAKEN = auto()
    NO_STANDING = auto()
    TWO_TEAMS = auto()
    TABLE_SETTLED = auto()
    IMPOSSIBLE_POINTS = auto()
    BELOW_THE_CHANGE = auto()
    PLAYS_ALREADY = auto()
    FAR_AHEAD = auto()
    NO_SUCH_TEAM = auto()
    BAD_TEAM_LINE = auto()
    NO_SUCH_TIME_ZONE = auto()


class Venue(StrEnum):
    ALL = auto()
    ONLINE = auto()
    CARDS = auto()

    def admits(self, online: bool) -> bool:
        return self is Venue.ALL or online == (self is Venue.ONLINE)


class CountsFor(StrEnum):
    """What an organiser can pick, besides a competition's number."""

    NOTHING = auto()
    NEW_COMPETITION = auto()
    NEW_LEAGUE = auto()


class Seat(NamedTuple):
    """As it is called out in the hall, from 1."""

    table: int
    chair: int


class Listed(NamedTuple):
    """An evening among others."""

    id: int
    name: str
    competition: Competition | None
    day: date
    online: bool


class Place(NamedTuple):
    evening_id: int
    series: int
    number: int


class EveningView(NamedTuple):
    id: int
    name: str  # may be empty
    competition: Competition | None  # what it counts for
    competitions: tuple[Competition, ...]  # what it could count for
    scoring: Scoring
    day: date
    online: bool
    rules: HouseRules
    rounds: int
    minutes: int | None
    closed: bool
    counts: bool  # for its competition, if it is played as planned
    players: Mapping[PlayerId, Player]
    present: tuple[PlayerId, ...]  # by name
    teams: Mapping[PlayerId, str]  # of those present who have one, in the order of their sign-up
    bench: tuple[PlayerId, ...]  # a league's substitutes, who are not drawn
    series: int  # the one that is drawn, else the last that was started, else 0
    draw: Seating
    next_series: int
    tables: tuple[TableResult, ...]
    threads: Mapping[int, int]  # by list
    standings: tuple[Standing, ...]
    team_standings: tuple[TeamStanding, ...]
    has_standing: bool  # to seat by: its own, or before its first result its competition's
    fees: Mapping[PlayerId, int]

    @property
    def league(self) -> bool:
        return self.competition is not None and self.competition.league

    @property
    def playing(self) -> list[PlayerId]:
        """Those whom the next draw seats."""
        return [player for player in self.present if player not in self.bench]

    @property
    def squads(self) -> dict[str, list[PlayerId]]:
        return squads(self.teams)

    @property
    def stage(self) -> object:
        """The facts on which drawing, swapping, starting and closing rest."""
        return self.seating, bool(self.draw), [table.list_id for table in self.tables]

    def seat_of(self, player: PlayerId) -> Seat | None:
        for number, table in enumerate(self.seating, 1):
            if player in table:
                return Seat(number, table.index(player) + 1)
        return None

    def tables_of(self, series: int) -> list[TableResult]:
        return [table for table in self.tables if table.series == series]

    def table(self, list_id: int) -> TableResult:
        for table in self.tables:
            if table.list_id == list_id:
                return table
        raise Refused(Problem.OUT_OF_DATE)

    def table_of(self, player: PlayerId) -> TableResult | None:
        """The one at which he is playing."""
        return next((table for table in self.running if player in table.holders), None)

    def team_of(self, player: PlayerId) -> str:
        played_for = (table.teams[player] for table in reversed(self.tables) if player in table.teams)
        return self.teams.get(player) or next(played_for, "")

    def seated_in(self, series: int) -> set[PlayerId]:
        return {player for table in self.tables_of(series) for player in table.players}

    @property
    def seating(self) -> Seating:
        """Of the series that is drawn or was last started."""
        return self.draw or tuple(tuple(table.holders) for table in self.tables_of(self.series) if table.number)

    @property
    def seated(self) -> set[PlayerId]:
        return {player for table in self.seating for player in table}

    @property
    def running(self) -> list[TableResult]:
        return [table for table in self.tables if not table.finished]


class Doubts(NamedTuple):
    """What is unlikely in numbers copied from paper."""

    tallies: tuple[Tally, ...]
    games: int
    deals: int
    few_games: bool
    overlong: bool  # more deals than the series has


class Change(NamedTuple):
    """A substitution, as far as it is chosen."""

    evening: int
    list_id: int = 0  # else it is made before a series starts
    leaver: PlayerId = 0
    comer: PlayerId = 0


class RankingView(NamedTuple):
    competition: Competition
    competitions: tuple[Competition, ...]
    year: int
    years: tuple[int, ...]  # with results, the newest first
    venue: Venue
    scoring: Scoring
    events: Mapping[int, str]  # each evening's name
    tables: tuple[TableResult, ...]
    players: Mapping[PlayerId, Player]
    series: int = 0
    left_out: int = 0  # finished tables that do not count
    standings: tuple[Standing, ...] = ()
    team_standings: tuple[TeamStanding, ...] = ()
    fees: Mapping[PlayerId, int] = MappingProxyType({})  # of all who played, ranked or not


class SettingsView(NamedTuple):
    competition: Competition
    competitions: tuple[Competition, ...]
    year: int
    scoring: Scoring
    role_id: int | None
    time_zone: str


class LeaderboardView(NamedTuple):
    venue: Venue
    house_rules: bool
    standings: tuple[Standing, ...]  # played and lacking are rounds
    players: Mapping[PlayerId, Player]


class Record(NamedTuple):
    games: int = 0
    won: int = 0
    points: int = 0


FEWEST_DEALS = 36  # for an average: a series at a table of three


class StatsView(NamedTuple):
    player: Player
    lists: int
    with_computers: int
    deals: int
    tally: Tally
    average: float | None  # for a series; None until he has played as many deals as one has
    declared: tuple[int, int]  # of how many deals that he played
    defended: tuple[int, int]  # won, of how many
    games: Mapping[GameType, Record]  # Ramsch: won is a Durchmarsch
    doublings: Mapping[str, Record]  # by name; the points are what the doubling added
    running: tuple[int, ...]  # Spielpunkte
    by_deal: bool  # else by list


class Written(NamedTuple):
    """A line, in brief."""

    contract: Contract | None
    note: str | None  # of bare points
    changes: tuple[tuple[PlayerId, int], ...]


class Correction(NamedTuple):
    at: float
    by: PlayerId
    list_id: int
    number: int | None  # of a line; else a player's numbers were replaced
    player: PlayerId | None
    before: Written | tuple[int, ...]
    after: Written | tuple[int, ...] | None


class JournalView(NamedTuple):
    corrections: tuple[Correction, ...]  # the newest first
    places: Mapping[int, TableResult]  # by list
    players: Mapping[PlayerId, Player]
