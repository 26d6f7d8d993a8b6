"""What the bot needs of a server and of its settings in Discord's Developer Portal."""

from collections.abc import Iterator

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, create_public_threads=True, attach_files=True
)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


def obstacles(application: discord.AppInfo) -> Iterator[str]:
    """Settings that keep the bot from working, each with its cure."""
    if application.interactions_endpoint_url:
        yield "No command or tap will reach the bot. Clear General Information > Interactions Endpoint URL."
    if application.bot_require_code_grant:
        yield "The invite link will fail. Turn off Bot > Requires OAuth2 Code Grant."
    in_servers = application.guild_integration_config
    if application.user_integration_config and not in_servers:
        yield "The bot cannot be added to a server. Tick Installation > Installation Contexts > Guild Install."
    elif in_servers and in_servers.oauth2_install_params and "bot" not in in_servers.oauth2_install_params.scopes:
        yield "Discord's own install link adds the commands without the bot. Add the scope bot under Installation."
