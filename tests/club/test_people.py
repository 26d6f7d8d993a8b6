"""Two people with like names, one person entered twice, and names that no typeface has."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club import name_lists
from bot.screens.lettering import printable
from bot.screens.look import Look
from rules.names import LONGEST_LABEL, labelled
from rules.scorelist import Player
from tests.club.phone import Phone, board


def shown(*names):
    players = labelled(Player(n, name) for n, name in enumerate(names, 1))
    return [Look("de").plain_name(player) for player in players.values()]


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (("Karl-Heinz Schmidt", "Karl-Heinz Schmitz"), ["K.-H. Schmidt", "K.-H. Schmitz"]),
        (("Karl-Heinz Schmidt", "Anna"), ["Karl-Heinz Schm…", "Anna"]),
        (("xXSkatmeisterXx_1987", "xXSkatmeisterXx_1990"), ["xXSkatme…Xx_1987", "xXSkatme…Xx_1990"]),
        (("Anna", "anna", "Ben"), ["Anna #1", "anna #2", "Ben"]),
        (("", ""), ["Unbekannt #1", "Unbekannt #2"]),
    ],
)
def test_like_names_are_cut_where_they_differ(names, labels):
    assert shown(*names) == labels


@settings(max_examples=150)
@given(st.lists(st.lists(st.sampled_from(["Karl-Heinz", " ", "Schmi", "dt", "…", "\u200b"]), max_size=6), max_size=6))
def test_two_people_never_share_a_label(pieces):
    labels = shown(*map("".join, pieces))
    assert len(set(labels)) == len(labels) and all(0 < len(label) <= LONGEST_LABEL for label in labels)


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Jörg Weiß", "Jörg Weiß"),
        ("Łukasz Çelik", "Łukasz Çelik"),
        ("𝓐𝓷𝓷𝓪", "Anna"),
        ("Ⓑⓔⓝ", "Ben"),
        ("Иван", "Иван"),
        ("李明", "LiMing"),
        ("🦊", "(fox)"),
        ("Ben👍🏽", "Ben (thumbsup)"),
    ],
)
def test_every_name_can_be_printed(name, printed):
    assert printable(name) == printed


@pytest.mark.parametrize(
    ("typed", "people"),
    [
        ("Müller, Hans", 1),
        ("Anna, Ben", 2),
        ("Müller, Meier", 2),
        ("Anna, Ben\nCleo", 3),
        ("Hans Müller, Eva Meier\nUdo Lang", 3),
        ("Müller, Hans\nWerner, Klaus\nvon Berg, Eva Maria\nÖzdemir, Tarik", 4),
        ("Özdemir, Tarik\nYilmaz, Emre", 2),
        ("Anna, Ben, Cleo\nMüller, Hans\nDora, Emil", 6),
        ("Müller, Hans; Meier, Eva; Lang, Udo", 3),
        ("Specki, Hans <@1>", 3),
    ],
)
def test_a_comma_parts_two_people_or_one_name(typed, people):
    assert len(name_lists.split(typed)) == people


async def evening_with(sim, typed):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    await phone.command("club evening")
    await phone.tap("Teilnehmer")
    await type_in(phone, typed)
    return phone


async def type_in(phone, typed):
    await phone.tap("Namen eintippen")
    return await phone.fill({next(iter(phone.fields)): typed})


@pytest.mark.parametrize(("answer", "seats"), [("Dieselbe Person", (1, 0)), ("Zwei Personen", (2, 2))])
async def test_a_member_with_a_guests_name_is_not_drawn_until_the_organiser_has_said_who_he_is(sim, answer, seats):
    phone = await evening_with(sim, "Käthe, Ben, Cleo")
    await phone.tap("Fertig")
    member = Phone(sim, sim.person("Käthe"))
    assert "auch als Gast" in await member.tap("Ich spiele mit", on=board(sim))
    await phone.tap("Serie 1 auslosen")
    assert "Tisch 1" not in phone.text and "dieselbe Person?" in phone.text
    assert "zweimal angemeldet" in await phone.tap("Serie 1 auslosen")
    drawn = await phone.tap(answer, "Serie 1 auslosen")
    assert "dieselbe Person?" not in drawn
    assert (drawn.count("Käthe"), drawn.count("Käthe #")) == seats


async def test_a_name_typed_twice_asks_whether_these_are_two_people(sim):
    phone = await evening_with(sim, "Müller, Hans\nBen\nHans Müller\nben")
    assert "**Hans Müller** steht zweimal da" in phone.text
    assert "**Ben** steht zweimal da" in await phone.tap("Zwei Personen")
    assert "Ben, Hans Müller, Hans Müller (2)" in await phone.tap("Dieselbe Person")
    assert "Zwei Personen" not in phone.labels
    assert "heißt dann Hans Müller (3)" in await type_in(phone, "Hans Müller")


async def test_a_pad_offers_the_link_and_tells_like_names_apart(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    await phone.command("skat scorepad", players="Anna, Karl-Heinz Schmidt, Karl-Heinz Schmitz")
    await phone.tap("K.-H. Schmitz", "Null", "Gewonnen +23", "Anna", "Null", "Verloren −46")
    anna = sim.person("Anna")
    assert "dieselbe Person?" in await phone.command("skat scorepad", players=f"{anna.mention}, Ben, Cleo")
    assert "dieselbe Person?" not in await phone.tap("Dieselbe Person")
    assert "Anna **−46**" in await Phone(sim, anna).command("skat scorepad", list=1)
