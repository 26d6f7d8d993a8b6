"""The lessons in Chromium at 390 px, with wrong moves: `python -m tests.bench.lessons LANGUAGE FOLDER`.

Leaves a picture of every screen in the folder, and prints its height.
"""

import re
from pathlib import Path

import typer

from bot.screens.look import FACES, Look
from bot.screens.texts import hand, lessons
from tests.browser import browser_page, command, demo_url, hand_of, idle, tap

PACE = 0.2
LOADED = "() => [...document.querySelectorAll('[data-message-id] img')].every(each => each.naturalWidth)"
WALK = """C7 CA ST S7 CK HT H7 CK C9 HQ HT next
          C9 CJ H9 CJ C8 HA CJ next
          HA CJ SA SJ D7 HA SA D7 H7 ST SA next
          hand skat CJ C8 DA ST HT ouvert Grand C D next
          H8 HT DT D7 S7 SA H9 DT next
          pass 18 pass 20 pass yes yes pass first"""
LABELS = {"next": lessons.NEXT, "first": lessons.FIRST_GAME, "hand": hand.PLAY_HAND, "skat": hand.PICK_UP}
LABELS |= {"pass": hand.PASS, "yes": hand.YES}


def button(page, word, look):
    name = look.emoji_name(word) if word in FACES else LABELS[word](look.language) if word in LABELS else word
    return hand_of(page).get_by_role("button", name=re.compile(rf"\b{name}\b"))


def main(language: str, folder: Path):
    look, heights = Look(language), []
    with demo_url("--language", language, pace=PACE) as url, browser_page(url, height=1100) as page:
        idle(page)
        command(page, "/skat " + ("aufstehen" if language == "de" else "leave"))
        command(page, "/skat " + lessons.COMMAND[0](language))
        for number, word in enumerate(WALK.split()):
            hand_of(page).filter(has_not_text="✅").wait_for()
            page.mouse.move(0, 0)
            page.wait_for_function(LOADED)
            page.wait_for_timeout(PACE * 1000)  # or the bot would take it for half of a double tap
            hand_of(page).screenshot(path=folder / f"{language}-{number:02}.png")
            heights.append(hand_of(page).bounding_box()["height"])
            tap(page, button(page, word, look))
        hand_of(page).filter(has_text=hand.HINT(language)).screenshot(path=folder / f"{language}-game.png")
    print(f"{len(heights)} screens, the highest {max(heights):.0f} px")


if __name__ == "__main__":
    typer.run(main)
