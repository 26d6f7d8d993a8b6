"""One player's statistics."""

from collections import defaultdict
from itertools import accumulate

from bot.club.club import Club
from bot.store import stats
from bot.views.club import FEWEST_DEALS, Record, StatsView
from rules import GameType
from rules.cards import SEATS
from rules.scorelist import SERIES_ROUNDS, Player, Tally

DOUBLINGS = ("Kontra", "Re", "Jungfrau", "Schieben", "Bock")
MOST_LISTS_BY_DEAL = 20  # with more, the chart has a point for each list


async def of(club: Club, player: Player) -> StatsView:
    lists = await stats.lists(club.db, player.id)
    tally = Tally(player.id, *(sum(each.tally[field] for each in lists) for field in range(1, len(Tally._fields))))
    deals, rounds = sum(each.deals for each in lists), sum(each.deals / each.size for each in lists)
    games, doublings = defaultdict[GameType, Record](Record), defaultdict[str, Record](Record)
    for each in await stats.games(club.db, player.id):
        games[GameType(each.game)] = _plus(games[GameType(each.game)], each.games, each.won, each.points)
        points = each.points
        counted_aloud = (each.kontra, each.re, each.jungfrau, each.pushes, each.bock)
        for name, times in reversed(list(zip(DOUBLINGS, counted_aloud, strict=True))):
            if times:
                added = points - points // 2**times
                doublings[name], points = _plus(doublings[name], each.games, each.won, added), points - added
    steps = await stats.changes(club.db, player.id) if len(lists) <= MOST_LISTS_BY_DEAL else []
    by_deal = (len(steps), sum(steps)) == (deals, tally.points)  # not so where numbers came from paper
    roles = await stats.roles(club.db, player.id)
    on_paper = [each for each in lists if each.from_paper and _declared(each)]  # a bare total tells no games
    return StatsView(
        player=player,
        lists=len(lists),
        with_computers=sum(each.computers for each in lists),
        deals=deals,
        tally=tally,
        average=tally.total * SERIES_ROUNDS / rounds if deals >= FEWEST_DEALS else None,
        declared=(roles.declared + sum(map(_declared, on_paper)), roles.played + sum(map(_played, on_paper))),
        defended=(roles.defended_and_won, roles.defended),
        games=dict(games),
        doublings={name: doublings[name] for name in DOUBLINGS if name in doublings},
        running=tuple(accumulate(steps if by_deal else (each.tally.points for each in lists), initial=0)),
        by_deal=by_deal,
    )


def _declared(own: stats.ListSum) -> int:
    return own.tally.won + own.tally.lost


def _played(own: stats.ListSum) -> int:
    return max(own.deals * len(SEATS) // own.size, _declared(own))


def _plus(record: Record, games: int, won: int, points: int) -> Record:
    return Record(record.games + games, record.won + won, record.points + points)
