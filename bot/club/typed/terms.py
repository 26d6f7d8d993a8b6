"""From typed tokens to terms: Skat words, numbers and the players at the table."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from bot.club.typed import vocabulary as known
from bot.club.typed.vocabulary import PAUSE, SIGNS, Meaning, Tokens, Word
from bot.club.typed.ways import Way
from bot.views.typed import Unclear
from rules import GameType, Refused
from rules.report import Mark
from rules.scorelist import Chair, Player, PlayerId

MOST_SPITZEN = 11
MOST_TYPOS = 3
_MYSELF = ("ich", "mir", "i")


class Term(NamedTuple):
    meaning: Meaning
    text: str = ""
    number: int = 0  # of a name, the chair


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
            called = [player.name, player.label, str(player.discord_id or "")]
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
        shortened = at == length and token.isalpha() and not (at and _is_word(token) and len(token) > 1)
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


def _is_word(token: str) -> bool:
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
        if _is_word(token) or token in names.spelling or names.at((token,)):
            mended.append(token)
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


def terms(tokens: Tokens, names: Names, way: Way) -> list[Term]:
    found: list[Term] = []
    signs = [token for token in tokens if token in SIGNS]
    while tokens:
        if length := _name(tokens, found, names, way):
            tokens = tokens[length:]
        elif short := next((start for start in _starts(tokens) if start in known.SHORT_FOR), None):
            tokens = known.SHORT_FOR[short] + tokens[len(short) :]
        elif tokens[0] in SIGNS:
            found.append(_sign(tokens, signs))
            tokens = tokens[1:]
        else:
            term, length = _word(tokens, found, way)
            if term.text in ("an", "to") and term.meaning is not Word.ANNOUNCED and _someone(tokens[1:], names):
                term = term._replace(meaning=Word.AGAINST)  # "an Ben und Cleo verloren"
            found.append(term)
            tokens = tokens[length:]
    return found


def _someone(tokens: Tokens, names: Names) -> bool:
    tokens = tokens[1:] if tokens[:1] in (("die",), ("the",)) else tokens
    return known.PHRASES.get(tokens[:1]) == [Word.DEFENDERS] or any(match.exact for match in names.at(tokens))


def _starts(tokens: Tokens) -> list[Tokens]:
    return [tokens[:length] for length in range(min(known.LONGEST_PHRASE, len(tokens)), 0, -1)]


def _name(tokens: Tokens, found: list[Term], names: Names, way: Way) -> int:
    """Adds the player who is named here, and says how many tokens that took."""
    matches = names.at(tokens)
    if not matches:
        return 0
    best = matches[0]
    if _is_word(tokens[0]) and best.length == 1:  # a player may be called Schneider
        named = any(term.meaning is Word.NAME and term.number == best.chair for term in found)
        if named or (found and not best.exact) or not way.choose((False, True)):
            return 0
    elif best.length > 1 and not best.whole and _is_word(tokens[best.length - 1]) and way.choose((False, True)):
        matches = names.at(tokens[: best.length - 1])  # "Hans m 2" need not be Hans Müller
    match = way.choose(matches)
    text = " ".join(tokens[: match.length])
    if len({each.chair for each in matches}) > 1:
        way.doubt = Refused(Unclear.UNCLEAR_NAME, word=text)
    found.append(Term(Word.NAME, names.players[match.chair].name, match.chair))
    return match.length


def _sign(tokens: Tokens, signs: list[str]) -> Term:
    """Only a line's last sign tells the outcome, and only if no other like it stands as punctuation."""
    sign = tokens[0]
    if set(tokens[1:]) <= {PAUSE} and signs.count(sign) == 1:
        return Term(Word.WON if sign == "+" else Word.LOST, sign)
    return Term(Word.PAUSE, sign)


def _word(tokens: Tokens, found: Sequence[Term], way: Way) -> tuple[Term, int]:
    first = tokens[0]
    if first == PAUSE:
        return Term(Word.PAUSE, first), 1
    following = number_in(tokens[1]) if len(tokens) > 1 else None
    after_augen = bool(found) and (found[-1].meaning is Word.AUGEN or found[-1].number > MOST_SPITZEN)
    if first in known.BEFORE_SPITZEN and following and following <= MOST_SPITZEN and not after_augen:
        return Term(known.BEFORE_SPITZEN[first], first), 1
    if phrase := next((start for start in _starts(tokens) if start in known.PHRASES), None):
        text = " ".join(known.SPELLING.get(token, token) for token in phrase)
        meanings = known.PHRASES[phrase]
        if phrase == ("an",) and not any(term.meaning in known.LEVELS for term in found[-2:]):
            meanings = [Word.FILLER]  # "an open Null", but "Schneider an"
        elif phrase == ("an",):
            meanings = [Word.ANNOUNCED]
        elif _may_be_no_skat_word(meanings[0], found, tokens[len(phrase) :]):
            way.doubt = Refused(Unclear.TWO_READINGS)
            meanings = [*meanings, Word.FILLER]
        return Term(way.choose(meanings), text), len(phrase)
    if (number := number_in(first)) is not None:
        return Term(Word.SIGNED if first[0] in SIGNS else Word.NUMBER, first, number), 1
    way.flaw(Unclear.UNKNOWN_WORD, word=first)
    return Term(Word.FILLER, first), 1


def _may_be_no_skat_word(meaning: Meaning, found: Sequence[Term], rest: Tokens) -> bool:
    """As in "auf der Hand" or "black jacks"."""
    before_a_jack = known.PHRASES.get(rest[:1]) == [Word.SPITZEN] and not rest[0].startswith(("spitze", "matador"))
    if before_a_jack and (isinstance(meaning, GameType) or meaning is Mark.SCHWARZ):
        return True
    return meaning in (Mark.HAND, *known.LEVELS) and bool(found) and found[-1].text in known.PREPOSITIONS


class Cursor:
    """Terms in order, without the fillers."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms = [term for term in terms if term.meaning is not Word.FILLER]
        self._at = 0

    def peek(self, ahead: int = 0) -> Term:
        """Beyond either end there are pauses. -1 is the term that was taken last."""
        at = self._at + ahead
        return self.terms[at] if 0 <= at < len(self.terms) else Term(Word.PAUSE)

    def sees(self, *meanings: Meaning) -> bool:
        """Whether these come next, in this order."""
        return all(self.peek(ahead).meaning is meaning for ahead, meaning in enumerate(meanings))

    def take(self, *any_of: Meaning) -> Term | None:
        if self._at == len(self.terms) or (any_of and self.peek().meaning not in any_of):
            return None
        self._at += 1
        return self.peek(-1)

    @property
    def rest(self) -> list[Term]:
        return self.terms[self._at :]

    def has(self, *any_of: Meaning) -> bool:
        return any(term.meaning in any_of for term in self.terms)
