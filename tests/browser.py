"""`skatbot demo` in a real browser."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def browser_page(url, width=390, height=844):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(url)
        yield page
        browser.close()


@contextmanager
def demo_url(*options, pace):
    command = [sys.executable, "-c", "from bot.cli import app; app()", "demo", *options]
    environment = {**os.environ, "SKATBOT_PACE": str(pace)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as demo:
        try:
            yield demo.stdout.readline().split()[-1]
        finally:
            demo.terminate()


def hand_of(page):
    return page.locator("[data-message-id]:has(button.component-button)").last


def idle(page):
    page.wait_for_function("() => window.simcordPreview?.ready")


def tap(page, button, held=0.08):
    """As a finger does it: on the spot where the button is now, and not at once released. Returns the receipt."""
    with page.expect_response(lambda answer: '"kind":"click"' in (answer.request.post_data or "")) as answer:
        button.click(delay=held * 1000)
    idle(page)
    return answer.value.json()


def view_as(page, name):
    page.locator("#viewer-picker").select_option(label=name)
    idle(page)


def command(page, name, **choices):
    """Run a slash command. Only options with choices can be given, by their labels."""
    offered = page.locator("[role=option]:visible")
    page.locator("#channel-composer-input").press_sequentially(name)
    offered.filter(has_text=name.removeprefix("/")).first.click()
    for option, label in choices.items():
        offered.filter(has_text=option).first.click()
        offered.filter(has_text=str(label)).first.click()
    page.locator(".command-chip").press("Escape")  # the list of further options
    with page.expect_response(lambda answer: '"kind":"run_command"' in (answer.request.post_data or "")):
        page.locator(".command-chip").press("Enter")
    idle(page)
