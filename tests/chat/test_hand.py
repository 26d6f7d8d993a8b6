"""What the buttons of a hand do."""

from dataclasses import replace

import pytest

from rules import Phase
from tests.sim import buttons, coloured, text


def codes(found):
    return [button["custom_id"].split(":")[-1] for button in found]


async def test_only_legal_cards_are_coloured_and_a_grey_one_says_why(sim, people, hearts):
    anna, ben, cleo = people
    await sim.tap(ben, "D7")
    assert codes(coloured(sim.hand(cleo))) == ["DA", "DT"]
    await sim.tap(anna, "DK")
    assert "Du bist nicht dran" in text(sim.hand(anna))
    await sim.tap(cleo, "DA")
    await sim.tap(anna, "DJ")
    assert "Karo bedienen · Buben sind Trumpf" in text(sim.hand(anna))
    assert hearts.state.game.trick == ("D7", "DA")


async def test_a_played_card_leaves_a_blank_in_its_slot(sim, people, hearts):
    await sim.tap(people[1], "HA")
    assert codes(buttons(sim.hand(people[1])))[:10] == ["CJ", "SJ", "gone2", "HT", "HK", "CA", "C7", "S7", "D8", "D7"]


async def test_a_stale_tap_and_a_strangers_tap_change_nothing(sim, people, table):
    cleo, hand = people[2], sim.hand(people[2])
    old, stale = hand.components, coloured(hand)[1]["custom_id"]  # "Passe" to the question of 18
    await sim.say(people, "18", "y")
    hand.components, before = old, table.state
    await sim.click(cleo, hand, stale)
    assert "schon vorbei" in text(sim.hand(cleo))
    stranger = sim.person("Dora")
    await sim.tap(stranger, "Meine Karten", sim.public()[0])
    assert "nicht an diesem Tisch" in sim.said(stranger)
    assert table.state is before


async def test_the_bot_bids_up_to_a_private_limit_and_then_asks_again(sim, people, table):
    _, ben, cleo = people
    assert "mit 2: Karo 27 · Herz 30 · Pik 33 · Kreuz 36 · Grand 72" in text(sim.hand(ben)).replace("\xa0", " ")
    await sim.pick(ben, "limit", "22")
    assert "22" not in str(sim.public()[0].components) + text(sim.hand(cleo))
    await sim.restart()
    await sim.pick(cleo, "limit", "30")
    assert [word for _, word in sim.room.tables[table.id].state.game.moves] == ["18", "y", "20", "y", "22", "y", "23"]
    assert "Cleo sagt 23" in text(sim.hand(ben))


async def test_discards_can_be_changed_and_a_game_below_the_bid_asks_once_more(sim, people, table):
    _, ben, cleo = people
    await sim.tap(cleo, "Mehr")
    await sim.pick(cleo, "jump", "36")
    await sim.say(people, "y", "Passe", "Passe", "s", "Grand 72")
    assert "erst zwei Karten" in text(sim.hand(ben))
    await sim.say(people, "CA", "C7", "CA", "S7", "S8")
    assert "Gedrückt: ♠7 ♠8" in text(sim.hand(ben))
    assert "Null 23" not in [button["label"] for button in buttons(sim.hand(ben))]
    await sim.tap(ben, "♥ 30")
    assert "zählt 30, gereizt hast du 36. Du brauchst Schneider" in text(sim.hand(ben))
    assert table.state.game.phase is Phase.DECLARING
    await sim.tap(ben, "Herz spielen")
    assert table.state.game.moves[-1] == (0, "H.S7.S8")


async def test_the_second_half_of_a_double_tap_makes_no_move(sim, people):
    sim.clock = replace(sim.clock, pace=1)
    await sim.restart()
    table = await sim.seat(people)
    await sim.say(people, "Passe", "Passe")
    for first, second in (("18", "s"), ("Hand spielen", "GH"), ("HH", "D8"), ("Mehr", "D8"), ("Aufgeben", "D8")):
        await sim.say(people, first)
        game = table.state.game
        await sim.say(people, second)
        assert table.state.game is game
        await sim.wait(1)
    await sim.say(people, "D8")
    assert table.state.game.trick == ("D8",)


async def test_a_declarer_does_not_time_out_while_he_waits_for_an_answer(sim, people, hearts):
    anna, ben, cleo = people
    await sim.say(people, "Mehr", "Rest ist meiner", "Ja, wirklich")
    await sim.wait(61)
    assert set(sim.public()[1].mention_user_ids) == {anna.id, cleo.id}
    await sim.wait(170)
    assert (hearts.state.game.offer, hearts.state.sitting.away, len(sim.public())) == (None, frozenset(), 1)
    assert coloured(sim.hand(ben))


async def test_defenders_give_up_in_secret_and_the_declarer_may_play_on(sim, people, hearts):
    anna, ben, cleo = people

    async def give_up(person):
        for label in ("Mehr", "Aufgeben", "Ja, wirklich"):
            await sim.tap(person, label)

    others = [sim.hand(ben), sim.hand(cleo), sim.public()[0]]
    seen = [str(message.components) for message in others]
    await give_up(anna)
    assert [str(message.components) for message in others] == seen
    await give_up(cleo)
    await sim.tap(ben, "Weiterspielen")
    await give_up(anna)
    await give_up(cleo)
    await sim.tap(ben, "Annehmen")
    assert hearts.state.lines[0].changes == (0, 40, 0)
    assert "Zuletzt: Ben Herz Hand +40" in text(sim.hand(anna))


async def test_a_claim_opens_the_cards_and_needs_both_defenders(sim, people, hearts):
    anna, ben, cleo = people
    for label in ("Mehr", "Rest ist meiner", "Ja, wirklich"):
        await sim.tap(ben, label)
    assert "Ben spielt offen:\n♣B ♠B ♥A" in text(sim.hand(anna))
    await sim.tap(anna, "Annehmen")
    assert not hearts.state.lines
    await sim.tap(cleo, "Annehmen")
    assert hearts.state.lines[0].changes == (0, 60, 0)


@pytest.mark.parametrize(
    ("early", "culprit", "card", "reason"),
    [([], 0, "DK", "Anna spielt ♦K aus, dran war aber Ben"), (["D7"], 2, "SA", "Cleo legt ♠A auf ♦7")],
)
async def test_a_strict_table_marks_nothing_and_scores_a_violation(sim, people, early, culprit, card, reason):
    sim.clock = replace(sim.clock, pace=1)
    await sim.restart()
    table = await sim.seat(people, rules="strict")
    for label in ("18", "y", "Passe", "Passe", "Hand spielen", "HH"):
        await sim.say(people, label)
        await sim.wait(1)
    await sim.say(people, *early, "Aktualisieren")
    assert not any(coloured(sim.hand(person)) for person in people)
    if early:
        await sim.tap(people[0], "SK")  # too early, but no lead
        assert table.state.game.phase is Phase.PLAY
    await sim.tap(people[culprit], card)
    assert reason in text(sim.public()[0])
    assert table.state.lines[0].changes == (0, 40, 0)


async def test_settings_redraw_the_hand_and_leave_the_others_alone(sim, people, hearts):
    anna, ben, _ = people
    await sim.command(ben, "skat settings")
    await sim.pick(ben, "prefer-deck", "german", message=sim.private(ben)[-1])
    assert "Du spielst ♥ **Rot Hand**" in text(sim.hand(ben))
    await sim.pick(ben, "prefer-language", "en", message=sim.private(ben)[-1])
    assert "Your lead" in text(sim.hand(ben))
    assert all("**Herz Hand**" in text(message) for message in (sim.hand(anna), sim.public()[0]))


async def test_a_review_opens_only_finished_games(sim, people, hearts):
    anna, ben, _ = people
    for label in ("Mehr", "Aufgeben", "Ja, wirklich"):
        await sim.tap(ben, label)
    await sim.command(anna, "skat list")
    assert "**3. Ben** −130" in sim.said(anna)  # 2 × 40 and 50
    listing = sim.private(anna)[-1]
    await sim.pick(anna, "review", "1", message=listing)
    assert "Mit offenen Karten** für den Alleinspieler zu gewinnen" in sim.said(anna)
    listing.components[-2]["components"][0]["options"][0]["value"] = "2"
    await sim.pick(anna, "review", "2", message=listing)
    assert sim.said(anna).startswith("⚠️")
