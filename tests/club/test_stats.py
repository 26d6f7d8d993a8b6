"""One player's statistics."""

from tests.club.phone import Phone


async def test_shares_leave_out_the_deals_sat_out_and_few_deals_give_no_average(sim):
    phone = Phone(sim, sim.person("Wirtin"))
    await phone.command("skat scorepad", players="Anna, Ben, Cleo, Dora")
    # Anna deals the first and the fifth game, and sits them out.
    for game in (
        "Ben Herz mit 1 verloren",
        "Anna Karo mit 1 gewonnen",
        "Ben Pik mit 1 verloren",
        "Cleo Pik mit 1 gewonnen",
        "Dora Kreuz mit 1 verloren",
        "eingepasst",
    ):
        await phone.command("skat game", text=game)
    shown = await phone.command("skat stats", guest="Anna")
    assert "Selbst gespielt: 1 von 4 (25 %)" in shown and "Gegenspiel: 1 von 2 gewonnen (50 %)" in shown
    assert "**158 Punkte** bisher" in shown  # 18 and 50 for her game, 30 for each of three that others lost
    assert "je 12 Runden" not in shown


async def test_a_series_from_paper_gives_an_average_and_a_share_but_no_defence(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    rows = ["Datum;Serie;Tisch;Name;Spielpunkte;gewonnen;verloren"]
    rows += [f"05.01.2026;1;1;{name};400;8;1" for name in ("Anna", "Ben", "Cleo", "Dora")]
    await phone.command("club import", file=("abend.csv", "\n".join(rows).encode()))
    await phone.tap("Übernehmen")
    shown = await phone.command("skat stats", guest="Anna")
    assert "**Schnitt 840**" in shown  # 400, seven times 50, three times 30
    assert "Selbst gespielt: 9 von 36 (25 %)" in shown and "Gegenspiel" not in shown
