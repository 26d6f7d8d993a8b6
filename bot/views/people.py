"""Two entries that may be one person."""

from typing import NamedTuple

from rules.scorelist import Player, PlayerId


class Twins(NamedTuple):
    guest: Player
    member: Player

    @property
    def ids(self) -> set[PlayerId]:
        return {self.guest.id, self.member.id}
