"""The organiser's desk: one private message from which the whole evening is run. The next step is the coloured one."""

from functools import partial

from bot.screens.club import about, evening, sheet_taps, standings, taps
from bot.screens.club.parts import back, confirm, listed, paged_pickers, row, sections, selects
from bot.screens.layout import BLUE, GREEN, GREY, MOST_OPTIONS, Box, Button, Option, Screen, Select
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import sheets as sheet_words
from bot.screens.texts.club import teams as team_words
from bot.views.club import EveningView
from bot.views.facts import stamp
from rules.draw import FEWEST_PLAYERS
from rules.scorelist import PlayerId
from rules.season import TableResult

MOST_TABLES = 100  # of one series, as 300 players can have


def _back(view: EveningView, language: str) -> Button:
    return back(taps.OpenDesk(view.id), language)


def desk(view: EveningView, look: Look, notice: str = "", series: int | None = None) -> Screen:
    language, between = look.language, not (view.draw or view.running)
    leaders = standings.in_brief(view, look, 900, most=3) if between else []
    texts = (notice, evening.heading(view, language), evening.situation(view, look, 1700), *leaders)
    enough = len(view.playing) >= FEWEST_PLAYERS
    players = Button(taps.DeskPlayers(view.id), say.PLAYERS(language), GREY if enough or not between else BLUE)
    substitute = _substitute(view, language) if view.teams and (view.draw or view.tables) else None
    more = Button(taps.DeskMore(view.id), pad_words.MORE(language))
    tables = _tables(view, series or (view.running[0].series if view.running else view.series), look)
    if view.draw:
        steps = (*_at_the_draw(view, language), *row(players, substitute, more))
    elif view.closed:
        steps = (*tables, *row(*_records(view, language)[:2], more))
    elif view.running:
        steps = (*tables, *row(players, substitute, more))
    else:
        steps = (
            *(_draws(view, language) if enough else ()),
            *(tables or about.counts_for_selects(view, language)),
            *row(players, substitute, more),
            *row(_close(view, language) if view.tables else None),
        )
    return sections(*texts), *steps


def _draws(view: EveningView, language: str) -> Screen:
    """A club seats its later series by standing, and a league draws them all. The other way is one tap too."""
    seen, n = stamp(view.stage), view.next_series
    by_lot = Button(taps.Draw(view.id, seen, by_standing=False), say.DRAW(language, n=n))
    by_standing = Button(taps.Draw(view.id, seen, by_standing=True), say.SEAT(language, n=n))
    if view.standings and not view.league:
        return *row(by_standing._replace(style=GREEN)), *row(by_lot)
    return *row(by_lot._replace(style=GREEN)), *row(by_standing if view.has_standing else None)


def _at_the_draw(view: EveningView, language: str) -> Screen:
    seen = stamp(view.stage)
    by_standing = Button(taps.Draw(view.id, seen, by_standing=True), say.RESEAT(language))
    return (
        *row(Button(taps.StartSeries(view.id, seen), say.START(language, n=view.series), GREEN)),
        *row(
            Button(taps.Draw(view.id, seen, by_standing=False), say.REDRAW(language)),
            by_standing if view.has_standing else None,
        ),
        *row(_swap(view, language), _print(view, language)),
    )


def _swap(view: EveningView, language: str) -> Button:
    return Button(taps.Swap(view.id, stamp(view.stage)), say.SWAP(language))


def _print(view: EveningView, language: str) -> Button | None:
    wanted = (view.draw or view.running) and not view.online
    return Button(sheet_taps.PrintSeries(view.id), sheet_words.PRINT(language)) if wanted else None


def _substitute(view: EveningView, language: str) -> Button:
    return Button(taps.Substitute(view.id), team_words.SUBSTITUTE(language))


def _close(view: EveningView, language: str) -> Button:
    return Button(taps.CloseEvening(view.id, stamp(view.stage)), say.CLOSE(language))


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
    named = len(shown) <= MOST_OPTIONS  # else the message would be too large
    options = [
        Option(
            str(table.list_id),
            dotted(evening.place(table, language), evening.progress(view, table, language)),
            description=listed(look.plain_name(view.players[player]) for player in table.players) if named else None,
        )
        for table in shown[:MOST_TABLES]
    ]
    prompt = (say.PICK_RESULT if view.running and not view.online else say.PICK_TABLE)(language)
    tables = selects(partial(taps.PickTable, view.id), options, lambda _: prompt)
    played = list(dict.fromkeys(table.series for table in view.tables))[-MOST_OPTIONS:]
    if few or len(played) == 1:
        return tables
    choices = tuple(Option(str(each), say.SERIES(language, n=each), each == series) for each in played)
    return [Select(taps.OpenDesk(view.id), choices[0].label, choices), *tables]


def more(view: EveningView, look: Look) -> Screen:
    language, tables = look.language, view.tables_of(view.series)
    may_withdraw = not view.closed and (view.draw or tables) and not any(table.deals for table in tables)
    may_swap = view.running and not view.online
    withdraw = (say.WITHDRAW_START if tables else say.WITHDRAW_DRAW)(language)
    return (
        Box((evening.heading(view, language),)),
        *row(*_records(view, language)),
        *about.counts_for_selects(view, language),
        *row(Button(taps.Describe(view.id), say.DESCRIBE(language)), about.fees_button(view, language)),
        *row(_swap(view, language) if may_swap else None, _print(view, language)),
        *row(Button(taps.Withdraw(view.id, stamp(view.stage)), withdraw) if may_withdraw else None),
        *row(
            Button(taps.ReopenEvening(view.id), say.REOPEN(language)) if view.closed else _close(view, language),
            Button(taps.DiscardEvening(view.id), say.DISCARD(language)),
        ),
        *row(_back(view, language)),
    )


def sure_to_discard(view: EveningView, language: str) -> Screen:
    question = say.DISCARD_SURE(language, title=escaped(evening.title(view, language)))
    yes, no = taps.DiscardEvening(view.id, stamp([table.entries for table in view.tables])), taps.OpenDesk(view.id)
    return confirm(question, yes, say.DISCARD(language), no, language)


def sure_to_withdraw(view: EveningView, language: str) -> Screen:
    yes, no = taps.Withdraw(view.id, stamp(view.stage), sure=True), taps.OpenDesk(view.id)
    return confirm(say.WITHDRAW_SURE(language, n=view.series), yes, say.WITHDRAW_START(language), no, language)


def sure_to_end(view: EveningView, table: TableResult, language: str) -> Screen:
    yes, no = taps.EndTable(view.id, table.list_id, sure=True), taps.OpenDesk(view.id)
    return confirm(say.END_TABLE_SURE(language, n=table.number), yes, say.END_TABLE(language), no, language)


def swap(view: EveningView, first: PlayerId | None, page: int, look: Look) -> Screen:
    language = look.language
    options = [
        Option(
            str(player),
            look.plain_name(view.players[player]),
            description=dotted(say.TABLE(language, n=table), view.teams.get(player, "")),
        )
        for table, seated in enumerate(view.seating, 1)
        for player in seated
        if player != first
    ]
    options.sort(key=lambda option: option.label.casefold())
    so_far, prompt = (view.id, stamp(view.stage), first), say.PICK_PLAYER(language)
    question = say.SWAP_WITH(language, name=look.name(view.players[first])) if first else say.SWAP_WHO(language)
    return (
        Box((evening.situation(view, look, 2000),)),
        question,
        *paged_pickers(partial(taps.PickSwap, *so_far), options, prompt, page, partial(taps.Swap, *so_far)),
        *row(_back(view, language)),
    )
