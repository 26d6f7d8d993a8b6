"""Slips of the hand, old screens and later changes never leave a wrong number."""

from datetime import date, timedelta

import pytest

from bot.club.sheets import dates, values
from bot.store import guilds, lists
from bot.tables import play
from rules import legal_moves
from tests.club.organiser import copy, open_form, open_with, organiser, seats, sign_up
from tests.club.phone import Phone, board, places, play_until
from tests.club.sample import csv
from tests.sim import text

PAPER = {"Anna": (412, 9, 2), "Ben": (300, 8, 1), "Cleo": (200, 7, 2)}


def totals(sim):
    return {name: total for _, name, total in places(text(board(sim)))}


@pytest.fixture
async def phone(sim):
    phone = organiser(sim)
    await open_with(phone, "Anna, Ben, Cleo")
    return phone


async def test_impossible_numbers_are_refused_and_unlikely_ones_asked_about_once(sim, phone):
    assert "Anna: 412 Spielpunkte gibt es nicht" in await copy(phone, 1, 1, PAPER | {"Anna": (412, 0, 0)})
    await phone.tap("Verbessern")
    assert "**1412** Spielpunkte sind ungewöhnlich" in await phone.fill({"Anna": "1412 9 2"}) and not totals(sim)
    await phone.tap("Stimmt so")
    assert totals(sim)["Anna"] == str(1412 + 350 + 120)
    assert "✅" in await copy(phone, 1, 1, {"Ben": (310, 8, 1)})
    await open_form(phone, 1, 1)
    assert "nicht für die Rangliste" in await phone.fill({"Spiele am Tisch": "33"})


@pytest.mark.parametrize(("mine", "button"), [((412, 9), "Verbessern"), ((1412, 9, 2), "Stimmt so")])
async def test_a_form_that_was_not_taken_does_not_undo_anothers_correction(sim, phone, mine, button):
    other = organiser(sim, "Vize")
    await copy(phone, 1, 1, PAPER | {"Anna": mine})
    await other.command("club evening")
    await copy(other, 1, 1, PAPER | {"Ben": (333, 8, 1)})
    await phone.tap(button)
    if not phone.opened.modal:
        await phone.tap("Verbessern")
    assert phone.fields["Ben"]["value"] == "333 8 1" and totals(sim)["Ben"] == str(333 + 350 + 160)


async def test_a_table_kept_for_one_deal_prefills_one(phone):
    await phone.pick("Serie 1")
    await phone.tap("Spiel für Spiel", "Anna", "Grand", "mit 1", "Gewonnen +48", "Zum Abend")
    await open_form(phone, 1, 1)
    assert phone.fields["Spiele am Tisch"]["value"] == "1"
    assert "nur 1 gespielt" in await phone.fill({"Spiele am Tisch": "36"})


async def test_an_old_desk_neither_starts_nor_replaces_anothers_draw(sim):
    phone, other = organiser(sim), organiser(sim, "Vize")
    await phone.command("club evening")
    await sign_up(phone, "\n".join(f"Gast {n}" for n in range(12)))
    await phone.tap("Fertig")
    await other.command("club evening")
    first = seats(await other.tap("auslosen"))
    assert seats(await phone.tap("auslosen")) == first and "⚠️" in phone.text
    second = seats(await other.tap("Neu auslosen"))
    assert seats(await phone.tap("starten")) == second and "Serie 1 starten" in phone.labels


async def test_a_double_tap_on_take_back_the_start_keeps_the_draw(sim, phone):
    twin = Phone(sim, phone.person)
    await phone.tap("Mehr")
    first = phone.screen
    await twin.command("club evening")
    await twin.tap("Mehr", "Start zurücknehmen")
    await phone.tap("Start zurücknehmen", on=first)
    assert "Auslosung" in text(board(sim))


async def test_a_scored_list_is_corrected_but_not_opened_again(sim):
    phone, player = organiser(sim), Phone(sim, sim.person("Anna"))
    await phone.command("club evening", rounds=1)
    await player.tap("Ich spiele mit", on=board(sim))
    await sign_up(phone, "Ben, Cleo, Dora")
    await phone.tap("Fertig", "auslosen", "starten")
    await player.tap("Mein Tisch", on=board(sim))
    await player.tap(*["Eingepasst"] * 4)
    early, late = organiser(sim, "Vize"), organiser(sim, "Kassenwart")
    for keeper in (early, late):
        await keeper.command("club evening")
        await keeper.pick("Serie 1")
        await keeper.tap("Spiel für Spiel")

    await phone.command("club evening")
    await phone.tap("Serie 2 auslosen")
    assert "geht nicht wieder auf" in await early.tap("Rückgängig")
    pad = player.screen
    await phone.tap("Mehr", "Abend beenden")
    assert "Nach einem Clubabend nur noch die Spielleitung" in await player.tap("Korrigieren", on=pad)
    assert "geht nicht wieder auf" in await late.tap("Rückgängig")


async def test_taking_back_an_online_start_asks_and_leaves_no_game_behind(sim):
    phone, people = organiser(sim), [sim.person(name) for name in ("Anna", "Ben", "Cleo")]
    await phone.command("club evening", online=True)
    await phone.tap("Teilnehmer")
    await phone.choose(*people)
    await phone.tap("Fertig", "auslosen", "starten")
    (table,), (thread,) = sim.room.tables.values(), sim.channel.threads
    for person in people:
        await sim.click(person, sim.public(thread)[0], f"cards:{table.id}")

    def declared(state):
        while not state.game.contract:
            bids = state.game.turn == 0 or state.game.declarer is not None
            state = play.move(state, state.game.turn, legal_moves(state.game)[0] if bids else "p")
        return state

    with sim.env._bot_scope():
        await table.change(declared)
    assert "zurücknehmen?" in await phone.tap("Mehr", "Start zurücknehmen") and not table.state.sitting.closing
    await phone.tap("Start zurücknehmen")
    await play_until(sim, table, 1)
    assert len(table.state.lines) == 1 and "noch nichts gewertet" in await phone.command("skat leaderboard")
    assert not (await lists.head(sim.db, table.id)).practice


async def test_dates_follow_the_time_zone_and_odd_ones_are_questioned(sim):
    phone = organiser(sim)
    assert "über ein Jahr" in await phone.command("club evening", date="13.01.2062")
    assert "Stimmt das Datum?" in await phone.command("club evening", date="13.01.2006") and not sim.public()
    await phone.tap("Stimmt so", "Mehr", "Name und Datum")
    await phone.fill({"Name": "Weihnachtsskat", "Datum": "13.12.2006"})
    await phone.tap("Stimmt so")
    assert "Weihnachtsskat 13.12.2006" in text(board(sim))
    await phone.tap("Mehr", "Abend beenden")

    await phone.command("club settings")
    await phone.tap("Zeitzone: Berlin")
    await phone.fill({"Zeitzone": "honolulu"})
    assert (await guilds.time_zone(sim.db, sim.guild.id)).key == "Pacific/Honolulu"
    assert f"{sim.env.now() - timedelta(hours=10):%d.%m.%Y}" in await phone.command("club evening")


async def test_each_season_keeps_its_own_terms(sim):
    phone, year = organiser(sim), sim.env.now().year
    await phone.command("club import", file=("alt.csv", csv().replace(b".2026", b".2020")))
    await phone.tap("Übernehmen")
    before = await phone.command("club ranking", season=2020)
    await phone.command("club settings")
    await phone.pick("Nach Summe")
    await phone.tap("Zahlen ändern")
    await phone.fill({"Streichergebnisse": "1"})
    assert await phone.command("club ranking", season=2020) == before

    await phone.command("club settings", season=2020)
    await phone.tap("Zahlen ändern")
    await phone.fill({"Streichergebnisse": "1"})
    assert "1720,00` **Özlem**\n-# 1 von 2 Serien · 1720 Punkte" in await phone.command("club ranking", season=2020)

    await phone.command("club settings")
    assert f"Saison {year - 1}/" in await phone.pick("Saison beginnt im Dezember")
    assert "Nach Summe" in await phone.command("club ranking", season=year - 1)


async def test_fees_are_owed_for_a_table_that_does_not_count(sim, phone):
    await open_form(phone, 1, 1)
    await phone.fill({"Anna": "412 9 2", "Ben": "300 8 1", "Cleo": "200 7 0", "Spiele am Tisch": "33"})
    await phone.command("club settings")
    await phone.tap("Verlustgeld einschalten")
    assert "noch nichts gewertet" in await phone.command("club ranking")
    await phone.tap("Export")
    rows = [row.split(";") for row in phone.files()["saison-2026.csv"].decode().splitlines()]
    assert [(row[1], row[-1]) for row in rows[1:3]] == [("Anna", "1,00"), ("Ben", "0,50")]


async def test_a_preisskat_charges_the_clubs_fees_until_it_has_its_own(sim):
    phone = organiser(sim)
    await phone.command("club settings")
    await phone.tap("Verlustgeld einschalten")
    await open_with(phone, "Anna, Ben, Cleo", name="Preisskat")
    shown = await copy(phone, 1, 1, {"Anna": (100, 9, 4), "Ben": (300, 8, 1), "Cleo": (300, 7, 0)})
    assert "zusammen: 3,00 €" in shown  # 0.50 three times and 1, and 0.50
    await phone.tap("Abend beenden", "Mehr", "Verlustgeld")
    assert "zusammen: 8,00 €" in await phone.fill({"Verlustspielgeld in Euro": "1 2"})
    await phone.tap("Mehr", "Verlustgeld")
    assert "zusammen" not in await phone.fill({"Verlustspielgeld in Euro": ""})
    await phone.tap("Mehr")
    assert "zusammen: 3,00 €" in await phone.pick("Zählt für die Saison")


async def test_two_who_sat_down_at_each_others_table_are_swapped_after_the_start(sim):
    phone = organiser(sim)
    first, second = seats(await open_with(phone, "Asse: Anna, Ben\nBuben: Cleo, Dora\nDamen: Emil, Fritz"))
    one = next(name for name in first if name in ("Anna", "Ben"))
    other = next(name for name in second if name in ("Cleo", "Dora"))
    await phone.tap("Mehr", "Tauschen")
    await phone.pick(one)
    first[first.index(one)], second[second.index(other)] = other, one
    assert seats(await phone.pick(other)) == [first, second]
    await copy(phone, 1, 1, dict.fromkeys(first, (300, 6, 0)))
    assert places(text(board(sim)))[:2] == [(1, "Buben", "1200"), (2, "Damen", "600")]
    await phone.tap("Mehr", "Tauschen")
    await phone.pick(one)
    assert "An Tisch 1 ist schon etwas eingetragen" in await phone.pick(other)


@pytest.mark.parametrize(
    ("typed", "day"), [("30.12.", "2025-12-30"), ("13. Jan", "2026-01-13"), ("1.7.25", "2025-07-01")]
)
def test_a_typed_date_without_a_year_is_the_nearest(typed, day):
    assert str(dates.typed(typed, date(2026, 1, 2))) == day


def test_fees_as_a_treasurer_writes_them():
    assert values.cents("0,50€; 1,- 2,–") == (50, 100, 200)
