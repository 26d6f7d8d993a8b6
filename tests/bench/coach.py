"""How honest hints and reviews are, and what they cost: `python -m tests.bench.coach --help`."""

import argparse
import asyncio
import statistics
import time
from collections import Counter, defaultdict
from contextlib import closing
from itertools import islice
from random import Random

from bot.computer.effort import FULL_SAMPLES
from bot.computer.hints import chances
from bot.computer.mistakes import judged
from bot.computer.player import decide, seeded
from bot.computer.pool import Thinker
from bot.computer.reasons import reason_for
from bot.computer.review import review
from bot.computer.solver import Solver
from bot.views.advice import Decision, Reason, Strength
from rules import Phase, apply, legal_moves, new_game, result_of, shuffled, view_for
from rules.cards import AUGEN, JACKS, ORDERS, SEATS, SUITS, GameType
from rules.moves import positions


def own_games(rng, samples, until=Phase.OVER):
    """Declared games of three strong computers."""
    while True:
        game = new_game(shuffled(rng))
        while game.phase not in (until, Phase.OVER):
            game = apply(game, game.turn, decide(view_for(game, game.turn), rng.getrandbits(62), samples))
        if game.declarer is not None:
            yield game


def choices(game):
    """Each position in which there was a choice, with the move made."""
    steps = zip(positions(game), game.moves, strict=False)
    return [(before, move) for before, (_, move) in steps if len(legal_moves(before)) > 1]


def card_choices(game):
    return [(before, move) for before, move in choices(game) if before.phase is Phase.PLAY]


def honest_chances(rng, args):
    """A few positions of each game, since all of one game stand and fall together. Late ones are mostly decided."""
    tenths = defaultdict(list)
    for game in islice(own_games(rng, args.samples), args.number):
        told = [each for each in choices(game) if each[0].declarer is not None and each[1] != "s"]
        early = [(before, move) for before, move in told if len(before.tricks) < 7]
        for before, move in rng.sample(early, min(4, len(early))):
            view = view_for(before, before.turn)._replace(legal=(move,))
            ((_, share),) = chances(view, move, seeded(rng.getrandbits(62)), FULL_SAMPLES)
            tenths[min(9, int(10 * share))].append((share, result_of(game).won == (before.turn == game.declarer)))
    for tenth, cases in sorted(tenths.items()):
        stated, won = (statistics.mean(column) for column in zip(*cases, strict=True))
        error = 1.96 * (won * (1 - won) / len(cases)) ** 0.5
        print(f"{10 * tenth:2}%+: {len(cases):4} positions, stated {stated:.1%}, won {won:.1%} ± {error:.1%}")


def reasons(rng, args):
    given = Counter()
    for game in islice(own_games(rng, args.samples), args.number):
        given.update(reason_for(view_for(before, before.turn), card).reason for before, card in card_choices(game))
    print(*(f"{times:5} {reason}" for reason, times in given.most_common()), sep="\n")
    print(f"no plain reason for {given[Reason.BEST_ON_AVERAGE] / given.total():.1%} of {given.total()} choices")


def own_decisions(rng, args):
    flagged, decisions, seats, games = Counter(), 0, [], []
    for game in islice(own_games(rng, FULL_SAMPLES), args.number):
        decisions += len(choices(game))
        for seat in SEATS:
            began = time.process_time()
            flagged.update(mistake.decision.value for mistake in review(game, seat).mistakes)
            seats.append(time.process_time() - began)
        games.append(sum(seats[-3:]))
    print(f"flagged {flagged.total()} of {decisions} decisions, {flagged.total() / decisions:.2%}: {dict(flagged)}")
    _report_cpu(seats, games)


def _report_cpu(seats, games):
    for name, seconds in (("a seat", seats), ("a game", games)):
        median, most = statistics.median(seconds), statistics.quantiles(seconds, n=20, method="inclusive")[-1]
        print(f"CPU for {name}: median {median:.2f} s, 95% within {most:.2f} s, longest {max(seconds):.2f} s")


# Blunders are planted by rules that any player would sign, and never by the review's own measure.


def bids_on_nothing(rng):
    """No jack, no ace, no four of a suit, and too many high cards for a Null."""
    while True:
        game = new_game(shuffled(rng))
        hand = game.hands[game.turn]
        lengths, ranks = Counter(card[0] for card in hand), Counter(card[1] for card in hand)
        if not ranks["J"] + ranks["A"] and max(lengths.values()) < 4 and ranks["K"] + ranks["Q"] + ranks["T"] > 5:
            yield game, "18"


def passes_on_a_sure_game(rng):
    """Three jacks and two aces."""
    while True:
        game = new_game(shuffled(rng))
        ranks = Counter(card[1] for card in game.hands[game.turn])
        if ranks["J"] >= 3 and ranks["A"] >= 2:
            yield game, "p"


def _declarations(rng):
    for game in own_games(rng, 4, until=Phase.PLAY):
        before, move = choices(game)[-1]
        if before.phase is Phase.DECLARING and not game.contract.is_null:
            yield before, move.split(".")


def discards_of_the_best_trumps(rng):
    for game, (code, *_) in _declarations(rng):
        hand = ORDERS[GameType(code)].sort(game.hands[game.turn])
        if set(hand[:2]) <= set(JACKS):
            yield game, ".".join((code, *hand[:2]))


def games_in_the_shortest_suit(rng):
    for game, (_, *discards) in _declarations(rng):
        kept = [card for card in game.hands[game.turn] if card not in (*discards, *JACKS)]
        yield game, ".".join((min(SUITS, key=lambda suit: sum(card[0] == suit for card in kept)), *discards))


def gifts_of_an_ace_or_ten(rng):
    """The last card to the other side's trick, though a seven, eight or nine would do, and it loses a won game."""
    for game in own_games(rng, 4):
        solver = Solver()
        for before, card in card_choices(game):
            seat, declaring = before.turn, before.turn == game.declarer
            if len(before.trick) < 2 or AUGEN[card] or game.contract.is_null:
                continue
            for gift in (each for each in legal_moves(before) if AUGEN[each] >= 10):
                after = apply(before, seat, gift)
                given_away = (after.tricks[-1].winner == game.declarer) != declaring
                if given_away and solver.wins(apply(before, seat, card)) == declaring != solver.wins(after):
                    yield before, gift
                    break


def blunders(rng, args):
    kinds = {
        bids_on_nothing: Decision.BID,
        passes_on_a_sure_game: Decision.PASS,
        discards_of_the_best_trumps: Decision.DISCARD,
        games_in_the_shortest_suit: Decision.GAME,
        gifts_of_an_ace_or_ten: Decision.CARD,
    }
    for plant, decision in kinds.items():
        found = [judged(view_for(game, game.turn), move) for game, move in islice(plant(rng), args.number)]
        named = [mistake.decision for mistake in found if mistake]
        print(f"{plant.__name__}: found {len(named)} of {len(found)}, {named.count(decision)} of them as {decision}")


def sloppy_games(rng, args):
    """Mistakes take longer to prove than good moves to clear. Here every fourth move is random."""
    seats, games = [], []
    while len(games) < args.number:
        game = new_game(shuffled(rng))
        while not game.end:
            view = view_for(game, game.turn)
            word = decide(view, 1, 1) if rng.randrange(4) else rng.choice(view.legal[:10])
            game = apply(game, game.turn, word)
        for seat in SEATS:
            began = time.process_time()
            review(game, seat)
            seats.append(time.process_time() - began)
        games.append(sum(seats[-3:]))
    _report_cpu(seats, games)


def beside_tables(rng, args):
    """How long a computer's card and a turn of the event loop take, alone and while reviews run without a pause."""
    games = list(islice(own_games(rng, 1), args.number))
    views = [view_for(before, before.turn) for game in games[:2] for before, _ in card_choices(game)]

    async def measure(name):
        lags, waits, spent = [], [], []
        for view in views:
            await asyncio.sleep(rng.uniform(0.05, 0.2))
            cpu = time.process_time()
            began, thought = time.perf_counter(), thinker.move(view, Strength.STRONG)
            while not thought.done():
                slept = time.perf_counter()
                await asyncio.sleep(0.002)
                lags.append(time.perf_counter() - slept - 0.002)
            waits.append(time.perf_counter() - began)
            spent.append(time.process_time() - cpu)
        late = statistics.quantiles(lags, n=100)[-1]
        print(f"{name}: a card in {1000 * statistics.mean(waits):.0f} ms; the loop 99% within {1000 * late:.1f} ms")
        print(f"  meanwhile the process used {1000 * statistics.mean(spent):.0f} ms of CPU")

    with closing(Thinker()) as thinker:
        thinker.warm().result()
        asyncio.run(measure("alone"))
        reviews = [thinker.review(game, seat) for game in games for seat in SEATS]
        asyncio.run(measure("beside reviews"))
        assert not reviews[-1].done(), "the reviews ran out; give a higher --number"


if __name__ == "__main__":
    benches = {"chances": honest_chances, "reasons": reasons, "own": own_decisions, "blunders": blunders}
    benches |= {"sloppy": sloppy_games, "beside": beside_tables}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", choices=benches)
    parser.add_argument("--number", type=int, default=50, help="of games, or of blunders of each kind")
    parser.add_argument("--samples", type=int, default=16, help="for the players in `chances` and `reasons`")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    benches[arguments.bench](Random(arguments.seed), arguments)
