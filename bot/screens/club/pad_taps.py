"""The taps on a list for real cards. `taps.OpenPad` leads here."""

from bot.screens.club.taps import OnPad
from bot.views.pad import Slot


class PadMore(OnPad, kind="pad-more"): ...


class PadLines(OnPad, kind="pad-lines"): ...


class PickLine(OnPad, kind="pad-line"):
    part: int


class PadJournal(OnPad, kind="pad-journal"):
    page: int = 0


class EndPad(OnPad, kind="pad-end"): ...


class GoOn(OnPad, kind="pad-on"):
    deals: int  # as planned until now


class CallBock(OnPad, kind="pad-bock"):
    start: bool  # else all that are due are cleared
    seen: str


class PickPad(OnPad, kind="pad-pick"):
    typed: str  # the stamp of a game that waits for its list


class OnLine(OnPad):
    number: int
    correcting: bool
    seen: str

    @property
    def slot(self) -> Slot:
        return Slot(self.list_id, self.number, self.correcting, self.seen)


class Undo(OnLine, kind="pad-undo"): ...


class Tell(OnLine, kind="pad-step"):
    told: str  # see `entry.encode`; for a select, its name


class WriteLine(OnLine, kind="pad-write"):
    told: str


class TypeLine(OnLine, kind="pad-type"): ...


class TellRamsch(OnLine, kind="pad-ramsch"): ...


class TellPoints(OnLine, kind="pad-points"): ...
