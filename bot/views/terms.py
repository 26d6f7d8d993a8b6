"""The terms on which a table plays. A club's table, a lesson and a casual series differ only in these."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rules import Card
from rules.game import Move

HOUR = 3600


@dataclass(frozen=True, slots=True)
class Position:
    """A prepared deal, and the moves that are already made when it comes on the table."""

    deal: tuple[Card, ...]
    moves: tuple[Move, ...] = ()
    bock: bool = False


@dataclass(frozen=True, slots=True)
class Script:
    """A lesson. For each move after its position, the words that may be said; a computer says the first."""

    lesson: int
    cues: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class TurnClock:
    reminder_seconds: float = 60
    turn_seconds: float = 180


class Absence(StrEnum):
    STAND_IN = auto()  # a computer plays on for him
    FORFEIT = auto()  # the clock passes or gives his game up, and the next deal waits for him


class Admission(StrEnum):
    OPEN = auto()  # anyone may sit down, and get up again before the first deal
    DRAWN = auto()  # the chairs are given; only one that is given up goes to a newcomer
    NOBODY = auto()


class Help(StrEnum):
    NONE = auto()
    ALONE = auto()  # hints, while the list holds no other person
    PRACTICE = auto()


class Counts(StrEnum):
    LIST = auto()  # its own list, and statistics
    EVENING = auto()  # a club evening as well
    DAY = auto()  # the day's standings alone
    NOTHING = auto()


@dataclass(frozen=True, slots=True)
class Terms:
    """Stored as JSON while the table is open: a new field needs a default, and none may be renamed."""

    positions: tuple[Position, ...] = ()  # else each deal is shuffled
    clock: TurnClock | None = None
    lobby_seconds: float = HOUR / 2
    absence: Absence = Absence.STAND_IN
    admission: Admission = Admission.OPEN
    public: bool = True  # it has a message in its channel
    binding: bool = True  # it keeps its players from other binding tables
    help: Help = Help.ALONE
    counts: Counts = Counts.LIST
    extra_rounds: bool = True
    fixed_strength: bool = False
    seed: int | None = None  # under it the computers answer each position alike, at full strength
    script: Script | None = None


def club_terms(clock: TurnClock) -> Terms:
    return Terms(
        clock=clock,
        lobby_seconds=6 * HOUR,
        absence=Absence.FORFEIT,
        admission=Admission.DRAWN,
        help=Help.NONE,
        counts=Counts.EVENING,
        extra_rounds=False,
        fixed_strength=True,
    )


def prepared_terms(positions: tuple[Position, ...], shown: Help, counts: Counts, seed: int | None = None) -> Terms:
    """One person against computers, in private and at leisure."""
    return Terms(
        positions=positions,
        seed=seed,
        admission=Admission.NOBODY,
        public=False,
        binding=False,
        help=shown,
        counts=counts,
        extra_rounds=False,
        fixed_strength=True,
    )
