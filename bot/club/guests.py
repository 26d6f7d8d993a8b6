"""Players without a Discord account: made by name, renamed, linked to a member, forgotten."""

from collections.abc import Iterable

from bot.club import names
from bot.club.club import Actor, Club
from bot.club.names import Directory
from bot.store import evenings, guilds, roster
from bot.store.database import Write
from bot.views.club import Problem
from rules import Refused
from rules.draw import swapped
from rules.scorelist import Player, PlayerId


async def directory(club: Club, guild_id: int) -> Directory:
    return Directory(await roster.everyone(club.db, guild_id), await roster.aliases(club.db, guild_id))


async def named(club: Club, guild_id: int, wanted: Iterable[str | Player]) -> tuple[list[Player], list[Write]]:
    """The players of these names, and the writes that make guests of the unknown ones. Hold the server's lock."""
    known, new, found = await directory(club, guild_id), dict[str, Player](), []
    for each in wanted:
        player = each if isinstance(each, Player) else known.find(names.tidy(each))
        if not player:
            assert isinstance(each, str)
            name = names.turned(names.tidy(each))
            player = new.setdefault(names.key(name), Player(club.db.new_id("players"), name))
        if player.computer:
            raise Refused(Problem.NO_BOTS)
        found.append(player)
    return found, [guilds.present(guild_id), *(roster.add_guest(guild_id, guest) for guest in new.values())]


def is_guest(player: Player) -> bool:
    return bool(player.name) and not player.discord_id and not player.computer


def _guests(known: Directory) -> list[Player]:
    return list(filter(is_guest, known.players.values()))


async def find(club: Club, guild_id: int, name: str) -> Player:
    """Of a guest and a member with one name, the guest: the member can be picked from Discord's own list."""
    known, wanted = await directory(club, guild_id), names.key(names.tidy(name))
    visitors = [each for each in _guests(known) if names.key(each.name) == wanted]
    if player := visitors[0] if len(visitors) == 1 else known.find(name):
        return player
    raise Refused(Problem.NO_SUCH_PLAYER, name=name)


async def suggested(club: Club, guild_id: int, typed: str) -> list[str]:
    known, part = await directory(club, guild_id), names.key(typed)
    return [known.labels[each.id] for each in names.in_order(_guests(known)) if part in names.key(each.name)]


async def guest(club: Club, actor: Actor, player_id: PlayerId) -> Player:
    actor.require_organiser()
    player = (await directory(club, actor.guild_id)).players.get(player_id)
    if not player or not player.name:
        raise Refused(Problem.OUT_OF_DATE)
    if player.discord_id or player.computer:
        raise Refused(Problem.NOT_A_GUEST, name=player.name)
    return player


async def rename(club: Club, actor: Actor, guest_id: PlayerId, name: str) -> Player:
    """If somebody else has that name, nothing changes, and he is returned: the two may be one person."""
    async with club.lock(actor.guild_id):
        old = await guest(club, actor, guest_id)
        new = old._replace(name=names.tidy(name))
        other = (await directory(club, actor.guild_id)).find(new.name)
        if other and other.id != old.id:
            return other
        await _commit(club, actor, roster.remember_name(old), roster.change(new))
        return new


async def link(club: Club, actor: Actor, guest_id: PlayerId, into: PlayerId) -> Player:
    """From now on the guest's history is that player's, and the guest's name finds him."""
    async with club.lock(actor.guild_id):
        old = await guest(club, actor, guest_id)
        heir = (await directory(club, actor.guild_id)).players.get(into)
        if not heir or not heir.name or heir.computer or heir.id == old.id:
            raise Refused(Problem.OUT_OF_DATE)
        if await roster.met(club.db, old.id, heir.id):
            raise Refused(Problem.PLAYED_TOGETHER, one=old.name, other=heir.name)
        redrawn = []
        for head in await evenings.still_open(club.db, actor.guild_id):
            if head.draw and old.id in (drawn := {player for table in head.draw.seating for player in table}):
                draw = head.draw._replace(seating=swapped(head.draw.seating, old.id, heir.id))
                # A draw that seats him twice has a chair too many, and is made anew.
                redrawn.append(evenings.save_head(head._replace(draw=None if heir.id in drawn else draw)))
        await _commit(club, actor, roster.remember_name(old), *roster.merge(old.id, heir.id), *redrawn)
        return heir


async def forget(club: Club, actor: Actor, guest_id: PlayerId) -> None:
    async with club.lock(actor.guild_id):
        await _commit(club, actor, *roster.forget((await guest(club, actor, guest_id)).id))


async def _commit(club: Club, actor: Actor, *writes: Write) -> None:
    await club.db.commit(*writes)
    await club.open_evenings_changed(actor.guild_id)
