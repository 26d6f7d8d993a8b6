"""Discord's REST routes: which there are, who may call them, and the limits on each."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tests.loopback import payloads
from tests.loopback.limits import CHANNEL, EVERYWHERE, OLD_MESSAGES, Bucket, Refusal
from tests.loopback.world import REDRAW, UNKNOWN_MESSAGE, Interaction, Message


class Call(NamedTuple):
    route: str
    apply: Callable[[], object]
    buckets: tuple[Bucket, ...]  # the last one's headers are sent; the others are hidden
    interaction: Interaction | None = None
    edits: Message | None = None


class Rest:
    def __init__(self, world, token, gateway):
        self._world, self._authorisation, self._gateway = world, f"Bot {token}", gateway
        self._everywhere = Bucket(EVERYWHERE)
        self._channels = defaultdict(lambda: Bucket(CHANNEL))
        self._old_messages = defaultdict(lambda: Bucket(OLD_MESSAGES))
        self._hidden = None

    def hide_limit_on_token_edits(self, limit):
        """One that all tokens of a channel share, and that no header announces."""
        self._hidden = defaultdict(lambda: Bucket(limit))

    def read(self, method, parts, authorisation, body):
        """What a request asks for. Nothing is done yet."""
        if parts[0] in ("interactions", "webhooks"):
            if not (interaction := self._world.interactions.get(parts[2])):
                raise Refusal(404, 10015, "Unknown Webhook")
            return self._on_token(interaction, method, parts[3:], body)
        if authorisation != self._authorisation:
            raise Refusal(401, 0, "401: Unauthorized")
        if parts[0] == "channels" and parts[2:3] == ["messages"]:
            return self._in_channel(int(parts[1]), method, parts[3:], body)
        return Call("setup", partial(self._set_up, method, parts, body), (self._everywhere, Bucket(EVERYWHERE)))

    def _on_token(self, interaction, method, parts, body):
        world, buckets = self._world, (interaction.bucket,)
        if parts == ["callback"]:
            edits = interaction.message if body["type"] == REDRAW else None
            return Call("answer", partial(world.callback, interaction, body), buckets, interaction, edits)

        def apply():
            world.require_live(interaction)
            if parts:
                result = self._on_message(method, world.named(interaction, parts[1]).id, body)
            else:
                result = world.follow_up(interaction, body)
            interaction.shown |= method != "GET"
            return result

        if method != "PATCH":
            return Call("token", apply, buckets, interaction)
        if self._hidden is not None:
            buckets = (self._hidden[interaction.person.channel_id], *buckets)
        edited = interaction.message if parts[1] == "@original" else world.messages.get(int(parts[1]))
        return Call("token edit", apply, buckets, interaction, edited)

    def _in_channel(self, channel_id, method, parts, body):
        world, buckets = self._world, (self._everywhere, self._channels[channel_id])
        if not parts:
            return Call("post", partial(world.post, channel_id, body), buckets)
        message = world.messages.get(int(parts[0]))
        if message and (message.reader or message.channel_id != channel_id):
            raise Refusal(*UNKNOWN_MESSAGE)
        apply = partial(self._on_message, method, int(parts[0]), body)
        if method == "PATCH":
            hidden = (self._old_messages[channel_id],) if message and message.old else ()
            return Call("edit", apply, (*hidden, *buckets), edits=message)
        return Call("delete", apply, (self._everywhere, Bucket(CHANNEL._replace(name="delete"))))

    def _on_message(self, method, message_id, body):
        message = self._world.message(message_id)
        if method == "PATCH":
            return self._world.edit(message, body)
        return self._world.delete(message) if method == "DELETE" else message.json

    def _set_up(self, method, parts, body):
        world = self._world
        match method, *parts:
            case "GET", "users", "@me":
                return payloads.BOT
            case "GET", "oauth2", "applications", "@me":
                return world.application
            case "POST", "channels", channel_id, "threads":
                return world.add_thread(int(channel_id))
            case "GET", "channels", _:  # only private threads are asked for, and the bot is in none
                raise Refusal(403, 50001, "Missing Access")
            case "GET", "gateway", "bot":
                sessions = {"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1}
                return {"url": self._gateway.url, "shards": 1, "session_start_limit": sessions}
            case "GET", "applications", _, "commands":
                return world.commands
            case "PUT", "applications", _, "commands":
                return world.set_commands(body)
            case "GET", "applications", _, "emojis":
                return {"items": world.emojis}
            case "POST", "applications", _, "emojis":
                return world.add_emoji(body["name"])
        raise NotImplementedError(f"{method} {'/'.join(parts)}")
