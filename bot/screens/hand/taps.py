"""The taps on a hand. Discord fails a tap whose id has left the message, so each id holds only what it must."""

from bot.screens.tap import Tap
from rules import Card
from rules.game import Act


class OnHand(Tap):
    table: int


class InGame(OnHand):
    game: int


class Move(InGame, kind="move"):
    step: int | None  # for a move in turn
    word: str


class PlayCard(Move, kind="play"): ...


class Confirm(Move, kind="confirm"): ...


class Jump(InGame, kind="jump"):
    step: int


class Accept(InGame, kind="accept"):
    made_at: int  # the offer's step
    offer: Act


class Limit(InGame, kind="limit"): ...


class Discard(InGame, kind="discard"):
    chosen: bool
    card: Card


class TooEarly(InGame, kind="early"):
    word: str


class Ask(InGame, kind="ask"):
    what: str  # a move or act that wants a second tap; empty for no


class AskHint(InGame, kind="hint"): ...


class NextDeal(InGame, kind="next"): ...


class ToLesson(InGame, kind="lesson"):
    number: int | None  # None: the one that is picked


class Menu(OnHand, kind="menu"):
    harmless = True
    menu: str


class ComeBack(OnHand, kind="back"): ...


class Again(OnHand, kind="again"): ...


class Vote(OnHand, kind="vote"):
    stop: bool


class Leave(OnHand, kind="leave"): ...


class Cancel(OnHand, kind="cancel"): ...


class Release(OnHand, kind="release"):
    player: int


class Fill(OnHand, kind="fill"): ...


class PickStrength(OnHand, kind="strength"): ...


class Admit(OnHand, kind="admit"):
    player: int


class Decline(OnHand, kind="decline"):
    player: int


class Withdraw(OnHand, kind="withdraw"): ...


class CallPlayers(OnHand, kind="call"): ...
