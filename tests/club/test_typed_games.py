"""Typed games, with their entries from the worked examples of the rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club.typed import read_game
from bot.screens.texts import LANGUAGES
from bot.screens.texts.causes import CAUSES, worded
from bot.views.club import Problem
from bot.views.refusals import Refusal
from bot.views.sheets import SheetFlaw
from bot.views.typed import Unclear
from rules import OFFICIAL, PUB, Refused
from rules.report import Impossible, corrected, line_of

NAMES = ("Anna", "Ben", "Cleo")
SCHIEBEN = PUB._replace(schieben=True)


def written(text, rules=OFFICIAL, names=NAMES, earlier=()):
    return line_of(read_game(text, names), earlier, range(len(names)), rules)


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("Anna Herz mit 2 Hand gewonnen", 40),
        ("anna grand o1 verl", -96),
        ("eingepasst", 0),
        ("Anna Karo mit 1, 61 Augen", 18),
        ("Anna spielt Herz ohne zwei gereizt 30 60:60", -60),
        ("an ♣ m3 89 augen", 48),
        ("Anna Kreuz mit 3 gewonnen mit 90", 60),
        ("Anna Grün mit 2 Spiel 3 Schneider 4 +", 44),
        ("Anna Pik mit 2 schwarz gew.", 55),
        ("Anna Grand mit 1 30 Augen", -144),
        ("Anna Herz ohne 1 schwarz verloren", -80),
        ("Anna Eichel mit 6 g", 84),
        ("Anna Kreuz Hand ohne 1 Schneider angesagt 92 Augen", 60),
        ("Anna Kreuz Hand ohne 1 Schneider angesagt 89 Augen", -120),
        ("Anna Kreuz Hand ohne 1 Schneider angesagt 28 Augen", -120),
        ("Anna Herz Hand mit 2 Schneider angesagt schwarz gewonnen", 70),
        ("Anna Karo Hand mit 3 Schwarz angesagt 117 Augen", -162),
        ("Anna Pik ouvert mit 5 gewonnen", 132),
        ("Anna grand open with 4 won", 264),
        ("Anna Null gewonnen", 23),
        ("Anna null o h -", -118),
        ("Anna Herz mit 1 gereizt bis 27 gewonnen", -60),
        ("Anna Herz mit 1 27 gereizt 91 Augen", 30),
        ("Anna Pik Hand mit 1 überreizt 50", -110),
        ("Anna Karo ohne 1 gereizt 20 25 Augen", -54),
        ("Anna Null mit 1 gereizt 24", -48),
        ("Anna Kreuz mit 2 gereizt 30 aufgegeben", -72),
        ("Anna Grand mit 2 Gegner falsch bedient 45:10", 72),
        ("Anna Herz mit 3 falsch bedient 64:12", 40),
        ("Anna Herz mit 3 falsch bedient, aber gewonnen", 40),
        ("Anna Herz mit 3 falsch ausgespielt", -80),
        ("Anna Kreuz mit 1 gereizt 33, Ben hat falsch bedient bei 50:20", 36),
        ("Anna Kreuz mit 1 gereizt 33, Ben hat falsch bedient bei 50:35", -72),
        ("Anna Herz mit 2 Gegner werfen hin 50:24", 40),
    ],
)
def test_official_games(text, entry):
    assert written(text).changes == (entry, 0, 0)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("Anna Herz Hand mit 2 Kontra Re 58 Augen", (-320, 0, 0)),
        ("Ramsch Ben 62 Jungfrau", (0, -124, 0)),
        ("Ramsch Anna 30 Ben 20 Cleo 70", (0, 0, -70)),
        ("Anna und Cleo Ramsch 50", (-50, 0, -50)),
        ("Ramsch Anna 40 Ben 40 Cleo 40", (0, 0, 0)),
        ("Ramsch Ben 62 2x geschoben", (0, -248, 0)),
        ("Ramsch Ben 62 geschoben", (0, -124, 0)),
        ("Cleo Durchmarsch", (0, 0, 120)),
    ],
)
def test_house_rules(text, changes):
    assert written(text, SCHIEBEN).changes == changes


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ("Anna Grand mit 5 gewonnen", OFFICIAL, Impossible.TOO_MANY_SPITZEN),
        ("Anna Herz mit 12 gewonnen", OFFICIAL, Impossible.TOO_MANY_SPITZEN),
        ("Anna Herz ohne 0 gewonnen", OFFICIAL, Impossible.TOO_MANY_SPITZEN),
        ("Anna Herz gewonnen", OFFICIAL, Impossible.NO_SPITZEN),
        ("Anna Herz mit 2", OFFICIAL, Impossible.NO_OUTCOME),
        ("Herz mit 2 gewonnen", OFFICIAL, Impossible.NO_PLAYER),
        ("Anna mit 2 gewonnen", OFFICIAL, Impossible.NO_GAME),
        ("Anna Null Schneider gewonnen", OFFICIAL, Impossible.NULL_HAS_NO_LEVELS),
        ("Anna Null gereizt 24 gewonnen", OFFICIAL, Impossible.NULL_OVERBID),
        ("Anna Pik mit 1 Schneider angesagt gewonnen", OFFICIAL, Impossible.ANNOUNCED_WITHOUT_HAND),
        ("Anna Pik ohne 1 schwarz gewonnen", OFFICIAL, Impossible.SCHWARZ_WITHOUT),
        ("Anna Pik mit 1 gereizt 19 gewonnen", OFFICIAL, Impossible.NO_SUCH_BID),
        ("Anna Pik mit 1 überreizt", OFFICIAL, Impossible.NOT_OVERBID),
        ("Anna Pik mit 1 70:70", OFFICIAL, Impossible.WRONG_AUGEN),
        ("Anna Pik mit 1 gewonnen 60 Augen", OFFICIAL, Impossible.AUGEN_DISAGREE),
        ("Anna Pik mit 1 Schneider 89 Augen", OFFICIAL, Impossible.AUGEN_DISAGREE),
        ("Anna Pik mit 1 Kontra gewonnen", OFFICIAL, Impossible.NO_SUCH_RULE),
        ("Ramsch Anna 62", OFFICIAL, Impossible.NO_SUCH_RULE),
        ("Anna Pik mit 1 Re gewonnen", PUB, Impossible.RE_WITHOUT_KONTRA),
        ("Anna Pik mit 1 Bock gewonnen", PUB, Impossible.NO_BOCK_NOW),
        ("eingepasst", PUB, Impossible.RAMSCH_INSTEAD),
        ("Ramsch Anna 35", PUB, Impossible.RAMSCH_AUGEN),
        ("Ramsch Anna 55 Jungfrau", PUB, Impossible.RAMSCH_AUGEN),
        ("Anna Herz eingepasst", OFFICIAL, Impossible.NOT_IN_THIS_GAME),
        ("Anna Herz Pik mit 1 gewonnen", OFFICIAL, Unclear.CONTRADICTION),
        ("Anna Herz mit 1 gewonnen verloren", OFFICIAL, Unclear.CONTRADICTION),
        ("Anna Herz mit 1 ohne Hand gewonnen", OFFICIAL, Unclear.CONTRADICTION),
        ("Anna Ben Herz mit 1 gewonnen", OFFICIAL, Unclear.CONTRADICTION),
        ("Anna Herz mit 1 27 gewonnen", OFFICIAL, Unclear.STRAY_NUMBER),
        ("Dora Herz mit 1 gewonnen", OFFICIAL, Unclear.UNKNOWN_WORD),
        ("Anna " * 200_000, OFFICIAL, Unclear.GAME_TOO_LONG),
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_impossible_game_is_refused_by_its_cause(text, rules, cause):
    with pytest.raises(Refused) as refusal:
        written(text, rules)
    assert refusal.value.cause is cause


def test_names_as_people_have_them():
    names = ("Dieter", "Hans-Jürgen", "Hans Herz", "anna_92")
    for text, chair in (("juergen", 1), ("HANS-JÜRGEN", 1), ("Hans Herz", 2), ("anna_92", 3), ("anna", 3)):
        assert written(f"{text} Pik mit 1 gewonnen", names=names).declarer == chair
    for text, cause in (("Hans", Unclear.UNCLEAR_NAME), ("Dieter", Impossible.SITS_OUT)):
        with pytest.raises(Refused) as refusal:
            written(f"{text} Pik mit 1 gewonnen", names=names)
        assert refusal.value.cause is cause


def test_a_correction_that_cancels_a_bock_round_halves_its_games():
    lines = []
    for text in ("Anna Grand Hand mit 1 gewonnen", "Ben Karo mit 1 verloren", "Ramsch Cleo 70"):
        lines.append(written(text, PUB, earlier=lines))
    assert [sum(line.changes) for line in lines] == [72, -72, -140]
    without = corrected(lines, written("Anna Grand mit 1 gewonnen", PUB), PUB)
    assert [sum(line.changes) for line in without] == [48, -36, -70]
    assert corrected(without, lines[0], PUB) == lines


WORDS = """Anna Ben c Herz Grand Null Ramsch mit ohne o m Hand Schneider Schwarz angesagt ouvert Kontra Re Bock gewonnen
    verloren gereizt überreizt Augen geschoben Jungfrau Durchmarsch Gegner aufgegeben hingeworfen revoke eingepasst
    0 1 2 4 11 24 60 62 120 : 50:20 999999999999 ² ٣ - x"""
FRAGMENTS = st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join)
STARTS = st.sampled_from(["", "Anna Herz mit 1 ", "Ben Null ", "Ramsch Cleo ", "Ramsch Anna 62 Ben "])


@settings(max_examples=1500)
@given(STARTS, FRAGMENTS | st.text(max_size=300), st.sampled_from([OFFICIAL, SCHIEBEN]))
def test_any_text_gives_a_line_or_a_worded_refusal(start, rest, rules):
    try:
        line = written(start + rest, rules)
    except Refused as refusal:
        assert all(
            0 < len(worded(refusal, language)) < 400 and "{" not in worded(refusal, language) for language in LANGUAGES
        )
    else:
        assert all(abs(change) <= 264 * 8 for change in line.changes)


def test_every_cause_has_its_words():
    assert set(CAUSES) == {*Impossible, *Problem, *Refusal, *SheetFlaw, *Unclear}
