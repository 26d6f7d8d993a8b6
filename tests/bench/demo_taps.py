"""Taps on the demo's page while the computers move at the normal pace: `python -m tests.bench.demo_taps`."""

import time
from random import Random
from statistics import median

import typer
from playwright.sync_api import TimeoutError as NoAnswer

from tests.browser import browser_page, demo_url, hand_of, idle, tap

COLOURED = "button.button-style-1, button.button-style-3, button.button-style-4"


def tap_about(page, taps, pause, random):
    """Opens and closes "Mehr", and plays on whenever it is asked to. Yields each tap's seconds, or None if lost."""
    idle(page)
    page.set_default_timeout(10_000)
    hand = hand_of(page)
    for number in range(taps):
        page.wait_for_timeout(random.uniform(0, pause) * 1000)
        button = hand.locator('button:has-text("Mehr"), button:has-text("Zurück")').last
        if number % 5 == 4 and hand.locator(COLOURED).count():
            page.wait_for_timeout(pause * 1000)  # or the bot would take it for half of a double tap
            button = hand.locator(COLOURED).or_(button).first
        began = time.monotonic()
        try:
            receipt = tap(page, button)
        except NoAnswer:
            yield None
        else:
            answered = receipt["settlement"] == "settled" and receipt["acknowledgement"] != "unacknowledged"
            yield time.monotonic() - began if answered else None


def main(taps: int = 200):
    with demo_url(pace=1) as url, browser_page(url) as page:
        results = list(tap_about(page, taps, 0.6, Random(1)))
        reached = hand_of(page).inner_text().splitlines()
    answered = [seconds for seconds in results if seconds]
    print(f"{len(answered)} of {taps} taps answered; from press to redraw {median(answered):.2f} s at the median")
    print(next(line for line in reached if " von 9" in line))


if __name__ == "__main__":
    typer.run(main)
