"""Sheets in and out through Discord: what an import asks, what it keeps, and what it must not count twice."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.club.phone import Phone, places
from tests.club.sample import HEADER, ROWS, changed, csv

LEAGUE = (Path(__file__).parent / "data" / "league.csv").read_bytes()
LEAGUE_TABLE = [(1, "Pik Sieben", "14:4"), (2, "Karo Bube", "9:9"), (3, "Herz Dame", "8:10"), (4, "Kreuz Ass", "5:13")]
FINISHED = b"Name;Serie 1;Serie 2;Summe\nAnna;962;900;1862\nBen;175;1000;1175\nCleo;1720;;1720\n"
AVERAGES = [(1, "Cleo", "1720,00"), (2, "Anna", "931,00"), (3, "Ben", "587,50")]
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="there is no pdftotext on PATH")


@pytest.fixture
def phone(sim):
    return Phone(sim, sim.person("Wirtin", manage_events=True))


def elsewhere(sim, locale="de"):
    guild = sim.env.create_guild("Anderer Club")
    return Phone(sim, sim.person("Wirt", locale, guild=guild, manage_events=True), guild.create_text_channel("skat"))


async def offer(phone, data):
    return await phone.command("club import", file=("ergebnisse.csv", data))


async def take(phone, data):
    await offer(phone, data)
    return await phone.tap("Übernehmen")


def file(phone, ending):
    return next(content for name, content in phone.files().items() if name.endswith(ending))


def printed(pdf):
    """Each page's lines, with single spaces."""
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True, check=True).stdout
    return [[" ".join(line.split()) for line in page.splitlines()] for page in text.decode().split("\f")[:-1]]


async def test_an_undated_sheet_is_asked_for_its_date_once(sim, phone):
    preview = await offer(phone, FINISHED)
    assert "eine Spalte je Serie" in preview and "stimmt: Summe" in preview and "Übernehmen" not in phone.labels
    await phone.tap("Datum angeben")
    assert "2062" in await phone.fill({"Datum": "13.01.2062"}) and phone.text.startswith("⚠️")
    await phone.tap(phone.labels[0])
    assert "Neue Ergebnisse: **5**" in await phone.fill({"Datum": "13.1.26"})
    assert places(await phone.tap("Übernehmen", "Zur Rangliste")) == AVERAGES

    grown = b"Name;Serie 1;Serie 2;Serie 3\nAnna;962;900;\nBen;175;1001;\nCleo;1720;20;600\n"
    preview = await offer(phone, grown)
    assert "13.01.2026" in preview and "Neue Ergebnisse: **1**" in preview
    assert "Ben: 1000 → 1001" in preview and "Cleo: – → 20" in preview
    ranking = places(await phone.tap("Übernehmen", "Zur Rangliste"))
    assert ranking == [(1, "Anna", "931,00"), (2, "Cleo", "780,00"), (3, "Ben", "588,00")]

    await phone.tap("Export")
    other = elsewhere(sim)
    await take(other, file(phone, "ergebnisse.csv"))
    assert places(await other.tap("Zur Rangliste")) == ranking


async def test_an_overview_must_agree_with_the_stored_tables(phone):
    await take(phone, csv())
    overview = "Name;13.01.2026;03.03.2026\nKäthe;962;390\nÖzlem;1720;30\n"
    assert "nichts Neues" in await offer(phone, overview.encode())
    assert "hier 926, am gespeicherten Tisch aber 962" in await offer(phone, overview.replace("962", "926").encode())


async def test_a_league_stays_out_of_the_season_and_moves_to_another_server(sim, phone):
    assert "Zählt für Liga" in await offer(phone, LEAGUE) and "Pik Sieben · 14:4" in phone.text
    await phone.pick("Neue Liga")
    await phone.fill({"Name": "=Verbandsliga"})
    shown = await phone.tap("Übernehmen", "Zur Tabelle")
    assert places(shown)[:4] == LEAGUE_TABLE
    await phone.tap("Export")
    results, teams = file(phone, "ergebnisse.csv"), file(phone, "mannschaften.csv")
    assert teams.decode().splitlines()[1] == "1;Pik Sieben;6;14 ∶ 4;18488"
    assert "nichts Neues" in await offer(phone, LEAGUE) and "nichts Neues" in await offer(phone, results)

    other = elsewhere(sim)
    await take(other, results)
    assert await other.tap("Zur Tabelle") == shown
    assert places(await other.pick("Saison des Clubs")) == []


async def test_a_league_that_runs_past_new_year_is_one_season(phone):
    await take(phone, LEAGUE.replace(b"14.03.2026", b"14.09.2025"))
    assert places(await phone.tap("Zur Tabelle"))[:4] == LEAGUE_TABLE and "2025/26" in phone.text


async def test_an_export_explains_its_average_and_lists_all_who_owe_fees(phone):
    short = [["10.03.2026", 1, 1, name, -96, 0, 1, 6] for name in ("Ada", "Bo", "Cy")]
    await take(phone, csv([[*HEADER, "Spiele am Tisch"], *ROWS, *short]))
    await phone.command("club settings", season=2026)
    await phone.tap("Zahlen ändern")
    await phone.fill({"Streichergebnisse": "1", "Verlustspielgeld in Euro": "0,50"})
    await phone.command("club export", season=2026)
    rows = file(phone, "2026.csv").decode("utf-8-sig").splitlines()
    assert rows[:2] == [
        "Platz;Name;Serien;gewertet;Schnitt;Gesamt;gewonnen;verloren;Verlustgeld €",
        "1;Özlem;2;1;1720,00;1720;15;5;2,50",
    ]
    assert rows[-2:] == [";Cy;;;;;;;0,50", ";Summe;;;;;;;7,00"]  # 7 + 4 + 3 lost games


async def test_two_events_of_a_day_each_have_their_table_1(phone):
    header = [*HEADER, "Veranstaltung", "Wettbewerb"]
    cup = [[*row[:4], 500, 9, 0, "Pokalabend", "Pokal"] for row in ROWS[:3]]
    for_fun = [[*row[:4], 400, 9, 0, "Preisskat", "keiner"] for row in ROWS[:3]]
    assert "Neue Ergebnisse: 9" in await take(
        phone, csv([header, *([*row, "", ""] for row in ROWS[:3]), *cup, *for_fun])
    )
    assert places(await phone.command("club ranking"))[0] == (1, "Özlem", "1720,00")
    assert {total for *_, total in places(await phone.pick("Pokal"))} == {"950"}


async def test_import_does_not_overwrite_a_correction_made_after_its_preview(sim, phone):
    await take(phone, csv())
    assert "René: 771 → 971" in await offer(phone, changed(8, "Spielpunkte", 501))
    assert "Schon gespeichert: **6**" in phone.text
    other = Phone(sim, sim.person("Vize", manage_events=True))
    await other.command("club evenings")
    await other.pick("03.03.", "Clubabend 03.03.")
    await other.pick("Serie 1")
    await other.tap("korrigieren")
    await other.fill({"René": "401 7 0", "Özlem": "-50 3 3"})
    assert "René: 871 → 971" in await phone.tap("Übernehmen") and "⚠️" in phone.text
    assert places(await other.command("club ranking"))[0] == (1, "René", "871,00")


async def test_a_casual_lists_own_export_counts_once(phone):
    await phone.command("skat scorepad", players="Anna, Ben, Cleo")
    await phone.command("skat game", text="Anna Null gewonnen")
    await phone.command("club export", list=1)
    results = file(phone, "ergebnisse.csv")
    await phone.command("skat game", text="Ben Null gewonnen")
    before = await phone.command("skat stats", guest="Anna"), await phone.command("skat leaderboard")
    assert "nur einmal" in await offer(phone, results)
    await phone.tap("Übernehmen")
    assert (await phone.command("skat stats", guest="Anna"), await phone.command("skat leaderboard")) == before


async def test_a_disk_that_fills_keeps_no_part(sim, phone, caplog):
    await offer(phone, csv())
    with closing(sqlite3.connect(sim.path, isolation_level=None)) as disk:
        disk.execute(
            "CREATE TRIGGER full BEFORE INSERT ON results WHEN new.points=301 BEGIN SELECT raise(FAIL, ''); END"
        )
        asked = phone.screen
        assert (await phone.tap("Übernehmen")).startswith("⚠️")
        assert not disk.execute("SELECT id FROM lists UNION SELECT id FROM players WHERE name='René'").fetchall()
        disk.execute("DROP TRIGGER full")
    caplog.clear()
    await phone.tap("Übernehmen", on=asked)
    assert len(places(await phone.command("club ranking"))) == 4


async def test_an_english_refusal_names_english_columns(sim):
    assert "columns are missing: Game points, lost" in await offer(elsewhere(sim, "en-US"), b"Name,Won\nAnna,3")


@needs_poppler
async def test_paper_for_the_hall(phone):
    await phone.command("club evening", name="Preisskat")
    await phone.tap("Teilnehmer", "Namen eintippen")
    await phone.fill({"Ein Name je Zeile, oder mit Kommas": "Zora, Özlem, Paul, Ben, Nils, anna, Otto"})
    shown = await phone.tap("Fertig", "auslosen")
    tables = [line.partition(": ")[2].split(", ") for line in shown.splitlines() if line.startswith("Tisch ")]
    await phone.tap("Drucken")
    plan, lists = map(printed, phone.files().values())
    seats = {name: f"{name} {n} {seat}" for n, table in enumerate(tables, 1) for seat, name in enumerate(table, 1)}
    in_order = [seats[name] for name in ("anna", "Ben", "Nils", "Otto", "Özlem", "Paul", "Zora")]
    assert [line for line in plan[0] if line in in_order] == in_order
    for number, (page, table, deals, bonus) in enumerate(zip(lists, tables, (48, 36), (30, 40), strict=True), 1):
        assert f"Spielliste Serie 1 · Tisch {number}" in page and any(" ".join(table) in line for line in page)
        assert str(deals) in page and str(deals + 1) not in page and any(f"× {bonus}" in line for line in page)


@needs_poppler
async def test_team_standings_in_print(phone):
    await take(phone, LEAGUE)
    await phone.tap("Zur Tabelle", "Export")
    assert "1 Pik Sieben 6 14:4 18488" in printed(file(phone, ".pdf"))[0]


def match_report(teams, best=900):
    rows = (f"14.03.2026;{team};{team} {n};{best - 100 * at}\n" for at, team in enumerate(teams) for n in "ab")
    return f"Datum;Mannschaft;Name;Ergebnis\n{''.join(rows)}".encode()


async def test_two_venues_each_send_their_own_sheet_at_once(sim, phone):
    other = Phone(sim, sim.person("Wirt", manage_events=True))
    await offer(phone, match_report("ABCD"))
    await offer(other, match_report("EFGH"))
    await phone.tap("Übernehmen")
    assert "inzwischen" in await other.tap("Übernehmen")
    await other.tap("Übernehmen")
    await take(other, match_report("EFGH", 950))
    table = places(await other.tap("Zur Tabelle"))[:8]
    assert table[:4] == [(1, "E", "3:0"), (2, "A", "3:0"), (3, "F", "2:1"), (4, "B", "2:1")]


async def test_a_sheet_that_does_not_name_the_event_corrects_it_and_adds_nothing(phone):
    await take(phone, csv([[*HEADER, "Veranstaltung"], *([*row, "Osterskat"] for row in ROWS)]))
    second = [row for row in ROWS if row[:2] == ROWS[-1][:2]]
    second[-1] = [*second[-1][:4], second[-1][4] + 10, *second[-1][5:]]
    shown = await offer(phone, csv([HEADER, *second]))
    assert "Neue Ergebnisse: **0**" in shown and f"{second[-1][3]}: " in shown


@needs_poppler
async def test_a_spielliste_names_the_teams(phone):
    await phone.command("club evening")
    await phone.tap("Teilnehmer", "Namen eintippen")
    await phone.fill({"Ein Name je Zeile, oder mit Kommas": "Asse: Anna\nBuben: Ben\nCleo"})
    await phone.tap("Fertig", "auslosen", "Drucken")
    _, (page,) = map(printed, phone.files().values())
    assert "Anna (Asse)" in " ".join(page) and "Cleo (" not in " ".join(page)
