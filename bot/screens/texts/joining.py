"""Getting three together: asking for a computer's chair, and calling those who want to be called."""

from bot.screens.texts import Phrase

ASKS = Phrase(
    "🙋 **{name}** möchte ab dem nächsten Spiel für einen Computer mitspielen.",
    "🙋 **{name}** would like to take a computer's seat from the next deal.",
)
ASKS_FOR_NEXT_ROUND = Phrase(
    "🙋 **{name}** möchte bei einer weiteren Runde für einen Computer mitspielen.",
    "🙋 **{name}** would like to take a computer's seat for another round.",
)
ADMIT = Phrase("Mitspielen lassen", "Let them join")
DECLINE = Phrase("Lieber nicht", "Rather not")
ASKED = Phrase("Ich frage {names}", "Asking {names}")
ASKED_HELP = Phrase(
    "Bei einem Ja bekommst du den Platz eines Computers, und hier erscheinen deine Karten. "
    "Die Anfrage gilt {minutes} Minuten.",
    "On a yes you get a computer's seat, and your cards will appear here. The request stands for {minutes} minutes.",
)
WITHDRAW = Phrase("Doch nicht", "Never mind")
DECLINED = Phrase(
    "An diesem Tisch bleibt es lieber, wie es ist. Mit `/skat start` machst du einen eigenen auf.",
    "This table would rather stay as it is. Open your own with `/skat start`.",
)
UNANSWERED = Phrase("Deine Anfrage gilt nicht mehr.", "Your request no longer stands.")
NO_CHAIR_LEFT = Phrase(
    "An diesem Tisch ist gerade kein Platz zu haben. Mit `/skat start` machst du einen eigenen auf.",
    "No seat is to be had at this table now. Open your own with `/skat start`.",
)
ASK_AGAIN = Phrase("Noch einmal fragen", "Ask again")
MAY_JOIN = Phrase("Du sitzt nicht an diesem Tisch, kannst aber mitspielen.", "You are not at this table, but may join.")

CALL_PLAYERS = Phrase("Mitspieler rufen", "Call players")
CALL = Phrase("{names} An Tisch {id} werden Mitspieler zum Skat gesucht.", "{names} Skat table {id} needs players.")
CALLED_ONE = Phrase("📣 Ich habe einen Mitspieler gerufen.", "📣 I have called one player.")
CALLED = Phrase("📣 Ich habe {n} Mitspieler gerufen.", "📣 I have called {n} players.")
NOBODY_TO_CALL = Phrase(
    "Hier möchte noch niemand sonst gerufen werden. Eintragen kann sich jeder unter `/skat einstellungen`.",
    "Nobody else here has asked to be called yet. Anyone can, under `/skat settings`.",
)
ALL_CALLED = Phrase(
    "Wer gerufen werden möchte, spielt schon oder wurde in den letzten zwei Stunden gerufen.",
    "All who asked to be called are playing, or were called within the last two hours.",
)
NOT_SENT = Phrase("Discord hat den Ruf nicht angenommen.", "Discord did not take the call.")
CALL_ME = Phrase("Ruf mich, wenn Spieler fehlen", "Call me when players are needed")
STOP_CALLING = Phrase("Nicht mehr rufen", "Stop calling me")
BEING_CALLED = Phrase(
    "📣 Du wirst gerufen, wenn auf diesem Server ein Tisch Mitspieler sucht, höchstens alle zwei Stunden.",
    "📣 You are called when a table in this server needs players, once in two hours at the most.",
)
NOT_BEING_CALLED = Phrase(
    "Du wirst nicht gerufen, wenn ein Tisch Mitspieler sucht.", "You are not called when a table needs players."
)
