"""Where one practises: the Augen so far, and how many are needed. Only what this seat could have counted itself."""

from bot.screens import felt
from bot.screens.look import Look
from bot.screens.prose import dotted
from bot.screens.texts import practice as say
from bot.views.table import TableView
from rules import Seat, SeatView
from rules.cards import ALL_AUGEN, SEATS, augen
from rules.outcome import SCHNEIDER_WON_FROM
from rules.value import WINNING_AUGEN, Facts, score, spitzen


def running(table: TableView, game: SeatView, look: Look) -> str:
    assert game.contract and game.seat is not None
    language, mine = look.language, game.seat == game.declarer
    taken = [sum(augen(trick.cards) for trick in game.tricks if trick.winner == seat) for seat in SEATS]

    def name(seat: Seat) -> str:
        return felt.briefly(table, game, seat, look)

    if game.declarer is None:  # a Ramsch, whose goal the hand names anyway
        return say.AUGEN(language, counts=dotted(*(f"{name(seat)} **{taken[seat]}**" for seat in SEATS)))
    if game.contract.is_null:
        return say.NO_TRICK(language) if mine else say.GIVE_A_TRICK(language, name=name(game.declarer))
    goal = _declarers_goal(game)
    if goal is None:
        return (say.EVERY_TRICK if mine else say.ONE_TRICK)(language)
    declarers, defenders = taken[game.declarer] + augen(game.discards), sum(taken) - taken[game.declarer]
    if mine:
        own, theirs = _towards(declarers, goal, language), f"{say.OPPONENTS(language)} {defenders}"
    else:
        own, theirs = _towards(defenders, ALL_AUGEN - goal + 1, language), f"{name(game.declarer)} {declarers}"
    return say.AUGEN(language, counts=dotted(own, theirs))


def _towards(taken: int, goal: int, language: str) -> str:
    return f"**{taken}** ✓" if taken >= goal else say.OF(language, augen=taken, goal=goal)


def _declarers_goal(game: SeatView) -> int | None:
    """None for every trick. He alone knows if his bid asks for more than his declaration."""
    assert game.contract and game.seat is not None
    schneider, schwarz = game.contract.schneider, game.contract.schwarz
    if game.seat == game.declarer:
        cards = game.hand + game.played_by(game.seat) + game.discards
        plain = Facts(game.contract, spitzen(cards, game.contract.game_type), made=True, bid=game.bid)
        schneider = schneider or score(plain).overbid
        schwarz = schwarz or score(plain._replace(schneider=True)).overbid
    if schwarz:
        return None
    return SCHNEIDER_WON_FROM if schneider else WINNING_AUGEN
