"""Typed games: list keepers' phrasings, and the bot's own result lines read back."""

import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club.typed import read_game
from bot.club.typed.points import read_points
from bot.screens import results
from bot.screens.club import entry
from bot.screens.look import Look
from bot.screens.naming import Deck
from bot.screens.texts import LANGUAGES
from bot.screens.texts.causes import CAUSES, worded
from bot.views.table import ListView
from bot.views.typed import Question, Unclear
from rules import OFFICIAL, PUB, Refused, result_of
from rules.names import labelled
from rules.report import Impossible, NextDeal, corrected, line_at
from rules.scorelist import Player, chair_of, line_for
from tests.games import finished_games

NAMES = ("Anna", "Ben", "Cleo")
SCHIEBEN = PUB._replace(schieben=True)
RULES = {"official": OFFICIAL, "pub": PUB, "schieben": SCHIEBEN}
PHRASINGS = Path(__file__).parents[1] / "data" / "typed-games.tsv"


def seated(names=NAMES):
    return list(labelled(Player(chair, name, 900 + chair) for chair, name in enumerate(names)).values())


def read(text, rules=OFFICIAL, names=NAMES, earlier=(), keeper=None):
    """The line, or the question."""
    deal = NextDeal.after(earlier, range(len(names)), rules)
    told = read_game(text, seated(names), deal, keeper)
    return told if isinstance(told, Question) else line_at(told, deal)


def written(*arguments, **options):
    line = read(*arguments, **options)
    if isinstance(line, Question):
        raise line.cause
    return line


def phrasings():
    """The first player keeps the list. A row may name other players than the usual."""
    for row in PHRASINGS.read_text("utf-8").splitlines()[1:]:
        text, rules, expected, *names = row.split("\t")
        yield text, RULES[rules], names or NAMES, expected


def entries(line):
    return "ask" if isinstance(line, Question) else " ".join(map(str, line.changes))


def test_list_keepers_phrasings():
    wrong = []
    for text, rules, names, expected in phrasings():
        if (got := entries(read(text, rules, names, keeper=0))) != expected:
            wrong.append((text, expected, got))
    assert not wrong


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Anna Grand mit 4 geschenkt", [120, -240]),
        ("Anna - Herz mit 2 - Schneider", [40, -80]),
        ("Anna Herz mit 2 Spiel 4 gewonnen", [30, 40, 40, 40]),  # Hand, Schneider or mit 3
        ("Anna Herz mit 2 gewonen", [30]),
        ("Anna Herz mit 1 gereizt 40, Ben falsch bedient", [40, -80]),  # it depends on the red jacks
        ("Anna Pik +33", [33, 33]),  # mit or ohne 2
        ("Anna Pik mit 2, 120 Augen", [44, 55]),  # the defenders may have a trick that is worth nothing
    ],
)
def test_a_question_offers_the_readings(text, offered):
    assert [reading.line.changes[0] for reading in read(text).readings] == offered


def test_a_typo_is_answered_with_the_word():
    assert read("Anna Herz mit 2 überreitzt 33").cause.values["meant"] == "überreizt"
    assert read("Cloe Null gewonnen").cause.values["meant"] == "Cleo"


LOOKS = [Look(language, deck) for language in LANGUAGES for deck in Deck]


def test_the_bots_own_result_lines_read_back():
    rng = random.Random(1)
    for game in finished_games(rng, 500):
        names = rng.choice([NAMES, ("Karl-Heinz Schmidt", "Karl-Heinz Schmitz", "Käthe", "anna_92", "🦊")])
        players, number = seated(names), rng.randint(1, 40)
        deal = NextDeal(number, tuple(range(len(names))), game.rules, game.bock)
        line = line_for(number, deal.players, chair_of(game.declarer, number, len(names)), result_of(game), game.rules)
        view = ListView(1, game.rules, 48, False, False, dict(enumerate(players)), deal.players, ())
        for look in rng.sample(LOOKS, 2):
            brief, count = results.in_brief(line, view.players, look), results.explain(line.result, look, game.skat)
            for text in (entry.counted(line, view, look), f"{brief} · {count}"):
                told = read_game(text, players, deal)
                assert not isinstance(told, Question), text
                again = line_at(told, deal)
                assert again.changes == line.changes, text
                assert entry.counted(again, view, look) == entry.counted(line, view, look)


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
        ("Anna Pik Hand ohne 1 Schwarz angesagt gewonnen", OFFICIAL, Impossible.SCHWARZ_WITHOUT),
        ("Anna Pik ohne 1 gereizt 44 schwarz gewonnen", OFFICIAL, Impossible.SCHWARZ_WITHOUT),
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
        ("Anna Herz Hand mit 1 ohne Hand gewonnen", OFFICIAL, Unclear.CONTRADICTION),
        ("Anna Ben Herz mit 1 gewonnen", OFFICIAL, Unclear.WHAT_OF_HIM),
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


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("Schneider Herz mit 2 gewonnen", (30, 0, 0)),
        ("Schneider Herz mit 2 Schneider gewonnen", (40, 0, 0)),
        ("Bock Herz mit 2 Schneider verloren", (0, -80, 0)),
        ("Eva Müller Herz mit 2 gewonnen", (0, 0, 30)),
        ("ich Herz mit 2 gewonnen", (0, 0, 30)),
        ("<@901> Herz mit 2 gewonnen", (0, 30, 0)),
        ("Bock Herz mit 2, Schneider hat falsch bedient", None),
    ],
)
def test_players_who_are_called_like_skat_words(text, changes):
    line = read(text, names=("Schneider", "Bock", "Müller, Eva"), keeper=2)
    assert (None if isinstance(line, Question) else line.changes) == changes


def test_bare_points_need_a_name_and_a_sign():
    assert read_points("Anna −30, Ben und Cleo je +10", " Schiri\n", seated()) == ((-30, 10, 10), "Schiri")
    for text in ("Anna 30", "-30", "Anna -30 Ben", "Anna -30 Anna -10", "Anna -99999", "Dora -30", ""):
        with pytest.raises(Refused):
            read_points(text, "", seated())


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


@settings(max_examples=600)
@given(STARTS, FRAGMENTS | st.text(max_size=300), st.sampled_from([OFFICIAL, SCHIEBEN]))
def test_any_text_gives_a_line_or_a_worded_refusal(start, rest, rules):
    answer = read(start + rest, rules)
    if isinstance(answer, Question):
        for words in (worded(answer.cause, language) for language in LANGUAGES):
            assert 0 < len(words) < 400 and ("{" not in words or "{" in rest)
        assert all(entry.decode(entry.encode(each.report)) == each.report for each in answer.readings)
    else:
        assert all(abs(change) <= 264 * 8 for change in answer.changes)


def test_every_cause_has_its_words():
    """The enums are found in the source, so that a new one cannot be overlooked."""
    root = Path(__file__).parents[2]
    enums = {type(cause) for cause in CAUSES}
    source = "".join(
        path.read_text("utf-8") for package in ("bot", "rules") for path in root.glob(f"{package}/**/*.py")
    )
    raised = set(re.findall(r"Refused\(\s*([A-Z]\w+)\.", source))
    assert raised == {enum.__name__ for enum in enums} - {"Fault"}  # which comes with an IllegalMove
    assert set(CAUSES) == {cause for enum in enums for cause in enum}
