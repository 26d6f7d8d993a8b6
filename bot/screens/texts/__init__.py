"""Every word that a player reads, German and English side by side."""

from typing import NamedTuple

GERMAN, ENGLISH = LANGUAGES = ("de", "en")


class Phrase(NamedTuple):
    de: str
    en: str

    def __call__(self, language: str, /, **values: object) -> str:
        text = self.de if language == GERMAN else self.en
        return text.format_map(values) if values else text


def same(text: str) -> Phrase:
    return Phrase(text, text)
