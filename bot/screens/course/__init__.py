"""The lessons of `/skat learn`. Each has its deal, its moves and its words side by side."""

from dataclasses import replace
from functools import cache

from bot.screens.course import augen, bidding, defending, skat, tricks, trumps
from bot.views.terms import Counts, Help, Terms, prepared_terms

LESSONS = (tricks.LESSON, trumps.LESSON, augen.LESSON, skat.LESSON, defending.LESSON, bidding.LESSON)


@cache
def lesson_terms(number: int) -> Terms:
    lesson = LESSONS[number]
    return replace(prepared_terms((lesson.position,), Help.PRACTICE, Counts.NOTHING), script=lesson.script(number))


def is_current(terms: Terms) -> bool:
    """A table may have been left open under a release with other lessons."""
    return terms in map(lesson_terms, range(len(LESSONS)))
