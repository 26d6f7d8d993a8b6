"""Our own trouble costs no player his seat, and no clock depends on the time of day."""

import sqlite3
from contextlib import closing

import pytest

from bot.chat.wire.pacing import Limits
from bot.tables.outages import PROBE_SECONDS
from bot.views.table import Stage
from tests.sim import Sim, text

TURN = 180


async def dispatch(sim, event):
    with sim.env._bot_scope():
        sim.bot.dispatch(event, 0)
    await sim.env.settle()


async def has_his_whole_time(sim, table, late=0):
    await sim.wait(TURN - 1 - late)
    assert not table.state.sitting.away and table.state.ping
    await sim.wait(2 + late)
    assert table.state.sitting.away


@pytest.mark.parametrize("back", ["shard_resumed", "shard_connect"])
async def test_clocks_stop_while_the_gateway_is_down(sim, hearts, back):
    await sim.wait(TURN - 5)
    await dispatch(sim, "shard_disconnect")
    await sim.wait(10 * TURN)
    await dispatch(sim, back)
    assert not hearts.state.ping  # he will be reminded again
    await has_his_whole_time(sim, hearts)


async def test_a_time_out_counts_only_if_discord_answers(sim, hearts):
    await sim.wait(TURN - 5)
    sim.env.inject_error("GET", "/oauth2/applications/@me", status=503, times=40)
    await sim.wait(5 + 40 * PROBE_SECONDS)
    await has_his_whole_time(sim, hearts, late=PROBE_SECONDS)


async def test_clocks_stop_while_commits_fail(sim, people, hearts, caplog):
    await sim.wait(TURN - 5)
    with closing(sqlite3.connect(sim.path, isolation_level=None)) as disk:
        for table in ("moves", "probe"):
            disk.execute(f"CREATE TRIGGER no_{table} BEFORE INSERT ON {table} BEGIN SELECT raise(FAIL, 'full'); END")
        await sim.say(people, "CJ")
        await sim.wait(TURN + 10)
        disk.executescript("DROP TRIGGER no_moves; DROP TRIGGER no_probe")
    caplog.clear()
    await sim.wait(PROBE_SECONDS)
    await has_his_whole_time(sim, hearts)


async def test_an_outage_is_not_counted_against_a_waiting_table(sim, people):
    table = await sim.seat(people[:1])
    lifetime = table.state.terms.lobby_seconds
    await sim.wait(lifetime - 10)
    await dispatch(sim, "shard_disconnect")
    await sim.wait(lifetime)
    await dispatch(sim, "shard_resumed")
    await sim.wait(9)
    assert table.state.sitting.stage is Stage.LOBBY
    await sim.wait(2)
    assert table.state.sitting.stage is Stage.CLOSED


async def test_setting_the_wall_clock_back_freezes_nothing(tmp_path, text_cards, no_logged_errors):
    async with Sim(tmp_path / "skat.db", pace=1, limits=Limits()) as sim:
        people = [sim.person("Anna"), sim.person("Ben")]
        table = await sim.seat(people, computers=1)
        await sim.wait(10)
        step, shown = table.state.game.step, text(sim.public()[0])
        sim.set_back = 600
        await sim.tap_coloured(people)
        await sim.wait(10)
        assert table.state.game.step > step and text(sim.public()[0]) != shown
