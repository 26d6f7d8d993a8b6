"""A program that turns a workbook on standard input into JSON: each tab's name and its cells as tab-separated text.

It has a process of its own because a few kilobytes can claim gigabytes, and calamine aborts when it cannot have them.
"""

import json
import sys
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from io import BytesIO

MOST_MEMORY = 512 * 1024 * 1024
MOST_TEXT = 32 * 1024 * 1024
LONGEST_CELL = 200
DAMAGED = 3  # an exit status; any other failure is one of size


@lru_cache(10_000, typed=True)
def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.12g}"
    if isinstance(cell, date):
        return f"{cell:%Y-%m-%d}"
    return " ".join(str(cell)[:LONGEST_CELL].split())


def _tabs(data: bytes) -> Iterator[tuple[str, str]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, size = CalamineWorkbook.from_filelike(BytesIO(data)), 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet, lines = book.get_sheet_by_name(about.name, load_merged_cells=False), []
        for row in sheet.iter_rows(preserve_errors=True) if sheet.start else ():
            # A failed formula must not pass for an empty cell.
            lines.append("\t".join([_text(getattr(cell, "value", cell)) for cell in row]).rstrip("\t"))
            size += len(lines[-1]) + 1
            if size > MOST_TEXT:
                raise MemoryError
        yield about.name, "\n".join(lines)


def main() -> None:
    from python_calamine import CalamineError

    if sys.platform == "linux":
        import resource

        limits = [limit for limit in resource.getrlimit(resource.RLIMIT_AS) if limit != resource.RLIM_INFINITY]
        most = min([MOST_MEMORY, *limits])
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        json.dump(list(_tabs(sys.stdin.buffer.read())), sys.stdout)
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise
        sys.exit(DAMAGED)


if __name__ == "__main__":
    main()
