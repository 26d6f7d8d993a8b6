"""The organiser's settings."""

from collections.abc import Callable

from discord.app_commands import Range

from bot.chat.club.forms import Forms, Typed
from bot.chat.club.people import People, manages_events
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.club import competitions
from bot.club.club import Club
from bot.club.sheets import values
from bot.screens.club import settings as screens
from bot.screens.club import taps
from bot.screens.layout import Screen
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import season as say
from bot.store import clubs
from bot.views.club import Problem
from rules import Refused
from rules.season import SEASON, USUAL_FEES, Scoring, season_of

MOST_SERIES_A_SEASON = 9999


class ClubSettings:
    def __init__(self, club: Club, people: People, forms: Forms) -> None:
        self._club, self._people, self._forms = club, people, forms

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.club, names.SETTINGS, self.settings, season=names.SEASON)
        router.on(taps.ClubSettings, self._open)
        router.on(taps.PickMode, self._mode)
        router.on(taps.PickAdmitted, self._admit)
        router.on(taps.ChargeFees, self._fees)
        router.on(taps.SeasonNumbers, self._numbers)
        router.on(taps.PickMonth, self._month)
        router.on(taps.PickRole, self._role)

    async def settings(self, request: Request, season: Range[int, 1950, 2100] | None = None) -> None:
        month = (await clubs.settings(self._club.db, request.guild_id)).first_month
        await self._open(
            request, taps.ClubSettings(season or season_of(await self._club.today(request.guild_id), month))
        )

    async def _open(self, request: Request, tap: taps.InSeason) -> None:
        await request.show(await self._screen(request, tap.year))

    async def _screen(self, request: Request, year: int) -> Screen:
        db, guild_id = self._club.db, (await self._people.organiser(request)).guild_id
        chosen, scoring = await clubs.settings(db, guild_id), await clubs.scoring(db, guild_id, year)
        return screens.settings(year, scoring, chosen.first_month, chosen.role_id, await request.language())

    async def _rescore(self, request: Request, year: int, change: Callable[[Scoring], Scoring]) -> Screen:
        await competitions.change_scoring(self._club, await self._people.organiser(request), SEASON, year, change)
        return await self._screen(request, year)

    async def _mode(self, request: Request, tap: taps.PickMode) -> None:
        by_sum = request.picked == "sum"
        await request.show(await self._rescore(request, tap.year, lambda old: old._replace(by_sum=by_sum)))

    async def _admit(self, request: Request, tap: taps.PickAdmitted) -> None:
        def admit(old: Scoring) -> Scoring:
            picked = request.values
            return old._replace(
                short="short" in picked, computers="computers" in picked, house_rules="house_rules" in picked
            )

        await request.show(await self._rescore(request, tap.year, admit))

    async def _fees(self, request: Request, tap: taps.ChargeFees) -> None:
        def charge(old: Scoring) -> Scoring:
            return old._replace(fees=(old.fees or USUAL_FEES) if tap.wanted else ())

        await request.show(await self._rescore(request, tap.year, charge))

    async def _numbers(self, request: Request, tap: taps.SeasonNumbers) -> None:
        actor, language = await self._people.organiser(request), await request.language()

        async def use(typed: Typed) -> Screen:
            def number(field: str, least: int, most: int) -> int | None:
                text = typed.get(field, "").strip()
                return values.whole(text, say.FIELDS[field][0](language), least, most) if text else None

            least, dropped = (number(field, 0, MOST_SERIES_A_SEASON) or 0 for field in ("least", "dropped"))
            missed, fees = number("missed", *values.POINTS), values.cents(typed.get("fees", ""))
            return await self._rescore(
                request, tap.year, lambda old: old._replace(least=least, dropped=dropped, missed=missed, fees=fees)
            )

        form = screens.numbers_form(tap.year, await clubs.scoring(self._club.db, actor.guild_id, tap.year), language)
        await self._forms.through(request, form, taps.ClubSettings(tap.year), use)

    async def _month(self, request: Request, tap: taps.PickMonth) -> None:
        actor, month = await self._people.organiser(request), int(request.picked)
        await competitions.change_first_month(self._club, actor, SEASON, month)
        await self._open(request, tap)

    async def _role(self, request: Request, tap: taps.PickRole) -> None:
        """Those who only have the role must not hand it on to another."""
        if not manages_events(request):
            raise Refused(Problem.NOT_EVENT_MANAGER)
        actor, role_id = await self._people.organiser(request), int(request.picked) if request.picked else None
        await self._club.db.commit(*clubs.save_organisers(actor.guild_id, role_id))
        await self._open(request, tap)
