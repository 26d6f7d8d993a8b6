"""Train the computer player's networks on its own games, on one core."""

import argparse
import time
from collections import deque
from pathlib import Path

import numpy as np

from bot.computer.bits import Ints
from bot.computer.network import NETS, WEIGHTS_FILE, save, trained
from bot.computer.stakes import all_stakes
from bot.computer.training.learning import Learner, untrained
from bot.computer.training.selfplay import LESSON, NET, play_deal
from rules import BIDS

DEALS_A_ROUND = 256
LESSONS_A_DEAL = 1000  # more than a deal can leave
ROUNDS_REMEMBERED = 400
REVISIONS = 3  # older rounds that are gone over again after each new one


def train(learner: Learner, rng: np.random.Generator, seconds: float, rate: float, file: Path) -> None:
    stakes = np.array([all_stakes(bid) for bid in BIDS])
    book = np.zeros((DEALS_A_ROUND * LESSONS_A_DEAL, LESSON), np.int64)
    remembered: list[deque[Ints]] = [deque(maxlen=ROUNDS_REMEMBERED) for _ in range(NETS)]
    losses, deals, reports, began = np.zeros(NETS), 0, 0, time.process_time()
    while (progress := (time.process_time() - began) / seconds) < 1:
        book[0, 0] = 0
        for _ in range(DEALS_A_ROUND):
            play_deal(book, learner.weights, stakes, rng)
        deals += DEALS_A_ROUND
        lessons = book[1 : book[0, 0] + 1]
        step = rate * min(1.02 - progress, deals / DEALS_A_ROUND / 100)
        for net, rounds in enumerate(remembered):
            if len(fresh := lessons[lessons[:, NET] == net]):
                losses[net] += 0.02 * (learner.learn(net, fresh, step) - losses[net])
                rounds.append(fresh.astype(np.int16))
                for older in rng.integers(len(rounds), size=REVISIONS):
                    learner.learn(net, rounds[older].astype(np.int64), step)
        if progress * 20 >= reports + 1:
            reports += 1
            print(f"{deals:>9,} deals, losses", *(f"{loss:.3f}" for loss in losses), flush=True)
            save(learner.weights * learner.seen[..., None], file)
    save(learner.weights * learner.seen[..., None], file)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bot.computer.training", description=__doc__)
    parser.add_argument("--minutes", type=float, default=30, help="of CPU time")
    parser.add_argument("--rate", type=float, default=0.002, help="the learning rate at the start")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="start from the weights in use")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    train(Learner(trained().copy() if args.resume else untrained(rng)), rng, 60 * args.minutes, args.rate, args.out)


if __name__ == "__main__":
    main()
