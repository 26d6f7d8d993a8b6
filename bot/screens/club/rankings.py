"""A season's ranking and the server's leaderboard, page by page."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from bot.screens.club import taps
from bot.screens.club.evening import rounds
from bot.screens.club.parts import decimal, paged, pages, row
from bot.screens.layout import GOLD, MOST_OPTIONS, Box, Button, Option, Screen, Select
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, small
from bot.screens.tap import Tap
from bot.screens.texts.club import evening as evening_words
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import season as say
from bot.views.club import LeaderboardView, RankingView, Venue
from rules.scorelist import Player, PlayerId
from rules.season import Scoring, Standing, rounded


def season_name(year: int, first_month: int) -> str:
    return str(year) if first_month == 1 else f"{year}/{(year + 1) % 100:02}"


def series(n: int, language: str) -> str:
    return (say.ONE_SERIES if n == 1 else say.SERIES)(language, n=n)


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
    language = look.language
    blocks = _blocks(view.standings, view.players, look, series, by_sum=view.scoring.by_sum)
    text, turns = _page(blocks, page, reader, partial(taps.Ranking, view.year, view.venue), language)
    title = f"### {say.RANKING(language, season=season_name(view.year, view.first_month))}"
    left_out = small(say.LEFT_OUT(language, n=view.left_out)) if view.left_out else ""
    years = tuple(
        Option(str(year), say.SEASON(language, season=season_name(year, view.first_month)), year == view.year)
        for year in view.years[:MOST_OPTIONS]
    )
    export = Button(taps.ExportSeason(view.year, view.venue), pad_words.EXPORT(language))
    return (
        Box((lines(title, small(terms(view, language)), text, left_out),), GOLD),
        *row(*turns, export if view.tables else None),
        _venues(taps.PickVenue(view.year), view.venue, language),
        *([Select(taps.PickYear(view.venue), years[0].label, years)] if len(years) > 1 else ()),
    )


def leaderboard(view: LeaderboardView, page: int, reader: int, look: Look) -> Screen:
    language = look.language
    blocks = _blocks(view.standings, view.players, look, rounds, by_sum=False)
    text, turns = _page(blocks, page, reader, partial(taps.Leaders, view.venue), language)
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


def _blocks(
    standings: Sequence[Standing],
    players: Mapping[PlayerId, Player],
    look: Look,
    counted: Callable[[int, str], str],
    *,
    by_sum: bool,
) -> list[tuple[Player, str]]:
    language, blocks = look.language, []
    for each in standings:
        average, total = decimal(rounded(each.average), language), number(each.total)
        name = look.name(players[each.player])
        headline = f"**{each.rank}. {name}**" if each.rank else f"{name} ·"
        details = dotted(
            counted(each.played, language),
            say.AVERAGE(language, n=average) if by_sum else say.TOTAL(language, n=total),
            say.LACKS(language, what=counted(each.lacking, language))
            if each.lacking
            else evening_words.WON_LOST(language, won=each.won, lost=each.lost),
        )
        blocks.append((players[each.player], lines(f"{headline} {total if by_sum else average}", small(details))))
    return blocks


def _page(
    blocks: Sequence[tuple[Player, str]], page: int, reader: int, turn_to: Callable[[int], Tap], language: str
) -> tuple[str, list[Button]]:
    """The reader finds his own line on every page."""
    book = pages([block for _, block in blocks] or [say.EMPTY(language)])
    text, turns = paged(book, page, turn_to, language)
    own = [say.YOU(language, line=block) for who, block in blocks if who.discord_id == reader and block not in text]
    return lines(text, *own), turns
