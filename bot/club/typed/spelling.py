"""Which typed tokens are known: the names at the table, however shortened, and words, however joined or mistyped."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from bot.club.typed import vocabulary as known
from bot.club.typed.vocabulary import PAUSE, SIGNS, Tokens, Word
from bot.views.typed import Unclear
from rules import Refused
from rules.scorelist import Chair, Player, PlayerId

MOST_TYPOS = 3
_MYSELF = ("ich", "mir", "mein", "meinen", "i", "my")
_MOOD = re.compile("[😀-🙄🤐-🤗🤠-🤯🥰-🥺🎉🍺🍻💪🔥👏🏆💔💩🏻-🏿♂♀\u200d]")  # but ✋ or ✂ may be a level


class _Match(NamedTuple):
    """Better ones sort higher."""

    length: int
    whole: bool
    exact: bool
    chair: Chair


class Names:
    """What the players at a table may be called: the name, any of its parts or their beginnings, a mention, "ich"."""

    def __init__(self, players: Sequence[Player], keeper: PlayerId | None = None) -> None:
        self.players = players
        self._called: list[tuple[Chair, Tokens]] = []
        self._found: dict[Tokens, list[_Match]] = {}
        self.spelling: dict[str, str] = {}
        for chair, player in enumerate(players):
            called = [player.name, player.label, known.without_accents(player.name), str(player.discord_id or "")]
            if player.id == keeper:
                called += _MYSELF
            self._called += [(chair, parts(name)) for name in called if parts(name)]
            self.spelling |= dict.fromkeys(parts(f"{player.name} {player.label}"), player.name)

    def at(self, tokens: Tokens) -> list[_Match]:
        """Those whom the first of these tokens fit best."""
        if tokens not in self._found:  # each way asks again
            matches = [match for chair, name in self._called if (match := _match(tokens, name, chair))]
            self._found[tokens] = list(dict.fromkeys(match for match in matches if match[:3] == max(matches)[:3]))
        return self._found[tokens]


def parts(name: str) -> Tokens:
    return tuple(token.lstrip("+-") for token in known.tokens(name) if token not in (PAUSE, *SIGNS))


def _match(tokens: Tokens, name: Tokens, chair: Chair) -> _Match | None:
    length, exact, rest = 0, 0, list(name)
    for at, token in enumerate(tokens):
        if at and token in (PAUSE, *SIGNS):  # "Müller, Hans"
            continue
        shortened = at == length and token.isalpha() and not (at and is_word(token) and len(token) > 1)
        fitting = [part for part in rest if part == token or (shortened and _short_for(token, part))]
        if not fitting:
            break
        length, exact = at + 1, exact + 1 if fitting[0] == token else exact
        rest.remove(fitting[0])
    used = len(name) - len(rest)
    if not length or (rest and number_in(tokens[0]) is not None):
        return None
    return _Match(length, exact == len(name), exact == used, chair)


def _short_for(token: str, part: str) -> bool:
    return part.startswith(token) or token == part + "s"  # "Annas Grand"


def number_in(token: str) -> int | None:
    return int(token) if re.fullmatch(r"[+-]?[0-9]+", token) else known.NUMERALS.get(token)


def is_word(token: str) -> bool:
    return token in known.SPELLING or token in (PAUSE, *SIGNS) or number_in(token) is not None


def spelt(text: str, names: Names) -> tuple[Tokens, list[Refused]]:
    """The tokens with compounds split and typos mended or left out, and a word on each typo."""
    mended: list[str] = []
    typos: list[Refused] = []
    spelling, suggestions = known.SPELLING | names.spelling, [*names.spelling, *known.WORTH_SUGGESTING]
    as_typed = {part: word for word in re.findall(r"[^\W0-9_]+", text) for part in known.tokens(word)}
    tokens = known.tokens(text)
    nameless = not any(token in names.spelling for token in tokens)
    for token in tokens:
        if is_word(token) or token in names.spelling or names.at((token,)):
            mended.append(token)
        elif _MOOD.match(token):
            continue
        elif halves := _compound(token):
            mended += halves
        elif len(typos) == MOST_TYPOS:
            raise typos[0]
        elif close := (_like(token, names.spelling) if nameless else []) or _like(token, suggestions):
            mended += close
            typos.append(Refused(Unclear.TYPO, word=as_typed.get(token, token), meant=spelling[close[0]]))
        else:
            typos.append(Refused(Unclear.UNKNOWN_WORD, word=as_typed.get(token, token)))
    return tuple(mended), typos


def _like(token: str, words: Iterable[str]) -> list[str]:
    return get_close_matches(token, [word for word in words if word[0] == token[0]], n=1, cutoff=0.75)


def _compound(token: str) -> list[str]:
    """Such as "Pikspiel" or "dreifach"."""
    for cut in range(3, len(token) - 2):
        halves = [token[:cut], token[cut:]]
        words = [half for half in halves if known.PHRASES.get((half,), [Word.FILLER]) != [Word.FILLER]]
        if words and all(half in words or half in known.NUMERALS for half in halves):
            return halves
        if halves[1] in ("solo", "trumpf") and (halves[0],) in known.PHRASES:
            return halves
    return []
