"""The words of lists for real cards, evenings and seasons."""

from datetime import date

from bot.screens.texts import GERMAN


def written(day: date, language: str) -> str:
    return f"{day:%d.%m.%Y}" if language == GERMAN else day.isoformat()
