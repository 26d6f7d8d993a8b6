"""One person against computers: nobody waits, and nobody is bothered."""

from dataclasses import replace

from bot.store import games
from bot.store.files import read_only
from bot.store.players import member
from bot.tables.room import Opening
from bot.views.table import Stage
from bot.views.terms import Counts, Help, Position, prepared_terms
from rules import Phase
from rules.cards import DECK
from tests.sim import coloured, text


def over(state):
    return state.game and state.game.phase is Phase.OVER


async def test_no_clock_runs_and_the_result_stays(sim, people):
    anna = people[0]
    table = await sim.seat([anna], computers=2, rounds=1)
    step = table.state.game.step
    await sim.wait(12 * 60)
    assert table.state.game.step == step and coloured(sim.hand(anna)) and len(sim.public()) == 1
    await sim.play([anna], table.id, until=over)
    await sim.wait(60)
    assert [each["label"] for each in coloured(sim.hand(anna))] == ["Nächstes Spiel"]
    await sim.play([anna], table.id)
    assert len(table.state.lines) == 3 and not coloured(sim.hand(anna))


async def test_a_private_table_leaves_nothing_in_the_channel(sim, people):
    await sim.command(people[0], "skat start", private=True, rounds=1)
    await sim.play(people[:1], 1)
    await sim.wait(3600)
    assert not sim.room.tables and not sim.public()


async def test_a_game_is_quick_and_every_card_is_seen(sim, people):
    sim.clock = replace(sim.clock, pace=1)
    await sim.restart()
    anna, seen, began = people[0], "", sim.clock.now()
    table = await sim.seat([anna], computers=2)
    look = sim.bot.wire.faces.look("de")
    for _ in range(40):
        await sim.wait(0.5)
        hand = sim.hand(anna)
        seen += text(hand)
        if over(table.state):
            break
        if choices := coloured(hand):
            await sim.click(anna, hand, choices[0]["custom_id"])
            seen += text(sim.hand(anna))
    played = [word for _, word in table.state.game.moves if word in DECK]
    assert len(played) == 30 and all(look.card(card) in seen for card in played)
    assert sim.clock.now() - began < 20


async def test_computers_wait_for_someone_who_joins_friends(sim, people):
    anna, ben, _ = people
    own = await sim.seat([anna], computers=2)
    await sim.command(anna, "skat start")
    assert "schon an einem Tisch" in sim.said(anna)
    friends = await sim.seat([ben, anna])
    assert len(friends.state.people) == 2 and own.state.sitting.stage is Stage.PAUSED


async def test_a_table_that_counts_for_nothing_resumes_and_leaves_no_trace(sim, people):
    anna = people[0]
    terms = prepared_terms((Position(DECK, ((1, "p"),)), Position(DECK[::-1])), Help.PRACTICE, Counts.NOTHING)
    with sim.env._bot_scope():
        player = await member(sim.db, sim.guild.id, anna.id, anna.name)
        await sim.room.open(Opening(sim.guild.id, sim.channel.id, "de", terms), player, 2)
    await sim.command(anna, "skat hand")
    await sim.play([anna], 1, until=over)
    lines = sim.room.tables[1].state.lines
    await sim.restart()
    assert sim.room.tables[1].state.lines == lines
    await sim.play([anna], 1, until=lambda state: len(state.lines) == 2)
    with read_only(sim.path) as connection:
        assert not list(games.finished(connection))
    await sim.command(anna, "skat leave")
    await sim.wait(3600)
    assert not sim.public() and not await sim.db.fetch("SELECT id FROM lists UNION SELECT id FROM games")
