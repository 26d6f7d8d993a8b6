"""The organiser's desk: one private message from which the whole evening is run. The next step is the coloured one."""

from collections.abc import Sequence
from functools import partial

from bot.screens.club import evening, taps
from bot.screens.club.parts import Field, Form, back, confirm, member_select, pickers, row, sections, selects
from bot.screens.layout import BLUE, GREEN, GREY, MOST_OPTIONS, Box, Button, Option, Screen, Select
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, small
from bot.screens.table import list_button
from bot.screens.texts import table as table_words
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import written
from bot.views.club import EveningView
from bot.views.facts import stamp
from rules.draw import FEWEST_PLAYERS
from rules.scorelist import Player, PlayerId
from rules.season import TableResult

MOST_FIELDS = 5
LONGEST_TEXT = 4000


def _back(view: EveningView, language: str) -> Button:
    return back(taps.OpenDesk(view.id), language)


def desk(view: EveningView, look: Look, notice: str = "", series: int | None = None) -> Screen:
    language, between = look.language, not (view.draw or view.running)
    leaders = evening.standings(view, look, 900, most=3) if between else ""
    texts = (notice, evening.heading(view, language), evening.situation(view, look, 2000), leaders)
    players = Button(taps.DeskPlayers(view.id), say.PLAYERS(language))
    more = Button(taps.DeskMore(view.id), pad_words.MORE(language))
    if view.draw:
        steps = (
            *row(Button(taps.StartSeries(view.id), say.START(language, n=view.series), GREEN)),
            *row(
                Button(taps.Swap(view.id), say.SWAP(language)),
                Button(taps.Draw(view.id, view.series), say.REDRAW(language)),
            ),
            *row(players, more),
        )
    elif view.closed:
        steps = (*_tables(view, series or view.series, look), *row(*_records(view, language)[:2], more))
    elif view.running:
        steps = (*_tables(view, series or view.series, look), *row(players, more))
    else:
        enough, label = len(view.present) >= FEWEST_PLAYERS, say.SEAT if view.standings else say.DRAW
        draw = Button(taps.Draw(view.id, view.next_series), label(language, n=view.next_series))
        steps = (
            *row(draw._replace(style=GREEN) if enough else None),
            *_tables(view, series or view.series, look),
            *row(players._replace(style=GREY if enough else BLUE), more),
            *row(Button(taps.CloseEvening(view.id), say.CLOSE(language)) if view.tables else None),
        )
    return sections(*texts), *steps


def _records(view: EveningView, language: str) -> list[Button]:
    return [
        Button(taps.EveningInFull(view.id), say.STANDINGS(language)),
        Button(taps.ExportEvening(view.id), pad_words.EXPORT(language)),
        Button(taps.EveningJournal(view.id), pad_words.CHANGES(language)),
    ]


def _tables(view: EveningView, series: int, look: Look) -> list[Select]:
    """All the evening's tables if one select holds them, else one series at a time."""
    language, few = look.language, len(view.tables) <= MOST_OPTIONS
    shown = sorted(view.tables if few else view.tables_of(series), key=lambda table: (table.finished, -table.series))
    options = [
        Option(
            str(table.list_id),
            dotted(_place(table, language), evening.progress(view, table, language)),
            description=", ".join(look.plain_name(view.players[player]) for player in table.players)[:100],
        )
        for table in shown
    ]
    prompt = (say.PICK_RESULT if view.running and not view.online else say.PICK_TABLE)(language)
    tables = selects(partial(taps.PickTable, view.id), options, lambda _: prompt)
    played = dict.fromkeys(table.series for table in view.tables)
    if few or len(played) == 1:
        return tables
    choices = tuple(Option(str(each), say.SERIES(language, n=each), each == series) for each in played)
    return [Select(taps.OpenDesk(view.id), choices[0].label, choices), *tables]


def _place(table: TableResult, language: str) -> str:
    return pad_words.TABLE(language, series=table.series, table=table.number)


def more(view: EveningView, look: Look) -> Screen:
    language, tables = look.language, view.tables_of(view.series)
    may_withdraw = not view.closed and (view.draw or tables) and not any(table.deals for table in tables)
    withdraw = (say.WITHDRAW_START if tables else say.WITHDRAW_DRAW)(language)
    return (
        Box((evening.heading(view, language),)),
        *row(*_records(view, language)),
        *row(Button(taps.Withdraw(view.id, view.series, started=bool(tables)), withdraw) if may_withdraw else None),
        *row(
            Button(taps.ReopenEvening(view.id), say.REOPEN(language))
            if view.closed
            else Button(taps.CloseEvening(view.id), say.CLOSE(language)),
            Button(taps.DiscardEvening(view.id), say.DISCARD(language)),
        ),
        *row(_back(view, language)),
    )


def sure_to_discard(view: EveningView, language: str) -> Screen:
    question = say.DISCARD_SURE(language, day=written(view.day, language))
    yes, no = taps.DiscardEvening(view.id, sure=True), taps.OpenDesk(view.id)
    return confirm(question, yes, say.DISCARD(language), no, language)


def sure_to_end(view: EveningView, table: TableResult, language: str) -> Screen:
    yes, no = taps.EndTable(view.id, table.list_id, sure=True), taps.OpenDesk(view.id)
    return confirm(say.END_TABLE_SURE(language, n=table.number), yes, say.END_TABLE(language), no, language)


def players(view: EveningView, regulars: Sequence[Player], look: Look) -> Screen:
    language, present = look.language, set(view.present)
    options = [Option(str(each.id), look.plain_name(each), each.id in present) for each in regulars]
    enough, guests = len(present) >= FEWEST_PLAYERS, Button(taps.AddGuests(view.id), say.ADD_GUESTS(language))
    return (
        Box((lines(evening.attendance(view, look, 3000), small(say.TICK(language)) if options else ""),)),
        *pickers(partial(taps.Tick, view.id), options, say.REGULARS(language), many=True),
        member_select(taps.AddMembers(view.id), say.ADD_MEMBERS(language), MOST_OPTIONS),
        *row(
            None if view.online else guests._replace(style=GREY if enough else BLUE),
            Button(taps.OpenDesk(view.id), say.DONE(language))._replace(style=BLUE if enough else GREY),
        ),
    )


def guests_form(evening_id: int, language: str) -> Form:
    field = Field("names", say.GUESTS_LABEL(language), say.GUESTS_HELP(language), longest=LONGEST_TEXT, required=True)
    return Form(taps.AddGuests(evening_id), say.PLAYERS(language), (field,))


def swap(view: EveningView, first: PlayerId | None, look: Look) -> Screen:
    language = look.language
    options = [
        Option(str(player), look.plain_name(view.players[player]), description=say.TABLE(language, n=table))
        for table, seated in enumerate(view.draw, 1)
        for player in seated
        if player != first
    ]
    options.sort(key=lambda option: option.label.casefold())
    question = say.SWAP_WITH(language, name=look.name(view.players[first])) if first else say.SWAP_WHO(language)
    return (
        Box((evening.situation(view, look, 2500),)),
        question,
        *pickers(partial(taps.Swap, view.id, first), options, say.PICK_PLAYER(language)),
        *row(_back(view, language)),
    )


def table(view: EveningView, shown: TableResult, look: Look) -> Screen:
    language, list_id = look.language, shown.list_id
    text = [f"### {_place(shown, language)}", small(evening.progress(view, shown, language))]
    for tally, _ in shown.entries[: 4 * MOST_FIELDS]:
        name = look.name(view.players[tally.player])
        counted = table_words.TALLY(language, points=number(tally.points), won=tally.won, lost=tally.lost)
        text.append(lines(f"**{name} · {number(tally.total)}**", small(counted)) if shown.deals else f"**{name}**")
    done = shown.finished and shown.deals
    numbers = Button(taps.EnterNumbers(view.id, list_id), (say.CORRECT if done else say.ENTER)(language))
    return (
        Box((lines(*text),)),
        *row(
            numbers._replace(style=BLUE) if shown.finished or not shown.online else None,
            list_button(list_id, language)
            if shown.online
            else Button(taps.OpenPad(list_id), say.GAME_BY_GAME(language)),
        ),
        *row(
            None if shown.finished else Button(taps.EndTable(view.id, list_id), say.END_TABLE(language)),
            _back(view, language),
        ),
    )


def totals(view: EveningView, shown: TableResult, look: Look) -> str:
    """To hold against the paper."""
    each = (f"{look.name(view.players[tally.player])}\xa0**{number(tally.total)}**" for tally, _ in shown.entries[:8])
    return f"✅ {say.SAVED(look.language, n=shown.number, totals=dotted(*each))}"


def numbers_form(view: EveningView, shown: TableResult, look: Look) -> Form:
    language, planned = look.language, view.rounds * shown.size
    fields = [
        Field(
            str(tally.player),
            look.plain_name(view.players[tally.player]),
            value=f"{tally.points} {tally.won} {tally.lost}" if shown.deals else "",
            example=say.THREE_NUMBERS(language),
        )
        for tally, _ in shown.entries[:MOST_FIELDS]
    ]
    deals = shown.deals if shown.finished and shown.deals else planned
    if len(fields) < MOST_FIELDS:
        fields.append(Field("deals", say.DEALS_PLAYED(language), value=str(deals), longest=3))
    else:
        last = fields.pop()
        value = last.value if deals == planned else f"{last.value} {deals}"
        fields.append(last._replace(help=say.FOURTH_NUMBER(language, n=planned), value=value))
    fields[0] = fields[0]._replace(help=f"{say.THREE_NUMBERS(language)}: 412 9 2")
    return Form(taps.EnterNumbers(view.id, shown.list_id, stamp(shown)), _place(shown, language), tuple(fields))
