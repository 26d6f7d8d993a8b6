"""`/skat learn`, and the ways to it."""

import pytest

from bot.screens.course import LESSONS
from bot.screens.hand import hand_screen
from bot.screens.hand.parts import Focus
from bot.screens.look import Look
from bot.store import learners
from bot.tables import series
from bot.tables.viewing import hand_view
from bot.views.advice import Strength
from bot.views.terms import Terms
from tests.sim import buttons, coloured, text


@pytest.fixture
async def anna(sim):
    anna = sim.person("Anna")
    await sim.command(anna, "skat learn")
    return anna


def labels(message):
    return [each.get("label") for each in buttons(message)]


async def taps(sim, person, *wanted):
    for label in wanted:
        await sim.tap(person, label)


async def turn_to(sim, person, lesson):
    await sim.tap(person, "Lektionen")
    await sim.pick(person, "lesson", str(lesson - 1))


async def test_coloured_buttons_at_random_finish_the_lessons_and_a_first_game_follows(sim, anna):
    sim.thinker.move = None  # no computer is asked
    assert all(each["custom_id"].startswith("play:") for each in coloured(sim.hand(anna)))
    for _ in range(400):
        if not await sim.tap_coloured([anna]):
            break
    assert "Geschafft" in text(sim.hand(anna)) and not coloured(sim.hand(anna))
    assert len(sim.private(anna)) == 1 and not sim.public() and not await sim.db.fetch("SELECT id FROM lines")
    del sim.thinker.move
    await sim.tap(anna, "Erstes Spiel starten")
    (table,) = sim.room.tables.values()
    assert table.state.sitting.strength is Strength.EASY and not sim.public()
    assert "Tipp" in labels(sim.hand(anna)) and "Skat lernen" not in labels(sim.hand(anna))
    await sim.command(anna, "skat learn")
    assert "1/6" in sim.said(anna)


async def test_a_wrong_move_is_explained_and_taken_back(sim, anna):
    await taps(sim, anna, "CA", "S7")
    game = sim.room.tables[1].state.game
    await sim.tap(anna, "CK")
    assert "Herz ist ausgespielt, und du kannst bedienen" in sim.said(anna)
    await sim.tap(anna, "HT")
    assert "zu schade" in sim.said(anna) and sim.room.tables[1].state.game is game
    await sim.tap(anna, "H7")
    assert "Zurückgenommen" not in sim.said(anna) and "Du hast kein Karo" in sim.said(anna)


async def test_the_skat_lesson_objects_to_each_kind_of_choice(sim, anna):
    await turn_to(sim, anna, 4)
    for label, said in [
        ("Hand spielen", "Hand lohnt sich nur"),
        ("Skat aufnehmen", "zwölf Karten"),
        ("CJ", "Buben sind Trumpf"),
        ("HT", "Drück die beiden"),
        ("ST", "die meisten Trümpfe"),
        ("Null ouvert 46", "sicher einen Stich"),
        ("Grand 48", "mehr Buben und Asse"),
        ("♦ 18", "Augen: **20** von 61"),
    ]:
        await sim.tap(anna, label)
        assert said in sim.said(anna)


async def test_progress_outlives_a_restart_and_its_table_but_not_being_forgotten(sim, anna):
    await taps(sim, anna, "CA", "S7")
    await sim.restart()
    await sim.command(anna, "skat learn")
    await taps(sim, anna, "H7", "C7", "HT")
    with sim.env._bot_scope():
        await sim.room.tables[1].change(series.drop)
    await sim.command(anna, "skat learn")
    assert "2/6" in sim.said(anna)
    await sim.command(anna, "skat forget")
    await sim.tap(anna, "Vergiss mich", sim.private(anna)[-1])
    assert not await sim.db.fetch("SELECT * FROM learners")


async def test_learn_answers_with_a_move_to_make_also_between_lessons(sim, anna):
    await taps(sim, anna, "CA", "S7", "H7", "C9", "HT")
    await sim.command(anna, "skat learn")
    assert "2/6" in sim.said(anna) and len(sim.room.tables) == 1
    await sim.command(anna, "skat leave")
    await sim.command(anna, "skat learn")
    await sim.tap(anna, "H9")
    assert "Kreuz ist ausgespielt" in sim.said(anna)


async def test_the_lessons_are_offered_until_one_has_played_and_the_rules_always(sim, people):
    anna, ben, cleo = people
    with sim.env._bot_scope():
        await sim.db.commit(learners.save(ben.id, len(LESSONS)))
    table = await sim.seat(people, rounds=1)
    hand = sim.hand(anna)
    assert "Skat lernen" in labels(hand) and "Skat lernen" not in labels(sim.hand(ben))
    await sim.tap(anna, "Regeln")
    assert "diese drei sind ein Stich" in sim.said(anna)
    rules = sim.private(anna)[-1]
    await sim.tap(anna, "Spielwerte", rules)
    assert "Grand      48  72  96 120" in sim.said(anna)
    await sim.tap(anna, "Skat lernen", rules)
    assert "1/6" in sim.said(anna) and table.state.present == table.state.people
    await sim.tap(anna, "Meine Karten", rules)
    for person in (cleo, anna, ben):
        await sim.tap(person, "Passe")
    await sim.command(anna, "skat hand")
    assert "Regeln" in labels(sim.hand(anna)) and not await learners.is_new(sim.db, anna.id, len(LESSONS))


async def test_the_first_game_is_the_one_that_he_left_for_the_lessons(sim, people):
    anna = people[0]
    table = await sim.seat([anna], computers=2)
    await sim.tap(anna, "Skat lernen")
    await turn_to(sim, anna, 6)
    await taps(sim, anna, "18", "20", "y", "Passe", "Erstes Spiel starten")
    assert list(sim.room.tables.values()) == [table] and "Sagst du 18?" in sim.said(anna)


async def test_only_a_practice_table_counts_the_augen(sim, people):
    table = await sim.seat(people, practice=True)
    await sim.say(people, "18", "y", "Passe", "Passe", "Hand spielen", "HH", "CA", "CT", "C8")
    assert "Augen: **21** von 61 · Gegner 0" in text(sim.hand(people[1]))
    view = hand_view(table.state.having(terms=Terms()), table.state.seats[0])
    assert "Augen" not in str(hand_screen(view, Look("de"), Focus()))
