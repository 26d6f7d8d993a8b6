"""CPU time of the open-card solver, with an empty table for each deal: `python -m tests.bench.solver [RECORDS]`.

Without a file of ISS records it takes 300 games that the computer declares itself.
"""

import sys
import time
from pathlib import Path
from random import Random

from bot.computer.solver import Solver
from rules.records import read_record
from tests.bench.strength import declared_games


def exact(solver, game):
    return solver.wins(game) if game.contract.is_null else solver.augen(game)


if __name__ == "__main__":
    if sys.argv[1:]:
        games = [read_record(line).game for line in Path(sys.argv[1]).read_text().splitlines()]
    else:
        games = list(declared_games(Random(1), 300))
    for name, ask in (("exact Augen", exact), ("win or lose", Solver.wins)):
        began = time.process_time()
        for game in games:
            ask(Solver(), game)
        print(f"{name}: {1000 * (time.process_time() - began) / len(games):.2f} ms a deal over {len(games)} deals")
