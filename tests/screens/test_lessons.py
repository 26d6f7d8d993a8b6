"""Every screen of every lesson, after each right and each wrong move; and the help at other tables."""

import re
from functools import cache
from itertools import count

import pytest

from bot.screens.course import LESSONS, lesson_terms
from bot.screens.hand import augen, hand_screen
from bot.screens.hand.parts import Focus
from bot.screens.hand.values import limits, values
from bot.screens.layout import Box, Row
from bot.screens.look import Look
from bot.screens.naming import Deck
from bot.store.lists import ListHead
from bot.tables import play, scripted, series
from bot.tables.state import Sitting, TableState
from bot.tables.viewing import hand_view
from bot.views.terms import Terms
from rules import OFFICIAL, PUB, Phase, legal_moves
from rules.scorelist import Player
from tests.games import after, dealt
from tests.screens.test_screens import EMOJIS, assert_within_limits, at_table

PLAYERS = {0: Player(0, "Anna", 100), 1: Player(1, "Wenzel", None, True), 2: Player(2, "Daus", None, True)}
TERMS = {
    "de": "Stich spielt\\saus|ausgespielt|ausspielen bedien Farbe Trumpf|Trümpfe stich?st|stech|gestochen Bube "
    "Alleinspieler Augen Hand\\b drück Grand Null ouvert Spielwert Partner schmier reiz pass[et]\\b überreizt",
    "en": "trick lead|\\bled\\b follow suits?\\b trump Jack declarer card\\spoints Hand\\b put.{0,5}away "
    "Grand Null ouvert value partner smear bid pass overbid",
}


def begun(number):
    head = ListHead(1, 1, 1, True, OFFICIAL, 1, True, True, 0, 0)
    state = TableState(head, Sitting(3, "de", (0, 1, 2), Terms()), PLAYERS)
    state = scripted.turn_to(state, 0, lesson_terms(number), LESSONS[number].seat)
    return series.settle(state, series.Dealer(count(1).__next__, None))


def tries(state):
    """What the learner can tap, and the table after it."""
    game = state.game
    if game.phase is Phase.DECLARING and len(discards := state.draft(game.turn).discards) < 2:
        cards = [card for card in game.hands[game.turn] if card not in discards]
        return [play.choose_discard(state, 0, 1, card, True) for card in cards]
    words = game.hands[game.turn] if game.phase is Phase.PLAY else (legal_moves(game)[0], legal_moves(game)[-1])
    if game.phase is Phase.DECLARING:
        words = [".".join((code, *discards)) for code in ("C", "S", "H", "D", "G", "N", "NO")]
    return [play.tap(state, 0, 1, game.step, word) for word in words]


def course_of(state, every_way):
    yield state
    if not (cue := scripted.cue(state)):
        return
    if state.game.turn != state.seat_of(0):
        yield from course_of(play.move(state, state.game.turn, cue[0]), every_way)
        return
    tried = tries(state)
    right = [each for each in tried if not each.draft(state.game.turn).taken_back]
    yield from (each for each in tried if each not in right)
    assert right
    for each in right if every_way else right[:1]:
        yield from course_of(each, every_way)


@cache
def screens(look):
    states = (state for number in range(len(LESSONS)) for state in course_of(begun(number), every_way=False))
    return [hand_screen(hand_view(state, 0), look, Focus()) for state in states]


def words_on(part):
    if isinstance(part, Row):
        return " ".join(button.label or "" for button in part.buttons)
    return part if isinstance(part, str) else "\n".join(map(words_on, part.parts if isinstance(part, Box) else part))


@pytest.mark.parametrize(
    ("number", "shown"),
    [
        (0, "Du ✓"),
        (1, "Du ✓"),
        (2, "Augen: **61** ✓"),
        (3, "Augen: **20** von 61"),
        (4, "Augen: **60** ✓"),
        (5, "Geschafft"),
    ],
)
def test_every_right_way_through_a_lesson_ends_as_its_closing_words_say(number, shown):
    ends = [state for state in course_of(begun(number), every_way=True) if not scripted.cue(state)]
    assert ends
    for state in ends:
        assert shown in words_on(hand_screen(hand_view(state, 0), Look("de"), Focus())) and not state.lines


@pytest.mark.parametrize("language", TERMS)
def test_a_word_of_the_game_is_first_met_in_bold_where_it_is_explained(language):
    read = [words_on(screen) for screen in screens(Look(language))]
    for term in TERMS[language].split():
        first = next(each for each in read if re.search(term, each, re.IGNORECASE))
        told = first.split("👉")[0]
        assert any(re.search(term, bold, re.IGNORECASE) for bold in re.findall(r"\*\*(.+?)\*\*", told)), (term, first)


def test_cards_are_named_as_in_the_readers_deck():
    german, english = (Look(language, Deck.GERMAN) for language in ("de", "en"))
    assert not re.search("Kreuz|Pik|Herz|Karo|Bube|Dame|[{}]", "".join(map(words_on, screens(german))))
    assert not re.search("Club|Spade|Diamond|Jack|Queen|[{}]", "".join(map(words_on, screens(english))))


def test_lessons_are_within_discords_limits():
    for screen in screens(Look("de", Deck.TOURNAMENT, EMOJIS))[::7]:
        assert_within_limits(screen)


def test_a_table_from_other_lessons_offers_todays():
    state = begun(0).having(terms=Terms(script=lesson_terms(1).script))
    assert "Skat lernen" in words_on(hand_screen(hand_view(state, 0), Look("de"), Focus()))


@pytest.mark.parametrize(
    ("hand", "line"),
    [
        ("CJ SJ HA HT HK CA C7 S7 D7 D8", "mit 2: Karo 27 · Herz 30 · Pik 33 · Kreuz 36 · Grand 72"),
        ("SA SK S9 S8 HK H7 CA C7 D7 D8", "ohne 4: Pik 55"),
        ("SA SK S9 HA HT H7 CA C7 D7 D8", "ohne 4: Herz 50 · Pik 55 · Grand 120"),
        ("CJ SJ HJ DJ HA HT H7 C7 S7 D8", "mit 6: Herz 70 · mit 4: Grand 120"),
    ],
)
def test_the_line_of_values(hand, line):
    assert values(tuple(hand.split()), Look("de")).replace("\xa0", " ") == line
    assert "kein Rat" in limits(tuple(hand.split()), Look("de"))


@pytest.mark.parametrize(
    ("moves", "declarer", "defender"),
    [
        (
            "1 p 2 p 0 18 0 s 0 H.CA.D7 0 CJ 1 HQ 2 H7",
            "Augen: **16** von 61 · Gegner 0",
            "Augen: **0** von 60 · A 5",
        ),
        ("1 33 0 y 1 p 2 p 0 s 0 H.CA.D7", "Augen: **11** von 90", "Augen: **0** von 60 · A 0"),
        ("1 p 2 p 0 18 0 HHS", "Augen: **0** von 90", "Augen: **0** von 31"),
        ("1 p 2 p 0 18 0 HHZ", "alle zehn Stiche", "ein einziger Stich"),
        ("1 p 2 p 0 18 0 NH", "kein einziger Stich", "ein Stich für A"),
        ("1 p 2 p 0 p 0 CJ 1 HJ 2 DJ", "Du **6** · B **0** · C **0**", "A **6** · Du **0**"),
    ],
)
def test_the_running_augen_and_the_goal_tell_no_secret(moves, declarer, defender):
    game = dealt(
        vorhand="CJ SJ HA HT HK CA C7 S7 D7 D8",
        mittelhand="HJ HQ H9 CT CK CQ SA ST DA DT",
        hinterhand="DJ H8 H7 C9 C8 SK SQ S9 DK DQ",
        skat="S8 D9",
        rules=PUB._replace(schieben=False),
    )
    state = at_table(after(game, moves))
    state = state._replace(players={each: Player(each, name) for each, name in zip(state.seats, "ABC", strict=True)})
    for seat, said in enumerate((declarer, defender)):
        table = hand_view(state, state.seats[seat]).table
        assert said in augen.running(table, table.game, Look("de"))
