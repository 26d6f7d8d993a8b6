"""The shell commands, and the readers of records and settings."""

import random
import re
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot.cli import app
from bot.config import BadSettings, Settings, load_settings
from rules import DECK
from rules.records import BadRecord, read_record

ROOT = Path(__file__).parents[2]
XSKAT = ROOT / "tests/data/xskat.sgf"
RECORDS = XSKAT.read_text().splitlines()
JUNK = "0 1 2 w s p y RE SC GU VI VI.CJ PU KO TI.1 TI.9 N GO H.. ?? ² 999"
DEAL = "CJ.SJ.HA.HT.HK.CA.C7.S7.D7.D8.HJ.HQ.H9.CT.CK.CQ.SA.ST.DA.DT.DJ.H8.H7.C9.C8.SK.SQ.S9.DK.DQ.S8.D9"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(f"SKATBOT_{name.upper()}", raising=False)


def skatbot(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def record(moves, server="International Skat Server"):
    return f"(;GM[Skat]PC[{server}]ID[5]MV[w {DEAL} {moves} ]R[] ;)"


def test_replay_gives_xskats_scores():
    recorded = [
        [re.search(r"ID\[(\d+)", line)[1], found[1] if (found := re.search(r" v:(-?\d+)", line)) else "0"]
        for line in RECORDS
    ]
    assert [line.split("\t")[:2] for line in skatbot("replay", XSKAT).stdout.splitlines()] == recorded


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        pytest.param("1 p w TI.2", None, id="time-out in the auction"),
        pytest.param("1 p 2 p 0 18 0 s w S8.D9 w LE.0", None, id="leaving before a contract"),
        pytest.param("1 p 2 p 0 18 0 s w S8.D9 0 H 0 S8.D9 0 RE", -60, id="split declaration, thrown in at once"),
        pytest.param("1 p 2 p 0 18 0 HH 0 CJ 1 H9 2 H7 0 SJ 0 RE", -100, id="after two cards schneider counts"),
        pytest.param("1 p 2 p 0 18 0 HH 0 SC.CJ.SJ 1 RE 0 CJ 2 RE", 60, id="both defenders resign: schwarz"),
        pytest.param("1 p 2 p 0 18 0 NHO.CJ.SJ 0 ?? w LE.1", 59, id="null, a defender leaves"),
        pytest.param("1 19 0 y 1 p 2 p 0 GO 0 RE", -432, id="a bid that is no game value; ouvert lost"),
        pytest.param("1 p 2 p 0 18 0 s w S8.D9 0 C w TI.0", -288, id="time-out between contract and discards"),
    ],
)
def test_iss_endings(moves, points):
    result = read_record(record(moves)).result
    assert (result and result.points) == points


def test_bad_records_are_named_and_the_rest_go_on():
    lines = [record("1 18 0 p 2 p 1 GH 0 CJ 1 SA"), "", RECORDS[0], "x" * 50_000, record("1 19", "club"), record("1 p")]
    Path("games.sgf").write_text("\r\n".join(lines), "utf-8-sig")
    run = skatbot("replay", "games.sgf")
    assert (run.exit_code, len(run.stdout.splitlines())) == (1, 1)
    assert run.stderr.splitlines() == [
        "games.sgf, line 1: move 7 '1 SA': this seat must follow suit",
        "games.sgf, line 4: the line is longer than 20,000 characters",
        "games.sgf, line 5: move 2 '1 19': not a legal bid",
        "games.sgf, line 6: the record stops before the game is over",
    ]


def test_another_kind_of_file_is_refused_after_a_hundred_lines():
    Path("letter.txt").write_text("Dear Anna,\n" * 5000)
    run = skatbot("replay", "letter.txt")
    assert (run.exit_code, len(run.stderr.splitlines())) == (1, 101) and "not a file of ISS records" in run.stderr


@settings(max_examples=400)
@given(st.integers(), st.text(max_size=6))
def test_a_damaged_record_is_scored_or_refused(seed, noise):
    rng = random.Random(seed)
    words = rng.choice(RECORDS).split(" ")
    junk = [noise, rng.choice(DECK), *JUNK.split()]
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(words))
        words[at : at + rng.randrange(3)] = rng.choices(junk, k=rng.randrange(3))
    with suppress(BadRecord):
        result = read_record(" ".join(words)).result
        assert result is None or result.points


@pytest.mark.parametrize(
    ("arguments", "config", "message"),
    [
        ((), "", "Reset Token"),
        ((), "token = abc", "line 1"),
        ((), 'tokn = "x"', "unknown setting 'tokn'"),
        ((), "pace = -1", "pace: Input should be greater"),
        ((), 'token = "x"\ndatabase = "config.toml/x.db"', "cannot be opened"),
        (("replay", "nothing.sgf"), "", "nothing.sgf: No such file"),
        (("replay", "config.toml"), "", "holds no record"),
        (("export", "games"), "", "no database at skatbot.db"),
        (("backup", "copy.db"), "", "no database at skatbot.db"),
    ],
)
def test_a_failure_names_its_cause(arguments, config, message, monkeypatch):
    monkeypatch.setattr("bot.chat.client.SkatBot.login", None)  # nothing here may get as far as Discord
    monkeypatch.setattr("bot.running.start_logging", lambda level: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    Path("config.toml").write_text(config)
    run = skatbot(*arguments)
    assert run.exit_code == 1
    assert message in run.stderr


def test_the_example_config_explains_every_setting_and_gives_the_defaults():
    example = ROOT / "config.example.toml"
    assert load_settings(example) == Settings()
    assert (
        tomllib.loads(example.read_text().replace("# privacy_url", "privacy_url")).keys()
        == Settings.model_fields.keys()
    )


def test_a_variable_wins_over_the_file(monkeypatch):
    Path("config.toml").write_text('PACE = 2\ntoken = "secret"', "utf-8-sig")
    monkeypatch.setenv("SKATBOT_PACE", "0")
    assert (load_settings().pace, load_settings().token.get_secret_value()) == (0, "secret")
    assert "secret" not in repr(load_settings())


@pytest.mark.parametrize("value", ["[" * 5000, "nan", "1e999", '"\\u0000"', "9" * 5000, "{a=1}", "x" * 100_000])
@pytest.mark.parametrize("name", ["pace", "database", "turn_seconds"])
def test_hostile_settings_are_refused(name, value):
    Path("config.toml").write_text(f"{name} = {value}")
    with pytest.raises(BadSettings):
        load_settings()


@given(st.sampled_from([*Settings.model_fields, ""]), st.binary(max_size=30))
def test_any_bytes_give_settings_or_a_message(tmp_path_factory, name, noise):
    file = tmp_path_factory.getbasetemp() / "noise.toml"
    file.write_bytes(b'%s = "%s"' % (name.encode(), noise))
    try:
        assert load_settings(file).pace >= 0
    except BadSettings as error:
        assert "noise.toml" in str(error)
