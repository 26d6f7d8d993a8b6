"""Reizen (ISkO 3.3)."""

from collections.abc import Iterable

from rules.cards import HINTERHAND, MITTELHAND, VORHAND, Seat
from rules.contracts import BIDS, RAMSCH, bids_above
from rules.errors import Fault, IllegalMove
from rules.game import Act, End, Game, Move, Phase

_BID_BY_NAME = {str(bid): bid for bid in BIDS}
_ISS_BID_BY_NAME = {str(bid): bid for bid in range(BIDS[0], 500)}
_CALLS = {bid: (*map(str, bids_above(bid)), Act.PASS.value) for bid in (0, *_ISS_BID_BY_NAME.values())}


def options(game: Game) -> tuple[str, ...]:
    """The lowest way to stay in comes first, passing last."""
    if game.turn != game.caller:
        return Act.HOLD, Act.PASS
    return (str(BIDS[0]), Act.PASS) if game.caller == VORHAND else _CALLS[game.bid]


def speak(game: Game, seat: Seat, word: str) -> Game:
    moves = (*game.moves, (seat, word))
    if word == Act.PASS:
        return _after_pass(game, game.listener if seat == game.caller else game.caller, moves)
    if seat != game.caller:
        if word != Act.HOLD:
            raise IllegalMove(Fault.NOT_ALLOWED)
        return game._replace(moves=moves, turn=game.caller)
    bid = (_ISS_BID_BY_NAME if game.rules.any_bid else _BID_BY_NAME).get(word)
    if bid is None:
        raise IllegalMove(Fault.NOT_A_BID)
    if bid <= game.bid:
        raise IllegalMove(Fault.BID_TOO_LOW)
    if seat == VORHAND:
        return game._replace(moves=moves, bid=bid, declarer=seat, phase=Phase.SKAT)
    return game._replace(moves=moves, bid=bid, turn=game.listener)


def _after_pass(game: Game, other: Seat, moves: tuple[Move, ...]) -> Game:
    if game.caller == MITTELHAND:
        return game._replace(moves=moves, caller=HINTERHAND, listener=other, turn=HINTERHAND)
    if game.bid:
        return game._replace(moves=moves, declarer=other, turn=other, phase=Phase.SKAT)
    if game.caller == HINTERHAND:  # two passes and no bid: Vorhand chooses (ISkO 3.3.6)
        return game._replace(moves=moves, caller=VORHAND, turn=VORHAND)
    if game.rules.ramsch:
        return game._replace(moves=moves, contract=RAMSCH, phase=Phase.PUSHING if game.rules.schieben else Phase.PLAY)
    return game._replace(moves=moves).ended(End.PASSED)


def spoken(moves: Iterable[Move]) -> tuple[Move, ...]:
    """The moves of the auction."""
    return tuple(move for move in moves if move[1] in ("y", "p") or move[1].isdecimal())


def highest_bids(auction: Iterable[Move]) -> tuple[int, ...]:
    """The most that each seat named or held; 0 for one who did neither."""
    highest, bid = [0, 0, 0], 0
    for seat, word in auction:
        if word != Act.PASS:
            highest[seat] = bid = bid if word == Act.HOLD else int(word)
    return tuple(highest)
