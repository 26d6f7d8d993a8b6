"""Names and descriptions of the slash commands."""

from bot.screens.texts import Phrase, same

SKAT = same("skat"), Phrase("Skat spielen", "Play Skat")
START = same("start"), Phrase("Einen Tisch aufmachen", "Open a table")
HAND = Phrase("karten", "hand"), Phrase("Deine Karten neu anzeigen", "Show your cards afresh")
LIST = Phrase("liste", "list"), Phrase("Die Spielliste deines Tisches", "Your table's score list")
LEAVE = Phrase("aufstehen", "leave"), Phrase("Den Tisch verlassen", "Leave your table")
SETTINGS = (
    Phrase("einstellungen", "settings"),
    Phrase("Blatt, Sprache und Benachrichtigungen", "Your deck, language and notices"),
)
RULES = (
    Phrase("regeln", "rules"),
    Phrase("Die Regeln in Kürze, mit den Spielwerten", "The rules in brief, with the game values"),
)
HOUSE = (
    Phrase("hausregeln", "house"),
    Phrase("Die Hausregeln dieses Servers festlegen", "Set this server's house rules"),
)
CLOSE = Phrase("schließen", "close"), Phrase("Einen Tisch schließen (Moderation)", "Close a table (moderators)")
FORGET = Phrase("vergessen", "forget"), Phrase("Deinen Namen und deine ID löschen", "Delete your name and id")

ROUNDS = (
    Phrase("runden", "rounds"),
    Phrase(
        "Jeder gibt einmal je Runde. Sonst 3; eine Turnierserie hat 12.",
        "Each deals once a round. Default 3; a tournament series has 12.",
    ),
)
SEATS = Phrase("plätze", "seats"), Phrase("3, oder 4: Dann setzt der Geber aus", "3, or 4 with the dealer sitting out")
COMPUTERS = Phrase("computer", "computers"), Phrase("So viele Plätze besetzt der Computer", "Seats for the computer")
RULE_SET = Phrase("regeln", "rules"), Phrase("Sonst gelten die Regeln dieses Servers", "Default: this server's rules")
LEVEL = Phrase("stärke", "level"), Phrase("Wie gut der Computer spielt", "How well the computer plays")
PRACTICE = Phrase("übung", "practice"), Phrase("Tipps für alle, dafür ohne Wertung", "Hints for all, and no ranking")
PRIVATE = (
    Phrase("privat", "private"),
    Phrase("Allein gegen Computer, ohne Nachricht im Kanal", "Alone against computers, with no message in the channel"),
)
TABLE = Phrase("tisch", "table"), Phrase("Die Nummer auf der Tischnachricht", "The number on the table message")
RULE_SETS = {
    "official": Phrase("offiziell", "official"),
    "pub": Phrase("Kneipe: Kontra, Ramsch, Bock", "pub"),
    "strict": Phrase("streng: wie mit echten Karten", "strict"),
}
LEVELS = {1: Phrase("leicht", "easy"), 2: Phrase("mittel", "medium"), 3: Phrase("stark", "strong")}
