"""Whatever Discord refuses, a player gets the cause, or another way."""

import random
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.chat.uploads import within
from bot.chat.wire.pacing import Limit, Limits
from bot.screens.layout import Upload
from bot.views.mishaps import Mishap
from rules import Refused
from tests.sim import Sim, text

TOKEN_EDITS = ("PATCH", "/webhooks/*")


async def test_a_hand_that_came_as_a_follow_up_never_overwrites_the_table_message(sim, people, monkeypatch):
    table = await sim.seat(people[:1])
    join = sim.room.join

    async def slowly(*arguments):
        await sim.clock.sleep(2)
        await join(*arguments)

    monkeypatch.setattr(sim.room, "join", slowly)
    await sim.join(people[1], sim.public()[0])
    await sim.wait(3)
    await sim.restart()
    await sim.join(people[2], sim.public()[0])
    assert table.id in sim.room.tables and "♣B ♠B" in text(sim.hand(people[1]))
    assert not any("♣B" in text(message) for message in sim.public())


@pytest.mark.parametrize(("status", "said"), [(500, "schiefgegangen"), (413, "mehr, als Discord hier annimmt")])
async def test_a_failure_after_a_deferral_fills_the_placeholder(sim, people, table, status, said):
    await sim.say(people, "Passe", "Passe", "Passe")
    sim.env.inject_error(*TOKEN_EDITS, status=status)
    await sim.command(people[0], "skat list")
    assert said in sim.said(people[0])


async def test_a_picture_that_is_refused_on_an_edit_comes_as_a_follow_up(sim, people, table):
    await sim.say(people, "Passe", "Passe", "Passe")
    sim.env.inject_error(*TOKEN_EDITS, status=400, code=50035)
    await sim.command(people[0], "skat list")
    *_, placeholder, picture = sim.private(people[0])
    assert text(placeholder) == "⬇️" and picture.attachments


@pytest.mark.parametrize(("message", "kept"), [("components.0: too long", True), ("emoji.id: Invalid emoji", False)])
async def test_only_a_refused_emoji_turns_the_cards_into_text(sim, people, table, message, kept):
    sim.bot.wire.faces.ids = {"leer": 1}
    sim.env.inject_error(*TOKEN_EDITS, status=400, code=50035, message=message)
    await sim.say(people, "18")
    assert bool(sim.bot.wire.faces.ids) == kept


async def test_an_opener_learns_that_nobody_can_see_his_table(sim, people, caplog):
    sim.env.inject_error("POST", "/channels/*", status=403, code=50001, times=None)
    await sim.command(people[0], "skat start")
    assert "sieht niemand diesen Tisch" in text(sim.hand(people[0]))
    await sim.wait(61)
    await sim.pick(people[0], "strength", "2")
    assert caplog.text.count("50001") == 1


async def test_a_command_from_before_an_upgrade_is_answered(sim, people, monkeypatch):
    monkeypatch.setattr(sim.env, "raise_errors", lambda: None)  # simcord notes the library's error too
    sim.bot.commands.skat.remove_command("hand")
    await sim.command(people[0], "skat hand")
    assert "gibt es so nicht mehr" in sim.said(people[0])


async def test_a_file_over_the_limit_is_zipped_or_refused():
    rows = b"Anna;412;9;2\n" * 1000
    _, small, packed = await within(1000, ("Saison", Upload("small.csv", b"Anna"), Upload("rows.csv", rows)))
    assert (small.name, packed.name) == ("small.csv", "rows.csv.zip")
    assert ZipFile(BytesIO(packed.content)).read("rows.csv") == rows
    with pytest.raises(Refused) as refused:
        await within(1000, (Upload("noise.pdf", random.Random(1).randbytes(2000)),))
    assert refused.value.cause is Mishap.UPLOAD_TOO_LARGE


async def test_a_result_overtakes_the_cards_of_other_tables(tmp_path, text_cards, no_logged_errors):
    async with Sim(tmp_path / "skat.db", limits=Limits(Limit(0, 1), Limit(10, 1)), pace=1) as sim:
        people = [sim.person(name) for name in ("Anna", "Ben", "Cleo")]
        await sim.seat(people)
        await sim.wait(40)
        with sim.env._bot_scope():
            for _ in range(10):  # other tables' cards
                sim.bot.wire.errands.start(sim.bot.wire.pacer.turn(None, urgent=False))
        before = text(sim.public()[0])
        await sim.say(people, "Passe", "Passe")
        await sim.wait(15)
        assert text(sim.public()[0]) == before
        await sim.say(people, "Passe")
        await sim.wait(10)
        assert text(sim.public()[0]) != before
