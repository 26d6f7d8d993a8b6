"""A list, an evening or a season as files to download. This blocks."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bot.screens import felt
from bot.screens.club import entry, evening, rankings
from bot.screens.club.files import Cell, Columns, rows_of, spreadsheet
from bot.screens.club.parts import euros
from bot.screens.club.printing import Grid, printout
from bot.screens.foot import foot
from bot.screens.layout import Screen, Upload
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, small
from bot.screens.texts import cards as words
from bot.screens.texts import table as table_words
from bot.screens.texts.club import evening as evening_words
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import sheets as say
from bot.screens.texts.club import teams as team_words
from bot.screens.texts.club import written
from bot.views.club import EveningView, RankingView
from bot.views.table import ListView
from rules import season
from rules.league import TeamStanding, by_total, league_table
from rules.scorelist import Line, PlayerId, Ruling, running_totals
from rules.season import Standing, TableResult, rounded
from rules.value import Score

SERIES_ON_A_PAGE = 16

Labels = Mapping[PlayerId, str]
Results = Iterable[Sequence[Cell]]
Uploads = Mapping[str, Results]  # by the ending of the file's name


def _files(name: str, title: str, about: str, grids: Sequence[Grid], uploads: Uploads, language: str) -> Screen:
    """File names hold no users' text."""
    return (
        f"**{escaped(title)}**\n{small(say.FILES(language))}",
        Upload(f"{name}.pdf", printout(title, about, grids, language)),
        *(Upload(f"{name}{ending}.csv", spreadsheet(rows)) for ending, rows in uploads.items()),
    )


def _standings(
    name: str, title: str, about: str, players: Grid, teams: Columns, results: Results, language: str
) -> Screen:
    uploads: dict[str, Results] = {"": players.rows, f"-{say.RESULTS_FILE(language)}": results}
    if not teams:
        return _files(name, title, about, [players], uploads, language)
    grids = [Grid(rows_of(teams), team_words.TEAMS(language)), players._replace(heading=team_words.SINGLES(language))]
    uploads[f"-{team_words.TEAMS(language).lower()}"] = [[_untimed(cell) for cell in row] for row in rows_of(teams)]
    return _files(name, title, about, grids, uploads, language)


def _untimed(cell: Cell) -> Cell:
    """With the sign for a ratio: Excel would take 14:4 for a time of day."""
    return re.sub(r"^(\d+):(\d+)$", r"\1 ∶ \2", cell) if isinstance(cell, str) else cell


def _players(
    standings: Sequence[Standing],
    tables: Sequence[TableResult],
    labels: Labels,
    columns: Columns,
    owed: Mapping[PlayerId, int],
    language: str,
) -> Grid:
    """`columns` stand before the total. Who owes fees is listed even if none of his tables counts."""
    teams = {player: team for table in tables for player, team in table.teams.items()}
    everything: dict[str, Sequence[Cell]] = {
        say.RANK(language): [each.rank or "" for each in standings],
        say.NAME(language): [labels[each.player] for each in standings],
    }
    if teams:
        everything[say.TEAM(language)] = [teams.get(each.player, "") for each in standings]
    everything |= {**columns, say.TOTAL_COLUMN(language): [each.total for each in standings]}
    if any(each.won or each.lost for each in standings):
        everything[words.WON(language)] = [each.won for each in standings]
        everything[words.LOST(language)] = [each.lost for each in standings]
    if not owed:
        return Grid(rows_of(everything))
    everything[say.FEES_COLUMN(language)] = [euros(owed.get(each.player, 0)) for each in standings]
    ranked, gap = {each.player for each in standings}, ["" for _ in list(everything)[3:]]
    unranked = sorted((labels[player], cents) for player, cents in owed.items() if cents and player not in ranked)
    owing = [*unranked, (say.SUM(language), sum(owed.values()))]
    rows = rows_of(everything)
    for name, cents in owing:
        rows.append(["", name, *gap, euros(cents)])
    return Grid(rows, foot=1)


def _teams(standings: Sequence[TeamStanding], columns: Columns, language: str, *, league: bool) -> Columns:
    if not standings:
        return {}
    everything: dict[str, Sequence[Cell]] = {
        say.RANK(language): [each.rank for each in standings],
        say.TEAM(language): [each.team for each in standings],
        **columns,
    }
    if league:
        everything[say.LEAGUE_POINTS(language)] = [each.wertungspunkte for each in standings]
    return everything | {say.TOTAL_COLUMN(language): [each.total for each in standings]}


def of_season(view: RankingView, labels: Labels, results: Results, look: Look) -> Screen:
    language, standings = look.language, view.standings
    columns: dict[str, Sequence[Cell]] = {say.SERIES_COLUMN(language): [each.played for each in standings]}
    if any(each.counted != each.played for each in standings):
        columns[say.COUNTED_COLUMN(language)] = [each.counted for each in standings]
    columns[say.AVERAGE_COLUMN(language)] = [rounded(each.average) for each in standings]
    if view.scoring.least:
        columns[say.LACKING_COLUMN(language)] = [each.lacking or "" for each in standings]
    players = _players(standings, view.tables, labels, columns, view.fees, language)
    played: Columns = {say.SERIES_COLUMN(language): [each.series for each in view.team_standings]}
    teams = _teams(view.team_standings, played, language, league=view.competition.league)
    name, title = f"{say.SEASON_FILE(language)}-{view.year}", rankings.title(view, language)
    return _standings(name, title, rankings.terms(view, language), players, teams, results, language)


def of_evening(view: EveningView, labels: Labels, results: Results, look: Look) -> Screen:
    language = look.language
    of_players: dict[str, Sequence[Cell]] = {}
    of_teams: dict[str, Sequence[Cell]] = {}
    played = sorted({table.series for table in view.tables if table.deals})
    for series in played if len(played) <= SERIES_ON_A_PAGE else ():
        heading, tables = evening_words.SERIES(language, n=series), view.tables_of(series)
        totals = {each.player: each.total for each in season.standings(tables, season.EVENING)}
        of_players[heading] = [totals.get(each.player, "") for each in view.standings]
        sums = {each.team: each.total for each in by_total(tables)}
        of_teams[heading] = [sums.get(each.team, "") for each in view.team_standings]
        if view.league:
            points = {each.team: each.wertungspunkte for each in league_table(tables)}
            of_teams[say.SERIES_POINTS(language, n=series)] = [
                points.get(each.team, "") for each in view.team_standings
            ]
    players = _players(view.standings, view.tables, labels, of_players, view.fees, language)
    teams = _teams(view.team_standings, of_teams, language, league=view.league)
    name, title = f"{say.EVENING_FILE(language)}-{view.day}", evening.title(view, language)
    return _standings(name, title, evening.terms(view, language), players, teams, results, language)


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
    below = foot(sums, view.rules, language)
    rows += [["", "", "", row.label, "", *row.values] for row in below]
    terms = dotted(written(table.day, language), felt.house_rules(view.rules, language))
    name = f"{say.LIST_FILE(language)}-{view.id}"
    uploads = {"": rows, f"-{say.RESULTS_FILE(language)}": results}
    return _files(name, pad_words.TITLE(language, id=view.id), terms, [Grid(rows, foot=len(below))], uploads, language)


def _told(line: Line, labels: Labels, look: Look) -> list[Cell]:
    """Declarer, game, count and value."""
    result = line.result
    if isinstance(result, Ruling):
        return ["", words.RULING(look.language), result.note, ""]
    if isinstance(result, Score) and line.declarer is not None:
        declarer = labels[line.players[line.declarer]]
        return [declarer, look.contract(result.facts.contract), entry.explained(line, look), result.points]
    return ["", "Ramsch" if result else words.PASSED(look.language), entry.explained(line, look), ""]
