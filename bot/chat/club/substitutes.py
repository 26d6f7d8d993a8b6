"""The organiser makes a substitution: who goes, who comes, and on paper from when on."""

from bot.chat.club.desk import table_screen
from bot.chat.club.forms import Forms, Typed
from bot.chat.club.people import People
from bot.chat.club.visit import Visit, Visits
from bot.club import substitutes
from bot.club.substitutes import Interim
from bot.screens.club import substitutes as screens
from bot.screens.club import taps
from bot.screens.layout import Screen
from bot.views.club import Change


class Substituting:
    def __init__(self, people: People, forms: Forms) -> None:
        self._people, self._forms = people, forms

    def register(self, visits: Visits) -> None:
        visits.step(taps.Substitute, _who_goes)
        visits.step(taps.PickLeaver, _who_comes)
        visits.step(taps.PickComer, lambda visit, tap: _chosen(visit, tap.change(int(visit.request.picked))))
        visits.step(taps.PickComingMember, self._member)
        visits.on(taps.TypeComer, self._name)
        visits.step(taps.WholeColumn, lambda visit, tap: _make(visit, tap.change(tap.comer)))
        visits.on(taps.EnterInterim, self._interim)
        visits.step(taps.TakeBackChange, _take_back)

    async def _member(self, visit: Visit, tap: taps.PickComingMember) -> Screen:
        (member,) = await self._people.picked_members(visit.request)
        return await _chosen(visit, tap.change(member.id))

    async def _name(self, visit: Visit, tap: taps.TypeComer) -> None:
        async def use(typed: Typed) -> Screen:
            comer = await substitutes.find(visit.club, visit.actor, typed["name"])
            return await _chosen(visit, tap.change(comer.id))

        await visit.view()
        await self._forms.through(
            visit.request, screens.name_form(tap, visit.language), taps.OpenDesk(tap.evening), use
        )

    async def _interim(self, visit: Visit, tap: taps.EnterInterim) -> None:
        async def use(typed: Typed) -> Screen:
            return await _make(visit, tap.change(tap.comer), Interim(**typed))

        view = await visit.view()
        await substitutes.comer_of(visit.club, visit.actor, view, tap.change(tap.comer))
        form = screens.interim_form(view, tap, visit.look)
        await self._forms.through(visit.request, form, taps.OpenDesk(tap.evening), use)


async def _who_goes(visit: Visit, tap: taps.Substitute) -> Screen:
    return screens.who_goes(await visit.view(), tap.list_id, tap.page, visit.look)


async def _who_comes(visit: Visit, tap: taps.PickLeaver) -> Screen:
    view = await visit.view()
    change = substitutes.begun(view, tap.list_id, int(visit.request.picked))
    candidates = await substitutes.candidates(visit.club, visit.actor.guild_id, view, change)
    return screens.who_comes(view, change, candidates, visit.look)


async def _chosen(visit: Visit, change: Change) -> Screen:
    view = await visit.view()
    comer = await substitutes.comer_of(visit.club, visit.actor, view, change)
    if change.list_id and await substitutes.on_paper(visit.club, view.table(change.list_id)):
        return screens.from_when(view, change, comer, visit.look)
    return await _make(visit, change)


async def _make(visit: Visit, change: Change, interim: Interim | None = None) -> Screen:
    before = await visit.view()
    comer = await substitutes.substitute(visit.club, visit.actor, change, interim)
    return await visit.desk(screens.made(before, change, comer, visit.look, split=interim is not None))


async def _take_back(visit: Visit, tap: taps.TakeBackChange) -> Screen:
    await substitutes.take_back(*visit.at, tap.list_id, tap.comer)
    return await table_screen(visit, tap.list_id)
