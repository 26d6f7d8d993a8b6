"""A blank Spielliste for each table, to be kept by hand. This blocks."""

from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate
from typing import TYPE_CHECKING

from bot.screens.club.printing import BOLD, GREY, PLAIN, load_fonts
from bot.screens.lettering import printable
from bot.screens.texts.club import evening as evening_words
from bot.screens.texts.club import sheets as say
from rules.scorelist import DEFENCE_BONUS, GAME_BONUS, SERIES_ROUNDS, dealer

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

# In points, from the lower left corner of an A4 page.
_PAGE = (595.28, 841.89)
_LEFT, _RIGHT = 28.0, 567.0
_TITLE, _TOP, _BODY, _BOTTOM = 803.0, 778.0, 722.0, 42.0
_ABOUT_A_GAME = (18, 19, 13, 13, 11, 11, 11, 11, 11, 11, 25, 25)  # widths
_PASSED_IN, _COUNT = 13, 16
_FOOT_ROW, _TALLEST_ROW = 19, 20
_THIN, _THICK = 0.3, 1.0


def blank_lists(title: str, series: int, tables: Sequence[Sequence[str]], rounds: int, language: str) -> bytes:
    """A page for twelve rounds. Each table is its players' names, by seat."""
    from reportlab.pdfgen.canvas import Canvas

    load_fonts()
    saved = BytesIO()
    canvas = Canvas(saved, pagesize=_PAGE)
    canvas.setTitle(title)
    for number, names in enumerate(tables, 1):
        place = f"{evening_words.SERIES(language, n=series)} · {evening_words.TABLE(language, n=number)}"
        for done in range(0, rounds, SERIES_ROUNDS):
            page = _Page(canvas, len(names), range(done, min(done + SERIES_ROUNDS, rounds)), language)
            page.draw_form(last=done + SERIES_ROUNDS >= rounds)
            page.fill_in(title, place, names)
            canvas.showPage()
    canvas.save()
    return saved.getvalue()


class _Page:
    def __init__(self, canvas: "Canvas", size: int, rounds: range, language: str) -> None:
        self._canvas, self._size, self._rounds, self._language = canvas, size, rounds, language
        self._deals = range(rounds.start * size + 1, rounds.stop * size + 1)
        self._about = list(accumulate(_ABOUT_A_GAME, lambda x, width: x + width, initial=_LEFT))
        self._column = (_RIGHT - _PASSED_IN - self._about[-1]) / size
        self._seats = [self._about[-1] + seat * self._column for seat in range(size + 1)]

    def fill_in(self, title: str, place: str, names: Sequence[str]) -> None:
        self._canvas.setFont(BOLD, 18)
        self._canvas.drawRightString(_RIGHT, _TITLE, place)
        self._canvas.drawString(_LEFT, _TITLE, say.SPIELLISTE(self._language))
        self._fitted(title, _LEFT, _TITLE - 12, _RIGHT - _LEFT, PLAIN, lines=1, centred=False)
        for x, name in zip(self._seats, names, strict=False):
            self._fitted(name, x + 2, _TOP - 27, self._column - 4, BOLD, lines=3, centred=True)

    def _fitted(
        self, text: str, x: float, middle: float, width: float, font: str, *, lines: int, centred: bool
    ) -> None:
        """Never cut: broken into lines, and as small as it takes."""
        from reportlab.lib.utils import simpleSplit

        canvas, text, size = self._canvas, printable(text), 11.0
        while True:
            parts = simpleSplit(text.replace("-", "- "), font, size, width)
            parts = [part.replace("- ", "-") for part in parts]
            if len(parts) * size <= lines * 11 and all(canvas.stringWidth(part, font, size) <= width for part in parts):
                break
            size *= 0.92
        canvas.setFont(font, size)
        for at, part in enumerate(parts):
            y = middle + ((len(parts) - 1) / 2 - at - 0.3) * size
            if centred:
                canvas.drawCentredString(x + width / 2, y, part)
            else:
                canvas.drawString(x, y, part)

    def draw_form(self, *, last: bool) -> None:
        """All tables of a size share it, which keeps 75 lists quick and small."""
        canvas, name = self._canvas, f"list-{self._size}-{self._rounds.start}"
        if not canvas.hasForm(name):
            canvas.beginForm(name)
            self._head()
            self._foot(self._body(), last=last)
            canvas.endForm()
        canvas.doForm(name)

    def _line(self, x: float, y: float, to_x: float, to_y: float, weight: float) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.line(x, y, to_x, to_y)

    def _upright(self, text: str, left: float, right: float) -> None:
        self._canvas.saveState()
        self._canvas.translate((left + right) / 2 + 2.5, _BODY + 3)
        self._canvas.rotate(90)
        self._canvas.drawString(0, 0, text)
        self._canvas.restoreState()

    def _parts(self, seat: float) -> list[float]:
        """Where a player's three columns start, and where the last ends."""
        end = seat + self._column
        return [seat, end - 2 * _COUNT, end - _COUNT, end]

    def _head(self) -> None:
        canvas, language = self._canvas, self._language
        canvas.setFont(PLAIN, 8)
        for phrase, left, right in zip(say.ABOUT_A_GAME, self._about, self._about[1:], strict=False):
            self._upright(phrase(language), left, right)
        self._upright(say.PASSED_IN(language), self._seats[-1], _RIGHT)
        canvas.setFont(PLAIN, 6.5)
        for number, seat in enumerate(self._seats[:-1], 1):
            canvas.drawString(seat + 2, _TOP - 8, say.SEAT_NUMBER(language, n=number))
            parts = self._parts(seat)
            for phrase, left, right in zip(say.OF_A_PLAYER, parts, parts[1:], strict=False):
                canvas.drawCentredString((left + right) / 2, _BODY + 3, phrase(language))
        self._line(_LEFT, _TOP, _RIGHT, _TOP, _THICK)
        self._line(self._seats[0], _BODY + 11, self._seats[-1], _BODY + 11, _THIN)

    def _body(self) -> float:
        """A row for each deal, and a rule after each round. Returns where it ends."""
        canvas, carried = self._canvas, bool(self._rounds.start)
        height = min((_BODY - _BOTTOM - 5 * _FOOT_ROW - 10) / (len(self._deals) + carried), _TALLEST_ROW)
        top = _BODY - height if carried else _BODY
        rows = [top - at * height for at in range(len(self._deals) + 1)]
        canvas.setFillColor(GREY)
        for deal, y in zip(self._deals, rows[1:], strict=True):
            canvas.rect(self._seats[dealer(deal, self._size)], y, self._column, height, stroke=0, fill=1)
        canvas.setFillColor("black")
        canvas.setFont(PLAIN, 8)
        if carried:
            canvas.drawString(_LEFT + 3, top + height / 2 - 3, say.CARRIED(self._language))
        for deal, y in zip(self._deals, rows[1:], strict=True):
            canvas.drawRightString(self._about[1] - 3, y + height / 2 - 3, str(deal))
        for at, y in enumerate(rows):
            self._line(_LEFT, y, _RIGHT, y, _THIN if at % self._size else _THICK)
        self._line(_LEFT, _BODY, _RIGHT, _BODY, _THICK)
        for x in self._about[1:-3]:
            self._line(x, _TOP, x, _BODY, _THIN)
            self._line(x, top, x, rows[-1], _THIN)
        return rows[-1]

    def _foot(self, top: float, *, last: bool) -> None:
        canvas, language = self._canvas, self._language
        labels = [say.CARRIED(language)]
        if last:
            labels = [
                say.SUMS(language),
                say.OWN_GAMES(language, n=GAME_BONUS),
                say.OTHERS_GAMES(language, n=DEFENCE_BONUS[self._size]),
                say.FINAL(language),
                say.SIGNATURE(language),
            ]
        bottom, sums = top - len(labels) * _FOOT_ROW, top - _FOOT_ROW
        for at, label in enumerate(labels, 1):
            y, final = top - at * _FOOT_ROW, label == say.FINAL(language)
            canvas.setFont(BOLD if final else PLAIN, 9)
            canvas.drawString(_LEFT + 3, y + 6, label)
            self._line(_LEFT, y, _RIGHT, y, _THICK if at >= len(labels) - 2 else _THIN)
        for x in (_LEFT, *self._seats, _RIGHT):
            self._line(x, _TOP, x, bottom, _THICK)
        self._line(self._about[-3], _TOP, self._about[-3], sums, _THICK)
        self._line(self._about[-2], _TOP, self._about[-2], sums, _THIN)
        for seat in self._seats[:-1]:
            for x in self._parts(seat)[1:-1]:
                self._line(x, _BODY + 11, x, sums, _THIN)
        canvas.setFont(PLAIN, 8)
        canvas.drawString(_LEFT, bottom - 11, say.CHECKS(language, deals=self._deals[-1]))
