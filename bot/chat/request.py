"""One command, tap or form, and the answer that it must get within three seconds."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Any

import discord

from bot.chat.wire import Wire, errors
from bot.chat.wire.workshop import Result, Work
from bot.screens.layout import Screen, passing_view, to_files, to_view, uploads
from bot.screens.look import Look
from bot.screens.naming import Deck
from bot.screens.texts import ENGLISH, GERMAN, Phrase
from bot.screens.texts import refusals as say
from bot.store import players
from bot.store.database import Database
from bot.store.players import Preferences
from bot.views.refusals import Refusal
from rules import Refused
from rules.scorelist import Player

PATIENCE_SECONDS = 1.8
RETRIES = 2


class Request:
    def __init__(self, interaction: discord.Interaction, wire: Wire, db: Database) -> None:
        self.interaction, self._wire, self._db = interaction, wire, db
        self.data: Any = interaction.data or {}
        self.received_at = self._wire.clock.now()
        self.answered = False
        self._placeholder = False
        self._stalling: asyncio.Task[None] | None = None
        self._failure: Exception | None = None
        self._watchdog = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._stall)

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(Refusal.ONLY_IN_SERVERS)
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def values(self) -> list[str]:
        """What was picked in a select."""
        return list(self.data.get("values", ()))

    @property
    def picked(self) -> str:
        """The one value of a select; empty if there is none."""
        return next(iter(self.values), "")

    @property
    def is_button(self) -> bool:
        return bool(self.data.get("component_type") == discord.ComponentType.button.value)

    @property
    def may_post(self) -> bool:
        """Whether the sender could write in this channel himself."""
        allowed, in_thread = self.interaction.permissions, isinstance(self.interaction.channel, discord.Thread)
        return allowed.send_messages_in_threads if in_thread else allowed.send_messages

    async def preferences(self) -> Preferences:
        return await players.preferences(self._db, self.interaction.user.id)

    async def language(self) -> str:
        return (await self.look()).language

    async def look(self) -> Look:
        chosen = await self.preferences()
        client = GERMAN if self.interaction.locale is discord.Locale.german else ENGLISH
        return self._wire.faces.look(chosen.language or client, Deck(chosen.deck or Deck.TOURNAMENT))

    async def player(self) -> Player:
        """The sender as a player of this server, stored from now on."""
        user = self.interaction.user
        return await players.member(self._db, self.guild_id, user.id, user.display_name)

    async def known_player(self) -> Player | None:
        return await players.find_member(self._db, self.guild_id, self.interaction.user.id)

    def missing_permissions(self, *also: str) -> list[str]:
        channel = self.interaction.channel
        send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
        voice = ["connect"] if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else []
        needed = ("view_channel", send, "attach_files", *voice, *also)
        return [name for name in needed if not getattr(self.interaction.app_permissions, name)]

    async def require_permissions(self, *also: str) -> None:
        """An answer works where the bot may not post, so this must be asked before anyone is seated."""
        if missing := self.missing_permissions(*also):
            names = (", ".join(words) for words in zip(*(say.PERMISSIONS[name] for name in missing), strict=True))
            raise Refused(Refusal.MISSING_PERMISSIONS, names=Phrase(*names))

    async def heavy(self, kind: Work, job: Callable[[], Awaitable[Result]], *, same: Hashable = None) -> Result:
        """Do a job in its turn. It reads its own data, and neither answers nor asks for other heavy work."""
        user_id, guild_id = self.interaction.user.id, self.interaction.guild_id or 0
        return await self._wire.workshop.do_for(user_id, kind, guild_id, job, same)

    async def drawn(self, draw: Callable[..., Result], *arguments: object) -> Result:
        """What a function that blocks gives, such as a screen with a picture."""
        return await self.heavy(Work.SCREEN, lambda: asyncio.to_thread(draw, *arguments))

    async def acknowledge(self, *, new_message: bool = False) -> None:
        """Say that an answer is coming. For a tap that shows nothing, unless a new message is on its way."""
        if not self.answered:
            self._placeholder = new_message or self.interaction.message is None
            await self._first(lambda: self.interaction.response.defer(ephemeral=True, thinking=self._placeholder))
        elif self._stalling:
            await self._stalling
            if self._failure:  # its token is dead, and must not take a live one's place
                raise self._failure

    async def send(self, screen: Screen) -> int:
        """Answer with a new message that only the sender sees, and return its id."""
        interaction = self.interaction
        if not self.answered and not any(uploads(screen)):
            sent = await self._first(lambda: interaction.response.send_message(view=to_view(screen), ephemeral=True))
            return int(sent.message_id if sent and sent.message_id else (await interaction.original_response()).id)
        await self.acknowledge(new_message=True)  # an upload may take longer than the first answer may
        if self._placeholder:
            self._placeholder = False
            return (await interaction.edit_original_response(view=to_view(screen), attachments=to_files(screen))).id
        followup = interaction.followup
        return (await followup.send(view=to_view(screen), files=to_files(screen), ephemeral=True, wait=True)).id

    async def revise(self, message_id: int, screen: Screen) -> None:
        """Rewrite what `send` sent."""
        await self.interaction.followup.edit_message(message_id, view=to_view(screen), attachments=to_files(screen))

    async def publish(self, screen: Screen) -> None:
        """Answer a tap with a new message that the whole channel sees."""
        await self.acknowledge()
        await self.interaction.followup.send(view=to_view(screen), files=to_files(screen))

    async def redraw(self, screen: Screen) -> None:
        """Answer by rewriting the message that was tapped."""
        if not self.answered and not any(uploads(screen)):
            with passing_view(screen) as view:
                await self._first(lambda: self.interaction.response.edit_message(view=view))
        else:
            await self.acknowledge()
            await self.interaction.edit_original_response(view=to_view(screen), attachments=to_files(screen))

    async def show(self, screen: Screen) -> None:
        """In place of the private message that was tapped, else as a new one."""
        message = self.interaction.message
        await (self.redraw if message and message.flags.ephemeral else self.send)(screen)

    async def ask(self, form: discord.ui.Modal) -> None:
        """Open a form. What is entered comes back as a request of its own, routed by the form's id."""
        form.stop()
        await self._first(lambda: self.interaction.response.send_modal(form))

    def close(self) -> None:
        self._watchdog.cancel()
        self.interaction.message = None  # an interaction is part of a cycle; its many components need not wait for that

    async def _first(self, respond: Callable[[], Awaitable[Any]]) -> Any:
        self.answered = True
        self._watchdog.cancel()
        try:
            async with asyncio.timeout(errors.REQUEST_SECONDS):
                for _ in range(RETRIES):
                    with suppress(*errors.NETWORK):  # most often a kept-alive connection that the other side had closed
                        return await respond()
                return await respond()
        except discord.HTTPException as error:
            if error.code == errors.INVALID_PAYLOAD:  # a plainer answer can still be given
                self.answered = False
                self._wire.faces.distrust()
            if error.code != errors.ALREADY_ANSWERED:  # else an earlier try did arrive
                raise
        return None

    def _stall(self) -> None:
        self.answered, self._placeholder = True, self.interaction.message is None
        self._stalling = self._wire.errands.start(self._defer())

    async def _defer(self) -> None:
        try:
            await self._first(lambda: self.interaction.response.defer(ephemeral=True, thinking=self._placeholder))
        except errors.FAILURES as error:
            self._failure = error
