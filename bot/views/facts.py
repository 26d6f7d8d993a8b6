"""A tap or form acts only on the facts that its screen showed. It carries their stamp, by custom in a field `seen`."""

from hashlib import blake2s

from bot.views.refusals import Refusal
from rules import Refused


def stamp(facts: object) -> str:
    """Of values whose `repr` is the same in every process: no sets."""
    return blake2s(repr(facts).encode(), digest_size=6).hexdigest()


def require_unchanged(seen: str, facts: object) -> None:
    """Call it under the lock that guards the facts. Whoever catches the refusal shows them anew."""
    if seen != stamp(facts):
        raise Refused(Refusal.CHANGED_SINCE)
