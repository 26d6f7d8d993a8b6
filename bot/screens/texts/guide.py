"""The primer, settings and housekeeping."""

from bot.screens.texts import Phrase

PRIMER = Phrase(
    """### Skat in einer Minute
Einer spielt gegen zwei. Er gewinnt mit **61** der 120 Augen, der Skat zählt für ihn.
-# Ass 11 · Zehn 10 · König 4 · {queen} 3 · {jack} 2

**Reizen.** Wer am höchsten reizt, spielt allein. Sein Spiel muss am Ende mindestens so viel wert sein.

**Drücken.** Er nimmt den Skat und legt zwei Karten weg, oder er spielt ohne ihn: Hand.

**Stiche.** Vorhand spielt aus. Farbe muss bedient werden. Höchste Trümpfe sind {jacks}, dann Ass, 10, König, {queen}, 9, 8, 7 der Trumpffarbe. Im Grand sind nur diese vier Trumpf. Im Null gibt es keinen Trumpf, die 10 steht zwischen {jack} und 9, und er darf keinen Stich machen.
### Was ein Spiel zählt
Grundwert × Stufen. Stufen sind die Spitzen (höchste Trümpfe in Folge, mit oder ohne), dazu je 1 für Spiel, Hand, Schneider (90 Augen), Schwarz (alle Stiche), jede Ansage und offen.
{values}
Null 23 · Hand 35 · ouvert 46 · ouvert Hand 59
Verlorene Spiele zählen doppelt minus.""",
    """### Skat in a minute
One plays against two. He wins with **61** of the 120 card points; the skat counts for him.
-# Ace 11 · Ten 10 · King 4 · {queen} 3 · {jack} 2

**Bidding.** The highest bidder plays alone. His game must end up worth at least his bid.

**The skat.** He picks it up and puts two cards away, or plays without it: Hand.

**Tricks.** Forehand leads. You must follow suit. The top trumps are {jacks}, then Ace, 10, King, {queen}, 9, 8, 7 of the trump suit. In Grand only those four are trumps. Null has no trumps, the 10 ranks between {jack} and 9, and he must take no trick.
### What a game is worth
Base value × levels. Levels are the matadors (top trumps in a row, held or missing), plus 1 each for game, Hand, Schneider (90 points), Schwarz (every trick), each announcement and open.
{values}
Null 23 · Hand 35 · ouvert 46 · ouvert Hand 59
A lost game counts double, as minus.""",
)
MATADORS = Phrase("mit/ohne", "with/w.o.")
PRIVACY = Phrase(
    "Gespeichert werden dein Anzeigename, deine Discord-ID und deine Spiele. `/skat vergessen` löscht Name und ID.",
    "The bot stores your display name, your Discord id and your games. `/skat forget` deletes the name and the id.",
)
PRIVACY_LINK = Phrase("[Datenschutz](<{url}>)", "[Privacy policy](<{url}>)")

SETTINGS = Phrase("### Deine Einstellungen", "### Your settings")
DECK = Phrase("Blatt", "Deck")
DECKS = {
    "tournament": Phrase("Turnierbild (vier Farben)", "Tournament deck (four colours)"),
    "french": Phrase("Französisches Blatt", "French suits"),
    "german": Phrase("Deutsches Blatt", "German suits"),
}
LANGUAGE = Phrase("Sprache", "Language")
LIKE_DISCORD = Phrase("Sprache wie in Discord", "Language as in Discord")
LANGUAGE_NAMES = {"de": "Deutsch", "en": "English"}

HOUSE = Phrase(
    "### Hausregeln dieses Servers\nSie gelten für neue Tische, wenn bei `/skat start` keine Regeln gewählt sind.",
    "### This server's house rules\nThey apply to new tables when `/skat start` names no rules.",
)
NO_TRIGGERS = Phrase(
    "Bockrunden nur von Hand, auf Listen mit Karten", "Bock rounds only by hand, on lists for real cards"
)
BOCK_AFTER = Phrase("Bock nach: {cause}", "Bock after: {cause}")
PICK_HOUSE_RULES = Phrase("Keine Hausregeln", "No house rules")
USUAL_SCORING = Phrase("Wertung nach Seeger-Fabian", "Seeger-Fabian scoring")

FORGET = Phrase(
    "Ich lösche deinen Namen, deine Discord-ID und deine Einstellungen auf allen Servern. Deine Spiele bleiben ohne "
    "Namen in den Listen der anderen, und du stehst von jedem Tisch auf. Das lässt sich nicht rückgängig machen.",
    "I will delete your name, your Discord id and your settings in every server. Your games stay on the others' lists "
    "without a name, and you leave every table. This cannot be undone.",
)
FORGET_ME = Phrase("Vergiss mich", "Forget me")
FORGOTTEN = Phrase("Erledigt. Dein Name und deine ID sind gelöscht.", "Done. Your name and your id are deleted.")

PICK_TABLE = Phrase("Welchen Tisch schließen?", "Which table should close?")
CLOSE_HELP = Phrase(
    "Steht der Alleinspieler fest, spielt der Computer noch zu Ende. Die Liste bleibt.",
    "The computer finishes a game that has its declarer. The scores stay.",
)
NO_OPEN_TABLE = Phrase("Auf diesem Server ist kein Tisch offen.", "No table is open in this server.")
TABLE_CLOSED = Phrase("Tisch {id} wird geschlossen.", "Table {id} is closing.")
