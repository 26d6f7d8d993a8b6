"""Train the computer player's networks on its own games, on one core."""

import argparse
import time
from collections import deque
from pathlib import Path

import numpy as np

from bot.computer.network import NETS, WEIGHTS_FILE, save, trained
from bot.computer.stakes import all_stakes
from bot.computer.training.learning import Learner, Lessons, untrained
from bot.computer.training.selfplay import LESSON, NET, OPENS, play_deal
from rules import BIDS

DEALS_A_ROUND = 512
LESSONS_A_DEAL = 600  # more than a deal can leave
LESSONS_A_BATCH = 2500
BATCHES_REMEMBERED = 1000
AVERAGED = 0.4  # the weights that play are an average over about this share of the rounds so far
REVISIONS = 2  # older batches that are gone over again after each new one


def batches(lessons: Lessons) -> list[Lessons]:
    """No group of rivals is torn apart."""
    groups = np.array_split(np.flatnonzero(lessons[:, OPENS]), 1 + len(lessons) // LESSONS_A_BATCH)
    return np.split(lessons, [starts[0] for starts in groups[1:]]) if len(lessons) else []


def train(learner: Learner, rng: np.random.Generator, seconds: float, rate: float, file: Path) -> None:
    stakes = np.array([all_stakes(bid) for bid in BIDS])
    book = np.zeros((DEALS_A_ROUND * LESSONS_A_DEAL, LESSON), np.int64)
    remembered: list[deque[Lessons]] = [deque(maxlen=BATCHES_REMEMBERED) for _ in range(NETS)]
    losses, deals, reports, began = np.zeros(NETS), 0, 0, time.process_time()
    while (progress := (time.process_time() - began) / seconds) < 1:
        book[0, 0], weights = 0, learner.weights()
        for _ in range(DEALS_A_ROUND):
            play_deal(book, weights, stakes, rng)
        deals += DEALS_A_ROUND
        lessons = book[1 : book[0, 0] + 1].astype(np.int16)
        rounds = deals / DEALS_A_ROUND
        step = rate * min(1 - 0.7 * progress, rounds / 20)
        for net, older in enumerate(remembered):
            for fresh in batches(lessons[lessons[:, NET] == net]):
                losses[net] += 0.02 * (learner.learn(net, fresh, step) - losses[net])
                older.append(fresh)
                for batch in rng.integers(len(older), size=REVISIONS):
                    learner.learn(net, older[batch], step)
        learner.settle(1 / (1 + AVERAGED * rounds))
        if progress * 20 >= reports + 1:
            reports += 1
            print(f"{deals:>9,} deals, losses", *(f"{loss:.3f}" for loss in losses), flush=True)
            save(learner.weights(), file)
    save(learner.weights(), file)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bot.computer.training", description=__doc__)
    parser.add_argument("--minutes", type=float, default=30, help="of CPU time")
    parser.add_argument("--rate", type=float, default=0.001, help="the learning rate at the start")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="start from the weights in use")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    learner = Learner(trained(), resumed=True) if args.resume else Learner(untrained(rng))
    train(learner, rng, 60 * args.minutes, args.rate, args.out)


if __name__ == "__main__":
    main()
