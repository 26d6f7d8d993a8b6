"""A game that is played by the engine, and then told as its players would tell it, gets the same line."""

import random

from rules import GameType, result_of
from rules.cards import ALL_AUGEN, SEATS, augen
from rules.game import End
from rules.outcome import declarers_cards
from rules.report import PASSED, Mark, NextDeal, Report, line_at
from rules.scorelist import chair_of, line_for
from rules.value import spitzen
from tests.games import finished_games


def marks(**said):
    return frozenset(Mark[name.upper()] for name, so in said.items() if so)


def told_ramsch(game, deal):
    """The loser's Augen, or everyone's."""
    winners = [trick.winner for trick in game.tricks]
    if len(set(winners)) == 1:
        yield Report((deal.playing[winners[0]],), GameType.RAMSCH, marks=marks(durchmarsch=True), pushes=game.pushes)
        return
    taken = [game.augen_taken((seat,)) for seat in SEATS]
    most = [seat for seat in SEATS if taken[seat] == max(taken)]
    for seat in most if game.rules.skat_to_loser else winners[-1:]:
        taken[seat] += augen(game.skat)
    report = Report(game=GameType.RAMSCH, marks=marks(jungfrau=len(set(winners)) == 2), pushes=game.pushes)
    for seats in (SEATS, [seat for seat in SEATS if taken[seat] == max(taken)]):
        yield report._replace(chairs=tuple(deal.playing[s] for s in seats), augen=tuple(taken[s] for s in seats))


def told_game(game, deal):
    """From the cards on the table."""
    contract, null = game.contract, game.contract.is_null
    own, theirs = game.augen_taken((game.declarer,)) + augen(game.skat), game.augen_taken(game.defenders)
    tricks = sum(trick.winner == game.declarer for trick in game.tricks)
    if game.end is End.CLAIMED:
        own, tricks = ALL_AUGEN - theirs, tricks + 10 - len(game.tricks)
    counted = game.end is End.CLAIMED or (game.end is End.PLAYED and len(game.tricks) == 10)
    report = Report(
        chairs=(deal.playing[game.declarer],),
        game=contract.game_type,
        spitzen=None if null else spitzen(declarers_cards(game), contract.game_type),
        marks=marks(
            hand=contract.hand,
            ouvert=contract.ouvert,
            schneider_announced=contract.schneider,
            schwarz_announced=contract.schwarz,
            schwarz=counted and not null and tricks in (0, 10),
            kontra=game.kontra_by is not None,
            re=game.re,
        ),
        bid=game.bid,
        end=game.end,
        declarer_ended=game.ended_by == game.declarer,
    )
    if null:
        lost = any(trick.winner == game.declarer for trick in game.tricks)
        yield report._replace(won=not lost) if game.end is End.PLAYED else report
    elif game.end is End.PLAYED and not counted:  # an announcement failed on the way
        yield report._replace(won=False)
    elif not counted and report.spitzen == 1 and not theirs and not report.declarer_ended:
        yield report._replace(augen=(own, theirs), won=result_of(game).won)  # Schwarz may hang on the red jacks
    elif counted and contract.schwarz:
        yield report._replace(augen=(own, theirs), won=tricks == 10)
    else:
        yield report._replace(augen=(own, theirs))


def test_reported_games_score_as_played_ones():
    rng, kinds = random.Random(2), set()
    for game in finished_games(rng, 800):
        deal = NextDeal(rng.randint(1, 9), tuple(range(rng.choice([3, 4, 5]))), game.rules, game.bock)
        declarer = chair_of(game.declarer, deal.number, len(deal.players))
        played = line_for(deal.number, deal.players, declarer, result_of(game), game.rules)
        tell = told_ramsch if game.declarer is None else told_game
        for report in [PASSED] if game.end is End.PASSED else tell(game, deal):
            assert line_at(report, deal).changes == played.changes, (report, played)
        kinds.add((game.end, getattr(played.result, "won", None)))
    assert {(end, won) for end in (End.PLAYED, End.GIVEN_UP, End.REVOKE) for won in (True, False)} <= kinds
