"""From the bytes of a CSV file or a workbook to rows of text, within limits of size."""

import csv
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, StringIO
from typing import Literal, NamedTuple, TypeAlias
from zipfile import BadZipFile, ZipFile

from charset_normalizer import from_bytes

from bot.club.sheets import workbook
from bot.views.sheets import SheetFlaw
from rules import Refused

MEGABYTE = 1024 * 1024
LARGEST_FILE = 16 * MEGABYTE
MOST_ROWS, MOST_COLUMNS = 250_000, 500
LARGEST_UNPACKED = 256 * MEGABYTE  # ods takes over a kilobyte a row
MOST_SECONDS = 15  # for unpacking a workbook
ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le"]  # what Excel, LibreOffice and Numbers save
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls
_BLANK = " \t\n\xa0-–—=_"  # a row of dashes is a rule

Rows: TypeAlias = Iterator[tuple[int, list[str]]]  # those that are not empty, each with its line number


class Grid(NamedTuple):
    tab: str  # its name in a workbook
    rows: Rows


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refused(SheetFlaw.TOO_LARGE, megabytes=LARGEST_FILE // MEGABYTE)


def grids(data: bytes) -> Iterator[Grid]:
    """Each way to read the file: the tabs of a workbook, or a text with each separator."""
    check_size(len(data))
    if data.startswith(_WORKBOOKS):
        tabs = _unpacked(data)
        _check_rows(sum(text.count("\n") for _, text in tabs))
        for name, text in tabs:
            yield Grid(name, _rows(text, "\t", csv.QUOTE_NONE))
        return
    # Only the headings are judged: rare names, such as Şükrü, look more like a wrong encoding than their mojibake does.
    decoded = from_bytes(data, steps=1, chunk_size=32, cp_isolation=ENCODINGS, threshold=1).best()
    if decoded is None or data.startswith(b"%PDF"):
        raise Refused(SheetFlaw.UNREADABLE)
    text = str(decoded)
    _check_rows(max(text.count("\n"), text.count("\r")))
    for separator in ";,\t|":
        yield Grid("", _rows(text, separator, csv.QUOTE_MINIMAL))


def _check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Refused(SheetFlaw.TOO_MANY_ROWS, most=MOST_ROWS)


def _unpacked(data: bytes) -> list[tuple[str, str]]:
    too_large = Refused(SheetFlaw.TOO_LARGE, megabytes=LARGEST_FILE // MEGABYTE)
    with suppress(BadZipFile, NotImplementedError, ValueError), ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise too_large
    command = [sys.executable, "-P", workbook.__file__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode == workbook.DAMAGED:
        raise Refused(SheetFlaw.UNREADABLE)
    if done.returncode:
        raise too_large
    return [(name, text) for name, text in json.loads(done.stdout)]


def _rows(text: str, separator: str, quoting: Literal[0, 3]) -> Rows:
    def lines() -> Iterator[str]:
        for line in StringIO(text, newline=None):
            if len(line) > csv.field_size_limit():
                raise csv.Error
            yield line

    reader, number = csv.reader(lines(), delimiter=separator, quoting=quoting, skipinitialspace=separator != "\t"), 1
    try:
        for row in reader:
            if any(row[MOST_COLUMNS:]):
                raise Refused(SheetFlaw.TOO_MANY_COLUMNS, line=number, most=MOST_COLUMNS)
            if "".join(row).strip(_BLANK):
                yield number, row[:MOST_COLUMNS]
            number = reader.line_num + 1
    except csv.Error:
        raise Refused(SheetFlaw.BROKEN_ROW, line=number) from None
