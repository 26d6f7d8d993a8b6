"""The season in Discord: imports, exports, guests, settings, and who may do what."""

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.screens.club.parts import member_select
from bot.screens.layout import Option, Select, to_view
from bot.store import clubs, guilds
from tests.club.phone import ROLE_SELECT, Phone, board, places
from tests.club.sample import HEADER, RANKING, changed, csv
from tests.sim import text

AVERAGES = [(1, "Özlem", "875,00"), (2, "René", "771,00"), (3, "Käthe", "676,00"), (4, "Jörg Weiß", "397,50")]


@pytest.fixture
async def phone(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    await phone.command("club import", file=("2026.csv", csv()))
    await phone.tap("Übernehmen")
    return phone


async def ranking(phone):
    return places(await phone.command("club ranking"))


async def test_nothing_is_saved_before_the_yes_and_nothing_twice(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    preview = await phone.command("club import", file=("2026.csv", csv()))
    assert "Neue Ergebnisse: **7**" in preview and "Jörg Weiß, Käthe, Özlem, René" in preview
    asked = phone.screen
    assert await ranking(phone) == []
    await phone.tap("Übernehmen", on=asked)
    assert await ranking(phone) == AVERAGES
    assert "nichts Neues" in await phone.command("club import", file=("neu.csv", csv(separator=";", encoding="cp1252")))
    assert not phone.labels
    assert "Zeile 3: Spielpunkte" in await phone.command("club import", file=("x.csv", changed(3, "Spielpunkte", "?")))


async def test_an_import_leads_to_the_ranking_of_its_own_season(phone):
    await phone.command("club import", file=("2025.csv", csv().replace(b".2026", b".2025")))
    assert "Neue Ergebnisse: 7" in await phone.tap("Übernehmen")
    assert "Rangliste 2025" in await phone.tap("Zur Rangliste") and places(phone.text) == AVERAGES


async def test_a_changed_sheet_corrects_and_other_players_are_refused(phone):
    assert "anderer Sitzordnung" in await phone.command("club import", file=("x.csv", changed(2, "Name", "Karl")))
    assert "korrigiert: **1**" in await phone.command("club import", file=("x.csv", changed(8, "Spielpunkte", 501)))
    await phone.tap("Übernehmen")
    assert (await ranking(phone))[0] == (1, "René", "971,00")
    await phone.command("club evenings")
    await phone.pick("03.03.")
    assert "301 (7 : 0, 48 Spiele) → 501" in await phone.tap("Mehr", "Änderungen")
    await phone.tap("Zurück", "Mehr", "Abend verwerfen", "Abend verwerfen")
    assert await ranking(phone) == [(1, "Özlem", "1720,00"), (2, "Käthe", "962,00"), (3, "Jörg Weiß", "175,00")]
    assert "René" not in await phone.command("skat leaderboard")


@pytest.mark.parametrize("locale", ["de", "en-US"])
async def test_our_export_reads_back(sim, phone, tmp_path, locale):
    reader = Phone(sim, sim.person("Leser", locale))
    await reader.command("club export")
    printout, table, results = reader.files().values()
    assert printout.startswith(b"%PDF") and table.startswith(b"\xef\xbb\xbf")
    assert table.decode().splitlines()[1] == "1;Özlem;2;875,00;1750;15;5"
    assert "nichts Neues" in await phone.command("club import", file=("x.csv", results))
    (tmp_path / "x.csv").write_bytes(results)
    assert CliRunner().invoke(app, ["standings", str(tmp_path / "x.csv")]).stdout == RANKING


async def test_new_tables_can_be_taken_without_the_corrections(phone):
    later = [["10.03.2026", 1, 1, name, 0, 0, 0] for name in ("Ada", "Bo", "Cy")]
    await phone.command("club import", file=("x.csv", changed(8, "Spielpunkte", 501) + csv(later, ";")))
    await phone.tap("Nur neue")
    assert await ranking(phone) == [*AVERAGES, *((5, name, "0,00") for name in ("Ada", "Bo", "Cy"))]


async def test_a_member_with_a_guests_name_is_never_taken_for_him(sim, phone):
    namesake = Phone(sim, sim.person("Käthe"))
    await namesake.command("skat scorepad")
    assert "„Käthe“ gibt es hier mehrmals" in await phone.command("club import", file=("2026.csv", csv()))
    await phone.command("club guest", name="Käthe")
    await phone.choose(namesake.person)
    await phone.tap("Ja, zusammenlegen")
    assert "nichts Neues" in await phone.command("club import", file=("2026.csv", csv()))


async def test_a_linked_guest_keeps_one_row_and_his_history(sim, phone):
    member = sim.person("kaethe77")
    await phone.command("skat scorepad", players=f"{member.mention}, René, Özlem")
    await phone.command("skat game", text="kaethe Null gewonnen")
    await phone.command("club guest", name="Käthe")
    await phone.choose(member)
    await phone.tap("Ja, zusammenlegen")
    assert await ranking(phone) == [(rank, name.replace("Käthe", "kaethe77"), n) for rank, name, n in AVERAGES]
    assert "Listen: 3" in await Phone(sim, member).command("skat stats")
    assert "nichts Neues" in await phone.command("club import", file=("2026.csv", csv()))

    await phone.command("club guest", name="René")
    await phone.choose(member)
    assert "zwei Personen" in await phone.tap("Ja, zusammenlegen")

    await Phone(sim, member).command("skat forget")
    await sim.click(member, sim.private(member)[-1], "forget")
    assert not await sim.db.fetch("SELECT name FROM aliases UNION SELECT name FROM players WHERE name LIKE 'k%the%'")
    assert (await ranking(phone))[2] == (3, "Unbekannt", "676,00")
    await phone.command("club export")
    assert "nichts Neues" in await phone.command("club import", file=("x.csv", list(phone.files().values())[2]))


async def test_the_unqualified_see_what_they_lack_and_a_role_may_organise(sim, phone):
    role = sim.guild.create_role("Vorstand")
    deputy = Phone(sim, sim.guild.add_member(sim.env.create_user("Vize"), roles=[role]))
    sim.locales[deputy.person.id] = "de"
    assert "nur die Spielleitung" in await deputy.command("club settings")
    await phone.command("club settings")
    await phone.choose(role, kind=ROLE_SELECT)
    await deputy.command("club settings", season=2026)
    await deputy.tap("Zahlen ändern")
    assert "0,20 €, 1,00 €" in await deputy.fill({"Mindestserien": "2", "Verlustspielgeld in Euro": "0,20 1"})
    assert "Die Rolle wählt" in await deputy.choose(sim.guild.default_role, kind=ROLE_SELECT)
    assert await clubs.organisers(sim.db, sim.guild.id) == role.id
    assert "` – 771,00` **René**\n-# 1 Serie · noch 1 Serie bis zur Wertung" in await phone.command("club ranking")


async def test_the_largest_evening_fits_discord(sim):
    phone = Phone(sim, sim.person("Wirtin", manage_events=True))
    names = [f"{n:03}" + "_*🂡" * 9 for n in range(300)]
    rows = [["13.01.2026", 1, n // 4 + 1, name, -9999 - n, 9, 2] for n, name in enumerate(names)]
    await phone.command("club import", file=("x.csv", csv([HEADER, *rows])))
    await phone.tap("Übernehmen")
    shown = await phone.command("club ranking")
    while "▶" in phone.labels:
        shown += await phone.tap("▶")
    assert all(shown.count(f"{name[:3]}\\_") == 1 for name in names)
    await phone.command("club evenings")
    await phone.pick("13.01.")
    await phone.tap("Mehr", "Wieder öffnen", "Teilnehmer")
    await phone.tick_all()
    while "▶" in phone.labels:
        await phone.tap("▶")
        await phone.tick_all()
    await phone.tap("Namen eintippen")
    assert "höchstens 300" in await phone.fill({"Ein Name je Zeile, oder mit Kommas": "Einer zu viel"})
    await phone.tap(
        "Zurück", "Serie 2 nach Stand setzen", "Tauschen", "Zurück", "Serie 2 starten", "Mehr", "Stand", "▶"
    )
    assert "weitere" in text(board(sim))


CHANGES = """desk:3 desk-more:3 desk-players:3 desk-tick:3:0:0 desk-members:3 desk-guests:3 desk-teams:3
    desk-draw:3:x:0 desk-swap:3:x:2:0 desk-counts:3:0 desk-competition:3:1 desk-name:3 desk-name-sure:3:x
    desk-numbers-sure:3:3:x desk-sub:3 desk-sub-off:3:3:0 desk-sub-on:3:3:2 desk-sub-member:3:3:2 desk-sub-name:3:3:2
    desk-sub-whole:3:3:2:3 desk-sub-interim:3:3:2:3 desk-sub-undo:3:3:2 evening-day:1 desk-fees:3
    desk-swap-pick:3:x:2:0 desk-start:3:x desk-withdraw:3:x:1 desk-table:3:0 desk-numbers:3:3 desk-end:3:3:1
    desk-close:3:x desk-reopen:1
    desk-discard:3:1 guest:2 guest-member:2 guest-link:2:1 guest-rename:2 guest-erase:2:1 import:1:x:1
    import-show:1 import-day:1 import-for:1:0 import-name:1:0
    pad:3 pad-more:3 pad-lines:3 pad-undo:3:0:1:x pad-end:3 pad-on:3:36 pad-line:3:0 pad-type:3:1:0:x
    pad-step:3:1:0:x:0.....18..played.0.0 pad-ramsch:3:1:0:x pad-write:3:1:0:x:.....18..passed.0.0 pad-points:3:1:0:x
    pad-bock:3:1:x pad-pick:3:x pad-twins:3:2:1:1 desk-twins:3:2:1:1 desk-twice:3:2:2"""
SETTINGS = """club-settings:0:2026 club-fees:0:2026:1 club-mode:0:2026 club-admit:0:2026 club-numbers:0:2026
    club-month:0:2026 club-role:0:2026 club-settings-of:0 club-league:0:2026:1 club-rename:0:2026 club-zone:0:2026"""
READS = """evening:3 evening-picked:0 evening-all:3:0 evening-me:3:1 evening-mine:3 evening-journal:3:0 evening-export:3
    list-export:1 evening-seats:3:0 evening-print:3 pad-journal:3:0"""


async def dump(sim):
    tables = await sim.db.fetch("SELECT name FROM sqlite_master WHERE type='table' AND name != 'sqlite_sequence'")
    return {name: await sim.db.fetch(f"SELECT * FROM {name}") for (name,) in tables}


async def test_no_tap_serves_a_mere_member_or_another_server(sim, phone):
    await phone.command("club evening")
    await phone.tap("Teilnehmer")
    await phone.pick("Käthe", "René", "Özlem")
    await phone.tap("Fertig", "auslosen", "starten")
    elsewhere = sim.env.create_guild("Anderer Club")
    member = Phone(sim, sim.person("Mitglied"))
    foreigner = Phone(
        sim, sim.person("Fremder", guild=elsewhere, manage_events=True), elsewhere.create_text_channel("x")
    )
    tried = {each.split(":")[0] for each in f"{CHANGES} {SETTINGS} {READS}".split()}
    assert {
        kind for kind in sim.bot.router.routes if kind.startswith(("desk", "pad", "guest", "club", "evening-"))
    } <= tried

    for intruder, ids in ((member, f"{CHANGES} {SETTINGS}"), (foreigner, f"{CHANGES} {READS}")):
        await intruder.command("skat scorepad")
        before, channel = await dump(sim), sim.bot.get_channel(intruder.channel.id)
        for custom_id in ids.split():
            value = custom_id.split(":")[-1] if custom_id.startswith("pad-step") else "3"
            kind, *words = custom_id.split(":")
            tap = sim.bot.router.routes[kind][0].read(words)
            select = Select(tap, "x", (Option(value, "x"),))
            if "member" in custom_id:
                select, value = member_select(tap, "x", 1), intruder.person
            await channel.send(view=to_view((select,)))
            result = await intruder.person.select(intruder.channel.last_message, [value], custom_id=tap.id)
            assert not result.modal and not intruder.labels, custom_id
            assert intruder.text.startswith(("⚠️", "Es gibt noch keine Liste")), custom_id
        assert await dump(sim) == before
    for name, options in (
        ("import", {"file": ("x.csv", csv())}),
        ("settings", {}),
        ("guest", {"name": "René"}),
        ("evening", {"rounds": 2}),
    ):
        assert "nur die Spielleitung" in await member.command(f"club {name}", **options)
    assert await ranking(foreigner) == [] and "kenne ich hier nicht" in await foreigner.command(
        "skat stats", guest="René"
    )


async def test_a_purged_server_leaves_nothing(sim, phone):
    await phone.command("club evening")
    await phone.command("club settings")
    await phone.pick("Saison beginnt im Mai")
    await phone.command("club guest", name="René")
    await phone.tap("Umbenennen")
    assert "Gast: Renate" in await phone.fill({"Neuer Name": "Renate"})
    await guilds.purge(sim.db, sim.guild.id)
    assert [name for name, rows in (await dump(sim)).items() if rows] == ["commands"]
