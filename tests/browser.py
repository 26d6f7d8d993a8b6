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
