"""The ways to the rules and the lessons, and out of them."""

from bot.screens.tap import Tap


class ShowRules(Tap, kind="rules"): ...


class Learn(Tap, kind="learn"): ...


class FirstGame(Tap, kind="first-game"): ...
