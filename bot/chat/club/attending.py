"""What everyone may do at an evening."""

from functools import partial

from discord.app_commands import Range

from bot.chat.club.people import People
from bot.chat.club.visit import Visits
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.club import competitions, evenings, pads, sign_up, twins
from bot.club.club import Club
from bot.club.journal import journal
from bot.screens.club import evening as screens
from bot.screens.club import journal as journal_screen
from bot.screens.club import pad as pad_screens
from bot.screens.club import taps
from bot.screens.club import twins as twin_screens
from bot.screens.club.rankings import season_name
from bot.screens.layout import Box, Screen
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import evening as say
from bot.store import clubs, results
from bot.store import evenings as stored
from bot.views.club import EveningView, Listed, Problem
from rules import Refused
from rules.season import SEASON, season_days, season_of


class Attending:
    def __init__(self, club: Club, people: People, visits: Visits) -> None:
        self._club, self._people, self._visits = club, people, visits

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.club, names.EVENINGS, self.past, season=names.SEASON)
        router.on(taps.PastEvenings, self._choice)
        router.on(taps.OpenEvening, lambda request, tap: self.open(request, tap.evening))
        router.on(taps.PickEvening, lambda request, _: self.open(request, int(request.picked)))
        router.on(taps.EveningInFull, self._in_full)
        router.on(taps.SignUp, self._sign_up)
        router.on(taps.MyTable, self._my_table)
        router.on(taps.SeatingPlan, self._seating_plan)
        router.on(taps.EveningJournal, self._journal)

    async def past(self, request: Request, season: Range[int, 1950, 2100] | None = None) -> None:
        """Whatever they count for, by the club's own seasons."""
        club, guild_id = self._club, request.guild_id
        month = (await competitions.numbered(club, guild_id, SEASON)).first_month
        last_days = (days[0] for days in (await stored.days(club.db, guild_id)).values())
        year = season or season_of(max(last_days, default=await club.today(guild_id)), month)
        await self._choice(request, taps.PastEvenings(year))

    async def _choice(self, request: Request, tap: taps.PastEvenings) -> None:
        db, guild_id, language = self._club.db, request.guild_id, await request.language()
        known = await clubs.competitions(db, guild_id)
        if tap.year:
            month = known[SEASON].first_month
            heads = await stored.between(db, guild_id, *season_days(tap.year, month))
            heading = say.EVENINGS(language, season=season_name(tap.year, month))
        else:
            heads, heading = await stored.still_open(db, guild_id), say.OPEN_NOW(language)
        listed = []
        for head in heads:
            competition = None if head.competition is None else known[head.competition]
            listed.append(Listed(head.id, head.name, competition, head.day, head.online))
        await request.show(screens.pick(listed, heading, tap, language))

    async def open(self, request: Request, evening_id: int) -> None:
        if await self._people.is_organiser(request):
            await self._visits.show_desk(request, evening_id)
        else:
            await self._in_full(request, taps.EveningInFull(evening_id))

    async def open_elsewhere(self, request: Request) -> None:
        """For a member who asks in a channel that has none."""
        running = await stored.still_open(self._club.db, request.guild_id)
        if not running:
            raise Refused(Problem.NOT_ORGANISER)
        if len(running) == 1:
            await self.open(request, running[0].id)
        else:
            await self._choice(request, taps.PastEvenings(None))

    async def _view(self, request: Request, tap: taps.AtEvening) -> EveningView:
        return await evenings.view(self._club, request.guild_id, tap.evening)

    async def _in_full(self, request: Request, tap: taps.EveningInFull) -> None:
        view, organiser = await self._view(request, tap), await self._people.is_organiser(request)
        await request.show(screens.in_full(view, tap.page, await request.look(), with_desk=organiser))

    async def _sign_up(self, request: Request, tap: taps.SignUp) -> None:
        actor, player = await self._people.actor(request), await request.player()
        await sign_up.oneself(self._club, actor, tap.evening, player, coming=tap.coming)
        view, answer = await self._view(request, tap), say.JOINED if tap.coming else say.LEFT
        if player.id in view.bench:
            answer = say.JOINED_THE_BENCH
        elif tap.coming and (view.draw or view.running) and player.id not in view.seated:
            answer = say.JOINED_LATE
        language = await request.language()
        pairs = await twins.unsettled(self._club, actor.guild_id, [player.id]) if tap.coming else []
        settle = partial(twin_screens.SettleAtDesk, view.id) if actor.organiser else None
        await request.send((answer(language), *twin_screens.same_person(pairs, settle, language)))

    async def _my_table(self, request: Request, tap: taps.MyTable) -> None:
        """His seat, and with real cards its list. Whoever has none may have been typed in, and looks for his name."""
        view, player, look = await self._view(request, tap), await request.known_player(), await request.look()
        if not player or not view.seat_of(player.id):
            await request.show(screens.seating_plan(view, 0, look))
            return
        screen: Screen = (Box((screens.own_seat(view, player.id, look),)),)
        for table in view.tables_of(view.series):
            may_write = not (view.online or view.closed) and player.id in table.holders
            if may_write and not (await results.seated(self._club.db, table.list_id))[1]:
                pad = await pads.kept_by(self._club, await self._people.actor(request), table.list_id)
                screen += pad_screens.keeper(pad, look)
        await request.show(screen)

    async def _seating_plan(self, request: Request, tap: taps.SeatingPlan) -> None:
        await request.show(screens.seating_plan(await self._view(request, tap), tap.page, await request.look()))

    async def _journal(self, request: Request, tap: taps.EveningJournal) -> None:
        view = await self._view(request, tap)
        changes = await journal(self._club, [table.list_id for table in view.tables], view.tables)
        turn_to, back_to = partial(taps.EveningJournal, view.id), taps.OpenEvening(view.id)
        await request.show(journal_screen.journal(changes, tap.page, turn_to, back_to, await request.look()))
