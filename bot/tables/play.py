"""Moves and drafts at a table. Each function gives the table after one of them."""

from dataclasses import replace
from typing import Any

from bot.tables import scripted, seating
from bot.tables.state import TableState
from bot.views.refusals import Refusal
from bot.views.table import Occasion, Ping, Rebuff, Stage
from bot.views.terms import Absence
from rules import BIDS, Card, Contract, Fault, Game, IllegalMove, Phase, Refused, Seat, apply, legal_moves, result_of
from rules.cards import JACKS
from rules.contracts import BASE_VALUES
from rules.game import Act
from rules.outcome import declarers_cards
from rules.scorelist import Line, PlayerId, chair_of, line_for
from rules.value import cheapest_loss, spitzen

OFF_TURN = frozenset({Act.GIVE_UP, Act.CLAIM, Act.PLAY_ON, Act.KONTRA, Act.RE})


def seat_in(state: TableState, player: PlayerId, game_id: int) -> tuple[Game, Seat]:
    seating.require_seated(state, player)
    if not state.game or game_id != state.sitting.game_id or state.game.phase is Phase.OVER:
        raise Refused(Refusal.STALE)
    if state.sitting.stage is not Stage.PLAYING or state.sitting.closing:
        raise Refused(Refusal.PAUSED)
    seat = state.seat_of(player)
    if seat is None:
        raise Refused(Refusal.SITTING_OUT)
    return state.game, seat


def tap(state: TableState, player: PlayerId, game_id: int, step: int | None, word: str) -> TableState:
    """A move made by a person. Its hand showed this step, or with None that he was not on turn."""
    game, seat = seat_in(state, player, game_id)
    if word in (Act.GIVE_UP, Act.CLAIM) and game.offer and seat in game.offer.waiting_for:
        raise Refused(Refusal.STALE)  # he meant an offer of his own, not to accept theirs
    if word in OFF_TURN and not state.terms.script:
        return move(state, seat, word)
    if step is None and seat != game.turn:
        raise IllegalMove(Fault.NOT_YOUR_TURN)
    if step != game.step:
        raise Refused(Refusal.STALE)
    if state.terms.script:
        if not scripted.allows(state, word):
            return _drafting(state, seat, taken_back=word)
        state = _drafting(state, seat, taken_back="")
    return move(seating.answered(state, player), seat, word)


def accept(state: TableState, player: PlayerId, game_id: int, made_at: int, offer: Act) -> TableState:
    """Accepting names the offer, so that a slow tap cannot accept another one."""
    game, seat = seat_in(state, player, game_id)
    if not game.offer or (game.offer.step, game.offer.act) != (made_at, offer) or seat not in game.offer.waiting_for:
        raise Refused(Refusal.STALE)
    return move(state, seat, Act.ACCEPT)


def move(state: TableState, seat: Seat, word: str, *, stand_in: bool = False) -> TableState:
    """The one way for every move, whoever makes it."""
    assert state.game
    game = apply(state.game, seat, word)
    if game is state.game:
        return state
    if state.game.offer and not game.offer and game.phase is not Phase.OVER:
        state = state.having(rebuff=Rebuff(state.game.offer.act, seat))
    ping = state.ping
    if ping and ping.occasion is Occasion.START and game.phase is not Phase.AUCTION:
        ping = None
    if ping and ping.occasion is Occasion.MISSING and not _awaited(game):
        ping = None
    state = state._replace(game=game, stand_in=state.stand_in or stand_in, ping=ping)
    if game.phase is not Phase.OVER:
        return state
    line = line_of(game, len(state.lines) + 1, state.sitting.chairs)
    lines = (*state.lines, line._replace(game_id=state.sitting.game_id, stand_in=state.stand_in))
    if ping and ping.occasion not in (Occasion.TIMED_OUT, Occasion.KNOCK):
        ping = None
    return state._replace(lines=lines, ping=ping).totalled()


def line_of(game: Game, number: int, chairs: tuple[PlayerId, ...]) -> Line:
    return line_for(number, chairs, chair_of(game.declarer, number, len(chairs)), result_of(game), game.rules)


def set_limit(state: TableState, player: PlayerId, game_id: int, limit: int) -> TableState:
    game, seat = seat_in(state, player, game_id)
    if game.phase is not Phase.AUCTION or (limit and limit not in BIDS):
        raise Refused(Refusal.STALE)
    return _drafting(seating.answered(state, player), seat, limit=limit)


def within_limit(state: TableState) -> str | None:
    """What the seat on turn has told the bot to say for it."""
    game = state.game
    if not game or game.phase is not Phase.AUCTION or not (limit := state.draft(game.turn).limit):
        return None
    word = legal_moves(game)[0]
    return word if word != Act.PASS and (game.bid if word == Act.HOLD else int(word)) <= limit else None


def choose_discard(state: TableState, player: PlayerId, game_id: int, card: Card, chosen: bool) -> TableState:
    """A third card takes the place of the first."""
    game, seat = seat_in(state, player, game_id)
    if len(game.hands[seat]) != 12 or card not in game.hands[seat]:
        raise Refused(Refusal.STALE)
    if game.phase is Phase.PUSHING and card in JACKS:
        raise IllegalMove(Fault.JACK_PUSHED)
    if state.terms.script and not scripted.allows_discard(state, card):
        return _drafting(state, seat, taken_back=card)
    others = tuple(other for other in state.draft(seat).discards if other != card)
    return _drafting(state, seat, discards=(*others, card)[-2:] if chosen else others, taken_back="")


def partner_plays_on(state: TableState, seat: Seat) -> TableState:
    return _drafting(move(state, seat, Act.PLAY_ON), seat, partner_plays_on=True)


def _drafting(state: TableState, seat: Seat, **changes: Any) -> TableState:
    return state.having(drafts={**state.sitting.drafts, seat: replace(state.draft(seat), **changes)})


def _awaited(game: Game) -> tuple[Seat, ...]:
    """Who owes the player on turn an answer to his side's offer."""
    return game.offer.waiting_for if game.offer and game.turn not in game.offer.waiting_for else ()


def remind(state: TableState) -> TableState:
    game = state.game
    assert game
    pinged = tuple(state.players[state.seats[seat]] for seat in _awaited(game) or (game.turn,))
    occasion = Occasion.MISSING if _awaited(game) else Occasion.TURN
    return state.pinging(Ping(occasion, pinged, state.sitting.game_id, game.step))


def time_out(state: TableState) -> TableState:
    """He is away from now on, and the terms say what follows from that."""
    game = state.game
    assert game
    if game.offer and _awaited(game) and state.draft(game.turn).extended_at != game.step:  # silence turns it down
        for seat in _awaited(game)[: 1 if game.offer.act is Act.CLAIM else 2]:
            state = move(state, seat, Act.PLAY_ON)
        return _drafting(state.having(rebuff=Rebuff(game.offer.act, None)), game.turn, extended_at=game.step)
    late = state.players[state.seats[game.turn]]
    if late.discord_id and late.id not in state.sitting.away:
        state = state.pinging(Ping(Occasion.TIMED_OUT, (late,), state.sitting.game_id, game.step))
    state = seating.step_away(state, late.id)
    if state.terms.absence is Absence.FORFEIT and state.present:
        for word in _forfeit(game):
            state = move(state, game.turn, word, stand_in=True)
    return state


def walk_out(state: TableState) -> TableState:
    """The time of a table for one is up: he gives up a game that is his or is being played, and no other is dealt."""
    game, seat = state.game, state.seat_of(state.head.opened_by)
    if (
        game
        and seat is not None
        and game.phase is not Phase.OVER
        and (game.phase is Phase.PLAY or game.declarer == seat)
    ):
        for word in _forfeit(game):
            state = move(state, seat, word, stand_in=True)
    return state.having(ending=True)


def _forfeit(game: Game) -> list[str]:
    if game.declarer is None:  # a pass in the auction; in a Ramsch, any legal move
        return [legal_moves(game)[-1]]
    if game.phase is Phase.PLAY:
        return [Act.WALK_OUT]
    cards = declarers_cards(game)
    loss = cheapest_loss({each: spitzen(cards, each) for each in BASE_VALUES}, game.bid, hand=False)
    declaration = ".".join([str(Contract(loss.facts.contract.game_type)), *game.deal[30:]])
    return [Act.PICK_UP, declaration, Act.WALK_OUT] if game.phase is Phase.SKAT else [declaration, Act.WALK_OUT]
