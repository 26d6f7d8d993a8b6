"""The one way a game changes: a seat makes a move."""

from collections.abc import Callable, Iterable, Iterator

from rules import auction, kontra, offers, skat, tricks
from rules.cards import AUGEN, Seat
from rules.errors import Fault, IllegalMove
from rules.game import Act, End, Game, Move, Phase, new_game

ASIDES: dict[str, Callable[[Game, Seat], Game]] = {
    Act.SHOW: offers.show,
    Act.THROW_IN: offers.throw_in,
    Act.GIVE_UP: offers.give_up,
    Act.CLAIM: offers.claim,
    Act.ACCEPT: offers.accept,
    Act.PLAY_ON: offers.play_on,
    Act.WALK_OUT: offers.walk_out,
    Act.KONTRA: kontra.kontra,
    Act.RE: kontra.re,
}
_PLAY = Phase.PLAY  # looking up an enum member is slow on Python 3.11


def apply(game: Game, seat: Seat, word: str) -> Game:
    """The game after this move, or `IllegalMove`. A repeated act outside the order of play returns `game` itself."""
    if game.phase is _PLAY and word in AUGEN:
        return tricks.play(game, seat, word)
    if game.phase is Phase.OVER:
        raise IllegalMove(Fault.GAME_OVER)
    if word in ("TI", "LE"):
        end = End.BROKEN_OFF if game.phase is not _PLAY or game.declarer is None else End.THROWN_IN
        return _aside(game.ended(end, seat), seat, word)
    if game.phase is _PLAY:
        return _in_play(game, seat, word)
    if seat != game.turn:
        raise IllegalMove(Fault.NOT_YOUR_TURN)
    return auction.speak(game, seat, word) if game.phase is Phase.AUCTION else skat.handle(game, seat, word)


def _in_play(game: Game, seat: Seat, word: str) -> Game:
    act, _, card = word.partition(".")
    if act == Act.VIOLATION:
        after = tricks.play(game, seat, card)
        if after.moves[-1] != (seat, word):
            raise IllegalMove(Fault.NOT_ALLOWED)
        return after
    if word not in ASIDES:
        raise IllegalMove(Fault.UNKNOWN_MOVE)
    if game.declarer is None:
        raise IllegalMove(Fault.NOT_ALLOWED)
    after = ASIDES[word](game, seat)
    return game if after is game else _aside(after, seat, word)


def _aside(game: Game, seat: Seat, word: str) -> Game:
    return game._replace(moves=(*game.moves, (seat, word)), asides=game.asides + 1)


def legal_moves(game: Game) -> tuple[str, ...]:
    """What the seat on turn may do in the order of play."""
    if game.phase is _PLAY:
        return tricks.options(game)
    if game.phase is Phase.OVER:
        return ()
    return auction.options(game) if game.phase is Phase.AUCTION else skat.options(game)


def replay(game: Game, moves: Iterable[Move]) -> Game:
    for seat, word in moves:
        game = apply(game, seat, word)
    return game


def positions(played: Game) -> Iterator[Game]:
    """The game as it stood before each of its moves, and after the last."""
    game = new_game(played.deal, played.rules, bock=played.bock)
    yield game
    for seat, word in played.moves:
        game = apply(game, seat, word)
        yield game
