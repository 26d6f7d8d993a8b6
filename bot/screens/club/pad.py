"""A list for real cards: its message in the channel, and the pad on which its keeper writes."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.screens import felt, results
from bot.screens.club import entry, pad_taps, taps
from bot.screens.club.parts import back, row, sections, selects
from bot.screens.layout import BLUE, FELT, Box, Button, Option, Screen, rows
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, small
from bot.screens.scorelist import totals_text
from bot.screens.table import list_button
from bot.screens.tap import Tap
from bot.screens.texts.club import pad as say
from bot.views.pad import PadView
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
    each_sum = (f"{look.name(view.players[each.player])} **{number(each.points)}**" for each in sums)
    totals = dotted(*(text.replace(" ", "\xa0") for text in each_sum))
    heading = f"### {entry.deal_heading(pad, pad.following, look)}"
    bock = results.bock_progress(pad.bock(pad.following), look.language)
    return sections(notice, lines(heading, bock and f"🐐 {bock}", totals, about), last, accent=FELT)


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
        *(() if pad.over else entry.who(pad, pad.slot(pad.following), look)),
        *row(
            Button(pad_taps.Undo(*pad.slot(written)), say.UNDO(language)) if written and not pad.settled else None,
            Button(pad_taps.PadLines(list_id), say.CORRECT(language)) if written else None,
            Button(pad_taps.PadMore(list_id), say.MORE(language)),
        ),
        *row(
            Button(pad_taps.GoOn(list_id, pad.list.deals), say.GO_ON(language)) if pad.may_go_on else None,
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
            Button(pad_taps.PadJournal(list_id), say.CHANGES(language)),
        ),
        *(() if pad.over else _customs(pad, language)),
        *row(
            None if pad.over else Button(pad_taps.EndPad(list_id), say.END(language)),
            back(taps.OpenPad(list_id), language),
        ),
    )


def _customs(pad: PadView, language: str) -> Screen:
    start, clear = (pad_taps.CallBock(pad.list.id, starts, pad.bock_stamp) for starts in (True, False))
    return (
        *row(
            Button(start, say.START_BOCK(language)) if pad.list.rules.bock else None,
            Button(clear, say.CLEAR_BOCK(language)) if pad.bock(pad.following) else None,
        ),
        *row(entry.points_button(pad.slot(pad.following), language)),
    )


def which_pad(pads: Sequence[PadView], pick: Callable[[int], Tap], look: Look) -> Screen:
    language, blocks, buttons = look.language, [], []
    for pad in pads:
        view, title = pad.list, say.TITLE(language, id=pad.list.id)
        where = say.TABLE(language, series=pad.place.series, table=pad.place.number) if pad.place else ""
        progress = results.deal_number(pad.following, view.deals, view.rules, language)
        about = dotted(f"**{title}**", where, say.IS_OVER(language) if pad.over else progress)
        blocks.append(lines(about, small(look.names(view.players[player] for player in view.chairs))))
        buttons.append(Button(pick(view.id), title, BLUE))
    return Box((lines(say.WHICH_PAD(language), *blocks),)), *rows(buttons, 3)


def pick_line(pad: PadView, look: Look) -> Screen:
    language, view = look.language, pad.list
    options = [
        Option(str(line.number), f"{line.number}. {results.in_brief(line, view.players, look, plain=True)}"[:100])
        for line in reversed(view.lines)
    ]
    return (
        say.WHICH_LINE(language),
        *selects(
            partial(pad_taps.PickLine, view.id),
            options,
            lambda part: say.LINES(language, first=part[-1].value, last=part[0].value),
        ),
        *row(back(taps.OpenPad(view.id), language)),
    )
