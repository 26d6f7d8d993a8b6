"""The words of an import, of exported files, and of the paper for the hall."""

from bot.screens.texts import Phrase, same
from bot.views.sheets import Layout

PREVIEW = Phrase("### Vorschau: {days}", "### Preview: {days}")
PREVIEW_UNDATED = Phrase("### Vorschau", "### Preview")
FROM_TO = Phrase("{first} bis {last}", "{first} to {last}")
LAYOUTS = {
    Layout.LIST: Phrase("Eine Zeile je Spieler und Serie", "A row for each player in each series"),
    Layout.BY_PLAYER: Phrase("Eine Zeile je Spieler, eine Spalte je Serie", "A row a player, a column a series"),
    Layout.BY_DATE: Phrase("Eine Zeile je Serie, eine Spalte je Spieler", "A row a series, a column a player"),
}
HOLDS = Phrase("{players} Spieler", "{players} players")
TEAMS_HELD = Phrase("{n} Mannschaften", "{n} teams")
LEAGUE_NAME = Phrase("Liga", "League")
NEW_RESULTS = Phrase("Neue Ergebnisse: **{n}**", "New results: **{n}**")
KNOWN_RESULTS = Phrase("Schon gespeichert: **{n}**", "Already stored: **{n}**")
DIFFERING = Phrase("Anders als gespeichert, werden korrigiert: **{n}**", "Not as stored, to be corrected: **{n}**")
COPIES = Phrase(
    "Listen, die hier geführt wurden: {n}. In Bestenliste und Statistik zählen sie weiter nur einmal.",
    "Lists that were kept here: {n}. In leaderboard and statistics they still count once.",
)
NEW_GUESTS = Phrase("**Neue Namen ({n})**", "**New names ({n})**")
BEST = Phrase("**Die Besten der Datei**", "**The file's best**")
NOT_SAVED_YET = Phrase("Noch ist nichts gespeichert.", "Nothing has been saved yet.")
NOTHING_NEW = Phrase("Die Datei bringt nichts Neues.", "The file adds nothing.")
WHEN = Phrase("**Wann wurde gespielt?** Der Datei fehlt das Datum.", "**When was this played?** The file does not say.")
GIVE_DATE = Phrase("Datum angeben", "Give the date")
CHANGE_DATE = Phrase("Datum ändern", "Change the date")
DATE = Phrase("Datum", "Date")
DATE_HELP = Phrase("Bei mehreren Spieltagen: das des ersten.", "For several match days, that of the first.")
SAVE = Phrase("Übernehmen", "Import")
ONLY_NEW = Phrase("Nur neue", "New only")
CANCEL = Phrase("Abbrechen", "Cancel")
CANCELLED = Phrase("Nichts wurde gespeichert.", "Nothing was saved.")
IMPORTED = Phrase("✅ Übernommen. Neue Ergebnisse: {n}", "✅ Imported. New results: {n}")
ALSO_CORRECTED = Phrase("korrigierte: {n}", "corrected: {n}")

FILES = Phrase(
    "Das PDF ist zum Drucken, CSV für Excel. Die Datei mit den Ergebnissen liest `/club import` wieder ein.",
    "The PDF is for printing, CSV for Excel. `/club import` reads the results file back.",
)
RESULTS_FILE = Phrase("ergebnisse", "results")
SEASON_FILE = Phrase("saison", "season")
EVENING_FILE = Phrase("abend", "evening")
LIST_FILE = Phrase("liste", "list")
RANK = Phrase("Platz", "Rank")
NAME = same("Name")
TEAM = Phrase("Mannschaft", "Team")
LEAGUE_POINTS = same("Wertungspunkte")
SERIES_POINTS = same("WP {n}")
SERIES_COLUMN = Phrase("Serien", "Series")
COUNTED_COLUMN = Phrase("gewertet", "counted")
TOTAL_COLUMN = Phrase("Gesamt", "Total")
AVERAGE_COLUMN = Phrase("Schnitt", "Average")
LACKING_COLUMN = Phrase("fehlende Serien", "Series lacking")
FEES_COLUMN = Phrase("Verlustgeld €", "Fees €")
SUM = Phrase("Summe", "Sum")
DECLARER_COLUMN = Phrase("Spieler", "Declarer")
COUNT_COLUMN = Phrase("Rechnung", "Count")

PRINT = Phrase("Drucken", "Print")
PAPERS = Phrase(
    "Der Sitzplan ist zum Aushängen, dazu eine Spielliste je Tisch.",
    "The seating plan is for the wall, and there is a list for each table.",
)
SEATING_PLAN = Phrase("Sitzplan", "Seating plan")
SEATING_FILE = Phrase("sitzplan", "seating")
LISTS_FILE = Phrase("spiellisten", "lists")
TABLE = Phrase("Tisch", "Table")
SEAT = Phrase("Platz", "Seat")
SPIELLISTE = Phrase("Spielliste", "Score list")
SEAT_NUMBER = Phrase("Platz {n}", "Seat {n}")
ABOUT_A_GAME = (
    Phrase("Nr.", "No."),
    Phrase("Grundwert", "Base value"),
    Phrase("mit Spitzen", "with"),
    Phrase("ohne Spitzen", "without"),
    same("Hand"),
    same("Schneider"),
    Phrase("angesagt", "announced"),
    same("Schwarz"),
    Phrase("angesagt", "announced"),
    Phrase("Offen", "Ouvert"),
    Phrase("Spielwert +", "Value +"),
    Phrase("Spielwert −", "Value −"),
)
OF_A_PLAYER = (Phrase("Punkte", "Points"), Phrase("gew.", "won"), Phrase("verl.", "lost"))
PASSED_IN = Phrase("eingepasst", "passed in")
CARRIED = Phrase("Übertrag", "Carried over")
SUMS = Phrase("Summen", "Sums")
OWN_GAMES = Phrase("+ (gewonnen − verloren) × {n}", "+ (won − lost) × {n}")
OTHERS_GAMES = Phrase("+ verlorene Spiele der anderen × {n}", "+ games lost by the others × {n}")
FINAL = Phrase("Endergebnis", "Result")
SIGNATURE = Phrase("Unterschrift", "Signature")
CHECKS = Phrase(
    "Grau: gibt. Probe: gewonnen + verloren + eingepasst = {deals}. Spielwerte plus − minus = Summe aller Punkte.",
    "Grey: deals. Checks: won + lost + passed in = {deals}. Values plus − minus = the sum of all points.",
)
