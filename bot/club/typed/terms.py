"""From typed tokens to terms: Skat words, numbers and the players at the table."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from bot.club.typed import vocabulary as known
from bot.club.typed.spelling import Names, is_word, number_in
from bot.club.typed.vocabulary import PAUSE, SIGNS, Meaning, Tokens, Word
from bot.club.typed.ways import Way
from bot.views.typed import Unclear
from rules import BIDS, GameType, Refused
from rules.contracts import BASE_VALUES
from rules.report import Mark

MOST_SPITZEN = 11
_TRUMPS = (("trumpf",), ("trump",), ("trumps",))
_UNITS = (Word.BID, Word.AUGEN, Word.POINTS, Word.TO)


class Term(NamedTuple):
    meaning: Meaning
    text: str = ""
    number: int = 0  # of a name, the chair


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
            term, length = _word(tokens, found, names, way)
            found.append(term)
            tokens = tokens[length:]
    return found


def _someone(tokens: Tokens, names: Names) -> bool:
    tokens = tokens[1:] if tokens[:1] in (("die",), ("the",)) else tokens
    return _meaning(tokens) is Word.DEFENDERS or any(match.exact for match in names.at(tokens))


def _starts(tokens: Tokens) -> list[Tokens]:
    return [tokens[:length] for length in range(min(known.LONGEST_PHRASE, len(tokens)), 0, -1)]


def _name(tokens: Tokens, found: list[Term], names: Names, way: Way) -> int:
    """Adds the player who is named here, and says how many tokens that took."""
    matches = names.at(tokens)
    if not matches:
        return 0
    best = matches[0]
    if is_word(tokens[0]) and best.length == 1:  # a player may be called Schneider
        named = any(term.meaning is Word.NAME and term.number == best.chair for term in found)
        if named or (found and not best.exact) or not way.choose((False, True)):
            return 0
        by_chance = not best.exact and len(tokens[0]) > 2 and _meaning(tokens) in (Word.FILLER, Word.ARTICLE)
        if by_chance or any(term.meaning in BASE_VALUES for term in found):  # "die Null", "Herz mit 2 Schneider"
            way.doubt = Refused(Unclear.WHAT_OF_HIM, word=names.players[best.chair].name)
    elif best.length > 1 and not best.whole and is_word(tokens[best.length - 1]):
        shorter = names.at(tokens[: best.length - 1])  # "Hans m 2" need not be Hans Müller
        tells_apart = len({each.chair for each in shorter}) > 1 and not _number_first(tokens[best.length :])
        matches = matches if tells_apart else way.choose((matches, shorter))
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


def _word(tokens: Tokens, found: Sequence[Term], names: Names, way: Way) -> tuple[Term, int]:
    first = tokens[0]
    if meaning := _by_its_place(tokens, found, names, way):
        return Term(meaning, known.SPELLING.get(first, first)), 1
    if phrase := next((start for start in _starts(tokens) if start in known.PHRASES), None):
        meanings = known.PHRASES[phrase]
        if _may_be_no_skat_word(meanings[0], found, tokens[len(phrase) :]):
            way.doubt = Refused(Unclear.TWO_READINGS)
            meanings = [*meanings, Word.FILLER]
        return Term(way.choose(meanings), " ".join(known.SPELLING.get(token, token) for token in phrase)), len(phrase)
    if (number := number_in(first)) is not None:
        if tokens[1:2] in _TRUMPS and not isinstance(_meaning(tokens[2:]), GameType):
            way.doubt = Refused(Unclear.STRAY_NUMBER, said=number)  # "mit 5 Trumpf" are no Spitzen
        return Term(Word.SIGNED if first[0] in SIGNS else Word.NUMBER, first, number), 1
    way.flaw(Unclear.UNKNOWN_WORD, word=first)
    return Term(Word.FILLER, first), 1


def _number_first(tokens: Tokens) -> int:
    return (number_in(tokens[0]) or 0) if tokens else 0


def _meaning(tokens: Tokens) -> Meaning:
    """Of the first of them, as a word by itself."""
    return known.PHRASES.get(tokens[:1], [Word.FILLER])[0]


def _by_its_place(tokens: Tokens, found: Sequence[Term], names: Names, way: Way) -> Meaning | None:
    """The small words whose meaning depends on their neighbours."""
    word, rest = known.SPELLING.get(tokens[0], tokens[0]), tokens[1:]
    last = found[-1] if found else Term(Word.PAUSE)
    number = _number_first(rest)
    after_augen = last.meaning is Word.AUGEN or last.number > MOST_SPITZEN
    if word == PAUSE:
        return Word.PAUSE
    spitzen_follow = 0 < abs(number) <= MOST_SPITZEN or rest[:1] in (("einem",), ("einen",))
    if word in known.BEFORE_SPITZEN and spitzen_follow and not after_augen:
        return known.BEFORE_SPITZEN[word]
    if word in known.BEFORE_A_BID and _may_be_a_bid(tokens, found):
        return way.choose((Word.BID, None))
    if word in known.INITIALS and _may_be_the_game(found, rest) and way.choose((False, True)):
        return known.INITIALS[word]
    if word == "durch" and (not rest or rest[0] in (PAUSE, "mit") or number):  # "Null durch"
        return Word.WON
    if word == "an" and any(term.meaning in known.LEVELS for term in found[-2:]):
        return Word.ANNOUNCED
    if word in ("an", "to") and _someone(rest, names):  # "an Ben und Cleo verloren"
        return Word.AGAINST
    if _meaning(tokens) is Word.SAYS:  # "sagt Schneider", but "sagt Kontra"
        return Word.ANNOUNCED if last.meaning in known.LEVELS or _meaning(rest) in known.LEVELS else Word.FILLER
    return Word.FILLER if word == "an" else None


def _may_be_a_bid(tokens: Tokens, found: Sequence[Term]) -> bool:
    """As in "bei 20 Kreuz mit 2". After the game, such a number is more likely its value or the Augen."""
    number, meanings = _number_first(tokens[1:]), [term.meaning for term in found]
    if number not in BIDS or meanings[-1:] == [Word.BID] or _meaning(tokens[2:]) in _UNITS:
        return False
    return tokens[:2] == known.tokens("für 18") or not any(isinstance(each, GameType) for each in meanings)


def _may_be_the_game(found: Sequence[Term], rest: Tokens) -> bool:
    """An initial can be, right after the name in a line without another game: "Anna G m2"."""
    if [term.meaning for term in found if term.meaning not in (Word.PAUSE, Word.TO)] != [Word.NAME]:
        return False
    return not any(isinstance(_meaning((token,)), GameType) for token in rest)


def _may_be_no_skat_word(meaning: Meaning, found: Sequence[Term], rest: Tokens) -> bool:
    """As in "auf der Hand" or "black jacks"."""
    before_a_jack = _meaning(rest) is Word.SPITZEN and not rest[0].startswith(("spitze", "matador"))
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

    @property
    def clause(self) -> list[Term]:
        """The rest up to the next pause."""
        return list(takewhile(lambda term: term.meaning is not Word.PAUSE, self.rest))

    def skip(self, count: int) -> None:
        self._at += count

    def has(self, *any_of: Meaning) -> bool:
        return any(term.meaning in any_of for term in self.terms)
