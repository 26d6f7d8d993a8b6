"""One seat of the computer against two of XSkat, with every deal played from all three seats.

Needs a C compiler and XSkat 4.0: `apt-get install xskat libx11-dev gcc`.
"""

import argparse
import statistics
import time
from random import Random

from bot.computer import warmup
from bot.computer.effort import FULL_SAMPLES
from bot.views.advice import Strength
from rules.scorelist import DEFENCE_BONUS, GAME_BONUS
from tests.bench.strength import computer, report
from tests.bench.xskat.seat import XSKATS_DECK
from tests.bench.xskat.table import play

KINDS = {"Suit game": "CSHD", "Grand": "G", "Null": "N"}


def list_points(played):
    """Ours, and the mean of the other two."""
    if not played.points:
        return 0, 0
    declarer = played.points + (GAME_BONUS if played.points > 0 else -GAME_BONUS)
    defender = 0 if played.points > 0 else DEFENCE_BONUS[3]
    if played.seat.declarer == played.seat.seat:
        return declarer, defender
    return defender, (declarer + defender) / 2


def leads(games):
    """By deal."""
    by_game = [ours - theirs for ours, theirs in map(list_points, games)]
    return [statistics.mean(by_game[first : first + 3]) for first in range(0, len(games), 3)]


def report_kinds(games):
    for role, declaring in (("declared", True), ("defended", False)):
        in_role = [game for game in games if game.points and (game.seat.declarer == game.seat.seat) == declaring]
        for kind, letters in KINDS.items():
            if some := [game for game in in_role if game.seat.game in letters]:
                won = sum((game.points > 0) == declaring for game in some) / len(some)
                lead = sum(ours - theirs for ours, theirs in map(list_points, some)) / len(games)
                print(f"{kind} {role}: {len(some) / len(games):.1%} of games, {won:.1%} won, {lead:+.1f} of the lead")


def duel(deals, player):
    seconds = []

    def timed(view):
        began = time.process_time()
        move = player(view)
        seconds.append(time.process_time() - began)
        return move

    games = list(play([deal for deal in deals for _ in range(3)], timed))
    ours, theirs = map(statistics.mean, zip(*map(list_points, games), strict=True))
    report(f"{ours:.1f} against {theirs:.1f}", leads(games))
    report_kinds(games)
    print(f"Thinking: {sum(seconds) / len(games):.3f} s of CPU a game, at most {max(seconds):.2f} s a move")
    return games


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", choices=[each.name.lower() for each in Strength], default="strong")
    parser.add_argument("--samples", type=int, default=FULL_SAMPLES)
    args = parser.parse_args()
    warmup.load()
    rng = Random(args.seed)
    deals = [rng.sample(XSKATS_DECK, 32) for _ in range(args.deals)]
    duel(deals, computer(Strength[args.level.upper()], args.samples))
