"""What a line that cannot be written as it stands may have meant."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from bot.club.typed.statement import Statement
from bot.club.typed.terms import MOST_SPITZEN
from bot.views.typed import MOST_READINGS, Reading
from rules import BIDS, GameType, Refused
from rules.contracts import BASE_VALUES
from rules.game import End
from rules.report import Mark, NextDeal, Report, line_at
from rules.value import Score

_OFTEN_FORGOTTEN = (Mark.HAND, Mark.SCHNEIDER, Mark.SCHWARZ, Mark.KONTRA, Mark.BOCK, Mark.JUNGFRAU, Mark.OVERBID)
_USUAL_SPITZEN = 4


def offers(statements: Sequence[Statement], deal: NextDeal) -> tuple[Reading, ...]:
    """None, if they would be too many to choose from."""
    found: dict[object, Reading] = {}
    for statement in statements:
        for reading in _of(statement, deal):
            result = reading.line.result
            game = (result.facts.contract, result.facts.spitzen, result.levels) if isinstance(result, Score) else None
            found.setdefault((reading.line.changes, game), reading)
    readings = list(found.values())
    if len(readings) > MOST_READINGS:
        readings = [each for each in readings if abs(each.report.spitzen or 0) <= _USUAL_SPITZEN]
    return tuple(readings) if len(readings) <= MOST_READINGS else ()


def _of(statement: Statement, deal: NextDeal) -> list[Reading]:
    reports = _completed(statement.report, deal)
    as_bids = [each._replace(bid=bid) for each in reports for bid in statement.bare if bid in BIDS and not each.won]
    decided = [each._replace(won=won) for each in reports if each.won is None for won in (True, False)]
    if agreeing := _agreeing(statement, reports, deal) or _agreeing(statement, decided, deal):
        return agreeing
    mended = [other for each in reports for other in _one_slip_away(each)] if len(reports) <= 2 else []
    unchecked = Statement(statement.way)
    return [*_possible(reports, deal), *_agreeing(statement, mended, deal), *_agreeing(unchecked, as_bids, deal)]


def _agreeing(statement: Statement, reports: Iterable[Report], deal: NextDeal) -> list[Reading]:
    readings = []
    for report in reports:
        with suppress(Refused):
            readings.append(Reading(report, statement.line(report, deal)))
    return readings


def _possible(reports: Iterable[Report], deal: NextDeal) -> Iterator[Reading]:
    for report in reports:
        with suppress(Refused):
            yield Reading(report, line_at(report, deal))


def _completed(report: Report, deal: NextDeal) -> list[Report]:
    """With each player, game, number of Spitzen or outcome that was left out."""
    if report.end is End.PASSED or report.game is GameType.RAMSCH:
        return [report]
    missing: dict[str, Sequence[Any]] = {}
    if not report.chairs:
        missing["chairs"] = [(chair,) for chair in sorted(deal.playing)]
    if not report.game:
        missing["game"] = list(BASE_VALUES)
    if report.spitzen is None and report.game is not GameType.NULL:
        missing["spitzen"] = [sign * n for n in range(1, MOST_SPITZEN + 1) for sign in (1, -1)]
    if report.won is None and not report.augen and report.end is End.PLAYED:
        missing["won"] = (True, False)
    if len(missing) > 2:
        return []
    return [report._replace(**dict(zip(missing, values, strict=True))) for values in product(*missing.values())]


def _one_slip_away(report: Report) -> Iterator[Report]:
    for mark in _OFTEN_FORGOTTEN:
        yield report._replace(marks=report.marks ^ {mark})
    if spitzen := report.spitzen:
        yield from (report._replace(spitzen=other) for other in (spitzen + 1, spitzen - 1, -spitzen))
    if report.won is not None:
        yield report._replace(won=not report.won)
    if report.game is not GameType.RAMSCH:
        yield report._replace(augen=())
        yield report._replace(augen=report.augen[:1])
