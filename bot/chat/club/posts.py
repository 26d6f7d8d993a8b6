"""The live messages of evenings and of lists for real cards. Each is drawn from what is committed."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from bot.chat.club.recent import Recent
from bot.chat.delivery.public import Content, PublicMessage
from bot.club import evenings as evening_of
from bot.club import pads as pad_of
from bot.club.club import Subject
from bot.screens.club import evening, pad
from bot.screens.texts.club import evening as say
from bot.store import evenings, pads
from bot.store.evenings import EveningHead
from bot.store.pads import Posting
from bot.tables.state import TableState
from bot.tables.table import Table
from rules import Refused
from rules.scorelist import Player, PlayerId

if TYPE_CHECKING:
    from bot.chat.client import SkatBot

MOST_MESSAGES = 500  # an older one is looked up again


class Posts:
    def __init__(self, bot: "SkatBot") -> None:
        self._bot = bot
        self._messages: Recent[tuple[Subject, int], PublicMessage] = Recent(MOST_MESSAGES)
        bot.club.watchers.append(self.changed)
        bot.room.watchers.append(self._table_changed)

    async def resume(self) -> None:
        """A crash may have come between a commit and its edit."""
        for head in await evenings.still_open(self._bot.db):
            self.changed(Subject.EVENING, head.id)

    def changed(self, subject: Subject, which: int) -> None:
        self._bot.errands.start(self._touch(subject, which))

    def _table_changed(self, table: Table, old: TableState | None) -> None:
        new = table.state
        if old and new.sitting.club and (old.lines is not new.lines or old.sitting.stage is not new.sitting.stage):
            self.changed(Subject.LIST, table.id)

    async def _touch(self, subject: Subject, which: int) -> None:
        db = self._bot.db
        if subject is Subject.LIST and (place := await evenings.place_of(db, which)):
            subject, which = Subject.EVENING, place[0]
        if (subject, which) not in self._messages:
            if subject is Subject.EVENING:
                head = await evenings.head(db, which, discarded_too=True)
                new = head and self._of_evening(head)
            else:
                posting = await pads.posting(db, which)
                new = posting and self._of_pad(which, posting)
            if not new:
                return
            self._messages.setdefault((subject, which), new)
        message = self._messages.keep((subject, which), self._messages[subject, which])
        message.unblock()
        message.touch()

    def _of_evening(self, head: EveningHead) -> PublicMessage | None:
        bot = self._bot

        async def draw(nameless: bool) -> Content:
            try:
                view = await evening_of.view(bot.club, head.guild_id, head.id)
                view = view._replace(players=_numbered(view.players)) if nameless else view
                screen = evening.public(view, bot.faces.look(head.language))
            except Refused:
                screen = (say.DISCARDED(head.language),)
            return Content(screen, (Subject.EVENING.name, head.id, head.day))

        save = partial(evenings.save_message, head.id)
        if not head.channel_id:
            return None
        return PublicMessage(bot, head.channel_id, head.message_id, draw, lambda sent: bot.db.commit_soon(save(sent)))

    def _of_pad(self, list_id: int, posting: Posting) -> PublicMessage:
        bot = self._bot

        async def draw(nameless: bool) -> Content:
            view = await pad_of.view(bot.club, posting.guild_id, list_id)
            if nameless:
                view = view._replace(list=view.list._replace(players=_numbered(view.list.players)))
            return Content(pad.public(view, bot.faces.look(posting.language)), (Subject.LIST.name, list_id))

        save = partial(pads.save_message, list_id)
        return PublicMessage(
            bot, posting.channel_id, posting.message_id, draw, lambda sent: bot.db.commit_soon(save(sent))
        )


def _numbered(players: Mapping[PlayerId, Player]) -> dict[PlayerId, Player]:
    return {key: player._replace(name=f"#{key}") for key, player in players.items()}
