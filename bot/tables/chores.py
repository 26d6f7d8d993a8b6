"""What a table does next by itself, and how long after the last move."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from bot.tables import scripted
from bot.tables.play import within_limit
from bot.tables.series import lifetime_left
from bot.tables.state import TableState
from bot.views.advice import Strength
from bot.views.table import Stage
from bot.views.terms import HOUR, Absence
from rules import Game, Phase, Seat

RESULT_SECONDS = 8
PASSED_SECONDS = 3
MOVE_SECONDS = 1.3
LAST_TRICK_SECONDS = 0.9
GLANCE_SECONDS = 0.7  # for someone alone: at his own card, or at a finished trick
LEFT_ALONE_SECONDS = 24 * HOUR  # then his table pauses, so that it can close one day


class Job(Enum):
    AGE = auto()
    NEXT_DEAL = auto()
    LAST_CARD = auto()
    BID_TO_LIMIT = auto()
    THINK = auto()
    FOLLOW_SCRIPT = auto()
    ANSWER_OFFER = auto()
    ANSWER_PARTNER = auto()
    REMIND = auto()
    TIME_OUT = auto()
    PAUSE = auto()


class Chore(NamedTuple):
    job: Job
    after: float
    seat: Seat = 0
    unseen: bool = False  # what leads up to it need not be shown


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
        # Hourly at least, so that a restart forgets little of the wait.
        return Chore(Job.AGE, min(lifetime_left(state), HOUR, *_deadlines(state)))
    pace = 0 if state.sitting.closing else pace
    if state.terms.script and not state.sitting.closing:
        if scripted.cue(state) and strength_at(state, game.turn):  # a novice needs time to see each card
            return Chore(Job.FOLLOW_SCRIPT, pace * MOVE_SECONDS, game.turn, unseen=not pace)
        return Chore(Job.PAUSE, LEFT_ALONE_SECONDS)
    if game.phase is Phase.OVER:
        if state.alone and not state.sitting.ending:
            return _left_alone(state)
        return Chore(Job.NEXT_DEAL, pace * (RESULT_SECONDS if game.contract else PASSED_SECONDS))
    for seat in game.offer.waiting_for if game.offer else ():
        if strength_at(state, seat):
            return Chore(Job.ANSWER_OFFER, 0, seat)
    for seat in game.defenders if game.giving_up and not game.offer else ():
        if seat not in game.giving_up and strength_at(state, seat):
            return Chore(Job.ANSWER_PARTNER, 0, seat)
    if len(game.hands[game.turn]) == 1:
        job, seconds = Job.LAST_CARD, LAST_TRICK_SECONDS
    elif strength_at(state, game.turn):
        job, seconds = Job.THINK, MOVE_SECONDS
    elif within_limit(state):
        job, seconds = Job.BID_TO_LIMIT, _hesitation(game)
    else:
        return _left_alone(state) if state.alone else _by_the_clock(state, game)
    if state.alone:
        seconds = GLANCE_SECONDS if _worth_a_glance(state, game) else 0
    return Chore(job, pace * seconds, game.turn, unseen=not seconds)


def _deadlines(state: TableState) -> list[float]:
    """Seconds until a request for a chair lapses, and until those who say nothing to another round are prompted."""
    sitting, clock = state.sitting, state.terms.clock
    left = [sitting.knocks[player].seconds_left for player in state.knocking]
    if clock and state.silent:
        left += [due - sitting.waited for due in (clock.reminder_seconds, clock.turn_seconds) if due > sitting.waited]
    return left


def _left_alone(state: TableState) -> Chore:
    deadlines = _deadlines(state)
    return Chore(Job.AGE, min(deadlines)) if deadlines else Chore(Job.PAUSE, LEFT_ALONE_SECONDS)


def _worth_a_glance(state: TableState, game: Game) -> bool:
    """A finished trick stays on the hand during the next, so a stop after each shows every card."""
    if game.phase is not Phase.PLAY:
        return False
    return not game.trick or (len(game.hands[game.turn]) > 1 and not strength_at(state, (game.turn - 1) % 3))


def _hesitation(game: Game) -> float:
    """As uneven as a person, and drawn from what is secret, or it would tell that a limit is set."""
    return min(0.8 + Random(f"{game.deal} {game.step}").lognormvariate(0.2, 0.6), 6)


def _by_the_clock(state: TableState, game: Game) -> Chore | None:
    ping, clock = state.ping, state.terms.clock
    if not clock:
        return None
    reminded = ping and (ping.game_id, ping.step) == (state.sitting.game_id, game.step)
    reachable = state.players[state.seats[game.turn]].discord_id
    if reminded or not reachable or clock.reminder_seconds >= clock.turn_seconds:
        return Chore(Job.TIME_OUT, clock.turn_seconds, game.turn)
    return Chore(Job.REMIND, clock.reminder_seconds, game.turn)
