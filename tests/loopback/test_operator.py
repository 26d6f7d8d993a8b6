import sys
from pkgutil import resolve_name

import aiohttp
import pytest

from bot.chat.wire.faces import all_faces
from tests.loopback.evening import evening
from tests.loopback.launch import confine
from tests.loopback.players import coloured
from tests.loopback.process import Bot
from tests.loopback.server import Loopback


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_a_second_process_is_refused_and_sigterm_stops_the_first_cleanly(tmp_path):
    async with evening(tmp_path, tables=8) as night:
        await night.start()
        second = Bot(night.loopback.port, tmp_path, log="second.log")
        second.start()
        try:
            await night.seat()
            night.crowd.play(coloured)
            assert await second.exit_status() == 1
        finally:
            await second.kill()
        assert "in use by another skatbot" in second.log and "Traceback" not in second.log
        assert night.loopback.gateway.identified == 1

        await night.moves(5)
        assert await night.bot.terminate() == 0
        assert [line for line in night.bot.log.splitlines()[1:] if " INFO " not in line] == []
        assert not (tmp_path / "skat.db-wal").exists()
        await night.start()
        await night.moves(5)
        await night.rest()
        assert night.oracle.verdict() == []


async def test_a_wrong_token_is_named(tmp_path):
    async with evening(tmp_path, tables=1, token="mistyped-token") as night:
        night.bot.start()
        assert await night.bot.exit_status() == 1
        assert night.bot.log.startswith("Discord refused the token") and "mistyped" not in night.bot.log


async def test_a_first_start_does_not_wait_for_card_faces_and_a_token_reset_later_is_named(tmp_path):
    async with evening(tmp_path, tables=1, faces=False) as night:
        world = night.loopback.world
        world.application |= {"interactions_endpoint_url": "https://example.org/", "bot_require_code_grant": True}
        await night.start()
        assert "Interactions Endpoint URL" in night.bot.log and "Code Grant" in night.bot.log
        assert world.commands and len(world.emojis) < len(all_faces())
        await night.seat()
        await night.loopback.gateway.revoke_token()
        assert await night.bot.exit_status() == 1
        assert "Discord refused the token" in night.bot.log and "Traceback" not in night.bot.log


async def test_the_launcher_lets_the_bot_reach_its_own_loopback_only(monkeypatch):
    for name in (
        "discord.http.Route.BASE",
        "discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY",
        "aiohttp.TCPConnector._create_connection",
    ):
        monkeypatch.setattr(name, resolve_name(name))  # so that they are put back
    async with Loopback(0, 1) as own, Loopback(0, 1) as other, aiohttp.ClientSession() as session:
        confine(own.port)
        async with session.get(f"http://127.0.0.1:{own.port}/api/v10/users/@me") as response:
            assert response.status == 401
        with pytest.raises(RuntimeError, match="is not the loopback"):
            await session.get(f"http://127.0.0.1:{other.port}/api/v10/users/@me")
        assert not other.responses
