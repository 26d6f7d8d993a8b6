"""Asking for a computer's chair, so that one can start alone and be joined."""

from dataclasses import replace

from bot.tables import seating
from bot.tables.state import Knock, TableState
from bot.views.refusals import Refusal
from bot.views.table import KNOCK_MINUTES, Occasion, Ping
from rules import Refused
from rules.scorelist import Player, PlayerId


def knock(state: TableState, player: Player, *, unwatched: bool) -> TableState:
    """Those seated see it on their hands. Someone alone who is not looking is pinged, once for each who asks."""
    earlier = state.sitting.knocks.get(player.id)
    if earlier and earlier.declined:
        raise Refused(Refusal.TURNED_AWAY)
    if not state.computer_chairs:
        raise Refused(Refusal.TABLE_FULL)
    if unwatched and state.alone and not earlier:
        state = state.pinging(Ping(Occasion.KNOCK, (state.players[state.people[0]],), None, player.id))
    state = state._replace(players={**state.players, player.id: player})
    return _noting(state, player.id, Knock(KNOCK_MINUTES * 60))


def withdraw(state: TableState, player: PlayerId) -> TableState:
    known = state.sitting.knocks.get(player)
    return _noting(state, player, replace(known, seconds_left=0)) if known else state


def decline(state: TableState, by: PlayerId, player: PlayerId) -> TableState:
    """For as long as the table stands, or he could ask again and again."""
    _require_a_chair(state, by)
    return _noting(state, player, Knock(0, declined=True)) if player in state.knocking else state


def admit(state: TableState, by: PlayerId, player: PlayerId) -> TableState:
    _require_a_chair(state, by)
    if player not in state.knocking:
        raise Refused(Refusal.KNOCK_OVER)
    still_looking = state.sitting.knocks[player].seconds_left > (KNOCK_MINUTES - 1) * 60
    state = seating.promise(state, state.computer_chairs[0], state.players[player])
    if still_looking:
        return state
    return state.pinging(Ping(Occasion.ADMITTED, (state.players[player],), None, len(state.lines)))


def _require_a_chair(state: TableState, player: PlayerId) -> None:
    if player not in state.hosts:
        raise Refused(Refusal.NOT_NOW)


def _noting(state: TableState, player: PlayerId, knock: Knock) -> TableState:
    return state.having(knocks={**state.sitting.knocks, player: knock})
