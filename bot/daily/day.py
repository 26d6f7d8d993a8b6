"""One day in one server, and what may be known of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b

from bot.store.days import DayHead, Place
from bot.views.daily import DEALS_A_DAY, AttemptView, Outcome, total
from rules import Seat
from rules.scorelist import Line, PlayerId, chairs, tallies
from rules.value import Score

CHAIR = 2  # the player's: he is Mittelhand first, and so has the first word


def seat_in(number: int) -> Seat:
    return chairs(number, 3).index(CHAIR)


def outcome(line: Line) -> Outcome:
    result, tally = line.result, tallies([line])[CHAIR]
    declared = str(result.facts.contract) if isinstance(result, Score) and line.declarer == CHAIR else ""
    return Outcome(declared, tally.points, tally.total)


@dataclass
class Attempt:
    list_id: int
    outcomes: Sequence[Outcome] = ()
    place: Place | None = None  # where he is playing, if the bot may post there

    @property
    def finished(self) -> bool:
        return len(self.outcomes) == DEALS_A_DAY


@dataclass
class Day:
    head: DayHead
    par: list[Outcome] = field(default_factory=list)
    attempts: dict[PlayerId, Attempt] = field(default_factory=dict)
    arriving: int = 0  # it does not end under those who are sitting down, or their tables would outlive it
    over: bool = False

    @property
    def par_total(self) -> int | None:
        return total(self.par) if len(self.par) == DEALS_A_DAY else None

    def mark(self, discord_id: int) -> bytes:
        return blake2b(str(discord_id).encode(), digest_size=16, key=str(self.head.seed).encode()).digest()

    def view(self, player: PlayerId) -> AttemptView:
        own = self.attempts[player]
        played, others = len(own.outcomes), [each for each in self.attempts.values() if each is not own]
        return AttemptView(
            own=tuple(own.outcomes),
            par=tuple(self.par[:played]),
            others=tuple(each.outcomes[played - 1] for each in others if 0 < played <= len(each.outcomes)),
            rivals=tuple(total(each.outcomes) for each in others if own.finished and each.finished),
        )
