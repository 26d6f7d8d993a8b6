"""Short labels for players who appear together. No two are alike, and none could stand for another's name."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial

from rules.scorelist import Player, PlayerId

LONGEST_LABEL = 16
_CUT = "…"


def labelled(players: Iterable[Player]) -> dict[PlayerId, Player]:
    """Those who need a `label` among these have one."""
    by_id = {player.id: player for player in players}
    people = {_alike(clean(player.name)) for player in by_id.values() if not player.computer}
    names = {
        player.id: f"{name} (Bot)" if player.computer and _alike(name) in people else name
        for player, name in ((player, clean(player.name)) for player in by_id.values())
    }
    for player_id, label in labels(names).items():
        needed = "" if label == cut(clean(by_id[player_id].name)) else label
        if needed != by_id[player_id].label:
            by_id[player_id] = by_id[player_id]._replace(label=needed)
    return by_id


def labels(names: Mapping[PlayerId, str], most: int = LONGEST_LABEL) -> dict[PlayerId, str]:
    """The name where it fits, else the first short form that tells it from all others, else with the player's id."""
    bearers = Counter(map(_alike, names.values()))
    found = {player: name for player, name in names.items() if len(name) <= most and bearers[_alike(name)] == 1}
    for shorten in _SHORT_FORMS:
        if len(found) == len(names):
            break
        short = {player: shorten(name, most) for player, name in names.items()}
        taken = Counter(map(_alike, short.values()))
        taken.update(_alike(label) for player, label in found.items() if label != short[player])
        for player, label in short.items():
            if player not in found and len(label) <= most and taken[_alike(label)] == 1:
                found[player] = label
    return {player: found[player] if player in found else _numbered(names[player], player, most) for player in names}


@lru_cache(maxsize=8192)
def clean(name: str) -> str:
    """Without the control characters that could break a line or turn the text around."""
    return "".join(char for char in " ".join(name.split()) if unicodedata.category(char) not in ("Cc", "Cf")).strip()


def cut(name: str, most: int = LONGEST_LABEL) -> str:
    return name if len(name) <= most else name[: most - 1].rstrip() + _CUT


@lru_cache(maxsize=8192)
def _alike(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold()


def _beginning(name: str, most: int) -> str:
    return name[: most - 1].rstrip() + _CUT


def _surname(name: str, most: int) -> str:
    """K.-H. Schmidt"""
    *first, last = name.split() or [""]
    initials = ["-".join(part[:1] + "." for part in each.split("-")) for each in first]
    return cut(" ".join([*initials, last]), most)


def _both_ends(name: str, most: int, tail: int) -> str:
    tail = min(tail, most - 4)
    return name[: most - tail - 1].rstrip() + _CUT + name[-tail:].lstrip()


def _numbered(name: str, player: PlayerId, most: int) -> str:
    number = f"#{player}"
    return f"{cut(name, max(most - len(number) - 1, 4))} {number}".strip()


_SHORT_FORMS: tuple[Callable[[str, int], str], ...] = (
    _beginning,
    _surname,
    partial(_both_ends, tail=7),
    partial(_both_ends, tail=12),
)
