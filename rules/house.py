"""House rules: a value that a table carries. With everything off, play follows the ISkO."""

from typing import NamedTuple, Self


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

    @property
    def official(self) -> bool:
        return self in (OFFICIAL, STRICT)

    def __str__(self) -> str:
        return " ".join(name if on is True else f"{name}:{on}" for name, on in self._asdict().items() if on)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The inverse of `str`. Raises ValueError with a word that is no rule."""
        switches, bierlachs = {}, 0
        for word in text.split():
            name, _, limit = word.partition(":")
            if name == "bierlachs" and limit.isdecimal():
                bierlachs = int(limit)
            elif word in cls._fields and word != "bierlachs":
                switches[word] = True
            else:
                raise ValueError(word)
        return cls(**switches)._replace(bierlachs=bierlachs)


OFFICIAL = HouseRules()
STRICT = HouseRules(strict=True)
PUB = HouseRules(kontra=True, ramsch=True, bock=True)
