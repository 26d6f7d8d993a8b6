"""Reading a Ramsch: who took how many Augen, and what doubled it."""

from bot.club.typed.statement import Statement, deal_number
from bot.club.typed.terms import Cursor, Term
from bot.club.typed.vocabulary import Meaning, Word
from bot.club.typed.ways import Way
from bot.views.typed import Unclear
from rules import GameType
from rules.cards import ALL_AUGEN, SEATS
from rules.game import End
from rules.report import Mark, NextDeal, Report
from rules.scorelist import Chair

SIGNS_OF_A_RAMSCH = (GameType.RAMSCH, Mark.JUNGFRAU, Mark.DURCHMARSCH)
_SILENT = (
    *(GameType.RAMSCH, End.PASSED, Word.PAUSE, Word.ARTICLE, Word.WITH, Word.SPIEL, Word.TO, Word.BY),
    *(Word.AUGEN, Word.POINTS),
)
_IN_A_RAMSCH: dict[Meaning, Meaning] = {Word.NO_TRICK: Mark.JUNGFRAU, Word.ALL_TRICKS: Mark.DURCHMARSCH}


class Ramsch:
    """Augen belong to the names before them, or where there are none, to the name after them."""

    def __init__(self, cursor: Cursor, way: Way, deal: NextDeal) -> None:
        cursor.terms = [term._replace(meaning=_IN_A_RAMSCH.get(term.meaning, term.meaning)) for term in cursor.terms]
        self._cursor, self._way, self._deal, self._said = cursor, way, deal, Statement(way)
        self._augen: dict[Chair, int | None] = {}
        self._last: list[Chair] = []  # those who were named together last
        self._early: int | None = None  # Augen that came before their name
        self._marks: set[Mark] = set()
        self._maiden: Chair | None = None
        self._pushes: int | None = None
        self._alone = len({term.number for term in cursor.terms if term.meaning is Word.NAME}) < 2

    def statement(self) -> Statement:
        self._said.number = deal_number(self._cursor)
        while term := self._cursor.take():
            self._read(term)
        if self._early is not None:
            self._said.bare.append(self._early)
        self._said.report = self._report()
        return self._said

    def _read(self, term: Term) -> None:
        cursor, said = self._cursor, self._said
        match term.meaning:
            case Word.NAME:
                self._name(term)
            case Word.NUMBER:
                self._number(term)
            case Word.SIGNED:
                self._entry(term)
            case Mark() as mark if mark in (Mark.JUNGFRAU, Mark.DURCHMARSCH, Mark.BOCK):
                self._mark(mark)
            case Word.PUSHED:
                times = cursor.peek().number if cursor.sees(Word.NUMBER) else 0
                if 0 < times <= len(SEATS):
                    cursor.take()
                    cursor.take(Word.TIMES)
                self._pushed(times if 0 < times <= len(SEATS) else 1, term)
            case Word.NOT | Word.WITHOUT if cursor.take(Word.PUSHED):
                self._pushed(0, term)
            case Word.NOT | Word.WITHOUT if cursor.take(Mark.JUNGFRAU):
                pass
            case Word.LOST:
                said.losers.update(self._last)
            case Word.WON if cursor.has(Mark.DURCHMARSCH):
                pass
            case Word.AGAINST if term.text in ("an", "to"):  # "Ramsch an Ben"
                pass
            case Word.TIE:
                self._augen = dict.fromkeys(self._deal.playing, ALL_AUGEN // len(SEATS)) | self._augen
            case Word.DOUBLE if not cursor.sees(Word.PUSHED):
                said.doubles = True
            case Word.DEFENDERS if signed := cursor.take(Word.SIGNED):  # Bierlachs: "die anderen je −120"
                said.entries.append((None, -signed.number))
                said.bierlachs = True
            case Word.DEFENDERS if term.text in ("beide", "both"):
                pass
            case Word.TIMES if number := cursor.take(Word.NUMBER):
                said.factors.append(number.number)
            case Word.VALUE:
                if not self._waiting and (number := cursor.take(Word.NUMBER)):
                    said.values.append(number.number)
            case meaning if meaning not in _SILENT:
                self._misfit(term)

    def _misfit(self, term: Term) -> None:
        self._way.flaw(Unclear.CONTRADICTION, word=term.text)

    @property
    def _waiting(self) -> list[Chair]:
        return [chair for chair, augen in self._augen.items() if augen is None]

    def _name(self, term: Term) -> None:
        cursor, chair = self._cursor, term.number
        after = next((each for each in cursor.rest if each.meaning not in (Word.VALUE, Word.TO)), cursor.peek())
        led_by_the_word = cursor.peek(-2).meaning is Mark.JUNGFRAU or (
            cursor.peek(-2).meaning in (Word.TO, Word.VALUE) and cursor.peek(-3).meaning is Mark.JUNGFRAU
        )
        a_maiden = after.meaning is Mark.JUNGFRAU or (
            led_by_the_word and self._maiden is None and after.meaning in (Word.PAUSE, Word.NAME, Word.PUSHED)
        )
        if a_maiden and not self._alone and chair not in self._augen and self._early is None:
            if self._maiden is not None:
                self._misfit(term)
            self._maiden = chair
            return
        self._last = [*self._last, chair] if cursor.peek(-2).meaning is Word.NAME else [chair]
        self._augen.setdefault(chair)
        if self._early is not None:
            self._give(self._early, term)
            self._early = None

    def _give(self, augen: int, term: Term) -> None:
        if not self._waiting:
            self._misfit(term)
        self._augen |= dict.fromkeys(self._waiting, augen)

    def _number(self, term: Term) -> None:
        cursor, number = self._cursor, term.number
        if number <= len(SEATS) and (cursor.sees(Word.TIMES, Word.PUSHED) or cursor.sees(Word.PUSHED)):
            cursor.take(Word.TIMES)
            cursor.take()
            self._pushed(number, term)
        elif cursor.sees(Word.TO, Word.NUMBER, Word.TO, Word.NUMBER):
            self._all_three([number, cursor.peek(1).number, cursor.peek(3).number], term)
        elif self._waiting and not cursor.has(Mark.DURCHMARSCH):
            self._give(number, term)
        elif self._early is None and any(each.meaning is Word.NAME for each in cursor.rest):
            self._early = number
        elif cursor.sees(Word.AUGEN):
            if number not in (*self._augen.values(), ALL_AUGEN if Mark.DURCHMARSCH in self._marks else None):
                self._misfit(term)
        elif number or self._maiden is None:
            self._said.bare.append(number)

    def _all_three(self, augen: list[int], term: Term) -> None:
        """The Augen "62 : 58 : 0" run from Vorhand on, or along the list."""
        for _ in range(4):
            self._cursor.take()
        playing = self._deal.playing
        by_chair = dict(zip(self._way.choose((playing, sorted(playing))), augen, strict=True))
        if any(by_chair.get(chair) != max(augen) for chair in self._augen):
            self._misfit(term)
        if not self._cursor.has(Mark.DURCHMARSCH):
            self._augen |= by_chair

    def _entry(self, term: Term) -> None:
        if self._cursor.sees(Word.AUGEN) and self._waiting:  # the sign was a dash
            self._give(abs(term.number), term)
        elif self._last:
            self._said.entries += [(chair, term.number) for chair in self._last]
        else:
            self._misfit(term)

    def _mark(self, mark: Mark) -> None:
        cursor = self._cursor
        self._marks.add(mark)
        counted_on = cursor.sees(Word.NUMBER) and not self._waiting and cursor.peek(1).meaning is not Word.NAME
        if counted_on and mark is not Mark.DURCHMARSCH and self._augen and cursor.peek().number > len(SEATS):
            self._said.doubled.append(cursor.peek().number)
            cursor.take()

    def _pushed(self, times: int, term: Term) -> None:
        if self._pushes is not None:
            self._misfit(term)
        self._pushes = times

    def _report(self) -> Report:
        pushes, augen = self._pushes or 0, dict(self._augen)
        taken = [each for each in augen.values() if each]
        if sum(taken) == ALL_AUGEN and len(taken) < len(SEATS) and not self._cursor.has(*_IN_A_RAMSCH.values()):
            unsaid = Mark.DURCHMARSCH if len(taken) == 1 else Mark.JUNGFRAU  # or a trick that is worth nothing
            self._marks |= self._way.choose((set(), {unsaid}))
        doublings = pushes + (Mark.JUNGFRAU in self._marks) + self._deal.bock
        for chair, points in self._said.entries:  # "Ramsch Anna −124, Jungfrau"
            if chair is not None and augen.get(chair) is None and points < 0:
                augen[chair] = -points // 2**doublings
        if self._maiden is not None:
            augen.setdefault(self._maiden, 0)
        told = tuple(each for each in augen.values() if each is not None)
        if Mark.DURCHMARSCH in self._marks or len(told) < len(augen):
            told = ()
        return Report(tuple(augen), GameType.RAMSCH, marks=frozenset(self._marks), augen=told, pushes=pushes)
