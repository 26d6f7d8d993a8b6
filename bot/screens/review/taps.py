"""The taps of a review. Each names its game by the list and the line."""

from bot.screens.tap import Tap

VERDICT = 0  # the page before the first step


class TurnTo(Tap, kind="review-page"):
    harmless = True

    list_id: int
    number: int
    page: int | None = None  # else the one that is picked


class TryAgain(Tap, kind="review-retry"):
    list_id: int
    number: int
    seat: int
    at: int  # so many moves stand


class ShowInChannel(Tap, kind="review-share"):
    list_id: int
    number: int
