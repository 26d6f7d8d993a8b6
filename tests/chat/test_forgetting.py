"""A forgotten name is gone from the disk and from the live messages at once."""

from bot.store import guilds
from tests.club.phone import Phone
from tests.sim import text

NAME = "Zebedäus"


def on_disk(sim, person):
    stored = b"".join(path.read_bytes() for path in sim.path.parent.glob(f"{sim.path.name}*"))
    return NAME.encode() in stored, person.id.to_bytes(8) in stored


def on_show(sim):
    return [NAME in text(message) for message in sim.public()]


async def test_forgetting_clears_the_file_its_log_and_open_lists(sim):
    person = sim.person(NAME, manage_events=True)
    phone = Phone(sim, person)
    await phone.command("skat scorepad", players=f"{NAME}, Anna, Ben")
    await phone.command("club evening")
    await sim.click(person, sim.public()[-1], "evening-me:1:1")
    assert on_disk(sim, person) == (True, True) and on_show(sim) == [True, True]
    await sim.restart()
    await phone.command("skat forget")
    await phone.tap("Vergiss mich")
    assert on_disk(sim, person) == (False, False) and on_show(sim) == [False, False]


async def test_a_purge_clears_the_file_and_its_log(sim, monkeypatch):
    person = sim.person(NAME)
    await sim.command(person, "skat start")
    await sim.command(person, "skat leave")
    await sim.db.commit(guilds.removed(sim.guild.id, 0))
    monkeypatch.setattr(sim.bot, "get_guild", lambda _: None)
    assert on_disk(sim, person) == (True, True)
    await sim.wait(3601)
    assert on_disk(sim, person) == (False, False)
