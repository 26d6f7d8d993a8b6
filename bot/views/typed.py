"""Why a typed game cannot be read."""

from enum import Enum, auto


class Unclear(Enum):
    GAME_TOO_LONG = auto()
    UNKNOWN_WORD = auto()
    UNCLEAR_NAME = auto()
    STRAY_NUMBER = auto()
    CONTRADICTION = auto()
