"""An upgrade from format 2 in the middle of a club evening. The dump was made by the release of that format."""

import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.views.terms import TurnClock, club_terms
from tests.club.phone import Phone, board, places, play_until
from tests.sim import Sim, text

ON_PUBLIC_MESSAGES = "join:1 cards:1 list:2 list:2:0 pad:2 desk:1 evening-me:1:1 evening-mine:1 evening-all:1:0"
ON_PRIVATE_ONES = "discard:1:1:8:H7 menu:1:1:8:more leave:1:1:8: prefer:deck import:1:all"


@pytest.fixture
async def upgraded(tmp_path, text_cards, no_logged_errors):
    """simcord gives the same ids each time, so the dump's people and channel are these."""
    async with Sim(tmp_path / "skat.db") as sim:
        people = [sim.person("Anna", manage_events=True), sim.person("Ben"), sim.person("Cleo")]
        sim.path = tmp_path / "released.db"
        with closing(sqlite3.connect(sim.path)) as connection:
            connection.executescript((Path(__file__).parents[1] / "data/format-2-evening.sql").read_text("utf-8"))
            connection.execute("DELETE FROM hands").connection.commit()  # this Discord never gave those tokens
        await sim.restart()
        yield sim, people


async def test_a_table_in_mid_trick_plays_on_to_the_evenings_standings(upgraded):
    sim, people = upgraded
    table = sim.room.tables[1]
    assert table.state.game.trick == ("CJ", "H9") and table.state.terms == club_terms(TurnClock())
    await sim.command(sim.on_turn(people), "skat hand")
    await sim.say(people, "H7")
    assert table.state.game.tricks[0].cards == ("CJ", "H9", "H7")
    await play_until(sim, table, 3)
    assert not sim.room.tables and {name for _, name, _ in places(text(board(sim)))} == {"Anna", "Ben", "Cleo"}


async def test_buttons_of_public_messages_work_and_others_say_that_they_are_old(upgraded):
    sim, (anna, *_) = upgraded
    for custom_id in f"{ON_PUBLIC_MESSAGES} {ON_PRIVATE_ONES}".split():
        view = discord.ui.View().add_item(discord.ui.Button(label="x", custom_id=custom_id))
        view.stop()
        sent = await sim.bot.get_channel(sim.channel.id).send(view=view)
        await sim.click(anna, next(each for each in sim.public() if each.id == sent.id), custom_id)
        assert ("nicht mehr" in Phone(sim, anna).text) == (custom_id in ON_PRIVATE_ONES.split()), custom_id
    assert sim.room.tables[1].state.game.trick == ("CJ", "H9")
