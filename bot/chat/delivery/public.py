"""A message in a channel that the bot keeps up to date."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.chat.delivery.writer import Writer
from bot.chat.wire import Wire, errors
from bot.screens.layout import Screen, to_files, to_plain, to_view
from bot.tables.room import Room
from bot.views.terms import HOUR

log = logging.getLogger(__name__)

RETRY_BLOCKED_SECONDS = 60  # refusals count towards a ban
FRESH_SECONDS = HOUR - 120  # Discord limits edits of messages older than an hour


class Content(NamedTuple):
    screen: Screen
    key: object  # tells this post from all others, so that Discord drops a repeat after a crash or a lost answer
    pings: Sequence[int] = ()  # with these, the screen holds only texts and rows


class PublicMessage(Writer):
    """`draw` gives the content, or None if there should be no message. Its argument asks to leave out users' text."""

    def __init__(
        self,
        wire: Wire,
        room: Room,
        channel_id: int,
        message_id: int | None,
        draw: Callable[[bool], Awaitable[Content | None]],
        save: Callable[[int | None], None],
        *,
        edits: bool = True,  # else new content is posted anew, so that it notifies
        posted_at: float = 0,  # at the earliest
        on_blocked: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(wire)
        self.message_id = message_id
        self.blocked_at: float | None = None
        self._room, self._draw, self._save, self._edits = room, draw, save, edits
        self._channel = wire.client.get_partial_messageable(channel_id)
        self._shown: Content | None = None
        self._unconfirmed: Content | None = None
        self._replaces: int | None = None
        self._posted_at, self._on_blocked = posted_at, on_blocked
        self._outdated = self._nameless = self._news = self._block_logged = False
        self._giving_way: asyncio.Timeout | None = None

    @property
    def old(self) -> bool:
        return bool(self.message_id) and self._clock.now() > self._posted_at + FRESH_SECONDS

    def touch(self) -> None:
        self._news = True
        if self._giving_way:
            self._giving_way.reschedule(0)
            self._giving_way = None
        super().touch()

    def touch_in_passing(self) -> None:
        """For a change that may wait for all others, such as a single card."""
        super().touch()

    def unblock(self) -> None:
        """Someone is active here and the permissions look right."""
        if self.blocked_at is not None and self._clock.steady() > self.blocked_at + RETRY_BLOCKED_SECONDS:
            self.blocked_at = None
            self.touch()

    async def _write(self) -> None:
        if self.blocked_at is not None:
            return
        try:
            await self._bring_up_to_date()
            self._block_logged = False
        except discord.HTTPException as error:
            if error.status < 500:
                self._unconfirmed = None
            await self._recover(error)

    def _shows(self, content: Content | None) -> bool:
        return content == self._shown and bool(content) == bool(self.message_id) and not self._outdated

    async def _bring_up_to_date(self) -> None:
        """No time-out here: cancelled while it waits out a global limit, discord.py would never send again."""
        editing = bool(self.message_id) and self._edits and not self._outdated
        if editing and not self._news:  # it may wait long, so it is drawn only when its turn has come
            content, self._dirty = None, True
        elif self._shows(content := await self._draw(self._nameless)) and not self._unconfirmed:
            return
        if self.message_id and not editing:  # deleting has a limit of its own, and no hurry unless something follows
            self._news = bool(content) or self._dirty
            await self._turn(None)
        else:
            self._news = self._news or not editing
            await self._turn(self._channel.id, old=editing and self.old)
        if self._unconfirmed:  # it may have arrived, and only a repeat of it tells its id
            self._dirty = True
            await self._post(self._unconfirmed)
            return
        if self._dirty:
            self._dirty = False
            if self._shows(content := await self._draw(self._nameless)):
                return
        if self.message_id and editing and content:
            self._shown = None
            await self._channel.get_partial_message(self.message_id).edit(view=to_view(content.screen))
            self._shown = content
        elif self.message_id:
            await self._channel.get_partial_message(self.message_id).delete()
            self._vanished()
        elif content:
            await self._post(content)

    async def _turn(self, channel_id: int | None, *, old: bool = False) -> None:
        """A routine request stops giving way as soon as there is news."""
        try:
            if not self._news:
                with suppress(TimeoutError):
                    async with asyncio.timeout(None) as self._giving_way:
                        return await self._wire.pacer.turn(channel_id, urgent=False, old=old)
            await self._wire.pacer.turn(channel_id, urgent=True, old=old)
        finally:
            self._giving_way, self._news = None, False

    async def _post(self, content: Content) -> None:
        nonce = hashlib.sha256(repr((self._channel.id, content.key, self._replaces)).encode()).hexdigest()[:25]
        self._unconfirmed = content
        if content.pings:
            text, buttons = to_plain(content.screen)
            mentions = discord.AllowedMentions(users=[discord.Object(user) for user in content.pings])
            message = await self._channel.send(text, view=buttons, nonce=nonce, allowed_mentions=mentions)
        else:
            message = await self._channel.send(
                view=to_view(content.screen), files=to_files(content.screen), nonce=nonce
            )
        self.message_id, self._shown, self._unconfirmed = message.id, content, None
        self._posted_at = self._clock.now()
        self._save(message.id)

    def _vanished(self) -> None:
        self._replaces, self.message_id, self._shown, self._outdated = self.message_id, None, None, False
        self._save(None)
        self._dirty = True

    async def _recover(self, error: discord.HTTPException) -> None:
        if error.code == errors.MESSAGE_GONE:
            self._vanished()
        elif error.code == errors.OLD_MESSAGE_LIMIT:
            self._outdated = self._dirty = True
        elif error.code in errors.CHANNEL_GONE:
            self._block(error)
            await self._room.close(lambda head: head.channel_id == self._channel.id)
        elif error.code in errors.AUTOMOD and not self._nameless:
            self._nameless = self._dirty = True
        elif error.code == errors.THREAD_ARCHIVED and self.message_id:
            await self._reopen_thread()
        elif error.status == 403 or error.code in (errors.THREAD_LOCKED, errors.THREAD_ARCHIVED):
            self._block(error)
        elif self._wire.faces.blamed_for(error):
            self._dirty = True
        else:
            raise error

    def _block(self, error: discord.HTTPException) -> None:
        self.blocked_at = self._clock.steady()
        if not self._block_logged:
            log.warning("A message in channel %s is blocked: %s", self._channel.id, errors.summary(error))
            self._block_logged = True
            self._on_blocked()

    async def _reopen_thread(self) -> None:
        """Any new message reopens it, unless it is locked."""
        await self._wire.pacer.turn(self._channel.id, urgent=True)
        try:
            knock = await self._channel.send("🃏", silent=True)
        except discord.HTTPException as error:
            if errors.passing(error):
                raise
            self._block(error)
            return
        self.touch_later(1)
        await knock.delete()
