"""A list for real cards among friends."""

import re
import sqlite3
from contextlib import closing

from tests.club.phone import Phone, play_until
from tests.sim import text

TYPED = "Wer, was, wie ausgegangen?"


async def pad(sim, players="Anna, Ben, Cleo", **options):
    phone = Phone(sim, sim.person("Wirtin"))
    await phone.command("skat scorepad", players=players, **options)
    return phone


async def test_four_taps_or_one_line_a_game_with_the_dealer_shown(sim):
    phone = await pad(sim, "Anna, Ben, Cleo, Dora", rounds=1)
    assert "Spiel 1 von 4 · Anna gibt" in phone.text and "Anna" not in phone.labels
    shown = await phone.tap("Ben", "Herz", "mit 2", "Hand", "Gewonnen +40")
    assert "Mit 2, Spiel 3, Hand 4 × Herz 10 = 40" in shown and "Ben gibt" in shown
    await phone.command("skat game", text="anna grand o1 verl")
    await sim.restart()
    await phone.tap("Dora", "Herz", "mit 1")
    assert "überreizt (27 gereizt)" in await phone.pick("27 gereizt")
    assert not any(label.startswith("Gewonnen") for label in phone.labels)
    await phone.tap("Verloren −60", "Cleo", "Null")
    await phone.pick("24 gereizt")
    await phone.tap("mit 1", "Verloren −48")
    for shown in (phone.text, text(sim.public()[0])):
        assert re.findall(r"\*\*\d\. (\w+)\*\* (\S+)", shown) == [
            ("Ben", "180"),
            ("Cleo", "−38"),
            ("Dora", "−50"),
            ("Anna", "−86"),
        ]
    assert "Spiel 5 von 8" in await phone.tap("Weiterspielen")


async def test_undo_and_corrections_supersede_and_are_recorded(sim):
    phone = await pad(sim)
    await phone.tap("Anna", "Pik", "mit 1", "Gewonnen +22", "Eingepasst", "Eingepasst", "Rückgängig", "Korrigieren")
    await phone.pick("1. Anna")
    shown = await phone.tap("Ben", "Pik", "mit 1", "Verloren −44")
    assert "Anna **0** · Ben **−44**" in shown and "Spiel 3 von 36" in shown
    journal = await phone.tap("Mehr", "Änderungen")
    assert "Pik, Anna +22 → Pik, Ben −44\n-# Wirtin" in journal and "eingepasst → gestrichen" in journal
    with closing(sqlite3.connect(sim.path)) as db:
        assert db.execute("SELECT count(*), count(struck_at) FROM lines").fetchone() == (4, 2)


async def test_a_tap_on_an_outdated_pad_writes_nothing(sim):
    phone = await pad(sim)
    earlier = phone.screen
    await phone.command("skat game", text="eingepasst")
    await phone.tap("Eingepasst", on=earlier)
    assert "inzwischen etwas geändert" in text(earlier) and "Spiel 2 von 36" in text(sim.public()[0])


async def test_a_refused_line_comes_back_in_the_form(sim):
    phone = await pad(sim)
    assert "1 bis 4 Spitzen" in await phone.command("skat game", text="Anna Grand mit 5 gewonnen")
    await phone.tap("Verbessern")
    assert phone.fields[TYPED]["value"] == "Anna Grand mit 5 gewonnen"
    assert "Anna **120**" in await phone.fill({TYPED: "Anna Grand mit 4 gewonnen"})


async def test_entry_and_statistics_explain_every_doubling(sim):
    phone = await pad(sim, rules="pub")
    await phone.tap("Anna", "Karo", "mit 1", "Re", "Gewonnen +72")
    assert "= 40, Kontra 80, Bock 160" in await phone.tap("Anna", "Herz", "mit 3", "Kontra", "Gewonnen +160")
    await phone.tap("Ramsch")
    filled = {"Wer hat die meisten Augen?": ["0"], "Wie viele Augen?": "62", "Besonderes": ["j"]}
    assert "62 Augen, Jungfrau 124, Bock 248" in await phone.fill(filled)
    stats = await phone.command("skat stats", guest="anna")
    for line in ("Herz: 1 von 1 (100 %) · +160", "Kontra: 2× · +58", "Re: 1× · +36", "Jungfrau: 1× · −62"):
        assert line in stats
    assert "Bock: 2× · −44" in stats and "Ramsch: 1× bezahlt · −248" in stats
    assert phone.files()["verlauf.png"].startswith(b"\x89PNG")
    assert "noch nichts gewertet" in await phone.command("skat leaderboard")


async def test_only_keeper_players_and_organiser_write(sim):
    player, stranger = Phone(sim, sim.person("Cleo")), Phone(sim, sim.person("Zaungast"))
    keeper = await pad(sim, f"Anna, {player.person.mention} Ben")
    (message,) = sim.public()
    assert "schreiben nur" in await stranger.tap("Anschreiben", on=message)
    assert "schreiben nur" in await stranger.command("skat scorepad", list=1)
    assert "keine offene Liste" in await stranger.command("skat game", text="eingepasst")
    for phone in (keeper, player, Phone(sim, sim.person("Chefin", manage_events=True))):
        await phone.tap("Anschreiben", on=message)
        await phone.tap("Eingepasst")
    assert "Spiel 4 von 36" in text(message)


async def test_names_stay_text(sim):
    phone = await pad(sim, "@everyone, **fett**, =SUM(A1)")
    await phone.tap("=SUM(A1)", "Null", "Gewonnen +23")
    assert "@everyone" not in text(sim.public()[0]) and r"\*\*fett\*\*" in text(sim.public()[0])
    await phone.tap("Mehr", "Export")
    for name in ("liste-1.csv", "liste-1-ergebnisse.csv"):
        assert b";'=SUM(A1)" in phone.files()[name] and b";=" not in phone.files()[name]
    assert "drei bis fünf" in await phone.command("skat scorepad", players="Anna Ben Cleo")
    assert "zweimal" in await phone.command("skat scorepad", players="Anna, Ben, anna")


async def test_the_leaderboard_leaves_out_computers_and_practice(sim):
    people = [sim.person(name) for name in ("Anna", "Ben", "Cleo")]
    phone = Phone(sim, people[0])
    for seated, options in ((people[:2], {"computers": 1}), (people, {"practice": True}), (people, {})):
        assert "noch nichts gewertet" in await phone.command("skat leaderboard")
        table = await sim.seat(seated, rounds=1, **options)
        await play_until(sim, table, 3)
    assert (await phone.command("skat leaderboard")).count("1 Runde · ") == 3
    assert "noch 11 Runden bis zur Wertung" in phone.text
    assert "noch nichts gewertet" in await phone.pick("Nur mit Karten")
    assert "Listen: 2 · Spiele am Tisch: 6" in await phone.command("skat stats")
