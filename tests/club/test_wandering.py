"""An organiser who taps at random never meets a fault or a screen past Discord's limits."""

import random

import pytest

from tests.club.phone import STRING_SELECT, Phone, board
from tests.sim import buttons, walk

TYPED = [
    "",
    "10 1 0",
    "-5 0 1",
    "3",
    "62",
    "Anna Herz mit 2 gewonnen",
    "Dora, Emil",
    "Pik: Gast 1, Gast 2",
    "0,50 1",
    "<@1> **",
]


async def wander(phone, rng, home, taps):
    kinds = set()
    for _ in range(taps):
        parts = [each for each in walk(phone.screen.components) if each["type"] == STRING_SELECT]
        parts += [each for each in buttons(phone.screen) if not each["custom_id"].startswith("desk-discard")]
        if not parts or rng.random() < 0.04:
            await phone.command(home[0], **home[1])
            continue
        part = rng.choice(parts)
        kinds.add(part["custom_id"].split(":")[0])
        if part["type"] == STRING_SELECT:
            await phone.pick_values(part, [rng.choice(part["options"])["value"]])
            continue
        phone.opened = await phone.sim.click(phone.person, phone.screen, part["custom_id"])
        if phone.opened.modal:
            await phone.fill({label: entry(rng, field) for label, field in phone.fields.items()})
    return kinds


def entry(rng, field):
    if field["type"] == STRING_SELECT:
        return [rng.choice(field["options"])["value"]]
    return rng.choice(TYPED[field["required"] :])[: field["max_length"]]


@pytest.mark.parametrize(("locale", "rules"), [("de", "pub"), ("en-US", "official")])
async def test_on_a_list(sim, locale, rules):
    phone = Phone(sim, sim.person("Wirtin", locale))
    await phone.command("skat scorepad", players="Anna, Ben, Cleo, Dora", rounds=1, rules=rules)
    kinds = await wander(phone, random.Random(1), ("skat scorepad", {"list": 1}), 250)
    assert kinds >= {"pad-step", "pad-write", "pad-type", "pad-undo", "pad-line"}


@pytest.mark.parametrize(("locale", "online"), [("de", False), ("en-US", True)])
async def test_at_an_evening(sim, locale, online):
    phone = Phone(sim, sim.person("Wirtin", locale, manage_events=True))
    await phone.command("club evening", online=online, rounds=1)
    for number in range(7):
        await sim.click(sim.person(f"Gast {number}"), board(sim), "evening-me:1:1")
    await phone.command("club evening")
    await phone.tap(phone.labels[0])
    await phone.tap(phone.labels[0])
    assert {"desk-table", "desk-more"} <= await wander(phone, random.Random(1), ("club evening", {}), 200)
