"""CPU time of a draw for 300 in teams of four, the slowest of 25 series: `python -m tests.bench.draw`."""

from random import Random
from time import process_time

from rules.draw import draw

teams = {player: str(player // 4) for player in range(300)}
for name, ranks in (("by lot", {}), ("by standing", {player: player for player in teams})):
    random, earlier, slowest = Random(1), [], 0.0
    for _ in range(25):
        started = process_time()
        earlier += draw(teams, ranks, random, five_share=True, teams=teams, earlier=earlier)
        slowest = max(slowest, process_time() - started)
    print(f"{name}: {slowest * 1000:.0f} ms")
