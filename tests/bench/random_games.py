"""Random full games a CPU-second through the public `rules` interface: `python -m tests.bench.random_games`."""

import random
import time

from rules import Phase, apply, legal_moves, new_game, result_of, shuffled


def play(rng):
    """Each bidder stays in or passes by a coin; the declaration and every card are drawn from all legal ones."""
    game = new_game(shuffled(rng))
    while game.phase is Phase.AUCTION:
        game = apply(game, game.turn, legal_moves(game)[-rng.getrandbits(1)])
    while moves := legal_moves(game):
        game = apply(game, game.turn, rng.choice(moves))
    result_of(game)
    return game


if __name__ == "__main__":
    rng = random.Random(1)
    games = full = full_seconds = 0
    began = time.process_time()
    while (start := time.process_time()) < began + 5:
        games += 1
        if len(play(rng).tricks) == 10:
            full += 1
            full_seconds += time.process_time() - start
    print(f"{games / 5:,.0f} games a CPU-second; {full / full_seconds:,.0f} counting only games of all ten tricks")
