"""A whole evening online: eleven players, two series, a leaver and a restart."""

import sqlite3
from collections import Counter
from contextlib import closing

from bot.store.database import CommitFailed
from bot.views.table import Stage
from tests.club.phone import Phone, board, places, play_until
from tests.sim import buttons, text

NAMES = ["Anna", "Bernd", "Claus", "Dora", "Emil", "Frida", "Gerd", "Hanne", "Ilse", "Jürgen", "Käthe"]


def thread_of(sim, table):
    return next(each for each in sim.channel.threads if each.id == table.state.head.channel_id)


async def tap_in(sim, table, people):
    thread = thread_of(sim, table)
    for player in table.state.people:
        assert table.state.sitting.stage is Stage.LOBBY
        person = next(each for each in people if each.id == table.state.players[player].discord_id)
        await sim.click(person, sim.public(thread)[0], f"cards:{table.id}")
    assert table.state.sitting.stage is Stage.PLAYING


async def play_deals(sim, lines=4):
    for table in [each for each in sim.room.tables.values() if each.state.sitting.stage is Stage.PLAYING]:
        await play_until(sim, table, lines)


def totals_by_hand(sim):
    """Seeger-Fabian from the bare lines: who sat there, and what the declarer was written."""
    totals = Counter()
    sql = "SELECT size, name, change, (SELECT min(change) FROM line_chairs WHERE line_id=lines.id) FROM lines "
    with closing(sqlite3.connect(sim.path)) as db:
        rows = db.execute(sql + "JOIN line_chairs ON line_id=lines.id JOIN players ON players.id=player_id").fetchall()
    for size, name, change, least in rows:
        if change:
            totals[name] += change + (50 if change > 0 else -50)
        else:
            totals[name] += {3: 40, 4: 30}[size] if least < 0 else 0
    return dict(totals)


def shown(sim):
    return {name: int(total.replace("−", "-")) for _, name, total in places(text(board(sim)))}


def seated(sim):
    return [
        [table.state.players[each].name for each in table.state.sitting.chairs] for table in sim.room.tables.values()
    ]


async def test_eleven_players_two_series_a_leaver_and_a_restart(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    people = [sim.person(name) for name in NAMES]
    await phone.command("club evening", online=True, rounds=1)
    for person in people[:3]:
        await Phone(sim, person).tap("Ich spiele mit", on=board(sim))
    await phone.tap("Teilnehmer")
    await phone.choose(*people[3:])
    await phone.tap("Fertig", "Serie 1 auslosen", "Serie 1 starten")
    assert list(map(len, seated(sim))) == [4, 4, 3] and len(sim.channel.threads) == 3
    for table in list(sim.room.tables.values()):
        await tap_in(sim, table, people)
    await play_deals(sim, 2)
    assert shown(sim) == totals_by_hand(sim) and "2 von 4" in text(board(sim))

    await sim.restart()
    await play_deals(sim)
    after_one = totals_by_hand(sim)
    assert not sim.room.tables and shown(sim) == after_one and len(after_one) == 11

    await Phone(sim, people[4]).tap("Abmelden", on=board(sim))
    await phone.tap("Spielleitung", on=board(sim))
    await phone.tap("Serie 2 nach Stand setzen", "Serie 2 starten")
    assert list(map(len, seated(sim))) == [4, 3, 3]
    staying = sorted((total for name, total in after_one.items() if name != "Emil"), reverse=True)
    assert [after_one[name] for table in seated(sim) for name in table] == staying
    for table in list(sim.room.tables.values()):
        await tap_in(sim, table, people)
    await play_deals(sim)
    await phone.command("club evening")
    await phone.tap("Abend beenden")

    assert shown(sim) == totals_by_hand(sim) and shown(sim)["Emil"] == after_one["Emil"]
    assert list(shown(sim).values()) == sorted(shown(sim).values(), reverse=True)
    assert sum(any(each["custom_id"].startswith("desk") for each in buttons(m)) for m in sim.public()) == 1


async def test_five_get_a_computer_and_the_time_limit_closes_a_list(sim):
    phone, people = Phone(sim, sim.person("Wirtin", manage_events=True)), [sim.person(name) for name in NAMES[:5]]
    await phone.command("club evening", online=True, minutes=5)
    await phone.tap("Teilnehmer")
    await phone.choose(*people)
    assert "Tisch mit Computer zählt nicht" in await phone.tap("Fertig", "auslosen")
    await phone.tap("starten")
    among_people, with_computer = sim.room.tables.values()
    assert list(map(len, seated(sim))) == [3, 3] and seated(sim)[1][2] == "Wenzel"

    await tap_in(sim, among_people, people)
    for lines in (1, 2):
        await sim.wait(160)
        await play_deals(sim, lines)
    assert among_people.state.sitting.stage is Stage.CLOSED and "✓ 2 von 36" in text(board(sim))

    await phone.pick("Serie 1, Tisch 2")
    await phone.tap("Tisch beenden", "Tisch beenden")
    assert with_computer.state.sitting.stage is Stage.CLOSED and len(shown(sim)) == 3
    assert "Computer oder Hausregeln): 1" in await phone.command("club ranking")


async def test_a_chair_that_changes_hands_gives_two_short_results_that_read_back(sim):
    phone, people = Phone(sim, sim.person("Wirtin", manage_events=True)), [sim.person(name) for name in NAMES[:4]]
    await phone.command("club evening", online=True, rounds=1)
    await phone.tap("Teilnehmer")
    await phone.choose(*people[:3])
    await phone.tap("Fertig", "auslosen", "starten")
    (table,) = sim.room.tables.values()
    await tap_in(sim, table, people)
    await play_deals(sim, 1)
    await sim.command(people[0], "skat leave")
    await sim.join(people[3], sim.public(thread_of(sim, table))[0])
    await play_deals(sim)
    assert shown(sim) == totals_by_hand(sim) and len(shown(sim)) == 4

    await phone.command("club export")
    results = list(phone.files().values())[2]
    assert sorted(line.split(";")[9] for line in results.decode().splitlines()[1:]) == ["1", "2", "3", "3"]
    assert "nichts Neues" in await phone.command("club import", file=("x.csv", results))


async def test_a_start_that_a_crash_cut_short_opens_only_the_missing_tables(sim, monkeypatch):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    await phone.command("club evening", online=True)
    await phone.tap("Teilnehmer")
    await phone.choose(*(sim.person(name) for name in NAMES[:7]))
    open_drawn = sim.room.open_drawn

    async def only_the_first(*arguments):
        if sim.room.tables:
            raise CommitFailed
        return await open_drawn(*arguments)

    monkeypatch.setattr(sim.room, "open_drawn", only_the_first)
    await phone.tap("Fertig", "auslosen", "starten")
    await sim.restart()
    await phone.command("club evening")
    await phone.tap("Serie 1 starten")
    assert list(map(len, seated(sim))) == [4, 3]
    assert sorted(name for table in seated(sim) for name in table) == NAMES[:7]
