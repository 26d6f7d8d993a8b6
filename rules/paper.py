"""The three numbers at the foot of a column on a paper list: which are impossible, which unlikely, and whose."""

from collections.abc import Sequence
from math import hypot

from rules.contracts import BASE_VALUES, BIDS
from rules.house import HouseRules
from rules.scorelist import PlayerId, Tally
from rules.season import Entry, TableResult

# An overbid game costs the next multiple of its base, which can lie above the highest game (ISkO 5.4.1).
_DEAREST = max(base * -(-BIDS[-1] // base) for base in BASE_VALUES.values())
# What a game brings, and how much that varies, rounded from the games in tests/data/xskat.sgf.
_USUAL_WIN, _WIN_SPREAD, _USUAL_LOSS, _LOSS_SPREAD = 50, 35, 90, 70
_SPREADS_TOLERATED = 4
_DEALS_TO_A_GAME = 3  # at the most, on a usual list


def possible_points(won: int, lost: int, rules: HouseRules) -> tuple[int, int]:
    """The least and the most Spielpunkte that these games can give, a Ramsch aside."""
    times = _most_doubled(rules)
    return won * BIDS[0] - lost * 2 * _DEAREST * times, won * BIDS[-1] * times - lost * 2 * BIDS[0]


def _most_doubled(rules: HouseRules) -> int:
    return (4 if rules.kontra else 1) * (2 if rules.bock else 1)


def impossible(tally: Tally, rules: HouseRules) -> bool:
    if rules.ramsch:  # its points come with no game won or lost
        return False
    if (tally.won, tally.lost) == (1, 0) and _most_doubled(rules) == 1:
        return tally.points not in BIDS
    least, most = possible_points(tally.won, tally.lost, rules)
    return not least <= tally.points <= most or (not tally.won and tally.points % 2 == 1)


def unlikely(tally: Tally, rules: HouseRules) -> bool:
    """As after a slipped digit or a forgotten minus."""
    spread = hypot(_WIN_SPREAD * tally.won**0.5, _LOSS_SPREAD * tally.lost**0.5)
    if not rules.official:
        spread = 2 * (spread + _LOSS_SPREAD)
    return abs(tally.points - tally.won * _USUAL_WIN + tally.lost * _USUAL_LOSS) > _SPREADS_TOLERATED * spread


def few_games(games: int, deals: int, rules: HouseRules) -> bool:
    """So many deals were passed in that the list was probably shorter."""
    return not rules.ramsch and games * _DEALS_TO_A_GAME < deals - _DEALS_TO_A_GAME


def joined(column: Sequence[Entry], player: PlayerId) -> Entry:
    """The foot of a column that several have played, as if this one had played it alone."""
    tallies = [entry.tally for entry in column]
    foot = Tally(
        player=player,
        points=sum(each.points for each in tallies),
        won=sum(each.won for each in tallies),
        lost=sum(each.lost for each in tallies),
        bonus=sum(each.bonus for each in tallies),
    )
    return Entry(foot, sum(entry.deals for entry in column))


def rest(foot: Entry, earlier: Sequence[Entry]) -> Entry | None:
    """What is left of a column for its last player, or None if those before him had more than all."""
    whole, gone = foot.tally, joined(earlier, foot.tally.player)
    own = whole._replace(
        points=whole.points - gone.tally.points,
        won=whole.won - gone.tally.won,
        lost=whole.lost - gone.tally.lost,
        bonus=whole.bonus - gone.tally.bonus,
    )
    deals = foot.deals - gone.deals
    return Entry(own, deals) if min(own.won, own.lost, own.bonus, deals - own.won - own.lost) >= 0 else None


def changes_to_take_back(table: TableResult, *, on_paper: bool) -> list[PlayerId]:
    """The substitutes whose column can go back to the one before them. Where each deal is kept, until they play."""
    last = (column[-1] for column in table.columns if len(column) > 1)
    return [each.tally.player for each in last if on_paper or not (each.deals or table.online)]
