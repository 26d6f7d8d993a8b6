"""Club evenings on a Discord that allows only what is documented, and the places where no table can be."""

import asyncio

from bot.chat.wire import portal
from tests.loopback import club, payloads
from tests.loopback.evening import evening


async def test_an_evening_online_and_one_with_real_cards(tmp_path):
    async with evening(tmp_path, tables=0) as night:
        online, real, private = club.Hall(night), club.Hall(night), club.Hall(night)
        await night.start()
        parties, _ = await asyncio.gather(club.start_online(online), club.with_real_cards(real))
        await club.finish_online(online, parties)

        person = private.phone.person
        person.context["channel"] = payloads.thread(person.guild_id, 1, 2, private=True)
        assert f"Erwähne mich hier einmal (<@{payloads.APPLICATION}>)" in await private.phone.command("skat start")

        stranger = club.Hall(night).phone  # of a server that has only the commands
        stranger.person.context["app_permissions"] = "0"
        assert f"permissions={portal.PERMISSIONS.value}>)" in await stranger.command("skat start")

        assert night.oracle.verdict() == [] and night.loopback.world.still_thinking() == []
        assert [line for line in night.bot.log.splitlines()[1:] if " INFO " not in line] == []
