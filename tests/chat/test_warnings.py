"""A hand says what a game needs, and what became of an offer."""

from dataclasses import replace

import pytest

from bot.screens.hand import risks
from bot.screens.look import Look
from bot.screens.results import explain
from rules import Contract, result_of, view_for
from tests.games import after, dealt
from tests.sim import buttons, coloured, text

CLAIM = ("Mehr", "Rest ist meiner", "Ja, wirklich")
GIVE_UP = ("Mehr", "Aufgeben", "Ja, wirklich")


async def through(sim, person, *labels):
    for label in labels:
        await sim.tap(person, label)


@pytest.mark.parametrize(
    ("jacks", "skat", "bid", "contract", "said"),
    [
        ("SJ HJ", "S7 S8", 30, "D", "zählt 18, gereizt hast du 30. Es ist **nicht zu gewinnen**"),  # Schwarz: 36
        ("CJ H7", "S7 S8", 30, "D", "mit ♠B ♥B ♦B machen die Gegner sicher einen Stich"),
        ("CJ HJ", "S7 S8", 30, "D", "Du brauchst alle zehn Stiche"),
        ("SJ HJ", "CJ S8", 50, "D", "zählt 36, gereizt hast du 50. Du brauchst alle zehn Stiche"),
        ("SJ HJ", "S7 S8", 27, "D", "Du brauchst Schneider"),
        ("SJ HJ", "S7 S8", 40, "D", "auch mit allen Stichen verloren"),
        ("SJ HJ", "S7 S8", 18, "DHZ", "Haben die Gegner ♣B, ist es **nicht zu gewinnen**"),
        ("DJ H7", "S7 S8", 36, "DH", "Ohne 3 zählt es 45. Liegt ♣B oder ♠B im Skat, sind es nur 27,"),
        ("HJ H7", "S7 S8", 30, "DH", "Ohne 2 zählt es 36. Liegt ♣B oder ♠B im Skat, sind es nur 27,"),
        ("DJ H7", "S7 S8", 45, "DH", "Liegt ♣B oder ♠B oder ♥B im Skat, sind es nur 27 oder 36,"),
        ("DJ H7", "S7 S8", 27, "DH", None),  # mit or ohne 1, Hand is 27
        ("CJ SJ", "S7 S8", 36, "DH", None),
        ("DJ H7", "S7 S8", 36, "D", None),  # he has seen the skat
    ],
)
def test_a_doubtful_game_says_why_before_it_is_declared(jacks, skat, bid, contract, said):
    contract = Contract.parse(contract)
    game = after(dealt(vorhand=f"{jacks} DA DT DK DQ D9 D8 CA CT", skat=skat), f"1 {bid} 0 y 1 p 2 p")
    view = view_for(game if contract.hand else after(game, "0 s"), 0)
    assert risks.asks_twice(view, contract) == bool(said)
    assert not said or said in risks.warning(view, contract, Look("de"))


async def test_a_null_says_that_it_allows_no_trick_and_names_the_one_that_lost_it(sim, people):
    anna, ben, _ = people
    sim.clock = replace(sim.clock, pace=0.01)
    await sim.restart()
    await sim.seat(people)
    for label in ("18", "y", "Passe", "Passe", "Hand spielen", "NH"):
        await sim.say(people, label)
        await sim.wait(1)
    assert "Du darfst keinen Stich machen" in text(sim.hand(ben))
    assert "Ben darf keinen Stich machen" in text(sim.hand(anna))
    await sim.say(people, "CA", "CK", "C8")
    assert "Ben bekommt den 1. Stich" in text(sim.hand(anna))


async def test_after_a_jump_nothing_lies_where_yes_was(sim, people, table):
    _, ben, cleo = people
    await sim.say(people, "18")
    assert [button["label"] for button in buttons(sim.hand(ben))[:2]] == ["Ja, 18", "Passe"]
    await sim.say(people, "y", "Mehr")
    await sim.pick(cleo, "jump", "22")
    assert [button["label"] for button in buttons(sim.hand(ben))[:3]] == ["Sprung!", "Passe", "Ja, 22"]
    before = table.state
    await sim.tap(ben, "Sprung!")
    assert table.state is before and "Cleo springt auf 22" in text(sim.hand(ben))
    await sim.say(people, "y", "23")
    assert coloured(sim.hand(ben))[0]["label"] == "Ja, 23"


async def test_the_declarer_learns_who_refused_his_claim_or_that_it_lapsed(sim, people, hearts):
    anna, ben, _ = people
    await through(sim, ben, *CLAIM)
    await sim.tap(anna, "Weiterspielen")
    await sim.restart()
    assert "Anna erkennt den Anspruch nicht an.** Du spielst weiter, und deine Karten liegen offen" in text(
        sim.hand(ben)
    )
    await through(sim, ben, *CLAIM)
    await sim.wait(181)
    assert "keine Antwort.** Du spielst weiter, und deine Karten liegen offen" in text(sim.hand(ben))


async def test_an_offer_has_its_buttons_beside_an_open_menu_and_takes_the_place_of_ones_own_question(
    sim, people, hearts
):
    anna, ben, cleo = people
    await sim.tap(anna, "Mehr")
    await through(sim, cleo, "Mehr", "Aufgeben")
    hand = sim.hand(cleo)
    question = hand.components
    await through(sim, ben, *CLAIM)
    await sim.tap(anna, "Annehmen")
    assert "Ja, wirklich" not in str(hand.components)
    hand.components = question  # her tap crosses the redraw
    await sim.tap(cleo, "Ja, wirklich")
    assert hearts.state.game.offer.waiting_for == (1,) and not hearts.state.lines


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pytest.param((), ("Zurück", "Skat aufnehmen"), id="the skat is picked up"),
        pytest.param((), ("HH",), id="another game is named"),
        pytest.param(("Zurück", "Skat aufnehmen", "D7", "D8"), ("↩", "S7"), id="other cards are put away"),
    ],
)
async def test_a_late_tap_raises_no_question_about_a_game_that_is_no_longer_on_offer(sim, people, table, first, second):
    _, ben, _ = people
    await sim.say(people, "18", "y", "Passe", "Passe", "Hand spielen")
    await through(sim, ben, *first)
    hand = sim.hand(ben)
    earlier = hand.components
    await through(sim, ben, *second)
    hand.components = earlier
    await sim.tap(ben, "Null ouvert 46" if first else "Null ouvert 59")
    assert "schon vorbei" in text(hand) and "confirm:" not in str(hand.components)


async def test_a_late_accept_does_not_accept_another_offer(sim, people, hearts):
    anna, ben, cleo = people
    await sim.play(people, hearts.id, until=lambda state: len(state.game.tricks) == 2)  # now giving up needs consent
    await through(sim, ben, *GIVE_UP)
    hand = sim.hand(anna)
    to_giving_up = hand.components
    await sim.tap(anna, "Weiterspielen")
    await sim.tap(cleo, "Weiterspielen")
    assert "Das Aufgeben ist abgelehnt" in text(sim.hand(ben))
    await through(sim, ben, *CLAIM)
    hand.components = to_giving_up
    await sim.tap(anna, "Annehmen")
    assert "schon vorbei" in text(hand) and hearts.state.game.offer.waiting_for == (1, 2)


def test_a_game_that_is_lost_although_the_defenders_gave_up_says_why():
    game = dealt(vorhand="SJ HJ DA DT DK DQ D9 D8 CA CT", skat="S7 S8")
    game = after(game, "1 30 0 y 1 p 2 p 0 s 0 D.S7.S8 1 GU 2 GU 0 AC")
    assert "Gegner geben auf, das Spiel war schon entschieden · verloren" in explain(result_of(game), Look("de"))
