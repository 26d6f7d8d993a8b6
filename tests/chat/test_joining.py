"""Getting three together: pings for those who wait, a computer's seat, and calling players."""

import pytest

from bot.store import guilds
from bot.views.table import Stage
from tests.sim import GREEN, buttons, coloured, text

MINUTE, HOUR = 60, 3600
CALL_ME = "Ruf mich, wenn Spieler fehlen"


@pytest.fixture(autouse=True)
def _little_upkeep(monkeypatch):
    monkeypatch.setattr("bot.chat.client.UPKEEP_SECONDS", HOUR)


async def test_those_who_wait_are_pinged_and_the_half_hour_starts_anew(sim, people):
    anna, ben, _ = people
    await sim.seat([anna])
    await sim.wait(25 * MINUTE)
    await sim.join(ben, sim.public()[0])
    assert sim.public()[1].mention_user_ids == [anna.id]
    await sim.tap(ben, "Aufstehen")
    await sim.join(ben, sim.public()[0])
    assert len(sim.public()) == 1  # coming and going pings nobody twice
    await sim.wait(29 * MINUTE)
    assert sim.room.tables
    await sim.wait(2 * MINUTE)
    assert not sim.room.tables


@pytest.fixture
async def asked(sim, people):
    """Anna plays two computers, and Ben has asked for a seat."""
    table = await sim.seat(people[:1], computers=2, rounds=1)
    await sim.tap(people[1], "Meine Karten", sim.public()[0])
    await sim.join(people[1], sim.private(people[1])[-1])
    return table


async def test_with_consent_a_friend_takes_a_computers_seat_from_the_next_deal(sim, people, asked):
    anna, ben, _ = people
    assert "Ich frage Anna" in sim.said(ben) and "Ben" in text(sim.hand(anna))
    assert len(asked.state.people) == 1 and len(sim.public()) == 1
    assert not any(each["custom_id"].startswith(("admit", "decline")) for each in coloured(sim.hand(anna)))
    await sim.restart()
    await sim.wait(9 * MINUTE)
    await sim.tap(anna, "Mitspielen lassen")
    table = sim.room.tables[asked.id]
    assert "Ab dem nächsten Spiel" in text(sim.hand(ben)) and sim.public()[1].mention_user_ids == [ben.id]
    await sim.wait(50)
    assert not table.state.sitting.away  # her clock starts only now
    await sim.say(people, "Passe", "Passe", "Passe")  # two deals, since the computers pass too
    names = [[table.state.players[each].name for each in line.players] for line in table.state.lines]
    assert names == [["Anna", "Wenzel", "Daus"], ["Anna", "Ben", "Daus"]]
    assert (await sim.db.fetch("SELECT computers FROM lists"))[0][0]  # which keeps it off the leaderboard


async def test_a_no_is_told_and_is_final(sim, people, asked):
    anna, ben, _ = people
    await sim.tap(anna, "Lieber nicht")
    assert "bleibt es lieber, wie es ist" in sim.said(ben)
    await sim.join(ben, sim.public()[0])
    assert "bleibt es lieber" in sim.said(ben) and "Ben" not in text(sim.hand(anna))


async def test_a_request_lapses_and_one_who_is_not_looking_is_pinged_once(sim, people, asked):
    anna, ben, cleo = people
    await sim.wait(11 * MINUTE)
    assert "gilt nicht mehr" in sim.said(ben) and "Ben" not in text(sim.hand(anna))
    await sim.tap(ben, "Noch einmal fragen", sim.private(ben)[-1])
    assert "Ben" in text(sim.hand(anna)) and len(sim.public()) == 1
    await sim.tap(ben, "Doch nicht", sim.private(ben)[-1])
    await sim.join(cleo, sim.public()[0])
    assert sim.public()[1].mention_user_ids == [anna.id]


async def test_consent_seats_nobody_who_has_sat_down_elsewhere(sim, people, asked):
    anna, ben, _ = people
    await sim.seat([ben])
    await sim.tap(anna, "Mitspielen lassen")
    assert "gilt nicht mehr" in text(sim.hand(anna)) and not asked.state.sitting.successors


async def test_a_newcomer_who_leaves_again_gives_the_seat_back_to_the_computer(sim, people, asked):
    anna, ben, _ = people
    await sim.tap(anna, "Mitspielen lassen")
    await sim.command(ben, "skat leave")
    assert asked.state.alone and not asked.state.free_chairs and len(sim.public()) == 1


async def test_one_who_only_asked_is_forgotten_too(sim, people, asked):
    anna, ben, _ = people
    await sim.command(ben, "skat forget")
    await sim.tap(ben, "Vergiss mich", sim.private(ben)[-1])
    assert not asked.state.sitting.knocks and "Mitspielen lassen" not in str(sim.hand(anna).components)


async def test_a_friend_joins_a_finished_series_for_another_round(sim, people):
    anna, ben, _ = people
    table = await sim.seat([anna], computers=2, rounds=1)
    for label in ("Mehr", "Serie beenden", "Ja, wirklich"):
        await sim.tap(anna, label)
    await sim.join(ben, sim.public()[0])
    await sim.tap(anna, "Mitspielen lassen")
    await sim.tap(anna, "Noch eine Runde")
    assert table.state.sitting.stage is Stage.PLAYING and len(table.state.hosts) == 2


async def test_a_table_of_three_people_offers_no_seat(sim, people, table):
    assert GREEN not in [each["style"] for each in buttons(sim.public()[0])]


async def sign_up(sim, person, channel=None):
    await sim.command(person, "skat settings", channel)
    await sim.tap(person, CALL_ME, sim.private(person, channel)[-1])


async def call(sim, opener, channel=None):
    """Whom a new table's call pings."""
    before = {message.id for message in sim.public(channel)}
    await sim.command(opener, "skat start", channel)
    await sim.tap(opener, "Mitspieler rufen", sim.hand(opener, channel))
    await sim.command(opener, "skat leave", channel)
    return [user for each in sim.public(channel) if each.id not in before for user in each.mention_user_ids]


async def test_a_call_pings_those_who_asked_and_seats_them_with_one_tap(sim, people):
    anna, ben, cleo = people
    table = await sim.seat([anna])
    await sim.tap(anna, "Mitspieler rufen")
    assert "/skat einstellungen" in text(sim.hand(anna)) and len(sim.public()) == 1
    for person in people:
        await sign_up(sim, person)
    await sim.wait(25 * MINUTE)
    await sim.tap(anna, "Mitspieler rufen")
    ping = sim.public()[1]
    assert ping.mention_user_ids == [ben.id, cleo.id] and "2 Mitspieler gerufen" in text(sim.hand(anna))
    await sim.wait(25 * MINUTE)
    for person in (ben, cleo):
        await sim.join(person, ping)
    assert table.state.sitting.stage is Stage.PLAYING


async def test_nobody_is_called_twice_in_two_hours_or_after_saying_stop(sim, people):
    anna, ben, _ = people
    elsewhere = sim.env.create_guild("other")
    there, eve, ben_there = (
        elsewhere.create_text_channel("x"),
        sim.person("Eve", guild=elsewhere),
        elsewhere.add_member(ben.user),
    )
    await sign_up(sim, ben)
    await sign_up(sim, ben_there, there)
    assert await call(sim, anna) == [ben.id]
    ping = sim.public()[1]
    await sim.tap(ben, "Nicht mehr rufen", ping)
    await sim.tap(ben, CALL_ME, sim.private(ben)[-1])
    await sim.restart(down_for=2 * HOUR - MINUTE)
    assert await call(sim, anna) == await call(sim, eve, there) == []
    await sim.wait(MINUTE)
    await sim.tap(ben, "Nicht mehr rufen", ping)
    assert (await call(sim, anna), await call(sim, eve, there)) == ([], [ben.id])


async def test_nobody_is_called_away_from_a_table(sim, people, table):
    await sign_up(sim, people[0])
    assert await call(sim, sim.person("Dora")) == []


async def test_forgetting_and_a_purge_take_a_person_off_the_list(sim, people):
    anna, ben, _ = people
    await sign_up(sim, anna)
    await sign_up(sim, ben)
    await sim.command(ben, "skat forget")
    await sim.tap(ben, "Vergiss mich", sim.private(ben)[-1])
    assert [row[0] for row in await sim.db.fetch("SELECT player_id FROM calls")] == [1]
    await guilds.purge(sim.db, sim.guild.id)
    assert not await sim.db.fetch("SELECT * FROM calls")
