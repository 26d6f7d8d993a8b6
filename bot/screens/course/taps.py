"""The ways to the rules and the lessons, and out of them."""

from bot.screens.tap import Tap


class ShowRules(Tap, kind="rules"):
    table: int | None  # from whose hand he came


class TurnRules(ShowRules, kind="rules-page"):
    values: bool


class Learn(Tap, kind="learn"): ...


class FirstGame(Tap, kind="first-game"): ...
