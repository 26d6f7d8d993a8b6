"""How long each /skat command and button takes, on simcord: `python -m tests.bench.answers`.

The time runs from the bot's receipt of a request to the end of its answer, so it includes the simulator's own work.
Thinking is replaced by an instant player.
"""

import asyncio
import random
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from bot.chat.request import Request
from bot.store import players
from bot.tables import play, series
from bot.tables.room import Terms
from rules import PUB, Phase, legal_moves
from tests.sim import Sim

SIZES = {"small": (1, 0), "a series": (12, 100), "largest": (48, 1000)}  # rounds at a table of four, other tables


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
            other = await sim.room.open(Terms(sim.guild.id, 1, "de", 3, 3, PUB), opener)
            await other.stop()  # simcord inspects every sleeping task at each step
        while len(table.state.lines) < 4 * rounds - 2:
            await table.change(lambda state: random_move(rng, state))
    sim.room.watchers = watchers
    await sim.env.settle()
    for person in people:
        await sim.command(person, "skat hand")
    await sim.tap(anna, "Mehr")
    await sim.tap(anna, "Analyse")
    await sim.tap(anna, "Liste")
    await sim.play(people, table.id)
    await sim.tap(ben, "Noch eine Runde")
    for name in ("list", "rules", "house", "close", "settings"):
        await sim.command(anna, f"skat {name}")
    await sim.pick(anna, "prefer:deck", "german", message=sim.private(anna)[-1])
    await sim.command(ben, "skat leave")
    await sim.command(ben, "skat forget")
    await sim.tap(ben, "Vergiss mich", sim.private(ben)[-1])


async def main():
    slowest, columns = defaultdict(float), {}
    timed(slowest)
    for size, (rounds, other_tables) in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            async with Sim(Path(folder, "skat.db")) as sim:
                await session(sim, rounds, other_tables)
        columns[size] = dict(slowest)
        slowest.clear()
    print(f"{'slowest, ms':16}" + "".join(f"{size:>10}" for size in columns))
    for name in sorted({name for column in columns.values() for name in column}):
        print(f"{name:16}" + "".join(f"{1000 * column.get(name, 0):10.0f}" for column in columns.values()))


if __name__ == "__main__":
    asyncio.run(main())
