"""A list for real cards: its message in the channel, and the pad on which its keeper writes."""

from functools import partial

from bot.screens import felt, results
from bot.screens.club import entry, taps
from bot.screens.club.parts import back, row, sections, selects
from bot.screens.layout import BLUE, FELT, Box, Button, Option, Screen
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, small
from bot.screens.scorelist import totals_text
from bot.screens.table import list_button
from bot.screens.texts.club import pad as say
from bot.views.club import PadView, Slot
from rules.scorelist import tallies


def _about(pad: PadView, language: str) -> str:
    place = pad.place
    where = say.TABLE(language, series=place.series, table=place.number) if place else ""
    return small(dotted(where, say.TITLE(language, id=pad.list.id), felt.house_rules(pad.list.rules, language)))


def _box(pad: PadView, look: Look, notice: str = "") -> Box:
    view, about = pad.list, _about(pad, look.language)
    last = entry.counted(view.lines[-1], view, look) if view.lines else ""
    if pad.over:
        return sections(notice, lines(totals_text(view, look), about), last)
    sums = tallies(view.lines, view.chairs)
    totals = dotted(*(f"{look.name(view.players[each.player])}\xa0**{number(each.points)}**" for each in sums))
    heading = f"### {entry.deal_heading(view, len(view.lines) + 1, look)}"
    return sections(notice, lines(heading, totals, about), last, accent=FELT)


def public(pad: PadView, look: Look) -> Screen:
    language, list_id = look.language, pad.list.id
    return (
        _box(pad, look),
        *row(
            Button(taps.OpenPad(list_id), (say.CORRECT if pad.over else say.WRITE)(language), BLUE),
            list_button(list_id, language) if pad.list.lines else None,
        ),
    )


def keeper(pad: PadView, look: Look, notice: str = "") -> Screen:
    language, list_id, written = look.language, pad.list.id, len(pad.list.lines)
    return (
        _box(pad, look, notice),
        *(() if pad.over else entry.who(pad.list, Slot(list_id, written + 1), look)),
        *row(
            Button(taps.Undo(list_id, written), say.UNDO(language)) if written else None,
            Button(taps.PadLines(list_id), say.CORRECT(language)) if written else None,
            Button(taps.PadMore(list_id), say.MORE(language)),
        ),
        *row(
            Button(taps.GoOn(list_id), say.GO_ON(language)) if pad.may_go_on else None,
            Button(taps.OpenEvening(pad.place.evening_id), say.TO_EVENING(language)) if pad.place else None,
        ),
    )


def more(pad: PadView, look: Look) -> Screen:
    language, list_id = look.language, pad.list.id
    return (
        Box((lines(totals_text(pad.list, look), _about(pad, language)),)),
        *row(
            list_button(list_id, language),
            Button(taps.ExportList(list_id), say.EXPORT(language)),
            Button(taps.PadJournal(list_id), say.CHANGES(language)),
        ),
        *row(
            None if pad.over else Button(taps.EndPad(list_id), say.END(language)),
            back(taps.OpenPad(list_id), language),
        ),
    )


def pick_line(pad: PadView, look: Look) -> Screen:
    language, view = look.language, pad.list
    options = [
        Option(str(line.number), f"{line.number}. {results.in_brief(line, view.players, look, plain=True)}"[:100])
        for line in reversed(view.lines)
    ]
    return (
        say.WHICH_LINE(language),
        *selects(
            partial(taps.PickLine, view.id),
            options,
            lambda part: say.LINES(language, first=part[-1].value, last=part[0].value),
        ),
        *row(back(taps.OpenPad(view.id), language)),
    )
