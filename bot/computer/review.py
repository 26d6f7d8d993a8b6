"""Could the game have been won, and which cards changed its outcome? Judged with all cards open."""

from collections.abc import Iterator

from bot.computer.playout import LOST, LOST_SCHNEIDER, WON, WON_SCHNEIDER
from bot.computer.solver import Solver
from bot.computer.stakes import stakes_of
from bot.views.advice import Review, TurningPoint
from rules import Card, Game, Phase, apply, legal_moves, new_game
from rules.cards import AUGEN
from rules.outcome import declarers_cards
from rules.value import spitzen


def review(game: Game) -> Review:
    """For a finished game with a declarer."""
    if not game.contract or game.declarer is None:
        return Review(winnable=False, best_augen=None, turning_points=())
    judge, positions = _Judge(game), list(_positions(game))
    points = (judge.turning_point(before, card) for before, card in positions if card)
    return Review(judge.standing(positions[0][0])[0], judge.augen(positions[0][0]), tuple(filter(None, points)))


def _positions(finished: Game) -> Iterator[tuple[Game, Card | None]]:
    """Each position from the declaration on, with the move made in it if that was a card."""
    game = new_game(finished.deal, finished.rules, bock=finished.bock)
    for seat, word in finished.moves:
        if game.phase is Phase.PLAY:
            yield game, word if word in AUGEN else None
        game = apply(game, seat, word)
    yield game, None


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
        return TurningPoint(len(before.tricks) + 1, seat, card, better, augen, self.augen(after), was[0] != now[0])
