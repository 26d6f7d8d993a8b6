"""Thinking off the event loop. NumPy and Numba are loaded only when the first thought is asked for."""

import logging
import os
import random
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from bot.computer import warmup
from bot.computer.effort import FULL_SAMPLES, samples_for
from bot.views.advice import Hint, Review, Strength
from rules import Card, Game, Phase, Seat, SeatView, apply, new_game, view_for
from rules.game import Act

Thought = TypeVar("Thought")
log = logging.getLogger(__name__)

GIVE_WAY_SECONDS = 0.1  # before each decision a review waits for live tables, but never starves


class Thinker:
    """No method blocks. Until the compiled code is loaded, the computer plays by its networks alone."""

    def __init__(self, threads: int | None = None) -> None:
        threads = threads or min(4, max(1, (os.cpu_count() or 1) - 1))
        self._threads = threads
        self._pool = ThreadPoolExecutor(threads, "think")
        self._steady = ThreadPoolExecutor(threads, "steady")
        self._auctions = ThreadPoolExecutor(1, "auction")
        self._library = ThreadPoolExecutor(1, "review")  # loads first, so reviews wait for the solver by themselves
        self._lock = threading.Lock()
        self._loading: Future[None] | None = None
        self._compiler: subprocess.Popen[bytes] | None = None
        self._unfinished = 0
        self._idle = threading.Event()  # no table waits for a thought
        self._idle.set()
        self.ready = self._closed = False

    def warm(self) -> Future[None]:
        """Start loading, and compiling if need be. The future is done when the computer has its full strength."""
        with self._lock:
            self._loading = self._loading or self._library.submit(self._load)
            return self._loading

    def move(self, view: SeatView, strength: Strength, seed: int | None = None) -> Future[str]:
        def think(seed: int, samples: int) -> str:
            from bot.computer.player import decide

            move = decide(view, seed, samples, strength)
            if move not in view.legal:
                raise ValueError(f"{move} is not legal")
            return move

        if seed is not None:
            return self._steadily(think, view, seed)
        return self._submit(think, lambda: Act.PASS if Act.PASS in view.legal else view.legal[0])

    def aside(
        self, view: SeatView, strength: Strength, partner_gives_up: bool, seed: int | None = None
    ) -> Future[str | None]:
        def think(seed: int, samples: int) -> str | None:
            from bot.computer.player import aside

            return aside(view, seed, samples, strength, partner_gives_up)

        if seed is not None:
            return self._steadily(think, view, seed)
        return self._submit(think, lambda: Act.PLAY_ON if view.offer and view.seat in view.offer.waiting_for else None)

    def hint(self, view: SeatView) -> Future[Hint]:
        """A hint that fails raises, since a made-up one would have no true reason."""

        def think(seed: int, samples: int) -> Hint:
            from bot.computer.hints import hint

            return hint(view, seed, samples)

        return self._submit(think, None)

    def review(self, game: Game, seat: Seat) -> Future[Review]:
        def think() -> Review:
            from bot.computer.review import review

            return review(game, seat, lambda: self._idle.wait(GIVE_WAY_SECONDS))

        self.warm()
        return self._library.submit(think)

    def declarers(self, deals: Sequence[Sequence[Card]]) -> Future[list[Seat | None]]:
        """Who gets each game among three strong computers."""

        def think(deal: Sequence[Card]) -> Seat | None:
            from bot.computer.player import decide

            game = new_game(deal)
            while game.phase is Phase.AUCTION:
                game = apply(game, game.turn, decide(view_for(game, game.turn), 0, 0))
            return game.declarer

        return self._auctions.submit(lambda: list(map(think, deals)))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._compiler:
                self._compiler.kill()
        for pool in (self._pool, self._steady, self._auctions, self._library):
            pool.shutdown(wait=False, cancel_futures=True)

    def _steadily(self, think: Callable[[int, int], Thought], view: SeatView, seed: int) -> Future[Thought]:
        """At full strength whatever the load, and in a queue of its own, where it slows no other table."""
        loading = self.warm()
        if view.phase is Phase.AUCTION:  # it needs no solver
            return self._auctions.submit(think, seed, 0)

        def run() -> Thought:
            loading.result()
            return think(seed, FULL_SAMPLES if self.ready else 0)

        return self._steady.submit(run)

    def _submit(self, think: Callable[[int, int], Thought], fallback: Callable[[], Thought] | None) -> Future[Thought]:
        def run() -> Thought:
            samples = samples_for(max(0, self._unfinished - self._threads)) if self.ready else 0
            try:
                return think(random.getrandbits(63), samples)
            except Exception:
                if not fallback:
                    raise
                log.exception("The computer failed to think, and does the plainest thing instead")
                return fallback()

        self.warm()
        self._count(1)
        future = self._pool.submit(run)
        future.add_done_callback(lambda _: self._count(-1))
        return future

    def _count(self, change: int) -> None:
        with self._lock:
            self._unfinished += change
            (self._idle.clear if self._unfinished else self._idle.set)()

    def _load(self) -> None:
        try:
            self._compile()
            if not self._closed:
                warmup.load()
                self.ready = True
        except Exception:
            log.exception("The solver could not be loaded; the computer plays on without it")

    def _compile(self) -> None:
        if "bot.computer.trials" in sys.modules:
            return
        # The child must find this very package, wherever the bot was started.
        places = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", warmup.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,  # what fails there fails again here, and is logged
            env={**os.environ, "PYTHONPATH": os.pathsep.join(places)},
        )
        with child:
            with self._lock:
                self._compiler = child
            if not self._closed:
                import_module("bot.computer.player")  # the first moves need it before the child is done
                child.wait()
