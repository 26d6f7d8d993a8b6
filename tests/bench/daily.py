"""One person against computers, and the day's deals: `python -m tests.bench.daily alone|same|crowd`."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
import uvloop

from tests.bench.many_tables import spread
from tests.loopback.evening import evening
from tests.loopback.players import coloured, round_after_round
from tests.loopback.process import until

app = typer.Typer()
PATIENCE = 900


def newcomers(night, number):
    """All of one server, each in a channel of his own. Call it before the bot starts."""
    crowd, guild_id = night.crowd, night.crowd.world.new_id()
    return [crowd.add_party(guild_id, 1).people[0] for _ in range(number)]


def always_the_same(person):
    """He bids in the first few words of an auction, and else taps the first coloured button."""
    choices = coloured(person)
    late_passes = [each for each in choices if each.endswith(":p") and int(each.split(":")[3]) > 4]
    return late_passes or choices[:1]


async def attempt(night, person):
    await person.get_hand(lambda: night.crowd.command(person, "daily"))
    await night.until(lambda: person.has("daily-standings"), "an attempt to end", PATIENCE)


def query(night, sql):
    with closing(sqlite3.connect(night.bot.database)) as connection, connection:
        return connection.execute(sql).fetchall()


def run(bench, *arguments):
    with TemporaryDirectory() as folder:
        uvloop.run(bench(Path(folder), *arguments))


@app.command()
def alone(rounds: int = 2):
    """How long a game takes for someone who taps as soon as a double tap is ruled out, and how many edits."""
    run(_alone, rounds)


async def _alone(folder, rounds):
    async with evening(folder, 1, people=1, brisk=False, pace=1) as night:
        await night.start()
        await night.seat(rounds=rounds)
        night.crowd.thought = lambda: 0.5 if night.parties[0].people[0].has("discard") else 0.01
        began, before = time.monotonic(), night.loopback.responses.total()
        night.crowd.play(always_the_same)
        while not night.parties[0].finished:
            await asyncio.sleep(0.2)
            night.parties[0].people[0].look()  # a tap that came too soon redraws nothing
        ((played,),) = query(night, "SELECT count(*) FROM lines WHERE contract IS NOT NULL")
        edits = night.loopback.responses.total() - before - night.crowd.counts["answered"]
        print(f"{played} games: {(time.monotonic() - began) / played:.1f} s and {edits / played:.0f} edits each")


@app.command()
def same(people: int = 4, tables: int = 20):
    """The same moves give the same games: on a cold start, and under load after a kill that takes the answers."""
    run(_same, people, tables)


async def _same(folder, people, tables):
    async with evening(folder, tables, people=1) as night:
        first, *others = players = newcomers(night, people)
        night.bot.environment |= {"NUMBA_CACHE_DIR": f"{folder}/numba"}
        night.crowd.play(lambda person: (always_the_same if person in players else round_after_round)(person))
        await night.start()
        await attempt(night, first)
        await night.seat(level=3)
        for person in others:
            night.crowd.command(person, "daily")
        await night.until(lambda: all(person.party.moves > 10 for person in others), "some moves", PATIENCE)
        await night.bot.kill()
        query(night, "DELETE FROM answers")
        await night.start()
        await asyncio.gather(*(attempt(night, person) for person in others))
        sql = """SELECT group_concat(word) FROM (
                     SELECT list_id, word FROM attempts JOIN games USING (list_id) JOIN moves ON game_id=games.id
                     ORDER BY games.id, moves.number) GROUP BY list_id"""
        played = query(night, sql)
        print(f"{len(played)} attempts of {played[0][0].count(',') + 1} moves; different courses: {len(set(played))}")


@app.command()
def crowd(people: int = 200, tables: int = 100, seconds_a_move: float = 4, seconds: float = 120):
    """All but the first and the last start within a minute, beside other tables."""
    run(_crowd, people, tables, seconds_a_move, seconds)


async def _crowd(folder, people, tables, seconds_a_move, seconds):
    async with evening(folder, tables, brisk=False) as night:
        first, *others, last = newcomers(night, people)
        crowd, waits = night.crowd, []
        await night.start()
        await _time_one(night, first, "the first attempt, with par and loading the solver")
        crowd.think = seconds_a_move
        crowd.play(round_after_round)
        await night.seat(12)
        crowd.start_counting()
        cpu = night.bot.cpu_seconds
        watching = [asyncio.create_task(_watch(person, waits)) for person in others[::10]]
        for person in others:
            crowd.command(person, "daily")
            await asyncio.sleep(60 / len(others))
        await asyncio.sleep(seconds - 60)
        print(f"{crowd.counts['answered']:,} taps answered, {crowd.counts['unanswered']} not")
        print(f"answer: {spread(crowd.answer_seconds)}")
        print(f"from his card to his next turn, so for up to four of the computers': {spread(waits)}")
        print(f"CPU: {(night.bot.cpu_seconds - cpu) / seconds:.0%} of a core")
        for task in watching:
            task.cancel()
        await _time_one(night, last, "the last attempt")


async def _time_one(night, person, what):
    night.crowd.think = 0.01
    night.crowd.play(lambda anyone: always_the_same(anyone) if anyone is person else [])
    await asyncio.sleep(3)
    cpu = night.bot.cpu_seconds
    await attempt(night, person)
    await night.until(lambda: query(night, "SELECT 1 FROM days WHERE json_array_length(par)=6"), "par", PATIENCE)
    print(f"{what}: {night.bot.cpu_seconds - cpu:.1f} s of CPU", flush=True)


async def _watch(person, waits):
    while True:
        await until(lambda: person.has("play") and person.latest.answer, "a card", PATIENCE)
        tap = person.latest
        await until(lambda: coloured(person), "his turn", PATIENCE)
        waits.append(time.monotonic() - tap.made_at)
        await until(lambda tap=tap: person.latest is not tap, "his next tap", PATIENCE)


if __name__ == "__main__":
    app()
