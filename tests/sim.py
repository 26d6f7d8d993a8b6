"""The real bot on simcord, with people who tap buttons and a clock that moves only when told to."""

import asyncio
import random
from concurrent.futures import Future
from contextlib import AsyncExitStack

import discord
import simcord

from bot.chat.client import SkatBot
from bot.chat.wire.pacing import NO_LIMITS
from bot.store.database import open_database
from bot.tables.clock import Clock
from bot.tables.room import Room
from bot.views.advice import Hindsight, Hint, Reason, Review
from bot.views.table import Stage
from rules import shuffled
from tests.games import dealt
from tests.strict import flaw, walk

GREY, GREEN = 2, 3
EPHEMERAL = 64


def ready(value):
    future = Future()
    future.set_result(value)
    return future


class QuickThinker:
    """Legal and instant. It passes, so that the person under test gets the games."""

    accepts = ready = True

    def move(self, view, strength, seed):
        return ready("p" if "p" in view.legal else view.legal[0])

    def aside(self, view, strength, partner_gives_up, seed):
        if partner_gives_up:
            return ready("GU" if self.accepts else None)
        return ready(("AC" if self.accepts else "PO") if view.offer and view.seat in view.offer.waiting_for else None)

    def hint(self, view):
        return ready(Hint(view.legal[0], Reason.BEST_ON_AVERAGE))

    def review(self, game, seat):
        return ready(Review((), Hindsight(True, 75, ())))

    def declarers(self, deals):
        return ready([deal.index("CJ") // 10 if "CJ" in deal[:30] else None for deal in deals])

    def warm(self):
        pass


def buttons(message):
    return [each for each in walk(message.components) if each["type"] == 2]


def coloured(message):
    return [each for each in buttons(message) if each["style"] != GREY]


def text(message):
    return message.content or "\n".join(each["content"] for each in walk(message.components) if each["type"] == 10)


class Sim:
    def __init__(self, path, *, pace=0, limits=NO_LIMITS, thinker=None):
        self.path, self.limits, self.thinker = path, limits, thinker or QuickThinker()
        self.clock = Clock(now=lambda: self._time() - self.set_back, steady=self._time, sleep=self._sleep, pace=pace)
        self.set_back = 0  # the wall clock, in seconds
        self.rng = random.Random(1)
        self.locales = {}
        self.deals, self._shuffler = [], random.Random(7)
        self._database = AsyncExitStack()

    def _time(self):
        return self.env.now().timestamp()

    async def _sleep(self, seconds):
        await self.env.external_wait(asyncio.sleep(seconds), reason="the bot's clock")

    def _shuffle(self):
        return self.deals.pop() if self.deals else shuffled(self._shuffler)

    async def _new_bot(self):
        self.db = await self._database.enter_async_context(open_database(self.path))
        self.room = Room(self.db, self.clock, self.thinker, shuffle=self._shuffle)
        self.bot = SkatBot(self.room, limits=self.limits, shard_count=1)
        return self.bot

    async def __aenter__(self):
        self.env = simcord.Env(await self._new_bot(), settle_timeout=30)
        self.env.backend.subscribers.insert(0, self._set_locale)
        await self.env.start()
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("skat")
        await self.env.settle()
        return self

    async def __aexit__(self, *_):
        await self.env.shutdown()
        await self._database.aclose()
        self.env.raise_errors()
        for request in self.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            parts = list(walk((body.get("data") or body).get("components") or ()))
            assert not flaw(parts), f"Discord would refuse {flaw(parts)}: {str(parts)[:300]}"

    def _set_locale(self, event, payload):
        if event == "INTERACTION_CREATE":
            payload["locale"] = self.locales.get(int((payload.get("member") or payload)["user"]["id"]), "en-US")

    async def restart(self, down_for=0):
        """As after a crash: the new process has only what was committed."""
        await self.env.settle()
        await self.env.restart_bot(_Nothing())
        await self._database.aclose()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(await self._new_bot())
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def person(self, name, locale="de", guild=None, **permissions):
        guild = guild or self.guild
        roles = [guild.create_role(name[:20], permissions=discord.Permissions(**permissions))] if permissions else []
        member = guild.add_member(self.env.create_user(name), roles=roles)
        self.locales[member.id] = locale
        return member

    def messages(self, channel=None):
        return list(self.env.backend.messages.get((channel or self.channel).id, {}).values())

    def public(self, channel=None):
        return [message for message in self.messages(channel) if not message.flags & EPHEMERAL]

    def private(self, person, channel=None):
        return [m for m in self.messages(channel) if m.flags & EPHEMERAL and m.visible_to(person.id)]

    def hand(self, person, channel=None):
        """His newest message with buttons of a hand."""
        hands = (m for m in reversed(self.private(person, channel)) if any(map(_of_a_hand, buttons(m))))
        return next(hands, None)

    def said(self, person, channel=None):
        return text(self.private(person, channel)[-1])

    async def command(self, person, name, channel=None, **options):
        return await person.slash(channel or self.channel, name, **options)

    async def click(self, person, message, custom_id):
        return await person.click(simcord.ResponseMessage(self.env, message), custom_id=custom_id)

    async def tap(self, person, label, message=None):
        """Tap the button with this label, or whose id ends so, on his hand."""
        message = message or self.hand(person)
        found = [b for b in buttons(message) if b.get("label") == label or b["custom_id"].endswith(f":{label}")]
        assert found, f"no {label!r} among {[b.get('label') or b['custom_id'] for b in buttons(message)]}"
        return await self.click(person, message, found[0]["custom_id"])

    async def pick(self, person, kind, *values, message=None):
        message = message or self.hand(person)
        select = next(c for c in walk(message.components) if c["type"] == 3 and c["custom_id"].startswith(kind))
        return await person.select(simcord.ResponseMessage(self.env, message), values, custom_id=select["custom_id"])

    async def join(self, person, message):
        (green,) = (each for each in buttons(message) if each["style"] == GREEN)
        return await self.click(person, message, green["custom_id"])

    async def seat(self, people, **options):
        """The first opens a table and the others join it."""
        await self.command(people[0], "skat start", **options)
        table = self.room.tables[max(self.room.tables)]
        message = next(m for m in self.public() if any(b["custom_id"] == f"cards:{table.id}" for b in buttons(m)))
        for person in people[1:]:
            await self.join(person, message)
        return table

    def deal(self, **hands):
        """The next deal. Vorhand is the second to sit down, Hinterhand the first."""
        self.deals.append(dealt(**hands).deal)

    async def say(self, people, *labels):
        """Each label is tapped by whoever is on turn at the newest table."""
        for label in labels:
            await self.tap(self.on_turn(people), label)

    def on_turn(self, people):
        state = self.room.tables[max(self.room.tables)].state
        return next(each for each in people if each.id == state.players[state.seats[state.game.turn]].discord_id)

    async def tap_coloured(self, people, channel=None):
        """One tap on a coloured button, by whoever has one. False if nobody has."""
        for person in people:
            if (hand := self.hand(person, channel)) and (choices := coloured(hand)):
                await self.click(person, hand, self.rng.choice(choices)["custom_id"])
                return True
        return False

    async def play(self, people, table_id, until=lambda state: False, channel=None):
        """Tap at random until the series is over or `until` holds."""
        for _ in range(5000):
            table = self.room.tables.get(table_id)
            if not table or table.state.sitting.stage is Stage.FINISHED or until(table.state):
                return
            if not await self.tap_coloured(people, channel):
                await self.wait(1)
        raise AssertionError("the table stalls")


def _of_a_hand(button):
    return button["custom_id"].split(":")[0] in ("menu", "leave", "again")


class _Nothing(discord.AutoShardedClient):
    """Holds simcord's place while the bot is down."""

    def __init__(self):
        super().__init__(intents=discord.Intents.none(), shard_count=1)
