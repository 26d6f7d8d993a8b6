"""A German Discord shows the German names of commands, and takes the English ones too. simcord knows only those."""

from typing import Any, cast

import discord
import simcord
from discord.app_commands import CommandTree

Node = dict[str, Any]  # a command, an option or a choice, as Discord has it


def offer_german_commands(env: simcord.Env, tree: CommandTree) -> None:
    groups = {group["name"]: group for scope in env.backend.commands.values() for group in scope.values()}
    for group in groups.values():
        german = [_in_german(command) for command in group["options"]]
        taken = {command["name"] for command in german}
        group["options"] = german + [command for command in group["options"] if command["name"] not in taken]

    async def translate(interaction: discord.Interaction, /) -> bool:
        given = cast(Node, interaction.data)
        _to_english(given, groups[given["name"]])
        return True

    tree.interaction_check = translate  # type: ignore[method-assign]


def _in_german(node: Node) -> Node:
    german = {**node, "english": node["name"]}
    for field in ("name", "description"):
        if words := node.get(f"{field}_localizations"):
            german[field] = words["de"]
    for field in ("options", "choices"):
        if field in node:
            german[field] = [_in_german(each) for each in node[field]]
    return german


def _to_english(given: Node, offered: Node) -> None:
    for option in given.get("options", ()):
        known = next(each for each in offered["options"] if each["name"] == option["name"])
        option["name"] = known.get("english", known["name"])
        _to_english(option, known)
