"""A game as the list keeper types it: `Anna Herz mit 2 Hand gewonnen`, `ben grand o1 verl`, `eingepasst`.

The line is read in every way that it allows. A reading holds if it finds a place for every word and number, the game
is possible, and all that was said twice agrees. Only if all readings that hold give one entry is that entry written.
"""

from collections.abc import Sequence

from bot.club.typed.declared import Declared
from bot.club.typed.offers import offers
from bot.club.typed.ramsch import SIGNS_OF_A_RAMSCH, Ramsch
from bot.club.typed.spelling import Names, spelt
from bot.club.typed.statement import Statement
from bot.club.typed.terms import Cursor, terms
from bot.club.typed.ways import Way, every_way
from bot.views.club import LONGEST_GAME
from bot.views.typed import MOST_READINGS, Question, Unclear
from rules import Refused
from rules.bock import trigger
from rules.report import NextDeal, Report
from rules.scorelist import Player, PlayerId


def read_game(
    text: str, players: Sequence[Player], deal: NextDeal, keeper: PlayerId | None = None
) -> Report | Question:
    """`players` are by chair."""
    try:
        statements = _statements(text, Names(players, keeper), deal)
    except Refused as refused:
        return Question(refused, ())
    fewest = min(len(each.way.flaws) for each in statements)
    best = [each for each in statements if len(each.way.flaws) == fewest][: 2 * MOST_READINGS if fewest else None]
    if fewest:
        return Question(best[0].way.flaws[0], offers(best, deal))
    holding, entries, objections = [], set(), []
    for statement in best:
        try:
            line = statement.line(statement.report, deal)
        except Refused as refused:
            objections.append(refused)
        else:
            holding.append(statement)
            if not statement.yields:
                entries.add((line.changes, line.declarer, trigger(line.result, deal.rules)))
    sure = [each for each in holding if not each.way.doubt]
    if sure and len(entries) == 1:
        return sure[0].report
    if len(sure) > 1:
        return Question(Refused(Unclear.TWO_READINGS), offers(holding, deal))
    doubts = [each.way.doubt for each in holding if each.way.doubt]
    return Question([*doubts, *objections][0], offers(best[: 2 * MOST_READINGS], deal))


def _statements(text: str, names: Names, deal: NextDeal) -> list[Statement]:
    if len(text) > LONGEST_GAME:
        raise Refused(Unclear.GAME_TOO_LONG, most=LONGEST_GAME)
    tokens, typos = spelt(text, names)

    def read(way: Way) -> Statement:
        way.flaws += typos
        cursor = Cursor(terms(tokens, names, way))
        reader = Ramsch(cursor, way, deal) if cursor.has(*SIGNS_OF_A_RAMSCH) else Declared(cursor, way)
        return reader.statement()

    return every_way(read)
