"""One tap of an organiser on one evening of his server."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.chat.club.people import People
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.club import evenings, twins
from bot.club.club import Actor, Club
from bot.screens.club import desk, taps
from bot.screens.club import twins as twin_screens
from bot.screens.club.parts import warning
from bot.screens.layout import Screen
from bot.screens.look import Look
from bot.views.club import EveningView
from rules import Refused

T = TypeVar("T", bound=taps.AtEvening)


class Visit:
    def __init__(self, request: Request, club: Club, actor: Actor, evening_id: int, look: Look) -> None:
        self.request, self.look, self.language = request, look, look.language
        self.club, self.actor, self.evening_id = club, actor, evening_id
        self.at = club, actor, evening_id

    async def view(self) -> EveningView:
        return await evenings.view(self.club, self.actor.guild_id, self.evening_id)

    async def desk(self, notice: str = "", series: int | None = None) -> Screen:
        view = await self.view()
        return *await self.about_twins(view), *desk.desk(view, self.look, notice, series)

    async def about_twins(self, view: EveningView) -> Screen:
        pairs = [] if view.closed else await twins.unsettled(self.club, self.actor.guild_id, view.present)
        return twin_screens.same_person(pairs, partial(twin_screens.SettleAtDesk, view.id), self.language)


class Visits:
    def __init__(self, router: Router, club: Club, people: People) -> None:
        self._router, self._club, self._people = router, club, people

    async def begin(self, request: Request, evening_id: int) -> Visit:
        return Visit(request, self._club, await self._people.organiser(request), evening_id, await request.look())

    async def show_desk(self, request: Request, evening_id: int, notice: str = "") -> None:
        await request.show(await (await self.begin(request, evening_id)).desk(notice))

    def on(self, kind: type[T], handler: Callable[[Visit, T], Awaitable[None]]) -> None:
        """For a handler that answers by itself. A refusal is shown on the desk."""

        async def handle(request: Request, tap: T) -> None:
            visit = await self.begin(request, tap.evening)
            try:
                await handler(visit, tap)
            except Refused as refused:
                await request.show(await visit.desk(warning(refused, visit.language)))

        self._router.on(kind, handle)

    def step(self, kind: type[T], step: Callable[[Visit, T], Awaitable[Screen | None]]) -> None:
        """A step gives the screen that follows, or None for the desk."""

        async def answer(visit: Visit, tap: T) -> None:
            await visit.request.show(await step(visit, tap) or await visit.desk())

        self.on(kind, answer)
