"""A league day and a Preisskat beside the club's season."""

import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from bot.club.sign_up import TeamLine, read_lines
from rules import Refused
from tests.club.organiser import copy, open_with, organiser, seats, seeger_fabian, sign_up
from tests.club.phone import Phone, board, places, play_until
from tests.sim import text

TEAMS = {
    "Herz Dame": ["Anna", "Ben", "Cleo", "Dora", "Emil"],
    "Pik Sieben": ["Fritz", "Gerd", "Hanne", "Ilse"],
    "Karo Bube": ["Jan", "Käthe", "Lutz", "Mia"],
    "Kreuz Ass": ["Nils", "Olga", "Paul", "Rita"],
}
TEAM_OF = {name: team for team, names in TEAMS.items() for name in names}
LINES = "\n".join(f"{team}: {', '.join(names)}" for team, names in TEAMS.items())


def by_team(table, points):
    """Each has eight games won and one lost, so a result is his game points and 8·50 − 50 + 3·30."""
    return {name: (points[TEAM_OF[name.split(" → ")[-1]]], 8, 1) for name in table}


def teams_on(shown):
    return [row for row in places(shown) if row[1] in TEAMS]


async def open_league(phone, **options):
    await phone.command("club evening", **options)
    await phone.pick("Neue Liga")
    await phone.fill({"Name": "Verbandsliga"})


async def play_series(phone, series, points):
    for number, table in enumerate(seats(await phone.tap("auslosen", "starten")), 1):
        await copy(phone, series, number, by_team(table, points))


async def test_a_league_day_and_a_preisskat_leave_the_season_alone(sim):
    hall = sim.guild.create_text_channel("saal")
    league, host = organiser(sim), organiser(sim, "Wirt", hall)
    await open_league(league, name="1. Spieltag")
    assert "Ersatz: Emil" in await sign_up(league, LINES)
    first = seats(await league.tap("Fertig", "Serie 1 auslosen", "Serie 1 starten"))
    assert [sorted(TEAM_OF[name] for name in table) for table in first] == [sorted(TEAMS)] * 4
    points = {"Herz Dame": 400, "Pik Sieben": 300, "Karo Bube": 200, "Kreuz Ass": 150}
    for number, table in enumerate(first, 1):
        assert [score for *_, score in teams_on(text(board(sim)))] in ([], ["0:0"] * 4)
        await copy(league, 1, number, by_team(table, points))

    guests = [f"Gast {n:02}" for n in range(62)]
    tables = seats(await open_with(host, "\n".join(guests), name="Preisskat"))
    assert "Preisskat" in text(board(sim, hall)) and "**Serie 1**" in text(board(sim, hall))
    papers = [{name: (300 + int(name[-2:]), 7, 1) for name in table} for table in tables]
    for number, paper in enumerate(papers, 1):
        await copy(host, 1, number, paper)
    results = Counter({name: result for paper in papers for name, result in seeger_fabian(paper).items()})
    assert len(results) == 62 and int(places(text(board(sim, hall)))[0][2]) == max(results.values())

    await league.tap("Serie 2 auslosen", "Serie 2 starten", "Auswechseln")
    await league.pick("Anna")
    await league.pick("Emil")
    await league.tap("Mitten in der Serie")
    await league.fill({"Spiele am Tisch bis zum Wechsel": "20", "Anna": "100 3 1", "Verlorene Spiele der anderen": "2"})
    second = seats(league.text)
    points = {"Herz Dame": 250, "Pik Sieben": 350, "Karo Bube": 200, "Kreuz Ass": 300}
    for number, table in enumerate(second, 1):
        await copy(league, 2, number, by_team(table, points))
    assert teams_on(text(board(sim))) == [
        (1, "Pik Sieben", "5:1"),
        (2, "Herz Dame", "4:2"),
        (3, "Kreuz Ass", "2:4"),
        (4, "Karo Bube", "1:5"),
    ]
    assert f"{4 * 840}\xa0(3:0) + {4 * 690}\xa0(1:2)" in text(board(sim))
    singles = {name: int(total) for _, name, total in places(text(board(sim))) if name in TEAM_OF}
    assert singles["Anna"] == 400 + 440 + (100 + 2 * 50 + 2 * 30) and singles["Emil"] == 150 + 5 * 50 + 30

    number = next(n for n, table in enumerate(first, 1) if "Nils" in table)
    await copy(league, 1, number, {"Nils": (451, 8, 1)})  # 901 game points, to Karo Bube's 800
    await league.tap("Abend beenden")
    table = [(1, "Pik Sieben", "5:1"), (2, "Herz Dame", "4:2"), (3, "Kreuz Ass", "3:3"), (4, "Karo Bube", "0:6")]
    assert teams_on(await league.tap("Stand", "Zur Tabelle")) == table
    assert f"2 Serien · {4 * (400 + 250 + 2 * 440)} Punkte" in league.text
    tables = league.text
    assert "noch nichts gewertet" in await league.pick("Saison des Clubs")

    await league.pick("Verbandsliga")
    await league.tap("Export")
    fresh = sim.env.create_guild("Verband")
    clerk = Phone(sim, sim.person("Staffelleiter", guild=fresh, manage_events=True), fresh.create_text_channel("liga"))
    await clerk.command(
        "club import", file=("liga.csv", next(data for name, data in league.files().items() if "ergebnisse" in name))
    )
    assert sorted((await clerk.tap("Übernehmen", "Zur Tabelle")).split("`")) == sorted(tables.split("`"))


async def test_teams_come_back_and_an_absent_one_gets_nothing(sim):
    phone, points = organiser(sim), {"Herz Dame": 400, "Pik Sieben": 300, "Karo Bube": 200, "Kreuz Ass": 150}
    await open_league(phone)
    await sign_up(phone, LINES)
    await phone.tap("Fertig", "auslosen", "Auswechseln")
    await phone.pick("Dora")
    assert "Emil spielt für Dora" in await phone.pick("Emil")
    for number, table in enumerate(seats(await phone.tap("starten")), 1):
        await copy(phone, 1, number, by_team(table, points))
    await phone.tap("Abend beenden")

    await phone.command("club evening", date="14.02.2026")
    await phone.pick("Zählt für Verbandsliga")
    await phone.tap("Teilnehmer")
    await phone.pick("Herz Dame", "Kreuz Ass")
    await phone.tap("Fertig")
    assert "Karo Bube:**" in await sign_up(phone, "karo bube:") and "Dora" not in phone.text
    await phone.tap("Fertig")
    assert "Jan spielt jetzt für Kreuz Ass statt für Karo Bube" in await sign_up(phone, "Kreuz Ass: Jan")
    await phone.tap("Fertig")
    await sign_up(phone, "Karo Bube: Jan")
    await phone.tap("Fertig")
    await play_series(phone, 1, points | {"Kreuz Ass": 500})
    assert teams_on(await phone.command("club ranking")) == [
        (1, "Herz Dame", "5:1"),
        (2, "Kreuz Ass", "3:3"),
        (3, "Karo Bube", "2:4"),
        (4, "Pik Sieben", "2:1"),
    ]


async def test_an_export_waits_for_a_match_and_an_import_knows_its_teams(sim):
    phone, points = organiser(sim), {"Herz Dame": 400, "Pik Sieben": 300, "Karo Bube": 200, "Kreuz Ass": 150}
    await open_league(phone)
    await sign_up(phone, LINES)
    await phone.tap("Fertig")
    await play_series(phone, 1, points)
    await copy(phone, 2, 1, by_team(seats(await phone.tap("auslosen", "starten"))[0], points))
    table = teams_on(await phone.command("club ranking"))
    await phone.tap("Export")
    results = next(data for name, data in phone.files().items() if "ergebnisse" in name)
    fresh = sim.env.create_guild("Verband")
    clerk = Phone(sim, sim.person("Staffelleiter", guild=fresh, manage_events=True), fresh.create_text_channel("liga"))
    await clerk.command("club import", file=("liga.csv", results))
    assert teams_on(await clerk.tap("Übernehmen", "Zur Tabelle")) == table

    next_day = results.replace(b"01.01.2026", b"02.01.2026").replace(b"Herz Dame", b"HERZDAME")
    await clerk.command("club import", file=("liga.csv", next_day))
    assert teams_on(await clerk.tap("Übernehmen", "Zur Tabelle"))[0] == (1, "Herz Dame", "6:0")

    await clerk.command("club evening", name="3. Spieltag")
    await sign_up(clerk, "Anna, Fritz")
    await clerk.tap("Fertig")
    assert "**Herz Dame:** Anna" in await clerk.pick("Zählt für Verbandsliga")


async def test_a_tandem_ranks_by_total_and_the_draw_says_when_mates_meet(sim):
    phone = organiser(sim)
    await phone.command("club evening")
    await sign_up(phone, "Herz Dame: Anna und Ben\nPik Sieben: Fritz, Gerd")
    drawn = await phone.tap("Fertig", "auslosen")
    assert "Mannschaftskollegen an einem Tisch: Tisch 1 (" in drawn and "Anders geht es nicht" in drawn
    await phone.tap("starten")
    await copy(phone, 1, 1, by_team(["Anna", "Ben", "Fritz", "Gerd"], {"Herz Dame": 200, "Pik Sieben": 300}))
    assert teams_on(text(board(sim))) == [(1, "Pik Sieben", "1480"), (2, "Herz Dame", "1280")]
    await phone.tap("Abend beenden")

    await phone.command("club evening")
    await phone.tap("Teilnehmer")
    assert "Herz Dame" not in await phone.pick("Anna", "Ben", "Fritz") and "Clubabend (2)" in text(board(sim))
    ranked = seats(await phone.tap("Fertig", "Serie 1 nach Stand setzen"))
    assert ranked[0][0] == "Fritz"


async def test_a_substitution_on_paper_can_be_made_afterwards_and_taken_back(sim):
    phone = organiser(sim)
    await open_with(phone, "Anna, Ben, Cleo")
    await copy(phone, 1, 1, {"Anna": (400, 9, 1), "Ben": (300, 8, 2), "Cleo": (200, 7, 0)})
    await phone.pick("Serie 1")
    await phone.tap("Auswechseln")
    await phone.pick("Anna")
    await phone.tap("Namen eintippen")
    assert "Ben spielt in dieser Serie schon" in await phone.fill({"Wer kommt?": "ben"})
    await phone.tap("Verbessern")
    await phone.fill({"Wer kommt?": "Emil"})
    await phone.tap("Mitten in der Serie")
    interim = {"Spiele am Tisch bis zum Wechsel": "12", "Anna": "20 3 2", "Verlorene Spiele der anderen": "1"}
    assert "passt nicht zum Stand beim Wechsel" in await phone.fill(interim)
    await phone.tap("Verbessern")
    await phone.fill({"Anna": "100 3 0"})
    totals = {name: int(total) for _, name, total in places(text(board(sim)))}
    assert (totals["Anna"], totals["Emil"]) == (100 + 150 + 40, 300 + 250 + 40)

    await phone.pick("Serie 1")
    await phone.tap("Doch ohne Emil")
    assert places(text(board(sim)))[0] == (1, "Anna", str(400 + 400 + 80)) and "Emil" not in text(board(sim))


async def test_a_substitute_on_a_list_kept_game_by_game(sim):
    phone = organiser(sim)
    await phone.command("club evening", rounds=1)
    await sign_up(phone, "Herz Dame: Anna\nPik Sieben: Fritz\nKaro Bube: Jan")
    await phone.tap("Fertig", "auslosen", "starten")
    await phone.pick("Serie 1")
    await phone.tap("Spiel für Spiel", "Anna", "Grand", "mit 1", "Gewonnen +48", "Zum Abend", "Auswechseln")
    await phone.pick("Anna")
    await phone.tap("Namen eintippen")
    await phone.fill({"Wer kommt?": "Emil"})
    await phone.pick("Serie 1")
    await phone.tap("Spiel für Spiel")
    assert "Anna" not in phone.labels
    await phone.tap("Emil", "Null", "Gewonnen +23", "Eingepasst")
    assert places(text(board(sim)))[0] == (1, "Herz Dame", str(48 + 23 + 100))
    assert places(text(board(sim)))[3:5] == [(1, "Anna", "98"), (2, "Emil", "73")]


@pytest.mark.parametrize("deals_before", [None, 1])
async def test_an_online_substitute_plays_for_the_team(sim, deals_before):
    phone, people = organiser(sim), {name: sim.person(name) for name in ("Anna", "Fritz", "Jan", "Emil")}
    await open_league(phone, online=True, rounds=1)
    await phone.tap("Teilnehmer")
    await phone.choose(*list(people.values())[:3])
    await phone.tap("Mannschaften")
    await phone.fill({"Eine Mannschaft je Zeile": "Herz Dame: Anna\nPik Sieben: Fritz\nKaro Bube: Jan"})
    await phone.tap("Fertig", "auslosen", "starten")
    (table,), (thread,) = sim.room.tables.values(), sim.channel.threads
    assert f"<#{thread.id}>" in await Phone(sim, people["Jan"]).tap("Mein Tisch", on=board(sim))
    for name in ("Fritz", "Jan", "Anna") if deals_before else ("Fritz", "Jan"):
        await sim.click(people[name], sim.public(thread)[0], f"cards:{table.id}")
    await phone.tap("Auswechseln")
    await phone.pick("Anna")
    await phone.choose(people["Emil"])
    await play_until(sim, table, deals_before or 0)
    await sim.restart()
    (table,) = sim.room.tables.values()
    await sim.click(people["Emil"], sim.public(thread)[0], f"cards:{table.id}")
    await play_until(sim, table, 3)

    with closing(sqlite3.connect(sim.path)) as db:
        sat = dict(db.execute("SELECT name, count(*) FROM line_chairs JOIN players ON id=player_id GROUP BY name"))
    assert (sat.get("Anna"), sat["Emil"]) == (deals_before, 3 - (deals_before or 0))
    singles = {name: int(total.replace("−", "-")) for _, name, total in places(text(board(sim))) if name in TEAM_OF}
    total = str(singles.get("Anna", 0) + singles["Emil"]).replace("-", "−")
    assert f"**Herz Dame**\n-# 1 Serie · {total} Punkte" in await phone.command("club ranking")


async def test_players_find_their_table(sim):
    phone, member, typed_in = organiser(sim), Phone(sim, sim.person("Zoe")), Phone(sim, sim.person("bernd77"))
    await phone.command("club evening")
    await member.tap("Ich spiele mit", on=board(sim))
    await sign_up(phone, "Bernd, Anna, Cleo, Dora, Emil, Fritz")
    drawn = seats(await phone.tap("Fertig", "auslosen"))
    where = {name: f"Tisch {n}, Platz {table.index(name) + 1}" for n, table in enumerate(drawn, 1) for name in table}
    assert where["Zoe"] in await member.tap("Mein Tisch", on=board(sim))
    plan = await typed_in.tap("Mein Tisch", on=board(sim))
    assert plan.splitlines()[1:] == [f"**{name}** {where[name]}" for name in sorted(where)]


@pytest.mark.parametrize(
    ("typed", "single", "teams"),
    [
        ("Emil\nHerz Dame: Anna, Ben,\nFritz", "Emil\nFritz", [("Herz Dame", ["Anna", "Ben"])]),
        ("A: Anna & Ben; B: Cleo, Dora", "", [("A", ["Anna", "Ben"]), ("B", ["Cleo", "Dora"])]),
        ("A:\nAnna\nBen\n\nEmil\nB:", "Emil", [("A", ["Anna", "Ben"]), ("B", [])]),
        ("A: Müller, Hans; Meier, Eva", "", [("A", ["Müller, Hans", "Meier, Eva"])]),
        ("1. Anna\n2) Ben\n- Cleo\n1. SC Kiel:\n1. Dora", "Anna\nBen\nCleo", [("1. SC Kiel", ["Dora"])]),
        ("A: Anna/Ben\nB: Cleo+Dora", "", [("A", ["Anna", "Ben"]), ("B", ["Cleo", "Dora"])]),
        ("-: Anna", "", [("", ["Anna"])]),
    ],
)
def test_team_lines(typed, single, teams):
    assert read_lines(typed) == (single, [TeamLine(*team) for team in teams])


@pytest.mark.parametrize("typed", ["A: Anna, Ben, B: Cleo, Dora", "Emil, Herz Dame: Anna", ": Anna"])
def test_a_line_that_mixes_teams_is_refused(typed):
    with pytest.raises(Refused):
        read_lines(typed)
