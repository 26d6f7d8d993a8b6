"""The count at a practice table, and what the cards in hand are worth."""

from bot.screens.texts import Phrase

AUGEN = Phrase("Augen: {counts}", "Card points: {counts}")
OF = Phrase("**{augen}** von {goal}", "**{augen}** of {goal}")
OPPONENTS = Phrase("Gegner", "others")
NO_TRICK = Phrase("Dein Ziel: kein einziger Stich", "Your goal: not a single trick")
GIVE_A_TRICK = Phrase("Euer Ziel: ein Stich für {name}", "Your goal: make {name} take a trick")
EVERY_TRICK = Phrase("Dein Ziel: alle zehn Stiche", "Your goal: all ten tricks")
ONE_TRICK = Phrase("Euer Ziel: ein einziger Stich", "Your goal: a single trick")

LIMITS = Phrase("Grenzen fürs Reizen, kein Rat", "Limits for your bid, not advice")
FRAGILE_LIMITS = Phrase("Grenze, kein Rat: Der Skat kann sie senken", "A limit, not advice: the skat may lower it")
