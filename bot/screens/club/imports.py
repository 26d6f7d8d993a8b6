"""What an import would do, and what it did."""

from bot.screens.club import taps
from bot.screens.club.parts import decimal, first_of, row
from bot.screens.club.places import series
from bot.screens.layout import BLUE, GREEN, Box, Button, Screen
from bot.screens.look import escaped
from bot.screens.prose import dotted, lines, small
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import season as say
from bot.screens.texts.club import written
from bot.views.club import Preview
from bot.views.facts import stamp
from rules.season import SEASON, rounded


def preview(view: Preview, language: str, notice: str = "") -> Screen:
    differing = [
        small(dotted(written(each.day, language), pad_words.TABLE(language, series=each.series, table=each.number)))
        for each in view.corrected
    ]
    guests = first_of(list(map(escaped, view.guests)), 1500, language, ", ", len(view.guests))
    best = (
        f"{escaped(name)} · {decimal(rounded(each.average), language)} · {series(each.played, language)}"
        for name, each in view.best
    )
    changes = view.new or view.corrected
    text = lines(
        notice,
        say.PREVIEW(language, first=written(view.first, language), last=written(view.last, language)),
        say.TABLES(language, new=view.new, known=view.known),
        lines(say.DIFFERING(language, n=len(differing)), first_of(differing, 500, language)) if differing else "",
        lines(say.NEW_GUESTS(language, n=len(view.guests)), guests) if guests else "",
        lines(say.BEST(language), *best),
        small(say.NOT_SAVED_YET(language)) if changes else f"**{say.NOTHING_NEW(language)}**",
    )
    seen = stamp(view)
    answers = (
        Button(taps.Import(view.token, seen, correcting=True), say.SAVE(language), GREEN),
        Button(taps.Import(view.token, seen, correcting=False), say.ONLY_NEW(language))
        if view.new and view.corrected
        else None,
        Button(taps.CancelImport(view.token), say.CANCEL(language)),
    )
    return Box((text,)), *(row(*answers) if changes else ())


def imported(new: int, corrected: int, year: int, language: str) -> Screen:
    told = dotted(say.IMPORTED(language, n=new), say.ALSO_CORRECTED(language, n=corrected) if corrected else "")
    return told, *row(Button(taps.Ranking(SEASON, year), say.TO_RANKING(language), BLUE))
