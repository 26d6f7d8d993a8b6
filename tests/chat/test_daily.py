"""The day's deals, through commands and buttons."""

import asyncio
import random
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.daily.calendar import next_day
from bot.daily.day import Attempt, Day, seat_in
from bot.screens import daily as screens
from bot.screens.look import Look
from bot.store import days, games
from bot.store.database import Write
from bot.store.days import DayHead, Place
from bot.store.files import read_only
from bot.store.players import member
from bot.tables import play
from bot.views.daily import Outcome
from rules import Phase, legal_moves
from tests.sim import QuickThinker, buttons, coloured, ready, text

BERLIN, LOS_ANGELES = ZoneInfo("Europe/Berlin"), ZoneInfo("America/Los_Angeles")


class Fickle(QuickThinker):
    """It passes, and plays another card each time that it is asked."""

    def __init__(self):
        self.asked, self._rng = [], random.Random(1)

    def move(self, view, strength, seed):
        self.asked.append(view)
        return ready("p" if "p" in view.legal else self._rng.choice(view.legal))


def attempt(sim, person):
    (day,) = sim.bot.daily.days.values()
    tables = (sim.room.tables.get(each.list_id) for each in day.attempts.values())
    return next(
        each for each in tables if each and each.state.players[each.state.head.opened_by].discord_id == person.id
    )


async def pass_deals(sim, person, deals):
    for _ in range(deals):
        await sim.tap(person, "Passe")
        await sim.click(person, sim.hand(person), coloured(sim.hand(person))[0]["custom_id"])


async def declare(sim, person):
    """In the first deal: 18, and the skat is picked up."""
    await sim.tap(person, "18")
    await sim.tap(person, "Skat aufnehmen")


async def play_first_legal(sim, table):
    while (game := table.state.game).phase is not Phase.OVER:
        with sim.env._bot_scope():
            await table.change(lambda state, game=game: play.move(state, game.turn, legal_moves(game)[0]))
        await sim.env.settle()
    return game


async def to_midnight(sim):
    """The bot is down until then, which spares the test a day of timers."""
    (day,) = sim.bot.daily.days.values()
    await sim.restart(down_for=day.head.ends_at - sim.clock.now() + 1)


async def test_all_get_the_same_deals_and_one_message_holds_the_standings(sim):
    anna, ben = sim.person("Anna"), sim.person("Ben")
    await sim.command(anna, "skat daily")
    assert coloured(sim.hand(anna)) and "Tipp" not in [each.get("label") for each in buttons(sim.hand(anna))]
    await pass_deals(sim, anna, 5)
    await sim.restart()
    assert not sim.public()
    await pass_deals(sim, anna, 1)
    assert "genau Par" in sim.said(anna) and not coloured(sim.private(anna)[-1])
    (message,) = sim.public()
    await sim.join(ben, message)
    await declare(sim, ben)
    game = await play_first_legal(sim, attempt(sim, ben))
    assert "**Par:** gepasst" in text(sim.hand(ben)) and "**Andere:** gepasst" in text(sim.hand(ben))
    assert game.deal == (await games.game(sim.db, (await games.ids_on(sim.db, 1))[0])).game.deal
    assert "Ben" not in text(sim.public()[0])
    await sim.tap(ben, "Nächstes Spiel")
    await pass_deals(sim, ben, 5)
    points = attempt(sim, ben).state.lines[0].changes[2]
    total = str(points + (50 if points > 0 else -50)).replace("-", "−")
    (message,) = sim.public()
    assert f"Ben** {total}" in text(message) and "Anna** 0" in text(message)
    await sim.command(ben, "skat daily")
    assert "hattest du schon" in sim.said(ben)
    await sim.command(anna, "skat leaderboard")
    assert "Tagesspiele dieser Woche" in sim.said(anna) and "Anna** 0 · 1 Tag" in sim.said(anna)


async def test_a_position_is_thought_about_once_even_across_a_restart(sim):
    sim.thinker, played = Fickle(), []
    for name in ("Anna", "Ben"):
        await sim.restart()
        await sim.command(person := sim.person(name), "skat daily")
        await declare(sim, person)
        played.append((await play_first_legal(sim, attempt(sim, person))).moves)
    assert played[0] == played[1] and len(sim.thinker.asked) == len(set(sim.thinker.asked)) > 18


async def test_the_deals_give_him_each_seat_twice_and_two_to_four_games(sim):
    for guild_id in range(1, 9):
        with sim.env._bot_scope():
            deals = (await sim.bot.daily.today(guild_id)).head.deals
        own = [deal.index("CJ") // 10 == seat_in(number) for number, deal in enumerate(deals, 1)]
        assert 2 <= sum(own) <= 4
    assert sorted(map(seat_in, range(1, 7))) == [0, 0, 1, 1, 2, 2]


async def test_midnight_gives_up_a_declared_game_and_lifts_the_secrecy(sim):
    anna, ben, chief = sim.person("Anna"), sim.person("Ben"), sim.person("Chef", manage_guild=True)
    for person in (anna, ben):
        await sim.command(person, "skat daily")
    await declare(sim, anna)
    first_deal = attempt(sim, anna).state.game.deal
    await sim.command(anna, "skat start", computers=2)  # it keeps her from no other table
    assert len(sim.room.tables) == 3
    await to_midnight(sim)
    (lost,) = await sim.db.fetch("SELECT player_id, change FROM line_chairs WHERE change")
    results = await sim.db.fetch("SELECT deals, over_par FROM attempts ORDER BY player_id")
    assert lost["change"] <= -36 and list(map(tuple, results)) == [(1, lost["change"] - 50), (0, 0)]
    assert not await sim.db.fetch("SELECT mark FROM day_marks UNION SELECT word FROM answers")
    await sim.command(chief, "club export", list=1)
    assert "keine Liste" not in sim.said(chief) and "schiefgegangen" not in sim.said(chief)
    with read_only(sim.path) as connection:
        assert [each.game.deal for each in games.finished(connection)] == [first_deal]
    await sim.command(anna, "skat daily")
    assert attempt(sim, anna).state.game.deal != first_deal


async def test_nobody_else_can_look_into_an_attempt(sim):
    anna, ben = sim.person("Anna"), sim.person("Ben", manage_guild=True)
    await sim.command(ben, "skat daily")

    async def all_that_ben_is_told():
        told = []
        for name, options in (
            ("skat stats", {"member": anna}),
            ("skat leaderboard", {}),
            ("skat scorepad", {"list": 2}),
            ("club export", {"list": 2}),
            ("club ranking", {}),
            ("skat close", {}),
            ("skat hand", {}),
        ):
            await sim.command(ben, name, **options)
            told.append(sim.said(ben))
        return told

    before = await all_that_ben_is_told()
    await sim.command(anna, "skat daily")
    await declare(sim, anna)
    await play_first_legal(sim, attempt(sim, anna))
    assert await all_that_ben_is_told() == before and not sim.public()


outcomes = st.builds(Outcome, st.sampled_from(["", "G", "CH", "N"]), st.integers(-200, 200), st.integers(-250, 250))
six = st.lists(outcomes, min_size=6, max_size=6)


@given(st.integers(0, 5), six, st.lists(st.tuples(six, six, st.integers(0, 6)), min_size=1, max_size=4))
def test_what_he_is_shown_does_not_depend_on_deals_that_he_has_yet_to_play(played, own, others):
    def view(world):
        par, *rivals = ([*each[0][:played], *each[world][played:]][: each[2]] for each in others)
        attempts = {0: Attempt(0, own[:played])} | {n: Attempt(n, each) for n, each in enumerate(rivals, 1)}
        return Day(DayHead(1, 1, date.min, 0, 0, ()), par, attempts).view(0)

    assert view(0) == view(1)


async def test_forgetting_grants_no_second_attempt_and_takes_the_name_away(sim):
    anna, ben = sim.person("Anna"), sim.person("Ben")
    await sim.command(ben, "skat daily")
    await pass_deals(sim, ben, 6)
    await sim.command(anna, "skat daily")
    await declare(sim, anna)
    for person in (anna, ben):
        await sim.command(person, "skat forget")
        await sim.click(person, sim.private(person)[-1], "forget")
        await sim.command(person, "skat daily")
        assert "hattest du schon" in sim.said(person)
    assert "Ben" not in text(sim.public()[0])
    await to_midnight(sim)
    assert not sim.room.tables


async def test_a_manager_has_it_posted_each_morning_and_streaks_add_up(sim):
    anna = sim.person("Anna")
    await sim.db.commit(*days.save_morning(sim.guild.id, Place(sim.channel.id, "en")))
    for posted in (1, 2):
        now = datetime.fromtimestamp(sim.clock.now(), BERLIN)
        await sim.restart(down_for=(now.replace(hour=7, minute=58) + timedelta(1) - now).total_seconds())
        assert len(sim.public()) == posted - 1
        await sim.wait(180)
        await sim.join(anna, sim.public()[-1])
        await pass_deals(sim, anna, 6)
        assert len(sim.public()) == posted
    assert "Final standings" in text(sim.public()[0])
    await sim.command(anna, "skat leaderboard")
    assert "🔥\xa02" in sim.said(anna)
    await to_midnight(sim)
    await sim.command(anna, "skat leaderboard")
    assert "🔥\xa02" in sim.said(anna)
    await sim.command(anna, "skat daily")
    await pass_deals(sim, anna, 5)
    await to_midnight(sim)
    await sim.command(anna, "skat leaderboard")
    assert "🔥\xa0" not in sim.said(anna).split("Anna")[-1]


async def test_a_deal_can_be_shown_in_the_channel_once_its_day_is_over(sim):
    anna, ben = sim.person("Anna"), sim.person("Ben")
    await sim.command(anna, "skat daily")
    await pass_deals(sim, anna, 6)
    await sim.tap(anna, "Liste", sim.private(anna)[-1])
    await sim.pick(anna, "review", "2", message=sim.private(anna)[-1])
    assert "Im Kanal zeigen" not in [each["label"] for each in buttons(sim.private(anna)[-1])]
    await to_midnight(sim)
    for person in (anna, ben):
        await sim.tap(person, "Meine Spiele", sim.public()[0])
    assert "nicht mitgespielt" in sim.said(ben)
    await sim.pick(anna, "review", "2", message=sim.private(anna)[-1])
    await sim.tap(anna, "Im Kanal zeigen", sim.private(anna)[-1])
    assert "Anna fragt" in text(sim.public()[-1])


async def test_people_who_start_at_once_and_twice_get_one_day_and_an_attempt_each(sim):
    place = Place(sim.channel.id, "de")
    with sim.env._bot_scope():
        people = [await member(sim.db, sim.guild.id, 100 + number, f"P{number}") for number in range(3)]
        seats = (sim.bot.daily.sit_down(sim.guild.id, each, place, may_post=True) for each in people * 2)
        tables = await asyncio.gather(*seats)
    assert tables[:3] == tables[3:] and len(sim.room.tables) == 3 and len(sim.bot.daily.days) == 1


async def test_a_night_owl_does_not_take_the_message_from_its_channel(sim):
    anna, news = sim.person("Anna"), sim.guild.create_text_channel("news")
    now = datetime.fromtimestamp(sim.clock.now(), BERLIN)
    await sim.restart(down_for=(now.replace(hour=7, minute=58) + timedelta(1) - now).total_seconds())
    await sim.db.commit(*days.save_morning(sim.guild.id, Place(news.id, "de")))
    await sim.command(anna, "skat daily")
    await pass_deals(sim, anna, 6)
    await sim.wait(180)
    assert not sim.public() and "Anna" in text(sim.public(news)[0])


async def test_the_message_comes_though_a_crash_followed_the_last_card(sim):
    anna = sim.person("Anna")
    await sim.command(anna, "skat daily")
    sim.bot.daily.watchers.clear()
    await pass_deals(sim, anna, 6)
    await sim.db.commit(Write("UPDATE days SET channel_id=NULL"))
    assert not sim.public()
    await sim.restart()
    assert "Anna" in text(sim.public()[0])


async def test_an_attempt_that_he_has_left_waits_until_midnight_and_keeps_its_list(sim):
    anna = sim.person("Anna")
    await sim.command(anna, "skat daily")
    await pass_deals(sim, anna, 1)
    await sim.command(anna, "skat leave")
    assert "bis Mitternacht" in text(sim.hand(anna)) and "Wenzel" not in text(sim.hand(anna))
    await sim.command(anna, "skat list")
    assert "1 von 6" in sim.said(anna)


async def test_midnight_under_open_hands_and_under_someone_who_is_sitting_down(sim, monkeypatch):
    anna, ben, cleo = map(sim.person, ("Anna", "Ben", "Cleo"))
    now = datetime.fromtimestamp(sim.clock.now(), BERLIN)
    await sim.restart(down_for=(now.replace(hour=23, minute=59, second=58) - now).total_seconds())
    for person in (anna, ben):
        await sim.command(person, "skat daily")
    hands = sim.hand(anna), sim.hand(ben)
    await pass_deals(sim, anna, 6)
    await declare(sim, ben)
    await sim.restart()  # now the timer is set for midnight
    computers = sim.room.computers

    async def slowly(guild_id):
        await sim.clock.sleep(3)
        return await computers(guild_id)

    monkeypatch.setattr(sim.room, "computers", slowly)
    await sim.command(cleo, "skat daily")
    await sim.wait(65)
    assert not sim.room.tables and not await sim.db.fetch("SELECT id FROM lists WHERE hidden")
    assert "Ergebnis: 0" in text(hands[0]) and "aufgegeben" not in text(hands[0])
    assert "Ergebnis: −" in text(hands[1]) and "aufgegeben" in text(hands[1])


@pytest.mark.parametrize(
    ("now", "zone", "last", "day", "ends"),
    [
        pytest.param("2026-01-05T23:30Z", BERLIN, date(2026, 1, 5), 6, "2026-01-06T23:00Z", id="after local midnight"),
        pytest.param("2026-03-28T23:00Z", BERLIN, date.min, 29, "2026-03-29T22:00Z", id="a day of 23 hours"),
        pytest.param("2026-10-24T22:00Z", BERLIN, date.min, 25, "2026-10-25T23:00Z", id="a day of 25 hours"),
        pytest.param("2026-01-05T23:00Z", LOS_ANGELES, date(2026, 1, 5), 6, "2026-01-07T08:00Z", id="moved west"),
    ],
)
def test_a_day_ends_at_the_servers_midnight(now, zone, last, day, ends):
    dated, ends_at = next_day(datetime.fromisoformat(now).timestamp(), zone, last)
    assert (dated.day, ends_at) == (day, datetime.fromisoformat(ends).timestamp())


def test_the_summary_ranks_him_among_those_who_have_finished():
    won, passed = Outcome("G", 96, 146), Outcome("", 0, 0)
    attempts = {0: Attempt(0, [won] + [passed] * 5), 1: Attempt(1, [won] * 6), 2: Attempt(2, [won] * 5)}
    view = Day(DayHead(1, 1, date.min, 0, 0, ()), [won] * 2 + [passed] * 4, attempts).view(0)
    assert "**146 unter Par** · bisher Platz 2 von 2" in screens.summary(view, 1, Look("de"))[0].parts[0]
