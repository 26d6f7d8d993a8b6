"""A finished game as one person reviews it, and the steps in which he goes through it."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from rules import Game, Phase, Seat
from rules.cards import VORHAND
from rules.moves import positions
from rules.scorelist import Line, Player, PlayerId


class Reviewed(NamedTuple):
    list_id: int
    line: Line
    game: Game
    players: Mapping[PlayerId, Player]
    seats: tuple[Player, ...]  # Vorhand, Mittelhand, Hinterhand
    seat: Seat | None  # the viewer's, if he played
    stood_in: frozenset[int]  # the moves that a stand-in or the clock made
    at_table: bool  # the viewer still has a hand there
    shareable: bool  # the channel may see the deal

    @property
    def seat_to_try(self) -> Seat:
        """In a second try, one who did not play takes the declarer's cards."""
        return next(seat for seat in (self.seat, self.game.declarer, VORHAND) if seat is not None)


class Step(NamedTuple):
    """The auction, all that happens to the skat, or a trick."""

    moves: range  # their places in the game's moves
    before: Game
    after: Game


def steps_of(game: Game) -> list[Step]:
    stood = list(positions(game))

    def part(at: int) -> tuple[bool, bool, int]:
        return stood[at].phase is Phase.AUCTION, stood[at].phase is Phase.PLAY, len(stood[at].tricks)

    groups = (list(group) for _, group in groupby(range(len(game.moves)), part))
    return [Step(range(ats[0], ats[-1] + 1), stood[ats[0]], stood[ats[-1] + 1]) for ats in groups]
