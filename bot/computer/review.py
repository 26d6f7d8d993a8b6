"""A finished game for one seat: what he could have found, and apart from that what open cards show."""

from bot.computer.hindsight import hindsight
from bot.computer.mistakes import mistakes
from bot.views.advice import Review
from rules import Game, Seat


def review(game: Game, seat: Seat) -> Review:
    return Review(mistakes(game, seat), hindsight(game))
