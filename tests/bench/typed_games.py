"""How the phrasings in tests/data/typed-games.tsv are read, and the CPU time for them and for the worst lines."""

import time
from collections import Counter
from statistics import median

from bot.views.club import LONGEST_GAME
from tests.club.test_typed_games import entries, phrasings, read

TANGLED = ["Anna Herz mit 2 " + part * 200 for part in ("30 ", "Ben 40 ", "Pik Karo ", "Anna Ben Cleo g v ", "x ")]


def timed(*arguments):
    began = time.process_time()
    return read(*arguments, keeper=0), (time.process_time() - began) * 1000


def main():
    outcomes, spent = Counter(), []
    for text, rules, names, expected in phrasings():
        line, milliseconds = timed(text, rules, names)
        got = entries(line)
        outcomes["wrong" if got != expected else "asked" if got == "ask" else "written"] += 1
        spent.append(milliseconds)
    worst = max(timed(text[:LONGEST_GAME])[1] for text in TANGLED)
    print(dict(outcomes), f"median {median(spent):.1f} ms, most {max(spent):.1f} ms, tangled {worst:.0f} ms")


if __name__ == "__main__":
    main()
