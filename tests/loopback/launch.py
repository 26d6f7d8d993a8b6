"""Runs a bot against the loopback: `python -m tests.loopback.launch PORT MODULE:FUNCTION`."""

import sys
from pkgutil import resolve_name

import aiohttp
import discord.gateway
import discord.http
import yarl

HOST = "127.0.0.1"


def confine(port):
    """Point discord.py at this port, and refuse every other connection before its host is even looked up."""
    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    connect = aiohttp.TCPConnector._create_connection  # uvloop raises no audit event, so the guard sits above it

    async def confined(connector, request, *arguments, **options):
        if request.proxy or (request.url.host, request.url.port) != (HOST, port):
            raise RuntimeError(f"{request.url.origin()} is not the loopback")
        return await connect(connector, request, *arguments, **options)

    aiohttp.TCPConnector._create_connection = confined


if __name__ == "__main__":
    confine(int(sys.argv.pop(1)))
    resolve_name(sys.argv.pop(1))()
