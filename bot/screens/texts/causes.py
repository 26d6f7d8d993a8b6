"""The words for any refusal."""

from collections.abc import Callable, Mapping
from datetime import date

from bot.screens.texts import Phrase
from bot.screens.texts.club import game_refusals, refusals, sheet_refusals, written
from bot.screens.texts.refusals import REFUSALS
from bot.views.sheets import Remark, Term
from rules import Refused

LONGEST_QUOTE = 80
IN_LINE = Phrase("Zeile {line}: {cause}", "Line {line}: {cause}")
CAUSES = REFUSALS | refusals.CAUSES | game_refusals.CAUSES | sheet_refusals.CAUSES


def worded(refused: Refused, language: str, escape: Callable[[str], str] = str) -> str:
    return _filled(CAUSES[refused.cause], refused.values, language, escape)


def remarked(remark: Remark, language: str, escape: Callable[[str], str] = str) -> str:
    return _filled(sheet_refusals.FINDINGS[remark.finding], remark.values, language, escape)


def _filled(phrase: Phrase, told: Mapping[str, object], language: str, escape: Callable[[str], str]) -> str:
    def shown(value: object) -> str:
        if isinstance(value, Phrase | Term):  # our own words, not a user's
            return Phrase(*value)(language)
        if isinstance(value, date):
            return written(value, language)
        text = str(value)
        quoted = "".join(char if char.isprintable() else "�" for char in text[:LONGEST_QUOTE])
        if len(text) > LONGEST_QUOTE:
            quoted += "…"
        return escape(quoted) if isinstance(value, str) else quoted

    values = {name: shown(value) for name, value in told.items()}
    cause = phrase(language, **values)
    return IN_LINE(language, line=values["line"], cause=cause) if "line" in values else cause
