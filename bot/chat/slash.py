"""Declaring slash commands in two languages, and giving them to Discord when they change."""

import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import wraps
from typing import Any, NamedTuple

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.chat.request import Request
from bot.chat.routing import Router
from bot.screens.layout import MOST_OPTIONS
from bot.screens.texts import Phrase
from bot.screens.texts import commands as names
from bot.screens.texts.club import commands as club_names
from bot.store import commands
from bot.store.database import Database
from bot.views.mishaps import Mishap
from rules import Refused

IN_SERVERS, FOR_SERVERS = app_commands.AppCommandContext(guild=True), app_commands.AppInstallationType(guild=True)

Named = tuple[Phrase, Phrase]  # a name and a description
Suggest = Callable[[int, str], Awaitable[Sequence[str]]]  # from a server's id and what is typed so far


class Offering(NamedTuple):
    """An option with fixed choices, or with suggestions."""

    named: Named
    choices: Mapping[Any, Phrase] | None = None
    suggest: Suggest | None = None


class German(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: object) -> str | None:
        return string.extras.get("de") if locale is discord.Locale.german else None


class Commands:
    def __init__(self, client: discord.Client, router: Router) -> None:
        self.tree = app_commands.CommandTree(client, allowed_contexts=IN_SERVERS, allowed_installs=FOR_SERVERS)
        self.tree.error(self._failed)
        self._router = router
        self._phrases: list[Phrase] = []
        self.skat, self.club = self._group(names.SKAT), self._group(club_names.CLUB)

    def add(
        self,
        group: app_commands.Group,
        named: Named,
        handler: Callable[..., Awaitable[None]],
        /,
        **options: Named | Offering,
    ) -> None:
        """The handler takes a `Request`, then the options, whose types Discord is told."""

        @wraps(handler)
        async def callback(interaction: discord.Interaction, /, **given: object) -> None:
            await self._router.guarded(interaction, lambda request: handler(request, **given))

        callback.__qualname__ = handler.__name__  # or discord.py would expect a `self`
        for key, option in options.items():
            (name, about), choices, suggest = option if isinstance(option, Offering) else Offering(option)
            app_commands.rename(**{key: self._localised(name)})(callback)
            app_commands.describe(**{key: self._localised(about)})(callback)
            if choices:
                offered = [Choice(name=self._localised(label), value=value) for value, label in choices.items()]
                app_commands.choices(**{key: offered})(callback)
            if suggest:
                app_commands.autocomplete(**{key: _autocomplete(suggest)})(callback)
        group.command(name=self._localised(named[0]), description=self._localised(named[1]))(callback)

    async def sync(self, db: Database) -> None:
        """Discord counts command changes against a daily limit, so a plain restart sends none."""
        tree, application_id = self.tree, self.tree.client.application_id
        shapes = [
            (
                each.qualified_name,
                [(p.name, p.type, p.required, p.min_value, p.max_value, p.choices) for p in each.parameters],
            )
            for each in tree.walk_commands()
            if isinstance(each, app_commands.Command)
        ]
        digest = hashlib.sha256(
            repr((shapes, self._phrases, IN_SERVERS.to_array(), FOR_SERVERS.to_array())).encode()
        ).hexdigest()
        if digest != await commands.digest(db, application_id) or not await tree.fetch_commands():
            await tree.set_translator(German())
            await tree.sync()
            await db.commit(commands.save_digest(application_id, digest))

    async def _failed(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Before its handler ran: the command is one from before an upgrade, or an option could not be read."""

        async def fail(_: Request) -> None:
            outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
            raise Refused(Mishap.OLD_COMMAND) if outdated else error

        await self._router.guarded(interaction, fail)

    def _group(self, named: Named) -> app_commands.Group:
        name, about = map(self._localised, named)
        group = app_commands.Group(name=name, description=about, guild_only=True)
        self.tree.add_command(group)
        return group

    def _localised(self, phrase: Phrase) -> locale_str:
        self._phrases.append(phrase)
        return locale_str(phrase.en, de=phrase.de)


def _autocomplete(suggest: Suggest) -> Callable[..., Any]:
    async def offer(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = await suggest(interaction.guild_id or 0, typed)
        return [Choice(name=label, value=label) for label in found[:MOST_OPTIONS]]

    return offer
