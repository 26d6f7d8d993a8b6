"""The taps of an import's preview, and the one for a series' paper."""

from bot.screens.club.taps import AtEvening
from bot.screens.tap import Tap


class OnPreview(Tap):
    token: int


class ShowImport(OnPreview, kind="import-show"): ...


class DateImport(OnPreview, kind="import-day"): ...


class FileImport(OnPreview, kind="import-for"):
    part: int  # of the selects that the choices need


class NameImport(OnPreview, kind="import-name"):
    league: bool


class Import(OnPreview, kind="import"):
    seen: str
    correcting: bool


class CancelImport(OnPreview, kind="import-not"): ...


class PrintSeries(AtEvening, kind="evening-print"): ...
