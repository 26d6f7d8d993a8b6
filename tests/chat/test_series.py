"""Whole series, played through commands and buttons alone."""

import sqlite3

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.views.table import Stage
from rules import Phase
from tests.sim import buttons, coloured, text

NAMES = ("Anna", "Ben", "Cleo", "Dora")


def stored(sim, sql):
    with sqlite3.connect(sim.path) as connection:
        return connection.execute(sql).fetchall()


def replayed_export(sim, tmp_path):
    runner = CliRunner(env={"SKATBOT_DATABASE": str(sim.path)})
    (tmp_path / "games.sgf").write_text(runner.invoke(app, ["export", "games"]).stdout, "utf-8")
    replayed = runner.invoke(app, ["replay", str(tmp_path / "games.sgf")])
    assert replayed.exit_code == 0, replayed.output
    return [int(line.split("\t")[1]) for line in replayed.stdout.splitlines()]


@pytest.mark.parametrize(("size", "locale", "over"), [(3, "de", "Endstand"), (4, "en-US", "Final scores")])
async def test_a_series_with_a_restart_in_each_phase(sim, tmp_path, size, locale, over):
    people = [sim.person(name, locale) for name in NAMES[:size]]
    table = await sim.seat(people[:-1], rounds=1, seats=size)
    await sim.restart()
    await sim.join(people[-1], sim.public()[0])

    for phase in (Phase.AUCTION, Phase.SKAT, Phase.DECLARING, Phase.PLAY):

        def reached(state, phase=phase):
            return state.game.phase is phase and (phase is not Phase.PLAY or len(state.game.trick) == 2)

        if phase is Phase.DECLARING:
            state = sim.room.tables[table.id].state
            declarer = next(p for p in people if p.id == state.players[state.seats[state.game.turn]].discord_id)
            await sim.tap(declarer, "s")
            await sim.tap_coloured(people)  # one card is put away
        await sim.play(people, table.id, until=reached)
        before, hands = sim.room.tables[table.id].state, [text(sim.hand(person)) for person in people]
        assert reached(before)
        await sim.restart()
        after = sim.room.tables[table.id].state
        assert (after.game, after.sitting, after.lines) == (before.game, before.sitting, before.lines)
        assert [text(sim.hand(person)) for person in people] == hands

    await sim.play(people, table.id)
    await sim.restart()

    _table_message, final = sim.public()
    assert over in text(final)
    assert [each["filename"] for each in final.attachments] == [f"liste-{table.id}-1.png"]
    assert all(len(sim.private(person)) == 1 and not coloured(sim.hand(person)) for person in people)
    entries = stored(sim, "SELECT sum(change) FROM line_chairs GROUP BY line_id ORDER BY line_id")
    assert len(entries) == size
    assert replayed_export(sim, tmp_path) == [entry for (entry,) in entries]
    # The deal goes round the table: chair 1 deals first, so chair 2 is Vorhand.
    assert [row[0] for row in stored(sim, "SELECT vorhand FROM games")] == [*range(2, size + 1), 1]


async def test_another_round_needs_everyone_and_goes_on_the_same_list(sim):
    people = [sim.person(name) for name in NAMES[:3]]
    table = await sim.seat(people, rounds=1)
    await sim.play(people, table.id)
    for person in people:
        assert table.state.sitting.stage is Stage.FINISHED
        await sim.tap(person, "Noch eine Runde")
    assert "Spiel 4 von 6" in text(sim.hand(people[0]))
    assert len(sim.public()) == 1  # the final list was not final after all
    await sim.play(people, table.id)
    assert stored(sim, "SELECT list_id, count(*) FROM lines GROUP BY list_id") == [(table.id, 6)]
    assert "6 von 6" in text(sim.public()[-1])


async def test_pub_rules_with_a_restart_in_a_ramsch_and_in_a_bock_round(sim, tmp_path):
    people = anna, ben, cleo = [sim.person(name) for name in NAMES[:3]]
    table = await sim.seat(people, rounds=1, rules="pub")
    assert "Kontra und Re · Ramsch · Bockrunden" in text(sim.public()[0])
    for person in (cleo, anna, ben):
        await sim.tap(person, "Passe")
    await sim.play(people, table.id, until=lambda state: len(state.game.tricks) == 3)
    await sim.restart()
    assert "**Ramsch**" in text(sim.hand(anna))
    await sim.play(people, table.id, until=lambda state: state.lines)

    for person, label in ((anna, "18"), (cleo, "y"), (anna, "Passe"), (ben, "Passe"), (cleo, "Hand spielen")):
        await sim.tap(person, label)
    await sim.tap(cleo, "GH")
    assert "Kontra" not in [button.get("label") for button in buttons(sim.hand(ben))]  # he never bid
    await sim.tap(anna, "Kontra")
    await sim.tap(cleo, "Re")
    await sim.play(people, table.id, until=lambda state: len(state.lines) == 2)
    await sim.restart()
    assert "**Bock**" in text(sim.hand(ben))
    await sim.play(people, table.id)

    ramsch, doubled, bock = sim.room.tables[table.id].state.lines
    assert ramsch.declarer is None and any(ramsch.changes)
    assert doubled.changes[2] == doubled.result.value * (4 if doubled.result.won else -8)
    assert getattr(bock.result, "facts", bock.result).bock
    assert replayed_export(sim, tmp_path)[:2] == [0, doubled.changes[2]]
