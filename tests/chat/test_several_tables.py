"""One player with a table among friends, the day's deals, a lesson and a second try, all at once."""

from bot.views.table import Stage
from tests.sim import buttons, coloured, text


async def test_a_table_with_a_stand_in_comes_before_a_lesson_that_lies_about(sim, people):
    cleo = people[2]
    await sim.command(cleo, "skat learn")
    table = await sim.seat(people)
    await sim.wait(181)
    (absent,) = table.state.sitting.away
    await sim.command(cleo, "skat hand")
    assert absent in table.state.present and "Spiel 1 von 9" in sim.said(cleo)


async def test_his_hand_is_where_he_played_last_and_he_leaves_what_binds_him(sim, people):
    anna = people[0]
    own = await sim.seat([anna], computers=2)
    await sim.command(anna, "skat daily")
    daily = sim.hand(anna)
    await sim.command(anna, "skat learn")
    await sim.wait(5)
    await sim.tap(anna, "18", daily)
    await sim.command(anna, "skat hand")
    assert "Tagesspiele" in sim.said(anna)
    await sim.command(anna, "skat leave")
    assert [table for table in sim.room.tables.values() if table.state.sitting.stage is Stage.PAUSED] == [own]


async def test_a_second_try_says_what_it_is_and_ends_with_its_result(sim, people, hearts):
    ben = people[1]
    for label in ("Mehr", "Aufgeben", "Ja, wirklich", "Analyse"):
        await sim.tap(ben, label)
    review = sim.private(ben)[-1]
    await sim.tap(ben, "↻ Nochmal spielen", review)
    again = sim.hand(ben)
    while coloured(again):
        await sim.click(ben, again, coloured(again)[0]["custom_id"])
    assert "Zweiter Versuch" in text(again) and "Skat: " in text(again) and "Spielpunkte" not in text(again)
    await sim.tap(ben, "↻ Nochmal spielen", review)
    assert "vorbei" in text(again) and not buttons(again)


async def test_another_round_is_offered_beneath_the_final_list(sim, people, table):
    await sim.say(people, *["Passe"] * 9)
    final, dora = sim.public()[-1], sim.person("Dora")
    await sim.tap(dora, "Noch eine Runde", final)
    assert "nicht an diesem Tisch" in sim.said(dora) and not coloured(final)
    for person in people:
        await sim.tap(person, "Noch eine Runde", final)
        assert sim.hand(person).id > final.id
    assert table.state.head.deals == 6 and table.state.sitting.stage is Stage.PLAYING
