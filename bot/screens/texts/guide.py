"""The primer, settings and housekeeping."""

from bot.screens.texts import Phrase

PRIMER = Phrase(
    """### Skat in einer Minute
Drei spielen, jeder mit zehn Karten. Zwei weitere liegen verdeckt: der **Skat**.

**Stiche.** Reihum legt jeder eine Karte; diese drei sind ein Stich. Wer die Farbe der ersten Karte hat, muss sie legen: Er *bedient*. Die höchste Karte dieser Farbe bekommt den Stich, und wer sie gelegt hat, beginnt den nächsten.
-# Von hoch nach niedrig: Ass, 10, König, {queen}, 9, 8, 7

**Trumpf** schlägt alles andere und zählt beim Bedienen als eigene Farbe. Trumpf sind die {jacks} {cards}, und unter ihnen alle Karten einer gewählten Farbe.

**Ziel.** Einer spielt allein gegen zwei. Die Karten zählen 120 *Augen*. Er braucht **61**, in seinen Stichen und im Skat.
-# Ass 11 · Zehn 10 · König 4 · {queen} 3 · {jack} 2

**Reizen.** Zu Beginn wird geboten, wer allein spielt. Sein Spiel muss am Ende mindestens sein Gebot wert sein, sonst verliert er.

**Sein Spiel.** Er nimmt den Skat und *drückt* zwei Karten weg, oder er lässt ihn liegen: *Hand*. Dann wählt er die Trumpffarbe, *Grand* (nur die {jacks} sind Trumpf) oder *Null* (kein Trumpf, die 10 steht zwischen {jack} und 9, und er darf keinen Stich bekommen). *Vorhand*, links vom Kartengeber, legt die erste Karte.""",
    """### Skat in a minute
Three play, with ten cards each. Two more lie face down: the **skat**.

**Tricks.** In turn, each plays one card; those three are a trick. If you hold the first card's suit, you must play it: you *follow suit*. The highest card of that suit takes the trick, and whoever played it begins the next.
-# From high to low: Ace, 10, King, {queen}, 9, 8, 7

**Trumps** beat everything else, and are followed as a suit of their own. They are the {jacks} {cards}, and beneath those all cards of one chosen suit.

**The goal.** One, the *declarer*, plays against two. The cards are worth 120 *card points*. He needs **61**, in his tricks and the skat.
-# Ace 11 · Ten 10 · King 4 · {queen} 3 · {jack} 2

**Bidding.** An auction at the start decides who is the declarer. His game must end up worth at least his bid, or he loses.

**His game.** He picks up the skat and puts two cards away, or leaves it be: *Hand*. Then he chooses the trump suit, *Grand* (only the {jacks} are trumps) or *Null* (no trumps, the 10 ranks between {jack} and 9, and he must take no trick). *Forehand*, on the dealer's left, plays the first card.""",
)
VALUES = Phrase(
    """### Was ein Spiel zählt
Zähl, wie viele Trümpfe er von oben ohne Lücke hat (*mit*) oder nicht hat (*ohne*), samt Skat. Das sind die *Spitzen*. So viele Punkte bringt der Sieg:
{values}
Je eine Spalte weiter geht es für Hand, *Schneider* (90 Augen) und *Schwarz* (alle Stiche). Wer Hand spielt, darf beides vorher ansagen und offen spielen (*ouvert*); auch das zählt je eine.

Null 23 · Hand 35 · ouvert 46 · ouvert Hand 59
Verlorene Spiele zählen doppelt minus.""",
    """### What a game is worth
Count from the top how many trumps in a row he holds (*with*) or lacks (*without*), the skat included. Those are his *matadors*. A win scores:
{values}
Move on one column each for Hand, *Schneider* (90 card points) and *Schwarz* (every trick). In a Hand game he may announce those two and play face up (*ouvert*), for one more column each.

Null 23 · Hand 35 · ouvert 46 · ouvert Hand 59
A lost game counts double, as minus.""",
)
TO_VALUES = Phrase("Spielwerte", "Game values")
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
