"""Declaring slash commands in two languages, and giving them to Discord when they change."""

import hashlib
from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.chat.routing import guarded
from bot.screens.texts import Phrase
from bot.store import commands

if TYPE_CHECKING:
    from bot.chat.client import SkatBot

Named = tuple[Phrase, Phrase]  # a name and a description
Value = TypeVar("Value", str, int)
_PHRASES: list[Phrase] = []


def _localised(phrase: Phrase) -> locale_str:
    _PHRASES.append(phrase)
    return locale_str(phrase.en, de=phrase.de)


class German(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: object) -> str | None:
        return string.extras.get("de") if locale is discord.Locale.german else None


def group(named: Named) -> app_commands.Group:
    return app_commands.Group(name=_localised(named[0]), description=_localised(named[1]), guild_only=True)


def command(
    parent: app_commands.Group, named: Named, /, **options: Named
) -> Callable[[Callable[..., Awaitable[None]]], app_commands.Command[Any, ..., None]]:
    """The handler takes a `Request`, then the options. Put `choices` above this decorator."""

    def declare(handler: Callable[..., Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
        callback = guarded(handler)
        app_commands.rename(**{key: _localised(name) for key, (name, _) in options.items()})(callback)
        app_commands.describe(**{key: _localised(about) for key, (_, about) in options.items()})(callback)
        return parent.command(name=_localised(named[0]), description=_localised(named[1]))(callback)

    return declare


def choices(names: Mapping[Value, Phrase]) -> list[app_commands.Choice[Value]]:
    return [app_commands.Choice(name=_localised(name), value=value) for value, name in names.items()]


async def sync(bot: "SkatBot") -> None:
    """Discord counts command changes against a daily limit, so a plain restart sends none."""
    shapes = [
        (
            each.qualified_name,
            [(p.name, p.type, p.required, p.min_value, p.max_value, p.choices) for p in each.parameters],
        )
        for each in bot.tree.walk_commands()
        if isinstance(each, app_commands.Command)
    ]
    digest = hashlib.sha256(repr((shapes, _PHRASES)).encode()).hexdigest()
    if digest != await commands.digest(bot.db, bot.application_id) or not await bot.tree.fetch_commands():
        await bot.tree.set_translator(German())
        await bot.tree.sync()
        await bot.db.commit(commands.save_digest(bot.application_id, digest))
