"""The score list as a message: totals as text, the sheet as a picture. Drawing blocks, so keep it off the loop."""

from collections.abc import Iterator, Sequence

from bot.screens import results
from bot.screens.layout import MOST_OPTIONS, Box, Button, Option, Screen, Select, Upload, rows
from bot.screens.list_picture import LINES_A_SHEET, MOST_COLUMNS, sheet
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, small
from bot.screens.taps import ShowList, ShowReview
from bot.screens.texts import table as say
from bot.views.table import ListView
from rules.scorelist import DEFENCE_BONUS, Line, bierlachs_over, ranked, tallies


def totals_text(view: ListView, look: Look) -> str:
    language, bierlachs = look.language, view.rules.bierlachs
    places = ranked(tallies(view.lines, view.chairs), bierlachs=bierlachs > 0)
    passed = sum(line.result is None for line in view.lines)
    shown = [
        f"### {(say.FINAL_TITLE if view.closed else say.LIST_TITLE)(language)}",
        small(
            dotted(
                say.BIERLACHS(language, limit=bierlachs) if bierlachs else "",
                say.PLAYED_OF(language, n=len(view.lines), of=view.deals),
                say.PASSED_COUNT(language, n=passed) if passed else "",
                say.PRACTICE(language) if view.practice else "",
            )
        ),
    ]
    for rank, tally in places[: 2 * MOST_COLUMNS]:
        total = number(tally.points if bierlachs else tally.total)
        shown.append(f"**{rank}. {look.name(view.players[tally.player])}** {total}")
        shown.append(small(say.TALLY(language, points=number(tally.points), won=tally.won, lost=tally.lost)))
    if bierlachs_over(view.lines, view.rules):
        losers = (view.players[tally.player] for rank, tally in places if rank == places[-1][0])
        shown.append(f"🍺 {say.BUYS_THE_ROUND(language, names=look.names(losers))}")
    elif view.lines and not bierlachs:
        shown.append(small(say.SEEGER_FABIAN(language, bonus=DEFENCE_BONUS[len(view.lines[-1].players)])))
    return lines(*shown)


def list_screen(view: ListView, look: Look, start: int | None = None) -> Screen:
    """One sheet, by default the last; buttons lead to the others."""
    starts = range(0, len(view.lines), LINES_A_SHEET)
    if not starts:
        return (Box((totals_text(view, look),)),)
    start = start if start is not None and start in starts else starts[-1]
    shown = view.lines[start : start + LINES_A_SHEET]
    about = say.SHEET(look.language, first=shown[0].number, last=shown[-1].number)
    others = [
        Button(ShowList(view.id, other), f"{other + 1}–{min(other + LINES_A_SHEET, len(view.lines))}")
        for other in starts
        if other != start
    ]
    picture = Upload(f"liste-{view.id}-{start + 1}.png", sheet(view, look, start), about)
    return Box((totals_text(view, look),)), picture, *rows(others), *_reviews(view, shown, look)


def _reviews(view: ListView, shown: Sequence[Line], look: Look) -> Iterator[Select]:
    played = [line for line in shown if line.game_id]
    for start in range(0, len(played), MOST_OPTIONS):
        part = played[start : start + MOST_OPTIONS]
        options = tuple(
            Option(str(line.number), f"{line.number}. {results.in_brief(line, view.players, look, plain=True)}"[:100])
            for line in part
        )
        placeholder = say.PICK_REVIEW(look.language, first=part[0].number, last=part[-1].number)
        yield Select(ShowReview(view.id, part[0].number), placeholder, options)
