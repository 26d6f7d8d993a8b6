"""One table as the organiser sees it, and the form for the numbers from its paper list."""

from bot.screens.club import evening, taps
from bot.screens.club.parts import Field, Form, back, row
from bot.screens.layout import BLUE, Box, Button, Screen
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, small
from bot.screens.table import list_button
from bot.screens.texts import table as table_words
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import teams as team_words
from bot.views.club import Doubts, EveningView
from bot.views.facts import stamp
from rules import paper
from rules.scorelist import SERIES_ROUNDS
from rules.season import TableResult

MOST_FIELDS = 5
MOST_SHOWN = 20
LONGEST_LABEL = 45


def table(view: EveningView, shown: TableResult, look: Look, *, on_paper: bool) -> Screen:
    language, list_id = look.language, shown.list_id
    text = [f"### {evening.place(shown, language)}", small(evening.progress(view, shown, language))]
    for tally, deals in [entry for column in shown.columns for entry in column][:MOST_SHOWN]:
        name = look.name(view.players[tally.player])
        if tally.player not in shown.players[: shown.size] and shown.number:
            name = f"→ {name}"
        counted = table_words.TALLY(language, points=number(tally.points), won=tally.won, lost=tally.lost)
        share = say.DEALS(language, n=deals) if deals != shown.deals else ""
        text.append(
            lines(f"**{name} · {number(tally.total)}**", small(dotted(counted, share))) if deals else f"**{name}**"
        )
    to_desk = back(taps.OpenDesk(view.id), language)
    if not shown.number:
        return Box((lines(*text, small(say.FROM_A_SHEET(language))),)), *row(to_desk)
    done = shown.finished and shown.deals
    numbers = Button(taps.EnterNumbers(view.id, list_id), (say.CORRECT if done else say.ENTER)(language), BLUE)
    games = Button(taps.OpenPad(list_id), say.GAME_BY_GAME(language))
    substitute = Button(taps.Substitute(view.id, list_id), team_words.SUBSTITUTE(language))
    changes = (
        Button(
            taps.TakeBackChange(view.id, list_id, comer),
            team_words.TAKE_BACK(language, name=look.plain_name(view.players[comer])),
        )
        for comer in paper.changes_to_take_back(shown, on_paper=on_paper)
    )
    return (
        Box((lines(*text),)),
        *row(
            numbers if shown.finished or not shown.online else None,
            list_button(list_id, language) if shown.online else games,
        ),
        *(part for change in changes for part in row(change)),
        *row(
            substitute if on_paper or not shown.finished else None,
            None if shown.finished else Button(taps.EndTable(view.id, list_id), say.END_TABLE(language)),
        ),
        *row(to_desk),
    )


def totals(view: EveningView, shown: TableResult, look: Look) -> str:
    """To hold against the paper."""
    language = look.language
    each = (
        f"{evening.column_name(view, column, look)}\xa0**{number(sum(entry.tally.total for entry in column))}**"
        for column in shown.columns
    )
    short = view.counts and not view.scoring.short and shown.deals < SERIES_ROUNDS * shown.size
    return lines(
        f"✅ {say.SAVED(language, n=shown.number, totals=dotted(*each))}",
        small(say.TOO_SHORT(language, n=shown.deals)) if short and shown.finished else "",
    )


def doubted(view: EveningView, shown: TableResult, doubts: Doubts, look: Look) -> str:
    language = look.language
    unlikely = (
        say.UNLIKELY(
            language,
            name=look.name(view.players[each.player]),
            points=number(each.points),
            won=each.won,
            lost=each.lost,
        )
        for each in doubts.tallies
    )
    return lines(
        say.IS_THAT_RIGHT(language),
        *unlikely,
        say.FEW_GAMES(language, games=doubts.games, deals=doubts.deals) if doubts.few_games else "",
        say.OVERLONG(language, deals=doubts.deals, planned=view.rounds * shown.size) if doubts.overlong else "",
    )


def numbers_form(view: EveningView, shown: TableResult, look: Look) -> Form:
    """A field for each column of the paper."""
    language, planned = look.language, view.rounds * shown.size
    feet = [paper.joined(column, column[-1].tally.player) for column in shown.columns[:MOST_FIELDS]]
    written = all(foot.deals for foot in feet)  # else at most how a column stood at a substitution
    fields = []
    for (tally, _), column in zip(feet, shown.columns, strict=False):
        names = [look.plain_name(view.players[entry.tally.player]) for entry in column]
        fields.append(
            Field(
                id=str(tally.player),
                label=" → ".join(names)[-LONGEST_LABEL:],
                help=team_words.WHOLE_COLUMN(language) if len(column) > 1 else None,
                value=f"{tally.points} {tally.won} {tally.lost}" if written else "",
                example=say.THREE_NUMBERS(language),
            )
        )
    deals = shown.deals if written else planned
    fields[0] = fields[0]._replace(help=fields[0].help or f"{say.THREE_NUMBERS(language)}: 412 9 2")
    if len(fields) < MOST_FIELDS:
        fields.append(Field("deals", say.DEALS_PLAYED(language), value=str(deals), longest=3))
    else:
        last = fields.pop()
        value = last.value if deals == planned else f"{last.value} {deals}"
        fields.append(last._replace(help=say.FOURTH_NUMBER(language, n=planned), value=value))
    return Form(
        taps.EnterNumbers(view.id, shown.list_id, stamp(shown.entries)), evening.place(shown, language), tuple(fields)
    )
