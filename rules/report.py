"""A game played with real cards, as the table reports it to the list keeper: checked, then valued like any other."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from rules.bock import BockCall, bock_ahead
from rules.cards import ALL_AUGEN, ORDERS, SEATS, GameType
from rules.contracts import BASE_VALUES, BIDS, Contract
from rules.errors import Refused
from rules.game import End
from rules.house import HouseRules
from rules.outcome import SCHNEIDER_WON_FROM, conceded
from rules.scorelist import Chair, Line, PlayerId, Ruling, chairs, line_for
from rules.value import (
    SCHNEIDER_UP_TO,
    WINNING_AUGEN,
    Facts,
    Level,
    RamschScore,
    Result,
    Score,
    cheapest_loss,
    score,
    score_ramsch,
)

RICHEST_SKAT = 22


class Mark(StrEnum):
    """One letter each, so that a half-entered game fits into a button's id. Small ones, to differ from a `GameType`."""

    HAND = "h"
    SCHNEIDER = "s"
    SCHNEIDER_ANNOUNCED = "a"
    SCHWARZ = "z"
    SCHWARZ_ANNOUNCED = "w"
    OUVERT = "o"
    KONTRA = "k"
    RE = "r"
    BOCK = "b"
    OVERBID = "u"
    JUNGFRAU = "j"
    DURCHMARSCH = "d"


ANNOUNCEMENTS = frozenset({Mark.SCHNEIDER_ANNOUNCED, Mark.SCHWARZ_ANNOUNCED})
LEVEL_OF = {
    Mark.HAND: Level.HAND,
    Mark.SCHNEIDER: Level.SCHNEIDER,
    Mark.SCHNEIDER_ANNOUNCED: Level.SCHNEIDER_ANNOUNCED,
    Mark.SCHWARZ: Level.SCHWARZ,
    Mark.SCHWARZ_ANNOUNCED: Level.SCHWARZ_ANNOUNCED,
    Mark.OUVERT: Level.OUVERT,
}
_RAMSCH_MARKS = frozenset({Mark.JUNGFRAU, Mark.DURCHMARSCH})


class Impossible(Enum):
    NO_PLAYER = auto()
    SITS_OUT = auto()
    NO_GAME = auto()
    NO_SPITZEN = auto()
    TOO_MANY_SPITZEN = auto()
    NO_OUTCOME = auto()
    NULL_HAS_NO_LEVELS = auto()
    NULL_OVERBID = auto()
    ANNOUNCED_WITHOUT_HAND = auto()
    SCHWARZ_WITHOUT = auto()
    THREE_JACKS = auto()
    NO_SUCH_BID = auto()
    NOT_OVERBID = auto()
    WRONG_AUGEN = auto()
    AUGEN_DISAGREE = auto()
    NO_SUCH_RULE = auto()
    RE_WITHOUT_KONTRA = auto()
    NO_BOCK_NOW = auto()
    RAMSCH_INSTEAD = auto()
    NOT_IN_THIS_GAME = auto()
    RAMSCH_AUGEN = auto()
    TOO_MANY_PUSHES = auto()


class Report(NamedTuple):
    chairs: tuple[Chair, ...] = ()  # the declarer's; in a Ramsch, of those whose Augen are told
    game: GameType | None = None
    spitzen: int | None = None
    marks: frozenset[Mark] = frozenset()
    won: bool | None = None
    bid: int = BIDS[0]
    augen: tuple[int, ...] = ()  # the declarer's, then perhaps the defenders'; in a Ramsch, in the order of `chairs`
    end: End = End.PLAYED
    declarer_ended: bool = False
    pushes: int = 0

    @property
    def contract(self) -> Contract:
        assert self.game
        marks, ouvert = self.marks, Mark.OUVERT in self.marks
        if self.game is GameType.NULL:
            return Contract(self.game, Mark.HAND in marks, ouvert=ouvert)
        schwarz = ouvert or Mark.SCHWARZ_ANNOUNCED in marks
        schneider = schwarz or Mark.SCHNEIDER_ANNOUNCED in marks
        return Contract(self.game, ouvert or Mark.HAND in marks, schneider, schwarz, ouvert)


PASSED = Report(end=End.PASSED)


class NextDeal(NamedTuple):
    """The place on a list that a report is meant for."""

    number: int
    players: tuple[PlayerId, ...]
    rules: HouseRules
    bock: bool = False

    @classmethod
    def after(
        cls, lines: Sequence[Line], players: Sequence[PlayerId], rules: HouseRules, calls: Sequence[BockCall] = ()
    ) -> Self:
        return cls(len(lines) + 1, tuple(players), rules, bool(bock_ahead(lines, len(players), rules, calls)))

    @property
    def playing(self) -> tuple[Chair, ...]:
        return chairs(self.number, len(self.players))


def line_at(report: Report | Ruling, deal: NextDeal) -> Line:
    """Raises `Refused` with an `Impossible` cause."""
    (number, players, rules, bock), playing = deal, deal.playing
    if isinstance(report, Ruling):
        return line_for(number, players, None, report, rules)
    if not set(report.chairs) <= set(playing):
        raise Refused(Impossible.SITS_OUT, number=number)
    if Mark.BOCK in report.marks and not bock:
        raise Refused(Impossible.NO_BOCK_NOW, number=number)
    result: Result
    if report.end is End.PASSED:
        _require(report._replace(marks=report.marks - {Mark.BOCK}) == PASSED, Impossible.NOT_IN_THIS_GAME)
        _require(not rules.ramsch, Impossible.RAMSCH_INSTEAD)
        result = None
    elif report.game is GameType.RAMSCH:
        result = _ramsch(report, [playing.index(chair) for chair in report.chairs], rules, bock)
    else:
        result = _declared(report, rules, bock)
    return line_for(number, players, report.chairs[0] if report.chairs else None, result, rules)


def corrected(lines: Sequence[Line], line: Line, rules: HouseRules, calls: Sequence[BockCall] = ()) -> list[Line]:
    """The list with this line in its place. A Bock round that it starts or cancels changes later lines too."""
    new = [*lines[: line.number - 1], line]
    for later in lines[line.number :]:
        result = _with_bock(later.result, NextDeal.after(new, later.players, rules, calls).bock)
        new.append(line_for(later.number, later.players, later.declarer, result, rules))
    return new


def _with_bock(result: Result | Ruling, bock: bool) -> Result | Ruling:
    if isinstance(result, Score) and result.facts.bock != bock:
        return score(result.facts._replace(bock=bock))
    if isinstance(result, RamschScore) and result.bock != bock:
        return result._replace(bock=bock, points=tuple(each * 2 if bock else each // 2 for each in result.points))
    return result


def _require(holds: object, cause: Impossible, **values: object) -> None:
    if not holds:
        raise Refused(cause, **values)


def _declared(report: Report, rules: HouseRules, bock: bool) -> Score:
    marks = report.marks
    _require(report.chairs, Impossible.NO_PLAYER)
    _require(report.game, Impossible.NO_GAME)
    _require(not report.pushes and not marks & _RAMSCH_MARKS, Impossible.NOT_IN_THIS_GAME)
    _require(report.bid in BIDS, Impossible.NO_SUCH_BID, bid=report.bid)
    _require(rules.kontra or not marks & {Mark.KONTRA, Mark.RE}, Impossible.NO_SUCH_RULE, rule="Kontra")
    _require(Mark.KONTRA in marks or Mark.RE not in marks, Impossible.RE_WITHOUT_KONTRA)
    facts = Facts(
        report.contract,
        report.spitzen or 0,
        made=False,
        bid=report.bid,
        kontra=Mark.KONTRA in marks,
        re=Mark.RE in marks,
        bock=bock,
        end=report.end,
        declarer_ended=report.declarer_ended,
    )
    if facts.contract.is_null and not facts.contract.may_follow(facts.bid):
        return _null_below_bid(facts)
    result = score(_null(report, facts) if facts.contract.is_null else _trump_game(report, facts))
    _require(result.overbid or Mark.OVERBID not in marks, Impossible.NOT_OVERBID, value=result.reached)
    return result


def _gave_way(report: Report) -> bool:
    return report.declarer_ended and report.end is not End.CLAIMED


def _outcome(report: Report) -> bool:
    """Unless told otherwise, the side that ended a game early has lost it."""
    if report.won is not None:
        return report.won
    if report.end is not End.PLAYED:
        return not _gave_way(report)
    _require(Mark.OVERBID in report.marks, Impossible.NO_OUTCOME)
    return False


def _null(report: Report, facts: Facts) -> Facts:
    levels = report.marks & {Mark.SCHNEIDER, Mark.SCHWARZ, *ANNOUNCEMENTS}
    _require(report.spitzen is None and not levels and not report.augen, Impossible.NULL_HAS_NO_LEVELS)
    return facts._replace(made=_outcome(report) and not _gave_way(report))


def _null_below_bid(facts: Facts) -> Score:
    _require(facts.spitzen, Impossible.NULL_OVERBID, value=facts.contract.base, bid=facts.bid)
    _check_spitzen(facts.spitzen, GameType.CLUBS)
    in_each = {game: max(min(facts.spitzen, _most(game)), -_most(game)) for game in BASE_VALUES}
    loss = cheapest_loss(in_each, facts.bid, hand=facts.contract.hand).facts
    return score(loss._replace(kontra=facts.kontra, re=facts.re, bock=facts.bock))


def _most(game: GameType) -> int:
    return len(ORDERS[game].trumps)


def _check_spitzen(spitzen: int, game: GameType) -> None:
    _require(1 <= abs(spitzen) <= _most(game), Impossible.TOO_MANY_SPITZEN, most=_most(game))


def _trump_game(report: Report, facts: Facts) -> Facts:
    contract = facts.contract
    _require(report.spitzen is not None, Impossible.NO_SPITZEN)
    _check_spitzen(facts.spitzen, contract.game_type)
    _require(contract.hand or not contract.schneider, Impossible.ANNOUNCED_WITHOUT_HAND)
    _require(len(report.augen) <= 2 and sum(report.augen) <= ALL_AUGEN, Impossible.WRONG_AUGEN)
    if report.end in (End.GIVEN_UP, End.REVOKE, End.WRONG_LEAD):
        return _cut_short(report, facts)
    facts = _counted(report, facts) if report.augen else _as_told(report, facts)
    all_tricks = facts.made and (facts.schwarz or contract.schwarz)
    _require(not all_tricks or facts.spitzen > 0 or report.end is not End.PLAYED, Impossible.SCHWARZ_WITHOUT)
    if contract.schneider and not facts.made:  # no Eigenschneider on top of an announcement (ISkO 5.2.5)
        return facts._replace(schneider=False, schwarz=False)
    return facts


def _as_told(report: Report, facts: Facts) -> Facts:
    schwarz = Mark.SCHWARZ in report.marks
    return facts._replace(made=_outcome(report), schneider=schwarz or Mark.SCHNEIDER in report.marks, schwarz=schwarz)


def _counted(report: Report, facts: Facts) -> Facts:
    own, contract, schwarz = report.augen[0], facts.contract, Mark.SCHWARZ in report.marks
    if report.end is End.PLAYED:
        _require(len(report.augen) == 1 or sum(report.augen) == ALL_AUGEN, Impossible.WRONG_AUGEN)
    elif not _gave_way(report) and len(report.augen) == 2:  # thrown in or claimed: the rest is his
        own = ALL_AUGEN - report.augen[1]
    if contract.schwarz:  # 120 Augen leave open whether he took every trick
        made = own == ALL_AUGEN and (schwarz or _outcome(report))
    else:
        made = own >= (SCHNEIDER_WON_FROM if contract.schneider else WINNING_AUGEN)
    facts = facts._replace(
        made=made, schneider=not SCHNEIDER_UP_TO < own < SCHNEIDER_WON_FROM, schwarz=schwarz, augen=own
    )
    agrees = (
        report.won in (None, made, score(facts).won)
        and (facts.schneider or Mark.SCHNEIDER not in report.marks)
        and (not schwarz or own == ALL_AUGEN or own <= RICHEST_SKAT)
    )
    _require(agrees, Impossible.AUGEN_DISAGREE, augen=own)
    return facts


def _cut_short(report: Report, facts: Facts) -> Facts:
    """Judged by the Augen at that moment. Without them, an outcome in the offender's favour was already decided."""
    if not report.augen and report.won == report.declarer_ended:
        return facts._replace(made=bool(report.won), schneider=Mark.SCHNEIDER in report.marks)
    own, theirs = (*report.augen, 0, 0)[:2]
    if not report.augen and Mark.SCHNEIDER in report.marks:
        own, theirs = (0, SCHNEIDER_WON_FROM) if report.declarer_ended else (SCHNEIDER_WON_FROM, 0)
    facts = conceded(facts, own, theirs, schwarz_gone=theirs > 0 or facts.spitzen < 0 or report.won is False)
    if facts.schwarz and facts.spitzen == 1 and score(facts).won:  # only the table knows who held the red jacks
        _require(report.won, Impossible.THREE_JACKS)
    if not report.augen and facts.made and facts.spitzen > 0 and Mark.SCHWARZ in report.marks:  # awarded (ISkO 4.1.5)
        facts = facts._replace(schneider=True, schwarz=True)
    _require(not report.augen or report.won in (None, facts.made), Impossible.AUGEN_DISAGREE, augen=own)
    return facts


def _ramsch(report: Report, seats: Sequence[int], rules: HouseRules, bock: bool) -> RamschScore:
    _require(rules.ramsch, Impossible.NO_SUCH_RULE, rule="Ramsch")
    _require(rules.schieben or not report.pushes, Impossible.NO_SUCH_RULE, rule="Schieberamsch")
    _require(report.pushes <= len(SEATS), Impossible.TOO_MANY_PUSHES)
    plain = report.spitzen is None and report.bid == BIDS[0] and report.end is End.PLAYED
    _require(plain and report.marks <= {Mark.BOCK, *_RAMSCH_MARKS}, Impossible.NOT_IN_THIS_GAME)
    _require(seats, Impossible.NO_PLAYER)
    told: tuple[int, ...]
    if Mark.DURCHMARSCH in report.marks:
        _require(len(seats) == 1, Impossible.RAMSCH_AUGEN)
        told, trickless = (ALL_AUGEN,), set(SEATS) - set(seats)
    else:
        told = report.augen * len(seats) if len(report.augen) == 1 else report.augen
        _require(len(told) == len(seats) and _add_up(told, report, rules), Impossible.RAMSCH_AUGEN)
        trickless = {0} if Mark.JUNGFRAU in report.marks else set()  # who she was changes nothing
    by_seat = dict(zip(seats, told, strict=True))
    result = score_ramsch([by_seat.get(seat, 0) for seat in SEATS], trickless, pushes=report.pushes, bock=bock)
    return result._replace(augen=told)


def _add_up(told: Sequence[int], report: Report, rules: HouseRules) -> bool:
    """Whether those who were not named can have the rest, each with fewer Augen than the loser."""
    holders = len(SEATS) - len(told) - (Mark.JUNGFRAU in report.marks and 0 not in told)
    counted_twice = RICHEST_SKAT * (told.count(max(told)) - 1) if rules.skat_to_loser else 0
    return holders >= 0 and -counted_twice <= ALL_AUGEN - sum(told) <= holders * (max(told) - 1)
