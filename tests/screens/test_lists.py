"""What a list says in its picture, its export and its result lines."""

from datetime import date

import pytest

from bot.screens import list_picture, results
from bot.screens.club import exports
from bot.screens.look import Look
from bot.views.table import ListView
from rules import OFFICIAL, PUB, Contract, HouseRules
from rules.scorelist import Player, Ruling, line_for
from rules.season import TableResult, from_lines
from rules.value import Facts, score, score_ramsch

LOOK = Look("de")
BIERLACHS = HouseRules(bierlachs=301)


def game(code, spitzen, made=True, **facts):
    return score(Facts(Contract.parse(code), spitzen, made, **facts))


def list_of(*games, rules=OFFICIAL, names=("Anna", "Ben", "Cleo")):
    players = {chair: Player(chair, name) for chair, name in enumerate(names)}
    lines = tuple(line_for(n, list(players), chair, result, rules) for n, (chair, result) in enumerate(games, 1))
    return ListView(1, rules, 36, True, False, players, tuple(players), lines)


@pytest.fixture
def drawn(monkeypatch):
    """Every text that is set on a list's picture, in order."""
    texts, lettering = [], list_picture._lettering
    monkeypatch.setattr(list_picture, "_lettering", lambda text, *how: texts.append(text) or lettering(text, *how))

    def draw(view):
        list_picture.sheet(view, LOOK)
        return texts

    return draw


GAMES = (0, game("G", 1)), (1, game("H", 1, made=False)), (0, game("N", 0)), (None, Ruling((0, 0, -10), "Schiri"))
FOOT = [
    ["Spielpunkte", "71", "-40", "-10"],
    ["gewonnen", "2", "0", "0"],
    ["verloren", "0", "1", "0"],
    ["eigene Spiele × 50", "100", "-50", "0"],
    ["verlorene der anderen", "40", "0", "40"],
    ["Ergebnis", "211", "-90", "30"],
]


def test_an_export_has_running_totals_and_the_foot():
    view = list_of(*GAMES)
    table = TableResult(date(2026, 1, 13), 1, 1, 3, from_lines(view.lines, view.chairs))
    files = exports.of_list(view, table, {0: "Anna", 1: "Ben", 2: "Cleo"}, [], LOOK)
    rows = [line.split(";") for line in files[2].content.decode("utf-8-sig").splitlines()]
    assert [row[5:] for row in rows[1:5]] == [["48", "", ""], ["", "-40", ""], ["71", "", ""], ["", "", "-10"]]
    assert rows[4][2:4] == ["Freier Eintrag", "Schiri"]
    assert [[row[3], *row[5:]] for row in rows[5:]] == FOOT


def test_the_picture_ends_in_the_same_foot(drawn):
    texts = [text.replace("−", "-").removeprefix("+") for text in drawn(list_of(*GAMES))]
    assert texts[-24:] == [cell for row in FOOT for cell in row]
    assert "71" in texts[:-24] and "Schiri" in texts


def test_a_lost_doubled_game_is_counted_to_its_entry(drawn):
    lost = game("H", 3, made=False, kontra=True, bock=True)
    assert "40, Kontra 80, Bock 160, verloren −320" in drawn(list_of((0, lost), rules=PUB))


def test_pushes_show_their_factor():
    ramsch = score_ramsch([77, 30, 13], set(), pushes=2)
    assert results.ramsch_sum(ramsch, "en") == "77 card points, pushed 2×, so ×4 = 308"


def test_a_bierlachs_promises_the_winner_nothing(drawn):
    durchmarsch = score_ramsch([0, 120, 0], {0, 2})
    view = list_of((0, game("G", 4)), (None, durchmarsch), (1, game("G", 1, made=False)), rules=BIERLACHS)
    assert [results.in_brief(line, view.players, LOOK) for line in view.lines] == [
        "Anna Grand, die anderen je −120",
        "Anna Durchmarsch, die anderen je −120",
        "Ben Grand −96",
    ]
    assert "+120" not in drawn(view)


def test_a_bierlachs_shows_the_deal_at_which_it_ends():
    shown = [results.deal_number(n, deals, BIERLACHS, "de") for n, deals in ((2, 6), (2, 240), (235, 240))]
    assert shown == ["Spiel 2 von 6", "Spiel 2", "Spiel 235 von 240"]


def test_a_bock_round_starts_with_its_cause_and_length():
    view = list_of((0, game("H", 1, made=False, augen=60)), (1, game("H", 1, bock=True)), rules=PUB)
    started = [results.bock_started(line, PUB, "de") for line in view.lines]
    assert started == ["🐐 **Bockrunde** (60 : 60): 3 Spiele zählen doppelt.", ""]
