"""kill -9 at random moments, among double taps and errors: `python -m tests.bench.kills`."""

import asyncio
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
import uvloop

from tests.loopback import troubles
from tests.loopback.evening import evening
from tests.loopback.players import round_after_round
from tests.loopback.troubles import Trouble

ERRORS = (troubles.rate_limit, troubles.server_error_once_done, troubles.reset, troubles.reset_once_done)


async def run(folder, kills, tables, seed):
    rng, faults = random.Random(seed), []
    async with evening(folder, tables, seed=seed) as night:
        await night.start()
        await night.seat(rounds=1)
        night.loopback.troubles += [
            Trouble(route, strike, every=rng.randrange(150, 250), times=100 * kills)
            for route in ("answer", "token edit")
            for strike in ERRORS
        ]
        night.crowd.think, night.crowd.double_taps = 0.03, 0.2
        night.crowd.play(round_after_round)
        for kill in range(1, kills + 1):
            if kill % 5:
                if not night.bot.running:
                    await night.start()
                await night.moves(1)
                await asyncio.sleep(rng.uniform(0, 1))
            else:  # while it starts
                night.bot.start()
                await asyncio.sleep(rng.uniform(0.3, 1.5))
            await night.bot.kill()
            await asyncio.sleep(0.05)  # what it had sent still arrives
            faults += night.oracle.lost()
        await night.start()
        night.loopback.gateway.invalidate_session()
        await night.moves(10)
        await night.rest()
        faults += night.oracle.verdict()
        counts, tracebacks = night.crowd.counts, night.bot.log.count("Traceback")
        print(f"{kills} kills, {counts['moves']:,} moves, {counts['answered']:,} taps answered, no table stalled")
        print(f"{len(faults)} faults {faults[:5]}, {tracebacks} tracebacks")
        return bool(faults or tracebacks)


def main(kills: int = 200, tables: int = 8, seed: int = 1):
    with TemporaryDirectory() as folder:
        raise typer.Exit(uvloop.run(run(Path(folder), kills, tables, seed)))


if __name__ == "__main__":
    typer.run(main)
