"""Taps on the demo's page while the computers move at the normal pace: `python -m tests.bench.demo_taps`."""

import time
from random import Random
from statistics import median

import typer
from playwright.sync_api import TimeoutError as NoAnswer

from tests.browser import browser_page, demo_url, hand_of, idle, tap

GREEN, OTHER_COLOURS = "button.button-style-3", "button.button-style-1, button.button-style-4"


def tap_about(page, taps, pause, random):
    """Plays on, and opens and closes "Mehr" after each move. Yields each tap's seconds, or None if it was lost."""
    idle(page)
    page.set_default_timeout(10_000)
    hand = hand_of(page)
    menu = hand.locator('button:has-text("Mehr"), button:has-text("Zurück")')
    for number in range(taps):
        moving = number % 3 == 0
        # A move must wait, or the bot would take it for the second half of a double tap.
        page.wait_for_timeout(1000 * (pause if moving else random.uniform(0, pause)))
        choices = (hand.locator(GREEN), hand.locator(OTHER_COLOURS), menu) if moving else (menu,)
        button = next((each for each in choices if each.count()), menu).first
        began, before = time.monotonic(), hand.inner_html()
        try:
            receipt = tap(page, button)
        except NoAnswer:
            yield None
        else:
            answered = receipt["settlement"] == "settled" and hand.inner_html() != before
            yield time.monotonic() - began if answered else None


def main(taps: int = 200):
    with demo_url(pace=1) as url, browser_page(url) as page:
        results = list(tap_about(page, taps, 0.6, Random(1)))
        reached = next(line for line in hand_of(page).inner_text().splitlines() if " von 9" in line)
    answered = [seconds for seconds in results if seconds]
    print(f"{len(answered)} of {taps} taps answered, in {median(answered):.2f} s at the median; reached {reached}")


if __name__ == "__main__":
    typer.run(main)
