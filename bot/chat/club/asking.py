"""Who is asking, and how the club's handlers answer: on the same private message, and through forms."""

import re
from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

import discord
from discord.app_commands import Choice, Command

from bot.chat.request import Request
from bot.chat.slash import group
from bot.club import guests
from bot.club.club import Actor
from bot.screens.club.parts import Form, back, row, to_modal, warning
from bot.screens.layout import BLUE, MOST_OPTIONS, Button, Screen
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import pad as say
from bot.store import clubs, players
from bot.views.club import Problem
from rules import Refused
from rules.scorelist import Player

if TYPE_CHECKING:
    from bot.chat.client import SkatBot

club = group(names.CLUB)

Slash: TypeAlias = "Command[Any, ..., None]"
Typed = Mapping[str, str]  # by field; several choices are joined by spaces


def manages_events(request: Request) -> bool:
    may = request.interaction.permissions
    return may.manage_events or may.manage_guild or may.administrator


async def is_organiser(request: Request) -> bool:
    if manages_events(request):
        return True
    user, role_id = request.interaction.user, (await clubs.settings(request.bot.db, request.guild_id)).role_id
    return bool(role_id and isinstance(user, discord.Member) and user.get_role(role_id))


async def actor(request: Request) -> Actor:
    return Actor(request.guild_id, (await request.player()).id, await is_organiser(request))


async def organiser(request: Request) -> Actor:
    if not await is_organiser(request):
        raise Refused(Problem.NOT_ORGANISER)
    return await actor(request)


async def language_of(request: Request) -> str:
    return (await request.look()).language


async def show(request: Request, screen: Screen) -> None:
    """In place of the private message that was tapped, else as a new one."""
    message = request.interaction.message
    await (request.redraw if message and message.flags.ephemeral else request.send)(screen)


def split_names(text: str) -> list[str]:
    """At commas and line breaks, and around mentions."""
    return [part.strip() for part in re.split(r"[,;\n]|(<@!?\d{1,20}>)", text) if part and part.strip()]


async def member(request: Request, user: discord.Member | discord.User) -> Player:
    if user.bot:
        raise Refused(Problem.NO_BOTS)
    return await players.member(request.bot.db, request.guild_id, user.id, user.display_name)


async def picked_members(request: Request) -> list[Player]:
    """Those chosen in a select of users."""
    resolved = request.data.get("resolved", {})

    async def player(user_id: str) -> Player:
        user, nick = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {}).get("nick")
        if user.get("bot"):
            raise Refused(Problem.NO_BOTS)
        name = nick or user.get("global_name") or user["username"]
        return await players.member(request.bot.db, request.guild_id, int(user_id), name)

    return [await player(user_id) for user_id in request.values]


def suggests_guests(option: str) -> Callable[[Slash], Slash]:
    async def suggest(interaction: "discord.Interaction[SkatBot]", typed: str) -> list[Choice[str]]:
        found = await guests.suggested(interaction.client.club, interaction.guild_id or 0, typed)
        return [Choice(name=label, value=label) for label in found[:MOST_OPTIONS]]

    def add(command: Slash) -> Slash:
        command.autocomplete(option)(suggest)
        return command

    return add


async def through_form(request: Request, form: Form, back_to: str, use: Callable[[Typed], Awaitable[Screen]]) -> None:
    """A button with the form's id opens it; what is entered goes to `use`."""
    if request.interaction.type is discord.InteractionType.modal_submit:
        fields = (each["component"] for each in request.data["components"] if "component" in each)
        typed = {each["custom_id"]: each.get("value") or " ".join(each.get("values") or ()) for each in fields}
        await with_typed(request, form, back_to, use, typed)
        return
    draft = request.bot.drafts.get((request.interaction.user.id, form.id), {})
    fields_again = (field._replace(value=draft.get(field.id, field.value)[: field.longest]) for field in form.fields)
    await request.ask(to_modal(form._replace(fields=tuple(fields_again))))


async def with_typed(
    request: Request, form: Form, back_to: str, use: Callable[[Typed], Awaitable[Screen]], typed: Typed
) -> None:
    """What is refused is kept, and the form opens with it."""
    key, language = (request.interaction.user.id, form.id), await language_of(request)
    request.bot.drafts.keep(key, typed)
    try:
        screen = await use(typed)
        request.bot.drafts.pop(key, None)
    except Refused as refused:
        again = Button(form.id, say.TRY_AGAIN(language), BLUE)
        screen = warning(refused, language), *row(again, back(back_to, language))
    await show(request, screen)
