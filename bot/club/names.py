"""Finding players by the names that people type."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from bot.views.club import LONGEST_NAME, Problem
from rules import Refused
from rules.scorelist import Player, PlayerId

COMPUTER_MARK = "🤖 "
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def tidy(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > LONGEST_NAME or not key(name) or any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise Refused(Problem.BAD_NAME, name=name, most=LONGEST_NAME)
    return name


def key(name: str) -> str:
    """The same for "Käthe", "KAETHE" and "käthe."."""
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_SPELT_OUT)
    if not folded.isascii():
        folded = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    return " ".join(folded.split()).rstrip(". ")


def turned(name: str) -> str:
    """With the first name first: "Müller, Hans" is "Hans Müller"."""
    last, comma, first = (part.strip() for part in name.partition(","))
    return f"{first} {last}" if comma and first and last and "," not in first else name


def nth(name: str, number: int) -> str:
    """For another person of this name."""
    mark = f" ({number})"
    return name[: LONGEST_NAME - len(mark)] + mark


def in_order(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: (key(player.name), player.id))


class Directory:
    """A server's players. Each has a label that nobody else has: his name, if need be with his number."""

    def __init__(self, players: Iterable[Player], aliases: Iterable[tuple[str, PlayerId]] = ()) -> None:
        self.players = {player.id: player for player in players}
        names = {each.id: COMPUTER_MARK + each.name if each.computer else each.name for each in self.players.values()}
        keys = {player: key(name) for player, name in names.items()}
        former = {key(name): player for name, player in aliases}
        bearers = Counter(keys.values())
        self.labels, self._namesakes = {}, dict[str, list[str]]()
        for player, name in names.items():
            his = keys[player] and former.get(keys[player], player if bearers[keys[player]] == 1 else None) == player
            self.labels[player] = name if his else f"{name} #{player}".strip()
            if not his:
                self._namesakes.setdefault(keys[player], []).append(self.labels[player])
        first_name_first = {key(turned(label)): player for player, label in self.labels.items() if "," in label}
        self._by_key = first_name_first | former | {key(label): player for player, label in self.labels.items()}

    def find(self, name: str) -> Player | None:
        if (player := self._by_key.get(key(name))) is not None:
            return self.players[player]
        if namesakes := self._namesakes.get(key(name)):
            raise Refused(Problem.SHARED_NAME, name=name, labels=", ".join(namesakes))
        return self.find(turned(name)) if turned(name) != name else None
