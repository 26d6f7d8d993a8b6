"""`skatbot solve`, `skatbot advise` and the masked lines that it reads."""

import subprocess
import sys
from random import Random

import pytest

from rules import DECK, Fault, Phase, view_for
from rules.masked import read_view
from rules.records import BadRecord, RecordFlaw, write_record
from tests.computer.games import DATA, declared, played_on

HAND = ".".join([*DECK[:10], *["??"] * 22])


def skatbot(*arguments, text=""):
    command = [sys.executable, "-c", "from bot.cli import app; app()", *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def masked(game, seat):
    """The line that the ISS would have sent to this seat."""
    words = write_record(game, "abc", game_id=1, series=1, date="").split("MV[")[1].split("]")[0].split()
    words[1] = "|".join(
        ".".join(c if at == seat * 10 else "??" for c in game.deal[at : at + 10]) for at in range(0, 32, 10)
    )
    for index in range(3, len(words), 2):
        code, *cards = words[index].split(".")
        if seat != game.declarer and words[index - 1] == "w":
            words[index] = "??.??"
        elif seat != game.declarer and (cards or "O" in code):
            kept = set(game.deal[game.declarer * 10 :][:10] + game.deal[30:]).difference(game.skat)
            words[index] = ".".join([code, *["??"] * len(cards), *sorted(kept) * ("O" in code)])
    return " ".join([str(seat), *words])


@pytest.mark.parametrize("code", ["S", "G", "N", "NO", "HH", "GO", "NOH"])
def test_a_masked_line_gives_the_true_view(code):
    rng = Random(code)
    for _ in range(60):
        game = played_on(rng, declared(rng, code), rng.randrange(30))
        assert game.phase is Phase.PLAY
        view = read_view(masked(game, game.turn))
        assert view._replace(rules=game.rules) == view_for(game, game.turn)


def test_an_ouvert_without_its_list_invents_no_open_cards():
    assert read_view(f"0 w {HAND} 1 18 0 p 2 p 1 NOH").open_cards is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", RecordFlaw.NO_SUCH_SEAT),
        (f"3 w {HAND}", RecordFlaw.NO_SUCH_SEAT),
        ("0", Fault.BAD_DEAL),
        (f"1 w {HAND}", Fault.BAD_DEAL),
        (f"0 w {HAND.replace('SJ', 'CJ')} 1 18", Fault.BAD_DEAL),
        (f"0 w {HAND}", Fault.NOT_YOUR_TURN),
        (f"0 w {HAND} 1 p 2 p 0 p", Fault.GAME_OVER),
        (f"0 w {HAND} 1 p 2 p 0 18 0 s w ??.??", RecordFlaw.WRONG_SKAT),
        (f"0 w {HAND} 1 p 2 p 0 18 0 s", RecordFlaw.WRONG_SKAT),
        (f"0 w {HAND} 1 p 2 p 0 18 0 s w CJ.D7", RecordFlaw.WRONG_SKAT),
        (f"0 w {HAND} 1 p 2 p 0 18 0 GH 0 CJ 1 SJ 2 D7", Fault.NOT_YOUR_CARD),
    ],
)
def test_a_bad_line_is_refused(line, cause):
    with pytest.raises(BadRecord) as refusal:
        read_view(line)
    assert refusal.value.cause is cause


def test_a_damaged_line_is_read_or_refused_but_never_crashes():
    rng = Random(1)
    for _ in range(1500):
        game = played_on(rng, declared(rng, rng.choice(["S", "NO", "GH"])), rng.randrange(8))
        words = masked(game, game.turn).split()
        words[rng.randrange(len(words))] = rng.choice([*words, *DECK, "", "??", "SC.CJ", "G.??", "??.??", "w"])
        try:
            assert read_view(" ".join(words)).legal
        except BadRecord:
            continue


def test_advise_answers_each_line_and_goes_on_after_a_bad_one():
    run = skatbot("advise", text=f"0 w {HAND} 1 18\nnonsense\n0 w {HAND} 1 p 2 p 0 18 0 s w H7.D7\n")
    assert run.stdout in ("y\n\nG.H7.D7\n", "y\n\nG.D7.H7\n")
    assert run.stderr.startswith("line 2: ") and run.returncode == 1


def test_solve_prints_the_answers_of_an_outside_solver():
    rows = [row.split("\t") for row in (DATA / "open-cards.tsv").read_text().splitlines()[1:]]
    assert skatbot("solve", DATA / "open-cards.sgf").stdout.splitlines() == ["\t".join(row) for row in rows]
    wins = [answer if not answer.isdecimal() else "win" if int(answer) > 60 else "loss" for _, answer in rows]
    assert skatbot("solve", "--win", DATA / "open-cards.sgf").stdout.split()[1::2] == wins
