from random import Random

import pytest

from tests.bench.demo_taps import tap_about
from tests.browser import CHROMIUM, browser_page, command, demo_url, hand_of


@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
def test_the_demo_in_a_real_browser_loses_no_tap_and_knows_german_commands():
    with demo_url(pace=0.3) as url, browser_page(url) as page:
        assert all(tap_about(page, 15, 0.2, Random(1)))
        assert "Spiel 1 von 9" in hand_of(page).inner_text() or "Zuletzt:" in page.inner_text("body")
        command(page, "/skat aufstehen")
        assert "aufgestanden" in page.locator("[data-message-id]").last.inner_text()
