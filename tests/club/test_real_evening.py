"""A whole evening with real cards: thirteen players, of whom only the organiser has Discord."""

from tests.club.organiser import copy, open_with, seats, seeger_fabian
from tests.club.phone import Phone, board, places
from tests.sim import text

NAMES = ["Anna", "Bernd", "Claus", "Dora", "Emil", "Frida", "Gerd", "Hanne", "Ilse", "Jürgen", "Käthe", "Lutz", "Özlem"]
DAY = 24 * 3600


def paper(table, series):
    return {
        name: (37 * NAMES.index(name) * series % 401 + 150, 5 + len(name) % 4, NAMES.index(name) % 3) for name in table
    }


def expected(papers):
    totals = {}
    for table in papers:
        for name, result in seeger_fabian(table).items():
            totals[name] = totals.get(name, 0) + result
    return totals


def shown_totals(shown):
    return {name: int(total.replace("−", "-")) for _, name, total in places(shown)}


async def test_thirteen_players_one_phone_and_a_correction_the_next_day(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    await phone.command("club settings")
    await phone.tap("Verlustgeld einschalten")
    await phone.command("club evening")
    await phone.tap("Teilnehmer", "Namen eintippen")
    await phone.fill({"Ein Name je Zeile, oder mit Kommas": ", ".join(NAMES[:6]) + "\n" + "\n".join(NAMES[6:])})
    drawn = seats(await phone.tap("Fertig", "Serie 1 auslosen"))
    assert list(map(len, drawn)) == [4, 3, 3, 3]

    one, other = drawn[0][0], drawn[3][2]
    await phone.tap("Tauschen")
    await phone.pick(one)
    first = seats(await phone.pick(other))
    assert (first[0][0], first[3][2], first[1]) == (other, one, drawn[1])
    await phone.tap("Serie 1 starten")
    assert seats(text(board(sim))) == first

    papers = [paper(table, 1) for table in first]
    for number, table in enumerate(papers[:2], 1):
        await copy(phone, 1, number, table)
    await sim.restart()
    await phone.command("club evening")
    assert "Noch nicht fertig: Tisch 3, 4" in await phone.tap("Mehr", "Abend beenden")
    for number, table in enumerate(papers[2:], 3):
        await copy(phone, 1, number, table)
    after_one = expected(papers)
    assert shown_totals(text(board(sim))) == after_one

    second = seats(await phone.tap("Serie 2 nach Stand setzen"))
    assert [after_one[name] for table in second for name in table] == sorted(after_one.values(), reverse=True)
    await phone.tap("Serie 2 starten")
    papers += [paper(table, 2) for table in second]
    for number, table in enumerate(papers[4:], 1):
        await copy(phone, 2, number, table)
    await phone.tap("Abend beenden")
    assert "Endstand" in text(board(sim)) and shown_totals(text(board(sim))) == expected(papers)

    await sim.restart(down_for=DAY)
    await phone.command("club evenings")
    await phone.pick("")
    victim = first[0][1]
    papers[0][victim] = (-212, 3, 5)
    await copy(phone, 1, 1, papers[0])
    totals = expected(papers)
    assert len(sim.public()) == 1 and shown_totals(text(board(sim))) == totals
    cents = sum(50 * min(lost, 3) + 100 * max(lost - 3, 0) for table in papers for _, _, lost in table.values())
    assert f"zusammen: {cents // 100},{cents % 100:02}\xa0€" in text(board(sim))

    journal = await phone.tap("Mehr", "Änderungen")
    assert f"Serie 1, Tisch 1 · {victim}" in journal and "→ −212 (3 : 5, 48 Spiele)\n-# Wirtin" in journal
    assert journal.count("→") == 1
    season = {name: average for _, name, average in places(await phone.command("club ranking"))}
    assert season == {name: f"{total / 2:.2f}".replace(".", ",") for name, total in totals.items()}


async def test_a_table_kept_game_by_game_counts_only_if_the_club_admits_short_series(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    ((one, two, three),) = seats(await open_with(phone, "Anna, Ben, Cleo", rounds=1))
    assert "zählt nicht für die Saison" in phone.text
    await phone.pick("Serie 1")
    await phone.tap("Spiel für Spiel", one, "Grand", "mit 1", "Gewonnen +48", two, "Null", "Verloren −46")
    assert "2 von 3" in text(board(sim))
    await phone.tap("Eingepasst", "Zum Abend")
    assert shown_totals(text(board(sim))) == {one: 48 + 50 + 40, two: -46 - 50, three: 40}
    assert "noch nichts gewertet" in await phone.command("club ranking")

    await phone.command("club settings")
    await phone.pick("Auch verkürzte")
    assert places(await phone.command("club ranking"))[0] == (1, one, "138,00")
    assert "noch nichts gewertet" in await phone.pick("Nur online")

    await phone.command("club evening")
    await copy(phone, 1, 1, {one: (18, 1, 0), two: (20, 1, 0), three: (30, 1, 0)})
    assert shown_totals(text(board(sim))) == {one: 68, two: 70, three: 80}
    await copy(phone, 1, 1, {one: (), two: (), three: ()})
    assert shown_totals(text(board(sim)))[one] == 138


async def test_five_share_a_table_and_refused_numbers_are_kept(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    await open_with(phone, "A, B, C, D, E")
    table = dict.fromkeys("ABCDE", (100, 5, 1))
    assert "Bei C brauche ich drei Zahlen" in await copy(phone, 1, 1, table | {"C": (100, 5)})
    await phone.tap("Verbessern")
    assert phone.fields["D"]["value"] == "100 5 1"
    assert "zusammen 115" in await phone.fill({"C": "100 90 1"})
    await phone.tap("Verbessern")
    await phone.fill({"C": "100, 5, 1"})
    assert places(text(board(sim))) == [
        (1, name, str(100 + 4 * 50 + 4 * 24)) for _, name, _ in places(text(board(sim)))
    ]
    assert len(places(text(board(sim)))) == 5


async def test_a_late_comer_and_the_roster_of_the_next_evening(sim):
    phone, late = Phone(sim, sim.person("Wirtin", manage_events=True)), Phone(sim, sim.person("Dora"))
    await open_with(phone, "Anna, Ben, Cleo")
    assert "ab der nächsten Auslosung" in await late.tap("Ich spiele mit", on=board(sim))
    assert "Ohne Platz in dieser Serie**\nDora" in await phone.tap("Mehr", "Start zurücknehmen")
    assert len(seats(await phone.tap("Neu auslosen"))[0]) == 4
    await late.tap("Abmelden", on=board(sim))
    assert "Dora ist gesetzt, aber nicht mehr angemeldet" in await phone.tap("Serie 1 starten")
    await phone.tap("Mehr", "Abend beenden")

    await phone.command("club evening", date="13.01.2026")
    await phone.tap("Teilnehmer")
    assert "(2)**\nAnna, Cleo" in await phone.pick("Anna", "Cleo")
    await late.tap("Ich spiele mit", on=board(sim))
    assert "(3)**\nBen, Cleo, Dora" in await phone.pick("Ben", "Cleo")
