"""Opening a table, sitting down, getting one's hand, and leaving."""

from discord import app_commands
from discord.app_commands import Range

from bot.chat.request import Request
from bot.chat.routing import tap
from bot.chat.slash import choices, command, group
from bot.screens.texts import commands as names
from bot.screens.texts import hand as say
from bot.store import guilds, players
from bot.tables import seating
from bot.tables.room import Terms
from bot.tables.state import MOST_DEALS
from bot.tables.table import Table
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from rules import OFFICIAL, PUB, STRICT, Refused
from rules.scorelist import Player

SHORT_SERIES = 3
RULE_SETS = {"official": OFFICIAL, "pub": PUB, "strict": STRICT}

skat = group(names.SKAT)


@app_commands.choices(rules=choices(names.RULE_SETS))
@app_commands.choices(level=choices(names.LEVELS))
@command(
    skat,
    names.START,
    rounds=names.ROUNDS,
    seats=names.SEATS,
    computers=names.COMPUTERS,
    rules=names.RULE_SET,
    level=names.LEVEL,
    practice=names.PRACTICE,
)
async def start(
    request: Request,
    computers: Range[int, 0, 3] = 0,
    rounds: Range[int, 1, 48] | None = None,
    seats: Range[int, 3, 4] = 3,
    rules: str | None = None,
    level: int | None = None,
    practice: bool = False,
) -> None:
    bot, guild_id, user = request.bot, request.guild_id, request.interaction.user.id
    await request.require_permissions()
    chosen, look, player = await players.preferences(bot.db, user), await request.look(), await request.player()
    house = RULE_SETS[rules] if rules else await guilds.house_rules(bot.db, guild_id)
    rounds = rounds or (MOST_DEALS // seats if house.bierlachs else SHORT_SERIES)
    strength = Strength(level or chosen.strength or Strength.EASY)
    terms = Terms(guild_id, request.channel_id, look.language, seats, rounds, house, strength, practice)
    table = await bot.room.open(terms, player, computers)
    if level:
        bot.db.commit_soon(players.save_preferences(user, chosen._replace(strength=level)))
    await give_hand(request, table, player)


@command(skat, names.HAND)
async def hand(request: Request) -> None:
    await _return_to(request, *await _own_table(request))


@command(skat, names.LEAVE)
async def leave(request: Request) -> None:
    table, player = await _own_table(request)
    await table.change(lambda state: seating.leave(state, player.id))
    await request.send((say.LEFT((await request.look()).language),))


@tap("join")
async def _join(request: Request, table_id: str) -> None:
    table = request.bot.room.table(request.guild_id, int(table_id))
    player = await request.player()
    await request.bot.room.join(table, player)
    await give_hand(request, table, player)


@tap("cards")
async def _my_cards(request: Request, table_id: str) -> None:
    table, player = request.bot.room.table(request.guild_id, int(table_id)), await request.known_player()
    if not player:
        raise Refused(Refusal.NOT_SEATED)
    await _return_to(request, table, player)


async def _own_table(request: Request) -> tuple[Table, Player]:
    player = await request.known_player()
    if not player or not (tables := request.bot.room.tables_of(player.id)):
        raise Refused(Refusal.NO_TABLE)
    return tables[0], player


async def _return_to(request: Request, table: Table, player: Player) -> None:
    """Asking for one's cards is coming back, where that is still possible."""
    seating.require_seated(table.state, player.id)
    if player.id in table.state.sitting.away and player.id not in table.state.sitting.successors:
        await request.bot.room.attend(table, player.id, lambda state: seating.come_back(state, player.id))
    await give_hand(request, table, player)


async def give_hand(request: Request, table: Table, player: Player) -> None:
    await (await request.bot.announcer.hand(request, table, player.id, fresh=True)).send(request)
