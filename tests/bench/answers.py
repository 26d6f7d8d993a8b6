"""How long each /skat command and button takes, on simcord: `python -m tests.bench.answers`.

The time runs from the bot's receipt of a request to the end of its answer, so it includes the simulator's own work.
Thinking is replaced by an instant player.
"""

import asyncio
import random
import tempfile
import time
from collections import defaultdict
from datetime import timedelta
from pathlib import Path

from bot.chat.request import Request
from bot.daily.day import Attempt
from bot.store import players
from bot.store.database import Write
from bot.tables import play, series
from bot.tables.room import Opening
from bot.views.daily import Outcome
from bot.views.terms import Terms
from rules import PUB, Phase, legal_moves
from tests.sim import Sim, buttons

SIZES = {"small": (1, 0), "a series": (12, 100), "largest": (48, 1000)}  # rounds at a table of four, other tables
DAYS = {"small": (3, 2), "a series": (30, 100), "largest": (300, 730)}  # members, and the length of their streaks


def timed(slowest):
    begin, close = Request.__init__, Request.close

    def timed_begin(request, *arguments):
        begin(request, *arguments)
        request.began = time.perf_counter()

    def timed_close(request):
        close(request)
        command = request.interaction.command
        name = f"/{command.qualified_name}" if command else request.data["custom_id"].split(":")[0]
        slowest[name] = max(slowest[name], time.perf_counter() - request.began)

    Request.__init__, Request.close = timed_begin, timed_close


def random_move(rng, state):
    game = state.game
    if game.phase is Phase.OVER:
        return series.clear_table(state)
    moves = legal_moves(game)
    return play.move(
        state, game.turn, moves[-(rng.random() < 0.7)] if game.phase is Phase.AUCTION else rng.choice(moves)
    )


async def session(sim, rounds, other_tables):
    people = anna, ben, *_ = [sim.person(name, manage_guild=True) for name in ("Anna", "Ben", "Cleo", "Dora")]
    table, rng = await sim.seat(people, rounds=rounds, seats=4, rules="pub"), random.Random(1)
    watchers, sim.room.watchers = sim.room.watchers, []  # setting the scene draws nothing
    with sim.env._bot_scope():
        for number in range(other_tables):
            opener = await players.member(sim.db, sim.guild.id, number + 1, f"Gast {number}")
            other = await sim.room.open(Opening(sim.guild.id, 1, "de", Terms(), rules=PUB), opener)
            await other.stop()  # simcord inspects every sleeping task at each step
        while len(table.state.lines) < 4 * rounds - 2:
            await table.change(lambda state: random_move(rng, state))
    sim.room.watchers = watchers
    await sim.env.settle()
    for person in people:
        await sim.command(person, "skat hand")
    await sim.tap(anna, "Mehr")
    await sim.tap(anna, "Analyse")
    for label in ("Durchgehen ▶", "Im Kanal zeigen"):
        if any(each.get("label") == label for each in buttons(sim.private(anna)[-1])):
            await sim.tap(anna, label, sim.private(anna)[-1])
    await sim.tap(anna, "Liste")
    await sim.play(people, table.id)
    await sim.tap(ben, "Noch eine Runde")
    for name in ("list", "rules", "house", "close", "settings"):
        await sim.command(anna, f"skat {name}")
    await sim.pick(anna, "prefer-deck", "german", message=sim.private(anna)[-1])
    await sim.command(ben, "skat leave")
    await sim.command(ben, "skat forget")
    await sim.tap(ben, "Vergiss mich", sim.private(ben)[-1])


async def day(sim, members, days):
    """The day's deals and a lesson, in a server where these many have played on each of these days."""
    guild_id, eva = sim.guild.id, sim.person("Eva")
    with sim.env._bot_scope():
        today = await sim.bot.daily.today(guild_id)
        regulars = [await players.member(sim.db, guild_id, 10**6 + n, f"Mitglied {n}") for n in range(members)]
        for back in range(1, days):
            dated, day_id = today.head.day - timedelta(back), sim.db.new_id("days")
            await sim.db.commit(
                Write(
                    "INSERT INTO days (id, guild_id, day, ends_at, deals) VALUES (?,?,?,0,'')",
                    (day_id, guild_id, str(dated)),
                ),
                *(
                    Write("INSERT INTO attempts VALUES (?,?,0,NULL,NULL,6,?,?)", (day_id, each.id, back, days - back))
                    for each in regulars
                ),
            )
    today.attempts |= {each.id: Attempt(0, [Outcome("G", each.id, each.id + 50)] * 6) for each in regulars}
    await sim.command(eva, "skat daily")
    await sim.play([eva], max(sim.room.tables))
    await sim.tap(eva, "Tagesstand", sim.private(eva)[-1])
    await sim.command(eva, "skat leaderboard")
    await sim.command(eva, "skat learn")
    for _ in range(20):
        await sim.tap_coloured([eva])


async def main():
    slowest, columns = defaultdict(float), {}
    timed(slowest)
    for size, (rounds, other_tables) in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            async with Sim(Path(folder, "skat.db")) as sim:
                await session(sim, rounds, other_tables)
                await day(sim, *DAYS[size])
        columns[size] = dict(slowest)
        slowest.clear()
    print(f"{'slowest, ms':16}" + "".join(f"{size:>10}" for size in columns))
    for name in sorted({name for column in columns.values() for name in column}):
        print(f"{name:16}" + "".join(f"{1000 * column.get(name, 0):10.0f}" for column in columns.values()))


if __name__ == "__main__":
    asyncio.run(main())
