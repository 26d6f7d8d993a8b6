"""Typing on a list for real cards: questions, the list that is meant, and a round's own customs."""

import sqlite3
from contextlib import closing

from tests.club.phone import Phone
from tests.sim import buttons, text

TYPED, POINTS = "Wer, was, wie ausgegangen?", "Wer bekommt wie viele Punkte?"


async def pad(sim, players="Anna, Ben, Cleo", person=None, **options):
    phone = Phone(sim, person or sim.person("Wirtin", manage_guild=True))
    await phone.command("skat scorepad", players=players, **options)
    return phone


def entries(sim, list_id=1):
    sql = """SELECT sum(change) FROM lines JOIN line_chairs ON line_id=id
             WHERE list_id=? AND struck_at IS NULL GROUP BY id ORDER BY number"""
    with closing(sqlite3.connect(sim.path)) as db:
        return [points for (points,) in db.execute(sql, (list_id,))]


async def test_a_count_that_disagrees_asks_with_the_readings(sim):
    phone = await pad(sim)
    assert "Anna, Herz, gewonnen" in await phone.command("skat game", text="Anna Herz mit 2 Spiel 4 gewonnen")
    assert phone.labels[:4] == ["Mit 2 +30", "Mit 2, Hand +40", "Mit 2, Schneider +40", "Mit 3 +40"]
    asked = phone.screen
    await phone.tap("Verbessern")
    assert phone.fields[TYPED]["value"] == "Anna Herz mit 2 Spiel 4 gewonnen" and not entries(sim)
    assert "Meinst du „gewonnen“?" in await phone.command("skat game", text="Ben Null gewonen")
    await phone.tap("Ja, so: +23")
    await phone.tap("Mit 3 +40", on=asked)
    assert entries(sim) == [23]


async def test_a_typed_game_goes_to_the_list_last_seen_even_when_that_is_full(sim):
    phone = await pad(sim)
    await phone.command("skat game", text="Anna Null gewonnen")
    await pad(sim, person=phone.person, rounds=1)
    for _ in range(3):
        await phone.command("skat game", text="eingepasst")
    assert "zu Ende" in await phone.command("skat game", text="Ben Grand mit 1 gewonnen")
    assert "Vorher: eingepasst" in await phone.command("skat game", text="Ben Karo mit 1 gewonnen", number=1)
    assert (entries(sim, 1), entries(sim, 2)) == ([23], [18, 0, 0])
    await phone.command("skat scorepad", list=1)
    await phone.command("skat game", text="eingepasst")
    assert entries(sim, 1) == [23, 0]


async def test_whoever_sat_down_at_another_list_since_is_asked_which(sim):
    cleo = sim.person("Cleo")
    phone = await pad(sim, f"Anna, Ben, {cleo.mention}", person=cleo)
    await pad(sim, f"Dora, Emil, {cleo.mention}")
    assert "Welche Liste" in await phone.command("skat game", text="ich Null gewonnen")
    await phone.tap("Liste 2")
    await phone.command("skat game", text="eingepasst")
    assert (entries(sim, 1), entries(sim, 2)) == ([], [23, 0])


async def test_undo_and_corrections_touch_only_the_line_that_they_showed(sim):
    phone = await pad(sim)
    await phone.command("skat game", text="Anna Null gewonnen")
    with_undo = phone.screen
    await phone.command("skat scorepad")
    await phone.tap("Korrigieren")
    await phone.pick("1. Anna")
    correcting = phone.screen
    await phone.command("skat game", text="Ben Karo mit 1 gewonnen", number=1)
    for label, screen in (("Rückgängig", with_undo), ("Eingepasst", correcting)):
        await phone.tap(label, on=screen)
        assert "inzwischen etwas geändert" in text(screen) and entries(sim) == [18]


async def test_bock_by_hand_and_bare_points(sim):
    phone = await pad(sim, rules="pub")
    assert "**Bock** 1 von 3 (am Tisch ausgerufen)" in await phone.tap("Mehr", "Bockrunde ausrufen")
    shown = await phone.command("skat game", text="Anna Grand Hand mit 1 gewonnen")
    assert "**Bock** 2 von 3 (am Tisch ausgerufen), dann noch 3" in shown
    await phone.tap("Mehr", "Freier Eintrag")
    assert "Vorzeichen" in await phone.fill({POINTS: "Ben 30", "Wofür?": "@everyone vergeben"})
    await phone.tap("Verbessern")
    shown = await phone.fill({POINTS: "Ben -30"})
    assert "Freier Eintrag, Ben −30" in shown and "vergeben" in shown and "@everyone" not in text(phone.screen)
    await sim.restart()
    assert "**Bock**" not in await phone.tap("Mehr", "Bock aufheben")
    await phone.command("skat game", text="Anna Null gewonnen")
    assert entries(sim) == [144, -30, 23]
    await phone.command("skat game", text="Anna Grand Hand mit 2 gewonnen", number=1)
    assert entries(sim) == [192, -30, 23]
    assert "vergeben, Ben −30 → gestrichen" in await phone.tap("Rückgängig", "Rückgängig", "Mehr", "Änderungen")


async def test_a_server_chooses_what_starts_a_bock_round(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_guild=True))
    await phone.command("skat house")
    await phone.pick("Bockrunden")
    assert "Bockrunden (alle passen)" in await phone.pick("Bock nach: alle passen")
    await phone.command("skat scorepad", players="Anna, Ben, Cleo")
    for typed in ("Anna Grand Hand mit 1 gewonnen", "eingepasst", "Anna Null gewonnen"):
        await phone.command("skat game", text=typed)
    assert entries(sim) == [72, 0, 46]


async def test_a_closed_evenings_list_can_be_corrected_but_not_reopened(sim):
    phone = await pad(sim)
    await phone.command("club evening", rounds=1)
    await phone.tap("Teilnehmer")
    await phone.tap("Namen eintippen")
    await phone.fill({next(iter(phone.fields)): "Anna, Ben, Cleo"})
    await phone.tap("Fertig", "auslosen", "starten")
    await phone.pick("Serie 1, Tisch 1")
    await phone.tap("Spiel für Spiel", "Eingepasst")
    for _ in range(2):
        await phone.command("skat game", text="eingepasst")
    with_undo = phone.screen
    await phone.command("club evening")
    await phone.tap("Abend beenden")
    await phone.tap("Rückgängig", on=with_undo)
    assert "Rückgängig" not in [each["label"] for each in buttons(with_undo)]
    await phone.command("skat game", text="Anna Null gewonnen", number=3)
    assert (entries(sim, 1), entries(sim, 2)) == ([], [0, 0, 23])
