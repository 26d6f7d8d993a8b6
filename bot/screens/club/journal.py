"""Who corrected what."""

from collections.abc import Callable

from bot.screens.club.parts import back, paged, pages, row
from bot.screens.layout import Box, Screen
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, lines, number, signed, small
from bot.screens.tap import Tap
from bot.screens.texts import cards as words
from bot.screens.texts.club import pad as say
from bot.views.club import Correction, JournalView, Written
from rules.scorelist import Player


def journal(view: JournalView, page: int, turn_to: Callable[[int], Tap], back_to: Tap, look: Look) -> Screen:
    language = look.language
    blocks = [_correction(each, view, look) for each in view.corrections] or [say.NO_CHANGES(language)]
    text, turns = paged(pages(blocks), page, turn_to, language)
    return Box((lines(say.JOURNAL(language), text),)), *row(*turns, back(back_to, language))


def _correction(change: Correction, view: JournalView, look: Look) -> str:
    language, table = look.language, view.places.get(change.list_id)

    def name(player: int) -> str:
        return look.name(view.players.get(player, Player(player, "")))

    def told(what: Written | tuple[int, ...] | None) -> str:
        if what is None:
            return say.STRUCK(language)
        if not isinstance(what, Written):
            return say.NUMBERS(language, points=number(what[0]), won=what[1], lost=what[2], deals=what[3])
        game = look.contract(what.contract) if what.contract else "Ramsch" if what.changes else words.PASSED(language)
        if what.note is not None:
            game = escaped(what.note) or words.RULING(language)
        return ", ".join([game, *(f"{name(player)} {signed(points)}" for player, points in what.changes)])

    where = say.TABLE(language, series=table.series, table=table.number) if table else ""
    what = name(change.player) if change.player else say.LINE(language, n=change.number)
    return lines(
        f"**{dotted(where, what)}**",
        f"{told(change.before)} → {told(change.after)}",
        small(dotted(name(change.by), f"<t:{change.at:.0f}:f>")),
    )
