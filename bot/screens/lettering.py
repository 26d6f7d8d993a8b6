"""Names in pictures and PDFs, whose one typeface lacks emoji, styled letters and most scripts."""

import re
import unicodedata
from functools import cache, lru_cache

from anyascii import anyascii
from font_source_sans_pro import font_files_ttf

_LATIN = re.compile(r"[\n -~\xa1-\xff]*")
_SILENT = ("Mn", "Me", "Cf", "Cc", "Cs", "Sk")  # accents on their own, joiners, skin tones


@cache
def _drawn() -> frozenset[str]:
    from reportlab.pdfbase.ttfonts import TTFontFile

    fonts = (TTFontFile(font_files_ttf[name]) for name in ("SourceSansPro", "SourceSansProBold"))
    plain, bold = ({chr(code) for code, glyph in font.charToGlyph.items() if glyph} for font in fonts)
    return frozenset(plain & bold) | {"\n"}


@lru_cache(maxsize=8192)
def printable(text: str, *, emoji: bool = True) -> str:
    """What the typeface lacks is spelt in Latin letters: "𝓐𝓷𝓷𝓪" as "Anna", "🦊" as "(fox)" or, without `emoji`, not."""
    if _LATIN.fullmatch(text):
        return text
    spelt = "".join(_spelt(char, emoji=emoji) for char in unicodedata.normalize("NFC", text))
    return re.sub(" +", " ", spelt).strip()


def _spelt(char: str, *, emoji: bool) -> str:
    if char in _drawn():
        return char
    plain = unicodedata.normalize("NFKC", char)
    if set(plain) <= _drawn():
        return plain
    latin = anyascii(char)
    if re.fullmatch(r":\w+:", latin):
        named = emoji and unicodedata.category(char) not in _SILENT
        return f" ({latin.strip(':').replace('_', ' ')}) " if named else " "
    return latin or ("" if unicodedata.category(char) in _SILENT else "?")
