"""The layouts that cross players with series or dates, either way round."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple, TypeAlias

from bot.club.sheets import sums, values
from bot.club.sheets.cells import MOST_ROWS
from bot.club.sheets.columns import NAMES, OF_A_SERIES, RESULTS, Column
from bot.club.sheets.headings import Heading, Occasion, heading, is_sum
from bot.club.sheets.rows import FIELDS, Line, Notes, Row, in_line, padded, places_of, result_places
from bot.views.sheets import Finding, SheetFlaw
from rules import Refused

MOST_CELLS = 4 * MOST_ROWS
LIKE_A_RESULT = range(200, 2500)
_WHEN = (Column.DAY, Column.MATCHDAY, Column.SERIES)
_SUMS = (Column.SUM, *RESULTS)

Body: TypeAlias = Iterable[tuple[Line, list[str]]]


class _Lane(NamedTuple):
    """A player's cells, one for each heading."""

    who: Row
    cells: Sequence[str]
    lines: Sequence[Line]


def results_in(header: Sequence[Heading]) -> list[int]:
    """The columns that hold a series' or a date's results."""
    return [at for at, each in enumerate(header) if each.dated and each.column in (None, *RESULTS)]


def header_by_player(header: Sequence[Heading], first_row: Sequence[str]) -> list[Heading]:
    """The header as `by_player` needs it; empty if it is none of that kind."""
    cells = padded(first_row, len(header))
    header = _grouped(header) if results_in(header) else _summed_up(header, cells)
    results = results_in(header)
    if not results or any(values.is_number(each.text) and not each.known for each in header):
        return []
    if len(results) == 1 and header[results[0]].occasion.series == header[results[0]].text:  # "Teilnehmer, 16"
        return []
    if any(heading(each.text.rstrip("0123456789")).column in NAMES for each in header[results[0] : results[-1]]):
        return []  # several players in a row
    if any(each.column in NAMES for each in header):
        return header
    for at, cell in enumerate(cells):  # the corner may be empty, or hold the club's name
        a_name = cell and not values.is_number(cell.strip(".")) and not (header[at].column and heading(cell).dated)
        a_corner = not header[at].text or (at < results[0] and header[at].column in (None, *_WHEN))
        if a_name and a_corner:
            return [*header[:at], Heading(header[at].text, Column.NAME), *header[at + 1 :]]
    return []


def _grouped(header: Sequence[Heading]) -> list[Heading]:
    """In "Tisch, Serie 1, gew., verl., Tisch, Serie 2, gew., verl." each belongs to the series beside it."""
    results, grouped = results_in(header), list(header)
    for column in OF_A_SERIES:
        own = [at for at, each in enumerate(header) if each.column is column and not each.dated]
        if column not in RESULTS and len(own) == len(results):
            for at, beside in zip(own, results, strict=True):
                grouped[at] = header[at]._replace(occasion=header[beside].occasion)
    return grouped


def _summed_up(header: Sequence[Heading], cells: Sequence[str]) -> list[Heading]:
    """Columns such as "Osterskat" and "Pfingstskat" are series if a sum column adds them up."""
    unknown = [at for at, each in enumerate(header) if each.text and not each.known]
    numbers = [values.number_or_zero(cells[at]) for at in unknown]
    stated = [values.number_or_zero(cells[at]) for at, each in enumerate(header) if each.column is Column.SUM]
    if len(unknown) < 2 or not sum(numbers) or sum(numbers) not in stated:
        return list(header)
    if any(each.column in OF_A_SERIES for each in header):
        return list(header)
    played = [at for at in unknown if values.is_number(cells[at]) or values.is_absent(cells[at])]
    return [_as_series(each) if at in played else each for at, each in enumerate(header)]


def labels_in(header: Sequence[Heading], first_row: Sequence[str]) -> list[int]:
    """Where a row says when it was played, if the header names players."""
    if any(each.column in (*OF_A_SERIES, Column.FIRST_NAME) for each in header):
        return []
    if any(each.dated and not each.text.isalpha() for each in header[1:]):  # Jan and August are players
        return []
    labels = []
    for at, (each, cell) in enumerate(zip(header, padded(first_row, len(header)), strict=True)):
        if each.column in NAMES and _is_a_name(cell):  # then "Jan" and "Feb" are months, and "1." is a rank
            return []
        dated = heading(cell).dated and not heading(cell).column and not (cell.isdecimal() and len(cell) < 5)
        if (each.column in _WHEN and (not cell or dated or values.is_number(cell.strip(".")))) or (dated and at < 3):
            labels.append(at)
    players = [each for at, each in enumerate(header) if each.text and not each.column and at not in labels]
    return labels if len(players) > 1 and not any(values.is_number(each.text) for each in players) else []


def _is_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not heading(cell).dated


def by_player(header: Sequence[Heading], title: Occasion, body: Body, notes: Notes) -> Iterator[Row]:
    about = places_of({at: each for at, each in enumerate(header) if not each.dated and each.column in FIELDS})
    about = {column: at for column, at in about.items() if column not in OF_A_SERIES or column is Column.TABLE}
    notes.headings |= {column: header[at].text for column, at in about.items()}
    results, lanes, above = results_in(header), list[_Lane](), title
    rows, block = _bounded(body, len(header)), 0  # the first lane since the last sum
    for number, (line, cells) in enumerate(rows):
        who = Row(line, **{column.name.lower(): cells[at] for column, at in about.items()})
        name, scores = who.name or who.last_name or who.first_name, [cells[at] for at in results]
        if following := _next_header(header, cells, name):
            yield from _melted(header, lanes, notes)
            yield from by_player(following, title, rows[number + 1 :], notes)
            return
        if label := next(filter(is_sum, [f"{who.first_name} {name}".strip()] if name else cells), ""):
            notes.mention(Finding.SKIPPED_ROWS, label)
            block = len(lanes)
        elif name.lower().rstrip(".") == "max" and _are_the_best(scores, _scores(lanes, results)):
            notes.mention(Finding.SKIPPED_ROWS, name)
        elif (
            any(scores) and not name and any(_adds_up(scores, _scores(own, results)) for own in (lanes[block:], lanes))
        ):
            block = len(lanes)
        elif any(scores):
            above = who.occasion.within(above)
            lanes.append(_Lane(who._replace(**above._asdict()), cells, [line for _ in cells]))
    yield from _melted(header, lanes, notes)


def _next_header(header: Sequence[Heading], cells: Sequence[str], name: str) -> list[Heading]:
    """A second block, as for the second half of the year, may have other dates."""
    if name and not any(each.column in NAMES and each.text == name for each in header):
        return []
    following = [old if old.column in NAMES else heading(cell) for old, cell in zip(header, cells, strict=True)]
    if name or any(not values.is_number(cells[at]) for at in results_in(following)):
        return following
    return []


def by_date(
    header: Sequence[Heading], labels: Sequence[int], title: Occasion, body: Body, notes: Notes
) -> Iterator[Row]:
    rows = [(line, cells) for line, cells in _bounded(body, len(header)) if cells != [each.text for each in header]]
    players: list[int] = []
    for at, each in enumerate(header):
        if at in labels:
            continue
        if not each.text:
            numbers = [[values.number_or_zero(cells[other]) for other in (*players, at)] for _, cells in rows]
            if players and any(own[-1] in LIKE_A_RESULT and own[-1] != sum(own[:-1]) for own in numbers):
                raise Refused(SheetFlaw.UNCLEAR_COLUMN, column=f"#{at + 1}")
        elif each.column or is_sum(each.text) or not any(values.is_number(cells[at]) for _, cells in rows):
            notes.mention(Finding.UNUSED_COLUMNS, each.text)
        else:
            players.append(at)
    turned, kept, above = list[Heading](), list[tuple[Line, list[str]]](), Occasion()
    for line, cells in rows:
        scores, label = [cells[at] for at in players], " ".join(filter(None, (cells[at] for at in labels)))
        label = label or next((cell for cell in cells[: min(players, default=0)] if is_sum(cell)), "")
        if not any(scores):
            continue
        if heading(label).column in (*_SUMS, Column.ADJUSTMENT):
            turned.append(heading(label))
        elif heading(label).column or is_sum(label):
            notes.mention(Finding.SKIPPED_ROWS, label)
            continue
        elif not label and _adds_up(scores, [earlier for _, earlier in kept]):
            continue
        else:
            above = _occasion(header, labels, cells).within(above._replace(series=""))
            turned.append(Heading(label, occasion=above))
        kept.append((line, scores))
    if not any(each.occasion.day for each in turned) and _are_games([scores for _, scores in kept]):
        raise Refused(SheetFlaw.SINGLE_GAMES)
    lines = [line for line, _ in kept]
    lanes = [
        _Lane(Row(0, *title, name=header[at].text), [scores[number] for _, scores in kept], lines)
        for number, at in enumerate(players)
    ]
    yield from _melted(turned, lanes, notes)


def _are_games(rows: Sequence[Sequence[str]]) -> bool:
    """A Spielliste looks alike, but in each of its rows only one player's number moves."""
    numbers = [list(map(values.number_or_zero, row)) for row in rows]
    values_alone = sum(sum(map(bool, row)) == 1 for row in numbers)
    running = sum(sum(map(int.__ne__, before, row)) <= 1 for before, row in pairwise(numbers))
    return len(rows) > 2 and 2 * max(values_alone, running) > len(rows)


def _occasion(header: Sequence[Heading], labels: Sequence[int], cells: Sequence[str]) -> Occasion:
    """What cannot be made out is passed on as the column's own kind of value, to be refused as that."""
    found = Occasion()
    for at in labels:
        told, column = heading(cells[at]).occasion, header[at].column
        if cells[at] and (not any(told) or told == Occasion(series=cells[at].strip("."))):
            told = Occasion(**{column.name.lower() if column in _WHEN else "day": cells[at]})
        found = found.within(told)
    return found


def _bounded(body: Body, width: int) -> list[tuple[Line, list[str]]]:
    rows = []
    for line, cells in body:
        rows.append((line, padded(cells, width)))
        if len(rows) * width > MOST_CELLS:
            raise Refused(SheetFlaw.TOO_MANY_ROWS, most=MOST_CELLS // width)
    return rows


def _adds_up(scores: Sequence[str], earlier: Sequence[Sequence[str]]) -> bool:
    """Whether a row without a label holds the sums of the columns."""
    if len(earlier) < 2:
        return False
    return all(
        values.number_or_zero(score) == sum(values.number_or_zero(row[at]) for row in earlier)
        for at, score in enumerate(scores)
    )


def _are_the_best(scores: Sequence[str], earlier: Sequence[Sequence[str]]) -> bool:
    """Whether "Max" is the columns' maximum, and no player."""
    return (
        len(scores) > 1
        and len(earlier) > 2
        and all(
            values.number_or_zero(score) == max(values.number_or_zero(row[at]) for row in earlier)
            for at, score in enumerate(scores)
        )
    )


def _scores(lanes: Iterable[_Lane], results: Sequence[int]) -> list[list[str]]:
    return [[lane.cells[at] for at in results] for lane in lanes]


def _melted(header: Sequence[Heading], lanes: Sequence[_Lane], notes: Notes) -> Iterator[Row]:
    series = _series_in(header)
    taken = {at for places in series.values() for at in places.values()}
    totals = [at for at, each in enumerate(header) if each.column in _SUMS and at not in taken]
    finished = [places[Column.TOTAL] for places in series.values() if Column.TOTAL in places]
    unclear = [at for at, each in enumerate(header) if not each.known and _holds_results(lanes, at)]
    if len(finished) == len(series):
        unnamed_sums = [
            at for at in unclear if sums.holds([_scored(header, each, finished, [at]) for each in lanes], at)
        ]
        totals, unclear = sorted(totals + unnamed_sums), [at for at in unclear if at not in unnamed_sums]
        scored = [_scored(header, lane, [*finished, *unclear], totals) for lane in lanes]
        if unclear and not any(sums.holds(scored, at) for at in totals):
            scored = [sums.without(each, unclear) for each in scored]
            if not any(sums.holds(scored, at) for at in totals):
                raise Refused(SheetFlaw.UNCLEAR_COLUMN, column=header[unclear[0]].text or f"#{unclear[0] + 1}")
        else:  # the sum shows them to be series, such as "Osterskat"
            series = _series_in([_as_series(each) if at in unclear else each for at, each in enumerate(header)])
            taken.update(unclear)
        sums.check(header, scored, totals, notes)
    for at, each in enumerate(header):
        about_the_player = each.column in FIELDS and each.column not in OF_A_SERIES
        if each.text and at not in taken and at not in totals and not about_the_player:
            notes.mention(Finding.UNUSED_COLUMNS, each.text)
    for lane in lanes:
        for (occasion, _), places in series.items():
            told = {column.name.lower(): lane.cells[at] for column, at in places.items() if column in FIELDS}
            if not values.is_absent(told.get("points") or told.get("total", "")):
                when = occasion.within(lane.who.occasion)._asdict()
                yield lane.who._replace(line=lane.lines[min(places.values())], **when | told)


def _as_series(unknown: Heading) -> Heading:
    return unknown._replace(occasion=Occasion(series=values.ANOTHER))


def _series_in(header: Sequence[Heading]) -> dict[tuple[Occasion, int], dict[Column, int]]:
    """The columns of each series. A date that stands twice had two series."""
    groups: defaultdict[tuple[Occasion, int], dict[Column, int]] = defaultdict(dict)
    seen = Counter[tuple[Occasion, Column]]()
    for at, each in enumerate(header):
        column = each.column or Column.TOTAL
        if each.dated and column in (*OF_A_SERIES, Column.SUM):
            seen[each.occasion, column] += 1
            groups[each.occasion, seen[each.occasion, column]][column] = at
    found: dict[tuple[Occasion, int], dict[Column, int]] = {}
    last = max((values.ordinal_or_zero(occasion.series) for occasion, _ in groups), default=0)
    for (occasion, time), places in groups.items():
        if places.keys().isdisjoint(RESULTS):
            continue
        if occasion.series == values.ANOTHER:
            occasion = occasion._replace(series=str(last + time))
        elif not occasion.series and time > 1:
            occasion = occasion._replace(series=str(time))
        elif time > 1:  # "Serie 1, Serie 2, Serie 1, Serie 2"
            occasion = occasion._replace(matchday=occasion.matchday or str(time))
        if Column.SCORE in places and places.keys().isdisjoint((Column.TABLE, Column.SUM, Column.TOTAL)):
            places[Column.TOTAL] = places.pop(Column.SCORE)
        if places.keys().isdisjoint((Column.WON, Column.GAMES)):
            first = min(at for column, at in places.items() if column in RESULTS)
            table = {Column.TABLE: places[Column.TABLE]} if Column.TABLE in places else {}
            places = {Column.TOTAL: places.get(Column.TOTAL, first), **table}
        found[occasion, time] = result_places(places)
    return found


def _holds_results(lanes: Sequence[_Lane], at: int) -> bool:
    cells = [lane.cells[at] for lane in lanes if not values.is_absent(lane.cells[at])]
    if not cells or not all(map(values.is_number, cells)):
        return False
    return int(median(abs(values.number_or_zero(cell)) for cell in cells)) in LIKE_A_RESULT


def _scored(header: Sequence[Heading], lane: _Lane, results: Iterable[int], totals: Iterable[int]) -> sums.Scored:
    scores = {}
    for at in results:
        with in_line(lane.lines[at]):
            if not values.is_absent(lane.cells[at]):
                scores[at] = values.result(lane.cells[at], header[at].text if lane.who.line else lane.who.name)
    adjustments = [at for at, each in enumerate(header) if each.column is Column.ADJUSTMENT]
    return sums.Scored(
        name=" ".join(filter(None, (lane.who.first_name, lane.who.last_name or lane.who.name))),
        lines=lane.lines,
        scores=scores,
        totals={at: values.number_or_zero(lane.cells[at]) for at in totals if values.is_number(lane.cells[at])},
        adjustments=[values.number_or_zero(lane.cells[at]) for at in adjustments[:3]],
    )
