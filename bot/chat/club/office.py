"""The organiser's settings, and his care of guests."""

from collections.abc import Callable

from discord.app_commands import Range

from bot.chat.club import asking
from bot.chat.club.asking import Typed, club, show
from bot.chat.request import Request
from bot.chat.routing import tap
from bot.chat.slash import command
from bot.club import competitions, guests
from bot.club.sheets import values
from bot.screens.club import office as screens
from bot.screens.layout import Screen, custom_id
from bot.screens.look import escaped
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import season as say
from bot.store import clubs
from bot.views.club import Problem
from rules import Refused
from rules.scorelist import Player
from rules.season import SEASON, USUAL_FEES, Scoring, season_of

MOST_SERIES_A_SEASON = 9999


@command(club, names.SETTINGS, season=names.SEASON)
async def settings(request: Request, season: Range[int, 1950, 2100] | None = None) -> None:
    month = (await clubs.settings(request.bot.db, request.guild_id)).first_month
    await _open(request, season or season_of(await request.bot.club.today(request.guild_id), month))


@tap("club-settings")
async def _open(request: Request, year: str | int) -> None:
    await show(request, await _settings(request, int(year)))


async def _settings(request: Request, year: int) -> Screen:
    db, guild_id = request.bot.db, (await asking.organiser(request)).guild_id
    chosen, scoring = await clubs.settings(db, guild_id), await clubs.scoring(db, guild_id, year)
    return screens.settings(year, scoring, chosen.first_month, chosen.role_id, await asking.language_of(request))


async def _rescore(request: Request, year: str, change: Callable[[Scoring], Scoring]) -> Screen:
    await competitions.change_scoring(request.bot.club, await asking.organiser(request), SEASON, int(year), change)
    return await _settings(request, int(year))


@tap("club-set")
async def _set(request: Request, year: str, what: str) -> None:
    picked = request.values

    def change(old: Scoring) -> Scoring:
        if what == "mode":
            return old._replace(by_sum="sum" in picked)
        if what == "admit":
            return old._replace(
                short="short" in picked, computers="computers" in picked, house_rules="house_rules" in picked
            )
        return old._replace(fees=USUAL_FEES if what == "fees" else ())

    await show(request, await _rescore(request, year, change))


@tap("club-numbers")
async def _numbers(request: Request, year: str) -> None:
    actor, language = await asking.organiser(request), await asking.language_of(request)

    async def use(typed: Typed) -> Screen:
        def number(field: str, least: int, most: int) -> int | None:
            text = typed.get(field, "").strip()
            return values.whole(text, say.FIELDS[field][0](language), least, most) if text else None

        least, dropped = (number(field, 0, MOST_SERIES_A_SEASON) or 0 for field in ("least", "dropped"))
        missed, fees = number("missed", *values.POINTS), values.cents(typed.get("fees", ""))
        return await _rescore(
            request, year, lambda old: old._replace(least=least, dropped=dropped, missed=missed, fees=fees)
        )

    form = screens.numbers_form(int(year), await clubs.scoring(request.bot.db, actor.guild_id, int(year)), language)
    await asking.through_form(request, form, custom_id("club-settings", year), use)


@tap("club-month")
async def _month(request: Request, year: str) -> None:
    actor, month = await asking.organiser(request), int(request.values[0])
    await competitions.change_first_month(request.bot.club, actor, SEASON, month)
    await _open(request, year)


@tap("club-role")
async def _role(request: Request, year: str) -> None:
    """Those who only have the role must not hand it on to another."""
    if not asking.manages_events(request):
        raise Refused(Problem.NOT_EVENT_MANAGER)
    actor, role_id = await asking.organiser(request), next(map(int, request.values), None)
    await request.bot.db.commit(*clubs.save_organisers(actor.guild_id, role_id))
    await _open(request, year)


@asking.suggests_guests("name")
@command(club, names.GUEST, name=names.NAME)
async def guest(request: Request, name: str) -> None:
    actor = await asking.organiser(request)
    await _show_guest(request, (await guests.find(request.bot.club, actor.guild_id, name)).id)


async def _guest(request: Request, guest_id: str | int) -> Player:
    return await guests.guest(request.bot.club, await asking.organiser(request), int(guest_id))


@tap("guest")
async def _show_guest(request: Request, guest_id: str | int) -> None:
    await show(request, screens.guest(await _guest(request, guest_id), await request.look()))


@tap("guest-member")
async def _pick_member(request: Request, guest_id: str) -> None:
    player, (member,) = await _guest(request, guest_id), await asking.picked_members(request)
    await show(request, screens.sure_to_link(player, member, await asking.language_of(request)))


@tap("guest-link")
async def _link(request: Request, guest_id: str, into: str) -> None:
    actor = await asking.organiser(request)
    await request.acknowledge()  # years of lines may move
    heir = await guests.link(request.bot.club, actor, int(guest_id), int(into))
    await show(request, (say.LINKED(await asking.language_of(request), name=escaped(heir.name)),))


@tap("guest-rename")
async def _rename(request: Request, guest_id: str) -> None:
    player, look = await _guest(request, guest_id), await request.look()

    async def use(typed: Typed) -> Screen:
        bearer = await guests.rename(request.bot.club, await asking.organiser(request), player.id, typed["name"])
        return (
            screens.guest(bearer, look)
            if bearer.id == player.id
            else screens.sure_to_link(player, bearer, look.language)
        )

    await asking.through_form(request, screens.rename_form(player, look.language), custom_id("guest", guest_id), use)


@tap("guest-erase")
async def _erase(request: Request, guest_id: str, sure: str) -> None:
    player, language = await _guest(request, guest_id), await asking.language_of(request)
    if sure == "1":
        await guests.forget(request.bot.club, await asking.organiser(request), player.id)
    await show(request, (say.ERASED(language),) if sure == "1" else screens.sure_to_erase(player, language))
