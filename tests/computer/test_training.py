import numpy as np

from bot.computer.network import NETS, trained
from bot.computer.stakes import all_stakes
from bot.computer.training.learning import Learner, untrained
from bot.computer.training.selfplay import LESSON, NET, play_deal
from rules import BIDS


def test_every_network_gets_lessons_and_learns_from_them():
    rng, book = np.random.default_rng(1), np.zeros((40_000, LESSON), np.int64)
    stakes = np.array([all_stakes(bid) for bid in BIDS])
    for _ in range(150):
        play_deal(book, trained(), stakes, rng)
    learner, lessons = Learner(untrained(rng)), book[1 : book[0, 0] + 1].astype(np.int16)
    for net in range(NETS):
        losses = [learner.learn(net, lessons[lessons[:, NET] == net][:1000], 0.002) for _ in range(30)]
        assert losses[-1] < 0.95 * losses[0]
