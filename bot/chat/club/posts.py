"""The live messages of evenings and of lists for real cards. Each is drawn from what is committed."""

from collections.abc import Mapping

from bot.chat.delivery.public import Content, PublicMessage
from bot.chat.recent import Recent
from bot.chat.wire import Wire
from bot.club import evenings as evening_of
from bot.club import pads as pad_of
from bot.club.club import Club, Subject
from bot.screens.club import evening, pad
from bot.screens.texts.club import evening as say
from bot.store import evenings, forgotten, pads
from bot.store.evenings import EveningHead
from bot.store.pads import Posting
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.views.club import EveningView
from bot.views.terms import Counts
from rules import Refused
from rules.scorelist import Player, PlayerId

MOST_MESSAGES = 500  # an older one is looked up again


class Posts:
    def __init__(self, wire: Wire, club: Club) -> None:
        self._wire, self._club, self._db = wire, club, club.db
        self._messages: Recent[tuple[Subject, int, int | None], PublicMessage] = Recent(MOST_MESSAGES)
        club.watchers.append(self.changed)
        club.room.watchers.append(self._table_changed)
        club.room.after_forgetting.append(self._forgotten)

    async def resume(self) -> None:
        """A crash may have come between a commit and its edit."""
        for head in await evenings.still_open(self._db):
            self.changed(Subject.EVENING, head.id)

    def _forgotten(self) -> None:
        self._wire.errands.start(self._take_names_down())

    async def _take_names_down(self) -> None:
        for evening_id in await forgotten.open_evenings(self._db):
            await self._touch(Subject.EVENING, evening_id)
        for list_id in await forgotten.open_pads(self._db):
            await self._touch(Subject.LIST, list_id)

    def changed(self, subject: Subject, which: int) -> None:
        self._wire.errands.start(self._touch(subject, which))

    def _table_changed(self, table: Table, old: TableState | None) -> None:
        new = table.state
        at_evening = new.terms.counts is Counts.EVENING
        if old and at_evening and (old.lines is not new.lines or old.sitting.stage is not new.sitting.stage):
            self.changed(Subject.LIST, table.id)

    async def _touch(self, subject: Subject, which: int) -> None:
        db = self._db
        if subject is Subject.LIST and (place := await evenings.place_of(db, which)):
            subject, which = Subject.EVENING, place[0]
        head = await evenings.head(db, which, discarded_too=True) if subject is Subject.EVENING else None
        key = subject, which, head.channel_id if head else None  # an evening may reopen in another channel
        if key not in self._messages:
            if subject is Subject.EVENING:
                new = head and self._of_evening(head)
            else:
                posting = await pads.posting(db, which)
                new = posting and self._of_pad(which, posting)
            if not new:
                return
            self._messages.setdefault(key, new)
        message = self._messages.keep(key, self._messages[key])
        message.unblock()
        message.touch()

    def _of_evening(self, head: EveningHead) -> PublicMessage | None:
        async def draw(nameless: bool) -> Content:
            try:
                view = await evening_of.view(self._club, head.guild_id, head.id)
                view = _nameless(view) if nameless else view
                screen = evening.public(view, self._wire.faces.look(head.language))
            except Refused:
                screen = (say.DISCARDED(head.language),)
            return Content(screen, (Subject.EVENING.name, head.id, head.day))

        def save(message_id: int | None) -> None:
            self._db.commit_soon(evenings.save_message(head.id, message_id))

        if not head.channel_id:
            return None
        return PublicMessage(self._wire, self._club.room, head.channel_id, head.message_id, draw, save)

    def _of_pad(self, list_id: int, posting: Posting) -> PublicMessage:
        async def draw(nameless: bool) -> Content:
            view = await pad_of.view(self._club, posting.guild_id, list_id)
            if nameless:
                view = view._replace(list=view.list._replace(players=_numbered(view.list.players)))
            return Content(pad.public(view, self._wire.faces.look(posting.language)), (Subject.LIST.name, list_id))

        def save(message_id: int | None) -> None:
            self._db.commit_soon(pads.save_message(list_id, message_id))

        return PublicMessage(self._wire, self._club.room, posting.channel_id, posting.message_id, draw, save)


def _nameless(view: EveningView) -> EveningView:
    """Without anything that a user wrote."""
    teams = dict.fromkeys([*view.teams.values(), *(each.team for each in view.team_standings)])
    numbers = {team: f"#{n}" for n, team in enumerate(teams, 1)}
    return view._replace(
        name="",
        competition=view.competition and view.competition._replace(name=""),
        players=_numbered(view.players),
        teams={player: numbers[team] for player, team in view.teams.items()},
        team_standings=tuple(each._replace(team=numbers[each.team]) for each in view.team_standings),
    )


def _numbered(players: Mapping[PlayerId, Player]) -> dict[PlayerId, Player]:
    return {key: player._replace(name=f"#{key}") for key, player in players.items()}
