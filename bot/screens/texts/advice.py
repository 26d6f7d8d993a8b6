"""Hints and reviews."""

from bot.screens.texts import Phrase

TITLE = Phrase("Spiel {n}: {result}", "Deal {n}: {result}")
PICTURE = Phrase("Alle Karten. {hands}", "All the cards. {hands}")
SKAT = Phrase("Im Skat lag", "The skat held")
DISCARDS = Phrase("Gedrückt", "Put away")
WINNABLE = Phrase("**Mit offenen Karten zu gewinnen**", "**Could be won with open cards**")
NOT_WINNABLE = Phrase("**Mit offenen Karten nicht zu gewinnen**", "**Could not be won with open cards**")
BEST_AUGEN = Phrase(": {augen} Augen bei bestem Spiel aller.", ": {augen} card points if all play perfectly.")
TURNING_POINT = Phrase(
    "**Stich {trick}**: {name} legt {played}, besser war {better}",
    "**Trick {trick}**: {name} played {played}; {better} was better",
)
DECISIVE = Phrase("kippt das Spiel", "turns the game")
ONLY_SCHNEIDER = Phrase("ändert nur Schneider", "changes only Schneider")
AUGEN_CHANGE = Phrase("{before} → {after} Augen", "{before} → {after} card points")
NO_TURNING_POINT = Phrase("Keine Karte hat den Ausgang geändert.", "No card changed the outcome.")
ALL_VISIBLE = Phrase(
    "Das Urteil kennt alle Karten. Am Tisch war die bessere oft nicht zu erkennen.",
    "This judges with all cards visible. At the table the better card often could not be known.",
)
