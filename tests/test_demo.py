import time

import pytest

from tests.browser import CHROMIUM, browser_page, demo_url


@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
def test_a_game_of_the_demo_in_a_real_browser():
    with demo_url(pace=0.05) as url, browser_page(url) as page:
        hand = page.locator("[data-message-id]:has(button.component-button)").last
        coloured = hand.locator("button.button-style-1, button.button-style-3, button.button-style-4")
        seen, give_up = "", time.monotonic() + 120
        while "Zuletzt:" not in seen and time.monotonic() < give_up:
            # In the page itself, since the button may be redrawn between finding and clicking it.
            coloured.evaluate_all("buttons => buttons[0]?.click()")
            page.wait_for_timeout(150)
            seen += hand.inner_text()
        assert all(words in seen for words in ("Wenzel", "Daus", "Letzter Stich", "Zuletzt:", "Spiel 2 von 9"))
