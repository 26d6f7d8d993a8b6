"""CPU time for a tap, beside a bare discord.py bot under the same load: `python -m tests.bench.tap_cpu`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
import uvloop

from tests.loopback.evening import evening
from tests.loopback.players import coloured, nothing

BARE_BOT = "tests.bench.bare_bot:main"
TAPS_A_TABLE = 24  # fewer than a game's 27, so that no table leaves its phase


def bids(person):
    return [each for each in coloured(person) if not each.endswith(":p")]


def towards_play(person):
    """No Null or announcement, which would end the game early."""
    if person.has("play"):
        return []
    words = {each: each.rpartition(":")[2] for each in coloured(person)}
    return [each for each, word in words.items() if word != "hand" and not word.startswith("N")]


async def measure(each, choices, think):
    """Milliseconds of the bot's CPU time for a tap, all its threads and the kernel's share included."""
    goals = {party: party.moves + TAPS_A_TABLE for party in each.parties}
    each.crowd.start_counting()
    each.crowd.think, began = think, each.bot.cpu_seconds
    each.crowd.play(lambda person: choices(person) if person.party.moves < goals[person.party] else [])
    await each.moves(TAPS_A_TABLE)
    return 1000 * (each.bot.cpu_seconds - began) / each.crowd.counts["answered"]


async def public_messages_settle(each):
    for _ in range(40):
        responses = each.loopback.responses.total()
        await asyncio.sleep(2)
        if responses == each.loopback.responses.total():
            return


async def compare(tables, think, entry):
    with TemporaryDirectory() as ours, TemporaryDirectory() as theirs:
        async with (
            evening(Path(ours), tables, brisk=False, entry=entry) as skatbot,
            evening(Path(theirs), tables, brisk=False, entry=BARE_BOT) as bare,
        ):
            await asyncio.gather(skatbot.start(), bare.start())
            await asyncio.gather(skatbot.seat(), bare.seat())
            for phase, choices in (("auction", bids), ("trick play", coloured)):
                if choices is coloured:
                    skatbot.crowd.think = 0.3
                    skatbot.crowd.play(towards_play)
                    await skatbot.until(lambda: all(party.people[0].has("play") for party in skatbot.parties), "play")
                    skatbot.crowd.play(nothing)
                await public_messages_settle(skatbot)
                cost, baseline = await asyncio.gather(measure(skatbot, choices, think), measure(bare, coloured, think))
                print(f"{phase}: {cost:.2f} ms a tap, baseline {baseline:.2f} ms, ratio {cost / baseline:.2f}")
            await skatbot.bot.terminate()


def main(tables: int = 150, seconds_a_move: float = 1, entry: str = "bot.cli:app"):
    uvloop.run(compare(tables, seconds_a_move, entry))


if __name__ == "__main__":
    typer.run(main)
