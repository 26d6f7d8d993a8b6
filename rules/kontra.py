"""Kontra and Re. Whether a seat may say one depends on public moves alone."""

from rules.auction import highest_bids, spoken
from rules.cards import AUGEN, Seat
from rules.errors import Fault, IllegalMove
from rules.game import Act, Game, Phase


def may_kontra(game: Game, seat: Seat) -> bool:
    """Open to a defender until his own first card."""
    if not game.rules.kontra or game.phase is not Phase.PLAY or game.kontra_by is not None:
        return False
    if game.declarer in (None, seat) or len(game.hands[seat]) < 10:
        return False
    if game.shown and not (game.contract and game.contract.ouvert):  # he has seen cards that were laid open in trust
        return False
    return game.rules.kontra_anyone or highest_bids(spoken(game.moves))[seat] > 0


def may_re(game: Game, seat: Seat) -> bool:
    """Open to the declarer until his next card after the Kontra."""
    if game.kontra_by is None or game.re or seat != game.declarer or game.phase is not Phase.PLAY:
        return False
    since = game.moves[game.moves.index((game.kontra_by, Act.KONTRA)) :]
    return not any(mover == seat and word in AUGEN for mover, word in since)


def kontra(game: Game, seat: Seat) -> Game:
    if game.kontra_by is not None and seat != game.declarer:
        return game
    if not may_kontra(game, seat):
        raise IllegalMove(Fault.NOT_ALLOWED)
    return game._replace(kontra_by=seat)


def re(game: Game, seat: Seat) -> Game:
    if game.re and seat == game.declarer:
        return game
    if not may_re(game, seat):
        raise IllegalMove(Fault.NOT_ALLOWED)
    return game._replace(re=True)
