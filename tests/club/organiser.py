"""The steps of an organiser with real cards, and the sums that he would do by hand."""

import re

from tests.club.phone import Phone


def organiser(sim, name="Wirtin", channel=None):
    return Phone(sim, sim.person(name, manage_events=True), channel)


def seats(shown):
    return [names.split(", ") for names in re.findall(r"^Tisch \d+: ([^*\n]+)$", shown, re.MULTILINE)]


def seeger_fabian(table):
    """SkWO 6.3.1, from {name: (Spielpunkte, won, lost)}."""
    bonus, all_lost = {3: 40, 4: 30}[len(table)], sum(lost for _, _, lost in table.values())
    return {name: points + 50 * (won - lost) + bonus * (all_lost - lost) for name, (points, won, lost) in table.items()}


async def sign_up(phone, names):
    await phone.tap("Teilnehmer", "Namen eintippen")
    return await phone.fill({"Ein Name je Zeile, oder mit Kommas": names})


async def open_with(phone, names, **options):
    await phone.command("club evening", **options)
    await sign_up(phone, names)
    return await phone.tap("Fertig", "auslosen", "starten")


async def open_form(phone, series, number):
    await phone.pick(f"Serie {series}, Tisch {number} ")
    await phone.tap("eintragen" if "Ergebnis eintragen" in phone.labels else "korrigieren")


async def copy(phone, series, number, table):
    await open_form(phone, series, number)
    return await phone.fill({name: " ".join(map(str, numbers)) for name, numbers in table.items()})
