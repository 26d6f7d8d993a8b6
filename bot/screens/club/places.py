"""Rows of standings for a phone: rank and score first and in fixed width, so that they line up whatever the name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.screens.look import escaped
from bot.screens.prose import dotted, lines, number, small
from bot.screens.texts.club import season as season_words
from rules.league import TeamStanding

_PAD = "\xa0"  # plain spaces would collapse
LINE_LETTERS = 38  # of small print, at 390 px


class Placed(NamedTuple):
    rank: int | None
    score: str
    name: str  # as markup
    details: str
    games: str = ""  # won and lost


def blocks(unlined: Iterable[Placed]) -> list[str]:
    """Where the games would wrap a line, they are shown only where they decide a tie."""
    rows = list(unlined)
    ranks = [f"{row.rank}." if row.rank else "–" for row in rows]
    rank_width, score_width = max(map(len, ranks), default=0), max((len(row.score) for row in rows), default=0)
    roomy = all(len(dotted(row.details, row.games)) <= LINE_LETTERS for row in rows)
    scores = Counter(row.score for row in rows)
    found = []
    for rank, row in zip(ranks, rows, strict=True):
        details = small(dotted(row.details, row.games) if roomy else row.details)
        tie = small(row.games) if not roomy and scores[row.score] > 1 else ""
        numbers = rank.rjust(rank_width, _PAD) + row.score.rjust(score_width + 1, _PAD)
        found.append(lines(f"`{numbers}` **{row.name}**", details, tie))
    return found


def series(n: int, language: str) -> str:
    return (season_words.ONE_SERIES if n == 1 else season_words.SERIES)(language, n=n)


def games(won: int, lost: int, language: str) -> str:
    """Nothing for results from a sheet that did not tell."""
    return season_words.GAMES(language, won=won, lost=lost) if won or lost else ""


def team_blocks(standings: Sequence[TeamStanding], language: str, *, league: bool) -> list[str]:
    minus_width = max((len(str(each.minus)) for each in standings), default=0)

    def row(each: TeamStanding) -> Placed:
        if league:
            score = f"{each.plus}:{str(each.minus).ljust(minus_width, _PAD)}"
            details = season_words.TOTAL(language, n=number(each.total))
        else:
            score, details = number(each.total), games(each.won, each.lost, language)
        return Placed(each.rank, score, escaped(each.team), dotted(series(each.series, language), details))

    return blocks(map(row, standings))
