"""Why a sheet is refused."""

from enum import Enum, auto


class SheetFlaw(Enum):
    """Of a sheet, or of numbers copied from paper."""

    TOO_LARGE = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_NAMES = auto()
    UNREADABLE = auto()
    MISSING_COLUMNS = auto()
    COLUMN_TWICE = auto()
    NO_ROWS = auto()
    BROKEN_ROW = auto()
    EMPTY_CELL = auto()
    NOT_A_NUMBER = auto()
    NOT_A_DATE = auto()
    AMBIGUOUS_DATE = auto()
    UNKNOWN_VALUE = auto()
    TWICE_IN_SERIES = auto()
    ODD_TABLE = auto()
    TOO_MANY_GAMES = auto()
    OTHER_PLAYERS = auto()
