"""The organiser says who is at an evening."""

from collections.abc import Iterator, Sequence

import discord

from bot.chat.club.forms import Forms, Typed
from bot.chat.club.people import People
from bot.chat.club.visit import Visit, Visits
from bot.chat.request import Request
from bot.club import guests, name_lists, names, sign_up, twins
from bot.club.sign_up import TeamLine
from bot.screens.club import sign_up as screens
from bot.screens.club import taps
from bot.screens.club import twins as twin_screens
from bot.screens.layout import Screen

MOST_ASKED = 6  # their ids travel in one button


class SigningUp:
    def __init__(self, people: People, forms: Forms) -> None:
        self._people, self._forms = people, forms

    def register(self, visits: Visits) -> None:
        visits.step(taps.DeskPlayers, lambda visit, tap: _players(visit, page=tap.page))
        visits.step(taps.Tick, _tick)
        visits.step(taps.AddTeams, _add_teams)
        visits.step(taps.AddMembers, self._add_members)
        visits.step(twin_screens.SettleAtDesk, _settle_twins)
        visits.step(twin_screens.SettleTypedTwice, _settle_typed_twice)
        visits.on(taps.AddGuests, self._type_names)

    async def _add_members(self, visit: Visit, _: taps.AddMembers) -> Screen:
        await sign_up.attend(*visit.at, await self._people.picked_members(visit.request))
        return await _players(visit)

    async def _type_names(self, visit: Visit, tap: taps.AddGuests) -> None:
        view = await visit.view()

        async def use(typed: Typed) -> Screen:
            single, team_lines = sign_up.read_lines(typed["names"])
            before = await sign_up.known_teams(visit.club, visit.actor.guild_id, view) if team_lines else {}
            twice = await sign_up.attend(*visit.at, name_lists.split(single), team_lines=team_lines)
            moves = screens.moves(await visit.view(), before, visit.look)
            return *moves, *await _players(visit, [player.id for player in twice[:MOST_ASKED]])

        form = screens.names_form(view, visit.language)
        await self._forms.through(visit.request, form, taps.OpenDesk(tap.evening), use)


async def _players(visit: Visit, typed_twice: Sequence[int] = (), page: int = 0) -> Screen:
    view, guild_id = await visit.view(), visit.actor.guild_id
    regulars = await sign_up.regulars(visit.club, guild_id, view)
    if typed_twice := [each for each in typed_twice if each in view.present]:
        player = view.players[typed_twice[0]]
        tap = twin_screens.SettleTypedTwice(view.id, "-".join(map(str, typed_twice)), sign_up.namesake(view, player))
        question = twin_screens.typed_twice(player, names.nth(player.name, tap.nth), tap, visit.language)
    else:
        question = await visit.about_twins(view)
    teams = await sign_up.absent_teams(visit.club, guild_id, view)
    return *question, *screens.players(view, regulars, teams, page, visit.look)


async def _settle_twins(visit: Visit, tap: twin_screens.SettleAtDesk) -> None:
    await visit.request.acknowledge()  # years of lines may move
    await twins.settle(visit.club, visit.actor, tap.guest, tap.member, same=tap.same)


async def _settle_typed_twice(visit: Visit, tap: twin_screens.SettleTypedTwice) -> Screen:
    first, *others = map(int, tap.players.split("-"))
    if tap.nth and (player := (await visit.view()).players.get(first)):
        await sign_up.attend(*visit.at, [names.nth(player.name, tap.nth)])
    return await _players(visit, others)


async def _add_teams(visit: Visit, _: taps.AddTeams) -> Screen:
    await sign_up.attend(*visit.at, [], team_lines=[TeamLine(team, []) for team in visit.request.values])
    return await _players(visit)


async def _tick(visit: Visit, tap: taps.Tick) -> Screen:
    """Only what he changed in the select counts, since members may have signed up after it was drawn."""
    shown, ticked = set(_ticked_before(visit.request, tap)), set(map(int, visit.request.values))
    known = (await guests.directory(visit.club, visit.actor.guild_id)).players
    await sign_up.attend(*visit.at, [known[each] for each in ticked - shown if each in known], shown - ticked)
    return await _players(visit, page=tap.page)


def _ticked_before(request: Request, tap: taps.Tick) -> Iterator[int]:
    for row in request.interaction.message.components if request.interaction.message else ():
        for select in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(select, discord.SelectMenu) and select.custom_id == tap.id:
                yield from (int(option.value) for option in select.options if option.default)
