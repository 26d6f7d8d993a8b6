"""Coming and going. Each function gives the table after one request; `series.settle` then draws the consequences."""

from collections.abc import Iterable

from bot.tables.state import TableState
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from bot.views.table import Closure, Occasion, Ping, Stage
from bot.views.terms import Absence, Admission
from rules import Refused
from rules.scorelist import Player, PlayerId

COMPUTER_NAMES = ("Wenzel", "Daus", "Lusche")


def require_seated(state: TableState, player: PlayerId) -> None:
    if player not in state.people:
        raise Refused(Refusal.NOT_SEATED)


def require_a_say(state: TableState, player: PlayerId) -> None:
    require_seated(state, player)
    if player not in state.present or not state.quorum:
        raise Refused(Refusal.NOT_NOW)


def sit_down(state: TableState, player: Player) -> TableState:
    """A free chair at once; a vacated one at the next deal, since a game belongs to those who were dealt it."""
    require_free_chair(state)
    sitting = state.sitting
    if player.computer:
        state = state._replace(head=state.head._replace(computers=True))
    if len(sitting.chairs) == sitting.size:
        return promise(state, min(sitting.vacated), player)
    if not player.computer:
        state = wait_anew(state)
        if player.id not in state.players:  # coming and going pings nobody twice
            waiting = tuple(state.players[each] for each in state.people)
            state = state.pinging(Ping(Occasion.JOINED, waiting, None, len(sitting.chairs) + 1))
    return state._replace(players={**state.players, player.id: player}).having(chairs=(*sitting.chairs, player.id))


def require_free_chair(state: TableState) -> None:
    if state.free_chairs:
        return
    if state.sitting.closing:
        raise Refused(Refusal.TABLE_GONE)
    raise Refused(Refusal.NO_DEAL_LEFT if state.sitting.vacated else Refusal.TABLE_FULL)


def promise(state: TableState, holder: PlayerId, heir: Player) -> TableState:
    """The holder's chair is the heir's from the next deal on."""
    sitting = state.sitting
    state = state._replace(players={**state.players, heir.id: heir}).having(
        vacated=sitting.vacated - {holder},
        successors={**sitting.successors, holder: heir.id},
        knocks={player: knock for player, knock in sitting.knocks.items() if player != heir.id},
    )
    if sitting.stage is Stage.FINISHED and not heir.computer:  # he has come to play, so he need not be asked
        return wait_anew(state).having(votes=sitting.votes | {heir.id})
    return state


def wait_anew(state: TableState) -> TableState:
    """Something has happened at a table that waits, so its time starts afresh."""
    return state.having(waited=0)


def fill(state: TableState, by: PlayerId, computers: Iterable[Player]) -> TableState:
    require_a_say(state, by)
    for computer in computers:
        if state.free_chairs and computer.id not in (*state.sitting.chairs, *state.sitting.successors.values()):
            state = sit_down(state, computer)
    return state


def come_back(state: TableState, player: PlayerId) -> TableState:
    require_seated(state, player)
    sitting = state.sitting
    if player not in sitting.away or sitting.closing:
        return state
    if replaced(state, player):
        raise Refused(Refusal.SEAT_GIVEN_AWAY)
    if heir := sitting.successors.get(player):
        state = state.having(successors={holder: each for holder, each in sitting.successors.items() if each != heir})
        if sitting.vacated:
            state = promise(state, min(sitting.vacated), state.players[heir])
    if sitting.stage is Stage.FINISHED:
        state = wait_anew(state)
    return answered(state, player).having(away=sitting.away - {player}, vacated=state.sitting.vacated - {player})


def replaced(state: TableState, player: PlayerId) -> bool:
    """His chair is promised to someone who can have no other. A computer makes way."""
    if not (heir := state.sitting.successors.get(player)):
        return False
    may_move = state.terms.admission is Admission.OPEN and (state.sitting.vacated or state.players[heir].computer)
    return not may_move


def answered(state: TableState, player: PlayerId) -> TableState:
    """A ping goes once all whom it names have shown up."""
    ping = state.ping
    if ping and ping.occasion is not Occasion.START and ping.players == (state.players[player],):
        return state._replace(ping=None)
    return state


def step_away(state: TableState, player: PlayerId) -> TableState:
    sitting = state.sitting
    if player not in sitting.chairs:  # he only waited for one
        holders = (holder for holder, heir in sitting.successors.items() if heir == player)
        promised = {holder for holder in holders if not state.players[holder].computer}
        successors = {leaver: heir for leaver, heir in sitting.successors.items() if heir != player}
        return state.having(successors=successors, vacated=sitting.vacated | promised, votes=sitting.votes - {player})
    return state.having(away=sitting.away | {player}, votes=sitting.votes - {player})


def leave(state: TableState, player: PlayerId) -> TableState:
    require_seated(state, player)
    if state.sitting.stage is Stage.LOBBY and state.terms.admission is Admission.OPEN:
        return state.having(chairs=tuple(other for other in state.sitting.chairs if other != player))
    return _vacate(answered(step_away(state, player), player), player)


def release(state: TableState, by: PlayerId, absent: PlayerId) -> TableState:
    require_a_say(state, by)
    if absent not in state.sitting.away:
        raise Refused(Refusal.NOT_NOW)
    return _vacate(state, absent)


def _vacate(state: TableState, player: PlayerId) -> TableState:
    if player not in state.sitting.chairs or player in state.sitting.successors:
        return state
    return state.having(vacated=state.sitting.vacated | {player})


def substitute(state: TableState, leaver: PlayerId, comer: Player) -> TableState:
    """The chair is kept for him from the next deal on, and that deal waits until he has tapped in."""
    require_seated(state, leaver)
    sitting = state.sitting
    holder = next((each for each, heir in sitting.successors.items() if heir == leaver), leaver)
    return state._replace(players={**state.players, comer.id: comer}).having(
        successors={**sitting.successors, holder: comer.id},
        vacated=sitting.vacated - {holder},
        away=sitting.away | {comer.id},
    )


def forget(state: TableState, player: PlayerId) -> TableState:
    state = leave(state, player) if player in state.people else state
    state = state.having(knocks={each: knock for each, knock in state.sitting.knocks.items() if each != player})
    return state._replace(players={**state.players, player: Player(player, "")}, ping=None)


def may_cancel(state: TableState, player: PlayerId) -> bool:
    open_lobby = state.sitting.stage is Stage.LOBBY and state.terms.admission is Admission.OPEN
    return open_lobby and player == state.head.opened_by


def cancel(state: TableState, by: PlayerId) -> TableState:
    if not may_cancel(state, by):
        raise Refused(Refusal.NOT_NOW)
    return close(state, Closure.CANCELLED)


def close(state: TableState, cause: Closure | None = None) -> TableState:
    return state.having(closing=True, closure=state.sitting.closure or cause)


def vote_to_stop(state: TableState, player: PlayerId, wanted: bool) -> TableState:
    require_seated(state, player)
    if state.sitting.stage not in (Stage.PLAYING, Stage.PAUSED):
        raise Refused(Refusal.NOT_NOW)
    has_left = player in state.sitting.vacated or player in state.sitting.successors
    alone_decides = not state.present and state.terms.absence is Absence.STAND_IN
    if wanted and alone_decides and (state.deserted or not has_left):
        return close(state)
    if player not in state.present:
        raise Refused(Refusal.NOT_NOW)
    return state.having(votes=state.sitting.votes | {player} if wanted else state.sitting.votes - {player})


def vote_to_go_on(state: TableState, player: PlayerId) -> TableState:
    if state.sitting.stage is not Stage.FINISHED or not state.may_go_on:
        raise Refused(Refusal.NOT_NOW)
    if not state.sitting.votes:
        state = wait_anew(state)
    return come_back(state, player).having(votes=state.sitting.votes | {player})


def set_strength(state: TableState, player: PlayerId, strength: Strength) -> TableState:
    require_seated(state, player)
    if state.terms.fixed_strength:
        raise Refused(Refusal.NOT_NOW)
    return state.having(strength=strength)
