"""From a finished game to the facts that are scored."""

from collections.abc import Collection

from rules.cards import ALL_AUGEN, JACKS, SEATS, Card, augen
from rules.game import End, Game
from rules.value import SCHNEIDER_UP_TO, WINNING_AUGEN, Facts, RamschScore, Result, score, score_ramsch, spitzen

SCHNEIDER_WON_FROM = ALL_AUGEN - SCHNEIDER_UP_TO


def declarers_cards(game: Game) -> tuple[Card, ...]:
    """His ten and the skat."""
    assert game.declarer is not None
    return game.deal[game.declarer * 10 :][:10] + game.deal[30:]


def result_of(game: Game) -> Result:
    assert game.end, "the game is still running"
    if game.end in (End.PASSED, End.BROKEN_OFF):
        return None
    if game.declarer is None:
        return _ramsch(game)
    assert game.contract
    facts = Facts(
        game.contract,
        spitzen(declarers_cards(game), game.contract.game_type),
        made=False,
        bid=game.bid,
        kontra=game.kontra_by is not None,
        re=game.re,
        bock=game.bock,
        end=game.end,
        declarer_ended=game.ended_by == game.declarer,
    )
    if game.contract.is_null:
        clean = all(trick.winner != game.declarer for trick in game.tricks)
        return score(facts._replace(made=clean and (game.end is End.CLAIMED or not facts.declarer_ended)))
    if game.end in (End.GIVEN_UP, End.REVOKE, End.WRONG_LEAD):
        return score(_conceded(game, facts))
    return score(_counted(game, facts))


def _counted(game: Game, facts: Facts) -> Facts:
    """Played out; or claimed or thrown in, when the rest goes to one side."""
    assert game.declarer is not None
    tricks = sum(trick.winner == game.declarer for trick in game.tricks)
    if game.end is End.CLAIMED or (game.end is End.THROWN_IN and not facts.declarer_ended):
        own, tricks = ALL_AUGEN - game.augen_taken(game.defenders), tricks + 10 - len(game.tricks)
    else:
        own = game.augen_taken((game.declarer,)) + augen(game.skat)
    contract = facts.contract
    made = tricks == 10 if contract.schwarz else own >= (SCHNEIDER_WON_FROM if contract.schneider else WINNING_AUGEN)
    if made:
        return facts._replace(made=True, schneider=own >= SCHNEIDER_WON_FROM, schwarz=tricks == 10, augen=own)
    if contract.schneider:  # no Eigenschneider on top of an announcement (ISkO 5.2.5)
        return facts._replace(augen=own if len(game.tricks) == 10 else None)
    if len(game.hands[game.declarer]) >= 9:  # thrown in as early as he may give up
        return facts
    return facts._replace(schneider=own <= SCHNEIDER_UP_TO, schwarz=tricks == 0, augen=own)


def _conceded(game: Game, facts: Facts) -> Facts:
    assert game.declarer is not None
    own, theirs = game.augen_taken((game.declarer,)) + augen(game.skat), game.augen_taken(game.defenders)
    trick_lost = any(trick.winner != game.declarer for trick in game.tricks)
    return conceded(facts, own, theirs, schwarz_gone=trick_lost or _schwarz_impossible(game, facts._replace(made=True)))


def conceded(facts: Facts, own: int, theirs: int, *, schwarz_gone: bool) -> Facts:
    """Given up or ended by a violation: judged by the Augen at that moment (ISkO 4.1.3 to 4.1.5)."""
    won = facts._replace(made=True)
    needs_schneider = facts.contract.schneider or score(won).overbid
    needs_schwarz = facts.contract.schwarz or score(won._replace(schneider=True)).overbid
    if not needs_schwarz and own >= (SCHNEIDER_WON_FROM if needs_schneider else WINNING_AUGEN):
        return won._replace(schneider=own >= SCHNEIDER_WON_FROM)

    if needs_schwarz:
        out_of_reach = schwarz_gone
    else:
        out_of_reach = theirs > (SCHNEIDER_UP_TO if needs_schneider else ALL_AUGEN - WINNING_AUGEN)
    if facts.declarer_ended or out_of_reach:
        return facts._replace(schneider=theirs >= SCHNEIDER_WON_FROM)
    return won._replace(schneider=needs_schneider, schwarz=needs_schwarz)


def _schwarz_impossible(game: Game, won: Facts) -> bool:
    """No play could have won it, so a defender's fault does not either (ISkO 5.4.3)."""
    return bool(jacks_against_schwarz(declarers_cards(game))) or score(won._replace(schwarz=True)).overbid


def jacks_against_schwarz(hand_and_skat: Collection[Card]) -> tuple[Card, ...]:
    """The defenders' jacks that take a trick however they lie: the highest, or the other three together."""
    return next((run for run in (JACKS[:1], JACKS[1:]) if set(run).isdisjoint(hand_and_skat)), ())


def _ramsch(game: Game) -> RamschScore:
    taken = [game.augen_taken((seat,)) for seat in SEATS]
    winners = [trick.winner for trick in game.tricks]
    losers = [seat for seat in SEATS if taken[seat] == max(taken)]
    for seat in losers if game.rules.skat_to_loser else winners[-1:]:
        taken[seat] += augen(game.skat)
    return score_ramsch(taken, set(SEATS).difference(winners), pushes=game.pushes, bock=game.bock)
