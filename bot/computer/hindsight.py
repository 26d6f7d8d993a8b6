"""Could the game have been won, and which cards changed its outcome? Judged with all cards open."""

from bot.computer.playout import LOST, LOST_SCHNEIDER, WON, WON_SCHNEIDER
from bot.computer.solver import Solver
from bot.computer.stakes import stakes_of
from bot.views.advice import Hindsight, TurningPoint
from rules import Card, Game, Phase, apply, legal_moves
from rules.cards import AUGEN
from rules.moves import positions
from rules.outcome import declarers_cards
from rules.value import spitzen


def hindsight(game: Game) -> Hindsight | None:
    if not game.contract or game.declarer is None:
        return None
    judge, stood = _Judge(game), list(positions(game))
    start = next(each for each in stood if each.phase is Phase.PLAY)
    points = (judge.turning_point(stood[at], word) for at, (_, word) in enumerate(game.moves) if word in AUGEN)
    return Hindsight(judge.standing(start)[0], judge.augen(start), tuple(filter(None, points)))


class _Judge:
    def __init__(self, game: Game) -> None:
        assert game.contract
        self.solver, self.null = Solver(), game.contract.is_null
        self.stakes = stakes_of(game.contract, game.bid)[abs(spitzen(declarers_cards(game), game.contract.game_type))]

    def standing(self, game: Game) -> tuple[bool, int]:
        """Does the declarer win, and is anyone Schneider? The higher, the better for him."""
        outcome = self.solver.outcome(game)
        schneider = LOST_SCHNEIDER if outcome < LOST else WON_SCHNEIDER if outcome > WON else WON
        return bool(self.stakes[outcome] > 0), schneider

    def augen(self, game: Game) -> int | None:
        return None if self.null else self.solver.augen(game)

    def turning_point(self, before: Game, card: Card) -> TurningPoint | None:
        seat, after = before.turn, apply(before, before.turn, card)
        was, now = self.standing(before), self.standing(after)
        if was == now:
            return None
        augen = self.augen(before)
        tried = ((each, apply(before, seat, each)) for each in legal_moves(before))
        better = next(each for each, game in tried if self.standing(game) == was and self.augen(game) == augen)
        return TurningPoint(len(before.moves), seat, card, better, was[0] != now[0])
