"""Cards, games, and counting a game aloud."""

from bot.screens.texts import Phrase, same
from rules.game import End
from rules.house import Trigger
from rules.value import Level

FRENCH_SUITS = {
    "C": Phrase("Kreuz", "Clubs"),
    "S": Phrase("Pik", "Spades"),
    "H": Phrase("Herz", "Hearts"),
    "D": Phrase("Karo", "Diamonds"),
}
GERMAN_SUITS = {
    "C": Phrase("Eichel", "Acorns"),
    "S": Phrase("Grün", "Leaves"),
    "H": Phrase("Rot", "Hearts"),
    "D": Phrase("Schellen", "Bells"),
}
FRENCH_RANKS = {
    "A": Phrase("Ass", "Ace"),
    "K": Phrase("König", "King"),
    "Q": Phrase("Dame", "Queen"),
    "J": Phrase("Bube", "Jack"),
    "T": same("10"),
    **{digit: same(digit) for digit in "987"},
}
GERMAN_RANKS = {**FRENCH_RANKS, "Q": same("Ober"), "J": same("Unter")}
CARD = Phrase("{suit}-{rank}", "{rank} of {suit}")
JACKS = Phrase("Buben", "Jacks")
UNTERS = Phrase("Unter", "Unters")
OTHER_GAMES = {"G": "Grand", "N": "Null", "R": "Ramsch"}
SEATS = (Phrase("Vorhand", "Forehand"), Phrase("Mittelhand", "Middlehand"), Phrase("Hinterhand", "Rearhand"))
NAMELESS = Phrase("Unbekannt", "Unknown")

WITH = Phrase("mit {n}", "with {n}")
WITHOUT = Phrase("ohne {n}", "without {n}")
LEVELS = {
    Level.SPIEL: Phrase("Spiel", "game"),
    Level.HAND: same("Hand"),
    Level.SCHNEIDER: same("Schneider"),
    Level.SCHNEIDER_ANNOUNCED: Phrase("angesagt", "announced"),
    Level.SCHWARZ: same("Schwarz"),
    Level.SCHWARZ_ANNOUNCED: Phrase("angesagt", "announced"),
    Level.OUVERT: Phrase("offen", "open"),
}
ANNOUNCED = Phrase("{level} angesagt", "{level} announced")
PASSED = Phrase("eingepasst", "passed in")
BROKEN_OFF = Phrase("abgebrochen, bevor ein Spiel angesagt war", "broken off before a game was declared")
WON = Phrase("gewonnen", "won")
LOST = Phrase("verloren", "lost")
AUGEN = Phrase("{outcome} mit {own} : {theirs}", "{outcome} {own} : {theirs}")
COUNTS_DOUBLE = Phrase("zählt doppelt: {points}", "counts double: {points}")
OVERBID = Phrase(
    "überreizt ({bid} gereizt), also {times} × {base} = {value}", "overbid (bid {bid}), so {times} × {base} = {value}"
)
OVERBID_SHORT = Phrase("überreizt", "overbid")
LAY_IN_SKAT = Phrase("{card} lag im Skat", "the {card} lay in the skat")
MISSED = Phrase("Ansage nicht erfüllt", "announcement missed")
ENDINGS = {  # by how it ended, and whether that was the declarer's doing
    (End.CLAIMED, True): Phrase("Rest anerkannt", "claim accepted"),
    (End.GIVEN_UP, True): Phrase("Alleinspieler gibt auf", "the declarer gave up"),
    (End.GIVEN_UP, False): Phrase("Gegner geben auf", "defenders gave up"),
    (End.THROWN_IN, True): Phrase("Alleinspieler wirft hin", "the declarer threw in"),
    (End.THROWN_IN, False): Phrase("Gegner werfen hin", "defenders threw in"),
    (End.REVOKE, True): Phrase("Alleinspieler hat falsch bedient", "the declarer revoked"),
    (End.REVOKE, False): Phrase("Gegner hat falsch bedient", "a defender revoked"),
    (End.WRONG_LEAD, True): Phrase("Alleinspieler hat unberechtigt ausgespielt", "the declarer led out of turn"),
    (End.WRONG_LEAD, False): Phrase("Gegner hat unberechtigt ausgespielt", "a defender led out of turn"),
}
REVOKED = Phrase(
    "{name} legt {card} auf {lead} und hätte bedienen müssen.", "{name} played {card} on {lead} but had to follow suit."
)
LED_WRONGLY = Phrase(
    "{name} spielt {card} aus, dran war aber {other}.", "{name} led {card}, but it was {other}'s lead."
)
ALREADY_DECIDED = Phrase("das Spiel war schon entschieden", "the game was already decided")
TOOK_A_TRICK = Phrase(
    "{name} bekommt den {n}. Stich: Der Null ist verloren.", "{name} took trick {n}: the Null is lost."
)
GAVE_A_TRICK = Phrase(
    "Der {n}. Stich geht an {name}: Schwarz ist verfehlt.", "{name} took trick {n}: Schwarz is missed."
)
RAMSCH_AUGEN = Phrase("{augen} Augen", "{augen} card points")
RAMSCH_TIE = Phrase("alle gleich, niemand zahlt", "all equal, nobody pays")
PUSHED = Phrase("{n}× geschoben", "pushed {n}×")
TIMES_PUSHED = Phrase("{pushed}, also ×{factor} =", "{pushed}, so ×{factor} =")
OTHERS_PAY = Phrase("die anderen je {points}", "the others {points} each")
RULING = Phrase("Freier Eintrag", "Free entry")
TRIGGERS = {
    Trigger.SPLIT: same("60 : 60"),
    Trigger.LOST_KONTRA: Phrase("Spiel mit Kontra verloren", "game lost under Kontra"),
    Trigger.RE: same("Re"),
    Trigger.GRAND_HAND: Phrase("Grand Hand gewonnen", "Grand Hand won"),
    Trigger.WORTH_120: Phrase("Spielwert ab 120", "game worth 120 or more"),
    Trigger.WORTH_100: Phrase("Spielwert ab 100", "game worth 100 or more"),
    Trigger.SCHWARZ: same("Schwarz"),
    Trigger.ALL_PASS: Phrase("alle passen", "all pass"),
    None: Phrase("am Tisch ausgerufen", "called at the table"),
}
BOCK_STARTS = Phrase(
    "🐐 **Bockrunde** ({cause}): {n} Spiele zählen doppelt.", "🐐 **Bock round** ({cause}): {n} deals count double."
)
BOCK_DEAL = Phrase("**Bock** {place} von {of}", "**Bock** {place} of {of}")
BOCK_QUEUED = Phrase("{deal}, dann noch {n}", "{deal}, then {n} more")
