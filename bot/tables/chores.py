"""What a table does next by itself, and how long after the last move."""

from enum import Enum, auto
from typing import NamedTuple

from bot.tables.play import within_limit
from bot.tables.series import lifetime_left
from bot.tables.state import TableState
from bot.views.advice import Strength
from bot.views.table import Stage
from bot.views.terms import HOUR, Absence
from rules import Phase, Seat

RESULT_SECONDS = 8
PASSED_SECONDS = 3
MOVE_SECONDS = 1.3
LAST_TRICK_SECONDS = 0.9
LIMIT_SECONDS = (1.5, 2.3, 1.8, 2.7, 2.0)  # uneven, or the rhythm would tell that a limit is set


class Job(Enum):
    AGE = auto()
    NEXT_DEAL = auto()
    LAST_CARD = auto()
    BID_TO_LIMIT = auto()
    THINK = auto()
    ANSWER_OFFER = auto()
    ANSWER_PARTNER = auto()
    REMIND = auto()
    TIME_OUT = auto()


class Chore(NamedTuple):
    job: Job
    after: float
    seat: Seat = 0


def strength_at(state: TableState, seat: Seat) -> Strength | None:
    """How well the computer plays for this seat; None if a person plays it."""
    sitting, player = state.sitting, state.seats[seat]
    if state.players[player].computer:
        return sitting.strength
    stood_in_for = player in sitting.away and state.terms.absence is Absence.STAND_IN
    return Strength.MIDDLING if sitting.closing or stood_in_for else None


def next_chore(state: TableState, pace: float) -> Chore | None:
    game = state.game
    if state.sitting.stage is not Stage.PLAYING or not game:
        return Chore(Job.AGE, min(lifetime_left(state), HOUR))  # hourly, so that a restart forgets little of the wait
    pace = 0 if state.sitting.closing else pace
    if game.phase is Phase.OVER:
        return Chore(Job.NEXT_DEAL, pace * (RESULT_SECONDS if game.contract else PASSED_SECONDS))
    for seat in game.offer.waiting_for if game.offer else ():
        if strength_at(state, seat):
            return Chore(Job.ANSWER_OFFER, 0, seat)
    for seat in game.defenders if game.giving_up and not game.offer else ():
        if seat not in game.giving_up and strength_at(state, seat):
            return Chore(Job.ANSWER_PARTNER, 0, seat)
    if len(game.hands[game.turn]) == 1:
        return Chore(Job.LAST_CARD, pace * LAST_TRICK_SECONDS, game.turn)
    if strength_at(state, game.turn):
        return Chore(Job.THINK, pace * MOVE_SECONDS, game.turn)
    if within_limit(state):
        return Chore(Job.BID_TO_LIMIT, pace * LIMIT_SECONDS[game.step % len(LIMIT_SECONDS)], game.turn)
    ping, clock = state.ping, state.terms.clock
    if not clock:
        return None
    reminded = ping and (ping.game_id, ping.step) == (state.sitting.game_id, game.step)
    reachable = state.players[state.seats[game.turn]].discord_id
    if reminded or not reachable or clock.reminder_seconds >= clock.turn_seconds:
        return Chore(Job.TIME_OUT, clock.turn_seconds, game.turn)
    return Chore(Job.REMIND, clock.reminder_seconds, game.turn)
