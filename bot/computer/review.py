"""A finished game for one seat: what he could have found, and apart from that what open cards show."""

from collections.abc import Callable

from bot.computer.hindsight import hindsight
from bot.computer.mistakes import mistakes
from bot.views.advice import Review
from rules import Game, Seat


def review(game: Game, seat: Seat, give_way: Callable[[], object] = lambda: None) -> Review:
    return Review(mistakes(game, seat, give_way), hindsight(game))
