"""How the phrasings in tests/data/typed-games.tsv are read, and the CPU time for them and for the worst lines."""

import time
from collections import Counter
from statistics import median

from bot.views.club import LONGEST_GAME
from bot.views.typed import Question
from tests.club.test_typed_games import PHRASINGS, RULES, read

TANGLED = ["Anna Herz mit 2 " + part * 200 for part in ("30 ", "Ben 40 ", "Pik Karo ", "Anna Ben Cleo g v ", "x ")]


def timed(text, rules):
    began = time.process_time()
    return read(text, RULES[rules]), (time.process_time() - began) * 1000


def main():
    outcomes, spent = Counter(), []
    for row in PHRASINGS.read_text("utf-8").splitlines()[1:]:
        text, rules, expected = row.split("\t")
        line, milliseconds = timed(text, rules)
        got = "ask" if isinstance(line, Question) else " ".join(map(str, line.changes))
        outcomes["wrong" if got != expected else "asked" if got == "ask" else "written"] += 1
        spent.append(milliseconds)
    worst = max(timed(text[:LONGEST_GAME], "official")[1] for text in TANGLED)
    print(dict(outcomes), f"median {median(spent):.1f} ms, most {max(spent):.1f} ms, tangled {worst:.0f} ms")


if __name__ == "__main__":
    main()
