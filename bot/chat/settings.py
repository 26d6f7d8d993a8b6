"""The primer, personal settings, house rules, forgetting a person, and a moderator's closing of a table."""

from discord.app_commands import Range

from bot.chat.request import Request
from bot.chat.routing import tap
from bot.chat.seats import skat
from bot.chat.slash import command
from bot.screens import guide
from bot.screens.naming import Deck
from bot.screens.texts import LANGUAGES
from bot.screens.texts import commands as names
from bot.screens.texts import guide as say
from bot.screens.texts.table import HOUSE_RULES
from bot.store import guilds, players
from bot.tables import seating
from bot.tables.viewing import table_view
from bot.views.refusals import Refusal
from rules import HouseRules, Refused


@command(skat, names.RULES)
async def rules(request: Request) -> None:
    await request.send(guide.primer(await request.look(), request.bot.privacy_url))


@command(skat, names.SETTINGS)
async def settings(request: Request) -> None:
    chosen = await players.preferences(request.bot.db, request.interaction.user.id)
    await request.send(guide.settings(await request.look(), chosen.language))


@tap("prefer")
async def _prefer(request: Request, what: str) -> None:
    bot, user, (value,) = request.bot, request.interaction.user.id, request.values
    chosen = await players.preferences(bot.db, user)
    if what == "deck":
        chosen = chosen._replace(deck=Deck(value))
    else:
        chosen = chosen._replace(language=value if value in LANGUAGES else None)
    await bot.db.commit(players.save_preferences(user, chosen))
    look = await request.look()
    for hand in bot.announcer.hands():
        if hand.table.state.players[hand.player].discord_id == user:
            hand.language, hand.deck = look.language, look.deck
            hand.save()
            hand.touch()
    await request.redraw(guide.settings(look, chosen.language))


@command(skat, names.HOUSE)
async def house(request: Request) -> None:
    await request.send(guide.house_rules(await _house_rules(request), (await request.look()).language))


@tap("house")
async def _set_house_rules(request: Request, what: str) -> None:
    saved = await _house_rules(request)
    if what == "scoring":
        saved = saved._replace(bierlachs=int(request.values[0]))
    else:
        picked = HouseRules.parse(" ".join(name for name in request.values if name in HOUSE_RULES))
        saved = picked._replace(  # a variant brings its rule along
            kontra=picked.kontra or picked.kontra_anyone,
            ramsch=picked.ramsch or picked.schieben or picked.skat_to_loser,
            bierlachs=saved.bierlachs,
        )
    await request.bot.db.commit(*guilds.save_house_rules(request.guild_id, saved))
    await request.redraw(guide.house_rules(saved, (await request.look()).language))


async def _house_rules(request: Request) -> HouseRules:
    if not request.interaction.permissions.manage_guild:
        raise Refused(Refusal.NOT_MANAGER)
    return await guilds.house_rules(request.bot.db, request.guild_id)


@command(skat, names.FORGET)
async def forget(request: Request) -> None:
    await request.send(guide.forget((await request.look()).language, request.bot.privacy_url))


@tap("forget")
async def _forget(request: Request) -> None:
    language = (await request.look()).language
    await request.bot.room.forget(request.interaction.user.id)
    await request.redraw((say.FORGOTTEN(language),))


@command(skat, names.CLOSE, table=names.TABLE)
async def close(request: Request, table: Range[int, 1] | None = None) -> None:
    if table:
        await request.send(await _close(request, table))
        return
    _require_moderator(request)
    states = [each.state for each in request.bot.room.tables.values() if each.state.head.guild_id == request.guild_id]
    states.sort(key=lambda state: state.head.channel_id != request.channel_id)
    await request.send(guide.pick_table(list(map(table_view, states)), await request.look()))


@tap("close")
async def _close_picked(request: Request) -> None:
    await request.redraw(await _close(request, int(request.values[0])))


async def _close(request: Request, table_id: int) -> tuple[str]:
    _require_moderator(request)
    await request.bot.room.table(request.guild_id, table_id).change(seating.close)
    return (say.TABLE_CLOSED((await request.look()).language, id=table_id),)


def _require_moderator(request: Request) -> None:
    may = request.interaction.permissions
    if not (may.manage_messages or may.manage_guild or may.moderate_members):
        raise Refused(Refusal.NOT_MODERATOR)
