"""A list for real cards, as its keeper has it before him."""

from typing import NamedTuple

from bot.views.club import Place
from bot.views.facts import stamp
from bot.views.table import ListView
from rules.bock import BockCall, BockDeal, bock_ahead
from rules.report import NextDeal
from rules.scorelist import MOST_DEALS, Line, Player, bierlachs_over


class Slot(NamedTuple):
    """The line that an entry is meant for, so that a doubled or late tap writes nothing."""

    list_id: int
    number: int
    correcting: bool
    seen: str


class PadView(NamedTuple):
    list: ListView  # its chairs are those who sit on them now
    place: Place | None
    calls: tuple[BockCall, ...] = ()
    settled: bool = False  # its evening has moved on, so it cannot be opened again

    @property
    def over(self) -> bool:
        lines = self.list.lines
        return self.list.closed or len(lines) >= self.list.deals or bierlachs_over(lines, self.list.rules)

    @property
    def may_go_on(self) -> bool:
        """A full list gets another round, unless an evening sets its length."""
        lines, longest = self.list.lines, self.list.deals if self.place else MOST_DEALS
        return self.over and not self.settled and len(lines) < longest and not bierlachs_over(lines, self.list.rules)

    @property
    def following(self) -> int:
        return len(self.list.lines) + 1

    def line(self, number: int) -> Line | None:
        return self.list.lines[number - 1] if 1 <= number < self.following else None

    def bock(self, number: int) -> tuple[BockDeal, ...]:
        """What was due when this deal began."""
        view = self.list
        return tuple(bock_ahead(view.lines[: number - 1], len(view.chairs), view.rules, self.calls))

    def deal(self, number: int) -> NextDeal:
        line = self.line(number)
        return NextDeal(number, line.players if line else self.list.chairs, self.list.rules, bool(self.bock(number)))

    def players(self, number: int) -> tuple[Player, ...]:
        """By chair, in that deal."""
        line = self.line(number)
        return tuple(self.list.players[player] for player in (line.players if line else self.list.chairs))

    def slot(self, number: int) -> Slot:
        deal, line = self.deal(number), self.line(number)
        return Slot(self.list.id, number, line is not None, stamp((deal.players, deal.bock, line)))

    @property
    def bock_stamp(self) -> str:
        return stamp((self.following, self.bock(self.following)))
