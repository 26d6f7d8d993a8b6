"""What Discord keeps: messages and interactions, and what each request does to them."""

import time
from collections import defaultdict
from itertools import count

from tests.loopback import payloads
from tests.loopback.limits import TOKEN, Bucket, Refusal, too_many
from tests.strict import flaw, walk

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
TOKEN_MARK = "aW50ZXJhY3Rpb246"  # every token starts so, which lets a test search a log for them
COMMAND, TAP, FORM_SENT = 2, 3, 5
NEW_MESSAGE, THINKING, ACKNOWLEDGE, REDRAW, SHOW_FORM = 4, 5, 6, 7, 9
ROW, BUTTON, SELECT, TEXT = 1, 2, 3, 10
UNKNOWN_MESSAGE = (404, 10008, "Unknown Message")


class Offence(Refusal):
    """Refused, and the bot's own fault."""

    def __init__(self, what, status=400, code=50035):
        super().__init__(status, code, what)


class Message:
    def __init__(self, message_id, channel_id, origin):
        self.id, self.channel_id = message_id, channel_id
        self.json = payloads.message(message_id, channel_id, origin)
        self.sent_by = origin  # only its token may name this message by id
        self.reader = None  # of an ephemeral message
        self.text, self.ids, self.buttons, self.selects, self.pings, self.files = "", [], [], [], [], []
        self.edits_in_flight = 0
        self.old = False  # over an hour: its edits are limited
        self.too_old = False  # they are all refused

    def write(self, body):
        flags, parts = self.json["flags"] | body.get("flags", 0), list(walk(body.get("components", ())))
        pings = [int(each) for each in body.get("allowed_mentions", {}).get("users", ())]
        if found := flaw(parts) or _misfit(body, parts, flags, pings):
            raise Offence(found)
        for number, part in enumerate(parts, 1):
            part["id"] = number
        self.ids = [each["custom_id"] for each in parts if "custom_id" in each]
        self.buttons = [each for each in parts if each["type"] == BUTTON]
        self.selects = [each for each in parts if each["type"] == SELECT]
        self.text = body.get("content") or "\n".join(each["content"] for each in parts if each["type"] == TEXT)
        self.pings, self.files = pings, [each["filename"] for each in body.get("attachments", ())]
        self.json |= {"flags": flags, "content": body.get("content") or "", "components": body.get("components", [])}


def _misfit(body, parts, flags, pings):
    if not flags & payloads.V2:
        return "components that need the V2 flag" if any(each["type"] >= TEXT for each in parts) else None
    if body.get("content"):
        return "content beside V2 components"
    return "a ping whose push notice is empty" if pings else None


class Interaction:
    def __init__(self, interaction_id, person, message, kind, limit):
        self.id, self.person, self.type = interaction_id, person, kind or (TAP if message else COMMAND)
        self.tapped = message
        self.message = message  # its token's "@original": the one tapped, unless an answer makes a new one
        self.token = f"{TOKEN_MARK}{interaction_id}{'x' * 170}"
        self.made_at, self.bucket = time.monotonic(), Bucket(limit)
        self.answer = self.form = None
        self.shown = self.dead = self.refused = False


class World:
    """`watcher` is told of each answer, and of each message that is written or deleted."""

    def __init__(self):
        self.new_id = count(1_400_000_000_000_000_000).__next__
        self.guilds, self.threads = defaultdict(list), defaultdict(list)  # channels by server, threads by channel
        self.application = dict(payloads.APPLICATION_INFO)
        self.messages, self.interactions, self.emojis, self.commands = {}, {}, [], []
        self.watcher, self.token_limit = None, TOKEN
        self._nonces = {}

    def interact(self, person, message, kind=None):
        interaction = Interaction(self.new_id(), person, message, kind, self.token_limit)
        self.interactions[interaction.token] = interaction
        return interaction

    def callback(self, interaction, body):
        if interaction.answer:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if interaction.dead or time.monotonic() > interaction.made_at + ANSWER_SECONDS:
            interaction.dead = interaction.refused = True
            raise Refusal(404, 10062, "Unknown interaction")
        kind = body["type"]
        if kind in (NEW_MESSAGE, THINKING):
            interaction.message = self._create(interaction.person.channel_id, body.get("data") or {}, interaction)
        elif kind == REDRAW:
            self.edit(self.message(interaction.message.id), body["data"])
        elif kind == SHOW_FORM:
            interaction.form = body["data"]
        interaction.answer, interaction.shown = kind, kind in (NEW_MESSAGE, REDRAW)
        self.watcher.answered(interaction)
        about, resource = {"id": str(interaction.id), "type": interaction.type}, {"type": kind}
        if kind in (NEW_MESSAGE, THINKING, REDRAW):
            about["response_message_id"], resource["message"] = str(interaction.message.id), interaction.message.json
        return {"interaction": about, "resource": resource}

    def still_thinking(self):
        return [
            f"interaction {each.id} is left thinking"
            for each in self.interactions.values()
            if each.answer == THINKING and not each.shown
        ]

    def named(self, interaction, name):
        """The message that this token may edit or delete under this name."""
        message = self.message(interaction.message.id if name == "@original" else int(name))
        if name != "@original" and message.sent_by is not interaction:
            raise Offence("a token names a message that it did not send", *UNKNOWN_MESSAGE[:2])
        return message

    def require_live(self, interaction):
        if not interaction.answer:
            raise Refusal(404, 10015, "Unknown Webhook")
        if interaction.dead or time.monotonic() > interaction.made_at + TOKEN_SECONDS:
            interaction.refused = True
            raise Refusal(401, 50027, "Invalid Webhook Token")

    def message(self, message_id):
        if message_id not in self.messages:
            raise Refusal(*UNKNOWN_MESSAGE)
        return self.messages[message_id]

    def follow_up(self, interaction, body):
        if interaction.answer == THINKING and not interaction.shown:
            raise Offence("a follow-up in place of filling the placeholder")
        return self._create(interaction.person.channel_id, body, interaction).json

    def post(self, channel_id, body):
        if earlier := self.messages.get(self._nonces.get(body.get("nonce"))):
            return earlier.json
        message = self._create(channel_id, body, None)
        if body.get("enforce_nonce"):
            self._nonces[body["nonce"]] = message.id
        return message.json

    def _create(self, channel_id, body, origin):
        message = Message(self.new_id(), channel_id, origin)
        message.write(body)
        if origin and message.json["flags"] & payloads.EPHEMERAL:
            message.reader = origin.person
        self.messages[message.id] = message
        self.watcher.written(message)
        return message

    def edit(self, message, body):
        if message.too_old:
            raise too_many(0.05, "shared", 30046)
        message.write(body)
        self.watcher.written(message)
        return message.json

    def delete(self, message):
        del self.messages[message.id]
        self.watcher.deleted(message)

    def add_thread(self, channel_id):
        guild_id = next(each for each, channels in self.guilds.items() if channel_id in channels)
        self.threads[channel_id].append(self.new_id())
        return payloads.thread(guild_id, channel_id, self.threads[channel_id][-1])

    def add_emoji(self, name):
        self.emojis.append(payloads.emoji(self.new_id(), name))
        return self.emojis[-1]

    def set_commands(self, commands):
        if any((each.get("contexts"), each.get("integration_types")) != ([0], [0]) for each in commands):
            raise Offence("a command is offered outside servers, or to users without the bot")
        self.commands = [each | {"id": str(self.new_id()), "application_id": payloads.BOT["id"]} for each in commands]
        return self.commands
