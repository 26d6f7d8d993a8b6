"""People who know no Skat: they tap coloured buttons at random, and see only what Discord shows them."""

import asyncio
import random
import time
from array import array
from collections import Counter, defaultdict
from typing import NamedTuple

from tests.loopback import payloads
from tests.loopback.process import until
from tests.loopback.world import ANSWER_SECONDS

GREY, GREEN = 2, 3
TABLES_IN_A_GUILD = 4


class Place(NamedTuple):
    """How far a table has come, as the id of a move in turn tells it."""

    game: int
    step: int


def place_of(custom_id):
    kind, *parts = custom_id.split(":")
    in_turn = kind in ("move", "play", "confirm") and parts[2].isdecimal()
    return Place(int(parts[1]), int(parts[2])) if in_turn else None


class Person:
    def __init__(self, crowd, party, name):
        self.crowd, self.party, self.guild_id, self.channel_id = crowd, party, party.guild_id, party.channel_id
        self.id, self.locale = crowd.world.new_id(), crowd.rng.choice(("de", "en-GB"))
        self.account = payloads.user(self.id, name)
        self.context = payloads.context(self)
        self.hands = {}  # all on his screen, by id, each with the place that it shows
        self.on_turn_at = {}  # by hand
        self.hand = self.latest = self._thinking = None

    @property
    def place(self):
        return self.hand and self.hands[self.hand.id]

    def has(self, kind):
        return bool(self.hand) and any(each["custom_id"].split(":")[0] == kind for each in self.hand.buttons)

    def look(self):
        """He taps once for each time that his hand is drawn or his tap fails, so a missed redraw stalls the table."""
        if not self._thinking and self.hand and self.crowd.choices(self):
            self._thinking = asyncio.get_running_loop().call_later(self.crowd.thought(), self._tap)

    def _tap(self):
        self._thinking, crowd = None, self.crowd
        if self.hand and (choices := crowd.choices(self)):
            for _ in range(1 + (crowd.rng.random() < crowd.double_taps)):  # the second may hit another button
                crowd.tap(self, self.hand, crowd.rng.choice(choices))
            if crowd.rng.random() < crowd.new_hands:
                crowd.command(self, "hand")

    async def get_hand(self, ask):
        """If the first way fails he may be seated all the same, so he asks for his hand before trying it again."""
        for attempt in range(40):
            interaction = self.crowd.command(self, "hand") if attempt % 2 else ask()
            await until(lambda asked=interaction: asked.answer or asked.dead, "an answer")
            if interaction.answer and not self.hand:
                await asyncio.sleep(0.5)  # a placeholder may yet be filled
            if self.hand:
                return
        raise AssertionError("a player gets no hand")


class Party:
    """The people at one table, in a channel of their own."""

    def __init__(self, crowd, guild_id, people):
        self.crowd, self.guild_id, self.channel_id = crowd, guild_id, crowd.world.new_id()
        self.people = [Person(crowd, self, name) for name in ("Anna", "Ben", "Cleo")[:people]]
        self.board = None  # the table message
        self.place, self.moves = Place(0, 0), 0
        self.tapped_at = self.unshown_since = None

    @property
    def finished(self):
        return all(person.has("again") for person in self.people)

    @property
    def public(self):
        messages = self.crowd.world.messages.values()
        return [each for each in messages if each.channel_id == self.channel_id and not each.reader]

    def _green(self):
        return next((each["custom_id"] for each in self.board.buttons if each["style"] == GREEN), None)

    async def sit_down(self, **options):
        crowd, (opener, *others) = self.crowd, self.people
        await opener.get_hand(lambda: crowd.command(opener, "start", computers=2 - len(others), **options))
        await until(lambda: self.board, "the table message")
        join = self._green()
        for person in others:
            await person.get_hand(lambda joiner=person: crowd.tap(joiner, self.board, join))


def coloured(person):
    return [each["custom_id"] for each in person.hand.buttons if each["style"] != GREY]


def round_after_round(person):
    return coloured(person) or [each["custom_id"] for each in person.hand.buttons if each["custom_id"][:6] == "again:"]


def nothing(person):
    return []


class Crowd:
    """Everyone at every table, with what they tapped, what they saw and how long they waited."""

    def __init__(self, loopback, tables, people, seed):
        self.loopback, self.world, self.rng = loopback, loopback.world, random.Random(seed)
        self.world.watcher = self
        self.choices, self.think = nothing, 0.01
        self.double_taps = self.new_hands = 0  # the share of taps that come with one
        self.parties = {}
        for number in range(tables):
            if number % TABLES_IN_A_GUILD == 0:
                guild_id = self.world.new_id()
            party = Party(self, guild_id, people)
            self.parties[party.channel_id] = party
            self.world.guilds[guild_id].append(party.channel_id)
        self.tapped = defaultdict(set)  # the buttons' ids, by person and place
        self.seen = defaultdict(set)  # the cards on buttons, by person and place
        self.start_counting()

    def start_counting(self):
        self.counts = Counter()
        self.answer_seconds, self.next_hand_seconds, self.public_seconds = array("d"), array("d"), array("d")

    def play(self, choices):
        self.choices = choices
        for party in self.parties.values():
            for person in party.people:
                person.look()

    def thought(self):
        return self.think * self.rng.uniform(0.5, 1.5)

    def command(self, person, name, **options):
        return self._interact(person, None, payloads.command(name, options))

    def tap(self, person, message, custom_id):
        if place := place_of(custom_id):
            self.tapped[person.id, place].add(custom_id)
            person.party.tapped_at = time.monotonic()
        return self._interact(person, message, {"custom_id": custom_id, "component_type": 2})

    def _interact(self, person, message, data):
        interaction, loop = self.world.interact(person, message), asyncio.get_running_loop()
        person.latest = interaction
        event = {"id": str(interaction.id), "type": interaction.type, "token": interaction.token, "data": data}
        if message:
            event["message"] = dict(message.json)
        gateway = self.loopback.gateway
        loop.call_later(self.loopback.one_way(), gateway.dispatch, "INTERACTION_CREATE", person.context | event)
        # With no bot on the line, waiting out the deadline would only slow the tests.
        loop.call_later(ANSWER_SECONDS if gateway.connected else 0.3, self._give_up, interaction)
        return interaction

    def _give_up(self, interaction):
        if not interaction.answer:
            interaction.dead = True
            self.counts["unanswered"] += 1
            interaction.person.look()

    def answered(self, interaction):
        self.counts["answered"] += 1
        self.counts[f"type {interaction.answer}"] += 1
        self.answer_seconds.append(time.monotonic() - interaction.made_at)

    def written(self, message):
        party = self.parties[message.channel_id]
        if message.reader:
            self._read_hand(party, message.reader, message)
        elif len(message.pings) == 1:
            person = next(each for each in party.people if each.id == message.pings[0])
            self.counts["reminders"] += 1
            self.tap(person, message, message.buttons[0]["custom_id"])
        elif not message.pings and any(each["custom_id"][:5] in ("join:", "cards") for each in message.buttons):
            party.board = message
            if party.unshown_since:
                self.public_seconds.append(time.monotonic() - party.unshown_since)
                party.unshown_since = None

    def _read_hand(self, party, person, message):
        ids = [each["custom_id"] for each in message.buttons]
        if not any(each.split(":")[0] in ("menu", "leave", "again", "daily-standings") for each in ids):
            return
        before = person.hands.get(message.id, Place(0, 0))
        if place := next(filter(None, map(place_of, ids)), None):
            if place < before:
                self.loopback.offences.append(f"a hand goes back from {before} to {place}")
            self.seen[person.id, place].add("".join(each[-2:] for each in ids if each[:5] == "play:"))
            person.on_turn_at[message.id] = place
        elif (last := person.on_turn_at.get(message.id)) and all(each["style"] == GREY for each in message.buttons):
            place = Place(last.game, last.step + 1)  # it shows that his move is made
        else:
            place = before
        person.hands[message.id] = max(before, place)
        person.hand = self.world.messages[max(person.hands)]
        if place > party.place:
            party.place, party.moves = place, party.moves + 1
            party.unshown_since = party.unshown_since or time.monotonic()
            self.counts["moves"] += 1
        if party.tapped_at and place.step and coloured(person):
            self.next_hand_seconds.append(time.monotonic() - party.tapped_at)
            party.tapped_at = None
        person.look()

    def deleted(self, message):
        if (person := message.reader) and person.hands.pop(message.id, None):
            person.hand = self.world.messages.get(max(person.hands, default=None))
            person.look()
