"""One person's phone: it shows the newest private message, and holds each screen against Discord's limits."""

import re

import simcord

from bot.tables import play
from rules import Phase, legal_moves
from tests.sim import buttons, text, walk

STRING_SELECT, USER_SELECT, ROLE_SELECT = 3, 5, 6


def length(words):
    return len(words.encode("utf-16-le")) // 2


def check_limits(components):
    parts = list(walk(components))
    assert len(parts) <= 40
    assert sum(length(each["content"]) for each in parts if each["type"] == 10) <= 4000
    assert all(each["content"] for each in parts if each["type"] == 10)
    ids = [each["custom_id"] for each in parts if "custom_id" in each]
    assert len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids)
    for each in parts:
        if each["type"] == 1:
            assert 1 <= len(each["components"]) <= 4
        assert length(each.get("label") or "") <= 34 and length(each.get("placeholder") or "") <= 150
        if each["type"] == STRING_SELECT:
            assert 1 <= len({option["value"] for option in each["options"]}) == len(each["options"]) <= 25
            for option in each["options"]:
                assert all(len(option.get(part) or "") <= 100 for part in ("label", "value", "description"))


class Phone:
    def __init__(self, sim, person, channel=None):
        self.sim, self.person, self.channel = sim, person, channel or sim.channel

    @property
    def screen(self):
        message = self.sim.private(self.person, self.channel)[-1]
        check_limits(message.components)
        return message

    @property
    def text(self):
        return text(self.screen).replace("\xa0", " ").replace("\u200b", "")

    @property
    def labels(self):
        return [each.get("label") for each in buttons(self.screen)]

    async def command(self, name, /, **options):
        await self.person.slash(self.channel, name, **options)
        return self.text

    async def tap(self, *labels, on=None):
        """Each label, or the end of one, in turn."""
        for label in labels:
            message = on or self.screen
            found = [each for each in buttons(message) if each["label"] == label]
            found = found or [each for each in buttons(message) if each["label"].endswith(f" {label}")]
            assert found, f"no {label!r} among {[each['label'] for each in buttons(message)]}: {text(message)}"
            self.opened = await self.sim.click(self.person, message, found[0]["custom_id"])
        return self.text

    async def pick_values(self, select, values):
        self.opened = await self.person.select(
            simcord.ResponseMessage(self.sim.env, self.screen), values, custom_id=select["custom_id"]
        )
        return self.text

    async def pick(self, *labels):
        """The options whose labels start so, in the select that has the first of them."""
        for select in (each for each in walk(self.screen.components) if each["type"] == STRING_SELECT):
            values = [
                each["value"] for label in labels for each in select["options"] if each["label"].startswith(label)
            ]
            if values:
                return await self.pick_values(select, values)
        raise AssertionError(f"no option {labels}: {self.text}")

    async def tick_all(self):
        for select in [each for each in walk(self.screen.components) if each["type"] == STRING_SELECT]:
            await self.pick_values(select, [option["value"] for option in select["options"]])

    async def choose(self, *handles, kind=USER_SELECT):
        return await self.pick_values(
            next(each for each in walk(self.screen.components) if each["type"] == kind), handles
        )

    @property
    def fields(self):
        return {each["label"]: each["component"] for each in self.opened.modal["components"]}

    async def fill(self, values):
        """The open form, by its labels. Other fields stay as they were filled in."""
        assert values.keys() <= self.fields.keys(), list(self.fields)
        entered = {each["custom_id"]: values.get(label, each.get("value")) for label, each in self.fields.items()}
        await self.person.submit_modal(self.opened, {key: value for key, value in entered.items() if value is not None})
        return self.text

    def files(self):
        return {each["filename"]: self.sim.env.backend.cdn.get(each["url"]) for each in self.screen.attachments}


def board(sim, channel=None):
    """The newest message with an organiser's button."""
    for message in reversed(sim.public(channel)):
        if any(each["custom_id"].startswith("desk:") for each in buttons(message)):
            check_limits(message.components)
            return message
    raise AssertionError("no evening is shown")


def places(shown):
    """Rank, name and result of each ranked row of standings."""
    rows = re.findall(r"`\s*(\d+)\.\s+(\S+)\s*` \*\*([^*]+)\*\*", shown)
    return [(int(rank), name, total) for rank, total, name in rows]


async def play_until(sim, table, lines):
    """Whole deals as one change each, which is quicker than tapping. Vorhand plays for 18, at random."""

    def whole_deal(state):
        while (game := state.game).phase is not Phase.OVER:
            moves = legal_moves(game)
            word = (moves[0] if game.turn == 0 else "p") if game.phase is Phase.AUCTION else sim.rng.choice(moves)
            state = play.move(state, game.turn, word)
        return state

    while len(table.state.lines) < min(lines, table.state.head.deals):
        with sim.env._bot_scope():
            await table.change(whole_deal)
        await sim.wait(0.1)
