"""The call for players, and the choice to be called."""

from collections.abc import Iterable

from bot.screens.layout import GREEN, Button, Row, Screen
from bot.screens.taps import CallMe, Join
from bot.screens.texts import joining as say
from bot.screens.texts.table import JOIN


def call_me(language: str, *, wanted: bool = True) -> Button:
    return Button(CallMe(wanted), (say.CALL_ME if wanted else say.STOP_CALLING)(language))


def choice(called: bool, language: str) -> Screen:
    return (say.BEING_CALLED if called else say.NOT_BEING_CALLED)(language), Row(
        (call_me(language, wanted=not called),)
    )


def call(table_id: int, discord_ids: Iterable[int], language: str) -> Screen:
    mentions = " ".join(f"<@{each}>" for each in discord_ids)
    buttons = Button(Join(table_id), JOIN(language), GREEN), call_me(language, wanted=False)
    return say.CALL(language, names=mentions, id=table_id), Row(buttons)
