"""Series and club evenings across an outage and a full disk: `python -m tests.bench.outage`."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
import uvloop

from tests.loopback import club
from tests.loopback.evening import evening
from tests.loopback.players import coloured, nothing


async def run(folder, turn_seconds):
    """Each outlasts the turn clock. The oracle would find a given-up game or a stand-in's card, as untapped."""
    async with evening(folder, tables=2, brisk=False, turn_seconds=turn_seconds) as night:
        online, real, crowd = club.Hall(night), club.Hall(night), night.crowd
        await night.start()
        parties = await club.start_online(online)
        await night.seat(rounds=1)
        crowd.play(coloured)
        await night.moves(5)
        crowd.play(nothing)
        async with night.loopback.outage():
            await asyncio.sleep(1.5 * turn_seconds)
        back = time.monotonic()
        await night.until(lambda: night.loopback.gateway.connected, "the bot to come back")
        print(f"away for {1.5 * turn_seconds:.0f} s; the bot was back {time.monotonic() - back:.0f} s later")
        with night.bot.full_disk():
            crowd.think = turn_seconds / 2
            crowd.play(coloured)
            await asyncio.sleep(1.5 * turn_seconds)
        crowd.think = 0.01
        await asyncio.gather(club.finish_online(online, parties), club.with_real_cards(real))
        await night.until(lambda: all(party.finished for party in night.parties), "the series to end")
        faults = night.oracle.verdict() + night.loopback.world.still_thinking()
        print(f"2 series and 2 evenings finished after {crowd.counts['moves']} moves; faults: {faults}")
        return bool(faults)


def main(turn_seconds: float = 8):
    with TemporaryDirectory() as folder:
        raise typer.Exit(uvloop.run(run(Path(folder), turn_seconds)))


if __name__ == "__main__":
    typer.run(main)
