"""Channels in which Discord holds edits of hands back, by a limit that it does not announce."""

import logging
from typing import NamedTuple

from bot.tables.clock import Clock

log = logging.getLogger(__name__)

GIVE_WAY_SECONDS = 20
LONGEST_SPELL = 3600
REMEMBERED_SECONDS = 120  # the hidden limit is reported to run by the minute, so a standing one strikes again sooner


class _Spell(NamedTuple):
    seconds: float
    until: float


class Strain:
    """One refusal is soon forgotten. A limit that is hit again and again makes for ever longer spells."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._spells: dict[int, _Spell] = {}

    def held_back(self, channel_id: int, seconds: float) -> None:
        now, last = self._clock.steady(), self._spells.get(channel_id, _Spell(0, 0))
        earned = last.seconds if now < last.until else 4 * last.seconds
        length = min(max(earned, 4 * seconds, 2), LONGEST_SPELL)
        self._spells[channel_id] = _Spell(length, now + length)
        if now >= last.until:
            log.info("Edits are held back in channel %s: waiting players' hands give way for %d s", channel_id, length)

    def delay(self, channel_id: int) -> float:
        """For the hand of a player whom the game does not wait for."""
        spell = self._spells.get(channel_id)
        return min(max(spell.until - self._clock.steady(), 0), GIVE_WAY_SECONDS) if spell else 0

    def tidy(self) -> None:
        forgotten = self._clock.steady() - REMEMBERED_SECONDS
        self._spells = {channel: spell for channel, spell in self._spells.items() if spell.until > forgotten}
