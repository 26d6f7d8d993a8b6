import discord
from discord import ui

from bot.screens.layout import BLUE, FELT, GREY, Box, Button, Option, Row, Select, Upload, to_view

FACE = discord.PartialEmoji(name="Kreuz_Bube", id=123456789012345678)


def without_defaults(payload):
    if isinstance(payload, list):
        return [without_defaults(each) for each in payload]
    if isinstance(payload, dict):
        told = {key: value for key, value in payload.items() if key != "required"}  # it counts in forms only
        return {key: without_defaults(value) for key, value in told.items() if value is not None and value is not False}
    return payload


def test_a_screen_is_sent_as_discord_py_would_send_its_own_items():
    options = (Option("1", "one", True, "the first"), Option("2", "two"))
    screen = (
        Box(("text", Row((Button("a", None, BLUE, FACE), Button("b", "Mehr")))), FELT),
        Select("c", "Pick", options),
        Select("d", "", options, many=True),
        Upload("list.png", b"", "The list"),
        Upload("list.csv", b""),
        ui.Separator(),
    )
    picks = [
        discord.SelectOption(value="1", label="one", default=True, description="the first"),
        discord.SelectOption(value="2", label="two"),
    ]
    buttons = ui.Button(custom_id="a", style=BLUE, emoji=FACE), ui.Button(custom_id="b", label="Mehr", style=GREY)
    view = ui.LayoutView()
    for item in (
        ui.Container(ui.TextDisplay("text"), ui.ActionRow(*buttons), accent_colour=FELT),
        ui.ActionRow(ui.Select(custom_id="c", placeholder="Pick", options=picks)),
        ui.ActionRow(ui.Select(custom_id="d", options=picks, min_values=0, max_values=2)),
        ui.MediaGallery(discord.MediaGalleryItem("attachment://list.png", description="The list")),
        ui.File("attachment://list.csv"),
        ui.Separator(),
    ):
        view.add_item(item)
    assert without_defaults(to_view(screen).to_components()) == without_defaults(view.to_components())
