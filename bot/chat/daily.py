"""The day's deals in Discord: the command, the day's one public message, and the week."""

from datetime import date

import discord

from bot.chat.delivery.announcer import Announcer
from bot.chat.delivery.public import Content, PublicMessage
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.scores import Scores
from bot.chat.slash import Commands
from bot.chat.wire import Wire
from bot.daily import standings
from bot.daily.daily import Daily
from bot.daily.day import Day
from bot.screens import daily as screens
from bot.screens.layout import Screen
from bot.screens.taps import DayStandings, OwnDay, PickMorning, PlayDaily, ShowList
from bot.screens.texts import daily as say
from bot.store import days
from bot.store.days import Place
from bot.views.refusals import Refusal
from rules import Refused

GATHER_SECONDS = 3  # of results, for one edit


class DailyDeals:
    def __init__(self, wire: Wire, daily: Daily, announcer: Announcer, scores: Scores) -> None:
        self._wire, self._daily, self._db, self._announcer = wire, daily, daily.db, announcer
        self._scores = scores
        self._messages: dict[int, PublicMessage] = {}  # by day
        daily.watchers.append(self._changed)
        daily.room.after_forgetting.append(self.redraw)

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.skat, say.COMMAND, self.play)
        router.on(PlayDaily, lambda request, _: self.play(request))
        router.on(DayStandings, self._standings)
        router.on(OwnDay, self._own_day)
        router.on(PickMorning, self._pick_morning)

    def redraw(self) -> None:
        for day in self._daily.days.values():
            self._changed(day)

    async def play(self, request: Request) -> None:
        player, guild_id = await request.player(), request.guild_id
        place = Place(request.channel_id, await request.language())
        morning = await days.morning(self._db, guild_id)
        has_its_channel = morning and self._wire.client.get_channel(morning.channel_id)  # whoever finishes before it
        may_post = not has_its_channel and not request.missing_permissions()
        if table := await self._daily.sit_down(guild_id, player, place, may_post=may_post):
            await self._announcer.give_hand(request, table, player.id)
        else:
            await self._show_standings(request, await self._daily.today(guild_id), say.HAD_ATTEMPT(place.language))

    async def week(self, request: Request) -> Screen:
        places = await standings.of_week(self._daily, request.guild_id)
        return screens.week(places, await request.look(), request.interaction.user.id)

    async def _standings(self, request: Request, _: DayStandings) -> None:
        await self._show_standings(request, await self._daily.today(request.guild_id))

    async def _show_standings(self, request: Request, day: Day, notice: str = "") -> None:
        view, player = await standings.of_day(self._db, day), await request.known_player()
        attempt = day.attempts.get(player.id) if player else None
        reader, own_list = request.interaction.user.id, attempt.list_id if attempt else None
        await request.send(screens.private(view, await request.look(), reader, own_list, notice))

    async def _own_day(self, request: Request, tap: OwnDay) -> None:
        """His list leads to the reviews, from which a deal may now be shown in the channel."""
        player, day = await request.known_player(), date.fromisoformat(tap.day)
        if list_id := player and await days.list_of(self._db, request.guild_id, day, player.id):
            await self._scores.show_list(request, ShowList(list_id))
        else:
            await request.send((say.NOT_PLAYED(await request.language()),))

    async def _pick_morning(self, request: Request, _: PickMorning) -> None:
        if not request.interaction.permissions.manage_guild:
            raise Refused(Refusal.NOT_MANAGER)
        language, channel = await request.language(), self._wire.client.get_channel(int(request.picked or 0))
        if isinstance(channel, discord.TextChannel):
            may = channel.permissions_for(channel.guild.me)
            if not (may.view_channel and may.send_messages):
                await request.send((say.CANNOT_POST(language, channel=channel.mention),))
                return
        place = Place(int(request.picked), language) if request.picked else None
        await self._db.commit(*days.save_morning(request.guild_id, place))
        told = say.EACH_MORNING(language, channel=f"<#{place.channel_id}>") if place else say.NO_MORNINGS(language)
        await request.send((told,))

    def _changed(self, day: Day) -> None:
        for attempt in day.attempts.values():
            self._announcer.redraw_between_deals(attempt.list_id)
        if not (place := day.head.place):
            return
        if day.head.id not in self._messages:
            self._messages[day.head.id] = self._message(day, place)
        message = self._messages.pop(day.head.id) if day.over else self._messages[day.head.id]
        message.unblock()
        if message.message_id and not day.over:
            message.touch_later(GATHER_SECONDS * self._wire.clock.pace)
        else:
            message.touch()

    def _message(self, day: Day, place: Place) -> PublicMessage:
        async def draw(nameless: bool) -> Content:
            view = await standings.of_day(self._db, day)
            if nameless:
                numbered = (each._replace(player=each.player._replace(name=f"#{each.rank}")) for each in view.places)
                view = view._replace(places=tuple(numbered))
            return Content(screens.public(view, self._wire.faces.look(place.language)), ("day", day.head.id))

        def save(message_id: int | None) -> None:
            self._db.commit_soon(days.save_message(day.head.id, message_id))

        return PublicMessage(self._wire, self._daily.room, place.channel_id, day.head.message_id, draw, save)
