"""Sheets as clubs keep them. In the examples a slash between spaces starts a new row."""

from datetime import date, datetime
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from typer.testing import CliRunner

from bot.cli import app
from bot.club.sheets.reading import read_sheet
from bot.screens.texts.causes import remarked, worded
from rules import Refused
from rules.league import league_table

DATA = Path(__file__).parent / "data"
RESULTS = {"Anna": [962, 900], "Ben": [175, 1000], "Cleo": [1720]}
# The first series on paper: 412 + 350 + 200, −35 + 50 + 160, 1020 + 500 + 200.
ON_PAPER = {"Anna": [962], "Ben": [175], "Cleo": [1720]}
BODY = "Anna;962;900 / Ben;175;1000 / Cleo;1720;"
SUMMED = "Anna;962;900;1862 / Ben;175;1000;1175 / Cleo;1720;;1720"
PAPER = "Anna;412;9;2 / Ben;-35;4;3 / Cleo;1020;12;2"


def read(text, *first_day):
    return read_sheet(text.replace(" / ", "\n").encode(), *first_day)


def results(sheet):
    found = {}
    for table in sheet.tables:
        for tally, _ in table.entries:
            found.setdefault(sheet.names[tally.player], []).append(tally.total)
    return found


def days(sheet):
    return [f"{table.day:%d.%m.%y}/{table.series}" for table in sheet.tables]


@pytest.mark.parametrize(
    "header",
    ["Name;Serie 1;Serie 2", "Spieler;1. Serie;2. Serie", ";Runde 1;Runde 2", "Teilnehmer;S1;S2", "Name;1;2",
     "Name;1.;2.", "Name;I;II", "Name;Serie I;Serie II", "Name;1. Spieltag;2. Spieltag", "Name;Liste 1;Liste 2",
     "Name;Abend 1;Abend 2", "Player;Round 1;Round 2", "Name;Punkte Serie 1;Punkte Serie 2", "Name;Punkte 1;Punkte 2",
     "Name;1. Serie Punkte;2. Serie Punkte", "Name;Ergebnis 1;Ergebnis 2", "Name;Serie1;Serie2", "Name;KW 3;KW 4",
     "Name;Januar;Februar", "Name;13.01.;20.01.", "Name;13. Jan;20. Jan", "Skatfreunde;Durchgang 1;Durchgang 2",
     "Name:;Serie 1:;Serie 2:", "Name;Spieltag 1 (13.01.);Spieltag 2 (20.01.)", "Name;Serie_1;Serie_2",
     "Preisskat / Teilnehmer;3 / Name;Serie 1;Serie 2", "Name;Serie;  / ;1;2", ";Spieltag; / Name;1;2",
     "Name;Serie 1;Serie 2 / ;Punkte;Punkte"],
)  # fmt: skip
def test_a_column_for_each_series(header):
    sheet = read(f"{header} / {BODY}")
    assert results(sheet) == RESULTS and sheet.undated


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Name;13.01.2026;20.01.2026", "13.01.26/1 20.01.26/1"),
        ("Name;Di, 13.1.26;Di, 20.1.26", "13.01.26/1 20.01.26/1"),
        ("Name;2026-01-13 00:00:00;2026-01-20 00:00:00", "13.01.26/1 20.01.26/1"),
        ("Name;46035;46042", "13.01.26/1 20.01.26/1"),
        ("Name;1/13/2026;2/3/2026", "13.01.26/1 03.02.26/1"),
        ("Name;Januar 2026;Februar 2026", "01.01.26/1 01.02.26/1"),
        ("Name;13.01.2026;13.01.2026", "13.01.26/1 13.01.26/2"),
        ("Name;13.01.2026 S1;13.01.2026 S2", "13.01.26/1 13.01.26/2"),
        ("Name;13.01.2026 (1);13.01.2026 (2)", "13.01.26/1 13.01.26/2"),
        ("Name;13.01.2026; / ;Serie 1;Serie 2", "13.01.26/1 13.01.26/2"),
        (";13.01.2026; / Name;1. Serie;2. Serie", "13.01.26/1 13.01.26/2"),
        (";Spieltag 1;Spieltag 2 / Name;13.01.2026;20.01.2026", "13.01.26/1 20.01.26/1"),
        ("Datum;13.01.2026;20.01.2026", "13.01.26/1 20.01.26/1"),
        ("Saison 2025/26 / Name;16.12.;13.01.", "16.12.25/1 13.01.26/1"),
        ("Preisskat am 13. Januar 2026 / Name;Serie 1;Serie 2", "13.01.26/1 13.01.26/2"),
    ],
)
def test_a_column_for_each_date(header, expected):
    sheet = read(f"{header} / {BODY}")
    assert (results(sheet), " ".join(days(sheet)), sheet.undated) == (RESULTS, expected, False)


@pytest.mark.parametrize(
    "text",
    [
        f"Name;Serie 1;Serie 2;Gesamtpunkte / {SUMMED} / Summe;2857;1900;4757 / Schnitt;952,33;950;",
        f"Name;Serie 1;Serie 2;Punkte / {SUMMED} / ;2857;1900;4757 / Stand: 20.01.2026",
        f"Name;Serie 1;Finale;Summe / {SUMMED}",
        f"Name;Osterskat;Pfingstskat;Summe / {SUMMED}",
        "Platz;Name;Verein;Gesamt;Schnitt;Serien;1;2 / 1.;Anna;SC;1.862;931,0;2;962;900 / "
        "2.;Cleo;SC;1.720;1720;1;1.720;x / 3.;Ben;TV;1.175;587,5;2;175;1.000",
        "Nr;;Serie 1;Serie 2 / 1;Anna;962;900 / 2;Ben;175;1000 / 3;Cleo;1720;0 / 4;Dora;fehlt;krank / 5;;;",
        "Name;Tisch;Serie 1;Tisch;Serie 2 / Anna;1;962;2;900 / Ben;1;175;1;1000 / Cleo;2;1720;;",
        "Name;Serie 1;Platz;Serie 2;Platz / Anna;962;2;900;2 / Ben;175;3;1000;1 / Cleo;1720;1;-;-",
        "Name;Serie 1;gew.;verl.;Serie 2;gew.;verl.;Gesamt / Anna;962;9;2;900;8;1;1862 / Ben;175;4;3;1000;9;0;1175 / "
        "Cleo;1720;12;2;;;;1720",
        "Name;Serie 1;;;Serie 2;;;Gesamt / ;Punkte;gew;verl;Punkte;gew;verl;Punkte / Anna;962;9;2;900;8;1;1862 / "
        "Ben;175;4;3;1000;9;0;1175 / Cleo;1720;12;2;;;;1720",
        "Name;Serie 1;Serie 2;Abzug;Gesamt / Anna;962;900;900;962 / Ben;175;1000;175;1000 / Cleo;1720;;0;1720",
        "Name;Serie 1;Serie 2;Gesamt / Anna;962;900;962 / Ben;175;1000;1000 / Cleo;1720;;1720",
        "Name;13.01.26;Summe;20.01.26;Summe / Anna;962;962;900;1862 / Ben;175;175;1000;1175 / Cleo;1720;1720;;1720",
        "Hinrunde / Name;13.01.26 / Anna;962 / Ben;175 / Cleo;1720 / Rückrunde / Name;20.01.26 / Anna;900 / Ben;1000",
        "Datum;Name;Serie 1;Serie 2;Summe / 13.01.26;Anna;962;;962 / ;Ben;175;;175 / ;Cleo;1720;;1720 / "
        "20.01.26;Anna;;900;900 / ;Ben;1000;;1000",
        f"Name;1. Sp.;2. Sp.;Ges. Pkt. / {SUMMED} / Anwesend;3;2 / Beste Serie;1720;1000 / Tagessieger;Cleo;Ben",
        "Gesamt;Runde 1;Runde 2; / 1862;962;900;Anna / 1175;175;1000;Ben / 1720;1720;-;Cleo",
        f"Name;Spiel 1;Spiel 2;Summe / {SUMMED}",
        f"Name;1/1;1/2 / {SUMMED}",
        "Mitgl.-Nr.;Name;S1;S2;Ø-Pkt. / 1001;Anna;962;900;931 / 1002;Ben;175;1000;588 / 1003;Cleo;1720;;1720",
        "Datum;Anna;Ben;Cleo;Spiele;Einsatz / Gesamt;1862;1175;1720 / 13.01.26;962;175;1720;36;5 / 20.01.26;900;1000",
        "Datum;Anna;Ben;Cleo / 13.01.26;962;175;1720 / 20.01.26;900;1000;-",
        ";Anna;Ben;Cleo;Summe / Serie 1;962;175;1720;2857 / Serie 2;900;1000;;1900 / Gesamt;1862;1175;1720;4757",
        "Nr;Datum;Serie;Ort;Anna;Ben;Cleo;Bemerkung / 1;13.01.26;1;Krone;962;175;1720;spät / 2;;2;;900;1000;;",
        "Spieltag;Anna;Ben;Cleo / 1;962;175;1720 / 2;900;1000; / ;1862;1175;1720 / Ø;931;587,5;1720 / Platz;1;3;2",
        "Skatrunde;2026 / Datum;Anna;Ben;Cleo;Gast / 13.01.;962;175;1720; / 13.01.;900;1000;; / 27.01.;;;;",
        "Name;Anna;Ben;Cleo / 13.01.26;962;175;1720 / 20.01.26;900;1000;",
        "Datum;Anna;Ben;Cleo / 06.01.26;ausgefallen;; / 13.01.26;962;175;1720 / 20.01.26;900;1000;",
        "Datum;Name;Punkte / 13.01.26;Anna;962 / 13.01.26;Ben;175 / 13.01.26;Cleo;1720 / 13.01.26;Anna;900 / "
        "13.01.26;Ben;1000 / 13.01.26;Cleo;",
        "Spieltag;Serie;Spieler;Ergebnis / 1;1;Anna;962 / 1;1;Ben;175 / 1;1;Cleo;1720 / 2;1;Anna;900 / 2;1;Ben;1000",
        "Clubabend 13.01.2026 / Platz;Name;Punkte / 1;Cleo;1720 / 2;Anna;962 / 3;Ben;175 / Clubabend 20.01.2026 / "
        "Platz;Name;Punkte / 1;Ben;1000 / 2;Anna;900",
    ],
)
def test_finished_results(text):
    assert results(read(text)) == RESULTS


@pytest.mark.parametrize(
    "text",
    [
        f"Spieler;Spielerpunkte;Spiele gewonnen;Spiele verloren / {PAPER}",
        f"Name;Spielpunkte;+;- / {PAPER} / Summe Tisch 1;1397;25;7",
        f"Tisch 1 / Name;Pkt.;Gew.;Verl. / {PAPER} / Tisch 1 gesamt;1397;25;7 / eingepasst;4",
        f"Name;Sp.-Pkt.;Gew.;Verl. / {PAPER} / ;1397;25;7 / Listenführer: Ben",
        f"Datum:;13.01.2026;Serie:;1;Tisch:;4 / Name;Spielpunkte;G;V / {PAPER}",
        f"Name;Spielpunkte;Anzahl gewonnen;Spiele (verl.) / {PAPER} / nicht angetreten;0;0;0 / Dora;-;-;-",
        f"Name;Spielpunkte;Spiele; / ;;gewonnen;verloren / {PAPER}",
        "Name;Spielpunkte;gew/verl / Anna;412;9:2 / Ben;-35;4/3 / Cleo;1020;12 : 2",
        "Name;Spielpunkte;gew;verl;Gegnerpunkte / Anna;412;9;2;200 / Ben;-35;4;3;160 / Cleo;1020;12;2;200",
        "Tisch-Nr.;Name;Punkte;gew;verl;Gesamt / Tisch 1;Anna;412;9;2;962 / ;Ben;-35;4;3;175 / ;Cleo;1020;12;2;1720",
        "Name;Punkte;gew;verl;Endergebnis / Anna;412;9;2;962 / Ben;-35;4;3;175 / Cleo;1020;12;2;1720",
        "Tisch;Spieler 1;Punkte 1;gew 1;verl 1;Spieler 2;Punkte 2;gew 2;verl 2;Spieler 3;Punkte 3;gew 3;verl 3;"
        f"Spieler 4;Punkte 4;gew 4;verl 4 / 1;{PAPER.replace(' / ', ';')};;;;",
        "Name;Serie 1;;; / ;Tisch;Spielpunkte;gew;verl / Anna;1;412;9;2 / Ben;1;-35;4;3 / Cleo;1;1020;12;2",
    ],
)
def test_the_foot_of_a_list(text):
    assert results(read(text)) == ON_PAPER


def test_the_result_list_of_a_preisskat():
    sheet = read("Platz;Name;Punkte;gew.;verl. / " + " / ".join(f"{n}.;N{n};{1500 - n};12;1" for n in range(1, 9)))
    assert results(sheet)["N3"] == [1497] and sheet.tables[0].entries[0].tally.won == 12


def test_blocks_take_date_series_and_table_from_their_captions():
    other = PAPER.replace("Anna", "Dora").replace("Ben", "Emil").replace("Cleo", "Fritz")
    sheet = read(f"13.01.2026, 1. Serie / Name;Punkte;gew;verl / Tisch 1 / {PAPER} / Tisch 2 / {other} / "
                 f"2. Serie / Tisch 1 / {PAPER} / 20.01.2026 / Serie 1 / Tisch 1 / {other}")  # fmt: skip
    assert days(sheet) == ["13.01.26/1", "13.01.26/1", "13.01.26/2", "20.01.26/1"]
    assert results(sheet)["Anna"] == results(sheet)["Dora"] == [962, 962]


@pytest.mark.parametrize(
    ("header", "anna", "arno"),
    [
        ("Name;Vorname", "Adler;Anna", "Adler;Arno"),
        ("Vorname;Nachname", "Anna;Adler", "Arno;Adler"),
        ("Last name;First name", "Adler;Anna", "Adler;Arno"),
        ("Name;Nachname", "Anna;Adler", "Arno;Adler"),
        ("Name;Vorname", "Anna Adler;Anna", "Arno Adler;"),
    ],
)
def test_two_of_one_surname_stay_two(header, anna, arno):
    sheet = read(f"Datum;{header};Ergebnis / 13.01.26;{anna};962 / 20.01.26;{arno};380")
    assert results(sheet) == {"Anna Adler": [962], "Arno Adler": [380]}


def test_players_may_be_called_like_months_and_sums():
    names = ["Jan", "August", "Max", "Total Egal", "Mai", "Søren Schnittker"]
    assert read(f"Datum;{';'.join(names)} / 13.01.26;901;902;903;904;905;906").names == tuple(names)
    assert read("Name;Serie 1 / " + " / ".join(f"{name};900" for name in names)).names == tuple(names)


def test_a_date_is_given_later_and_a_date_of_printing_is_none():
    text = f"Stand: 01.02.2026 / Name;Serie 1;Serie 2 / {BODY}"
    assert read(text).undated and days(read(text, date(2026, 1, 13))) == ["13.01.26/1", "13.01.26/2"]
    assert days(read(f"Name;16.12.;13.01. / {BODY}", date(2024, 12, 16))) == ["16.12.24/1", "13.01.25/1"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Name;S1;S2;Summe / {SUMMED}".replace("1175", "1157"), "Line 3: The results of Ben add up to 1175"),
        ("Datum;Anna;Ben / 13.01.26;962;175 / 20.01.26;900;1000 / Summe;1862;1157", "Line 4: The results of Ben"),
        (f"Name;Serie 1;Finale / {BODY}", "Line 1: Does the column “Finale” hold results?"),
        (f"Name;13.01.2026;30.02.2026 / {BODY}", "“30.02.2026” is not a date"),
        (f"Name;S1;S2 / {BODY}".replace("175", "(175)"), "Line 3: S1: “(175)” may mean dropped or negative"),
        (f"Name;S1;S2 / {BODY}".replace("175", "17S"), "Line 3: S1: “17S” is not a whole number"),
        (f"Name;S1;S2 / {BODY}".replace("Ben", ""), "Line 3: The column Name is empty"),
        (f"Name;S1;S2 / {BODY}".replace("Ben", "anna"), "Line 3: Anna is already in this series, in line 2"),
        ("Datum;Anna;Ben / 13.01.26;962;175 / 20.01.26;9oo;1000", "Line 3: Anna: “9oo” is not a whole number"),
        ("Datum;Anna;Ben / 13.01.26;962;175 / Ostern;900;1000", "Line 3: “Ostern” is not a date"),
        ("Platz;Name;Serien;Gesamt;Schnitt / 1;Anna;2;1862;931", "only totals"),
        ("Datum;Tisch;Name;Spielpunkte / 13.01.26;1;Anna;412", "“Spielpunkte” needs the columns won and lost"),
        ("Date;Table;Name;Points;won / 13.01.26;1;Anna;412;9", "These columns are missing: lost."),
        (f"Name;Punkte;gew;verl / {PAPER}", "game points or finished results?"),
        ("Name;Spielpunkte;gew;verl / " + " / ".join(f"N{n};412;9;2" for n in range(8)), "missing: Table."),
        ("Runde;Anna;Ben;Cleo / 1;48;0;0 / 2;48;-36;0 / 3;48;-36;23", "single games"),
        ("Datum;Name;Serien;Punkte / 13.01.26;Anna;2;1862", "only totals"),
        ("Tisch;Name;Punkte;Treffer;Nieten / 1;Anna;412;9;2", "game points or finished results?"),
        ("Datum;Anna;;Ben; / ;S1;S2;S1;S2 / 13.01.26;962;900;175;1000", "Does the column “#3” hold results?"),
        ("Datum;Tisch;Spielpunkte;gew;verl / 13.01.26;1;412;9;2", "These columns are missing: Name."),
        ("Spiel;Anna;Ben;Cleo / 1;48;; / 2;;-36;", "I find no header row"),
        ("Datum;Spieler 1;Punkte 1;Spieler 2;Punkte 2 / 13.01.26;Anna;962;Ben;175", "I find no header row"),
        (
            "Tisch;Name;Spielpunkte;gew;verl;Wertung / 1;Anna;412;9;2;962 / 1;Ben;-35;4;3;157 / 1;Cleo;1020;12;2;1720",
            "Line 3: The table's numbers give 175, but “Wertung” says 157",
        ),
    ],
)
def test_what_could_be_misread_is_refused(text, message):
    with pytest.raises(Refused) as refusal:
        read(text)
    assert message in worded(refusal.value, "en")


def test_the_sheet_says_how_it_was_understood():
    sheet = read(f"Name;S1;S2;Summe;Kasse / {SUMMED} / Summe;2857;1900".replace(";;", ";0;"))
    assert [remarked(remark, "de") for remark in sheet.remarks][1:] == [
        "Nachgerechnet, stimmt: Summe",
        "Nicht verwendet: Kasse",
        "Übersprungene Zeilen: Summe",
        "Eine 0 lese ich als „nicht gespielt“.",
    ]


def workbook(**tabs):
    book, saved = Workbook(), BytesIO()
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_with_a_tab_for_each_evening():
    tabs = {
        "Übersicht": [["Name", datetime(2026, 1, 13)], ["Anna", 962]],
        "13.01.2026": [["Name", "Punkte"], ["Anna", 962], ["Ben", 175], ["Cleo", 1720]],
        "20.01.2026": [["Punkte", "Name"], [900.0, "Anna"], [1000, "Ben"]],
    }
    sheet = read_sheet(workbook(**tabs))
    assert (results(sheet), days(sheet)) == (RESULTS, ["13.01.26/1", "20.01.26/1"])
    assert remarked(sheet.remarks[-1], "en") == "Tabs not read: Übersicht"
    tabs["20.01.2026"][2][0] = "#REF!"
    with pytest.raises(Refused) as refusal:
        read_sheet(workbook(**tabs))
    assert "Line 3 (20.01.2026): Punkte: “#REF!”" in worded(refusal.value, "en")


def test_a_league_table_in_the_shell():
    result = CliRunner().invoke(app, ["standings", "--teams", str(DATA / "league.csv")])
    assert result.stdout == (DATA / "league.expected.tsv").read_text()


def league(text):
    return [f"{each.team} {each.wertungspunkte} {each.total}" for each in league_table(read(text).tables)]


def venue(teams, prefix="", names=None):
    """One table at which nobody lost a game, so that each result is 50 above its Spielpunkte."""
    rows = zip(names or teams.lower(), teams, (350, 250, 150, 50), strict=False)
    return " / ".join(f"{prefix}14.03.26;1;1;{name};{team};{points};1;0" for name, team, points in rows)


LEAGUE = "Datum;Serie;Tisch;Name;Mannschaft;Spielpunkte;gewonnen;verloren"
TWO_VENUES = ["A 3:0 400", "E 3:0 400", "B 2:1 300", "F 2:1 300", "C 1:2 200", "G 1:2 200", "D 0:3 100"]


@pytest.mark.parametrize(
    "text",
    [
        f"Spielort;{LEAGUE} / {venue('ABCD', 'Kiel;')} / {venue('EFG', 'Ulm;')}",
        f"{LEAGUE} / {venue('ABCD')} / {venue('EFG').replace(';1;1;', ';1;2;')}",
        f"Spielort;{LEAGUE} / {venue('ABCD', 'Kiel;', 'wxyz')} / {venue('EFG', 'Ulm;', 'xyz')}",
        "Ort;Team;Name;Serie 1 / Kiel;A;a;400 / Kiel;B;b;300 / Kiel;C;c;200 / Kiel;D;d;100 / Ulm;E;e;400 / "
        "Ulm;F;f;300 / Ulm;G;g;200",
    ],
)
def test_several_venues_on_one_day(text):
    assert league(text) == TWO_VENUES


def test_venues_without_a_name_may_each_have_a_table_1():
    second = {teams: venue(teams).replace(";1;1;", ";2;1;") for teams in ("ABCD", "EFG")}
    text = f"{LEAGUE} / {venue('ABCD')} / {second['ABCD']} / {venue('EFG')} / {second['EFG']}"
    assert league(text)[:3] == ["A 6:0 800", "E 6:0 800", "B 4:2 600"]


def test_a_team_may_be_written_once_above_its_players():
    text = "Mannschaft;Name;Serie 1;Serie 2 / Asse;Anna;900;100 / ;Ben;900;100 / Summe Asse;;1800;200 / "
    assert league(text + "Buben;Cleo;500;600 / ;Dora;500;600") == ["Buben 5:1 2200", "Asse 5:1 2000"]


def test_a_substitute_shares_his_seat_and_its_bonus():
    rows = ["a;A;100;3;1", "b;B;100;3;1", "c;C;100;3;0", "d;D;100;3;0", "z;A;50;1;1"]
    table = " / ".join(f"14.03.26;1;2;{row}" for row in rows)
    # A: 150 + 2 × 50 + 30 for B's loss. B: 100 + 100 + 60. C and D: 100 + 150 + 90.
    assert league(f"{LEAGUE} / {venue('ABCD', names='pqrs')} / {table}") == [
        "A 3:0 680",
        "B 2:1 560",
        "C 1:2 540",
        "D 0:3 440",
    ]


@pytest.mark.parametrize("series", ["Jan;Feb", "Januar;Februar", "I;II"])
def test_a_rank_before_the_names_is_no_series(series):
    assert results(read(f"Pl.;Name;{series} / 1.;Anna;962;900 / 2.;Ben;175;1000 / 3.;Cleo;1720;")) == RESULTS


@pytest.mark.parametrize("label", ["Bestes Ergebnis", "Höchstes Ergebnis", "Max"])
def test_a_row_with_the_best_results_is_no_player(label):
    assert results(read(f"Name;Serie 1;Serie 2 / {BODY} / {label};1720;1000")) == RESULTS


def test_players_may_be_called_like_columns():
    assert results(read(f"Name;Serie 1;Serie 2 / {BODY} / Max;1720;999"))["Max"] == [1720, 999]
    found = results(read("Datum;Anna;Rita Platz;Eva Beste / 13.01.26;962;175;1720"))
    assert found == {"Anna": [962], "Rita Platz": [175], "Eva Beste": [1720]}


def test_a_match_report_may_add_up_each_team():
    asse = "Asse;Anna;900;100 / ;Ben;900;100 / ;;1800;200 / ;Wertungspunkte;3:0;2:1"
    buben = "Buben;Cleo;500;600 / ;Dora;500;600 / ;;1000;1200 / ;Wertungspunkte;2:1;3:0"
    assert league(f"Mannschaft;Name;Serie 1;Serie 2 / {asse} / {buben}") == ["Buben 5:1 2200", "Asse 5:1 2000"]


@pytest.mark.parametrize("row", ["{n};d{n};D;0;0;0", "{n};d{n};D;;;", ";nicht angetreten;D;;;"])
def test_an_absent_team_leaves_tables_of_three(row):
    table = "{n};a{n};A;300;6;0 / {n};b{n};B;200;5;0 / {n};c{n};C;100;5;1"
    text = " / ".join(f"{table} / {row}".format(n=n) for n in range(1, 5))
    # C's loss brings 40, not 30: four times 300 + 300 + 40, 200 + 250 + 40 and 100 + 200.
    assert league(f"Tisch;Name;Mannschaft;Spielpunkte;gewonnen;verloren / {text}") == [
        "A 3:0 2560",
        "B 2:1 1960",
        "C 1:2 1200",
    ]


def test_a_player_without_numbers_is_refused_as_that():
    with pytest.raises(Refused) as refused:
        read(f"{LEAGUE} / {venue('ABC')} / 14.03.26;1;1;d;D;;;")
    assert worded(refused.value, "en") == "Line 5: The column Spielpunkte is empty."


def test_a_club_names_only_the_teams_that_are_bare_numbers():
    rows = "Kiel;II;a;400 / Kiel;Kiel I;b;300 / Ulm;Tandem 1;c;100 / Jena;Tandem 1;d;100 / Kiel;KIEL-I;e;50"
    assert league(f"Verein;Team;Name;Serie 1 / {rows}") == ["Kiel II 3:0 400", "Kiel I 2:1 350", "Tandem 1 1:2 200"]


def standings(tmp_path, text, *options):
    (file := tmp_path / "sheet.csv").write_text(text.replace(" / ", "\n"))
    return CliRunner().invoke(app, ["standings", str(file), *options])


def test_a_mistyped_team_is_named(tmp_path):
    second = venue(["A", "B", "C", "Dd"], names="wxyz").replace(";1;1;", ";1;2;")
    shown = standings(tmp_path, f"{LEAGUE} / {venue('ABCD')} / {second}", "--teams")
    assert "Line 2: Here 5 teams meet" in shown.stderr and "A, B, C, D, Dd" in shown.stderr


@pytest.mark.parametrize(
    ("options", "cleo", "ben"),
    [
        (["--drop", "1"], "1 1720 1720.00", "2 1000 1000.00"),
        (["--missed", "500"], "1 2220 1110.00", "2 1175 587.50"),
        (["--sum", "--drop", "1"], "1 1720 1720.00", "2 1000 1000.00"),
    ],
)
def test_total_and_average_are_of_the_results_that_count(tmp_path, options, cleo, ben):
    shown = standings(tmp_path, f"Name;Serie 1;Serie 2 / {BODY}", *options).stdout.replace("\t", " ")
    assert f"Cleo {cleo}" in shown and f"Ben {ben}" in shown
