"""The rules of scoring, each reached by legal play from a deal that fits it."""

import random
from functools import cache

import pytest

from rules import DECK, OFFICIAL, PUB, STRICT, Contract, Phase, apply, legal_moves, new_game, result_of
from rules.cards import AUGEN, ORDERS, augen
from rules.game import End, Trick
from tests.games import after, dealt


def declared(code, spitzen, bid, rules=OFFICIAL, seed=0):
    """Vorhand plays this game with these true Spitzen, against a Mittelhand who bid."""
    rng, contract = random.Random(seed), Contract.parse(code)
    trumps = ORDERS[contract.game_type].trumps
    run, stop = trumps[: abs(spitzen)], trumps[abs(spitzen) :][:1]
    held, missing = (run, stop) if spitzen > 0 else (stop, run)
    free = rng.sample([card for card in DECK if card not in run + stop], 32 - len(run + stop))
    own, others = [*held, *free[: 12 - len(held)]], [*missing, *free[12 - len(held) :]]
    rng.shuffle(others)
    game = after(new_game(own[:10] + others + own[10:], rules), f"1 {bid} 0 y 1 p 2 p")
    return after(game, f"0 {code}" if contract.hand else f"0 s 0 {code}.{own[10]}.{own[11]}")


def played_out(game, own_augen, own_tricks):
    """The end of a game as the scorer sees it: which side took how much."""
    rng, cards = random.Random(0), list(DECK)
    while augen(cards[: 3 * own_tricks + 2]) != own_augen:
        one, other = rng.randrange(3 * own_tricks + 2), rng.randrange(3 * own_tricks + 2, 32)
        if (AUGEN[cards[other]] > AUGEN[cards[one]]) == (augen(cards[: 3 * own_tricks + 2]) < own_augen):
            cards[one], cards[other] = cards[other], cards[one]
    tricks = tuple(Trick(0, tuple(cards[2 + 3 * n :][:3]), int(n >= own_tricks)) for n in range(10))
    return game._replace(hands=((), (), ()), skat=tuple(cards[:2]), tricks=tricks).ended(End.PLAYED)


@pytest.mark.parametrize(
    ("rule", "code", "spitzen", "bid", "own_augen", "own_tricks", "entry"),
    [
        ("61 Augen win", "D", 1, 18, 61, 5, 18),
        ("60 Augen lose", "H", -2, 30, 60, 5, -60),
        ("89 Augen are no Schneider", "C", 3, 18, 89, 7, 48),
        ("90 Augen are Schneider", "C", 3, 18, 90, 7, 60),
        ("120 Augen without every trick are not Schwarz", "S", 2, 18, 120, 9, 44),
        ("every trick is Schwarz", "S", 2, 18, 120, 10, 55),
        ("31 Augen are out of Schneider", "G", 1, 18, 31, 3, -96),
        ("the declarer is Schneider with 30", "G", 1, 18, 30, 3, -144),
        ("the skat is no trick", "H", -1, 18, 14, 0, -80),
        ("Spitzen run past the jacks", "C", 6, 18, 70, 6, 84),
        ("a lost Hand game counts double", "SH", 2, 18, 55, 5, -88),
        ("Schneider announced and made", "CHS", -1, 18, 92, 8, 60),
        ("a missed announcement loses with its levels", "CHS", -1, 18, 89, 8, -120),
        ("no Eigenschneider on top of an announcement", "CHS", -1, 18, 28, 3, -120),
        ("better than announced adds a level", "HHS", 2, 18, 120, 10, 70),
        ("Schwarz announced needs every trick", "DHZ", 3, 18, 117, 9, -162),
        ("ouvert holds every level", "SO", 5, 18, 120, 10, 132),
        ("Grand ouvert has the base value 24", "GO", 4, 18, 120, 10, 264),
        ("Null has a fixed value", "N", 0, 23, 0, 0, 23),
        ("one trick loses a Null", "NOH", 0, 59, 10, 1, -118),
        ("overbid: the next multiple of the base", "H", 1, 27, 75, 6, -60),
        ("Schneider saves an overbid game", "H", 1, 27, 91, 8, 30),
        ("a jack in the skat overbids a Hand game", "SH", 1, 50, 78, 6, -110),
        ("Schneider that falls short of the bid", "SH", 1, 50, 95, 8, -110),
        ("his own Schneider covers the bid", "D", -1, 20, 25, 2, -54),
    ],
)
def test_played_out(rule, code, spitzen, bid, own_augen, own_tricks, entry):
    assert result_of(played_out(declared(code, spitzen, bid), own_augen, own_tricks)).points == entry


def test_giving_up_with_ten_cards():
    assert result_of(after(declared("C", 2, 30), "0 GU")).points == -72


def test_kontra_and_re():
    game = after(declared("HH", 2, 18, PUB), "1 KO 0 KR")
    assert result_of(played_out(game, 58, 5)).points == -320


@cache
def standing_at(code, spitzen, bid, own, theirs, revoker):
    """A legal position with these Augen in, at which the declarer (0) or a defender (1) is on turn and could revoke."""
    for seed in range(100_000):
        game, rng = declared(code, spitzen, bid, STRICT, seed), random.Random(seed)
        while game.phase is Phase.PLAY and (taken := game.augen_taken((1, 2))) <= theirs:
            wrong = [card for card in game.hands[game.turn] if card not in legal_moves(game)]
            if (
                wrong
                and bool(game.turn) == revoker
                and (game.augen_taken((0,)) + augen(game.skat), taken) == (own, theirs)
            ):
                return game, wrong[0]
            game = apply(game, game.turn, rng.choice(legal_moves(game)))
    raise AssertionError("no such position")


@pytest.mark.parametrize(
    ("rule", "code", "spitzen", "bid", "own", "theirs", "revoker", "entry"),
    [
        ("undecided: a defender's fault wins it, plainly", "G", 2, 18, 45, 10, 1, 72),
        ("already won", "H", 3, 18, 64, 12, 0, 40),
        ("Schneider is awarded where it is needed", "C", 1, 33, 50, 20, 1, 36),
        ("not once the defenders have escaped it", "C", 1, 33, 50, 35, 1, -72),
        ("undecided: the declarer's fault loses it, plainly", "H", 3, 18, 36, 14, 0, -80),
        ("already lost", "H", 1, 18, 28, 60, 1, -40),
    ],
)
def test_a_revoke(rule, code, spitzen, bid, own, theirs, revoker, entry):
    game, card = standing_at(code, spitzen, bid, own, theirs, revoker)
    game = apply(game, game.turn, card)
    assert (game.end, result_of(game).points) == (End.REVOKE, entry)


def test_throwing_in_counts_schneider_and_giving_up_does_not():
    game, _ = standing_at("H", 2, 18, 50, 24, 1)
    assert result_of(after(game, "1 RE 2 RE")).points == 40
    assert result_of(after(game, "1 GU 2 GU 0 AC")).points == 30


@pytest.mark.parametrize(
    ("code", "spitzen", "bid", "entry"),
    [
        pytest.param("H", 2, 50, 50, id="schwarz is awarded where it is needed"),
        pytest.param("H", -2, 50, -100, id="not against the jack of clubs"),
        pytest.param("H", 2, 60, -120, id="not where even schwarz falls short"),
        pytest.param("N", 0, 23, 23, id="null"),
    ],
)
def test_a_defender_leads_out_of_turn(code, spitzen, bid, entry):
    game = declared(code, spitzen, bid, STRICT)
    game = apply(game, 2, game.hands[2][0])
    assert (game.end, result_of(game).points) == (End.WRONG_LEAD, entry)


@pytest.mark.parametrize(
    ("own_jacks", "their_jacks", "entry"), [("CJ", "SJ HJ DJ", -80), ("CJ DJ", "SJ HJ", 40)], ids=["three", "two"]
)
def test_schwarz_is_not_awarded_against_three_jacks(own_jacks, their_jacks, entry):
    """Herz mit 1 covers a bid of 40 only with Schwarz (ISkO 5.4.3)."""
    game = after(dealt(own_jacks, their_jacks, rules=STRICT), "1 40 0 y 1 p 2 p 0 s")
    game = after(game, f"0 H.{game.deal[30]}.{game.deal[31]}")
    game = apply(game, 2, game.hands[2][0])
    assert (game.end, result_of(game).points) == (End.WRONG_LEAD, entry)
