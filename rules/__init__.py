"""All of Skat, pure and immutable. Moves are written in the ISS notation: `18`, `y`, `p`, `s`, `C.D7.D8`, `CJ`."""

from rules.cards import DECK, Card, GameType, Seat, shuffled
from rules.contracts import BIDS, Contract
from rules.errors import Fault, IllegalMove, Refused
from rules.game import Game, Phase, new_game
from rules.house import OFFICIAL, PUB, STRICT, HouseRules
from rules.moves import apply, legal_moves, replay
from rules.outcome import result_of
from rules.view import SeatView, view_for

__all__ = [
    "BIDS",
    "DECK",
    "OFFICIAL",
    "PUB",
    "STRICT",
    "Card",
    "Contract",
    "Fault",
    "Game",
    "GameType",
    "HouseRules",
    "IllegalMove",
    "Phase",
    "Refused",
    "Seat",
    "SeatView",
    "apply",
    "legal_moves",
    "new_game",
    "replay",
    "result_of",
    "shuffled",
    "view_for",
]
