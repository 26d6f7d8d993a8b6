"""The two ways to say no. The wording belongs to whoever shows it."""

from enum import Enum, StrEnum, auto


class Fault(StrEnum):
    BAD_DEAL = auto()
    UNKNOWN_MOVE = auto()
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_A_BID = auto()
    BID_TOO_LOW = auto()
    BAD_CONTRACT = auto()
    NULL_BELOW_BID = auto()
    BAD_DISCARD = auto()
    JACK_PUSHED = auto()
    NOT_YOUR_CARD = auto()
    MUST_FOLLOW = auto()
    NOT_ALLOWED = auto()


class IllegalMove(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Refused(Exception):
    """Anything else that a person asks for or reports. `values` fill the wording's gaps and may hold users' text."""

    def __init__(self, cause: Enum, **values: object) -> None:
        super().__init__(cause, values)
        self.cause, self.values = cause, values
