from random import Random

import pytest

from bot.computer.hints import hint
from bot.computer.player import decide
from bot.computer.reasons import reason_for
from bot.screens.hints import hint_text, percent
from bot.screens.look import Look
from bot.screens.naming import Deck
from bot.screens.texts.hints import REASONS
from bot.views.advice import Chance, Hint, Reason
from rules import apply, legal_moves, view_for
from rules.cards import AUGEN, augen
from tests.computer.games import after, dealt, declared, played_on

GRAND = "CJ SJ HJ DJ CA CT SA ST HA H7"
HEARTS = "CJ SJ HK HQ H8 SA S7 C7 D8 DK"
NOTHING = "CK CQ C8 SK SQ S9 HQ H9 DK D8"


def endings(game, tricks):
    """Every way in which the real hands can finish the trick."""
    if len(game.tricks) > tricks:
        return [game]
    return [end for card in legal_moves(game) for end in endings(apply(game, game.turn, card), tricks)]


def facts(game, card, about):
    """What each reason claims, checked with all cards open."""
    view, seat = view_for(game, game.turn), game.turn
    order, trick = view.order, (*game.trick, card)
    side = game.defenders if game.declarer not in (None, seat) else (seat,)
    partner = next((each for each in side if each != seat), None)
    holder, suit = (view.leader + order.best(trick)) % 3, order.following[card]
    ends = endings(apply(game, seat, card), len(game.tricks))
    winners = {end.tricks[-1].winner for end in ends}
    own, trump, follows = order.sort(suit.intersection(view.hand)), card in order.trumps, trick[0] in suit
    higher = [c for s in range(3) for c in game.hands[s] if s != seat and c in suit and order.best((card, c))]
    ours, leads = winners <= set(side), not game.trick
    declarer_follows = game.declarer in [(seat + step) % 3 for step in range(1, 4 - len(trick))]
    return {
        Reason.ONLY_MOVE: len(view.legal) == 1,
        Reason.REACHES_61: ours and all(end.augen_taken(side) + augen(game.skat) >= 61 for end in ends),
        Reason.REACHES_60: ours and all(end.augen_taken(side) >= 60 > game.augen_taken(side) for end in ends),
        Reason.SURE_TRICK: ours and holder == seat,
        Reason.VOID_SUIT: own == (card,) and not trump and set(order.trumps) & set(view.hand),
        Reason.DRAW_FROM_THE_TOP: leads and trump and winners == {game.declarer} == {seat},
        Reason.DRAW_TRUMPS: leads and trump and seat == game.declarer,
        Reason.HIGHEST_LEFT: leads and not trump and not higher,
        Reason.FORCE_OUT: leads and about in suit and about not in own and len(own) > 1,
        Reason.PARTNER_MAY_TRUMP: partner is not None and suit.isdisjoint(game.hands[partner]),
        Reason.MAKE_HIM_TRUMP: partner is not None and suit.isdisjoint(game.hands[game.declarer]),
        Reason.LET_PARTNER_SHED: partner is not None and suit.isdisjoint(game.hands[partner]),
        Reason.PARTNERS_SUIT: any(each.leader == partner and each.cards[0] in suit for each in game.tricks),
        Reason.SHORT_WAY: leads and game.declarer == (seat + 1) % 3,
        Reason.LONG_WAY: leads and game.declarer == (seat + 2) % 3,
        Reason.BRING_HOME: ours and holder == seat and AUGEN[card] >= 10,
        Reason.TAKE_CHEAPLY: ours and holder == seat,
        Reason.TRUMP_IN: ours and trump and not follows,
        Reason.TRUMP_AHEAD: holder == seat and trump and not follows,
        Reason.GET_AHEAD: holder == seat and len(trick) == 2,
        Reason.TAKE_OVER: winners == {seat} and (view.leader + order.best(trick[:-1] or trick)) % 3 == partner,
        Reason.SMEAR: winners == {partner} and AUGEN[card],
        Reason.SMEAR_ON_A_CHANCE: holder == partner and declarer_follows,
        Reason.COUNT_ON_PARTNER: holder == game.declarer and len(trick) == 2 and partner is not None,
        Reason.LEAVE_TO_PARTNER: winners == {partner},
        Reason.SAVE_TRUMPS: not trump and not follows and set(order.trumps) & set(view.legal),
        Reason.HOLD_BACK: holder != seat and about in view.legal and order.best((*game.trick, about)) == len(trick) - 1,
        Reason.GIVE_LITTLE: AUGEN[card] == min(map(AUGEN.get, view.legal)),
        Reason.KEEP_GUARD: about in view.hand and about != card,
        Reason.KEEP_HIGHER: about == own[0] != card,
        Reason.JUST_UNDER: seat not in winners and follows,
        Reason.STAY_UNDER: seat not in winners,
        Reason.SHED_DANGER: seat not in winners and not follows,
        Reason.SHED_AUGEN: seat not in winners and AUGEN[card] >= 10,
        Reason.SHED_HIGH: card == own[0] != own[-1],
        Reason.LAST_OF_SUIT: own == (card,),
        Reason.LEAVE_TO_DECLARER: holder == game.declarer,
        Reason.GAIN_THE_LEAD: winners == {seat},
        Reason.CHEAP_TRICK: winners == {seat} and augen(trick) < 10,
    }


def test_the_reason_for_any_card_is_true_of_the_real_hands():
    rng, checked = Random(2), set()
    for _ in range(900):
        game = played_on(rng, declared(rng, rng.choice(["C", "H", "G", "SH", "GO", "N", "NO", "R"])), rng.randrange(28))
        card = rng.choice(legal_moves(game))
        reason, about = reason_for(view_for(game, game.turn), card)
        if reason in (claims := facts(game, card, about)):
            assert claims[reason], (reason, card, game)
            checked.add(reason)
    assert len(checked) >= 33


def test_smearing_is_called_safe_only_when_the_declarer_cannot_take_the_trick():
    hands = dealt("SA S7 S8 C7 C8 C9 D7 D8 D9 DQ", "ST S9 CQ CK DK DT HQ H7 H8 H9")
    declarer_last = after(hands, "p 18 p HH SA")
    assert reason_for(view_for(declarer_last, 1), "ST").reason is Reason.SMEAR_ON_A_CHANCE
    hands = dealt("S7 CJ SJ HJ DJ CA CT HA HT DA", "SA S8 C7 C8 C9 D7 D8 D9 DQ H7", "ST S9")
    assert reason_for(view_for(after(hands, "p p 18 GH S7 SA"), 2), "ST").reason is Reason.SMEAR


@pytest.mark.parametrize(
    ("hand", "moves", "said"),
    [
        (HEARTS, "18", "**Bis 30**: Herz mit 2, fünf Trümpfe, ein Ass."),
        (HEARTS, "72", "**Passe**: Dein Blatt reicht bis 30, für Herz mit 2."),
        ("CJ HJ HA HK H8 H7 SA S7 C7 D8", "18", "Herz mit 1, sechs Trümpfe, ein Ass. Über 20 brauchst du"),
        (NOTHING, "18", "**Passe**: Höchstens drei Trümpfe, kein Ass daneben"),
        (GRAND, "18", "mit 4, vier Trümpfe, drei Asse."),
        (GRAND, "p p 18 s", "**Grand, dazu"),
    ],
)
def test_hints_before_play(hand, moves, said):
    assert said in hint_text(hint(view_for(after(dealt(hand), moves), 0), 1, 8), Look("de"))


def test_a_card_hint_is_the_computers_card_with_the_chances_of_two_cards():
    # Any club but the ace goes under; the ace is sure to take the trick and lose.
    view = view_for(after(dealt("CK", "CA C7 S7 S8 S9 H7 H8 H9 D7 D8"), "18 p p NH CK"), 1)
    given = hint(view, 1, 32)
    assert given.move == decide(view, 1, 32) == "C7"
    assert given.chances[0].share > 0 and given.chances[1] == ("CA", 0)
    assert hint(view, 1, 0).chances == ()


def test_chances_are_rounded_and_never_certain():
    assert [percent(share, "en") for share in (0, 0.04, 0.62, 0.96, 1)] == ["under 5%", "5%", "60%", "95%", "over 95%"]
    close = Hint("CA", Reason.SURE_TRICK, chances=(Chance("CA", 0.71), Chance("C7", 0.74)))
    assert hint_text(close, Look("de")).endswith("Gewinnchance 70 %, mit Kreuz-7 etwa gleich")


def test_every_reason_has_its_words():
    assert set(REASONS) == set(Reason)


@pytest.mark.parametrize(
    ("move", "expected"),
    [("HJ", "Rot-Unter"), ("p", "Passe"), ("GH", "Grand Hand"), ("C.D7.D8", "Eichel, dazu 🔔7 🔔8 drücken")],
)
def test_a_hint_names_its_move_in_the_readers_deck(move, expected):
    assert f"**{expected}**" in hint_text(Hint(move, Reason.ONLY_MOVE), Look("de", Deck.GERMAN))
