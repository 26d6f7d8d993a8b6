"""A game as the list keeper types it: `Anna Herz mit 2 Hand gewonnen`, `ben grand o1 verl`, `eingepasst`."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, TypeAlias

from bot.club import names
from bot.views.club import LONGEST_GAME
from bot.views.typed import Unclear
from rules import GameType, Refused
from rules.game import End
from rules.report import Mark, Report
from rules.scorelist import Chair


class _Word(Enum):
    WITH = auto()
    WITHOUT = auto()
    WON = auto()
    LOST = auto()
    BID = auto()
    AUGEN = auto()
    PUSHED = auto()
    DEFENDERS = auto()
    COUNTED = auto()
    FILLER = auto()


_Meaning: TypeAlias = GameType | Mark | End | _Word
_VOCABULARY: dict[_Meaning, str] = {
    GameType.CLUBS: "kreuz, kr, eichel, eicheln, treff, clubs, acorns, ♣",
    GameType.SPADES: "pik, pique, grün, schippe, schippen, blatt, laub, spades, leaves, ♠",
    GameType.HEARTS: "herz, rot, hearts, ♥",
    GameType.DIAMONDS: "karo, caro, schellen, schell, diamonds, bells, ♦",
    GameType.GRAND: "grand, gr",
    GameType.NULL: "null",
    GameType.RAMSCH: "ramsch, schieberamsch",
    Mark.HAND: "hand, h",
    Mark.SCHNEIDER: "schneider, schn",
    Mark.SCHNEIDER_ANNOUNCED: "schneider angesagt, schneider ang, schn ang, schneider announced",
    Mark.SCHWARZ: "schwarz, schw",
    Mark.SCHWARZ_ANNOUNCED: "schwarz angesagt, schwarz ang, schw ang, schwarz announced",
    Mark.OUVERT: "ouvert, ouv, overt, offen, open",
    Mark.KONTRA: "kontra, contra",
    Mark.RE: "re",
    Mark.BOCK: "bock",
    Mark.OVERBID: "überreizt, overbid",
    Mark.JUNGFRAU: "jungfrau, jungfer",
    Mark.DURCHMARSCH: "durchmarsch",
    End.PASSED: "eingepasst, eing, gepasst, alle passen, passed, passed in, pass",
    End.GIVEN_UP: "aufgegeben, gibt auf, geben auf, geschenkt, gave up, gives up, give up, given up",
    End.THROWN_IN: "hingeworfen, wirft hin, werfen hin, threw in, thrown in",
    End.REVOKE: "falsch bedient, nicht bedient, bedient falsch, revoke, revoked, revokes",
    End.WRONG_LEAD: "falsch ausgespielt, unberechtigt ausgespielt, wrong lead, led out of turn",
    _Word.WITH: "mit, m, with",
    _Word.WITHOUT: "ohne, o, without, against",
    _Word.WON: "gewonnen, gewinnt, gew, g, won, wins, +",
    _Word.LOST: "verloren, verliert, verl, v, lost, loses, -",
    _Word.BID: "gereizt, reizt, bid",
    _Word.AUGEN: "augen, card points",
    _Word.PUSHED: "geschoben, pushed",
    _Word.DEFENDERS: "gegner, gegenspieler, gegenpartei, defender, defenders",
    _Word.COUNTED: "spiel, game",
    _Word.FILLER: "spielt, hat, haben, und, bei, bis, aber, ein, einen, der, die, x, mal, plays, and, at, but, a, the",
}
_NUMBERS = {"einem": 1, "eins": 1, "zwei": 2, "zweien": 2, "drei": 3, "dreien": 3, "vier": 4, "vieren": 4}
_TOKEN = re.compile(r"[0-9]+|[^\W0-9_]+|[♣♠♥♦:]|(?<!\S)[+-](?![^\W0-9])")
_MOST_SPITZEN, _HIGHEST_MULTIPLIER = 11, 18


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(names.key(text)))


_PHRASES = {_tokens(phrase): meaning for meaning, phrases in _VOCABULARY.items() for phrase in phrases.split(",")}
_LONGEST_PHRASE = max(map(len, _PHRASES))


def read_game(text: str, players: Sequence[str]) -> Report:
    """`players` are the names by chair. Whether such a game can be is for `rules.report` to say."""
    if len(text) > LONGEST_GAME:
        raise Refused(Unclear.GAME_TOO_LONG, most=LONGEST_GAME)
    return _Reader(_tokens(text), [_tokens(name) for name in players]).report()


class _Reader:
    def __init__(self, tokens: tuple[str, ...], players: Sequence[tuple[str, ...]]) -> None:
        self._rest, self._players = tokens, players
        self._told: dict[str, Any] = {}
        self._marks: set[Mark] = set()
        self._chairs: list[Chair] = []
        self._augen: list[int] = []
        self._ramsch = any(_PHRASES.get((token,)) in (GameType.RAMSCH, Mark.DURCHMARSCH) for token in tokens)
        self._defenders = False

    def report(self) -> Report:
        while self._rest:
            if (number := self._number()) is not None:
                self._after_number(number)
            elif not self._chairs and self._full_name():  # first, since a player may be called Herz
                continue
            elif meaning := self._phrase():
                self._note(meaning)
            elif self._rest[0] == ":":
                self._rest = self._rest[1:]
            elif not self._full_name():
                self._short_name()
        if Mark.DURCHMARSCH in self._marks:
            self._tell("game", GameType.RAMSCH, "Durchmarsch")
        if self._told.get("end", End.PASSED) is not End.PASSED:
            self._told["declarer_ended"] = not self._defenders
        elif self._defenders:
            raise Refused(Unclear.CONTRADICTION, word="Gegner")
        return Report(tuple(self._chairs), marks=frozenset(self._marks), augen=tuple(self._augen), **self._told)

    def _tell(self, field: str, value: object, word: object) -> None:
        if self._told.setdefault(field, value) != value:
            raise Refused(Unclear.CONTRADICTION, word=word)

    def _number(self, most: int | None = None) -> int | None:
        token = self._rest[0] if self._rest else ""
        number = int(token) if token.isascii() and token.isdecimal() else _NUMBERS.get(token)
        if number is None or (most is not None and number > most):
            return None
        self._rest = self._rest[1:]
        return number

    def _phrase(self, *only: _Meaning) -> _Meaning | None:
        for length in range(_LONGEST_PHRASE, 0, -1):
            if (meaning := _PHRASES.get(self._rest[:length])) and (not only or meaning in only):
                self._said, self._rest = " ".join(self._rest[:length]), self._rest[length:]
                return meaning
        return None

    def _skip_fillers(self) -> None:
        while self._phrase(_Word.FILLER):
            pass

    def _full_name(self) -> bool:
        fitting = [name for name in self._players if name and self._rest[: len(name)] == name]
        if fitting:
            name = max(fitting, key=len)
            self._seat([chair for chair, each in enumerate(self._players) if each == name], len(name))
        return bool(fitting)

    def _short_name(self) -> None:
        word = self._rest[0]
        exact = [chair for chair, name in enumerate(self._players) if word in name]
        begun = [chair for chair, name in enumerate(self._players) if any(part.startswith(word) for part in name)]
        if not begun:
            raise Refused(Unclear.UNKNOWN_WORD, word=word)
        self._seat(exact or begun, 1)

    def _seat(self, chairs: Sequence[Chair], tokens: int) -> None:
        if len(chairs) > 1:
            raise Refused(Unclear.UNCLEAR_NAME, word=" ".join(self._rest[:tokens]))
        self._rest = self._rest[tokens:]
        if chairs[0] in self._chairs:
            return
        if self._ramsch or not self._chairs:
            self._chairs.append(chairs[0])
        else:  # "Anna Herz mit 2, Ben falsch bedient"
            self._defenders = True

    def _note(self, meaning: _Meaning) -> None:
        said = self._said
        if isinstance(meaning, GameType):
            self._tell("game", meaning, said)
        elif isinstance(meaning, End):
            self._tell("end", meaning, said)
        elif meaning in (_Word.WITH, _Word.WITHOUT):
            self._spitzen(said, 1 if meaning is _Word.WITH else -1)
        elif meaning in (_Word.WON, _Word.LOST):
            self._tell("won", meaning is _Word.WON, said)
        elif meaning in (_Word.BID, Mark.OVERBID):
            self._skip_fillers()
            if (bid := self._number()) is not None:
                self._tell("bid", bid, bid)
        elif meaning is _Word.PUSHED:
            self._tell("pushes", self._number(3) or 1, said)
        elif meaning is _Word.DEFENDERS:
            self._defenders = True
        elif meaning not in (_Word.FILLER, _Word.AUGEN) and not self._ramsch:
            self._number(_HIGHEST_MULTIPLIER)  # counted aloud: "Spiel 3, Hand 4"
        if isinstance(meaning, Mark):
            self._marks.add(meaning)

    def _spitzen(self, said: str, sign: int) -> None:
        number = self._number()
        if number is None:
            if said == "o":
                self._marks.add(Mark.OUVERT)
            elif sign < 0:  # "mit" may be a filler, but "ohne Hand" must not become a Hand game
                raise Refused(Unclear.CONTRADICTION, word=said)
        elif sign > 0 and (self._ramsch or number > _HIGHEST_MULTIPLIER or "spitzen" in self._told):
            self._after_number(number, augen=True)  # "gewonnen mit 74"
        else:
            self._tell("spitzen", sign * number, f"{said} {number}")

    def _after_number(self, number: int, *, augen: bool = False) -> None:
        if self._rest[:1] == (":",):
            self._rest = self._rest[1:]
            theirs = self._number()
            self._augen += [number] if theirs is None else [number, theirs]
            return
        self._skip_fillers()
        unit = self._phrase(_Word.BID, _Word.PUSHED, _Word.AUGEN)
        if unit is _Word.BID:
            self._tell("bid", number, number)
        elif unit is _Word.PUSHED and number <= _MOST_SPITZEN:
            self._tell("pushes", number, number)
        elif unit or augen or self._ramsch:
            self._augen.append(number)
            if unit is _Word.PUSHED:  # "62 geschoben"
                self._note(unit)
        else:
            raise Refused(Unclear.STRAY_NUMBER, number=number)
