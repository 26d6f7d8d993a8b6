"""What happens to the skat: picking up, discarding and declaring (ISkO 2.2, 3.4), or pushing it in a Schieberamsch."""

from collections.abc import Sequence
from itertools import combinations

from rules.cards import HINTERHAND, JACKS, VORHAND, Card, Seat, in_deck_order
from rules.contracts import HAND_CONTRACTS, SKAT_CONTRACTS, Contract
from rules.errors import Fault, IllegalMove
from rules.game import Act, Game, Hands, Phase


def contracts(bid: int, *, hand: bool) -> tuple[Contract, ...]:
    return tuple(each for each in (HAND_CONTRACTS if hand else SKAT_CONTRACTS) if each.may_follow(bid))


def options(game: Game) -> tuple[str, ...]:
    hand = game.hands[game.turn]
    if game.phase is Phase.SKAT:
        return (Act.PICK_UP, *map(str, contracts(game.bid, hand=True)))
    if game.skat:
        return Act.PICK_UP, Act.PUSH
    if game.phase is Phase.PUSHING:
        return tuple(f"{Act.PUSH}.{a}.{b}" for a, b in combinations(hand, 2) if a not in JACKS and b not in JACKS)
    codes = list(map(str, contracts(game.bid, hand=False)))
    return tuple(f"{code}.{a}.{b}" for a, b in combinations(hand, 2) for code in codes)


def handle(game: Game, seat: Seat, word: str) -> Game:
    moves = (*game.moves, (seat, word))
    if word == Act.PICK_UP and game.skat:
        hands = game.with_hand(seat, in_deck_order(game.hands[seat] + game.skat))
        phase = Phase.DECLARING if game.phase is Phase.SKAT else game.phase
        return game._replace(moves=moves, hands=hands, skat=(), phase=phase)
    code, *discards = word.split(".")
    if game.phase is Phase.PUSHING:
        return _push(game._replace(moves=moves), seat, code, discards)
    contract = Contract.parse(code)
    if contract.hand != bool(game.skat):
        raise IllegalMove(Fault.BAD_CONTRACT)
    if not contract.may_follow(game.bid):
        raise IllegalMove(Fault.NULL_BELOW_BID)
    hands, skat = _put_away(game, seat, discards)
    return game._replace(
        moves=moves, hands=hands, skat=skat, contract=contract, shown=contract.ouvert, phase=Phase.PLAY, turn=VORHAND
    )


def _push(game: Game, seat: Seat, code: str, discards: Sequence[Card]) -> Game:
    if code != Act.PUSH:
        raise IllegalMove(Fault.UNKNOWN_MOVE)
    if set(discards) & set(JACKS):
        raise IllegalMove(Fault.JACK_PUSHED)
    hands, skat = _put_away(game, seat, discards)
    game = game._replace(hands=hands, skat=skat, pushes=game.pushes + (not discards), turn=(seat + 1) % 3)
    return game._replace(phase=Phase.PLAY) if seat == HINTERHAND else game


def _put_away(game: Game, seat: Seat, discards: Sequence[Card]) -> tuple[Hands, tuple[Card, ...]]:
    kept = tuple(card for card in game.hands[seat] if card not in discards)
    skat = (*game.skat, *discards)
    if len(kept) != 10 or len(skat) != 2:
        raise IllegalMove(Fault.BAD_DISCARD)
    return game.with_hand(seat, kept), skat
