"""What surrounds the lessons. Their own words are in `screens/course`."""

from bot.screens.texts import Phrase

COMMAND = Phrase("lernen", "learn"), Phrase("Skat lernen, in zehn Minuten", "Learn Skat in ten minutes")
LEARN = Phrase("Skat lernen", "Learn Skat")
RULES = Phrase("Regeln", "Rules")
OFFER = Phrase(
    "Noch nie Skat gespielt? Sechs kurze Lektionen zeigen es dir, in etwa zehn Minuten.",
    "Never played Skat? Six short lessons show you how, in about ten minutes.",
)

LESSONS = Phrase("Lektionen", "Lessons")
PICK = Phrase("Lektion wählen …", "Choose a lesson …")
TRUMPS_ARE = Phrase("Trumpf: {suit}", "Trumps: {suit}")
WELL_DONE = Phrase("✅ Gut. {name} ist dran.", "✅ Good. {name} is next.")
TAKEN_BACK = Phrase("↩️ **Zurückgenommen.** {why}", "↩️ **Taken back.** {why}")
MUST_FOLLOW = Phrase(
    "{suit} ist ausgespielt, und du kannst bedienen. Nimm eine blaue Karte.",
    "{suit} were led, and you can follow suit. Take a blue card.",
)
TRUMPS = Phrase("Trumpf", "Trumps")
JACK_IS_A_TRUMP = Phrase("{card} ist Trumpf, nicht {suit}.", "The {card} is a trump, not one of the {suit}.")
NEXT = Phrase("Nächste Lektion", "Next lesson")
FINISHED = Phrase(
    "🎉 **Geschafft!** Magst du gleich spielen? Zwei leichte Computergegner warten, niemand schaut zu, und "
    "„Tipp“ verrät dir einen guten Zug.",
    "🎉 **You made it!** Would you like to play now? Two easy computers are waiting, nobody is watching, and "
    "“Hint” shows you a good move.",
)
FIRST_GAME = Phrase("Erstes Spiel starten", "Start a first game")
PUT_ASIDE = Phrase(
    "Die Lektionen sind beiseitegelegt. Du kannst jederzeit zu ihnen zurück.",
    "The lessons are put aside. You can return to them at any time.",
)
