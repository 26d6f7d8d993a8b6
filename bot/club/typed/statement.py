"""One reading of a typed game: the report, and all that was said twice, to be held against the line that it gives."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.club.typed.terms import Cursor
from bot.club.typed.vocabulary import Word
from bot.club.typed.ways import Way
from bot.views.typed import Unclear
from rules import Refused
from rules.report import LEVEL_OF, Mark, NextDeal, Report, line_at
from rules.scorelist import Chair, Line
from rules.value import DURCHMARSCH, Level, RamschScore, Score


@dataclass
class Statement:
    way: Way
    report: Report = field(default_factory=Report)
    number: int | None = None  # of the deal
    denied: dict[Mark, str] = field(default_factory=dict)  # with the words: "ohne Hand"
    counted: dict[Level, int | None] = field(default_factory=dict)  # in the order of speech: "Spiel 3, Hand 4"
    multipliers: list[int] = field(default_factory=list)  # "dreifach"
    doubled: list[int] = field(default_factory=list)  # "Kontra 6", "Kontra 60"
    factors: list[int] = field(default_factory=list)  # "12 × 3"
    values: list[int] = field(default_factory=list)  # "= 36"
    bare: list[int] = field(default_factory=list)  # numbers without a word to them
    entries: list[tuple[Chair | None, int]] = field(default_factory=list)  # "−72"; None: the declarer's
    losers: set[Chair] = field(default_factory=set)  # of a Ramsch
    yields: bool = False  # to any other reading that holds: "Grand mit 3 gewonnen 96" is no Schneider
    doubles: bool = False  # "zählt doppelt"
    bierlachs: bool = False  # "die anderen je −40"

    def line(self, report: Report, deal: NextDeal) -> Line:
        """The line for this report, unless it is impossible or something that was said speaks against it."""
        line = line_at(report, deal)
        if isinstance(line.result, Score):
            self._check_game(report, line.result)
        elif isinstance(line.result, RamschScore):
            self._check_ramsch(line.result, deal)
        else:
            self._check_sums(_Sums(0, (0,), 0), 0)
        if self.bierlachs and not deal.rules.bierlachs:
            raise Refused(Unclear.NO_BIERLACHS)
        if self.number not in (None, deal.number):
            raise Refused(Unclear.OTHER_DEAL, said=self.number, number=deal.number)
        return line

    def _check_game(self, report: Report, score: Score) -> None:
        facts = score.facts
        if report.won and not score.won and not report.augen and Mark.OVERBID not in report.marks:
            if score.overbid:
                raise Refused(Unclear.WON_BUT_OVERBID, value=score.reached, bid=facts.bid)
            raise Refused(Unclear.NOT_SO_WON)
        if not facts.contract.is_null:
            self._check_count(score)
        elif any(self.counted.values()):
            raise Refused(Unclear.WRONG_VALUE, said=max(filter(None, self.counted.values())), value=score.value)
        for mark, words in self.denied.items():
            if mark in report.marks or LEVEL_OF.get(mark) in score.levels:
                raise Refused(Unclear.CONTRADICTION, word=words)
        doublings = sum((facts.kontra, facts.re, facts.bock, not score.won))
        self._check_sums(
            _Sums(score.base, (score.reached // score.base, score.value // score.base), doublings), score.value
        )
        _check([points for _, points in self.entries], [score.points], Unclear.WRONG_VALUE, score.points)

    def _check_count(self, score: Score) -> None:
        """Levels are counted in the rulebook's order, in the keeper's own, or all in one number."""
        spitzen, levels = abs(score.facts.spitzen), list(score.levels)
        if idle := [level for level in self.counted if level not in levels]:
            raise Refused(Unclear.LEVEL_DOES_NOT_COUNT, word=idle[0].name.split("_")[0].capitalize())
        numbers = {level: number for level, number in self.counted.items() if number is not None}
        spoken = list(self.counted) if Level.SPIEL in self.counted else [Level.SPIEL, *self.counted]
        for order in (levels, spoken):
            if len(order) == len(levels) and all(n == spitzen + order.index(lv) + 1 for lv, n in numbers.items()):
                return
        if numbers != {Level.SPIEL: spitzen + len(levels)}:
            raise Refused(Unclear.WRONG_COUNT, said=max(numbers.values()), value=spitzen + len(levels))

    def _check_ramsch(self, score: RamschScore, deal: NextDeal) -> None:
        base = DURCHMARSCH if score.durchmarsch else max(score.augen)
        points, value = dict(zip(deal.playing, score.points, strict=True)), max(map(abs, score.points))
        self._check_sums(_Sums(base, (1,), score.jungfrau + score.pushes + score.bock), value)
        for chair, said in self.entries:
            due = value if chair is None else points.get(chair, 0)
            _check([said], [due], Unclear.WRONG_VALUE, due)
        if any(points.get(chair, 0) >= 0 for chair in self.losers):
            raise Refused(Unclear.NOT_THE_LOSER)

    def _check_sums(self, sums: "_Sums", value: int) -> None:
        if self.doubles and not sums.doublings:
            raise Refused(Unclear.NOTHING_DOUBLES)
        multipliers = sums.multipliers()
        values = [sums.base * each for each in multipliers]
        doubled = [each * base for each in sums.multipliers(least=1) for base in (1, sums.base)]
        twos = [2**times for times in range(1, sums.doublings + 1)]
        _check(self.multipliers, multipliers, Unclear.WRONG_COUNT, sums.plain[0])
        _check(self.values, values, Unclear.WRONG_VALUE, value)
        _check(self.bare, [*values, *multipliers, sums.base], Unclear.STRAY_NUMBER, value)
        _check(self.doubled, doubled, Unclear.WRONG_VALUE, value * 2**sums.doublings)
        _check(self.factors, [*values, *multipliers, *twos, sums.base], Unclear.WRONG_FACTOR, value)


class _Sums(NamedTuple):
    base: int
    plain: tuple[int, ...]  # the multiplier; in an overbid game also the raised one
    doublings: int

    def multipliers(self, least: int = 0) -> list[int]:
        """Keepers stop counting at any doubling."""
        return [each * 2**times for each in self.plain for times in range(least, self.doublings + 1)]


def _check(said: Iterable[int], right: Collection[int], cause: Unclear, value: int) -> None:
    for number in said:
        if number not in right:
            raise Refused(cause, said=number, value=value)


def deal_number(cursor: Cursor) -> int | None:
    """A line may start as the list does: "Spiel 7: …", "7. …"."""
    titled = cursor.peek().meaning in (Word.SPIEL, Word.DEAL)
    number, after = (cursor.peek(1), cursor.peek(2)) if titled else (cursor.peek(0), cursor.peek(1))
    set_off = after.meaning in (Word.TO, Word.PAUSE) or (titled and after.meaning is Word.NAME)
    if number.meaning is not Word.NUMBER or not set_off:
        return None
    if not titled and after.meaning is Word.TO and cursor.peek(2).meaning is Word.NUMBER:  # "74 : 46"
        return None
    cursor.take(Word.SPIEL, Word.DEAL)
    cursor.take(Word.NUMBER)
    return number.number
