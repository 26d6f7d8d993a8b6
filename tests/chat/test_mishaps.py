"""Things go wrong around a table, and no move or score is lost."""

import sqlite3

import pytest

from bot.views.table import Stage
from bot.views.terms import TurnClock
from tests.sim import Sim, buttons, text, walk

EDITS = ("PATCH", "/channels/*")


def requests(sim, method, start):
    return [each for each in sim.env.http_requests if each.method == method and each.path.startswith(start)]


async def test_a_deleted_table_message_is_posted_anew(sim, people, hearts):
    sim.env.backend.delete_message(sim.channel.id, sim.public()[0].id)
    await sim.say(people, "CJ")
    (message,) = sim.public()
    assert "♣B Ben" in text(message)


async def test_a_dismissed_hand_is_tried_once_and_comes_back_on_request(sim, people, hearts, caplog):
    anna, dismissed = people[0], sim.hand(people[0]).id
    sim.env.backend.delete_message(sim.channel.id, dismissed)
    await sim.say(people, "CJ", "H9")
    assert caplog.text.count("stands still") == 1 and "10008" in caplog.text
    await sim.tap(anna, "Meine Karten", sim.public()[0])
    await sim.tap(anna, "H7")
    assert len(hearts.state.game.tricks) == 1


@pytest.fixture
def patient(sim):
    sim.room.turn_clock = TurnClock(9999, 9999)


async def test_a_hand_says_that_it_freezes_and_a_tap_wakes_it(sim, people, patient, hearts):
    anna, ben, cleo = people
    await sim.wait(20 * 60)
    assert all("steht still" in text(sim.hand(person)) for person in people)
    before = len(requests(sim, "PATCH", "/webhooks"))
    await sim.tap(ben, "CJ")
    assert len(requests(sim, "PATCH", "/webhooks")) == before  # the dead tokens are left alone
    await sim.tap(cleo, "H9")  # on a hand that does not show Ben's card yet
    await sim.tap(cleo, "H9")
    assert "♥9 Cleo" in text(sim.hand(ben)) and "steht still" not in text(sim.hand(ben))
    assert "steht still" in text(sim.hand(anna))


async def test_without_permission_play_goes_on_and_the_players_are_told(sim, people, hearts):
    sim.env.inject_error(*EDITS, status=403, code=50013)
    before = len(requests(sim, "PATCH", "/channels"))
    await sim.say(people, "CJ", "H9")
    assert "nichts mehr schreiben" in text(sim.hand(people[2]))
    assert len(requests(sim, "PATCH", "/channels")) == before + 1
    await sim.wait(61)
    await sim.say(people, "H7")
    assert "♣B ♥9 ♥7" in text(sim.public()[0])


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (429, 30046), (400, 200000), (503, 0)])
async def test_the_table_message_ends_on_the_newest_state(sim, people, hearts, status, code):
    sim.env.inject_error(*EDITS, status=status, code=code)
    await sim.say(people, "CJ")
    await sim.wait(5)
    (message,) = sim.public()
    assert "♣B" in text(message)


async def test_an_old_table_message_is_edited_once_a_deal(sim, people, hearts):
    await sim.restart(down_for=3600)
    for person in people:
        await sim.command(person, "skat hand")
    before = len(requests(sim, "PATCH", "/channels"))
    await sim.play(people, hearts.id, until=lambda state: state.lines)
    assert len(requests(sim, "PATCH", "/channels")) == before + 1
    assert "Zuletzt: Ben Herz Hand" in text(sim.public()[0])


async def test_a_deleted_channel_closes_the_table_and_keeps_the_score(sim, people, hearts):
    sim.env.backend.delete_channel(sim.channel.id)
    await sim.env.settle()
    assert hearts.state.sitting.stage is Stage.CLOSED
    other = sim.guild.create_text_channel("other")
    await sim.command(people[1], "skat list", other)
    assert "1 von 3 Spielen" in sim.said(people[1], other)


async def test_a_failed_commit_refuses_the_move(sim, people, hearts, caplog):
    with sqlite3.connect(sim.path) as disk:
        disk.execute("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'disk is full'); END")
    before = hearts.state
    await sim.say(people, "CJ")
    assert hearts.state is before
    assert "konnte nicht speichern" in text(sim.hand(people[1])) and "♣B" not in text(sim.hand(people[0]))
    assert "disk is full" in caplog.text
    caplog.clear()
    disk.execute("DROP TRIGGER full")
    disk.close()
    await sim.say(people, "CJ")
    await sim.restart()
    assert sim.room.tables[hearts.id].state.game == hearts.state.game != before.game


async def test_faces_are_uploaded_once_and_commands_are_synced_once(tmp_path, no_logged_errors):
    async with Sim(tmp_path / "skat.db") as sim:
        uploads = len(requests(sim, "POST", "/applications"))
        await sim.restart()
        assert (len(requests(sim, "POST", "/applications")), len(requests(sim, "PUT", "/applications"))) == (uploads, 1)
        anna = sim.person("Anna")
        table = await sim.seat([anna], computers=2)
        await sim.play([anna], table.id, until=lambda state: state.game.trick)
        assert all(each["emoji"]["id"] for each in buttons(sim.hand(anna)) if each["custom_id"].startswith("play:"))
        assert not any(part["type"] == 12 for part in walk(sim.hand(anna).components))  # no picture for a move
