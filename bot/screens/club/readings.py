"""Asking what a typed game meant. What all readings share stands above, and each button has the rest."""

from collections.abc import Sequence

from bot.screens import results
from bot.screens.club import entry, pad_taps, taps
from bot.screens.club.parts import back, row, warning
from bot.screens.layout import BLUE, GREEN, GREY, RED, Box, Button, Screen, rows
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, lines, signed, small
from bot.screens.texts import cards as words
from bot.screens.texts.club import pad as say
from bot.views.pad import PadView, Slot
from bot.views.typed import Question, Reading
from rules.names import clean, cut
from rules.report import ANNOUNCEMENTS, LEVEL_OF, Mark
from rules.scorelist import Line
from rules.value import RamschScore, Score

LONGEST_BUTTON, TWO_IN_A_ROW, LONGEST_ECHO = 34, 16, 120  # letters
_MARK_OF = {level: mark for mark, level in LEVEL_OF.items()}


def question(pad: PadView, slot: Slot, typed: str, asked: Question, look: Look) -> Screen:
    language = look.language
    details = [_details(each.line, pad, look) for each in asked.readings]
    shared = [part for part in details[0] if all(part in each for each in details)] if details else []
    buttons = [
        _button(slot, reading, [part for part in own if part not in shared], language)
        for reading, own in zip(asked.readings, details, strict=True)
    ]
    text = lines(
        warning(asked.cause, language),
        small(dotted(say.NOT_WRITTEN(language, n=slot.number), f"„{escaped(cut(clean(typed), LONGEST_ECHO))}“")),
    )
    choice = lines((say.MEANT_WHICH if len(buttons) > 1 else say.MEANT_THIS)(language), _bold(shared))
    short = all(len(button.label or "") <= TWO_IN_A_ROW for button in buttons)
    again = Button(pad_taps.TypeLine(*slot), say.TRY_AGAIN(language), GREY if buttons else BLUE)
    return (
        Box((text, choice) if buttons else (text,)),
        *rows(buttons, 2 if short else 1),
        *row(again, back(taps.OpenPad(slot.list_id), language)),
    )


def _bold(parts: Sequence[str]) -> str:
    return f"**{escaped(', '.join(parts))}**" if parts else ""


def _details(line: Line, pad: PadView, look: Look) -> list[str]:
    result, language = line.result, look.language
    names = [look.plain_name(player) for player in pad.players(line.number)]
    if isinstance(result, RamschScore):
        concerned = [name for name, change in zip(names, line.changes, strict=True) if change]
        pushed = words.PUSHED(language, n=result.pushes)
        extras = {"Durchmarsch": result.durchmarsch, "Jungfrau": result.jungfrau, pushed: result.pushes}
        return ["Ramsch", *concerned, *(word for word, so in extras.items() if so)]
    if not isinstance(result, Score) or line.declarer is None:
        return [words.PASSED(language)]
    facts, null = result.facts, result.facts.contract.is_null
    marks = [_MARK_OF[level] for level in result.levels[1:]]
    if ANNOUNCEMENTS.intersection(marks):
        marks.remove(Mark.SCHNEIDER)
    extras = {
        "Kontra": facts.kontra,
        "Re": facts.re,
        say.BID(language, bid=facts.bid): result.overbid,
        results.ending(result, language): True,
    }
    return [
        names[line.declarer],
        *([look.contract(facts.contract)] if null else [look.game_name(facts.contract.game_type)]),
        *([] if null else [results.spitzen(facts.spitzen, language)]),
        *(say.MARKS[mark](language) for mark in marks),
        *(word for word, so in extras.items() if word and so),
        (words.WON if result.won else words.LOST)(language),
    ]


def _button(slot: Slot, reading: Reading, details: Sequence[str], language: str) -> Button:
    result = reading.line.result
    if isinstance(result, Score):
        points = entry.worth(reading.line, result)
    else:
        points = signed(min(reading.line.changes) or max(reading.line.changes))
    told = cut(", ".join(details) or say.JUST_SO(language), LONGEST_BUTTON - len(points) - 1)
    won = result.won if isinstance(result, Score) else max(reading.line.changes) > 0
    tap = pad_taps.WriteLine(*slot, entry.encode(reading.report))
    return Button(tap, f"{told[0].upper()}{told[1:]} {points}", GREEN if won else RED if result else GREY)
