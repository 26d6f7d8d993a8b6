"""A list, an evening or a season as files to download. This blocks."""

from collections.abc import Iterable, Mapping, Sequence

from bot.screens import felt
from bot.screens.club import entry, evening, rankings
from bot.screens.club.files import Cell, printout, spreadsheet
from bot.screens.club.parts import euros
from bot.screens.foot import foot
from bot.screens.layout import Screen, Upload
from bot.screens.look import Look
from bot.screens.prose import dotted, small
from bot.screens.texts import cards as words
from bot.screens.texts import table as table_words
from bot.screens.texts.club import evening as evening_words
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import season as say
from bot.screens.texts.club import written
from bot.views.club import EveningView, RankingView
from bot.views.table import ListView
from rules.scorelist import Line, PlayerId, Ruling, running_totals
from rules.season import Standing, TableResult, fees, rounded
from rules.value import Score

Labels = Mapping[PlayerId, str]
Results = Iterable[Sequence[Cell]]


def _files(
    name: str, title: str, about: str, rows: Sequence[Sequence[Cell]], results: Results, language: str
) -> Screen:
    """File names hold no users' text."""
    return (
        f"**{title}**\n{small(say.FILES(language))}",
        Upload(f"{name}.pdf", printout(title, about, rows, language)),
        Upload(f"{name}.csv", spreadsheet(rows)),
        Upload(f"{name}-{say.RESULTS_FILE(language)}.csv", spreadsheet(results)),
    )


def _ranking(
    standings: Sequence[Standing],
    labels: Labels,
    columns: Mapping[str, Sequence[Cell]],
    owed: Mapping[PlayerId, int],
    language: str,
) -> list[Sequence[Cell]]:
    everything: dict[str, Sequence[Cell]] = {
        say.RANK(language): [each.rank or "" for each in standings],
        say.NAME(language): [labels[each.player] for each in standings],
        **columns,
        say.TOTAL_COLUMN(language): [each.total for each in standings],
        words.WON(language): [each.won for each in standings],
        words.LOST(language): [each.lost for each in standings],
    }
    if owed:
        everything[say.FEES_COLUMN(language)] = [euros(owed[each.player]) for each in standings]
    return [list(everything), *zip(*everything.values(), strict=True)]


def of_season(view: RankingView, labels: Labels, results: Results, look: Look) -> Screen:
    language = look.language
    columns: dict[str, Sequence[Cell]] = {
        say.SERIES_COLUMN(language): [each.played for each in view.standings],
        say.AVERAGE_COLUMN(language): [rounded(each.average) for each in view.standings],
    }
    if view.scoring.least:
        columns[say.LACKING_COLUMN(language)] = [each.lacking or "" for each in view.standings]
    rows = _ranking(view.standings, labels, columns, fees(view.tables, view.scoring.fees), language)
    title = say.RANKING(language, season=rankings.season_name(view.year, view.first_month))
    return _files(
        f"{say.SEASON_FILE(language)}-{view.year}", title, rankings.terms(view, language), rows, results, language
    )


def of_evening(view: EveningView, labels: Labels, results: Results, look: Look) -> Screen:
    language = look.language
    totals = {
        (table.series, tally.player): tally.total for table in view.tables for tally, deals in table.entries if deals
    }
    columns: dict[str, Sequence[Cell]] = {
        evening_words.SERIES(language, n=series): [totals.get((series, each.player), "") for each in view.standings]
        for series in sorted({series for series, _ in totals})
    }
    rows = _ranking(view.standings, labels, columns, view.fees, language)
    name = f"{say.EVENING_FILE(language)}-{view.day}"
    return _files(name, evening.title(view, language), evening.terms(view, language), rows, results, language)


def of_list(view: ListView, table: TableResult, labels: Labels, results: Results, look: Look) -> Screen:
    language, sums = look.language, [each.tally for each in table.entries]
    about = (
        table_words.SHEET_NUMBER,
        say.DECLARER_COLUMN,
        table_words.SHEET_GAME,
        say.COUNT_COLUMN,
        table_words.SHEET_VALUE,
    )
    rows: list[Sequence[Cell]] = [[*(each(language) for each in about), *(labels[each.player] for each in sums)]]
    for line, running in zip(view.lines, running_totals(view.lines), strict=True):
        rows.append([line.number, *_told(line, labels, look), *(running.get(each.player, "") for each in sums)])
    rows += [["", "", "", row.label, "", *row.values] for row in foot(sums, view.rules, language)]
    terms = dotted(written(table.day, language), felt.house_rules(view.rules, language))
    name = f"{say.LIST_FILE(language)}-{view.id}"
    return _files(name, pad_words.TITLE(language, id=view.id), terms, rows, results, language)


def _told(line: Line, labels: Labels, look: Look) -> list[Cell]:
    """Declarer, game, count and value."""
    result = line.result
    if isinstance(result, Ruling):
        return ["", words.RULING(look.language), result.note, ""]
    if isinstance(result, Score) and line.declarer is not None:
        declarer = labels[line.players[line.declarer]]
        return [declarer, look.contract(result.facts.contract), entry.explained(line, look), result.points]
    return ["", "Ramsch" if result else words.PASSED(look.language), entry.explained(line, look), ""]
