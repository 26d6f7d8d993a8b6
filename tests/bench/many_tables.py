"""Answer times, memory and rate limits under load, and a restart under it: `python -m tests.bench.many_tables`."""

import asyncio
import gc
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
import uvloop

from bot.views.advice import Strength
from tests.bench.history import store_games
from tests.loopback.evening import evening
from tests.loopback.players import round_after_round

TABLES_A_SECOND = 8  # each takes four of Discord's 50 requests a second to open
MEMORY_READINGS = 10


def spread(seconds, unit=1000):
    ordered = sorted(seconds) or [float("nan")]
    median, p99, most = (ordered[int(share * (len(ordered) - 1))] * unit for share in (0.5, 0.99, 1))
    return f"median {median:.0f}, 99% {p99:.0f}, longest {most:.0f} {'ms' if unit == 1000 else 's'}"


async def play(night, seconds):
    crowd, responses = night.crowd, night.loopback.responses
    crowd.start_counting()
    responses.clear()
    cpu, moves, megabytes = night.bot.cpu_seconds, [party.moves for party in night.parties], []
    for _ in range(MEMORY_READINGS):
        await asyncio.sleep(seconds / MEMORY_READINGS)
        megabytes.append(f"{night.bot.megabytes:.0f}")
    taps, cpu = crowd.counts["answered"], night.bot.cpu_seconds - cpu
    still = sum(party.moves == before for party, before in zip(night.parties, moves, strict=True))
    print(f"{taps:,} taps answered ({taps / seconds:.0f} a second), {crowd.counts['unanswered']} not")
    print(f"{crowd.counts['moves']:,} moves, {still} tables stood still")
    print(f"answer: {spread(crowd.answer_seconds)}")
    print(f"next player's hand: {spread(crowd.next_hand_seconds)}")
    print(f"table message: {spread(crowd.public_seconds, 1)}")
    print(f"{night.loopback.count(429)} of {responses.total():,} requests got a 429")
    print(
        f"CPU: {cpu / seconds:.0%} of a core, {1000 * cpu / taps:.2f} ms a tap; load average {os.getloadavg()[0]:.1f}"
    )
    print(f"resident MB: {' '.join(megabytes)}", flush=True)


def print_news(night):
    """Since the first table opened. What is not shown yet counts with its wait so far."""
    waits = {kind: list(seconds) for kind, seconds in night.crowd.news_seconds.items()}
    for kind, seconds in (each for party in night.parties for each in party.news.overdue()):
        waits.setdefault(kind, []).append(seconds)
    for kind, seconds in waits.items():
        print(f"{kind} in the channel, of {len(seconds):,}: {spread(seconds)}")


async def restart(night):
    await night.bot.kill()
    await asyncio.sleep(1)
    began, night.loopback.most_in_flight = time.monotonic(), 0
    await night.start()
    connected = time.monotonic() - began
    await night.moves(1)
    print(
        f"after kill -9: connected in {connected:.1f} s, every table has moved in {time.monotonic() - began:.1f} s, "
        f"at most {night.loopback.most_in_flight} requests at once"
    )


async def run(folder, tables, seconds, seconds_a_move, rounds, computers, stored_games, first_start):
    if stored_games:
        await store_games(folder, stored_games)
    async with evening(folder, tables, people=3 - computers, brisk=False, faces=not first_start) as night:
        if first_start:
            night.bot.environment |= {"NUMBA_CACHE_DIR": f"{folder}/numba", "PYTHONPYCACHEPREFIX": f"{folder}/pyc"}
        began = time.monotonic()
        await night.start()
        print(f"connected in {time.monotonic() - began:.1f} s")
        night.crowd.think = seconds_a_move
        night.crowd.play(round_after_round)
        await night.seat(TABLES_A_SECOND, rounds=rounds, level=max(Strength).value)
        print(f"while the tables fill, answer: {spread(night.crowd.answer_seconds)}; {night.loopback.count(429)} 429s")
        await play(night, seconds)
        print_news(night)
        await restart(night)
        await night.bot.terminate()
        print(f"faults found: {night.oracle.verdict()[:5]}, errors logged: {night.bot.log.count(' ERROR ')}")


def main(
    tables: int = 1000,
    seconds: float = 120,
    seconds_a_move: float = 4,
    rounds: int = 3,
    computers: int = 0,
    stored_games: int = 0,
    first_start: bool = typer.Option(False, help="No card faces uploaded, and no cache of Numba's or Python's."),
):
    gc.disable()  # a pause of the players would count against the bot
    with TemporaryDirectory() as folder:
        uvloop.run(run(Path(folder), tables, seconds, seconds_a_move, rounds, computers, stored_games, first_start))


if __name__ == "__main__":
    typer.run(main)
