"""Teams and substitutions."""

from bot.screens.texts import Phrase, same

TEAMS = Phrase("Mannschaften", "Teams")
SINGLES = Phrase("Einzelwertung", "Players")
PICK = Phrase("Mannschaften dazu …", "Add teams …")
TYPE = Phrase("Mannschaften", "Teams")
ONE_A_LINE = Phrase("Eine Mannschaft je Zeile", "One team a line")
ONLINE_HELP = Phrase(
    "Füg die Mitglieder erst dazu, und schreib sie dann so, wie sie hier heißen.",
    "Add the members first, then write them as they are called here.",
)
EXAMPLE = same("Herz Dame: Anna, Ben, Cleo, Dora")
MOVED = Phrase("⚠️ {name} spielt jetzt für {new} statt für {old}.", "⚠️ {name} now plays for {new}, not {old}.")
NAMESAKES = Phrase(
    "Sind es zwei Personen, tipp beide Mannschaften noch einmal ein und unterscheide die Namen.",
    "If these are two people, type both teams again and tell the names apart.",
)
BENCH = Phrase("Ersatz: {names}", "Bench: {names}")
TOGETHER = Phrase("⚠️ Mannschaftskollegen an einem Tisch: {tables}", "⚠️ Team-mates share a table: {tables}")
TOO_FEW_TABLES = Phrase(
    "Anders geht es nicht: Eine Mannschaft hat mehr Spieler, als es Tische gibt.",
    "There is no other way: a team has more players than there are tables.",
)

SUBSTITUTE = Phrase("Auswechseln", "Substitute")
WHO_GOES = Phrase("**Wer geht raus?**", "**Who goes off?**")
FROM_THE_NEXT_SERIES = Phrase(
    "Das gilt ab der nächsten Serie. Für eine gespielte wähl erst ihren Tisch.",
    "This counts from the next series on. For one that was played, pick its table first.",
)
WHO_COMES = Phrase("**Wer kommt für {name}?**", "**Who comes on for {name}?**")
COUNTS_FOR = Phrase("Die Punkte zählen für {team}.", "The points count for {team}.")
A_MEMBER = Phrase("Ein Mitglied des Servers …", "A member of the server …")
TYPE_NAME = Phrase("Namen eintippen", "Type a name")
COMER = Phrase("Wer kommt?", "Who comes on?")
FROM_WHEN = Phrase("**Ab wann spielt {comer} für {leaver}?**", "**From when does {comer} play for {leaver}?**")
FROM_WHEN_HELP = Phrase(
    "Mitten in der Serie brauche ich den Stand beim Wechsel, um die Spalte aufzuteilen.",
    "Within the series I need how the list stood at the change, to split the column.",
)
WITHIN = Phrase("Mitten in der Serie", "Within the series")
FROM_THE_START = Phrase("Von Anfang an", "From the start")
INTERIM = Phrase("Stand beim Wechsel", "The list at the change")
DEALS_UNTIL = Phrase("Spiele am Tisch bis zum Wechsel", "Deals at the table until the change")
NUMBERS_UNTIL = Phrase("Spielpunkte gewonnen verloren bis dahin: 120 3 1", "Game points, won, lost until then: 120 3 1")
OTHERS_LOST = Phrase("Verlorene Spiele der anderen", "Games that the others lost")
OTHERS_LOST_HELP = Phrase("Zusammen, bis zum Wechsel.", "Together, until the change.")
MADE = Phrase("✅ {comer} spielt für {leaver}.", "✅ {comer} plays for {leaver}.")
TAPS_IN = Phrase(
    "Ein laufendes Spiel wird noch beendet. Dann wartet der Tisch, bis der Ersatz dort seine Karten öffnet.",
    "A running game is finished first. Then the table waits until the substitute opens his cards there.",
)
WHOLE_COLUMN_LATER = Phrase(
    "Trag am Ende die ganze Spalte ein, wie sie auf der Liste steht.",
    "At the end, enter the whole column as it stands on the list.",
)
WHOLE_COLUMN = Phrase("Die ganze Spalte, für beide zusammen.", "The whole column, for both together.")
TAKE_BACK = Phrase("Doch ohne {name}", "Undo: {name} on")
