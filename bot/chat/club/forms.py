"""Asking through a form. What is refused is kept, and the form opens with it while its facts stand."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

import discord

from bot.chat.recent import Recent
from bot.chat.request import Request
from bot.screens.club.parts import Form, back, row, to_modal, warning
from bot.screens.layout import BLUE, Button, Screen
from bot.screens.tap import Tap
from bot.screens.texts.club import pad as say
from bot.screens.texts.club.evening import THAT_IS_RIGHT
from bot.views.facts import stamp
from bot.views.refusals import Refusal
from rules import Refused

Typed = Mapping[str, str]  # by field; several choices are joined by spaces
MOST_DRAFTS = 500


class Doubt(NamedTuple):
    """What was typed is unlikely, and not yet used."""

    question: str
    yes: Callable[[str], Tap]  # from a stamp, which its handler gives to `Forms.confirmed`


class Unsettled(NamedTuple):
    """A screen that asks back, while the form keeps what was typed."""

    screen: Screen


Use = Callable[[Typed], Awaitable[Screen | Doubt | Unsettled]]


class Forms:
    def __init__(self) -> None:
        self._drafts: Recent[tuple[int, Tap], Typed] = Recent(MOST_DRAFTS)

    async def through(self, request: Request, form: Form, back_to: Tap, use: Use) -> None:
        """A button of the form's kind opens it; what is entered goes to `use`. Draw `form` from today's facts."""
        if request.interaction.type is not discord.InteractionType.modal_submit:
            draft = self._drafts.get((request.interaction.user.id, form.tap), {})
            filled = (field._replace(value=draft.get(field.id, field.value)[: field.longest]) for field in form.fields)
            await request.ask(to_modal(form._replace(fields=tuple(filled))))
        elif request.data["custom_id"] != form.tap.id:
            await _refuse(request, Refused(Refusal.CHANGED_SINCE), form, back_to)
        else:
            fields = (each["component"] for each in request.data["components"] if "component" in each)
            typed = {each["custom_id"]: each.get("value") or " ".join(each.get("values") or ()) for each in fields}
            await self.with_typed(request, form, back_to, use, typed)

    async def with_typed(self, request: Request, form: Form, back_to: Tap, use: Use, typed: Typed) -> None:
        key = request.interaction.user.id, form.tap
        self._drafts.keep(key, typed)
        try:
            screen = await use(typed)
        except Refused as refused:
            await _refuse(request, refused, form, back_to)
            return
        if isinstance(screen, Doubt):
            language = await request.language()
            again = Button(form.tap, say.TRY_AGAIN(language), BLUE)
            yes = Button(screen.yes(stamp((form.tap, typed))), THAT_IS_RIGHT(language))
            await request.show((screen.question, *row(again, yes), *row(back(back_to, language))))
        elif isinstance(screen, Unsettled):
            await request.show(screen.screen)
        else:
            self._drafts.pop(key, None)
            await request.show(screen)

    async def confirmed(self, request: Request, form: Form, back_to: Tap, use: Use, seen: str) -> None:
        """Use what was doubted, unless it or the form's facts have changed since."""
        typed = self._drafts.get((request.interaction.user.id, form.tap), {})
        if seen == stamp((form.tap, typed)):
            await self.with_typed(request, form, back_to, use, typed)
        else:
            await _refuse(request, Refused(Refusal.CHANGED_SINCE), form, back_to)


async def _refuse(request: Request, refused: Refused, form: Form, back_to: Tap) -> None:
    language = await request.language()
    again = Button(form.tap, say.TRY_AGAIN(language), BLUE)
    await request.show((warning(refused, language), *row(again, back(back_to, language))))
