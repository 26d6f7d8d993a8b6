"""The baseline: a plain discord.py bot with no rules, which commits a row and redraws three hands for each tap."""

import asyncio
import os
from itertools import count

import aiosqlite
import discord
from discord import ButtonStyle, ui

CARDS = ("CJ", "SJ", "HA", "HT", "HK", "SA", "S9", "D8", "D7", "C7")


class Table:
    def __init__(self, number):
        self.number, self.step, self.hands = number, 0, []  # each seat's latest interaction

    def draw(self, seat):
        on_turn = len(self.hands) == 3 and self.step % 3 == seat
        where, style = f"{self.number}:{self.number}:{self.step}", ButtonStyle.primary if on_turn else ButtonStyle.grey
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(ui.TextDisplay(f"### Move {self.step}\nSeat {self.step % 3} is on turn.")))
        for row in (CARDS[:4], CARDS[4:8], CARDS[8:]):
            faces = ((card, discord.PartialEmoji(name=card, id=1_400_000_000_000_000_000)) for card in row)
            buttons = (ui.Button(custom_id=f"play:{where}:{card}", emoji=face, style=style) for card, face in faces)
            view.add_item(ui.ActionRow(*buttons))
        view.add_item(ui.ActionRow(ui.Button(custom_id=f"menu:{where}:more", label="More")))
        view.stop()
        return view

    async def redraw_others(self, seat):
        others = [(other, hand) for other, hand in enumerate(self.hands) if other != seat]
        await asyncio.gather(*(hand.edit_original_response(view=self.draw(other)) for other, hand in others))


class BareBot(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tables, self.numbers = {}, count(1)

    async def setup_hook(self):
        self.db = await aiosqlite.connect(os.environ["SKATBOT_DATABASE"])
        await self.db.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE moves (game, step, word, PRIMARY KEY (game, step)) WITHOUT ROWID"
        )

    async def on_interaction(self, interaction):
        custom_id = interaction.data.get("custom_id")
        if not custom_id:
            self.tables[interaction.channel_id] = Table(next(self.numbers))
        table = self.tables[interaction.channel_id]
        if custom_id in (None, "join:"):
            await self.seat(table, interaction)
        else:
            await self.move(table, interaction, custom_id)

    async def seat(self, table, interaction):
        seat = len(table.hands)
        table.hands.append(interaction)
        await interaction.response.send_message(view=table.draw(seat), ephemeral=True)
        if seat == 0:
            view = ui.LayoutView().add_item(ui.ActionRow(ui.Button(custom_id="join:", style=ButtonStyle.green)))
            view.stop()
            await interaction.channel.send(view=view)
        elif seat == 2:
            await table.redraw_others(seat)

    async def move(self, table, interaction, custom_id):
        seat, table.step = table.step % 3, table.step + 1
        await self.db.execute("INSERT INTO moves VALUES (?,?,?)", (table.number, table.step, custom_id))
        await self.db.commit()
        await asyncio.gather(self.answer(table, seat, interaction), table.redraw_others(seat))

    async def answer(self, table, seat, interaction):
        try:
            await interaction.response.edit_message(view=table.draw(seat))
            table.hands[seat] = interaction
        except discord.NotFound:  # too late, on a busy machine
            await table.hands[seat].edit_original_response(view=table.draw(seat))


def main():
    BareBot().run(os.environ["SKATBOT_TOKEN"], log_handler=None)
