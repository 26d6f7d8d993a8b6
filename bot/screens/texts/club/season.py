"""Rankings, statistics, settings, guests, and sheets in and out."""

from bot.screens.texts import Phrase, same
from bot.views.club import Venue

RANKING = Phrase("Rangliste {season}", "Ranking {season}")
SEASON = Phrase("Saison {season}", "Season {season}")
CLUB_SEASON = Phrase("Saison des Clubs", "The club's season")
PICK_COMPETITION = Phrase("Wettbewerb wählen …", "Pick a competition …")
VENUES = {
    Venue.ALL: Phrase("Online und mit Karten", "Online and real cards"),
    Venue.ONLINE: Phrase("Nur online", "Online only"),
    Venue.CARDS: Phrase("Nur mit Karten", "Real cards only"),
}
BY_AVERAGE = Phrase("Nach Schnitt", "By average")
BY_SUM = Phrase("Nach Summe", "By total")
SERIES = Phrase("{n} Serien", "{n} series")
ONE_SERIES = Phrase("1 Serie", "1 series")
BEST_OF = Phrase("{n} von {of} Serien", "{n} of {of} series")
WITH_MISSED = Phrase("{played} + {n} verpasst", "{played} + {n} missed")
GAMES = Phrase("{won} gew. {lost} verl.", "{won} won {lost} lost")
LEAST = Phrase("Mindestserien: {n}", "Minimum series: {n}")
DROPPED = Phrase("Streichergebnisse: {n}", "Dropped results: {n}")
MISSED = Phrase("Verpasste Serie: {n} Punkte", "A missed series: {n} points")
NOT_MISSED = Phrase("Verpasste Serien zählen nicht", "Missed series do not count")
LEFT_OUT = Phrase(
    "Nicht gewertete Tische (verkürzt, mit Computer oder Hausregeln): {n}",
    "Tables that do not count (short, with a computer or house rules): {n}",
)
TOTAL = Phrase("{n} Punkte", "{n} points")
AVERAGE = Phrase("Schnitt {n}", "average {n}")
LACKS = Phrase("noch {what} bis zur Wertung", "{what} more to be ranked")
EMPTY = Phrase("Hier ist noch nichts gewertet.", "Nothing has been ranked here yet.")
YOU = Phrase("Du: {line}", "You: {line}")
LEADERBOARD = Phrase("Bestenliste", "Leaderboard")
PER_SERIES = Phrase("Seeger-Fabian je 12 Runden", "Seeger-Fabian for 12 rounds")
NO_COMPUTERS = Phrase("ohne Computer- und Übungstische", "without computer and practice tables")
OFFICIAL_ONLY = Phrase("nur offizielle Regeln", "official rules only")

STATS = Phrase("### Statistik: {name}", "### Statistics: {name}")
NO_STATS = Phrase("Für {name} ist noch kein Spiel gewertet.", "{name} has no scored game yet.")
LISTS = Phrase("Listen: {lists} · Spiele am Tisch: {deals}", "Lists: {lists} · deals: {deals}")
WITH_COMPUTERS = Phrase("Listen mit Computern: {n}", "Lists with computers: {n}")
NO_PRACTICE = Phrase("Übungstische zählen nicht", "Practice tables do not count")
STATS_AVERAGE = Phrase("**Schnitt {n}** je 12 Runden", "**Average {n}** for 12 rounds")
SO_FAR = Phrase("**{n} Punkte** bisher", "**{n} points** so far")
AVERAGE_FROM = Phrase("Einen Schnitt gibt es ab {n} Spielen", "An average takes {n} deals")
SHARE_DECLARED = Phrase("Selbst gespielt: {n} von {of} ({rate} %)", "Declared: {n} of {of} deals ({rate}%)")
DEFENDED = Phrase("Gegenspiel: {n} von {of} gewonnen ({rate} %)", "In defence: {n} of {of} won ({rate}%)")
DECLARED = Phrase("Alleinspiele: {won} von {games} gewonnen ({rate} %)", "As declarer: {won} of {games} won ({rate}%)")
RECORD = Phrase("{name}: {won} von {games} ({rate} %) · {points}", "{name}: {won} of {games} ({rate}%) · {points}")
ONLY_SUMS = Phrase(
    "Ohne Spielart, weil nur als Ergebnis eingetragen: {n}", "Entered as results only, so of no known kind: {n}"
)
DOUBLED = Phrase("Davon durch Verdoppeln:", "Of these points, by doubling:")
DOUBLING = same("{name}: {games}× · {points}")
RAMSCH = Phrase("Ramsch: {lost}× bezahlt", "Ramsch: paid {lost}×")
CHART_BY_DEAL = Phrase("Spielpunkte im Verlauf, Spiel für Spiel", "Running game points, deal by deal")
CHART_BY_LIST = Phrase("Spielpunkte im Verlauf, Liste für Liste", "Running game points, list by list")

SETTINGS = Phrase("### Wertung der Saison {season}", "### Scoring for {season}")
CARRIED_ON = Phrase("Die nächste Saison übernimmt das.", "The next season keeps these terms.")
ALSO_COUNT = Phrase("Außerdem werten …", "Also count …")
ALWAYS_COUNT = Phrase(
    "Volle Serien unter Menschen nach offiziellen Regeln zählen immer.",
    "Full series among people under official rules always count.",
)
ADMITTED = {
    "short": Phrase("Auch verkürzte Serien zählen", "Short series count too"),
    "computers": Phrase("Auch Tische mit Computer zählen", "Tables with a computer count too"),
    "house_rules": Phrase("Auch Hausregeln zählen", "House rules count too"),
}
STARTS_IN = Phrase("Saison beginnt im {month}", "Season starts in {month}")
MONTHS = Phrase(
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "January February March April May June July August September October November December",
)
TEAMS_IN_A_LEAGUE = Phrase("Liga: Mannschaften nach Wertungspunkten", "A league: teams rank by Wertungspunkte")
TEAMS_BY_TOTAL = Phrase("Mannschaften nach Summe", "Teams rank by total")
MAKE_LEAGUE = Phrase("Als Liga werten", "Score as a league")
NO_LEAGUE = Phrase("Nicht als Liga", "Not a league")
TIME_ZONE = Phrase("Zeitzone", "Time zone")
TIME_ZONE_HELP = Phrase("Danach richtet sich das Datum: Europe/Vienna", "Dates follow it: Europe/London")
ROLE = Phrase("Rolle der Spielleitung …", "The organisers' role …")
NO_FEES = Phrase("Kein Verlustspielgeld", "No loss fees")
FEES = Phrase("Verlustspielgeld je Serie: {tiers} …", "Loss fees in each series: {tiers} …")
FEES_ON = Phrase("Verlustgeld einschalten", "Turn fees on")
FEES_OFF = Phrase("Verlustgeld ausschalten", "Turn fees off")
NUMBERS = Phrase("Zahlen ändern", "Change numbers")
FIELDS = {
    "least": (
        Phrase("Mindestserien", "Minimum series"),
        Phrase("So viele braucht man für einen Platz.", "Needed to be ranked."),
    ),
    "dropped": (
        Phrase("Streichergebnisse", "Dropped results"),
        Phrase("So viele schlechteste Serien fallen weg.", "This many worst series are left out."),
    ),
    "missed": (
        Phrase("Punkte für eine verpasste Serie", "Points for a missed series"),
        Phrase("Leer: Sie zählt nicht mit.", "Empty: it does not count."),
    ),
    "fees": (
        Phrase("Verlustspielgeld in Euro", "Loss fees in euros"),
        Phrase(
            "Fürs 1., 2., … verlorene Spiel; der letzte Betrag gilt weiter: 0,50 0,50 0,50 1. Leer: keins",
            "For the 1st, 2nd, … lost game; the last amount repeats: 0.50 0.50 0.50 1. Empty: none",
        ),
    ),
}

GUEST = Phrase("### Gast: {name}", "### Guest: {name}")
LINK = Phrase("Mit einem Mitglied verknüpfen …", "Link to a member …")
RENAME = Phrase("Umbenennen", "Rename")
NEW_NAME = Phrase("Neuer Name", "New name")
RENAME_HELP = Phrase(
    "Gibt es den Namen schon, kannst du beide zusammenlegen.", "If the name is taken, you can merge the two."
)
ERASE = Phrase("Namen löschen", "Delete the name")
LINK_SURE = Phrase(
    "Sind **{guest}** und **{other}** dieselbe Person? Dann stehen alle Ergebnisse künftig unter {other}. "
    "Das lässt sich nicht zurücknehmen.",
    "Are **{guest}** and **{other}** one person? All results will then stand under {other}. This cannot be undone.",
)
SAME_PERSON = Phrase("Ja, zusammenlegen", "Yes, merge them")
LINKED = Phrase("Alle Ergebnisse stehen jetzt unter {name}.", "All results now stand under {name}.")
ERASE_SURE = Phrase(
    "Den Namen **{name}** für immer löschen? Die Ergebnisse bleiben ohne Namen stehen.",
    "Delete the name **{name}** for good? The results stay, without a name.",
)
ERASED = Phrase("Der Name ist gelöscht.", "The name is deleted.")

TO_TABLE = Phrase("Zur Tabelle", "See the table")
TO_RANKING = Phrase("Zur Rangliste", "See the ranking")
