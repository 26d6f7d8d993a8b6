"""Opening an evening, and saying what it is called and what it counts for."""

from discord.app_commands import Range

from bot.chat.club.attending import Attending
from bot.chat.club.forms import Doubt, Forms, Typed
from bot.chat.club.people import People
from bot.chat.club.visit import Visit, Visits
from bot.chat.recent import Recent
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.seats import RULE_SETS
from bot.chat.slash import Commands, Offering
from bot.club import competitions, evenings
from bot.club.club import Club
from bot.club.days import unusual_day
from bot.club.names import tidy
from bot.club.sheets import dates, values
from bot.screens.club import about as screens
from bot.screens.club import taps
from bot.screens.club.parts import warning
from bot.screens.layout import Screen
from bot.screens.texts import commands as table_names
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import evening as say
from bot.store import evenings as stored
from bot.store import guilds
from bot.store.evenings import EveningHead
from bot.views.club import LONGEST_NAME, CountsFor, Problem
from rules import OFFICIAL, Refused
from rules.scorelist import SERIES_ROUNDS
from rules.season import SEASON, Competition

FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
MOST_ASKED = 100


class Opening:
    def __init__(self, club: Club, people: People, forms: Forms, visits: Visits, attending: Attending) -> None:
        self._club, self._people, self._forms, self._visits, self._attending = club, people, forms, visits, attending
        self._asked: Recent[int, EveningHead] = Recent(MOST_ASKED)  # evenings whose date awaits a yes

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(
            commands.club,
            names.EVENING,
            self.evening,
            name=names.EVENT_NAME,
            online=names.ONLINE,
            rounds=names.ROUNDS,
            minutes=names.MINUTES,
            rules=Offering(names.RULE_SET, {**table_names.RULE_SETS, "house": names.HOUSE_RULES}),
            day=names.DAY,
        )
        router.on(taps.ConfirmDay, self._confirm_day)
        self._visits.on(taps.PickCountsFor, self._counts_for)
        self._visits.on(taps.NewCompetition, self._new_competition)
        self._visits.on(taps.EventFees, self._fees)
        self._visits.on(taps.Describe, self._describe)
        self._visits.on(taps.ConfirmDescription, self._describe)

    async def evening(
        self,
        request: Request,
        name: Range[str, 1, LONGEST_NAME] | None = None,
        online: bool | None = None,
        rounds: Range[int, 1, 48] | None = None,
        minutes: Range[int, 5, 600] | None = None,
        rules: str | None = None,
        day: str | None = None,
    ) -> None:
        club, language = self._club, await request.language()
        plain = all(option is None for option in (name, online, rounds, minutes, rules, day))
        here = await evenings.running(club, request.guild_id, request.channel_id)
        if plain and here:
            await self._attending.open(request, here.id)
        elif plain and not await self._people.is_organiser(request):
            await self._attending.open_elsewhere(request)
        elif here:
            notice = warning(Refused(Problem.EVENING_OPEN, day=here.day), language)
            await self._visits.show_desk(request, here.id, notice)
        else:
            actor = await self._people.organiser(request)
            await request.require_permissions(*(FOR_THREADS if online else ()))
            house = RULE_SETS.get(rules or "", OFFICIAL)
            if rules == "house":
                house = await guilds.house_rules(club.db, actor.guild_id)
            today = await club.today(actor.guild_id)
            planned = EveningHead(
                id=0,
                guild_id=actor.guild_id,
                day=dates.typed(day, today) if day else today,
                online=bool(online),
                rules=house._replace(bierlachs=0),  # an evening is scored by Seeger-Fabian
                rounds=rounds or SERIES_ROUNDS,
                minutes=minutes,
                language=language,
                channel_id=request.channel_id,
                name=tidy(name) if name else "",
                competition=None if name else SEASON,  # a Preisskat's guests must not slip into the season
            )
            if await unusual_day(club, actor.guild_id, planned.day):
                self._asked.keep(request.interaction.id, planned)
                await request.send(screens.sure_of_day(planned.day, request.interaction.id, language))
            else:
                await self._open(request, planned)

    async def _confirm_day(self, request: Request, tap: taps.ConfirmDay) -> None:
        planned = self._asked.get(tap.asked)
        if not planned or planned.guild_id != request.guild_id:
            raise Refused(Problem.OUT_OF_DATE)
        await self._open(request, planned)
        self._asked.pop(tap.asked, None)

    async def _open(self, request: Request, planned: EveningHead) -> None:
        actor, language = await self._people.organiser(request), await request.language()
        others = await stored.still_open(self._club.db, actor.guild_id)
        opened = await evenings.open_evening(self._club, actor, planned, say.USUAL_NAME(planned.language))
        notice = screens.opened([each.channel_id for each in others], language, undecided=planned.competition is None)
        await self._visits.show_desk(request, opened, notice)

    async def _counts_for(self, visit: Visit, tap: taps.PickCountsFor) -> None:
        picked = visit.request.picked
        if picked in (CountsFor.NEW_COMPETITION, CountsFor.NEW_LEAGUE):
            await self._new_competition(visit, taps.NewCompetition(tap.evening, picked == CountsFor.NEW_LEAGUE))
            return
        chosen = None
        if picked != CountsFor.NOTHING:
            chosen = await competitions.numbered(visit.club, visit.actor.guild_id, int(picked))
        await visit.request.show(await _move(visit, chosen))

    async def _new_competition(self, visit: Visit, tap: taps.NewCompetition) -> None:
        async def use(typed: Typed) -> Screen:
            return await _move(visit, Competition(name=tidy(typed["name"]), league=tap.league))

        await visit.view()
        form = screens.competition_form(tap, visit.language)
        await self._forms.through(visit.request, form, taps.OpenDesk(tap.evening), use)

    async def _fees(self, visit: Visit, tap: taps.EventFees) -> None:
        async def use(typed: Typed) -> Screen:
            fees = values.cents(typed.get("fees", ""))
            await evenings.charge(*visit.at, fees)
            return await visit.desk(f"✅ {screens.fees(fees, visit.language)}")

        form = screens.fees_form(await visit.view(), visit.language)
        await self._forms.through(visit.request, form, taps.OpenDesk(tap.evening), use)

    async def _describe(self, visit: Visit, tap: taps.Describe | taps.ConfirmDescription) -> None:
        view, sure = await visit.view(), isinstance(tap, taps.ConfirmDescription)

        async def use(typed: Typed) -> Screen | Doubt:
            day = dates.typed(typed["day"], await visit.club.today(visit.actor.guild_id))
            if day != view.day and await unusual_day(visit.club, visit.actor.guild_id, day) and not sure:
                return Doubt(
                    screens.day_question(day, visit.language), lambda seen: taps.ConfirmDescription(view.id, seen)
                )
            name = tidy(typed["name"]) if typed.get("name", "").strip() else ""
            await evenings.describe(*visit.at, name, day, say.USUAL_NAME(visit.language))
            return await visit.desk()

        form, back_to = screens.description_form(view, visit.language), taps.OpenDesk(view.id)
        if isinstance(tap, taps.ConfirmDescription):
            await self._forms.confirmed(visit.request, form, back_to, use, tap.seen)
        else:
            await self._forms.through(visit.request, form, back_to, use)


async def _move(visit: Visit, counts_for: Competition | None) -> Screen:
    await evenings.count_for(*visit.at, counts_for, say.USUAL_NAME(visit.language))
    view = await visit.view()
    return await visit.desk(screens.moved(view, visit.language))
