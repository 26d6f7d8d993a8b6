"""A request for a computer's chair, as those seated see it and as he who asked does."""

from bot.screens.hand import taps
from bot.screens.hand.parts import Canvas
from bot.screens.layout import Box, Button, Part, Row, Screen
from bot.screens.prose import lines, small
from bot.screens.taps import Join
from bot.screens.texts import joining as say
from bot.views.table import KNOCK_MINUTES, Answer, Stage


def request(canvas: Canvas) -> list[Part]:
    """Above the game, so that no card moves."""
    if not (knocker := canvas.view.knocker):
        return []
    language, table = canvas.language, canvas.table
    asks = say.ASKS if table.deal_to_come else say.ASKS_FOR_NEXT_ROUND
    buttons = (
        Button(taps.Admit(table.id, knocker.id), say.ADMIT(language)),
        Button(taps.Decline(table.id, knocker.id), say.DECLINE(language)),
    )
    return [asks(language, name=canvas.look.name(knocker)), Row(buttons)]


def waiting(canvas: Canvas) -> Screen:
    language, table, answer = canvas.language, canvas.table, canvas.view.answer
    if answer is Answer.DECLINED:
        return (say.DECLINED(language),)
    if answer is Answer.NONE:
        if table.stage is Stage.CLOSED or not (table.may_knock or table.free_chairs):
            return (say.NO_CHAIR_LEFT(language),)
        return say.UNANSWERED(language), Row((Button(Join(table.id), say.ASK_AGAIN(language)),))
    hosts = canvas.look.names(each for each in table.chairs if not each.computer and each.id not in table.away)
    text = lines(
        f"### {say.ASKED(language, names=hosts)}",
        canvas.focus.notice,
        small(say.ASKED_HELP(language, minutes=KNOCK_MINUTES)),
    )
    return Box((text,)), Row((Button(taps.Withdraw(table.id), say.WITHDRAW(language)),))
