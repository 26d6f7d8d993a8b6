"""People come, go, ask and dawdle at random. The chairs stay in order, and every hand can be drawn."""

from contextlib import suppress
from itertools import count
from random import Random

import pytest

from bot.screens.hand import hand_screen
from bot.screens.hand.parts import Focus
from bot.screens.look import Look
from bot.store.lists import ListHead
from bot.tables import knocking, play, seating, series
from bot.tables.state import Sitting, TableState
from bot.tables.viewing import hand_view
from bot.views.table import Stage
from bot.views.terms import Terms, TurnClock
from rules import PUB, IllegalMove, Refused, legal_moves, shuffled
from rules.scorelist import Player
from tests.screens.test_screens import assert_within_limits

PEOPLE = [Player(number, f"P{number}", 100 + number) for number in range(1, 6)]
COMPUTERS = [Player(number, f"C{number}", computer=True) for number in range(6, 9)]


def arrive(state, player):
    if player.id in state.people:
        return seating.come_back(state, player.id)
    return seating.sit_down(state, player) if state.free_chairs else knocking.knock(state, player, unwatched=True)


def play_a_while(state, rng):
    if not state.game or state.sitting.stage is not Stage.PLAYING:
        return state
    if state.game.end:
        return series.clear_table(state)
    for _ in range(rng.randrange(25)):
        if not state.game.end:
            moves = legal_moves(state.game)
            state = play.move(state, state.game.turn, rng.choice([moves[0], moves[-1]]))
    return state


def something_happens(state, rng):
    one, other = rng.choice(PEOPLE), rng.choice(PEOPLE)
    return rng.choice(
        [
            lambda: arrive(state, one),
            lambda: arrive(state, other),
            lambda: play_a_while(state, rng),
            lambda: seating.leave(state, one.id),
            lambda: seating.release(state, one.id, other.id),
            lambda: seating.fill(state, one.id, COMPUTERS),
            lambda: seating.vote_to_go_on(state, one.id),
            lambda: knocking.admit(state, one.id, rng.choice(state.knocking or [other.id])),
            lambda: series.aged(state, 70),
        ]
    )()


@pytest.mark.parametrize("seed", range(6))
def test_the_chairs_stay_in_order(seed):
    rng, size = Random(seed), 3 + seed % 2
    dealer = series.Dealer(count(1).__next__, lambda: shuffled(rng))
    seated = {each.id: each for each in (PEOPLE[0], *COMPUTERS[: size - 1])}
    head = ListHead(1, 1, 1, True, PUB, size, False, True, 1, 0)
    state = series.settle(
        TableState(head, Sitting(size, "de", tuple(seated), Terms(clock=TurnClock())), seated), dealer
    )
    for _ in range(400):
        with suppress(Refused, IllegalMove):
            state = series.settle(something_happens(state, rng), dealer)
        sitting = state.sitting
        if sitting.stage is Stage.CLOSED:
            break
        everyone = [*sitting.chairs, *sitting.successors.values(), *sitting.knocks]
        assert len(set(everyone)) == len(everyone) and len(sitting.chairs) == size
        assert sitting.vacated <= sitting.away - sitting.successors.keys() and sitting.away <= set(state.people)
        assert sitting.votes <= set(state.present) and sitting.successors.keys() <= set(sitting.chairs)
        assert not state.lines or {each.player for each in state.totals} == {p for x in state.lines for p in x.players}
        view = hand_view(state, rng.choice(state.onlookers))._replace(newcomer=True)
        assert_within_limits(hand_screen(view, Look("de"), Focus(menu=rng.choice(["", "", "more"]))))
    assert len(state.players) > size
