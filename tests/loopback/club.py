"""Two club evenings, one online and one with real cards, played from the first command to the final standings."""

import asyncio
import re
import sqlite3
from contextlib import closing

from discord import Permissions

from tests.club.phone import places
from tests.loopback.phone import Phone
from tests.loopback.players import Party, Person, coloured

NAMES = ["Anna", "Bernd", "Claus", "Dora", "Emil", "Frida"]
PAPER = {"Anna": "300 5 1", "Bernd": "120 3 0", "Claus": "-40 1 2"}  # Spielpunkte, won, lost
SEEGER_FABIAN = {"Anna": 580, "Bernd": 390, "Claus": -50}  # of that paper, by SkWO 6.3.1


class Hall:
    """A channel with an organiser in it. Make it before the bot starts."""

    def __init__(self, night, guild_id=None):
        self.night, self.crowd = night, night.crowd
        self.party = self.crowd.add_party(guild_id or self.crowd.world.new_id(), 0)
        self.phone = self.enter("Wirtin")
        self.phone.person.context["member"]["permissions"] = str(Permissions(manage_events=True).value)

    def enter(self, name):
        return Phone(self.crowd, Person(self.crowd, self.party, name, "de"))

    @property
    def board(self):
        return next((each for each in self.party.public if any(i.startswith("desk:") for i in each.ids)), None)

    @property
    def totals(self):
        return {name: int(total.replace("−", "-")) for _, name, total in places(self.board.text.replace("\xa0", " "))}

    async def open(self, **options):
        await self.phone.command("club evening", **options)
        await self.night.until(lambda: self.board, "the evening's message")

    async def close(self, expected):
        await self.phone.command("club evening")
        await self.phone.tap("Abend beenden")
        await self.night.until(lambda: "Endstand" in self.board.text, "the final standings")
        assert self.totals == expected, self.board.text


async def with_real_cards(hall):
    phone = hall.phone
    await hall.open()
    await phone.tap("Teilnehmer", "Namen eintippen")
    await phone.fill(lambda label: ", ".join(PAPER))
    await phone.tap("Fertig", "auslosen", "starten")
    await phone.pick("Serie 1, Tisch 1")
    await phone.tap("Ergebnis eintragen")
    await phone.fill(PAPER.get)
    await hall.close(SEEGER_FABIAN)
    await phone.command("club export")
    assert any(name.endswith(".pdf") for name in phone.person.screen.files), phone.text


async def start_online(hall):
    """Gives the parties, each in its thread and with its cards."""
    crowd, phones = hall.crowd, [hall.enter(name) for name in NAMES]
    await hall.open(online=True, rounds=1)
    await asyncio.gather(*(phone.tap("Ich spiele mit", on=hall.board) for phone in phones))
    await hall.phone.command("club evening")
    await hall.phone.tap("auslosen", "starten")
    parties = [Party(crowd, hall.party.guild_id, 0, thread) for thread in crowd.world.threads[hall.party.channel_id]]
    people = {phone.person.id: phone.person for phone in phones}
    for party in parties:
        await hall.night.until(lambda each=party: any(message.pings for message in each.public), "a call to the table")
        call = next(message for message in party.public if message.pings)
        party.take_in([people[int(each)] for each in re.findall(r"<@(\d+)>", call.text)])
        cards = call.ids[0]
        await asyncio.gather(
            *(each.get_hand(lambda e=each, c=call, i=cards: crowd.tap(e, c, i)) for each in party.people)
        )
    assert sorted(len(party.people) for party in parties) == [3, 3]
    return parties


async def finish_online(hall, parties):
    hall.crowd.play(coloured)
    await hall.night.until(lambda: all(any(each.files for each in p.public) for p in parties), "the final lists")
    await hall.close(_by_the_book(hall))


def _by_the_book(hall):
    """Seeger-Fabian at tables of three, from the bare lines."""
    totals = dict.fromkeys(NAMES, 0)
    sql = """SELECT name, change, (SELECT min(change) FROM line_chairs WHERE line_id=own.line_id)
             FROM line_chairs AS own JOIN players ON players.id=player_id WHERE guild_id=?"""
    with closing(sqlite3.connect(hall.night.bot.database)) as connection:
        for name, change, least in connection.execute(sql, (hall.party.guild_id,)):
            if change:
                totals[name] += change + (50 if change > 0 else -50)
            elif least < 0:
                totals[name] += 40
    return totals
