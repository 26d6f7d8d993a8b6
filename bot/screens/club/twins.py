"""Asking whether two entries with one name are one person."""

from collections.abc import Callable, Sequence

from bot.screens.club import taps
from bot.screens.club.parts import row
from bot.screens.layout import GOLD, Box, Button, Screen
from bot.screens.look import escaped
from bot.screens.tap import Tap
from bot.screens.texts.club import people as say
from bot.views.people import Twins
from rules.names import clean
from rules.scorelist import Player


class SettleAtDesk(taps.AtEvening, kind="desk-twins"):
    guest: int
    member: int
    same: bool


class SettleOnPad(taps.OnPad, kind="pad-twins"):
    guest: int
    member: int
    same: bool


class SettleTypedTwice(taps.AtEvening, kind="desk-twice"):
    players: str  # ids, joined by hyphens: the first is asked about, and the others wait
    nth: int  # bearer of the name, to be signed up; 0 if there is only one


def _question(text: str, same: Tap, two: Tap, language: str) -> Screen:
    return (Box((text, *row(Button(same, say.SAME(language)), Button(two, say.TWO(language)))), GOLD),)


def same_person(pairs: Sequence[Twins], answer: Callable[[int, int, bool], Tap] | None, language: str) -> Screen:
    """About the first of these, if any. Whoever may not answer is told who can."""
    if not pairs:
        return ()
    guest, member = pairs[0]
    name = escaped(clean(guest.name))
    if not answer:
        return (say.ASK_THE_ORGANISER(language, name=name),)
    text = say.TWINS(language, name=name, member=f"<@{member.discord_id}>")
    return _question(text, answer(guest.id, member.id, True), answer(guest.id, member.id, False), language)


def typed_twice(player: Player, second: str, tap: SettleTypedTwice, language: str) -> Screen:
    text = say.TYPED_TWICE(language, name=escaped(clean(player.name)), second=escaped(clean(second)))
    return _question(text, SettleTypedTwice(tap.evening, tap.players, 0), tap, language)
