"""Why a request at a table is refused. Screens word it."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    NO_TABLE = auto()
    TABLE_GONE = auto()
    NOT_SEATED = auto()
    SEATED_ELSEWHERE = auto()
    TABLE_FULL = auto()
    SEAT_GIVEN_AWAY = auto()
    NO_DEAL_LEFT = auto()
    TURNED_AWAY = auto()
    KNOCK_OVER = auto()
    TOO_MANY_COMPUTERS = auto()
    STALE = auto()
    SITTING_OUT = auto()
    PAUSED = auto()
    NOT_NOW = auto()
    NO_HINTS = auto()
    NO_LIST = auto()
    NO_SUCH_GAME = auto()
    MAY_NOT_POST = auto()
    ALREADY_SHOWN = auto()
    NOT_MODERATOR = auto()
    NOT_MANAGER = auto()
    TWO_FIRST = auto()
    OLD_BUTTON = auto()
    CHANGED_SINCE = auto()
    ONLY_IN_SERVERS = auto()
    MISSING_PERMISSIONS = auto()
