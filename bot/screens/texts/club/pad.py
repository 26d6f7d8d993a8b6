"""A list for real cards."""

from bot.screens.texts import Phrase, same
from rules.game import End
from rules.report import Mark

BACK = Phrase("Zurück", "Back")
MORE = Phrase("Mehr", "More")
EXPORT = same("Export")
CHANGES = Phrase("Änderungen", "Changes")
PAGE = Phrase("Seite {n} von {of}", "Page {n} of {of}")
TRY_AGAIN = Phrase("Verbessern", "Edit")

TITLE = Phrase("Liste {id}", "List {id}")
TABLE = Phrase("Serie {series}, Tisch {table}", "Series {series}, table {table}")
WRITE = Phrase("Anschreiben", "Enter games")
WHO = Phrase("Wer spielt?", "Who declares?")
CORRECTING = Phrase("Spiel {n} korrigieren", "Correct deal {n}")
TYPE = Phrase("Eintippen", "Type it")
UNDO = Phrase("Rückgängig", "Undo")
UNDONE = Phrase("Spiel {n} ist gestrichen: {game}", "Deal {n} is struck: {game}")
WRITTEN = Phrase("**Spiel {n}: {game}**", "**Deal {n}: {game}**")
CORRECTED = Phrase("✅ Korrigiert. Vorher: {old}\n{line}", "✅ Corrected. It was: {old}\n{line}")
CORRECT = Phrase("Korrigieren", "Correct")
WHICH_LINE = Phrase("Welches Spiel stimmt nicht?", "Which deal is wrong?")
LINES = Phrase("Spiel {first} bis {last} …", "Deals {first} to {last} …")
END = Phrase("Liste beenden", "End the list")
GO_ON = Phrase("Weiterspielen", "Play on")
TO_EVENING = Phrase("Zum Abend", "To the evening")
WHICH_GAME = Phrase("Was spielt {name}?", "What does {name} play?")
WHICH_SPITZEN = Phrase("Mit oder ohne wie viele?", "With or without how many?")
MORE_SPITZEN = Phrase("Mehr Spitzen …", "More matadors …")
MARKS = {
    Mark.HAND: same("Hand"),
    Mark.SCHNEIDER: same("Schneider"),
    Mark.SCHWARZ: same("Schwarz"),
    Mark.OUVERT: same("Ouvert"),
    Mark.SCHNEIDER_ANNOUNCED: Phrase("Schn. angesagt", "Schn. announced"),
    Mark.SCHWARZ_ANNOUNCED: Phrase("Schw. angesagt", "Schw. announced"),
    Mark.KONTRA: same("Kontra"),
    Mark.RE: same("Re"),
}
NOT_OVERBID = Phrase("Nicht überreizt", "Not overbid")
BID = Phrase("{bid} gereizt", "Bid {bid}")
PLAYED_OUT = Phrase("Zu Ende gespielt", "Played to the end")
ENDINGS = [(end, own) for end in (End.GIVEN_UP, End.REVOKE, End.WRONG_LEAD) for own in (True, False)]
WON = Phrase("Gewonnen {points}", "Won {points}")
LOST = Phrase("Verloren {points}", "Lost {points}")

TYPED_TITLE = Phrase("Spiel {n} eintippen", "Type deal {n}")
TYPED_LABEL = Phrase("Wer, was, wie ausgegangen?", "Who, what, and how did it end?")
TYPED_HELP = Phrase(
    "Auch kurz: ben grand o1 verl. Dazu: gereizt 27, 74 Augen, Gegner falsch bedient",
    "Or short: ben grand o1 lost. Also: bid 27, 74 card points, defender revoked",
)
NOT_WRITTEN = Phrase("Spiel {n} steht noch aus", "Nothing written for deal {n} yet")
MEANT_WHICH = Phrase("Was soll ich schreiben?", "Which shall I write?")
MEANT_THIS = Phrase("Soll ich das schreiben?", "Shall I write this?")
JUST_SO = Phrase("Ja, so:", "Yes:")
WHICH_PAD = Phrase("### Welche Liste meinst du?", "### Which list do you mean?")
IS_OVER = Phrase("zu Ende", "over")
POINTS_TITLE = Phrase("Freier Eintrag für Spiel {n}", "Free entry for deal {n}")
POINTS_LABEL = Phrase("Wer bekommt wie viele Punkte?", "Who gets how many points?")
POINTS_HELP = Phrase(
    "Mit + oder −. Zählt als ein Spiel, das niemand gewonnen oder verloren hat, und nie doppelt",
    "With + or −. It takes one deal, which nobody has won or lost, and is never doubled",
)
NOTE_LABEL = Phrase("Wofür?", "What for?")
NOTE_EXAMPLE = Phrase("Entscheidung des Schiedsrichters", "The referee's ruling")
START_BOCK = Phrase("Bockrunde ausrufen", "Call a Bock round")
CLEAR_BOCK = Phrase("Bock aufheben", "Clear Bock")
RAMSCH_WHO = Phrase("Wer hat die meisten Augen?", "Who took the most card points?")
RAMSCH_AUGEN = Phrase("Wie viele Augen?", "How many card points?")
RAMSCH_EXTRAS = Phrase("Besonderes", "Anything special")

JOURNAL = Phrase("### Änderungen", "### Changes")
NO_CHANGES = Phrase("Bisher wurde nichts korrigiert.", "Nothing has been corrected.")
LINE = Phrase("Spiel {n}", "deal {n}")
STRUCK = Phrase("gestrichen", "struck")
NUMBERS = Phrase("{points} ({won} : {lost}, {deals} Spiele)", "{points} ({won} : {lost}, {deals} deals)")
