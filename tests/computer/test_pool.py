import os
import subprocess
import sys
import threading
from random import Random

import psutil
import pytest

from bot.computer import player
from bot.computer.effort import FULL_SAMPLES, SAMPLES_UNDER_LOAD
from bot.computer.pool import Thinker
from bot.views.advice import Strength
from rules import view_for
from tests.computer.games import after, dealt, declared, finished

GAME = declared(Random(1), "G")
VIEW = view_for(GAME, 0)


@pytest.fixture
def thinker():
    thinker = Thinker(threads=1)
    thinker.warm().result()
    yield thinker
    thinker.close()


def test_numpy_is_not_loaded_until_a_computer_is_needed():
    code = (
        "import sys, bot.computer.pool as p; p.Thinker().close(); sys.exit(bool({'numpy', 'numba'} & {*sys.modules}))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_answers_every_kind_of_question(thinker):
    assert thinker.move(VIEW, Strength.MIDDLING).result() in VIEW.legal
    assert thinker.hint(VIEW).result().move in VIEW.legal
    assert thinker.aside(VIEW, Strength.STRONG, False).result() is None
    assert 0 <= thinker.review(finished(Random(1), GAME), 0).result().hindsight.best_augen <= 120


def test_a_failed_thought_is_logged_and_still_gives_a_legal_move(thinker, monkeypatch, caplog):
    monkeypatch.setattr(player, "decide", lambda *_: "no card")
    monkeypatch.setattr(player, "aside", lambda *_: 1 / 0)
    assert thinker.move(VIEW, Strength.STRONG).result() in VIEW.legal
    assert thinker.move(view_for(dealt(""), 1), Strength.STRONG).result() == "p"
    assert thinker.aside(view_for(after(dealt(""), "p p 18 GH 0:CL"), 1), Strength.STRONG, False).result() == "PO"
    assert len(caplog.records) == 3


def test_takes_fewer_samples_while_others_wait(thinker, monkeypatch):
    all_asked, taken = threading.Event(), []

    def decide(view, seed, samples, strength):
        taken.append(samples)
        all_asked.wait()
        return view.legal[0]

    monkeypatch.setattr(player, "decide", decide)
    futures = [thinker.move(VIEW, Strength.STRONG) for _ in range(20)]
    all_asked.set()
    for future in futures:
        future.result()
    assert (taken[1], taken[-1]) == (SAMPLES_UNDER_LOAD, FULL_SAMPLES)


FIRST_GAME = """
import sys
from bot.computer.pool import Thinker
from bot.views.advice import Strength
from rules import DECK, apply, new_game, view_for
thinker, game = Thinker(), new_game(DECK)
while not game.end:
    game = apply(game, game.turn, thinker.move(view_for(game, game.turn), Strength.STRONG).result())
print(len(game.tricks), thinker.warm().done(), flush=True)
sys.stdin.read()
thinker.close()
"""


@pytest.mark.parametrize("killed", [True, False])
def test_plays_while_a_child_compiles_and_leaves_none_behind(tmp_path, killed):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    empty_cache = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", FIRST_GAME], env=empty_cache, **pipes) as bot:
        assert bot.stdout.readline() == "10 False\n"
        children = psutil.Process(bot.pid).children(recursive=True)
        if killed:
            bot.kill()
        assert bot.communicate()[1] == ""
    assert children
    _, left = psutil.wait_procs(children, timeout=1)
    for child in left:  # an orphan stays a zombie where nothing reaps it
        while child.is_running() and child.status() != psutil.STATUS_ZOMBIE:
            psutil.wait_procs([child], timeout=0.1)
    assert not list(tmp_path.rglob("worlds*.nbi"))  # which it would have written, had it finished
