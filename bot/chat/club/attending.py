"""Opening an evening, and what everyone may do at one."""

from functools import partial

from discord.app_commands import Range

from bot.chat.club.desk import Desk
from bot.chat.club.people import People
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.seats import RULE_SETS
from bot.chat.slash import Commands, Offering
from bot.club import evenings, pads, rankings
from bot.club.club import Club
from bot.club.journal import journal
from bot.club.sheets import values
from bot.screens.club import evening as screens
from bot.screens.club import journal as journal_screen
from bot.screens.club import pad as pad_screens
from bot.screens.club import taps
from bot.screens.club.parts import warning
from bot.screens.club.rankings import season_name
from bot.screens.texts import commands as table_names
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import evening as say
from bot.store import evenings as stored
from bot.store import guilds
from bot.store.evenings import EveningHead
from bot.views.club import EveningView, Problem
from bot.views.refusals import Refusal
from rules import OFFICIAL, Refused
from rules.scorelist import SERIES_ROUNDS
from rules.season import season_days

FOR_THREADS = ("create_public_threads", "send_messages_in_threads")


class Attending:
    def __init__(self, club: Club, people: People, desk: Desk) -> None:
        self._club, self._people, self._desk = club, people, desk

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(
            commands.club,
            names.EVENING,
            self.evening,
            online=names.ONLINE,
            rounds=names.ROUNDS,
            minutes=names.MINUTES,
            rules=Offering(names.RULE_SET, {**table_names.RULE_SETS, "house": names.HOUSE_RULES}),
            day=names.DAY,
        )
        commands.add(commands.club, names.EVENINGS, self.past, season=names.SEASON)
        router.on(taps.OpenEvening, lambda request, tap: self._open(request, tap.evening))
        router.on(taps.PickEvening, lambda request, _: self._open(request, int(request.picked)))
        router.on(taps.EveningInFull, self._in_full)
        router.on(taps.SignUp, self._sign_up)
        router.on(taps.MyTable, self._my_table)
        router.on(taps.EveningJournal, self._journal)

    async def evening(
        self,
        request: Request,
        online: bool | None = None,
        rounds: Range[int, 1, 48] | None = None,
        minutes: Range[int, 5, 600] | None = None,
        rules: str | None = None,
        day: str | None = None,
    ) -> None:
        club, language = self._club, await request.language()
        if running := await evenings.running(club, request.guild_id):
            if (online, rounds, minutes, rules, day) == (None,) * 5:
                await self._open(request, running.id)
            else:
                notice = warning(Refused(Problem.EVENING_OPEN, day=running.day), language)
                await self._desk.show(request, running.id, notice)
            return
        actor = await self._people.organiser(request)
        await request.require_permissions(*(FOR_THREADS if online else ()))
        house = RULE_SETS.get(rules or "", OFFICIAL)
        if rules == "house":
            house = await guilds.house_rules(club.db, actor.guild_id)
        planned = EveningHead(
            id=0,
            guild_id=actor.guild_id,
            day=values.day(day.strip()) if day else await club.today(actor.guild_id),
            online=bool(online),
            rules=house._replace(bierlachs=0),  # an evening is scored by Seeger-Fabian
            rounds=rounds or SERIES_ROUNDS,
            minutes=minutes,
            language=language,
            channel_id=request.channel_id,
        )
        await self._desk.show(request, await evenings.open_evening(club, actor, planned))

    async def past(self, request: Request, season: Range[int, 1950, 2100] | None = None) -> None:
        month, years = await rankings.seasons(self._club, request.guild_id)
        year = season or years[0]
        held = await stored.between(self._club.db, request.guild_id, *season_days(year, month))
        listed = [(each.id, each.day, each.online) for each in held]
        await request.send(screens.pick(listed, season_name(year, month), await request.language()))

    async def _view(self, request: Request, tap: taps.AtEvening) -> EveningView:
        return await evenings.view(self._club, request.guild_id, tap.evening)

    async def _open(self, request: Request, evening_id: int) -> None:
        if await self._people.is_organiser(request):
            await self._desk.show(request, evening_id)
        else:
            await self._in_full(request, taps.EveningInFull(evening_id))

    async def _in_full(self, request: Request, tap: taps.EveningInFull) -> None:
        view, organiser = await self._view(request, tap), await self._people.is_organiser(request)
        await request.show(screens.in_full(view, tap.page, await request.look(), with_desk=organiser))

    async def _sign_up(self, request: Request, tap: taps.SignUp) -> None:
        actor, player = await self._people.actor(request), await request.player()
        await evenings.sign_up(self._club, actor, tap.evening, player, coming=tap.coming)
        view = await self._view(request, tap)
        joined = say.JOINED_LATE if (view.draw or view.running) and player.id not in view.seated else say.JOINED
        await request.send(((joined if tap.coming else say.LEFT)(await request.language()),))

    async def _my_table(self, request: Request, tap: taps.MyTable) -> None:
        view, actor = await self._view(request, tap), await self._people.actor(request)
        own = [table for table in view.tables if actor.player in table.players]
        if not own:
            raise Refused(Refusal.NOT_SEATED)
        pad = await pads.kept_by(self._club, actor, own[-1].list_id)
        await request.show(pad_screens.keeper(pad, await request.look()))

    async def _journal(self, request: Request, tap: taps.EveningJournal) -> None:
        view = await self._view(request, tap)
        changes = await journal(self._club, [table.list_id for table in view.tables], view.tables)
        turn_to, back_to = partial(taps.EveningJournal, view.id), taps.OpenEvening(view.id)
        await request.show(journal_screen.journal(changes, tap.page, turn_to, back_to, await request.look()))
