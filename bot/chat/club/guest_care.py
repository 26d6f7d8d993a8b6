"""Linking a guest to a member, renaming and erasing him."""

from bot.chat.club.forms import Forms, Typed
from bot.chat.club.people import People
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands, Offering
from bot.club import guests
from bot.club.club import Club
from bot.screens.club import guests as screens
from bot.screens.club import taps
from bot.screens.layout import Screen
from bot.screens.look import escaped
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import season as say
from rules.scorelist import Player


class GuestCare:
    def __init__(self, club: Club, people: People, forms: Forms) -> None:
        self._club, self._people, self._forms = club, people, forms

    def register(self, router: Router, commands: Commands) -> None:
        name = Offering(names.NAME, suggest=self._people.suggest_guests)
        commands.add(commands.club, names.GUEST, self.guest, name=name)
        router.on(taps.ShowGuest, self._show)
        router.on(taps.PickMember, self._pick_member)
        router.on(taps.Link, self._link)
        router.on(taps.Rename, self._rename)
        router.on(taps.Erase, self._erase)

    async def guest(self, request: Request, name: str) -> None:
        actor = await self._people.organiser(request)
        await self._show(request, taps.ShowGuest((await guests.find(self._club, actor.guild_id, name)).id))

    async def _guest(self, request: Request, tap: taps.OfGuest) -> Player:
        return await guests.guest(self._club, await self._people.organiser(request), tap.guest)

    async def _show(self, request: Request, tap: taps.ShowGuest) -> None:
        await request.show(screens.guest(await self._guest(request, tap), await request.look()))

    async def _pick_member(self, request: Request, tap: taps.PickMember) -> None:
        player, (member,) = await self._guest(request, tap), await self._people.picked_members(request)
        await request.show(screens.sure_to_link(player, member, await request.language()))

    async def _link(self, request: Request, tap: taps.Link) -> None:
        actor = await self._people.organiser(request)
        await request.acknowledge()  # years of lines may move
        heir = await guests.link(self._club, actor, tap.guest, tap.into)
        await request.show((say.LINKED(await request.language(), name=escaped(heir.name)),))

    async def _rename(self, request: Request, tap: taps.Rename) -> None:
        player, look = await self._guest(request, tap), await request.look()

        async def use(typed: Typed) -> Screen:
            bearer = await guests.rename(self._club, await self._people.organiser(request), player.id, typed["name"])
            if bearer.id == player.id:
                return screens.guest(bearer, look)
            return screens.sure_to_link(player, bearer, look.language)

        await self._forms.through(request, screens.rename_form(player, look.language), taps.ShowGuest(player.id), use)

    async def _erase(self, request: Request, tap: taps.Erase) -> None:
        player, language = await self._guest(request, tap), await request.language()
        if tap.sure:
            await guests.forget(self._club, await self._people.organiser(request), player.id)
        await request.show((say.ERASED(language),) if tap.sure else screens.sure_to_erase(player, language))
