import numpy as np
import pytest

from bot.computer.race import Tally, heats, still_racing


@pytest.mark.parametrize("worlds", [4, 16, 100, 768])
def test_heats_add_up_to_the_worlds(worlds):
    assert sum(heats(worlds)) == worlds


def survivors(points, estimates=(0, 0, 0)):
    racing, tally = np.arange(3), Tally(3)
    tally.add(racing, np.array(points, np.float32), np.ones(len(points), np.float32))
    return list(still_racing(racing, np.array(estimates, np.float32), 30.0, np.zeros(3, np.float32), (1.0, tally)))


def test_a_close_rival_stays_behind_the_leader_and_a_hopeless_one_drops_out():
    assert survivors([[-150, 80, -150]] * 9 + [[80, -150, -150]] * 8 + [[80, 80, -150]] * 15) == [1, 0]


def test_where_nothing_hangs_on_it_the_estimate_soon_decides():
    assert survivors([[80, 80, 80]] * 64, estimates=(0, 0, 0.1)) == [2]


def test_a_few_worlds_rule_nothing_out():
    assert sorted(survivors([[80, 80, 80], [-150, -150, -150]] * 8)) == [0, 1, 2]
