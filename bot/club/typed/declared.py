"""Reading a declared game: who did what, and which number is which."""

from collections.abc import Sequence
from itertools import takewhile
from math import prod
from typing import Any

from bot.club.typed.statement import Statement, deal_number
from bot.club.typed.terms import MOST_SPITZEN, Cursor, Term
from bot.club.typed.vocabulary import FINITE_VERBS, LEVELS, Word
from bot.club.typed.ways import Way
from bot.views.typed import Unclear
from rules import BIDS, GameType, Refused
from rules.cards import ALL_AUGEN
from rules.contracts import BASE_VALUES
from rules.game import End
from rules.outcome import SCHNEIDER_WON_FROM
from rules.report import ANNOUNCEMENTS, LEVEL_OF, Impossible, Mark, Report
from rules.value import SCHNEIDER_UP_TO, WINNING_AUGEN, Level

HIGHEST_MULTIPLIER = 18
_ANNOUNCED = {Mark.SCHNEIDER: Mark.SCHNEIDER_ANNOUNCED, Mark.SCHWARZ: Mark.SCHWARZ_ANNOUNCED}
_ENDINGS = (End.GIVEN_UP, End.THROWN_IN, End.REVOKE, End.WRONG_LEAD, Word.CONCEDED)
_DEEDS = (Mark.KONTRA, *_ENDINGS)  # what one defender can do on his own
_CLOSE_CALL = 4  # Augen
_SILENT = (Word.ARTICLE, Word.SPITZEN, Word.TO, Word.FOLD)


def _a_party(defenders: Sequence[Term]) -> bool:
    return len({term.number for term in defenders}) > 1 or defenders[0].meaning is Word.DEFENDERS


class Declared:
    """A defender who is named must have done something; the rest of the line is about the declarer."""

    def __init__(self, cursor: Cursor, way: Way) -> None:
        self._cursor, self._way, self._said = cursor, way, Statement(way)
        named = list(dict.fromkeys(term.number for term in cursor.terms if term.meaning is Word.NAME))
        self._declarer = way.choose(named) if named else None
        self._introduced = False  # as the declarer, not only as one who revoked or said Kontra
        self._defenders: list[Term] = []  # named, and what they did is still to come
        self._about_defenders = False  # this clause began with them
        self._as_object = False  # and named the declarer: "Ben gibt Kontra auf Annas Grand"
        self._told: dict[str, Any] = {}
        self._marks: set[Mark] = set()
        self._ending: tuple[Term, bool | None] | None = None  # and whether it was the declarer's doing
        self._guessed: tuple[int, bool] | None = None  # a number taken for Augen, and whether it stood bare

    def statement(self) -> Statement:
        self._said.number = deal_number(self._cursor)
        while term := self._cursor.take():
            self._read(term)
        self._close_clause()
        self._said.report = self._report()
        return self._said

    def _read(self, term: Term) -> None:
        meaning, cursor = term.meaning, self._cursor
        match meaning:
            case Word.PAUSE:
                self._close_clause()
            case Word.NAME | Word.DEFENDERS | Word.SELF:
                self._person(term)
            case Word.AGAINST:
                self._opponents(term)
            case GameType():
                self._game(term, meaning)
            case Word.WITH | Word.WITHOUT:
                self._with(term)
            case Word.NOT:
                self._deny(term)
            case Word.WON | Word.LOST:
                self._outcome(term, meaning is Word.WON)
            case End() | Word.CONCEDED:
                self._end(term)
            case Mark():
                self._mark(term, meaning)
            case Word.ANNOUNCED:
                self._announced(term)
            case Word.SPIEL:
                self._count(Level.SPIEL)
            case Word.PLAIN:
                self._said.denied[Mark.SCHNEIDER] = term.text
            case Word.PICKED_UP:
                self._said.denied[Mark.HAND] = term.text
            case Word.NO_TRICK | Word.A_TRICK | Word.ALL_TRICKS:
                self._tricks(term)
            case Word.IN_SKAT:
                if not cursor.has(Mark.OVERBID):
                    self._way.flaw(Unclear.LAY_IN_SKAT)
            case Word.BY if cursor.peek().meaning in (Word.NAME, Word.DEFENDERS, *_ENDINGS):
                pass
            case Word.HE if not any(map(self._is_defender, cursor.terms)):
                pass
            case _ if meaning not in _SILENT:
                self._figure(term)

    def _tell(self, field: str, value: object, term: Term) -> None:
        if self._told.setdefault(field, value) != value:
            self._misfit(term)
            self._told[field] = self._way.choose((self._told[field], value))

    def _misfit(self, term: Term) -> None:
        self._way.flaw(Unclear.CONTRADICTION, word=term.text)

    # Who

    def _close_clause(self) -> None:
        if self._defenders:
            self._way.flaw(Unclear.WHAT_OF_HIM, word=self._defenders[0].text)
        self._defenders, self._about_defenders = [], False

    def _is_defender(self, term: Term) -> bool:
        return term.meaning is Word.DEFENDERS or (term.meaning is Word.NAME and term.number != self._declarer)

    def _person(self, term: Term) -> None:
        cursor = self._cursor
        if self._is_defender(term):
            self._defenders.append(term)
            return
        self._as_object = self._about_defenders
        self._close_clause()
        if term.meaning is Word.NAME:
            clause = takewhile(lambda each: each.meaning is not Word.NAME, cursor.clause)
            before = cursor.peek(-3 if cursor.peek(-2).meaning is Word.BY else -2)
            at_a_deed = before.meaning in _DEEDS or cursor.peek().meaning in _DEEDS
            self._introduced |= not at_a_deed or any(isinstance(each.meaning, GameType) for each in clause)
        elif cursor.peek().meaning in LEVELS and cursor.peek(1).meaning is not Word.ANNOUNCED:  # "selbst Schneider"
            self._tell("won", False, term)

    def _defenders_ahead(self) -> list[Term]:
        return list(takewhile(self._is_defender, self._cursor.rest))

    def _opponents(self, term: Term) -> None:
        cursor, opponents = self._cursor, self._defenders_ahead()
        lost_to = term.text in ("an", "to")  # not "Sieg an die Gegner"
        if (not opponents and not self._about_defenders) or (lost_to and not cursor.has(Word.LOST)):
            self._misfit(term)
        if cursor.peek(len(opponents)).meaning in _DEEDS:  # "gegen Anna, Ben Kontra", without the comma
            opponents = opponents[:-1]
        cursor.skip(len(opponents))
        if opponents and not _a_party(opponents) and "game" not in self._told:  # "Ben gewinnt gegen Annas Grand"
            self._way.flaw(Unclear.WHAT_OF_HIM, word=opponents[0].text)

    def _of_defenders(self, *, one_will_do: bool = False) -> bool:
        """Whether what is said now is said of the defenders."""
        if not self._defenders:
            return self._about_defenders and self._way.choose((False, True))
        if not _a_party(self._defenders) and not one_will_do:
            self._way.flaw(Unclear.WHAT_OF_HIM, word=self._defenders[0].text)
        self._defenders, self._about_defenders = [], True
        return True

    def _done_by_declarer(self) -> bool | None:
        """Whose deed was just read, if he is named before or after it."""
        cursor, before = self._cursor, self._cursor.peek(-2)
        if self._defenders:
            return not self._of_defenders(one_will_do=True)
        if before.meaning in (Word.NAME, Word.SELF):
            return not self._is_defender(before)
        by, defenders = cursor.take(Word.BY), self._defenders_ahead()
        if not defenders:
            return True if by and cursor.sees(Word.NAME) else None
        if cursor.peek(len(defenders)).meaning in _ENDINGS:  # "Kontra Gegner geben auf"
            if by:  # "Kontra von Ben aufgegeben"
                self._way.flaw(Unclear.WHAT_OF_HIM, word=defenders[0].text)
            return None
        cursor.skip(len(defenders))
        self._about_defenders = cursor.peek().text in FINITE_VERBS  # "Kontra Ben gewinnt"
        return False

    # What

    def _game(self, term: Term, game: GameType) -> None:
        self._close_clause()
        self._tell("game", game, term)
        if self._number_alone() and self._cursor.peek().number == BASE_VALUES.get(game):  # "× Herz 10"
            self._cursor.take()

    def _with(self, term: Term) -> None:
        cursor, sign = self._cursor, 1 if term.meaning is Word.WITH else -1
        following = cursor.peek()
        if following.meaning is Word.ARTICLE and self._counts_one(sign):
            spitzen = 1
        elif following.meaning is Word.NUMBER and (sign < 0 or not self._augen_ahead()):
            spitzen = following.number
        elif following.meaning is Word.NUMBER:
            cursor.take()
            self._number(following, after_with=True)
            return
        elif sign < 0:
            self._deny(term)
            return
        else:  # "mit Schneider"
            if following.meaning in (Word.PAUSE, Word.WON, Word.LOST, Word.NAME, Word.SPITZEN):
                self._way.flaws.append(Refused(Impossible.NO_SPITZEN))
            return
        cursor.take()
        self._close_clause()
        self._tell("spitzen", sign * spitzen, term._replace(text=f"{term.text} {following.text}"))

    def _counts_one(self, sign: int) -> bool:
        """As in "Herz mit einem Hand", but not "gewinnt mit einem Grand" or "mit 2, mit einem Kontra"."""
        noun = self._cursor.peek(1).meaning
        if isinstance(noun, GameType) and sign > 0:
            return False
        return not isinstance(noun, GameType | Mark) or self._way.choose((True, False))

    def _deny(self, term: Term) -> None:
        cursor = self._cursor
        after_level = cursor.peek(-2).meaning in LEVELS  # "Schneider nicht geschafft" tells no outcome
        if denied := cursor.take(Mark.HAND, *LEVELS, Mark.KONTRA, Mark.RE, Mark.OUVERT):
            assert isinstance(denied.meaning, Mark)
            mark = _ANNOUNCED.get(denied.meaning, denied.meaning) if cursor.take(Word.ANNOUNCED) else denied.meaning
            self._said.denied[mark], self._defenders = f"{term.text} {denied.text}", []
            if mark in LEVELS and cursor.peek().text in ("geschafft", "gemacht", "made"):  # tells no outcome either
                cursor.take()
        elif denied := cursor.take(Word.ANNOUNCED):
            self._said.denied |= dict.fromkeys(ANNOUNCEMENTS, f"{term.text} {denied.text}")
        elif term.meaning is Word.NOT and not after_level and (outcome := cursor.take(Word.WON, Word.LOST)):
            self._outcome(outcome, outcome.meaning is Word.LOST)
        else:
            self._misfit(term)

    def _outcome(self, term: Term, won: bool) -> None:
        if self._as_object and term.text in FINITE_VERBS and self._cursor.peek(-2).meaning is not Word.NAME:
            self._way.flaw(Unclear.TWO_READINGS)
        if won and self._cursor.peek(-2).meaning in _ENDINGS:  # "Gegner geben auf gewonnen"
            self._about_defenders = False
        self._tell("won", won != self._of_defenders(), term)
        if not won and (number := self._counted_aloud()):  # "Spiel 3, verloren 6"
            self._said.doubled.append(number)

    def _end(self, term: Term) -> None:
        self._tell("end", End.GIVEN_UP if term.meaning is Word.CONCEDED else term.meaning, term)
        if term.meaning in _ENDINGS:
            own = self._done_by_declarer()
            if self._ending and {own, self._ending[1]} == {True, False}:
                self._misfit(term)
            if own is not None or not self._ending:
                self._ending = term, own

    def _mark(self, term: Term, mark: Mark) -> None:
        cursor = self._cursor
        self._marks.add(mark)
        if mark in LEVELS and self._defenders:  # "Gegner Schneider", but not "Gegner haben Schneider gemacht"
            self._tell("won", self._of_defenders(), term)
            if cursor.peek().meaning in (Word.WON, Word.SPIEL, Word.ANNOUNCED):
                self._misfit(cursor.peek())
        elif mark is Mark.KONTRA:
            if self._done_by_declarer() and cursor.peek(-1).meaning is Word.BY:
                self._misfit(term)
        elif mark is Mark.RE and self._about_defenders:
            self._about_defenders = False
        elif mark is not Mark.BOCK:
            self._close_clause()
        if mark is Mark.OUVERT and term.text == "o" and not cursor.has(GameType.NULL):  # it may be "ohne"
            self._way.doubt = Refused(Unclear.CONTRADICTION, word=term.text)
        if mark in LEVEL_OF:
            self._count(LEVEL_OF[mark])
            return
        with_a_bid = cursor.sees(Word.WITH, Word.NUMBER) and cursor.peek(1).number in BIDS and not cursor.has(Word.BID)
        if mark is Mark.OVERBID and with_a_bid and cursor.peek(2).meaning not in (Word.AUGEN, Word.TO):
            cursor.take()  # "überreizt mit 36"
        if self._number_alone():
            number = cursor.peek()
            cursor.take()
            if mark is Mark.OVERBID:
                self._tell("bid", number.number, number)
            else:
                self._said.doubled.append(number.number)

    def _announced(self, term: Term) -> None:
        cursor = self._cursor
        before = [cursor.peek(back).meaning for back in (-2, -3, -4)]
        nearest = next((each for each in before if each not in (Word.PAUSE, Word.NUMBER, Word.WITH)), None)
        if isinstance(nearest, Mark) and nearest in LEVELS:
            level = nearest
        elif cursor.peek().meaning in LEVELS and (nearest in (None, Word.NAME) or self._way.choose((True, False))):
            level = Mark(cursor.peek().meaning.value)  # "angesagt Schneider"
            cursor.take()
            self._said.counted.setdefault(LEVEL_OF[level])
        else:  # "Grand angesagt"
            if not isinstance(nearest, GameType | Mark) and not isinstance(cursor.peek().meaning, GameType | Mark):
                self._misfit(term)
            return
        self._marks.add(_ANNOUNCED[level])
        self._count(LEVEL_OF[_ANNOUNCED[level]])

    def _tricks(self, term: Term) -> None:
        theirs, null = self._of_defenders(), self._cursor.has(GameType.NULL)
        if null and not theirs:
            self._tell("won", term.meaning is Word.NO_TRICK, term)
        elif null or term.meaning is Word.A_TRICK:
            self._misfit(term)
        else:
            self._tell("won", (term.meaning is Word.ALL_TRICKS) != theirs, term)
            self._marks.add(Mark.SCHWARZ)

    # Numbers

    def _pair_ahead(self, at: int = 0) -> bool:
        """Whether "74 : 46" starts there. The Augen of a game that was cut short need not add up."""
        own, between, theirs = (self._cursor.peek(at + ahead) for ahead in range(3))
        if between.meaning not in (Word.TO, Word.AGAINST) or theirs.meaning is not Word.NUMBER:
            return False
        if own.number + theirs.number == ALL_AUGEN:
            return True
        return own.number > HIGHEST_MULTIPLIER or ("spitzen" in self._told and self._cursor.has(*_ENDINGS))

    def _bid_ahead(self, at: int = 0) -> bool:
        """As in "27 gereizt", but not "= 30 gereizt 27"."""
        number, word, then, unit = (self._cursor.peek(at + ahead) for ahead in range(4))
        has_its_own = then.meaning is Word.NUMBER and unit.meaning not in (Word.AUGEN, Word.POINTS, Word.TO)
        return number.number >= BIDS[0] and word.meaning is Word.BID and not has_its_own

    def _number_alone(self) -> bool:
        """Whether a number comes next that the words after it have no claim to."""
        cursor = self._cursor
        has_unit = cursor.peek(1).meaning in (Word.AUGEN, Word.POINTS)
        return cursor.sees(Word.NUMBER) and not (has_unit or self._pair_ahead() or self._bid_ahead())

    def _augen_ahead(self) -> bool:
        """After "mit": "gewonnen mit 74"."""
        most = MOST_SPITZEN if "spitzen" in self._told else HIGHEST_MULTIPLIER
        return self._cursor.peek().number > most or not self._number_alone()

    def _counted_aloud(self) -> int | None:
        number = self._cursor.peek().number
        if self._number_alone() and 0 < number < HIGHEST_MULTIPLIER:
            self._cursor.take()
            return number
        return None

    def _count(self, level: Level) -> None:
        """A level that is only named ("Anna spielt") makes way for the same one counted."""
        counted = self._said.counted
        if self._number_alone() and self._cursor.peek().number <= HIGHEST_MULTIPLIER:
            number = self._cursor.peek()
            self._cursor.take()
            if counted.pop(level, None) not in (None, number.number):
                self._misfit(number)
            counted[level] = number.number
        elif level is not Level.SPIEL:
            counted.setdefault(level)

    def _figure(self, term: Term) -> None:
        """A number, or a word that says what the next number is."""
        cursor, said = self._cursor, self._said
        if term.meaning is Word.NUMBER:
            self._number(term)
        elif term.meaning is Word.SIGNED:
            self._signed(term)
        elif term.meaning is Word.DOUBLE:
            said.doubles = True
        elif cursor.sees(Word.TO, Word.NUMBER) and term.meaning is not Word.TIMES:  # "Augen: 74"
            cursor.take()
            self._figure(term)
        elif term.meaning is Word.BID and (number := cursor.take(Word.NUMBER)):
            self._tell("bid", number.number, number)
        elif term.meaning is Word.AUGEN and (number := cursor.take(Word.NUMBER)):
            self._augen(number)
        elif term.meaning is Word.VALUE and self._number_alone() and cursor.peek(1).meaning is not Word.TIMES:
            said.values.append(cursor.peek().number)
            cursor.take()
        elif term.meaning in (Word.TIMES, Word.BASE) and (number := cursor.take(Word.NUMBER)):
            said.factors.append(number.number)
        elif term.meaning not in (Word.VALUE, Word.TIMES, Word.POINTS):
            self._misfit(term)

    def _signed(self, term: Term) -> None:
        cursor = self._cursor
        if cursor.sees(Word.AUGEN) or cursor.sees(Word.TO, Word.NUMBER):  # the sign was a dash
            self._number(term._replace(number=abs(term.number)))
        elif self._defenders and self._of_defenders():  # Bierlachs: "die anderen je −40"
            self._said.entries.append((None, -term.number))
            self._said.bierlachs = True
        else:
            self._said.entries.append((None, term.number))

    def _number(self, term: Term, *, after_with: bool = False) -> None:
        """The number has been taken; what follows may say what it is."""
        cursor, said, number = self._cursor, self._said, term.number
        if self._pair_ahead(-1) or cursor.sees(Word.AUGEN):
            self._augen(term)
        elif self._bid_ahead(-1):
            cursor.take()
            self._tell("bid", number, term)
        elif cursor.sees(Word.SPITZEN) and "spitzen" not in self._told:  # "2 Buben" need not be the highest two
            self._tell("spitzen", self._way.choose((number, -number)), term)
            self._way.doubt = Refused(Impossible.NO_SPITZEN)
        elif cursor.take(Word.FOLD):
            said.multipliers.append(number)
        elif cursor.sees(Word.TIMES):
            factors = [number]
            while cursor.take(Word.TIMES) and (factor := cursor.take(Word.NUMBER)):
                factors.append(factor.number)
            said.factors += factors
            if len(factors) > 1:
                said.values.append(prod(factors))
            elif number == 2 and not said.counted:  # "2x Null verloren" may be two games
                self._way.doubt = Refused(Unclear.TWO_READINGS)
        elif cursor.take(Word.POINTS):
            if bool(self._defenders) or self._way.choose((False, True)):
                self._guessed = None if after_with or self._defenders else (number, False)
                self._augen(term)
            else:
                said.values.append(number)
        elif after_with and number >= SCHNEIDER_WON_FROM and self._way.choose((False, True)):
            said.values.append(number)  # "Grand mit 3 gewonnen mit 96"
        elif after_with or self._defenders:
            self._augen(term)
        elif number >= HIGHEST_MULTIPLIER and self._way.choose((False, True)):
            self._guessed = number, True
            self._augen(term)
        else:
            said.bare.append(number)

    def _augen(self, term: Term) -> None:
        cursor = self._cursor
        if cursor.peek(-2).meaning in _ENDINGS and not self._defenders:  # "Ben falsch bedient bei 50 : 20"
            self._about_defenders = False
        if 0 < term.number <= _CLOSE_CALL and cursor.peek(-2).meaning is Word.WITH and not self._pair_ahead(-1):
            self._way.flaw(Unclear.STRAY_NUMBER, said=term.number)  # "mit 2 Augen verloren" may be the margin
        cursor.take(Word.AUGEN)
        if cursor.sees(Word.AGAINST) and cursor.peek().text in ("an", "to"):
            cursor.take()
        if all(map(self._is_defender, clause := cursor.clause)):  # "28 Augen für die Gegner"
            self._defenders += clause
            cursor.skip(len(clause))
        sides = ("theirs", "own") if self._of_defenders() else ("own", "theirs")
        self._tell(sides[0], term.number, term)
        if cursor.peek().meaning in (Word.TO, Word.AGAINST) and cursor.peek(1).meaning is Word.NUMBER:
            cursor.take()
            self._tell(sides[1], cursor.peek().number, cursor.peek())
            cursor.take()
            cursor.take(Word.AUGEN, Word.POINTS)

    # The whole

    def _report(self) -> Report:
        told, marks = self._told, set(self._marks)
        own, theirs = told.pop("own", None), told.pop("theirs", None)
        if own is None and theirs is not None:
            if self._ending:
                self._way.flaw(Unclear.WHOSE_AUGEN)
            else:
                own = ALL_AUGEN - theirs
        augen = () if own is None else tuple(each for each in (own, theirs) if each is not None)
        if self._said.entries and not augen:
            told.setdefault("won", self._said.entries[0][1] > 0)
        for level, announced in _ANNOUNCED.items():  # counted with its announcement, whether it was reached or not
            if marks & {announced, Mark.SCHWARZ_ANNOUNCED, Mark.OUVERT} and told.get("game") is not GameType.NULL:
                marks.discard(level)
        chairs = (self._declarer,) if self._declarer is not None else ()
        if chairs and not self._introduced:
            self._way.flaws.append(Refused(Impossible.NO_PLAYER))
        report = Report(chairs, marks=frozenset(marks), augen=augen, **told)
        self._doubt_a_guess(report)
        report = self._with_schwarz(report)
        return report._replace(declarer_ended=self._declarer_ended(report))

    def _with_schwarz(self, report: Report) -> Report:
        """Augen leave Schwarz open. Against the jack of clubs only a claim wins it, and only unneeded (ISkO 5.4.3)."""
        if report.end is not End.PLAYED or not report.spitzen:
            return report
        told, without = Mark.SCHWARZ in report.marks, report.spitzen < 0
        levels = 2 + len(report.marks & {Mark.HAND, Mark.SCHNEIDER_ANNOUNCED})  # with Spiel and Schneider
        with_schneider = BASE_VALUES.get(report.game or GameType.NULL, 0) * (abs(report.spitzen) + levels)
        if told and without and report.won and report.bid <= with_schneider:
            return report._replace(end=End.CLAIMED)
        possible = report.augen[:1] == (0,) or (report.augen[:1] == (ALL_AUGEN,) and not without)
        if possible and not told and self._way.choose((False, True)):
            return report._replace(marks=report.marks | {Mark.SCHWARZ})
        return report

    def _declarer_ended(self, report: Report) -> bool:
        if not self._ending:
            return report.end is End.CLAIMED
        term, own = self._ending
        if own is not None and (not own or term.meaning is not Word.CONCEDED):
            return own
        if term.meaning in (End.REVOKE, End.WRONG_LEAD) and report.game is not GameType.NULL:
            return True
        if report.won is not None:
            return not report.won
        return term.meaning is not Word.CONCEDED or self._way.choose((False, True))

    def _doubt_a_guess(self, report: Report) -> None:
        """A number without "Augen" may as well be a bid, or a value that was miscounted."""
        if not self._guessed:
            return
        number, bare = self._guessed
        a_value = number % BASE_VALUES.get(report.game or GameType.NULL, 1) == 0
        decides_a_loss = number < WINNING_AUGEN and (number in BIDS or report.won is None)
        adds_schneider = not SCHNEIDER_UP_TO < number < SCHNEIDER_WON_FROM and Mark.SCHNEIDER not in report.marks
        self._said.yields = a_value and bool(report.won)
        if a_value or (bare and (decides_a_loss or adds_schneider)):
            self._way.doubt = Refused(Unclear.STRAY_NUMBER, said=number)
