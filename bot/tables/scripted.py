"""A lesson's table: every move is in its script, and it stops where that ends, before the game does."""

from bot.tables import seating
from bot.tables.series import clear_table
from bot.tables.state import TableState
from bot.views.terms import Terms
from rules import Card, Seat
from rules.cards import SEATS
from rules.scorelist import PlayerId, chairs


def cue(state: TableState) -> tuple[str, ...]:
    """The moves that may come next; none once the lesson is over."""
    script = state.terms.script
    assert script and state.game
    made = state.game.step - len(state.terms.positions[0].moves)
    return script.cues[made] if made < len(script.cues) else ()


def allows(state: TableState, word: str) -> bool:
    """Discards may come in either order."""
    return any(sorted(word.split(".")) == sorted(right.split(".")) for right in cue(state))


def allows_discard(state: TableState, card: Card) -> bool:
    return any(card in right.split(".") for right in cue(state))


def lessons_done(state: TableState) -> int | None:
    """Where its player would go on if this table were gone. None if it holds no lesson."""
    script = state.terms.script
    if not script or not state.game or state.sitting.closing:
        return None
    return script.lesson if cue(state) else script.lesson + 1


def chair_for(seat: Seat) -> int:
    return chairs(1, len(SEATS))[seat]


def turn_to(state: TableState, learner: PlayerId, terms: Terms, seat: Seat) -> TableState:
    """Another lesson at the same table, so that it appears on the same hand. His neighbours stay the same."""
    seated = state.sitting.chairs
    shift = seated.index(learner) - chair_for(seat)
    state = clear_table(seating.come_back(state, learner))
    return state.having(terms=terms, chairs=seated[shift:] + seated[:shift])
