"""A member who bears the name of a guest, as when the club's sheets knew him before he joined."""

from collections.abc import Iterable

from bot.club import guests, names
from bot.club.club import Actor, Club
from bot.store import roster
from bot.views.people import Twins
from rules.scorelist import PlayerId


async def unsettled(club: Club, guild_id: int, among: Iterable[PlayerId]) -> list[Twins]:
    """Those of whom one is among these players and who may be one person. First those who both are."""
    players, concerned = await roster.everyone(club.db, guild_id), set(among)
    guest_of = {_key(each.name): each for each in players if guests.is_guest(each)}
    alike = (Twins(guest, each) for each in players if each.discord_id if (guest := guest_of.get(_key(each.name))))
    found = [
        pair
        for pair in alike
        if concerned & pair.ids and not await roster.known_apart(club.db, pair.guest.id, pair.member.id)
    ]
    return sorted(found, key=lambda pair: not pair.ids <= concerned)


def _key(name: str) -> str:
    return names.key(names.turned(name))


async def settle(club: Club, actor: Actor, guest: PlayerId, member: PlayerId, *, same: bool) -> None:
    if same:
        await guests.link(club, actor, guest, member)
        return
    async with club.lock(actor.guild_id):
        await club.db.commit(roster.keep_apart((await guests.guest(club, actor, guest)).id, member))
