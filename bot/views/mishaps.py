"""Why a request fails between the bot and Discord. Screens word it."""

from enum import StrEnum, auto


class Mishap(StrEnum):
    OWN_WORK_WAITS = auto()
    SERVER_WORK_WAITS = auto()
    BOT_NOT_INVITED = auto()
    CLOSED_THREAD = auto()
    OLD_COMMAND = auto()
    UPLOAD_TOO_LARGE = auto()
