"""A club evening: its message in the channel, and the organiser's desk."""

from bot.screens.texts import Phrase, same

USUAL_NAME = Phrase("Clubabend", "Club evening")
ONLINE = same("online")
CARDS = Phrase("mit Karten", "real cards")
ROUNDS = Phrase("{n} Runden", "{n} rounds")
ONE_ROUND = Phrase("1 Runde", "1 round")
MINUTES = Phrase("{n} Minuten", "{n} minutes")
THE_SEASON = Phrase("die Saison", "the season")
COUNTS = Phrase("zählt für {name}", "counts for {name}")
UNRANKED = Phrase("zählt für keine Rangliste", "counts for no ranking")
DOES_NOT_COUNT = Phrase("zählt nicht für {name}", "does not count for {name}")
COMPUTER_DOES_NOT_COUNT = Phrase(
    "der Tisch mit Computer zählt nicht für {name}", "the table with a computer does not count for {name}"
)
DISCARDED = Phrase("Dieser Abend wurde verworfen.", "This evening was discarded.")
SIGNED_UP = Phrase("**Angemeldet ({n})**", "**Signed up ({n})**")
NOBODY = Phrase("Noch ist niemand angemeldet.", "Nobody has signed up yet.")
WAITING = Phrase("**Ohne Platz in dieser Serie**", "**No seat in this series**")
DRAWN = Phrase("**Serie {n}: Auslosung**", "**Series {n}: the draw**")
FIRST_DEALS = Phrase("Wer als Erster genannt ist, gibt.", "The first at each table deals first.")
SERIES = Phrase("Serie {n}", "Series {n}")
TABLE = Phrase("Tisch {n}", "Table {n}")
FINISHED = Phrase("✓ fertig", "✓ finished")
NO_RESULT = Phrase("Ergebnis fehlt", "no result yet")
WITHOUT_RESULT = Phrase("ohne Ergebnis", "no result")
STANDINGS = Phrase("Stand", "Standings")
FINAL = Phrase("Endstand", "Final standings")
FEES = Phrase("Verlustspielgeld zusammen: {amount}", "Loss fees in all: {amount}")
SET_FEES = Phrase("Verlustgeld", "Loss fees")
AND_MORE = Phrase("… und {n} weitere", "… and {n} more")

JOIN = Phrase("Ich spiele mit", "Count me in")
LEAVE = Phrase("Abmelden", "Drop out")
MY_TABLE = Phrase("Mein Tisch", "My table")
SHOW_ALL = Phrase("Alles ansehen", "See all")
DESK = Phrase("Spielleitung", "Organiser")
JOINED = Phrase("Du bist angemeldet.", "You are signed up.")
JOINED_LATE = Phrase("Du bist ab der nächsten Auslosung dabei.", "You are in from the next draw on.")
JOINED_THE_BENCH = Phrase(
    "Du bist als Ersatz angemeldet: Deine Mannschaft ist schon zu viert.",
    "You are signed up as a substitute: your team already has four.",
)
SEAT_AT = Phrase("Tisch {table}, Platz {chair}", "Table {table}, seat {chair}")
WITH = Phrase("Serie {series}, mit {names}", "Series {series}, with {names}")
SEATING_PLAN = Phrase("Sitzplan der Serie {n}", "Seating plan for series {n}")
LEFT = Phrase("Du bist abgemeldet. Was du gespielt hast, zählt weiter.", "You are out. What you played still counts.")

DRAW = Phrase("Serie {n} auslosen", "Draw series {n}")
SEAT = Phrase("Serie {n} nach Stand setzen", "Seat series {n} by standing")
START = Phrase("Serie {n} starten", "Start series {n}")
REDRAW = Phrase("Neu auslosen", "Draw again")
RESEAT = Phrase("Nach Stand", "By standing")
SWAP = Phrase("Tauschen", "Swap seats")
SWAP_WHO = Phrase("Wer soll den Platz wechseln?", "Who is to change seats?")
SWAP_WITH = Phrase("Mit wem tauscht {name}?", "With whom does {name} swap?")
PICK_PLAYER = Phrase("Spieler wählen …", "Pick a player …")
PLAYERS = Phrase("Teilnehmer", "Players")
PICK_RESULT = Phrase("Ergebnis eintragen …", "Enter a result …")
PICK_TABLE = Phrase("Tisch ansehen oder korrigieren …", "See or correct a table …")
CLOSE = Phrase("Abend beenden", "Close the evening")
REOPEN = Phrase("Wieder öffnen", "Reopen")
WITHDRAW_DRAW = Phrase("Auslosung aufheben", "Cancel the draw")
WITHDRAW_START = Phrase("Start zurücknehmen", "Take back the start")
WITHDRAW_SURE = Phrase(
    "Den Start der Serie {n} zurücknehmen? Alle Tische werden geschlossen, und was dort begonnen ist, zählt nirgends.",
    "Take back the start of series {n}? All its tables close, and whatever has begun there counts nowhere.",
)
DISCARD = Phrase("Abend verwerfen", "Discard the evening")
DISCARD_SURE = Phrase(
    "**{title}** verwerfen? Die Ergebnisse zählen dann nirgends mehr. Das lässt sich nicht zurücknehmen.",
    "Discard **{title}**? Its results will count nowhere. This cannot be undone.",
)
THREAD = Phrase("Serie {series} · Tisch {table} · {day}", "Series {series} · table {table} · {day}")

TICK = Phrase(
    "Hak ab, wer da ist. Das gilt ab der nächsten Auslosung.", "Tick who is here. It counts from the next draw."
)
REGULARS = Phrase("Stammspieler abhaken …", "Tick off regulars …")
ADD_MEMBERS = Phrase("Mitglieder des Servers dazu …", "Add members of the server …")
ADD_GUESTS = Phrase("Namen eintippen", "Type names")
GUESTS_LABEL = Phrase("Ein Name je Zeile, oder mit Kommas", "One name a line, or with commas")
GUESTS_HELP = Phrase(
    "Dafür braucht niemand Discord. Mannschaft oder Tandem: „Herz Dame: Anna, Ben“",
    "Nobody needs Discord for this. A team or Tandem: “Herz Dame: Anna, Ben”",
)
DONE = Phrase("Fertig", "Done")

ENTER = Phrase("Ergebnis eintragen", "Enter the result")
CORRECT = Phrase("Ergebnis korrigieren", "Correct the result")
GAME_BY_GAME = Phrase("Spiel für Spiel", "Game by game")
END_TABLE = Phrase("Tisch beenden", "End the table")
END_TABLE_SURE = Phrase(
    "Tisch {n} jetzt beenden? Ein angesagtes Spiel wird noch gewertet, dann ist die Liste zu.",
    "End table {n} now? A declared game is still scored, and then the list is closed.",
)
THREE_NUMBERS = Phrase("Spielpunkte gewonnen verloren", "game points, won, lost")
FOURTH_NUMBER = Phrase(
    "Waren es nicht {n} Spiele, schreib ihre Zahl als vierte dazu.", "If there were not {n} deals, add a fourth number."
)
DEALS_PLAYED = Phrase("Spiele am Tisch", "Deals at the table")
SAVED = Phrase("Tisch {n}: {totals}", "Table {n}: {totals}")
DEALS = Phrase("{n} Spiele", "{n} deals")
TOO_SHORT = Phrase(
    "Mit {n} Spielen ist die Serie verkürzt: Sie zählt heute, aber nicht für die Rangliste.",
    "With {n} deals the series is short: it counts today, but not for the ranking.",
)
FROM_A_SHEET = Phrase(
    "Das kommt aus einer Tabelle. Zum Korrigieren importier sie noch einmal.",
    "This comes from a sheet. To correct it, import the sheet again.",
)
IS_THAT_RIGHT = Phrase("**Stimmt das?** Noch ist nichts gespeichert.", "**Is that right?** Nothing is saved yet.")
UNLIKELY = Phrase(
    "{name}: **{points}** Spielpunkte sind ungewöhnlich für {won} gewonnene und {lost} verlorene Spiele.",
    "{name}: **{points}** game points are unusual for {won} games won and {lost} lost.",
)
FEW_GAMES = Phrase(
    "Von **{deals}** Spielen am Tisch wären nur {games} gespielt und alle anderen eingepasst.",
    "Of **{deals}** deals at the table only {games} would be played, and all others passed in.",
)
OVERLONG = Phrase(
    "Das wären **{deals}** Spiele am Tisch, die Serie hat aber {planned}.",
    "That would be **{deals}** deals at the table, but the series has {planned}.",
)
THAT_IS_RIGHT = Phrase("Stimmt so", "That is right")

DESCRIBE = Phrase("Name und Datum", "Name and date")
DAY = Phrase("Datum", "Date")
DAY_SURE = Phrase(
    "Der **{day}** ist über drei Monate entfernt. Stimmt das Datum?",
    "**{day}** is over three months away. Is it right?",
)
ELSE_AGAIN = Phrase("Sonst schick den Befehl noch einmal.", "If not, send the command again.")
COUNTS_FOR = Phrase("Zählt für {name}", "Counts for {name}")
COUNTS_FOR_NOTHING = Phrase("Zählt für keine Rangliste", "Counts for no ranking")
PICK_WHAT_IT_COUNTS_FOR = Phrase(
    "Soll das für die Saison, einen Pokal oder eine Liga zählen, wähl es unten.",
    "If this is to count for the season, a cup or a league, pick that below.",
)
NEW_COMPETITION = Phrase("Neuer Wettbewerb …", "New competition …")
COMPETITION_HELP = Phrase("Mit eigener Rangliste, etwa ein Pokal", "With its own ranking, such as a cup")
NEW_LEAGUE = Phrase("Neue Liga …", "New league …")
LEAGUE = Phrase("Mannschaften spielen um Wertungspunkte", "Teams play for Wertungspunkte")
NO_YEAR = Phrase("Ohne Jahreszahl: Jede Saison hat ihre eigene Wertung.", "No year: each season is ranked by itself.")
ALSO_OPEN = Phrase("Gespielt wird auch in {channels}", "There is also play in {channels}")

OPEN_NOW = Phrase("### Das läuft gerade", "### Open now")
EVENINGS = Phrase("### Abende der Saison {season}", "### Evenings of the {season} season")
PICK_EVENING = Phrase("Abend wählen …", "Pick an evening …")
NO_EVENINGS = Phrase(
    "In dieser Saison gab es noch keinen Abend. `/club abend` eröffnet einen.",
    "This season has had no evening yet. `/club evening` opens one.",
)
