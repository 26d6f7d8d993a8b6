"""What an import would do, and what it did."""

from datetime import date
from functools import partial

from bot.screens.club import about, sheet_taps
from bot.screens.club.parts import Field, Form, decimal, first_of, row, sections
from bot.screens.club.places import series
from bot.screens.club.standings import ranking_button
from bot.screens.layout import BLUE, GREEN, Button, Screen, Select
from bot.screens.look import escaped
from bot.screens.prose import dotted, lines, number, small
from bot.screens.texts.causes import remarked
from bot.screens.texts.club import evening as evening_words
from bot.screens.texts.club import sheets as say
from bot.screens.texts.club import written
from bot.views.sheets import Changes, Difference, Preview
from rules.season import Competition, rounded


def preview(view: Preview, language: str, notice: str = "") -> Screen:
    changes, token = view.changes, view.token
    best = (
        f"{escaped(name)} · {decimal(rounded(each.average), language)} · {series(each.played, language)}"
        for name, each in view.best
    )
    teams = [dotted(escaped(each.team), each.wertungspunkte, number(each.total)) for each in view.best_teams]
    box = sections(
        lines(notice, _title(changes, language), _understood(view, language)),
        lines(say.BEST(language), *(teams or best)),
        _would_do(changes, language) if changes else say.WHEN(language),
    )
    cancel = Button(sheet_taps.CancelImport(token), say.CANCEL(language))
    if not changes:
        return box, *row(Button(sheet_taps.DateImport(token), say.GIVE_DATE(language), BLUE), cancel)
    if not (changes.new or changes.corrected):
        return (box,)
    only_new = Button(sheet_taps.Import(token, changes.seen, correcting=False), say.ONLY_NEW(language))
    return (
        box,
        *_choices(view, changes, language),
        *row(
            Button(sheet_taps.Import(token, changes.seen, correcting=True), say.SAVE(language), GREEN),
            only_new if changes.new and changes.corrected else None,
            Button(sheet_taps.DateImport(token), say.CHANGE_DATE(language)) if view.asks_date else None,
            cancel,
        ),
    )


def _title(changes: Changes | None, language: str) -> str:
    if not changes:
        return say.PREVIEW_UNDATED(language)
    first, last = written(changes.first, language), written(changes.last, language)
    return say.PREVIEW(language, days=first if first == last else say.FROM_TO(language, first=first, last=last))


def _understood(view: Preview, language: str) -> str:
    holds = dotted(
        say.LAYOUTS[view.layout](language),
        say.HOLDS(language, players=view.players),
        say.TEAMS_HELD(language, n=view.teams) if view.teams else "",
    )
    remarks = [small(remarked(remark, language, escaped)) for remark in view.remarks]
    return lines(holds, first_of(remarks, 900, language))


def _would_do(changes: Changes, language: str) -> str:
    counts_for = [escaped(about.counts_for(each, language)) for each in changes.counts_for]
    differing = [_difference(each, language) for each in changes.corrected]
    guests = first_of(list(map(escaped, changes.guests)), 900, language, ", ", len(changes.guests))
    return lines(
        first_of(counts_for, 250, language),
        say.NEW_RESULTS(language, n=changes.new),
        say.KNOWN_RESULTS(language, n=changes.known) if changes.known else "",
        lines(say.DIFFERING(language, n=len(differing)), first_of(differing, 600, language)) if differing else "",
        small(say.COPIES(language, n=changes.copies)) if changes.copies else "",
        lines(say.NEW_GUESTS(language, n=len(changes.guests)), guests) if guests else "",
        small(say.NOT_SAVED_YET(language)) if changes.new or differing else f"**{say.NOTHING_NEW(language)}**",
    )


def _difference(each: Difference, language: str) -> str:
    told = escaped(each.name)
    if each.stored != each.stated:
        told += f": {'–' if each.stored is None else number(each.stored)} → {number(each.stated)}"
    return small(dotted(written(each.day, language), evening_words.SERIES(language, n=each.series), told))


def _choices(view: Preview, changes: Changes, language: str) -> list[Select]:
    if not view.choices:
        return []
    offered = (*view.choices, *changes.founded)
    return about.competition_selects(
        partial(sheet_taps.FileImport, view.token), offered, changes.counts_for[0], language
    )


def date_form(token: int, today: date, language: str) -> Form:
    field = Field("day", say.DATE(language), say.DATE_HELP(language), example=written(today, language), required=True)
    return Form(sheet_taps.DateImport(token), say.GIVE_DATE(language), (field,))


def imported(new: int, corrected: int, competition: Competition | None, day: date, language: str) -> Screen:
    told = dotted(say.IMPORTED(language, n=new), say.ALSO_CORRECTED(language, n=corrected) if corrected else "")
    if not competition:
        return (told,)
    return told, *row(ranking_button(competition, day, language)._replace(style=BLUE))
