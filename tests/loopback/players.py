"""People who know no Skat: they tap coloured buttons at random, and see only what Discord shows them."""

import asyncio
import random
import time
from array import array
from collections import Counter, defaultdict

from tests.loopback import payloads
from tests.loopback.news import News
from tests.loopback.process import until
from tests.loopback.reading import GREEN, GREY, START, controls, kind_of, place_of, sight_of
from tests.loopback.world import ANSWER_SECONDS

TABLES_IN_A_GUILD = 4


class Hand:
    """What one message has shown its player so far. Off turn it tells no step, but its cards only ever get fewer."""

    def __init__(self):
        self.place, self.sight, self.controls = START, None, {}

    def offences(self, sight, now_controls):
        before = self.sight
        if sight.place and sight.place < self.place:
            yield f"a hand goes back from {self.place} to {sight.place}"
        if before and sight.game and sight.game == before.game and not sight.cards <= before.cards:
            yield f"a hand goes back to a played card in game {sight.game}"
        for control, ids in now_controls.items():
            if not ids & self.controls.get(control, ids):
                yield f"a control that means the same has changed from {self.controls[control]} to {ids}"


class Person:
    def __init__(self, crowd, party, name, locale=None):
        self.crowd, self.name = crowd, name
        self.id, self.locale = crowd.world.new_id(), locale or crowd.rng.choice(("de", "en-GB"))
        self.account = payloads.user(self.id, name)
        self.hands = defaultdict(Hand)  # all on his screen, by message id
        self.hand = self.screen = None  # his newest hand, and the private message that was written last
        self.latest = self._thinking = None
        self.move_to(party)

    def move_to(self, party):
        self.party, self.guild_id, self.channel_id = party, party.guild_id, party.channel_id
        self.context = payloads.context(self)

    def has(self, kind):
        return bool(self.hand) and kind in map(kind_of, self.hand.ids)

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

    def __init__(self, crowd, guild_id, people, channel_id=None):
        self.crowd, self.guild_id, self.channel_id = crowd, guild_id, channel_id or crowd.world.new_id()
        self.people = [Person(crowd, self, name) for name in ("Anna", "Ben", "Cleo")[:people]]
        self.board = None  # the table message
        self.place, self.moves = START, 0
        self.tapped_at = self.unshown_since = None
        self.news = News(crowd.news_seconds)

    def take_in(self, people):
        """For a table that was drawn."""
        self.people, self.crowd.parties[self.channel_id] = people, self
        for person in people:
            person.move_to(self)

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
    return coloured(person) or [each for each in person.hand.ids if kind_of(each) == "again"]


def nothing(person):
    return []


class Crowd:
    """Everyone at every table, with what they tapped, what they saw and how long they waited."""

    def __init__(self, loopback, tables, people, seed):
        self.loopback, self.world, self.rng = loopback, loopback.world, random.Random(seed)
        self.world.watcher = self
        self.choices, self.think = nothing, 0.01
        self.double_taps = self.new_hands = 0  # the share of taps that come with one
        self.parties, self.news_seconds = {}, defaultdict(list)
        for number in range(tables):
            if number % TABLES_IN_A_GUILD == 0:
                guild_id = self.world.new_id()
            self.add_party(guild_id, people)
        self.tapped = defaultdict(set)  # the buttons' ids, by person and place
        self.seen = defaultdict(set)  # the cards on buttons, by person and place
        self.held = defaultdict(set)  # all those of a game, on turn or not, by person and game
        self.start_counting()

    def add_party(self, guild_id, people):
        """In a new channel, of which the bot learns when it connects."""
        party = Party(self, guild_id, people)
        self.parties[party.channel_id] = party
        self.world.guilds[guild_id].append(party.channel_id)
        return party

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
        return self.interact(person, None, payloads.command(name, options))

    def tap(self, person, message, custom_id):
        if place := place_of(custom_id):
            self.tapped[person.id, place].add(custom_id)
            person.party.tapped_at = time.monotonic()
        return self.interact(person, message, {"custom_id": custom_id, "component_type": 2})

    def interact(self, person, message, data, kind=None):
        interaction, loop = self.world.interact(person, message, kind), asyncio.get_running_loop()
        person.latest = interaction
        if "component_type" in data and data["custom_id"] not in message.ids:  # "This interaction failed"
            interaction.dead = True
            return interaction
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
            person, tapped = interaction.person, interaction.tapped
            if tapped and tapped.pings == [person.id] and tapped.id in self.world.messages:
                self.tap(person, tapped, tapped.ids[0])  # a turn has only one reminder, and his hand may be dead
            else:
                person.look()

    def answered(self, interaction):
        self.counts["answered"] += 1
        self.counts[f"type {interaction.answer}"] += 1
        self.answer_seconds.append(time.monotonic() - interaction.made_at)

    def written(self, message):
        party = self.parties.get(message.channel_id)
        if person := message.reader:
            person.screen = message
            if sight := sight_of(message):
                self._read_hand(person, message, sight)
        elif party and party.people:
            self._read_channel(party, message)

    def _read_channel(self, party, message):
        if len(message.pings) == 1:
            person = next(each for each in party.people if each.id == message.pings[0])
            self.counts["reminders"] += 1
            self.tap(person, message, message.ids[0])
        elif not message.pings:
            party.news.in_channel(party, message)
            if any(kind_of(each) in ("join", "cards") for each in message.ids):
                party.board = message
                if party.unshown_since:
                    self.public_seconds.append(time.monotonic() - party.unshown_since)
                    party.unshown_since = None

    def _read_hand(self, person, message, sight):
        party, hand, now_controls = person.party, person.hands[message.id], controls(message)
        self.loopback.offences += hand.offences(sight, now_controls)
        if sight.game:
            self.held[person.id, sight.game] |= sight.cards
        if sight.place:
            self.seen[person.id, sight.place].add(sight.cards)
            hand.place = max(hand.place, sight.place)
        elif hand.sight and (asked := hand.sight.place) and (person.id, asked) in self.tapped:
            hand.place = asked._replace(step=asked.step + 1)  # it shows that his move is made
        hand.sight, hand.controls = sight, now_controls
        person.hand = self.world.messages[max(person.hands)]
        party.news.on_hand(person, message)
        if hand.place > party.place:
            party.place, party.moves = hand.place, party.moves + 1
            party.unshown_since = party.unshown_since or time.monotonic()
            self.counts["moves"] += 1
        if party.tapped_at and hand.place.step and coloured(person):
            self.next_hand_seconds.append(time.monotonic() - party.tapped_at)
            party.tapped_at = None
        person.look()

    def deleted(self, message):
        if (person := message.reader) and person.hands.pop(message.id, None):
            person.hand = self.world.messages.get(max(person.hands, default=None))
            person.look()
