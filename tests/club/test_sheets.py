"""`skatbot standings`, and with it the reader of imports."""

import zipfile
from datetime import datetime
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from typer.testing import CliRunner

from bot.cli import app
from bot.club.sheets.reading import read_sheet
from bot.screens.texts.causes import worded
from bot.views.sheets import SheetFlaw
from rules import Refused
from tests.club.sample import HEADER, RANKING, ROWS, changed, csv

DATA = Path(__file__).parent / "data"


@pytest.fixture
def standings(tmp_path):
    def run(data, *options):
        (tmp_path / "sheet").write_bytes(data)
        return CliRunner().invoke(app, ["standings", str(tmp_path / "sheet"), *options])

    return run


def workbook():
    book, saved = Workbook(), BytesIO()
    book.active.append(["Deckblatt"])
    sheet = book.create_sheet()
    for row in (
        ["Skatfreunde 2026"],
        [],
        HEADER,
        *([datetime.strptime(day, "%d.%m.%Y"), *rest] for day, *rest in ROWS),
    ):
        sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def repacked(part, content):
    saved = BytesIO()
    with zipfile.ZipFile(BytesIO(workbook())) as source, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, content(source.read(name)) if name.endswith(part) else source.read(name))
    return saved.getvalue()


SAVED_AS = {
    "plain": csv,
    "German Excel": lambda: csv(separator=";", encoding="cp1252", end="\r\n"),
    "UTF-8 Excel": lambda: csv(separator=";", encoding="utf-8-sig", end="\r\n"),
    "Unicode text": lambda: csv(separator="\t", encoding="utf-16", end="\r\n"),
    "xlsx": workbook,
    "xls": (DATA / "sample.xls").read_bytes,
    "ods": (DATA / "sample.ods").read_bytes,
    "sums of tables": lambda: csv([HEADER, *ROWS[:3], ["13.01.2026", 1, 1, "Summe Tisch 1", 1397, 25, 7], *ROWS[3:]]),
    "title, gaps, sum": lambda: csv(
        [["Skat, 2026"], [], HEADER, *ROWS[:3], [""] * 7, HEADER, *ROWS[3:], ["Summe", "", "", "", 9]], ";"
    ),
    "other columns": lambda: csv(
        [[*[name.upper() for name in HEADER[::-1]], "Punkte"], *([*row[::-1], 1] for row in ROWS)]
    ),
    "merged cells": lambda: csv(
        [HEADER, *(row if n in (0, 3) else ["", "", "", *row[3:]] for n, row in enumerate(ROWS))]
    ),
    "thousands": lambda: changed(4, "Spielpunkte", "1.020"),
    "minus sign": lambda: changed(3, "Spielpunkte", "−35,00"),
    "name respelt": lambda: changed(5, "Name", " KAETHE "),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_sheet_as_people_save_it(standings, way):
    result = standings(SAVED_AS[way]())
    assert (result.exit_code, result.stdout) == (0, RANKING)


@pytest.mark.parametrize(
    "spelling",
    ["13.1.26", "2026-01-13", "2026-01-13T19:30:00Z", "13/01/2026", "1/13/2026",
     "Di, 13. Januar 2026", "13-Jan-26", "January 13th, 2026", "46035", "20260113"],
)  # fmt: skip
def test_one_day_in_many_spellings_is_one_evening(standings, spelling):
    assert standings(changed(3, "Datum", spelling)).stdout == RANKING


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (changed(3, "Spielpunkte", "viele"), "Line 3: Spielpunkte: “viele” is not a whole number"),
        (changed(3, "gewonnen", "4,5"), "Line 3: gewonnen: “4,5” is not a whole number"),
        (changed(4, "verloren", "-1"), "Line 4: verloren: “-1” is not a whole number from 0"),
        (changed(5, "Name", ""), "Line 5: The column Name is empty"),
        (changed(6, "Datum", "30.02.2026"), "Line 6: “30.02.2026” is not a date"),
        (changed(6, "Datum", "03/04/2026"), "Line 6: In “03/04/2026” day and month could be either way round"),
        (changed(4, "Name", "Käthe"), "Line 4: Käthe is already in this series, in line 2"),
        (changed(4, "Tisch", 2), "Line 2: Table 1 of series 1 on 2026-01-13 has 2 players"),
        (changed(1, "verloren", "Kasse"), "Line 1: These columns are missing: lost."),
        (csv([[*HEADER, "Name"], *ROWS]), "Line 1: There are two columns Name"),
        (csv([HEADER]), "no results below the header"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_bad_row_is_named_by_line_and_cause(standings, data, message):
    result = standings(data)
    assert (result.exit_code, result.stdout) == (1, "") and message in result.stderr


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ("D’Angelo", "Ülkü", "Bärbel")),
        ("utf-8", ("Şükrü", "José", "D’Angelo")),
        ("cp1252", ("D’Angelo", "Ülkü", "Šimon")),
        ("utf-16-le", ("Şükrü", "Łukasz", "Иван")),
    ],
)
def test_rare_letters_in_names_do_not_change_the_encoding(encoding, names):
    rows = [["13.01.2026", 1, 1, name, 100, 3, 1] for name in names]
    assert read_sheet(csv([HEADER, *rows], encoding=encoding)).names == names


def test_options(standings):
    assert standings(csv(), "--sum", "--least", "2").stdout.splitlines()[1::2] == [
        "2\tKäthe\t2\t1352\t676.00",
        "-\tRené\t1\t771\t771.00",
    ]


def zip_bomb():
    """Its directory says that a part unpacks to 4 GB."""
    data = workbook()
    at = data.index(b"PK\x01\x02") + 24
    return data[:at] + b"\x00\x00\x00\xf0" + data[at + 4 :]


def with_cell_at(place):
    cell = b'<row r="%s"><c r="%s%s"><v>1</v></c></row></sheetData>' % (place[1], *place)
    return repacked("sheet2.xml", lambda xml: xml.replace(b"</sheetData>", cell))


OVERSIZED = {
    "bytes": (lambda: b"a" * (17 << 20), SheetFlaw.TOO_LARGE),
    "rows": (lambda: csv() + b"\n" * 300_000, SheetFlaw.TOO_MANY_ROWS),
    "one line": (lambda: csv() + b"," * 1_000_000, SheetFlaw.BROKEN_ROW),
    "names": (
        lambda: csv([HEADER, *(["1.1.26", 1, 1, f"N{n}", 0, 0, 0] for n in range(5001))]),
        SheetFlaw.TOO_MANY_NAMES,
    ),
    "columns": (lambda: csv() + b"1," * 600, SheetFlaw.TOO_MANY_COLUMNS),
    "zip bomb": (zip_bomb, SheetFlaw.TOO_LARGE),
    "last cell": (lambda: with_cell_at((b"XFD", b"1048576")), SheetFlaw.TOO_LARGE),
    "far cell": (lambda: with_cell_at((b"AZ", b"1000000")), SheetFlaw.TOO_LARGE),
    "half an xls": (lambda: (DATA / "sample.xls").read_bytes()[:2000], SheetFlaw.UNREADABLE),
    "half a zip": (lambda: workbook()[:2000], SheetFlaw.UNREADABLE),
}


@pytest.mark.parametrize("kind", OVERSIZED)
def test_oversized_and_damaged_files(kind):
    data, cause = OVERSIZED[kind]
    with pytest.raises(Refused) as refusal:
        read_sheet(data())
    assert refusal.value.cause is cause


def spliced(whole):
    return st.builds(
        lambda at, cut, new: whole[:at] + new + whole[at + cut :],
        st.integers(0, len(whole)),
        st.integers(0, 9),
        st.binary(max_size=9),
    )


CELLS = st.text() | st.text("0123456789.,-/:e ", max_size=14) | st.integers().map(str) | st.just("9" * 5000)
BAD_CELL = st.builds(changed, st.integers(1, 8), st.sampled_from(HEADER), CELLS)


WORDS = st.sampled_from(
    [*HEADER, "Vorname", "Serie 1", "Punkte", "Summe", "Ergebnis", "Team", "Ort", "Spieltag", "Spieler 1",
     "Anna", "Ben", "Jan", "13.01.26", "13.01.", 1, 2, 900, 0, "-", ""]
)  # fmt: skip
GRIDS = st.lists(st.lists(WORDS, max_size=7), max_size=6).map(csv)


@settings(max_examples=400, derandomize=True)
@given(st.binary() | BAD_CELL | spliced(csv()) | GRIDS)
def test_any_file_is_read_or_refused_in_a_few_printable_words(data):
    try:
        sheet = read_sheet(data)
    except Refused as refusal:
        assert len(worded(refusal, "de")) < 400 and worded(refusal, "en").isprintable()
    else:
        assert all(len(set(table.players)) == len(table.entries) and 3 <= table.size <= 5 for table in sheet.tables)
