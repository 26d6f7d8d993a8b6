"""A table as the channel sees it, a hand as its player sees it, and a score list."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from bot.views.advice import Strength
from bot.views.daily import AttemptView
from bot.views.terms import Terms
from rules import Card, HouseRules, Seat, SeatView
from rules.bock import BockDeal
from rules.game import Act
from rules.scorelist import Line, Player, PlayerId, Tally

KNOCK_MINUTES = 10  # for which a request for a computer's chair stands


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()
    FINISHED = auto()  # another round can still be played
    CLOSED = auto()


class Occasion(StrEnum):
    START = auto()
    TURN = auto()
    RESUME = auto()
    MISSING = auto()  # a club table waits for them
    TIMED_OUT = auto()
    AGAIN = auto()  # the others would play another round
    JOINED = auto()  # somebody has sat down with those who wait
    KNOCK = auto()  # somebody asks for a computer's chair
    ADMITTED = auto()


class Closure(StrEnum):
    """Why a table closed before its players were done with it."""

    MODERATOR = auto()
    ORGANISER = auto()
    CANCELLED = auto()
    UNFILLED = auto()
    ABANDONED = auto()


class Answer(StrEnum):
    """To someone who has asked for a computer's chair."""

    PENDING = auto()
    DECLINED = auto()
    NONE = auto()


class Ping(NamedTuple):
    occasion: Occasion
    players: tuple[Player, ...]
    game_id: int | None
    step: int


class Rebuff(NamedTuple):
    """An offer to end the game came to nothing."""

    offer: Act
    by: Seat | None  # None: nobody answered


class TableView(NamedTuple):
    id: int
    stage: Stage
    rules: HouseRules
    terms: Terms
    strength: Strength
    size: int
    deals: int
    number: int  # of the deal on the table
    chairs: tuple[Player, ...]
    players: Mapping[PlayerId, Player]  # all who are or were on the list
    away: frozenset[PlayerId]
    heirs: tuple[tuple[Player, Player], ...]  # who has a chair now, and who from the next deal on
    free_chairs: int
    may_knock: bool  # a newcomer may ask for a computer's chair
    votes: frozenset[PlayerId]  # to stop; once finished, for another round
    last_deal: bool
    deal_to_come: bool  # in this series
    closure: Closure | None
    waits_for_next_deal: bool  # the result stays until someone alone asks for it
    may_go_on: bool  # with another round
    totals: tuple[Tally, ...]
    last_line: Line | None
    game_id: int
    seats: tuple[Player, ...]  # Vorhand, Mittelhand, Hinterhand
    game: SeatView | None
    skat: tuple[Card, ...]  # once the game is over
    bock: tuple[BockDeal, ...] = ()  # the deal on the table and those after it that count double


class HandView(NamedTuple):
    table: TableView  # its game as this player sees it
    me: Player
    seat: Seat | None  # None: sitting out, or waiting for the next deal
    may_cancel: bool
    may_hint: bool
    replaced: bool  # a newcomer takes his chair at the next deal
    has_a_say: bool  # in who gets the free chairs, and those of the absent
    releasable: tuple[Player, ...]  # absent, and their chairs not yet offered to a newcomer
    limit: int
    discards: tuple[Card, ...]
    partner_plays_on: bool
    rebuff: Rebuff | None
    knocker: Player | None  # asks for a computer's chair, and this player may answer
    answer: Answer | None  # he has no chair, but has asked for one
    attempt: AttemptView | None = None  # at the day's deals
    taken_back: str = ""  # in a lesson
    newcomer: bool = False  # he has never played


class ListView(NamedTuple):
    id: int
    rules: HouseRules
    deals: int
    closed: bool
    practice: bool
    players: Mapping[PlayerId, Player]
    chairs: tuple[PlayerId, ...]  # shown even before the first line
    lines: tuple[Line, ...]
    hidden: bool = False  # from all but its player: nothing of it may be posted
