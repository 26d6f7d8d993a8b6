"""Opening tables, coming and going, and people who wander off."""

from dataclasses import replace

import discord
import pytest

from bot.store.players import member
from bot.tables.room import Opening
from bot.tables.series import LIFETIMES
from bot.views.table import Stage
from bot.views.terms import TurnClock, club_terms
from rules import OFFICIAL
from tests.sim import buttons, coloured, ready, text

DAY = 86_400


def labels(message):
    return [button.get("label") for button in buttons(message)]


async def through(sim, person, *steps):
    for label in steps:
        await sim.tap(person, label)


async def test_a_missing_permission_is_named_before_anyone_is_seated(sim, people):
    muted = {sim.guild.default_role: discord.PermissionOverwrite(send_messages=False, attach_files=False)}
    channel = sim.guild.create_text_channel("leise", overwrites=muted)
    await sim.command(people[0], "skat start", channel)
    assert "Nachrichten senden, Dateien anhängen" in sim.said(people[0], channel)
    assert not sim.room.tables


async def test_one_running_table_a_player_and_many_in_a_channel(sim, people, table):
    await sim.command(people[0], "skat start")
    assert "schon an einem Tisch" in sim.said(people[0])
    await sim.seat([sim.person("Dora")])
    await sim.join(people[1], sim.public()[-1])
    assert "schon an einem Tisch" in sim.said(people[1])
    assert [len(each.state.people) for each in sim.room.tables.values()] == [3, 1]


async def test_leaving_and_cancelling_before_the_start(sim, people):
    anna, ben, cleo = people
    table = await sim.seat([anna, ben, cleo], seats=4)
    await sim.command(cleo, "skat leave")
    assert "Cleo" not in text(sim.public()[0])
    assert "Tisch auflösen" not in labels(sim.hand(ben))
    await sim.tap(anna, "Tisch auflösen")
    assert table.id not in sim.room.tables
    assert ("geschlossen" in text(sim.public()[0]), buttons(sim.public()[0])) == (True, [])


async def test_an_unfilled_table_closes_but_not_for_time_that_the_bot_was_down(sim, people):
    await sim.seat(people[:2])
    await sim.restart(down_for=DAY)
    await sim.wait(29 * 60)
    assert sim.room.tables
    await sim.wait(2 * 60)
    assert not sim.room.tables and not list(sim.bot.announcer.hands())
    assert "nicht rechtzeitig voll" in text(sim.public()[0])


async def test_one_ping_after_a_minute_that_goes_when_he_moves(sim, people, hearts):
    ben = people[1]
    await sim.wait(55)
    assert len(sim.public()) == 1
    await sim.wait(100)
    _, ping = sim.public()
    assert (text(ping), ping.mention_user_ids) == (f"<@{ben.id}> Du bist dran.", [ben.id])
    await sim.tap(ben, "Meine Karten", ping)
    assert len(sim.private(ben)) == 1  # the new hand took the old one's place
    await sim.tap(ben, "CJ")
    assert len(sim.public()) == 1


async def test_a_stand_in_plays_on_and_the_game_counts_for_the_absent(sim, people, hearts):
    anna, ben, cleo = people
    await sim.wait(181)
    assert len(hearts.state.game.trick) == 1
    assert "vertritt" in text(sim.hand(anna))
    assert "Deine Zeit ist abgelaufen" in text(sim.public()[1]) and len(sim.public()) == 2
    await sim.play([anna, cleo], hearts.id, until=lambda state: state.lines)
    (line,) = hearts.state.lines
    assert line.stand_in and line.changes[1] and line.players[1] == 2
    await sim.tap(ben, "Ich bin wieder da")
    assert not hearts.state.sitting.away and len(sim.public()) == 1


async def test_a_table_with_nobody_present_pauses_for_days_and_holds_nobody(sim, people, hearts):
    anna, ben, _ = people
    await sim.wait(600)
    paused = hearts.state.game
    assert hearts.state.sitting.stage is Stage.PAUSED
    await sim.restart(down_for=30 * DAY)
    await sim.seat([anna])
    await sim.tap(anna, "Meine Karten", sim.public()[0])
    assert "schon an einem Tisch" in sim.said(anna)
    assert sim.room.tables[hearts.id].state.game == paused
    await sim.command(ben, "skat hand")
    assert sim.room.tables[hearts.id].state.sitting.stage is Stage.PLAYING
    assert coloured(sim.hand(ben))


async def test_a_long_dead_table_closes_and_its_declared_game_is_scored(sim, people, hearts, monkeypatch):
    monkeypatch.setattr("bot.chat.client.UPKEEP_SECONDS", DAY)
    monkeypatch.setitem(LIFETIMES, Stage.PAUSED, 3 * 3600)
    await sim.wait(4 * 3600)
    assert not sim.room.tables
    assert hearts.state.lines[0].changes[1] and "Endstand" in text(sim.public()[-1])


async def test_a_newcomer_takes_a_leavers_seat_at_the_next_deal(sim, people, hearts):
    anna, ben, cleo = people
    dora = sim.person("Dora")
    await sim.command(ben, "skat leave")
    await sim.join(dora, sim.public()[0])
    assert "nächsten Spiel" in text(sim.hand(dora)) and "♠B" not in str(sim.hand(dora).components)
    await sim.play([anna, cleo, dora], hearts.id)
    assert [line.players for line in hearts.state.lines] == [(1, 2, 3), (1, 4, 3), (1, 4, 3)]
    assert "nicht mehr an diesem Tisch" in text(sim.private(ben)[0])


async def test_those_present_end_an_abandoned_series_after_the_declared_game(sim, people, hearts):
    anna, _, cleo = people
    await sim.wait(181)
    await through(sim, anna, "Mehr", "Serie beenden", "Ja, wirklich")
    assert "Fürs Aufhören: Anna" in text(sim.hand(cleo))
    await through(sim, cleo, "Mehr", "Serie beenden", "Ja, wirklich")
    assert hearts.state.sitting.stage is Stage.PLAYING
    await sim.play([anna, cleo], hearts.id)
    assert "1 von 3 Spielen" in text(sim.public()[-1])


async def test_only_a_moderator_of_this_server_closes_a_table(sim, people, hearts):
    await sim.command(people[0], "skat close", table=hearts.id)
    elsewhere = sim.env.create_guild("other")
    await sim.command(
        sim.person("Eve", guild=elsewhere, manage_messages=True),
        "skat close",
        elsewhere.create_text_channel("x"),
        table=hearts.id,
    )
    assert hearts.id in sim.room.tables and not hearts.state.lines
    moderator = sim.person("Mod", manage_messages=True)
    await sim.command(moderator, "skat close")
    await sim.pick(moderator, "close", str(hearts.id), message=sim.private(moderator)[-1])
    assert not sim.room.tables and len(hearts.state.lines) == 1
    told = (sim.public()[0], *(sim.private(person)[0] for person in people))
    assert all("Die Moderation hat ihn geschlossen" in text(message) for message in told)


async def test_computers_fill_the_table_remember_their_level_and_give_hints_to_one_person_only(sim, people):
    anna, ben, cleo = people
    table = await sim.seat([anna], rounds=1)
    await sim.pick(anna, "strength", "3")
    await through(sim, anna, "Computer dazu", "Tipp")
    assert "💡 **18**" in text(sim.hand(anna)) and "🤖 Wenzel" in text(sim.public()[0])
    await sim.play([anna], table.id)
    assert (await sim.seat([anna], computers=2)).state.sitting.strength == 3
    await sim.seat([ben, cleo], computers=1)
    assert "Tipp" not in labels(sim.hand(ben))


@pytest.mark.parametrize(("accepts", "outcome"), [(True, "Zuletzt: Ben"), (False, "Dein Partner spielt lieber weiter")])
async def test_a_computer_answers_its_partners_offer_to_give_up(sim, people, accepts, outcome):
    sim.thinker.accepts = accepts
    ben, cleo = people[1:]
    await sim.seat([ben, cleo], computers=1)
    await sim.say(people, "Passe", "18", "Hand spielen", "GH")
    await through(sim, cleo, "Mehr", "Aufgeben", "Ja, wirklich")
    if accepts:
        await sim.tap(ben, "Annehmen")
    assert outcome in text(sim.hand(cleo))


async def test_on_a_club_evening_the_clock_passes_and_gives_up(sim, people):
    seated = [await member(sim.db, sim.guild.id, person.id, person.name) for person in people]
    opening = Opening(sim.guild.id, sim.channel.id, "de", club_terms(TurnClock()), 3, 1, OFFICIAL)
    with sim.env._bot_scope():
        table = await sim.room.open_drawn(opening, seated[0].id, seated, lambda _: ())
    await sim.env.settle()
    for person in people:
        assert table.state.sitting.stage is Stage.LOBBY
        await sim.command(person, "skat hand")
    await sim.wait(170)
    await sim.command(people[2], "skat leave")  # which wins her no time
    await sim.command(people[2], "skat hand")
    await sim.wait(11)  # Cleo passes
    await sim.say(people, "18", "y", "Passe")
    await sim.wait(181)  # Ben never names his game: Karo mit 2 is the cheapest
    assert table.state.lines[0].changes == (0, -54, 0)
    assert table.state.sitting.stage is Stage.PAUSED
    await through(sim, people[0], "Mehr", "Serie beenden", "Ja, wirklich")
    assert table.state.sitting.stage is Stage.PAUSED  # one alone does not end it
    for person in people[1:]:
        await sim.tap(person, "Ich bin wieder da")
    assert table.state.number == 2


async def test_house_rules_are_a_managers_to_set_and_shown_before_anyone_joins(sim, people):
    await sim.command(people[0], "skat house")
    assert "Server verwalten" in sim.said(people[0])
    manager = sim.person("Chef", manage_guild=True)
    await sim.command(manager, "skat house")
    await sim.pick(manager, "house-rules", "schieben", message=sim.private(manager)[-1])
    await sim.pick(manager, "house-scoring", "301", message=sim.private(manager)[-1])
    await sim.seat(people[:1])
    assert "Ramsch · Schieberamsch · Bierlachs bis 301" in text(sim.public()[-1])
    assert (await sim.seat(people[1:2], rules="official")).state.head.rules == OFFICIAL


async def test_forgetting_a_person_leaves_the_list_adding_up(sim, people, hearts):
    anna, ben, _ = people
    await through(sim, ben, "Mehr", "Aufgeben", "Ja, wirklich")
    await sim.command(ben, "skat forget")
    await sim.tap(ben, "Vergiss mich", sim.private(ben)[-1])
    assert "Ben" not in text(sim.public()[0]) + text(sim.hand(anna))
    assert sorted(hand.player for hand in sim.bot.announcer.hands()) == [1, 3]
    assert list(map(tuple, await sim.db.fetch("SELECT player_id FROM hands ORDER BY 1"))) == [(1,), (3,)]
    await sim.restart()
    await sim.command(anna, "skat list")
    assert "Unbekannt** −130" in sim.said(anna) and "Anna** 40" in sim.said(anna)
    assert list(map(tuple, await sim.db.fetch("SELECT name, discord_id FROM players WHERE id=2"))) == [("", None)]
    assert b"Ben" not in sim.path.read_bytes()


async def test_a_servers_data_goes_some_time_after_the_bot_is_removed(sim, people, hearts, monkeypatch):
    monkeypatch.setattr("bot.chat.erasing.KEPT_AFTER_REMOVAL", 5000)
    with sim.env._bot_scope():
        await sim.bot.get_guild(sim.guild.id).leave()
    counts = "SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM lines), (SELECT count(*) > 0 FROM moves)"
    await sim.wait(4000)
    assert list(map(tuple, await sim.db.fetch(counts))) == [(3, 1, 1)]
    await sim.wait(4000)
    assert list(map(tuple, await sim.db.fetch(counts))) == [(0, 0, 0)]


async def test_a_table_that_all_have_left_closes_once_one_of_them_moves_on(sim, people):
    anna = people[0]
    left = await sim.seat([anna], computers=2)
    await sim.command(anna, "skat leave")
    assert left.state.sitting.stage is Stage.PAUSED
    await sim.seat([anna], computers=2)
    assert left.state.sitting.stage is Stage.CLOSED


async def test_another_round_is_not_played_in_the_name_of_one_who_has_gone(sim, people, table):
    anna, ben, cleo = people
    for person in people:
        await through(sim, person, "Mehr", "Serie beenden", "Ja, wirklich")
    await sim.command(cleo, "skat leave")
    for person in (anna, ben):
        await sim.tap(person, "Noch eine Runde")
    assert "Dafür fehlt: Cleo" in text(sim.hand(anna))
    await sim.tap(anna, "Computer dazu")
    assert table.state.sitting.stage is Stage.PLAYING and "Cleo" not in text(sim.hand(anna))


async def test_a_silent_player_is_pinged_and_his_seat_can_be_freed_for_another_round(sim, people, table):
    anna, ben, cleo = people
    for person in people:
        await through(sim, person, "Mehr", "Serie beenden", "Ja, wirklich")
    await sim.wait(600)  # which does not count against her
    for person in (anna, ben):
        await sim.tap(person, "Noch eine Runde")
    await sim.wait(55)
    assert "Dafür fehlt: Cleo" in text(sim.hand(anna)) and len(sim.public()) == 1
    await sim.wait(10)
    assert sim.public()[-1].mention_user_ids == [cleo.id] and "Platz von Cleo freigeben" not in labels(sim.hand(anna))
    await sim.wait(120)
    await through(sim, anna, "Platz von Cleo freigeben", "Computer dazu")
    assert table.state.sitting.stage is Stage.PLAYING and len(sim.public()) == 1


async def test_a_newcomer_in_the_last_deal_is_promised_none_and_is_not_ranked(sim, people, table):
    anna, ben, cleo = people
    dora = sim.person("Dora")
    await sim.play(people, table.id, until=lambda state: state.number == 3)
    await sim.command(ben, "skat leave")
    await sim.join(dora, sim.public()[0])
    assert "Gibt es noch eine Runde, bist du dabei" in text(sim.hand(dora))
    await sim.play([anna, cleo], table.id)
    await sim.command(dora, "skat list")
    for message in (*sim.public(), sim.hand(dora), sim.private(dora)[-1]):
        assert "Ben**" in text(message) and "Dora" not in text(message)


async def test_one_whose_seat_is_promised_away_comes_back_while_another_is_free(sim, people, hearts):
    _, ben, cleo = people
    dora = sim.person("Dora")
    await sim.command(ben, "skat leave")
    await sim.join(dora, sim.public()[0])
    await sim.command(cleo, "skat leave")
    await sim.join(ben, sim.public()[0])
    assert hearts.state.sitting.successors == {3: 4} and hearts.state.sitting.away == {3}
    assert "Nach diesem Spiel ist dein Platz vergeben" in text(sim.hand(cleo))


async def test_a_double_tap_on_freeing_a_seat_does_not_give_it_to_a_computer(sim, people, hearts):
    anna = people[0]
    await sim.wait(181)
    sim.clock = replace(sim.clock, pace=1)
    await sim.restart()
    await sim.tap(anna, "Mehr")
    await sim.wait(1)
    await through(sim, anna, "Platz von Ben freigeben", "Computer dazu")
    sitting = sim.room.tables[hearts.id].state.sitting
    assert (sitting.vacated, sitting.successors) == ({2}, {})


async def test_a_stand_in_never_says_kontra(sim, people, monkeypatch):
    _, ben, cleo = people
    monkeypatch.setattr(sim.thinker, "aside", lambda view, *_: ready("KO" if view.may_kontra else None))
    table = await sim.seat(people, rules="pub")
    await sim.say(people, "18", "y", "Passe", "Passe", "Hand spielen", "HH")
    assert "Kontra" in labels(sim.hand(cleo))
    await sim.command(cleo, "skat leave")
    await sim.tap(ben, "D7")
    assert len(table.state.game.trick) == 2 and table.state.game.kontra_by is None
