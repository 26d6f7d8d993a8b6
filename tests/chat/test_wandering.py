"""Three people tap whatever they can see, old screens too, with several tables each, through crashes and midnight."""

from collections import Counter
from random import Random

import pytest
import simcord

from bot.store.database import CommitFailed
from bot.views.table import Stage
from bot.views.terms import Counts
from tests.sim import QuickThinker, buttons, coloured, ready, walk

SEEDS, STEPS = [0], 70  # raise them for a long search
BUTTON, SELECT = 2, 3
ABOUT_A_LIST = ("list", "review", "cards", "play", "move")
COMMANDS = [
    *[(f"skat {name}", {}) for name in ("daily", "daily", "learn", "hand", "leave", "list", "leaderboard", "settings")],
    ("skat start", {"rounds": 1}),
    ("skat start", {"rounds": 1, "computers": 2}),
    ("skat start", {"rounds": 1, "computers": 3, "seats": 4, "rules": "pub"}),
    ("skat start", {"rounds": 1, "private": True, "rules": "strict"}),
]


class Bold(QuickThinker):
    """It bids now and then, and so has games of its own."""

    def move(self, view, strength, seed):
        return ready(Random(repr(view)).choice([view.legal[0], view.legal[-1]]))


async def tap_something(sim, person, rng):
    own = [message for message in sim.private(person) if buttons(message)]
    messages = rng.choices([own[-1:], own[-4:], sim.public()[-3:]], [5, 3, 2])[0]
    if not messages:
        return None
    message = rng.choice(messages)
    parts = [each for each in walk(message.components) if each["type"] in (BUTTON, SELECT) and "custom_id" in each]
    if not parts:
        return None
    part = rng.choice([each for each in parts if not each["custom_id"].startswith(("play", "rules"))] or parts)
    if part["type"] == BUTTON:
        await sim.click(person, message, part["custom_id"])
    else:
        picked = [rng.choice(part["options"])["value"]]
        await person.select(simcord.ResponseMessage(sim.env, message), picked, custom_id=part["custom_id"])
    return part["custom_id"].split(":")[0]


async def play_on(sim, person, rng):
    for _ in range(rng.randrange(1, 12)):
        if not (hands := [message for message in sim.private(person)[-6:] if coloured(message)]):
            return
        await sim.click(person, hands[-1], rng.choice(coloured(hands[-1]))["custom_id"])


async def with_a_full_disk(sim, person, rng):
    async def refuse(*writes):
        raise CommitFailed

    before = {table.id: table.state for table in sim.room.tables.values()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sim.db, "commit", refuse)
        await rng.choice([tap_something, play_on])(sim, person, rng)
    assert {table.id: table.state for table in sim.room.tables.values()} == before


async def crash(sim, down_for=0):
    def facts():
        states = (table.state for table in sim.room.tables.values())
        return {state.head.id: (state.game, state.lines, state.sitting.chairs) for state in states}

    before = facts()
    await sim.restart(down_for)
    assert down_for or facts() == before


def assert_in_order(sim, people):
    states = [table.state for table in sim.room.tables.values()]
    running = (each for each in states if each.terms.binding and each.sitting.stage in (Stage.LOBBY, Stage.PLAYING))
    seats = Counter(player for each in running if not each.sitting.closing for player in each.present)
    assert set(seats.values()) <= {1}
    attempts = [each for each in states if each.terms.counts is Counts.DAY]
    assert not any(each.stand_in or any(line.stand_in for line in each.lines) for each in attempts)
    owners = {str(each.head.id): each.players[each.head.opened_by].discord_id for each in attempts}
    assert set(Counter(filter(None, owners.values())).values()) <= {1}
    for person in people:
        for message in (*sim.private(person)[-2:], *sim.public()[-2:]):
            for kind, *words in (each.get("custom_id", "").split(":") for each in walk(message.components)):
                assert kind not in ABOUT_A_LIST or owners.get(words[0]) in (None, person.id)


@pytest.mark.parametrize("seed", SEEDS)
async def test_nothing_breaks_and_the_days_deals_can_still_be_finished(sim, seed):
    rng, sim.thinker = Random(seed), Bold()
    await sim.restart()
    people, kinds = [sim.person("Anna"), sim.person("Ben", "en-US"), sim.person("Cleo")], set()
    for step in range(STEPS):
        person, luck = rng.choice(people), rng.random()
        if step == STEPS // 2:
            await crash(sim, down_for=24 * 3600)
        elif luck < 0.15:
            name, options = rng.choice(COMMANDS)
            await sim.command(person, name, **options)
        elif luck < 0.17:
            await sim.wait(rng.choice([70, 200]))
        elif luck < 0.18:
            await crash(sim)
        elif luck < 0.19 and person is not people[0]:
            await sim.command(person, "skat forget")
        elif luck < 0.22:
            await with_a_full_disk(sim, person, rng)
        elif luck < 0.45:
            await play_on(sim, person, rng)
        else:
            kinds.add(await tap_something(sim, person, rng))
        assert_in_order(sim, people)
    assert len(kinds) > 8
    await sim.command(people[0], "skat daily")
    hand = sim.private(people[0])[-1]
    while forward := coloured(hand):
        await sim.click(people[0], hand, forward[-1]["custom_id"])
    await sim.command(people[0], "skat daily")
    assert "hattest du schon" in sim.said(people[0])
