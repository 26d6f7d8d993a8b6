"""Who is asking, and whom he names."""

import discord

from bot.chat.request import Request
from bot.club import guests
from bot.club.club import Actor, Club
from bot.store import clubs, players
from bot.views.club import Problem
from rules import Refused
from rules.scorelist import Player


def manages_events(request: Request) -> bool:
    may = request.interaction.permissions
    return may.manage_events or may.manage_guild or may.administrator


class People:
    def __init__(self, club: Club) -> None:
        self._club, self._db = club, club.db

    async def is_organiser(self, request: Request) -> bool:
        if manages_events(request):
            return True
        user, role_id = request.interaction.user, await clubs.organisers(self._db, request.guild_id)
        return bool(role_id and isinstance(user, discord.Member) and user.get_role(role_id))

    async def actor(self, request: Request) -> Actor:
        return Actor(request.guild_id, (await request.player()).id, await self.is_organiser(request))

    async def organiser(self, request: Request) -> Actor:
        if not await self.is_organiser(request):
            raise Refused(Problem.NOT_ORGANISER)
        return await self.actor(request)

    async def member(self, request: Request, user: discord.Member | discord.User) -> Player:
        if user.bot:
            raise Refused(Problem.NO_BOTS)
        return await players.member(self._db, request.guild_id, user.id, user.display_name)

    async def picked_members(self, request: Request) -> list[Player]:
        """Those chosen in a select of users."""
        resolved = request.data.get("resolved", {})

        async def player(user_id: str) -> Player:
            user, nick = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {}).get("nick")
            if user.get("bot"):
                raise Refused(Problem.NO_BOTS)
            name = nick or user.get("global_name") or user["username"]
            return await players.member(self._db, request.guild_id, int(user_id), name)

        return [await player(user_id) for user_id in request.values]

    async def suggest_guests(self, guild_id: int, typed: str) -> list[str]:
        return await guests.suggested(self._club, guild_id, typed)
