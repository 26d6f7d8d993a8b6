"""The table in the channel, pings and the score list."""

from bot.screens.texts import Phrase, same
from bot.views.advice import Strength
from bot.views.table import Closure, Occasion

TITLE = Phrase("Skat · Tisch {id}", "Skat · table {id}")
CLUB_TITLE = Phrase("Clubabend · Liste {id}", "Club evening · list {id}")  # the evening numbers its own tables
DEAL = Phrase("Spiel {n} von {of}", "Deal {n} of {of}")
DEAL_OPEN_ENDED = Phrase("Spiel {n}", "Deal {n}")
AT_MOST = Phrase("höchstens {n} Spiele", "{n} deals at the most")
LAST_DEAL = Phrase("letztes Spiel", "last deal")
DEALS = Phrase("{n} Spiele", "{n} deals")
OFFICIAL = Phrase("Offizielle Regeln", "Official rules")
HOUSE_RULES = {
    "kontra": Phrase("Kontra und Re", "Kontra and Re"),
    "kontra_anyone": Phrase("Kontra auch ohne Reizen", "Kontra without having bid"),
    "ramsch": same("Ramsch"),
    "schieben": same("Schieberamsch"),
    "skat_to_loser": Phrase("Ramsch: Skat an den Verlierer", "Ramsch: skat to the loser"),
    "bock": Phrase("Bockrunden", "Bock rounds"),
    "strict": Phrase("Streng: Regelverstöße beenden das Spiel", "Strict: a violation ends the game"),
}
BIERLACHS = Phrase("Bierlachs bis {limit}", "Bierlachs to {limit}")
PRACTICE = Phrase("Übung mit Tipps, ohne Wertung", "Practice with hints, not ranked")
STRENGTHS = {
    Strength.EASY: Phrase("Computer: leicht", "Computer: easy"),
    Strength.MIDDLING: Phrase("Computer: mittel", "Computer: medium"),
    Strength.STRONG: Phrase("Computer: stark", "Computer: strong"),
}
FREE_CHAIR = Phrase("frei", "free")
NOT_HERE_YET = Phrase("fehlt noch", "not here yet")
AWAY = Phrase("abwesend", "away")
STAND_IN = Phrase("🤖 vertritt", "🤖 stands in")
YOU = Phrase("Du", "You")
DEALER = Phrase("{name} gibt", "{name} deals")
PASSES = Phrase("weg", "out")
PASSES_AFTER = Phrase("{bid}, weg", "{bid}, out")
SAYS = same("**{bid}**")
HOLDS = Phrase("**{bid}, ja**", "**{bid}, yes**")
BIDS = Phrase("Gereizt: {bids}", "Bids: {bids}")
TOTALS = Phrase("Spielpunkte: {totals}", "Game points: {totals}")
PLAYS = Phrase("{name} spielt {game}", "{name} plays {game}")
YOU_PLAY = Phrase("Du spielst {game}", "You play {game}")
NULL_ALLOWS = Phrase("{name} darf keinen Stich machen", "{name} must take no trick")
NULL_ALLOWS_YOU = Phrase("Du darfst keinen Stich machen", "You must take no trick")
RAMSCH = Phrase("**Ramsch**: Wer die meisten Augen hat, zahlt", "**Ramsch**: most card points pays")
LAST_TRICK = Phrase("Letzter Stich: {cards}", "Last trick: {cards}")
NO_TRICK_YET = Phrase("noch keiner", "none yet")
OPEN_CARDS = Phrase("{name} spielt offen:", "{name} plays with open cards:")
SECOND_TRY = Phrase("Zweiter Versuch · zählt nirgends", "Second try · counts nowhere")
SKAT = Phrase("Skat: {cards}", "Skat: {cards}")
LAST_RESULT = Phrase("Zuletzt: {result}", "Last deal: {result}")
ON_TURN = Phrase("{name} ist dran", "{name}'s turn")
DECLARES = Phrase("{name} ist am Spiel", "{name} is choosing a game")
WINS = Phrase("{name} gewinnt {game}", "{name} wins {game}")
LOSES = Phrase("{name} verliert {game}", "{name} loses {game}")
YOU_WIN = Phrase("Du gewinnst {game}", "You win {game}")
YOU_LOSE = Phrase("Du verlierst {game}", "You lose {game}")
ALL_PASSED = Phrase("Eingepasst", "Passed in")
RUNNING = Phrase("Die Serie läuft", "Series in progress")
PAUSED = Phrase("Pause", "Paused")
WAITING_FOR = Phrase("Wir warten auf {names}", "Waiting for {names}")
NEEDS_ONE = Phrase("Einer fehlt noch", "One more player needed")
NEEDS_MORE = Phrase("Noch {n} Plätze frei", "{n} more players needed")
FINISHED = Phrase("Die Serie ist aus", "The series is over")
CLOSED = Phrase("Der Tisch ist geschlossen", "The table is closed")
CLOSURES = {
    Closure.MODERATOR: Phrase("Die Moderation hat ihn geschlossen.", "A moderator closed it."),
    Closure.ORGANISER: Phrase("Die Spielleitung hat ihn beendet.", "An organiser ended it."),
    Closure.CANCELLED: Phrase("Wer ihn aufgemacht hat, hat ihn aufgelöst.", "Whoever opened it has cancelled it."),
    Closure.UNFILLED: Phrase("Er ist nicht rechtzeitig voll geworden.", "It did not fill in time."),
    Closure.ABANDONED: Phrase("Hier hat lange niemand mehr gespielt.", "Nobody had played here for a long time."),
}
WANTS_AGAIN = Phrase("Für noch eine Runde: {names}", "In for another round: {names}")
HEIR = Phrase("danach {name} für {other}", "then {name} for {other}")

JOIN = Phrase("Mitspielen", "Join")
TAKE_OVER = Phrase("Platz übernehmen", "Take the seat")
MY_CARDS = Phrase("Meine Karten", "My cards")
FILL = Phrase("Computer dazu", "Add computers")
LIST = Phrase("Liste", "Scores")
PINGS = {
    Occasion.START: Phrase("{names} Es geht los!", "{names} The cards are dealt!"),
    Occasion.TURN: Phrase("{names} Du bist dran.", "{names} It's your turn."),
    Occasion.RESUME: Phrase("{names} An eurem Tisch geht es weiter.", "{names} Your table is playing again."),
    Occasion.MISSING: Phrase("{names} Der Tisch wartet.", "{names} The table is waiting for you."),
    Occasion.TIMED_OUT: Phrase(
        "{names} Deine Zeit ist abgelaufen. Mit „Meine Karten“ bist du wieder dabei.",
        "{names} Your time ran out. “My cards” brings you back.",
    ),
    Occasion.AGAIN: Phrase(
        "{names} Noch eine Runde? Am Tisch wird gewartet.", "{names} Another round? The table is waiting."
    ),
    Occasion.JOINED: Phrase("{names} Jemand hat sich an den Tisch gesetzt.", "{names} Somebody has joined your table."),
    Occasion.KNOCK: Phrase("{names} Jemand möchte bei dir mitspielen.", "{names} Somebody would like to join you."),
    Occasion.ADMITTED: Phrase("{names} Du hast einen Platz am Tisch.", "{names} You have a seat at the table."),
}

LIST_TITLE = Phrase("Spielliste", "Score list")
FINAL_TITLE = Phrase("Endstand", "Final scores")
PLAYED_OF = Phrase("{n} von {of} Spielen", "{n} of {of} deals")
PASSED_COUNT = Phrase("{n} eingepasst", "{n} passed in")
TALLY = Phrase("{points} Spielpunkte · {won} gew. · {lost} verl.", "{points} game points · {won} won · {lost} lost")
SEEGER_FABIAN = Phrase(
    "Nach Seeger-Fabian: ±50 je eigenes Spiel, +{bonus} je verlorenes der anderen",
    "Seeger-Fabian: ±50 per game you declare, +{bonus} per game an opponent loses",
)
WITH_BONUSES = Phrase("Punkte nach Seeger-Fabian", "Seeger-Fabian scores")
BUYS_THE_ROUND = Phrase("Die Runde geht auf {names}.", "The round is on {names}.")
SHEET = Phrase("Spielliste, Spiele {first} bis {last}", "Score sheet, deals {first} to {last}")
SHEET_NUMBER = Phrase("Nr.", "No.")
SHEET_GAME = Phrase("Spiel", "Game")
SHEET_VALUE = Phrase("Wert", "Value")
SHEET_POINTS = Phrase("Spielpunkte", "Game points")
SHEET_OWN = Phrase("eigene Spiele × 50", "own games × 50")
SHEET_OTHERS = Phrase("verlorene der anderen", "lost by the others")
SHEET_TOTAL = Phrase("Ergebnis", "Result")
SHEET_STAND_IN = Phrase("mit Vertretung", "with a stand-in")
PICK_REVIEW = Phrase("Analyse: Spiel {first} bis {last} …", "Review a deal, {first} to {last} …")
