"""Reviewing a game, trying it again, and showing it."""

import asyncio
from concurrent.futures import Future

import pytest

from bot.store import games
from bot.views.advice import Chance, Decision, Hindsight, Hint, Mistake, Reason, Review, TurningPoint
from tests.sim import buttons, ready, text

# Ben's Herz Hand: four calls and the declaration, one trick, and he gives up.
SEVEN = Mistake(
    5, 0, Decision.CARD, "C7", Hint("CJ", Reason.DRAW_TRUMPS, chances=(Chance("CJ", 0.6), Chance("C7", 0.3))), 70
)
HAND = Mistake(4, 0, Decision.HAND_OR_SKAT, "HH", Hint("s", Reason.SKAT_HELPS), 90)
CLEOS = Mistake(6, 1, Decision.CARD, "CQ", Hint("CT", Reason.BRING_HOME), 20)
OPEN = Hindsight(True, 64, (TurningPoint(5, 0, "C7", "CJ", True), TurningPoint(7, 2, "C8", "C9", True)))


@pytest.fixture
async def review(sim, people, hearts):
    asked = sim.asked = []

    def think(game, seat):
        asked.append(seat)
        return ready(Review(tuple(each for each in (HAND, SEVEN, CLEOS) if each.seat == seat), OPEN))

    sim.thinker.review = think
    await sim.say(people, "C7", "CQ", "C8")
    for label in ("Mehr", "Aufgeben", "Ja, wirklich"):
        await sim.tap(people[1], label)
    await sim.tap(people[1], "Analyse")
    return sim.private(people[1])[-1]


async def test_the_verdict_puts_the_costliest_first_and_keeps_open_cards_apart(sim, review):
    found, hindsight = text(review).split("Mit offenen Karten")
    assert found.index("Herz Hand angesagt ·\xa0−90") < found.index("♣7, besser ♣B ·\xa0−70")
    assert "Gewinnchance 60 % statt 30 %" in found and "Cleo" not in found
    assert "64 Augen" in hindsight and "kippt" not in hindsight  # his seven was to be found, and Anna's is not his
    assert sim.asked == [0]


async def test_stepping_through_shows_all_hands_and_everyones_mistakes(sim, people, review):
    ben = people[1]
    await sim.tap(ben, "Durchgehen ▶", review)
    assert "Spiel 1 · Reizen" in text(review) and "**Ben** · Vorhand · **18**" in text(review)
    await sim.tap(ben, "▶", review)
    await sim.tap(ben, "▶", review)
    assert "**Cleo ✓**" in text(review) and "❗ **Cleo**" in text(review) and "Danach 0 : 3 Augen" in text(review)
    assert "🔍 **Anna**" in text(review) and "🔍 **Ben**" not in text(review)
    await sim.restart()
    await sim.pick(ben, "review-page", "4", message=review)
    assert "Spiel 1 · Ende" in text(review) and "gibt auf" in text(review)
    await sim.tap(ben, "Fazit", review)
    assert "kostete dich am meisten" in text(review) and not review.attachments


async def test_each_seat_is_thought_about_once(sim, people, review):
    await sim.tap(people[1], "Durchgehen ▶", review)
    await sim.tap(people[2], "Analyse")
    assert sim.asked == [0, 1, 2]


async def test_trying_again_starts_before_the_decision_and_counts_nowhere(sim, people, hearts, review):
    ben, posted = people[1], len(sim.public())
    first = (await games.game(sim.db, hearts.state.lines[0].game_id)).game
    await sim.tap(ben, "↻ Stich 1", review)
    again = sim.room.tables[max(sim.room.tables)]
    assert (again.state.game.deal, again.state.game.moves) == (first.deal, first.moves[:5])
    assert again.state.players[again.state.seats[0]].name == "Ben" and ben.id in [
        hearts.state.players[each].discord_id for each in hearts.state.present
    ]
    for label in ("Mehr", "Aufgeben", "Ja, wirklich"):
        await sim.tap(ben, label)
    await sim.tap(ben, "Analyse", sim.private(ben)[-1])
    labels = [each["label"] for each in buttons(sim.private(ben)[-1])]
    assert "Durchgehen ▶" in labels and "Im Kanal zeigen" not in labels
    assert len(sim.public()) == posted
    await sim.command(ben, "skat stats")
    assert "Listen: 1 · Spiele am Tisch: 1" in sim.said(ben)


async def test_a_deal_is_shown_to_the_channel_once_and_anyone_can_review_it(sim, people, review):
    ben, onlooker = people[1], sim.person("Dora")
    await sim.tap(ben, "Im Kanal zeigen", review)
    post = sim.public()[-1]
    assert "Ben fragt" in text(post) and "❗" not in text(post) and post.attachments
    assert "Kreuz-Bube, Pik-Bube" in str(post.components)
    await sim.tap(ben, "Im Kanal zeigen", review)
    assert "schon gezeigt" in sim.said(ben) and sim.public()[-1] is post
    await sim.tap(onlooker, "Analyse", post)
    assert "**Stich 1**, Cleo:" in sim.said(onlooker) and "Trumpf ziehen" not in sim.said(onlooker)


async def test_the_result_shows_while_the_verdict_is_thought_about(sim, people, review):
    cleo, thought = people[2], Future()
    sim.thinker.review = lambda game, seat: thought
    object.__setattr__(
        sim.clock, "wait", lambda future: sim.env.external_wait(asyncio.wrap_future(future), reason="it")
    )
    await sim.tap(cleo, "Analyse")
    waiting = sim.private(cleo)[-1]
    assert "Ben Herz Hand" in text(waiting) and not buttons(waiting)
    thought.set_result(Review((), OPEN))
    await sim.wait(1)
    assert "Kein klarer Fehler" in text(waiting)
