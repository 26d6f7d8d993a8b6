"""The course of a series: when it starts, deals, pauses, finishes and closes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.tables import pings, seating
from bot.tables.state import NOBODY, TableState
from bot.views.table import Closure, Occasion, Ping, Stage
from bot.views.terms import HOUR, Absence, Counts, Position
from rules import Card, Phase, new_game, replay
from rules.bock import bock_ahead
from rules.scorelist import PlayerId, chairs

LIFETIMES = {Stage.PAUSED: 14 * 24 * HOUR, Stage.FINISHED: HOUR / 2}


class Dealer(NamedTuple):
    game_id: Callable[[], int]
    shuffle: Callable[[], tuple[Card, ...]]


def lifetime_left(state: TableState) -> float:
    """Seconds until a table at which nothing happens closes."""
    sitting = state.sitting
    left = (state.terms.lobby_seconds if sitting.stage is Stage.LOBBY else LIFETIMES[sitting.stage]) - sitting.waited
    return min(left, sitting.time_left) if sitting.stage is Stage.PAUSED and sitting.time_left is not None else left


def aged(state: TableState, seconds: float) -> TableState:
    sitting = state.sitting
    if any(knock.seconds_left > 0 for knock in sitting.knocks.values()):
        older = {
            player: replace(knock, seconds_left=knock.seconds_left - seconds)
            for player, knock in sitting.knocks.items()
        }
        state = state.having(knocks=older)
    if sitting.time_left is not None and sitting.stage is not Stage.LOBBY:
        state = state.having(time_left=sitting.time_left - seconds)
    return state if sitting.stage is Stage.PLAYING else state.having(waited=sitting.waited + seconds)


def clear_table(state: TableState) -> TableState:
    return state._replace(game=None, seats=(), stand_in=False).having(game_id=None, drafts={}, rebuff=None)


def drop(state: TableState) -> TableState:
    """Close at once, and score nothing more."""
    return clear_table(state).having(closing=True)


def deal_on(state: TableState, finished: int) -> TableState:
    """Someone alone has seen the result of this game."""
    over = state.game and state.game.phase is Phase.OVER and state.sitting.game_id == finished
    return clear_table(state) if over and state.alone else state


def settle(state: TableState, dealer: Dealer) -> TableState:
    """Whatever follows at once from who is here and what they want."""
    return pings.tidied(_settled(state, dealer))


def _settled(state: TableState, dealer: Dealer) -> TableState:
    stage = state.sitting.stage
    if not state.people:
        state = seating.close(state)
    elif stage is not Stage.PLAYING and lifetime_left(state) <= 0:
        state = seating.close(state, _expiry(state))
    if stage in (Stage.LOBBY, Stage.FINISHED):
        if state.sitting.closing:
            return _enter(state, Stage.CLOSED)
        state = _change_chairs(state)
        if stage is Stage.LOBBY and (len(state.sitting.chairs) < state.sitting.size or state.sitting.away):
            return state
        if stage is Stage.FINISHED:
            state = _prompt_the_silent(state)
            if not _agreed(state) or state.sitting.away:  # nobody's finished result is played on without him
                return state
            head = state.head._replace(deals=len(state.lines) + state.sitting.size)
            state = state._replace(head=head).having(votes=NOBODY, ending=False)
        else:
            state = _ping(state, Occasion.START, state.people if len(state.people) > 1 else ())
    return _go_on(state, dealer)


def _expiry(state: TableState) -> Closure | None:
    if state.sitting.stage is Stage.LOBBY:
        return Closure.UNFILLED
    abandoned = state.sitting.stage is Stage.PAUSED and state.sitting.waited >= LIFETIMES[Stage.PAUSED]
    return Closure.ABANDONED if abandoned else None


def _prompt_the_silent(state: TableState) -> TableState:
    """By the turn clock: first a ping, and then they count as away, so that their chairs can be freed."""
    clock, waited, silent = state.terms.clock, state.sitting.waited, state.silent
    if not clock or not silent or waited < min(clock.reminder_seconds, clock.turn_seconds):
        return state
    if not state.ping or state.ping.occasion is not Occasion.AGAIN:
        state = _ping(state, Occasion.AGAIN, silent)
    if waited >= clock.turn_seconds:
        for player in silent:
            state = seating.step_away(state, player)
    return state


def _go_on(state: TableState, dealer: Dealer) -> TableState:
    if _agreed(state):
        state = state.having(ending=True, votes=NOBODY)
    sitting = state.sitting
    # Once there is a declarer, the game is scored: stopping must never save anyone from a loss.
    if state.game and state.game.phase is Phase.AUCTION and (sitting.ending or sitting.closing):
        state = clear_table(state)
    if not state.game:
        if sitting.closing or (not state.deal_to_come and state.terms.counts is Counts.EVENING):
            return _enter(state, Stage.CLOSED)
        if not state.deal_to_come:
            return _enter(_change_chairs(state), Stage.FINISHED)
        state = _change_chairs(state)
        if not state.present or (state.terms.absence is Absence.FORFEIT and state.sitting.away):
            waiting = _enter(state, Stage.PAUSED)
            return _ping(waiting, Occasion.MISSING, state.sitting.away - sitting.vacated) if state.present else waiting
        state = _deal(state, dealer)
    elif not (state.present or sitting.closing or state.game.phase is Phase.OVER):
        return _enter(state, Stage.PAUSED)
    if sitting.stage is Stage.PAUSED and not sitting.closing:
        state = _ping(state, Occasion.RESUME, state.sitting.away - state.sitting.vacated - set(sitting.successors))
    return _enter(state, Stage.PLAYING)


def _agreed(state: TableState) -> bool:
    return state.quorum and state.sitting.votes.issuperset(state.present)


def _enter(state: TableState, stage: Stage) -> TableState:
    if stage is state.sitting.stage:
        return state
    if stage in (Stage.FINISHED, Stage.CLOSED):
        state = state._replace(ping=None).having(votes=NOBODY)
    return state.having(stage=stage, waited=0)


def _change_chairs(state: TableState) -> TableState:
    sitting = state.sitting
    if not sitting.successors:
        return state
    seated = tuple(sitting.successors.get(player, player) for player in sitting.chairs)
    return state.having(chairs=seated, successors={}, away=sitting.away.intersection(seated))


def _deal(state: TableState, dealer: Dealer) -> TableState:
    rules, sitting = state.head.rules, state.sitting
    if state.terms.positions:
        position = state.terms.positions[len(state.lines)]
    else:
        position = Position(dealer.shuffle(), bock=bool(bock_ahead(state.lines, sitting.size, rules)))
    return (
        state._replace(
            game=replay(new_game(position.deal, rules, bock=position.bock), position.moves),
            seats=tuple(sitting.chairs[chair] for chair in chairs(len(state.lines) + 1, sitting.size)),
        )
        .having(game_id=dealer.game_id())
        .totalled()
    )


def _ping(state: TableState, occasion: Occasion, players: Iterable[PlayerId]) -> TableState:
    pinged = tuple(state.players[player] for player in sorted(players) if state.players[player].discord_id)
    return state.pinging(Ping(occasion, pinged, None, len(state.lines)))
