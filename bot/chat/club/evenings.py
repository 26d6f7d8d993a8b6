"""Opening an evening, and what everyone may do at one."""

from discord import app_commands
from discord.app_commands import Range

from bot.chat.club import asking, desk
from bot.chat.club.asking import club, show
from bot.chat.request import Request
from bot.chat.routing import tap
from bot.chat.seats import RULE_SETS
from bot.chat.slash import choices, command
from bot.club import evenings, pads, rankings
from bot.club.journal import journal
from bot.club.sheets import values
from bot.screens.club import evening as screens
from bot.screens.club import journal as journal_screen
from bot.screens.club import pad as pad_screens
from bot.screens.club.parts import warning
from bot.screens.club.rankings import season_name
from bot.screens.layout import custom_id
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


@app_commands.choices(rules=choices({**table_names.RULE_SETS, "house": names.HOUSE_RULES}))
@command(
    club,
    names.EVENING,
    online=names.ONLINE,
    rounds=names.ROUNDS,
    minutes=names.MINUTES,
    rules=names.RULE_SET,
    day=names.DAY,
)
async def evening(
    request: Request,
    online: bool | None = None,
    rounds: Range[int, 1, 48] | None = None,
    minutes: Range[int, 5, 600] | None = None,
    rules: str | None = None,
    day: str | None = None,
) -> None:
    bot, language = request.bot, await asking.language_of(request)
    if running := await evenings.running(bot.club, request.guild_id):
        if (online, rounds, minutes, rules, day) == (None,) * 5:
            await _open(request, running.id)
        else:
            await desk.show_desk(request, running.id, warning(Refused(Problem.EVENING_OPEN, day=running.day), language))
        return
    actor = await asking.organiser(request)
    await request.require_permissions(*["create_public_threads", "send_messages_in_threads"] * bool(online))
    house = (
        await guilds.house_rules(bot.db, actor.guild_id) if rules == "house" else RULE_SETS.get(rules or "", OFFICIAL)
    )
    planned = EveningHead(
        id=0,
        guild_id=actor.guild_id,
        day=values.day(day.strip()) if day else await bot.club.today(actor.guild_id),
        online=bool(online),
        rules=house._replace(bierlachs=0),  # an evening is scored by Seeger-Fabian
        rounds=rounds or SERIES_ROUNDS,
        minutes=minutes,
        language=language,
        channel_id=request.channel_id,
    )
    await desk.show_desk(request, await evenings.open_evening(bot.club, actor, planned))


@command(club, names.EVENINGS, season=names.SEASON)
async def past(request: Request, season: Range[int, 1950, 2100] | None = None) -> None:
    month, years = await rankings.seasons(request.bot.club, request.guild_id)
    year = season or years[0]
    held = await stored.between(request.bot.db, request.guild_id, *season_days(year, month))
    listed = [(each.id, each.day, each.online) for each in held]
    await request.send(screens.pick(listed, season_name(year, month), await asking.language_of(request)))


async def _view(request: Request, evening_id: str | int) -> EveningView:
    return await evenings.view(request.bot.club, request.guild_id, int(evening_id))


@tap("evening")
async def _open(request: Request, evening_id: str | int) -> None:
    if await asking.is_organiser(request):
        await desk.show_desk(request, int(evening_id))
    else:
        await _in_full(request, evening_id, "0")


@tap("evening-picked")
async def _picked(request: Request, _part: str) -> None:
    await _open(request, request.values[0])


@tap("evening-all")
async def _in_full(request: Request, evening_id: str | int, page: str) -> None:
    view, organiser = await _view(request, evening_id), await asking.is_organiser(request)
    await show(request, screens.in_full(view, int(page), await request.look(), with_desk=organiser))


@tap("evening-me")
async def _sign_up(request: Request, evening_id: str, coming: str) -> None:
    actor, player = await asking.actor(request), await request.player()
    await evenings.sign_up(request.bot.club, actor, int(evening_id), player, coming=coming == "1")
    view = await _view(request, evening_id)
    joined = say.JOINED_LATE if (view.draw or view.running) and player.id not in view.seated else say.JOINED
    await request.send(((joined if coming == "1" else say.LEFT)(await asking.language_of(request)),))


@tap("evening-mine")
async def _my_table(request: Request, evening_id: str) -> None:
    view, actor = await _view(request, evening_id), await asking.actor(request)
    own = [table for table in view.tables if actor.player in table.players]
    if not own:
        raise Refused(Refusal.NOT_SEATED)
    pad = await pads.kept_by(request.bot.club, actor, own[-1].list_id)
    await show(request, pad_screens.keeper(pad, await request.look()))


@tap("evening-journal")
async def _journal(request: Request, evening_id: str, page: str) -> None:
    view = await _view(request, evening_id)
    changes = await journal(request.bot.club, [table.list_id for table in view.tables], view.tables)
    ids = custom_id("evening-journal", view.id), custom_id("evening", view.id)
    await show(request, journal_screen.journal(changes, int(page), *ids, await request.look()))
