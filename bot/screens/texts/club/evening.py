"""A club evening: its message in the channel, and the organiser's desk."""

from bot.screens.texts import Phrase, same

TITLE = Phrase("Clubabend {day}", "Club evening {day}")
ONLINE = same("online")
CARDS = Phrase("mit Karten", "real cards")
ROUNDS = Phrase("{n} Runden", "{n} rounds")
ONE_ROUND = Phrase("1 Runde", "1 round")
MINUTES = Phrase("{n} Minuten", "{n} minutes")
DOES_NOT_COUNT = Phrase("zählt nicht für die Saison", "does not count for the season")
COMPUTER_DOES_NOT_COUNT = Phrase(
    "der Tisch mit Computer zählt nicht für die Saison", "the table with a computer does not count for the season"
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
WON_LOST = Phrase("{won} gew. · {lost} verl.", "{won} won · {lost} lost")
FEES = Phrase("Verlustspielgeld zusammen: {amount}", "Loss fees in all: {amount}")
AND_MORE = Phrase("… und {n} weitere", "… and {n} more")

JOIN = Phrase("Ich spiele mit", "Count me in")
LEAVE = Phrase("Abmelden", "Drop out")
MY_TABLE = Phrase("Mein Tisch", "My table")
SHOW_ALL = Phrase("Alles ansehen", "See all")
DESK = Phrase("Spielleitung", "Organiser")
JOINED = Phrase("Du bist angemeldet.", "You are signed up.")
JOINED_LATE = Phrase("Du bist ab der nächsten Auslosung dabei.", "You are in from the next draw on.")
LEFT = Phrase("Du bist abgemeldet. Was du gespielt hast, zählt weiter.", "You are out. What you played still counts.")

DRAW = Phrase("Serie {n} auslosen", "Draw series {n}")
SEAT = Phrase("Serie {n} nach Stand setzen", "Seat series {n} by standing")
START = Phrase("Serie {n} starten", "Start series {n}")
REDRAW = Phrase("Neu auslosen", "Draw again")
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
DISCARD = Phrase("Abend verwerfen", "Discard the evening")
DISCARD_SURE = Phrase(
    "Den Abend vom {day} verwerfen? Seine Ergebnisse zählen dann nirgends mehr. Das lässt sich nicht zurücknehmen.",
    "Discard the evening of {day}? Its results will count nowhere. This cannot be undone.",
)
THREAD = Phrase("Serie {series} · Tisch {table} · {day}", "Series {series} · table {table} · {day}")

TICK = Phrase(
    "Hak ab, wer da ist. Das gilt ab der nächsten Auslosung.", "Tick who is here. It counts from the next draw."
)
REGULARS = Phrase("Stammspieler abhaken …", "Tick off regulars …")
ADD_MEMBERS = Phrase("Mitglieder des Servers dazu …", "Add members of the server …")
ADD_GUESTS = Phrase("Namen eintippen", "Type names")
GUESTS_LABEL = Phrase("Ein Name je Zeile, oder mit Kommas", "One name a line, or with commas")
GUESTS_HELP = Phrase("Dafür braucht niemand Discord.", "Nobody needs Discord for this.")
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

EVENINGS = Phrase("### Abende der Saison {season}", "### Evenings of the {season} season")
PICK_EVENING = Phrase("Abend wählen …", "Pick an evening …")
NO_EVENINGS = Phrase(
    "In dieser Saison gab es noch keinen Abend. `/club abend` eröffnet einen.",
    "This season has had no evening yet. `/club evening` opens one.",
)
