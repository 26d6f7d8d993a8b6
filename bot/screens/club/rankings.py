"""A competition's ranking for a season, and the server's leaderboard, page by page."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from bot.screens.club import places, taps
from bot.screens.club.evening import rounds
from bot.screens.club.parts import decimal, paged, pages, row, selects
from bot.screens.club.places import Placed, series
from bot.screens.layout import GOLD, MOST_OPTIONS, Box, Button, Option, Screen, Select
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, lines, number, small
from bot.screens.tap import Tap
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import season as say
from bot.screens.texts.club import teams as team_words
from bot.views.club import LeaderboardView, RankingView, Venue
from rules.scorelist import Player
from rules.season import Competition, Scoring, Standing, rounded


def season_name(year: int, first_month: int) -> str:
    return str(year) if first_month == 1 else f"{year}/{(year + 1) % 100:02}"


def competition_name(competition: Competition, language: str) -> str:
    return competition.name or say.CLUB_SEASON(language)


def competition_selects(
    tap: Callable[[int], Tap], competitions: Sequence[Competition], chosen: Competition, language: str
) -> list[Select]:
    options = [Option(str(each.number), competition_name(each, language), each == chosen) for each in competitions]
    return selects(tap, options, lambda _: say.PICK_COMPETITION(language)) if len(options) > 1 else []


def title(view: RankingView, language: str) -> str:
    """Plain text."""
    season = season_name(view.year, view.competition.first_month)
    return f"{view.competition.name} {season}" if view.competition.name else say.RANKING(language, season=season)


def _scoring_terms(scoring: Scoring, language: str) -> list[str]:
    return [
        (say.BY_SUM if scoring.by_sum else say.BY_AVERAGE)(language),
        say.LEAST(language, n=scoring.least) if scoring.least else "",
        say.DROPPED(language, n=scoring.dropped) if scoring.dropped else "",
        "" if scoring.missed is None else say.MISSED(language, n=number(scoring.missed)),
    ]


def terms(view: RankingView, language: str) -> str:
    venue = "" if view.venue is Venue.ALL else say.VENUES[view.venue](language)
    return dotted(series(view.series, language), venue, *_scoring_terms(view.scoring, language))


def season(view: RankingView, page: int, reader: int, look: Look) -> Screen:
    language, number = look.language, view.competition.number
    rows = (_season_row(each, view, look) for each in view.standings)
    teams = places.team_blocks(view.team_standings, language, league=view.competition.league)
    turn_to = partial(taps.Ranking, number, view.year, view.venue)
    text, turns = _page(teams, _by_player(view, rows), page, reader, turn_to, language)
    left_out = small(say.LEFT_OUT(language, n=view.left_out)) if view.left_out else ""
    years = tuple(
        Option(
            str(year), say.SEASON(language, season=season_name(year, view.competition.first_month)), year == view.year
        )
        for year in view.years[:MOST_OPTIONS]
    )
    export = Button(taps.ExportSeason(number, view.year, view.venue), pad_words.EXPORT(language))
    return (
        Box((lines(f"### {escaped(title(view, language))}", small(terms(view, language)), text, left_out),), GOLD),
        *row(*turns, export if view.tables else None),
        *competition_selects(taps.PickRanking, view.competitions, view.competition, language),
        _venues(taps.PickVenue(number, view.year), view.venue, language),
        *([Select(taps.PickYear(number, view.venue), years[0].label, years)] if len(years) > 1 else ()),
    )


def leaderboard(view: LeaderboardView, page: int, reader: int, look: Look) -> Screen:
    language = look.language
    rows = (_row(each, view, look, rounds(each.played, language), rounds, by_sum=False) for each in view.standings)
    text, turns = _page([], _by_player(view, rows), page, reader, partial(taps.Leaders, view.venue), language)
    about = dotted(
        say.PER_SERIES(language), say.NO_COMPUTERS(language), "" if view.house_rules else say.OFFICIAL_ONLY(language)
    )
    return (
        Box((lines(f"### {say.LEADERBOARD(language)}", small(about), text),), GOLD),
        *row(*turns),
        _venues(taps.PickLeaders(), view.venue, language),
    )


def _venues(tap: Tap, chosen: Venue, language: str) -> Select:
    options = tuple(Option(venue, name(language), venue is chosen) for venue, name in say.VENUES.items())
    return Select(tap, options[0].label, options)


def _season_row(each: Standing, view: RankingView, look: Look) -> Placed:
    """It says by how many results the total is shared, so that the average can be checked."""
    language = look.language
    played = series(each.played, language)
    if each.counted < each.played:
        played = say.BEST_OF(language, n=each.counted, of=each.played)
    elif each.counted > each.played:
        played = say.WITH_MISSED(language, played=played, n=each.counted - each.played)
    return _row(each, view, look, played, series, by_sum=view.scoring.by_sum)


def _row(
    each: Standing,
    view: RankingView | LeaderboardView,
    look: Look,
    played: str,
    unit: Callable[[int, str], str],
    *,
    by_sum: bool,
) -> Placed:
    language = look.language
    average, total = decimal(rounded(each.average), language), number(each.total)
    score, name = total if by_sum else average, look.name(view.players[each.player])
    if each.lacking:
        return Placed(None, score, name, dotted(played, say.LACKS(language, what=unit(each.lacking, language))))
    other = say.AVERAGE(language, n=average) if by_sum else say.TOTAL(language, n=total)
    return Placed(each.rank, score, name, dotted(played, other), places.games(each.won, each.lost, language))


def _by_player(view: RankingView | LeaderboardView, rows: Iterable[Placed]) -> list[tuple[Player, str]]:
    players = (view.players[each.player] for each in view.standings)
    return list(zip(players, places.blocks(rows), strict=True))


def _page(
    teams: Sequence[str],
    singles: Sequence[tuple[Player, str]],
    page: int,
    reader: int,
    turn_to: Callable[[int], Tap],
    language: str,
) -> tuple[str, list[Button]]:
    """The teams come first. The reader finds his own line on every page."""
    blocks = [block for _, block in singles] or [say.EMPTY(language)]
    if teams:
        first, *others = blocks
        blocks = [
            f"**{team_words.TEAMS(language)}**",
            *teams,
            f"\n**{team_words.SINGLES(language)}**\n{first}",
            *others,
        ]
    text, turns = paged(pages(blocks), page, turn_to, language)
    own = [say.YOU(language, line=block) for who, block in singles if who.discord_id == reader and block not in text]
    return lines(text, *own), turns
