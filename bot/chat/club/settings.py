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
from bot.club.days import set_time_zone
from bot.club.sheets import values
from bot.screens.club import settings as screens
from bot.screens.club import taps
from bot.screens.layout import Screen
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import season as say
from bot.store import clubs
from bot.views.club import Problem, SettingsView
from bot.views.facts import require_unchanged, stamp
from rules import Refused
from rules.season import SEASON, USUAL_FEES, Scoring

MOST_SERIES_A_SEASON = 9999


class ClubSettings:
    def __init__(self, club: Club, people: People, forms: Forms) -> None:
        self._club, self._people, self._forms = club, people, forms

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.club, names.SETTINGS, self.settings, season=names.SEASON)
        router.on(taps.ClubSettings, self._open)
        router.on(taps.PickSettings, lambda request, _: self._open(request, taps.ClubSettings(int(request.picked), 0)))
        router.on(taps.MakeLeague, self._league)
        router.on(taps.RenameCompetition, self._rename)
        router.on(taps.SetTimeZone, self._time_zone)
        router.on(taps.PickMode, self._mode)
        router.on(taps.PickAdmitted, self._admit)
        router.on(taps.ChargeFees, self._fees)
        router.on(taps.SeasonNumbers, self._numbers)
        router.on(taps.PickMonth, self._month)
        router.on(taps.PickRole, self._role)

    async def settings(self, request: Request, season: Range[int, 1950, 2100] | None = None) -> None:
        await self._open(request, taps.ClubSettings(SEASON, season or 0))

    async def _open(self, request: Request, tap: taps.InSeason) -> None:
        await request.show(await self._screen(request, tap))

    async def _view(self, request: Request, tap: taps.InSeason) -> SettingsView:
        actor = await self._people.organiser(request)
        return await competitions.settings(self._club, actor.guild_id, tap.competition, tap.year)

    async def _screen(self, request: Request, tap: taps.InSeason) -> Screen:
        return screens.settings(await self._view(request, tap), await request.language())

    async def _rescore(self, request: Request, tap: taps.InSeason, change: Callable[[Scoring], Scoring]) -> Screen:
        actor = await self._people.organiser(request)
        await competitions.change_scoring(self._club, actor, tap.competition, tap.year, change)
        return await self._screen(request, tap)

    async def _mode(self, request: Request, tap: taps.PickMode) -> None:
        by_sum = request.picked == "sum"
        await request.show(await self._rescore(request, tap, lambda old: old._replace(by_sum=by_sum)))

    async def _admit(self, request: Request, tap: taps.PickAdmitted) -> None:
        def admit(old: Scoring) -> Scoring:
            picked = request.values
            return old._replace(
                short="short" in picked, computers="computers" in picked, house_rules="house_rules" in picked
            )

        await request.show(await self._rescore(request, tap, admit))

    async def _fees(self, request: Request, tap: taps.ChargeFees) -> None:
        def charge(old: Scoring) -> Scoring:
            return old._replace(fees=(old.fees or USUAL_FEES) if tap.wanted else ())

        await request.show(await self._rescore(request, tap, charge))

    async def _numbers(self, request: Request, tap: taps.SeasonNumbers) -> None:
        view, language = await self._view(request, tap), await request.language()

        async def use(typed: Typed) -> Screen:
            def number(field: str, least: int, most: int) -> int | None:
                text = typed.get(field, "").strip()
                return values.whole(text, say.FIELDS[field][0](language), least, most) if text else None

            least, dropped = (number(field, 0, MOST_SERIES_A_SEASON) or 0 for field in ("least", "dropped"))
            missed, fees = number("missed", *values.POINTS), values.cents(typed.get("fees", ""))

            def change(old: Scoring) -> Scoring:
                require_unchanged(stamp(view.scoring), old)
                return old._replace(least=least, dropped=dropped, missed=missed, fees=fees)

            return await self._rescore(request, tap, change)

        await self._forms.through(request, screens.numbers_form(view, language), _back_from(tap), use)

    async def _month(self, request: Request, tap: taps.PickMonth) -> None:
        actor, month = await self._people.organiser(request), int(request.picked)
        moved = await competitions.change_first_month(self._club, actor, tap.competition, month)
        await self._open(request, taps.ClubSettings(tap.competition, tap.year + moved))

    async def _league(self, request: Request, tap: taps.MakeLeague) -> None:
        actor = await self._people.organiser(request)
        await competitions.make_league(self._club, actor, tap.competition, league=tap.wanted)
        await self._open(request, tap)

    async def _rename(self, request: Request, tap: taps.RenameCompetition) -> None:
        async def use(typed: Typed) -> Screen:
            await competitions.rename(self._club, await self._people.organiser(request), tap.competition, typed["name"])
            return await self._screen(request, tap)

        form = screens.name_form(await self._view(request, tap), await request.language())
        await self._forms.through(request, form, _back_from(tap), use)

    async def _time_zone(self, request: Request, tap: taps.SetTimeZone) -> None:
        async def use(typed: Typed) -> Screen:
            await set_time_zone(self._club, await self._people.organiser(request), typed["zone"])
            return await self._screen(request, tap)

        form = screens.time_zone_form(await self._view(request, tap), await request.language())
        await self._forms.through(request, form, _back_from(tap), use)

    async def _role(self, request: Request, tap: taps.PickRole) -> None:
        """Those who only have the role must not hand it on to another."""
        if not manages_events(request):
            raise Refused(Problem.NOT_EVENT_MANAGER)
        actor, role_id = await self._people.organiser(request), int(request.picked) if request.picked else None
        await self._club.db.commit(*clubs.save_organisers(actor.guild_id, role_id))
        await self._open(request, tap)


def _back_from(tap: taps.InSeason) -> taps.ClubSettings:
    return taps.ClubSettings(tap.competition, tap.year)
