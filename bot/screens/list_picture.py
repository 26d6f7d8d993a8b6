"""The Spielliste as a picture, narrow enough to read on a phone."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.screens import results
from bot.screens.art import INK, PAPER, draw_suit, font, png
from bot.screens.foot import foot
from bot.screens.lettering import printable
from bot.screens.look import Look
from bot.screens.prose import dotted, number, signed
from bot.screens.texts import cards as words
from bot.screens.texts import table as say
from bot.views.table import ListView
from rules.cards import SUITS
from rules.names import clean, labels
from rules.scorelist import Line, Player, PlayerId, Ruling, running_totals, tallies
from rules.value import Level, RamschScore

LINES_A_SHEET = 48
MOST_COLUMNS = 8
_ROW, _NOTE, _COLUMN, _GAME, _VALUE, _FIRST = 40, 26, 104, 58, 350, 362  # heights and left edges in pixels
_SECOND_LINE, _LINE_LETTERS = 24, 9  # of a name above its column
_FAINT, _RULE, _STRIPE, _LOSS = "#5f636b", "#c9c6bb", "#f3f0e4", "#c01824"


def sheet(view: ListView, look: Look, start: int = 0) -> bytes:
    """The lines from `start` on that fit one sheet, with the sums beneath the last of them."""
    shown, language = view.lines[start : start + LINES_A_SHEET], look.language
    on_sheet = {player for line in shown for player in line.players}
    sums = [tally for tally in tallies(view.lines, view.chairs) if tally.player in on_sheet][:MOST_COLUMNS]
    below = foot(sums, view.rules, language) if start + LINES_A_SHEET >= len(view.lines) else []
    notes = [_note(line, language) for line in shown]
    heads = [_two_lines(name) for name in _names([view.players[tally.player] for tally in sums], look)]
    head_height = _ROW + _SECOND_LINE if any(len(head) > 1 for head in heads) else _ROW
    height = head_height + _ROW * (len(shown) + len(below)) + _NOTE * sum(map(bool, notes)) + 8
    paper = _Paper(height, [tally.player for tally in sums])

    paper.text(_GAME - 12, say.SHEET_NUMBER(language), right=True, colour=_FAINT)
    paper.text(_GAME, say.SHEET_GAME(language), colour=_FAINT)
    paper.text(_VALUE, say.SHEET_VALUE(language), right=True, colour=_FAINT)
    paper.heads(heads)
    paper.next_row(head_height, INK, ruled=head_height)
    running = list(running_totals(view.lines))[start : start + LINES_A_SHEET]
    for line, note, totals in zip(shown, notes, running, strict=True):
        paper.line(line, note, totals, look)
    for row in below:
        last = row is below[-1]
        paper.text(_VALUE, row.label, right=True, bold=last)
        paper.across([signed(value) if row.added else number(value) for value in row.values], bold=last)
        paper.next_row(_ROW, _RULE)
    return png(paper.image.quantize(64, Image.Quantize.FASTOCTREE))  # a third of the bytes to pack and upload


def _names(players: Sequence[Player], look: Look) -> list[str]:
    """An emoji is spelt out only where it is all of a name, or all that tells two names apart."""
    bare = {player.id: printable(clean(player.name), emoji=False) for player in players}
    names = {}
    for player in players:
        enough = any(map(str.isalnum, bare[player.id])) and list(bare.values()).count(bare[player.id]) == 1
        names[player.id] = (bare[player.id] if enough else printable(clean(player.name))) or look.plain_name(player)
    return list(labels(names).values())


def _two_lines(name: str) -> list[str]:
    if len(name) <= _LINE_LETTERS:
        return [name]
    middle = (len(name) + 1) // 2
    gaps = [at + 1 for at, char in enumerate(name) if char in " -_…"]
    even = [at for at in gaps if max(at - 1, len(name) - at) <= _LINE_LETTERS + 1 and at < len(name)]
    if not even:
        return [name[:middle] + "-", name[middle:]]
    at = min(even, key=lambda at: abs(at - middle))
    return [name[:at].strip(), name[at:]]


def _note(line: Line, language: str) -> str:
    """All that the value holds beyond game and Spitzen, every doubling included."""
    result, notes = line.result, []
    if isinstance(result, Ruling):
        notes.append(printable(result.note))
    elif isinstance(result, RamschScore):
        notes.append(results.ramsch_sum(result, language))
    elif result:
        notes.append(_levels(result.levels, language))
        if result.overbid:
            notes.append(f"{words.OVERBID_SHORT(language)} ({result.facts.bid})")
        notes.append(results.ending(result, language))
        if doublings := results.doublings(result):
            loss = "" if result.won else f", {words.LOST(language)} {signed(result.points)}"
            notes.append(f"{result.value}{doublings}{loss}")
    if line.stand_in:
        notes.append(say.SHEET_STAND_IN(language))
    return dotted(*notes)


def _levels(levels: Sequence[Level], language: str) -> str:
    announced = (Level.SCHNEIDER_ANNOUNCED, Level.SCHWARZ_ANNOUNCED)
    named = ((" " if level in announced else ", ") + words.LEVELS[level](language) for level in levels[1:])
    return "".join(named).removeprefix(", ")


@lru_cache(maxsize=512)
def _lettering(text: str, size: int, bold: bool) -> Image.Image:
    """Setting type is half the cost of a sheet, and a list repeats its words and values."""
    typeface = font(size, bold=bold)
    mask = Image.new("L", (int(typeface.getlength(text)) + 1, size * 3 // 2))
    ImageDraw.Draw(mask).text((0, size), text, 255, typeface, anchor="ls")
    return mask


class _Paper:
    def __init__(self, height: int, players: Sequence[PlayerId]) -> None:
        self.image = Image.new("RGB", (_FIRST + _COLUMN * len(players) + 4, height), PAPER)
        self._draw, self._top = ImageDraw.Draw(self.image), 4
        self._edges = {player: _FIRST + _COLUMN * column for column, player in enumerate(players)}

    def text(self, x: int, text: str, *, right: bool = False, bold: bool = False, colour: str = INK) -> None:
        lettering = _lettering(text, 27, bold)
        self.image.paste(colour, (x - lettering.width if right else x, self._top + 2), lettering)

    def across(self, texts: Sequence[str], *, bold: bool) -> None:
        for edge, text in zip(self._edges.values(), texts, strict=True):
            self._fitted(edge, 2, text, 27, bold)

    def heads(self, names: Sequence[Sequence[str]]) -> None:
        for edge, name in zip(self._edges.values(), names, strict=True):
            for row, part in enumerate(name):
                self._fitted(edge, 2 + row * _SECOND_LINE, part, 27 if len(name) == 1 else 23, True)

    def _fitted(self, edge: int, down: int, text: str, size: int, bold: bool) -> None:
        """Set smaller if need be, never cut."""
        width = font(size, bold=bold).getlength(text)
        size = min(size, int(size * (_COLUMN - 12) / max(width, 1)))
        lettering = _lettering(text, size, bold)
        self.image.paste(INK, (edge + _COLUMN - 8 - lettering.width, self._top + down + 27 - size), lettering)

    def next_row(self, height: int, rule: str, ruled: int = _ROW) -> None:
        for edge in self._edges.values():
            self._draw.line((edge, self._top, edge, self._top + ruled), _RULE)
        self._top += height
        self._draw.line((0, self._top - 1, self.image.width, self._top - 1), rule, 2 if rule == INK else 1)

    def line(self, line: Line, note: str, running: Mapping[PlayerId, int], look: Look) -> None:
        result, height = line.result, _ROW + _NOTE if note else _ROW
        if line.number % 2 == 0:
            self._draw.rectangle((0, self._top + 1, self.image.width, self._top + height), _STRIPE)
        self.text(_GAME - 12, str(line.number), right=True, colour=_FAINT)
        if result is None:
            self.text(_GAME, words.PASSED(look.language), colour=_FAINT)
        elif isinstance(result, Ruling):
            self.text(_GAME, words.RULING(look.language))
        elif isinstance(result, RamschScore):
            self.text(_GAME, "Ramsch")
        else:
            contract = result.facts.contract
            spitzen = "" if contract.is_null else results.spitzen(result.facts.spitzen, look.language)
            if contract.game_type in SUITS:
                draw_suit(self.image, look.deck, contract.game_type, (_GAME, self._top + 7), 26)
                self.text(_GAME + 36, spitzen)
            else:
                self.text(_GAME, look.contract(contract) if contract.is_null else f"Grand {spitzen}")
            value = signed(result.points) if result.points in line.changes else number(result.points)  # Bierlachs
            self.text(_VALUE, value, right=True, colour=INK if result.won else _LOSS)
        for player, change in zip(line.players, line.changes, strict=True):
            if change and player in self._edges:
                right = self._edges[player] + _COLUMN - 8
                self.text(right, number(running[player]), right=True, bold=True, colour=INK if change > 0 else _LOSS)
        if note:
            size = min(22, 22 * (self.image.width - _GAME - 8) // _lettering(note, 22, False).width)
            self.image.paste(_FAINT, (_GAME, self._top + _ROW + 17 - size), _lettering(note, size, False))
        self.next_row(height, INK if line.number % len(line.players) == 0 else _RULE)  # a bold rule ends each round
