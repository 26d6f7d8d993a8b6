"""One command, tap or form, and the answer that it must get within three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from typing import Any

import discord

from bot.chat.uploads import too_large, within
from bot.chat.wire import Wire, errors, portal
from bot.chat.wire.workshop import Result, Work
from bot.screens.layout import Screen, to_files, to_view, uploads
from bot.screens.look import Look
from bot.screens.naming import Deck
from bot.screens.texts import ENGLISH, GERMAN, Phrase
from bot.screens.texts import refusals as say
from bot.store import players
from bot.store.database import Database
from bot.store.players import Preferences
from bot.views.mishaps import Mishap
from bot.views.refusals import Refusal
from rules import Refused
from rules.scorelist import Player

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.8
RETRIES = 2


def _ours(words: str) -> Phrase:
    """Unlike a user's text, it is neither escaped nor cut."""
    return Phrase(words, words)


class Request:
    def __init__(self, interaction: discord.Interaction, wire: Wire, db: Database) -> None:
        self.interaction, self._wire, self._db = interaction, wire, db
        self.data: Any = interaction.data or {}
        self.received_at = self._wire.clock.now()
        self.answered = False
        self.thinking = False  # Discord shows a placeholder
        self.original_id = interaction.message.id if interaction.message else None  # of its token's "@original"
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

    @property
    def client_language(self) -> str:
        return GERMAN if self.interaction.locale is discord.Locale.german else ENGLISH

    async def preferences(self) -> Preferences:
        return await players.preferences(self._db, self.interaction.user.id)

    async def language(self) -> str:
        return (await self.look()).language

    async def look(self) -> Look:
        chosen = await self.preferences()
        return self._wire.faces.look(chosen.language or self.client_language, Deck(chosen.deck or Deck.TOURNAMENT))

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
        client = self._wire.client
        if missing := self.missing_permissions(*also):
            if not client.get_guild(self.guild_id):
                raise Refused(Mishap.BOT_NOT_INVITED, link=_ours(portal.invite_link(client)))
            names = (", ".join(words) for words in zip(*(say.PERMISSIONS[name] for name in missing), strict=True))
            raise Refused(Refusal.MISSING_PERMISSIONS, names=Phrase(*names))
        if await self._shut_out_of_thread():
            raise Refused(Mishap.CLOSED_THREAD, bot=_ours(client.user.mention if client.user else ""))

    async def _shut_out_of_thread(self) -> bool:
        """Permissions do not tell whether the bot is a member of a private thread."""
        client, channel = self._wire.client, self.interaction.channel
        if isinstance(channel, discord.Thread) and channel.is_private() and not client.get_channel(channel.id):
            await self._wire.pacer.turn(None, urgent=True)
            try:
                await client.fetch_channel(channel.id)
            except discord.Forbidden:
                return True
        return False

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
            await self._defer(thinking=new_message or self.interaction.message is None)
        elif self._stalling:
            await self._stalling
        if self._failure:  # its token is dead, and must not take a live one's place
            raise self._failure

    async def send(self, screen: Screen) -> int:
        """Answer with a new message that only the sender sees, and return its id."""
        interaction = self.interaction
        if not self.answered and not any(uploads(screen)):
            sent = await self._first(lambda: interaction.response.send_message(view=to_view(screen), ephemeral=True))
            message_id = sent and sent.message_id
            with self._on_the_token():
                self.original_id = int(message_id or (await interaction.original_response()).id)
            return self.original_id
        await self.acknowledge(new_message=True)  # an upload may take longer than the first answer may
        return await (self._rewrite(screen) if self.thinking else self._follow_up(screen))

    async def revise(self, message_id: int, screen: Screen) -> None:
        """Rewrite what `send` sent."""
        await self._rewrite(screen, None if message_id == self.original_id else message_id)

    async def publish(self, screen: Screen) -> None:
        """Answer a tap with a new message that the whole channel sees."""
        await self.acknowledge()
        await self._follow_up(screen, ephemeral=False)

    async def redraw(self, screen: Screen) -> None:
        """Answer by rewriting the message that was tapped."""
        if not self.answered and not any(uploads(screen)):
            await self._first(lambda: self._wire.tokens.redraw(self.interaction, screen))
        else:
            await self.acknowledge()
            await self._rewrite(screen)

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
                return await self._insisting(respond)
        except errors.FAILURES as error:
            code = errors.code(error)
            if code in (errors.INVALID_PAYLOAD, errors.EMOJI_GONE, errors.OLD_MESSAGE_LIMIT):
                self.answered = False  # another answer can still be given
                self._wire.faces.blamed_for(error)
            elif code == errors.ALREADY_ANSWERED:  # an earlier try did arrive
                return None
            else:
                self._failure = error
            raise

    async def _insisting(self, respond: Callable[[], Awaitable[Any]]) -> Any:
        """Most often a kept-alive connection had been closed by the other side."""
        for _ in range(RETRIES):
            try:
                return await respond()
            except errors.FAILURES as error:
                if not errors.passing(error) or errors.code(error) == errors.OLD_MESSAGE_LIMIT:
                    raise
                if isinstance(error, errors.HeldBack):
                    await self._wire.clock.sleep(error.seconds)
        return await respond()

    def _stall(self) -> None:
        self.answered = True
        self._stalling = self._wire.errands.start(self._defer_unasked())

    async def _defer_unasked(self) -> None:
        with suppress(*errors.FAILURES):  # the handler learns of it when it answers
            await self._defer(thinking=self.interaction.message is None)

    async def _defer(self, *, thinking: bool) -> None:
        if thinking:
            self.thinking, self.original_id = True, None
        await self._first(lambda: self.interaction.response.defer(ephemeral=True, thinking=thinking))

    async def _rewrite(self, screen: Screen, follow_up_id: int | None = None) -> int:
        """Discord has at times refused uploads on an edit. Then they go as a follow-up."""
        try:
            return await self._edit(screen, follow_up_id)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST or not any(uploads(screen)):
                raise
            log.warning("An upload was refused on an edit: %s", errors.summary(error))
        await self._edit(("⬇️",), follow_up_id)
        return await self._follow_up(screen)

    async def _edit(self, screen: Screen, follow_up_id: int | None) -> int:
        interaction, screen = self.interaction, await within(self.interaction.filesize_limit, screen)
        view, files = to_view(screen), to_files(screen)
        with self._on_the_token():
            if follow_up_id:
                return (await interaction.followup.edit_message(follow_up_id, view=view, attachments=files)).id
            self.original_id = (await interaction.edit_original_response(view=view, attachments=files)).id
        self.thinking = False
        return self.original_id

    async def _follow_up(self, screen: Screen, *, ephemeral: bool = True) -> int:
        followup, screen = self.interaction.followup, await within(self.interaction.filesize_limit, screen)
        with self._on_the_token():
            return (
                await followup.send(view=to_view(screen), files=to_files(screen), ephemeral=ephemeral, wait=True)
            ).id

    @contextmanager
    def _on_the_token(self) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            if error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                raise too_large(self.interaction.filesize_limit) from None
            if errors.ends_the_token(error):
                self._failure = error
            self._wire.faces.blamed_for(error)
            raise
