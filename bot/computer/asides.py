"""Acts outside the order of play: Kontra and Re, answering a claim or an offer to give up, and giving up."""

from itertools import combinations

import numpy as np
from numpy.random import Generator

from bot.computer.bits import ALL_CARDS, Floats, Ints
from bot.computer.hand_sense import spitzen_in
from bot.computer.knowledge import doublings, knowledge_of
from bot.computer.playout import (
    DECLARER,
    HANDS,
    LACKS,
    LOST,
    OUTCOMES,
    PLAYED,
    SKAT,
    TAKEN,
    TRICKS,
    TRUMPS,
    WON,
    WON_SCHWARZ,
    declarers_augen,
    outcome_for,
)
from bot.computer.prospects import TELLING_SAMPLES, weighed
from bot.computer.stakes import stakes_of
from rules import SeatView
from rules.cards import ALL_AUGEN
from rules.game import Act

# In game values. The other side knows things that we do not, and a sure declarer answers Kontra with Re.
_KONTRA_MARGIN, _RE_MARGIN = 1.0, 0.4
_WORTH_PLAYING_ON = 2.0  # list points


def doubles(view: SeatView, rng: Generator, samples: int) -> bool:
    """Kontra or Re."""
    assert view.contract
    if samples < TELLING_SAMPLES:
        return False
    known = knowledge_of(view)
    added = stakes_of(view.contract, view.bid, doublings(view) + 1) - known.stakes
    margin = _KONTRA_MARGIN if view.may_kontra else _RE_MARGIN
    return weighed(known._replace(stakes=added), rng, samples).points > margin * float(abs(added[1, WON]))


def _conceded(world: Ints, stakes: Floats, *, by_declarer: bool) -> float:
    """The declarer's points if a side gives up now: the plain level, or what is already reached."""
    declarer = world[DECLARER]
    at_stake = stakes[spitzen_in(world[HANDS + declarer] | world[PLAYED + declarer] | world[SKAT], world[TRUMPS])]
    if not world[TRUMPS]:
        return float(at_stake[LOST if by_declarer else WON])
    lost = sum(world[TAKEN + seat] for seat in range(3) if seat != declarer)
    clean = not any(world[TRICKS + seat] for seat in range(3) if seat != declarer)
    least, most = outcome_for(declarers_augen(world)), WON_SCHWARZ if clean else outcome_for(ALL_AUGEN - lost)
    plain = LOST if by_declarer else next((each for each in range(OUTCOMES) if at_stake[each] > 0), WON)
    return float(at_stake[min(max(plain, least), most)])


def gains_by_playing_on(view: SeatView, rng: Generator, samples: int, *, declarer_gives_up: bool) -> bool:
    known = knowledge_of(view)
    worlds, shares, playing = weighed(known, rng, max(samples, TELLING_SAMPLES))
    conceded = float(shares @ [_conceded(world, known.stakes, by_declarer=declarer_gives_up) for world in worlds])
    return playing > (conceded if view.seat == view.declarer else -conceded) + _WORTH_PLAYING_ON


def claim_holds(view: SeatView) -> bool:
    """However the two unseen cards lie, no defence gets anything out of the rest."""
    from bot.computer.augen_search import new_memory
    from bot.computer.trials import NO_CARD, solved

    known = knowledge_of(view)
    now, partner = known.now.copy(), 3 - known.seat - known.now[DECLARER]
    now[TRICKS : TRICKS + 3] = 0  # only the rest is claimed, so it is solved as a Schwarz with the past given to him
    now[TAKEN + now[DECLARER]] = now[TAKEN : TAKEN + 3].sum()
    hidden = ALL_CARDS & ~int(np.bitwise_or.reduce(known.start[HANDS:SKAT]))
    skats = [one | other for one, other in combinations((1 << card for card in range(32) if hidden >> card & 1), 2)]
    skats = [skat for skat in skats if not hidden & ~skat & now[LACKS + partner]]
    worlds = np.tile(now, (len(skats), 1))
    worlds[:, SKAT], worlds[:, HANDS + partner] = skats, hidden ^ np.array(skats)
    failing = np.ones_like(known.stakes)
    failing[:, WON_SCHWARZ if now[TRUMPS] else WON] = 0
    cards, memory = np.array([NO_CARD]), new_memory()
    return not any(solved(memory, world[None], cards, known.seat, failing).any() for world in worlds)


def answer(view: SeatView, rng: Generator, samples: int) -> str:
    """To the open offer. Without samples it trusts no claim and lets anyone give up."""
    assert view.offer
    if view.offer.act is Act.CLAIM:
        accepts = samples > 0 and claim_holds(view)
    else:
        accepts = not samples or not gains_by_playing_on(
            view, rng, samples, declarer_gives_up=view.seat != view.declarer
        )
    return Act.ACCEPT if accepts else Act.PLAY_ON
