"""All that there is to know about one open table, as an immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from bot.store.lists import ListHead
from bot.views.advice import Strength
from bot.views.table import Closure, Ping, Rebuff, Stage
from bot.views.terms import Absence, Admission, Counts, Terms
from rules import Card, Game, Phase, Seat
from rules.scorelist import MOST_DEALS, Line, Player, PlayerId, Tally, bierlachs_over, tallies

NOBODY: frozenset[PlayerId] = frozenset()


@dataclass(frozen=True, slots=True)
class Draft:
    """What a seat has in mind but has not played. Nobody else may learn it."""

    limit: int = 0
    discards: tuple[Card, ...] = ()
    partner_plays_on: bool = False
    extended_at: int | None = None  # the step at which the clock began anew, because an offer went unanswered
    taken_back: str = ""  # a move that a lesson did not ask for


NO_DRAFT = Draft()


@dataclass(frozen=True, slots=True)
class Knock:
    """A request for a computer's chair."""

    seconds_left: float
    declined: bool = False


@dataclass(frozen=True, slots=True)
class Sitting:
    """Stored as JSON while the table is open: a new field needs a default, and none may be renamed."""

    size: int
    language: str
    chairs: tuple[PlayerId, ...]
    terms: Terms
    strength: Strength = Strength.EASY
    stage: Stage = Stage.LOBBY
    away: frozenset[PlayerId] = NOBODY
    vacated: frozenset[PlayerId] = NOBODY  # a newcomer may take their chairs
    successors: Mapping[PlayerId, PlayerId] = field(default_factory=dict)  # who takes whose chair at the next deal
    knocks: Mapping[PlayerId, Knock] = field(default_factory=dict)
    votes: frozenset[PlayerId] = NOBODY
    ending: bool = False  # no further deal
    closing: bool = False  # stand-ins finish the game, then the table closes
    closure: Closure | None = None
    game_id: int | None = None
    drafts: Mapping[Seat, Draft] = field(default_factory=dict)
    rebuff: Rebuff | None = None  # of the latest offer in this game
    waited: float = 0  # seconds in this stage, unless playing
    time_left: float | None = None  # of a club's time limit


class TableState(NamedTuple):
    head: ListHead
    sitting: Sitting
    players: Mapping[PlayerId, Player]
    lines: tuple[Line, ...] = ()
    totals: tuple[Tally, ...] = ()
    game: Game | None = None
    seats: tuple[PlayerId, ...] = ()  # Vorhand, Mittelhand, Hinterhand
    stand_in: bool = False  # has moved in this game
    ping: Ping | None = None

    def having(self, **changes: Any) -> "TableState":
        return self._replace(sitting=replace(self.sitting, **changes))

    @property
    def terms(self) -> Terms:
        return self.sitting.terms

    @property
    def number(self) -> int:
        return len(self.lines) + (self.game is not None and self.game.phase is not Phase.OVER)

    @property
    def people(self) -> list[PlayerId]:
        """Those with a chair or the promise of one, computers aside."""
        everyone = (*self.sitting.chairs, *self.sitting.successors.values())
        return [player for player in everyone if not self.players[player].computer]

    @property
    def present(self) -> list[PlayerId]:
        return [player for player in self.people if player not in self.sitting.away]

    @property
    def hosts(self) -> list[PlayerId]:
        """Those who are here and have their chairs already."""
        return [player for player in self.present if player in self.sitting.chairs]

    @property
    def onlookers(self) -> list[PlayerId]:
        """All who have a hand: the people at the table, and those who asked to join them."""
        return [*self.people, *self.sitting.knocks]

    @property
    def alone(self) -> bool:
        """One person is here with computers, and so nobody waits for him."""
        people = self.people
        here = len(people) == 1 and people[0] not in self.sitting.away and not self.sitting.closing
        return here and self.sitting.stage is not Stage.LOBBY and self.terms.counts is not Counts.EVENING

    @property
    def deserted(self) -> bool:
        """All have left for good, or so they said."""
        return all(player in self.sitting.vacated or player in self.sitting.successors for player in self.people)

    @property
    def quorum(self) -> bool:
        """Whether those present may decide for the absent. Where absence costs games, one alone may not."""
        return len(self.present) >= (2 if self.terms.absence is Absence.FORFEIT and len(self.people) > 2 else 1)

    @property
    def free_chairs(self) -> int:
        sitting = self.sitting
        free = sitting.size - len(sitting.chairs) + len(sitting.vacated)
        return free if free and self.takes_newcomers else 0

    @property
    def takes_newcomers(self) -> bool:
        if self.sitting.stage is Stage.CLOSED or self.sitting.closing or self.terms.admission is Admission.NOBODY:
            return False
        return self.deal_to_come or self.may_go_on

    @property
    def computer_chairs(self) -> list[PlayerId]:
        """The chairs that a newcomer may ask for, by who has them now."""
        sitting = self.sitting
        casual = self.head.computers and self.terms.public and self.terms.admission is Admission.OPEN
        if not casual or sitting.stage is Stage.LOBBY or not self.hosts or not self.takes_newcomers:
            return []
        return [each for each in sitting.chairs if self.players[sitting.successors.get(each, each)].computer]

    @property
    def knocking(self) -> list[PlayerId]:
        waiting = [player for player, knock in self.sitting.knocks.items() if knock.seconds_left > 0]
        return waiting if waiting and self.computer_chairs else []

    @property
    def silent(self) -> list[PlayerId]:
        """Those who keep the others from another round by saying nothing."""
        wished = self.sitting.stage is Stage.FINISHED and self.sitting.votes
        return [player for player in self.present if wished and player not in self.sitting.votes]

    @property
    def deal_to_come(self) -> bool:
        """After the one on the table."""
        sitting = self.sitting
        time_up = sitting.time_left is not None and sitting.time_left <= 0
        played = self.number >= self.head.deals or bierlachs_over(self.lines, self.head.rules)
        return not (sitting.ending or time_up or played)

    @property
    def may_go_on(self) -> bool:
        room_left = len(self.lines) + self.sitting.size <= MOST_DEALS
        return room_left and self.terms.extra_rounds and not bierlachs_over(self.lines, self.head.rules)

    @property
    def listed(self) -> tuple[PlayerId, ...]:
        """The chairs, less newcomers who have no line yet: a zero for no game must not get a rank."""
        if not self.lines:
            return self.sitting.chairs
        return tuple(each for each in self.sitting.chairs if any(each in line.players for line in self.lines[::-1]))

    def totalled(self) -> "TableState":
        return self._replace(totals=tuple(tallies(self.lines, self.listed)))

    def seat_of(self, player: PlayerId) -> Seat | None:
        return self.seats.index(player) if player in self.seats else None

    def draft(self, seat: Seat | None) -> Draft:
        return NO_DRAFT if seat is None else self.sitting.drafts.get(seat, NO_DRAFT)

    def pinging(self, ping: Ping) -> "TableState":
        return self._replace(ping=ping if ping.players else None)
