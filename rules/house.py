"""House rules: a value that a table carries. With everything off, play follows the ISkO."""

from enum import StrEnum, auto
from typing import Any, NamedTuple, Self


class Trigger(StrEnum):
    """What may start a Bock round."""

    SPLIT = auto()  # 60:60
    LOST_KONTRA = auto()
    RE = auto()
    GRAND_HAND = auto()  # won
    WORTH_120 = auto()
    WORTH_100 = auto()
    SCHWARZ = auto()
    ALL_PASS = auto()


USUAL_TRIGGERS = frozenset({Trigger.SPLIT, Trigger.LOST_KONTRA, Trigger.RE, Trigger.GRAND_HAND, Trigger.WORTH_120})


class HouseRules(NamedTuple):
    kontra: bool = False
    kontra_anyone: bool = False  # else only a defender who bid or held
    ramsch: bool = False
    schieben: bool = False  # the Ramsch is a Schieberamsch
    skat_to_loser: bool = False  # in a Ramsch; else to the last trick
    bock: bool = False
    bierlachs: int = 0  # the minus points that end the list
    strict: bool = False  # a violation is scored, not refused
    any_bid: bool = False  # the ISS takes numbers that are no game value
    bock_after: frozenset[Trigger] = USUAL_TRIGGERS

    @property
    def official(self) -> bool:
        return self in (OFFICIAL, STRICT)

    def __str__(self) -> str:
        words = [
            name if on is True else f"{name}:{on}" for name, on in self._asdict().items() if on and name != "bock_after"
        ]
        if self.bock and self.bock_after != USUAL_TRIGGERS:
            words.append("bock_after:" + "+".join(sorted(self.bock_after)))
        return " ".join(words)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The inverse of `str`. Raises ValueError with a word that is no rule."""
        chosen: dict[str, Any] = {}
        for word in text.split():
            name, colon, value = word.partition(":")
            causes = value.split("+") if value else []
            if name == "bierlachs" and value.isdecimal():
                chosen[name] = int(value)
            elif name == "bock_after" and colon and set(causes) <= set(Trigger):
                chosen[name] = frozenset(map(Trigger, causes))
            elif cls._field_defaults.get(word) is False:
                chosen[word] = True
            else:
                raise ValueError(word)
        return cls(**chosen)


OFFICIAL = HouseRules()
STRICT = HouseRules(strict=True)
PUB = HouseRules(kontra=True, ramsch=True, bock=True)
