"""How well the computer plays, with 95% intervals: `python -m tests.bench.strength --help`."""

import argparse
import statistics
from random import Random

from bot.computer.effort import FULL_SAMPLES
from bot.computer.player import aside, decide
from bot.computer.shortlist import is_gift
from bot.computer.sight import Sight
from bot.views.advice import Strength
from rules import OFFICIAL, PUB, Phase, apply, new_game, replay, result_of, shuffled, view_for
from rules.cards import AUGEN, SEATS
from rules.scorelist import DEFENCE_BONUS, GAME_BONUS
from tests.computer.teaching import POSITIONS


def computer(strength, samples=FULL_SAMPLES):
    return lambda view: decide(view, view.step + sum(map(ord, "".join(view.hand))), samples, strength)


def lowest_card(view):
    return min(view.legal, key=lambda card: (card in view.order.trumps, AUGEN[card], -view.order.place[card]))


def played(game, players, until=Phase.OVER):
    while game.phase not in (until, Phase.OVER):
        game = apply(game, game.turn, players[game.turn](view_for(game, game.turn)))
    return game


def declared_games(rng, number, rules=OFFICIAL):
    while number:
        game = played(new_game(shuffled(rng), rules), [computer(Strength.STRONG, 1)] * 3, until=Phase.PLAY)
        if game.contract and game.declarer is not None:
            number -= 1
            yield game


def list_points(game):
    result = result_of(game)
    if game.declarer is None:
        return result.points if result else (0, 0, 0)
    own, others = (GAME_BONUS, 0) if result.won else (-GAME_BONUS, DEFENCE_BONUS[3])
    return [result.points + own if seat == game.declarer else others for seat in SEATS]


def lead(game, player, others):
    """Over the mean of the other two, with the deal played from each seat."""
    tables = [list_points(played(game, [player if each == seat else others for each in SEATS])) for seat in SEATS]
    return statistics.mean(1.5 * points[seat] - sum(points) / 2 for seat, points in enumerate(tables))


def report(name, values):
    interval = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    print(f"{name}: {statistics.mean(values):+.1f} ± {interval:.1f} points a game, from {len(values)} deals")


def level(strength):
    def measure(rng, deals):
        weaker = Strength(strength - 1)
        leads = [lead(new_game(shuffled(rng)), computer(strength), computer(weaker)) for _ in range(deals)]
        report(f"{strength.name} against two {weaker.name}", leads)

    return measure


def ramsch(rng, deals):
    games = [replay(new_game(shuffled(rng), PUB), [(1, "p"), (2, "p"), (0, "p")]) for _ in range(deals)]
    for strength in Strength:
        leads = [lead(game, computer(strength), lowest_card) for game in games]
        report(f"{strength.name} against two who drop their lowest card", leads)


def kontra(rng, deals):
    """What each doubling adds for the side that said it, at the middle level. A Kontra pays for the Re it draws."""
    gains, player = {"KO": [], "KR": []}, computer(Strength.MIDDLING)
    for game in declared_games(rng, deals, PUB._replace(kontra_anyone=True)):
        while not game.end:
            if word := aside(view_for(game, game.turn), game.step, FULL_SAMPLES, Strength.MIDDLING, False):
                game = apply(game, game.turn, word)
            game = apply(game, game.turn, player(view_for(game, game.turn)))
        plain = result_of(game._replace(kontra_by=None, re=False)).points
        gains["KO"] += [-plain * (3 if game.re else 1)] * (game.kontra_by is not None)
        gains["KR"] += [2 * plain] * game.re
    for word, name in (("KO", "Kontra"), ("KR", "Re")):
        if len(gains[word]) > 1:
            report(f"{name}, right in {sum(gain > 0 for gain in gains[word])}", gains[word])


def passes(rng, deals):
    games = [new_game(shuffled(rng)) for _ in range(deals)]
    for strength in Strength:
        passed = sum(played(game, [computer(strength)] * 3, until=Phase.SKAT).declarer is None for game in games)
        print(f"{strength.name}: three of them pass in {passed / deals:.1%} of deals")


def temptations(rng, deals):
    """Views from which an ace or ten could go into a lost trick in place of a cheaper card."""
    for game in declared_games(rng, deals):
        while not game.end:
            view = view_for(game, game.turn)
            if any(is_gift(Sight(view), card) for card in view.legal):
                yield view
            game = apply(game, game.turn, computer(Strength.MIDDLING)(view))


def gifts(rng, deals):
    views = list(temptations(rng, deals))
    for strength in Strength:
        given = sum(is_gift(Sight(view), computer(strength)(view)) for view in views)
        print(f"{strength.name}: gives an ace or ten to a lost trick in {given} of {len(views)} chances")


def teaching(rng, _deals):
    for strength in Strength:
        cards = [decide(position.view(), rng.getrandbits(32), FULL_SAMPLES, strength) for position in POSITIONS]
        misses = [(card, each) for card, each in zip(cards, POSITIONS, strict=True) if card not in each.right.split()]
        print(f"{strength.name}: the right card in {len(POSITIONS) - len(misses)} of {len(POSITIONS)}")
        for card, position in misses:
            print(f"  {card}: {position.maxim}")


if __name__ == "__main__":
    benches = {"strong": level(Strength.STRONG), "middling": level(Strength.MIDDLING)}
    benches |= {"ramsch": ramsch, "kontra": kontra, "passes": passes, "gifts": gifts, "teaching": teaching}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", choices=benches)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    benches[args.bench](Random(args.seed), args.deals)
