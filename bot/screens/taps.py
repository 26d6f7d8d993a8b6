"""The taps on a table's public message, on lists and on settings."""

from bot.screens.tap import Tap


class Join(Tap, kind="join"):
    table: int


class MyCards(Tap, kind="cards"):
    table: int


class AnotherRound(Tap, kind="another-round"):
    table: int


class ShowList(Tap, kind="list"):
    list_id: int
    start: int | None = None


class ShowReview(Tap, kind="review"):
    list_id: int
    number: int  # of the line, unless one is picked


class PickDeck(Tap, kind="prefer-deck"): ...


class PickLanguage(Tap, kind="prefer-language"): ...


class PickHouseRules(Tap, kind="house-rules"): ...


class PickTriggers(Tap, kind="house-bock"): ...


class PickScoring(Tap, kind="house-scoring"): ...


class ForgetMe(Tap, kind="forget"): ...


class CloseTable(Tap, kind="close"): ...


class PlayDaily(Tap, kind="daily"): ...


class DayStandings(Tap, kind="daily-standings"): ...


class OwnDay(Tap, kind="daily-own"):
    day: str  # ISO 8601


class PickMorning(Tap, kind="daily-morning"): ...


class CallMe(Tap, kind="call-me"):
    wanted: bool
