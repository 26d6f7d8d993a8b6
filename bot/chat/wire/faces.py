"""Card faces as application emojis. Until a deck is uploaded, its cards are text."""

import asyncio
import logging

import discord

from bot.chat.wire import errors
from bot.chat.wire.errands import Errands
from bot.chat.wire.pacing import Pacer
from bot.screens import art
from bot.screens.look import FACES, Look
from bot.screens.naming import Deck
from bot.screens.texts import LANGUAGES
from bot.tables.clock import Clock

log = logging.getLogger(__name__)

RETRY_SECONDS = 300


def picture(look: Look, face: str) -> bytes:
    return art.png(art.face(look, face))


def all_faces() -> dict[str, tuple[Look, str]]:
    """By emoji name, the most used deck first."""
    looks = [Look(language, deck) for deck in Deck for language in LANGUAGES]
    return {look.emoji_name(face): (look, face) for look in looks for face in FACES}


class Faces:
    def __init__(self, client: discord.Client, clock: Clock, errands: Errands, pacer: Pacer) -> None:
        self._client, self._clock, self._errands, self._pacer = client, clock, errands, pacer
        self.ids: dict[str, int] = {}
        self._looks: dict[tuple[str, Deck], Look] = {}
        self._uploading: asyncio.Task[None] | None = None

    def look(self, language: str, deck: Deck = Deck.TOURNAMENT) -> Look:
        if (language, deck) not in self._looks:
            self._looks[language, deck] = Look(language, deck, self.ids)
        return self._looks[language, deck]

    async def load(self) -> None:
        """Look the faces up by name, and upload the missing ones in the background."""
        await self._fetch()
        self._upload_after(0)

    def blamed_for(self, error: Exception) -> bool:
        """If Discord has refused an emoji, cards are text until the faces have been looked up again."""
        if not errors.refuses_an_emoji(error):
            return False
        if self.ids:
            log.warning("Cards are text for %s s: %s", RETRY_SECONDS, errors.summary(error))
        had_faces, self.ids, self._looks = bool(self.ids), {}, {}
        self._upload_after(RETRY_SECONDS)
        return had_faces

    def _upload_after(self, seconds: float) -> None:
        if not self._uploading or self._uploading.done():
            self._uploading = self._errands.start(self._upload(seconds))

    async def _fetch(self) -> bool:
        try:
            self.ids = {emoji.name: emoji.id for emoji in await self._client.fetch_application_emojis()}
        except errors.FAILURES as error:
            log.warning("Card faces could not be listed: %s", errors.summary(error))
            return False
        self._looks = {}
        return True

    async def _upload(self, pause: float) -> None:
        faces = all_faces()
        while faces.keys() - self.ids.keys():
            if pause:
                await self._clock.sleep(pause)
            pause = RETRY_SECONDS
            if not await self._fetch():
                continue
            try:
                for name in [name for name in faces if name not in self.ids]:
                    image = await asyncio.to_thread(picture, *faces[name])
                    await self._pacer.turn(None, urgent=False)
                    self.ids[name] = (await self._client.create_application_emoji(name=name, image=image)).id
                    self._looks = {}
            except errors.FAILURES as error:
                log.warning("A card face could not be uploaded: %s", errors.summary(error))
