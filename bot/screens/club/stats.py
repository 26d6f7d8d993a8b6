"""One player's statistics, with a chart. Drawing blocks, so keep it off the loop."""

from collections.abc import Sequence
from itertools import count

from PIL import Image, ImageDraw

from bot.screens.art import INK, PAPER, font, png
from bot.screens.club.parts import sections
from bot.screens.layout import Screen, Upload
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, signed, small
from bot.screens.texts import Phrase
from bot.screens.texts.club import season as say
from bot.views.club import FEWEST_DEALS, Record, StatsView
from rules import GameType

_KINDS = tuple(map(GameType, "CSHDGN"))
_WIDTH, _HEIGHT, _TOP, _MARGIN = 780, 420, 72, 24
_GRID, _CURVE = "#dcd9cd", "#1d7a45"
_MOST_GRID_LINES = 5


def stats(view: StatsView, look: Look) -> Screen:
    language, name, tally = look.language, look.name(view.player), view.tally
    if not view.deals:
        return (say.NO_STATS(language, name=name),)

    def record(label: str, own: Record) -> str:
        rate = round(100 * own.won / own.games)
        return say.RECORD(language, name=label, won=own.won, games=own.games, rate=rate, points=signed(own.points))

    def share(phrase: Phrase, some: int, of: int) -> str:
        return phrase(language, n=some, of=of, rate=round(100 * some / of)) if of else ""

    kinds = {kind: view.games[kind] for kind in _KINDS if kind in view.games}
    ramsch, declared = view.games.get(GameType.RAMSCH, Record()), tally.won + tally.lost
    unknown = declared - sum(each.games for each in kinds.values())
    doubled = [
        say.DOUBLING(language, name=word, games=own.games, points=signed(own.points))
        for word, own in view.doublings.items()
    ]
    computers = say.WITH_COMPUTERS(language, n=view.with_computers) if view.with_computers else ""
    if view.average is None:
        standing = say.SO_FAR(language, n=number(tally.total))
        too_few = say.AVERAGE_FROM(language, n=FEWEST_DEALS)
    else:
        standing, too_few = say.STATS_AVERAGE(language, n=number(round(view.average))), ""
    overall = lines(
        say.STATS(language, name=name),
        standing,
        say.LISTS(language, lists=view.lists, deals=view.deals),
        share(say.SHARE_DECLARED, *view.declared),
        share(say.DEFENDED, *view.defended),
        small(dotted(too_few, computers, say.NO_PRACTICE(language))),
    )
    rate = round(100 * tally.won / max(declared, 1))
    paid = say.RAMSCH(language, lost=ramsch.games - ramsch.won)
    marches = f"{ramsch.won}× Durchmarsch" if ramsch.won else ""
    games = lines(
        f"**{say.DECLARED(language, won=tally.won, games=declared, rate=rate)}**" if declared else "",
        *(record(look.game_name(kind), own) for kind, own in kinds.items()),
        dotted(paid, marches, signed(ramsch.points)) if ramsch.games else "",
        small(say.ONLY_SUMS(language, n=unknown)) if unknown > 0 else "",
    )
    text = sections(overall, games, lines(f"**{say.DOUBLED(language)}**", *doubled) if doubled else "")
    title = (say.CHART_BY_DEAL if view.by_deal else say.CHART_BY_LIST)(language)
    return text, Upload("verlauf.png", chart(view.running, title), f"{title}: {number(view.running[-1])}")


def chart(running: Sequence[int], title: str) -> bytes:
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step: int = next(each for each in steps if each * _MOST_GRID_LINES >= max(running) - min(running))
    low = min(running) // step * step
    high = max(-(-max(running) // step) * step, low + step)
    image = Image.new("RGB", (_WIDTH, _HEIGHT), PAPER)
    draw, levels = ImageDraw.Draw(image), range(low, high + 1, step)
    left, right = _MARGIN + 10 + max(font(24).getlength(number(level)) for level in levels), _WIDTH - _MARGIN

    def height(points: int) -> float:
        return _TOP + (_HEIGHT - _TOP - _MARGIN) * (high - points) / (high - low)

    draw.text((_MARGIN, 40), title, INK, font(27), anchor="ls")
    draw.text((right, 40), signed(running[-1]), _CURVE, font(30, bold=True), anchor="rs")
    for level in levels:
        draw.line((left, height(level), right, height(level)), _GRID if level else INK, 2)
        draw.text((left - 10, height(level)), number(level), INK, font(24), anchor="rm")
    across = (right - left) / (len(running) - 1)
    draw.line([(left + across * n, height(points)) for n, points in enumerate(running)], _CURVE, 5, "curve")
    return png(image)
