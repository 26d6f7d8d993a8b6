"""What Discord keeps: messages and interactions, and what each request does to them."""

import time
from collections import defaultdict
from itertools import count

from tests.loopback import payloads
from tests.loopback.limits import TOKEN, Bucket, Refusal, too_many

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
TOKEN_MARK = "aW50ZXJhY3Rpb246"  # every token starts so, which lets a test search a log for them
COMMAND, TAP = 2, 3
NEW_MESSAGE, THINKING, ACKNOWLEDGE, REDRAW = 4, 5, 6, 7
BUTTON = 2
UNKNOWN_MESSAGE = (404, 10008, "Unknown Message")


class Message:
    def __init__(self, message_id, channel_id, origin):
        self.id, self.channel_id = message_id, channel_id
        self.json = payloads.message(message_id, channel_id, origin)
        self.reader = None  # of an ephemeral message
        self.buttons, self.pings = [], []
        self.edits_in_flight = 0
        self.too_old = False

    def write(self, body):
        if "components" in body:
            flat = _flattened(body["components"], [])
            ids = [each["custom_id"] for each in flat if "custom_id" in each]
            if len(flat) > 40 or len(set(ids)) < len(ids):
                raise Refusal(400, 50035, "Invalid Form Body")
            self.buttons = [each for each in flat if each["type"] == BUTTON]
            self.json["components"] = body["components"]
        self.json["flags"] |= body.get("flags", 0)
        self.pings = [int(each) for each in body.get("allowed_mentions", {}).get("users", ())]


def _flattened(components, flat):
    for component in components:
        flat.append(component)
        component["id"] = len(flat)
        if "components" in component:
            _flattened(component["components"], flat)
    return flat


class Interaction:
    __slots__ = ("answer", "bucket", "dead", "id", "made_at", "message", "person", "refused", "token", "type")

    def __init__(self, interaction_id, person, message, limit):
        self.id, self.person, self.type = interaction_id, person, TAP if message else COMMAND
        self.message = message  # the one tapped, until an answer makes a new one
        self.token = f"{TOKEN_MARK}{interaction_id}{'x' * 170}"
        self.made_at, self.bucket = time.monotonic(), Bucket(limit)
        self.answer = None
        self.dead = self.refused = False


class World:
    """`watcher` is told of each answer, and of each message that is written or deleted."""

    def __init__(self):
        self.new_id = count(1_400_000_000_000_000_000).__next__
        self.guilds = defaultdict(list)
        self.messages, self.interactions, self.emojis, self.commands = {}, {}, [], []
        self.watcher, self.token_limit = None, TOKEN
        self._nonces = {}

    def interact(self, person, message):
        interaction = Interaction(self.new_id(), person, message, self.token_limit)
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
        interaction.answer = kind
        self.watcher.answered(interaction)
        about, resource = {"id": str(interaction.id), "type": interaction.type}, {"type": kind}
        if kind in (NEW_MESSAGE, THINKING, REDRAW):
            about["response_message_id"], resource["message"] = str(interaction.message.id), interaction.message.json
        return {"interaction": about, "resource": resource}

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

    def add_emoji(self, name):
        self.emojis.append(payloads.emoji(self.new_id(), name))
        return self.emojis[-1]

    def set_commands(self, commands):
        self.commands = [each | {"id": str(self.new_id()), "application_id": payloads.BOT["id"]} for each in commands]
        return self.commands
