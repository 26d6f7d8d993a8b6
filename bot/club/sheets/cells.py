"""From the bytes of a CSV or xlsx file to rows of text, within limits of size."""

import csv
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, StringIO
from typing import TypeAlias
from zipfile import ZipFile

from charset_normalizer import from_bytes

from bot.views.sheets import SheetFlaw
from rules import Refused

MEGABYTE = 1024 * 1024
LARGEST_FILE = 16 * MEGABYTE
LARGEST_UNPACKED = 32 * MEGABYTE
LARGEST_WHOLE_PART = 2 * MEGABYTE  # openpyxl holds a part in memory, unless it is made of rows
LONGEST_ROW = 64 * 1024
BEST_COMPRESSION = 100  # real sheets reach about a tenth of this
MOST_ROWS, MOST_COLUMNS, MOST_PARTS = 250_000, 50, 500
MOST_ELEMENTS, MOST_IN_WHOLE_PART = 2_500_000, 150_000  # of XML: reading takes time for each, however short
EXCEL_ROWS = 2**20
ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le"]  # what Excel, LibreOffice and Numbers save
OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF")  # the first is xls, or an xlsx with a password

Rows: TypeAlias = Iterator[tuple[int, list[str]]]  # each with its line number


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refused(SheetFlaw.TOO_LARGE, megabytes=LARGEST_FILE // MEGABYTE)


def grids(data: bytes) -> Iterator[Rows]:
    """Each way to read the file: the sheets of a workbook, or a text with each separator."""
    check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        yield from _sheets(data)
        return
    # Only the headings are judged: rare names, such as Şükrü, look more like a wrong encoding than their mojibake does.
    decoded = from_bytes(data, steps=1, chunk_size=32, cp_isolation=ENCODINGS, threshold=1).best()
    if decoded is None or data.startswith(OTHER_FORMATS):
        raise Refused(SheetFlaw.UNREADABLE)
    text = str(decoded)
    if max(text.count("\n"), text.count("\r")) > MOST_ROWS:
        raise Refused(SheetFlaw.TOO_MANY_ROWS, most=MOST_ROWS)
    for separator in ";,\t":
        yield _text_rows(text, separator)


def _text_rows(text: str, separator: str) -> Rows:
    def lines() -> Iterator[str]:
        for line in StringIO(text, newline=None):
            if len(line) > csv.field_size_limit():
                raise csv.Error
            yield line

    reader, number = csv.reader(lines(), delimiter=separator, skipinitialspace=separator != "\t"), 1
    try:
        for row in reader:
            yield number, row[:MOST_COLUMNS]
            number = reader.line_num + 1
    except csv.Error:
        raise Refused(SheetFlaw.BROKEN_ROW, line=number) from None


def _sheets(data: bytes) -> Iterator[Rows]:
    from openpyxl import load_workbook  # it loads NumPy

    with _reading():
        _check_unpacked(data)
        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs write wrong ones
        yield _sheet_rows(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True))


def _sheet_rows(rows: Iterator[tuple[object, ...]]) -> Rows:
    with _reading():
        for number, row in enumerate(rows, 1):
            filled = row.count(None) < len(row)
            if number > (MOST_ROWS if filled else EXCEL_ROWS):  # a stray format may sit in the very last row
                raise Refused(SheetFlaw.TOO_MANY_ROWS, most=MOST_ROWS)
            if filled:
                yield number, ["" if cell is None else str(cell) for cell in row]


def _check_unpacked(data: bytes) -> None:
    """A few kilobytes of zip can unpack to gigabytes. `ZipFile` never reads past a part's stated size."""
    too_large = Refused(SheetFlaw.TOO_LARGE, megabytes=LARGEST_FILE // MEGABYTE)
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise too_large
        if any(part.file_size > max(LONGEST_ROW, BEST_COMPRESSION * part.compress_size) for part in parts):
            raise too_large
        elements = 0
        for part in (part for part in parts if "/media/" not in part.filename):
            xml, of_rows = archive.open(part).read(part.file_size), "/worksheets/" in part.filename
            elements += (own := xml.count(b"<") - xml.count(b"</"))
            if elements > MOST_ELEMENTS:
                raise too_large
            if len(xml) > LARGEST_WHOLE_PART or own > MOST_IN_WHOLE_PART:
                starts = range(0, len(xml) - LONGEST_ROW, LONGEST_ROW)
                if not of_rows or any(xml.find(b"row ", start, start + LONGEST_ROW) < 0 for start in starts):
                    raise too_large


@contextmanager
def _reading() -> Iterator[None]:
    """A damaged workbook can raise nearly anything from within openpyxl."""
    try:
        yield
    except Refused:
        raise
    except Exception:
        raise Refused(SheetFlaw.UNREADABLE) from None


warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which are not read
