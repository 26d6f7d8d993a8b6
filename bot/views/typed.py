"""Why a typed game cannot be written as it stands, and what it may mean."""

from enum import Enum, auto
from typing import NamedTuple

from rules import Refused
from rules.report import Report
from rules.scorelist import Line

MOST_READINGS = 8
MOST_POINTS = 9999  # bare, for one player in one line
LONGEST_NOTE = 50


class Unclear(Enum):
    GAME_TOO_LONG = auto()
    TANGLED = auto()
    UNKNOWN_WORD = auto()
    TYPO = auto()
    UNCLEAR_NAME = auto()
    WHAT_OF_HIM = auto()
    WHOSE_AUGEN = auto()
    STRAY_NUMBER = auto()
    CONTRADICTION = auto()
    TWO_READINGS = auto()
    WRONG_COUNT = auto()
    WRONG_FACTOR = auto()
    WRONG_VALUE = auto()
    NOTHING_DOUBLES = auto()
    NO_BIERLACHS = auto()
    LEVEL_DOES_NOT_COUNT = auto()
    WON_BUT_OVERBID = auto()
    LAY_IN_SKAT = auto()
    NOT_SO_WON = auto()
    NOT_THE_LOSER = auto()
    OTHER_DEAL = auto()
    BARE_POINTS = auto()


class Reading(NamedTuple):
    report: Report
    line: Line


class Question(NamedTuple):
    cause: Refused
    readings: tuple[Reading, ...]  # to choose from; there may be none
