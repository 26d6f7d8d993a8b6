"""Bidding. It comes first in a game and last here, since it needs all the rest."""

from bot.screens.course.lesson import Lesson, Shown, Step
from bot.screens.texts import Phrase
from rules.cards import MITTELHAND

OPENING = Step(
    "18",
    told=Phrase(
        "Jedes Spiel beginnt mit einer Versteigerung, dem **Reizen**: Wer die höchste Zahl bietet, wird "
        "Alleinspieler. Wer nicht will, **passt**. Reiz mit, wenn du etwa sechs Trümpfe und dazu ein Ass hast.\n"
        "-# Vorhand, Mittelhand und Hinterhand heißen die Plätze. Vorhand spielt zum ersten Stich aus.",
        "Every game begins with an auction, the **bidding**: whoever bids the highest number is the declarer. "
        "To drop out, you **pass**. Join in if you have about six trumps and an Ace besides.\n"
        "-# Forehand, Middlehand and Rearhand are the seats. Forehand leads to the first trick.",
    ),
    task=Phrase(
        "Mit {S} als Trumpf hättest du sechs. Sag 18, das kleinste Gebot.",
        "With {S} as trumps you would have six. Make the lowest bid, 18.",
    ),
    wrong=Phrase(
        "Dafür sind deine Karten zu gut: zwei {jacks}, vier Karten in {S} und dazu {HA}.",
        "Your cards are too good for that: two {jacks}, four {S} and the {HA} besides.",
    ),
)
_STILL_WORTH_IT = Phrase(
    "Zu früh: Dein Spiel ist 22 wert. So weit darfst du mitgehen.",
    "Too soon: your game is worth 22. You may go that far.",
)
RAISING = Step(
    "20",
    told=Phrase(
        "{right} geht mit („ja“). Du darfst bis zu deinem Spielwert reizen. So rechnest du ihn aus: Zähl von oben, "
        "wie viele von {CJ SJ HJ DJ} du ohne Lücke hast. Dir fehlt schon der zweite: Du spielst „**mit 1**“. Zähl 1 "
        "dazu und nimm das mal 9 für {D}, 10 für {H}, 11 für {S}, 12 für {C} oder 24 für Grand.",
        "{right} stays in (“yes”). You may bid up to your game's value. To work it out, count from the top how many "
        "of {CJ SJ HJ DJ} you hold without a gap. You lack the second, so you play “**with 1**”. Add 1, and "
        "multiply by 9 for {D}, 10 for {H}, 11 for {S}, 12 for {C} or 24 for Grand.",
    ),
    task=Phrase("{S} ist 2 × 11 = 22 wert. Sagst du 20?", "{S} are worth 2 × 11 = 22. Do you bid 20?"),
    wrong=_STILL_WORTH_IT,
)
HOLDING = Step(
    "y",
    told=Phrase(
        "{right} passt („weg“). Nun bietet {left}, und du antwortest. Rechnen musst du nicht, die Werte stehen unter "
        "deinen Karten. Fehlt dir {CJ}, zählen stattdessen die von oben fehlenden: „**ohne** 1“, „ohne 2“ …",
        "{right} passes (“out”). Now {left} bids, and you answer. There is no need for sums: the values are beneath "
        "your cards. If you lack the {CJ}, the ones missing from the top count instead: “**without** 1”, “without 2” …",
    ),
    task=Phrase("{left} sagt 22. Gehst du mit?", "{left} bids 22. Do you stay in?"),
    wrong=_STILL_WORTH_IT,
    values=True,
)
PASSING = Step(
    "p",
    told=Phrase(
        "Ist dein Spiel am Ende weniger wert als dein Gebot, hast du **überreizt** und verlierst, sogar mit 61 Augen. "
        "Schau nur auf den Wert des Spiels, das du auch gewinnen kannst.",
        "If your game ends up worth less than your bid, you have **overbid** and lose, even with 61 card points. "
        "Look only at the value of a game that you can win.",
    ),
    task=Phrase("{left} sagt 23. Und du?", "{left} bids 23. And you?"),
    wrong=Phrase(
        "{S} ist nur 22 wert. {C} und Grand wären mehr wert, aber dafür hast du zu wenige Trümpfe.",
        "{S} are worth only 22. {C} and Grand are worth more, but you have too few trumps for them.",
    ),
    values=True,
)

LESSON = Lesson(
    Phrase("Wer spielt allein?", "Who plays alone?"),
    Shown.AUGEN,
    MITTELHAND,
    hands=("SJ CA CK ST HT HK HQ H8 DA DK", "CJ HJ SA SK S9 S8 HA H9 D8 C7", "DJ CT CQ C9 C8 SQ S7 H7 D9 D7"),
    before="",
    moves=(OPENING, "y", RAISING, "p", "22", HOLDING, "23", PASSING),
    closing=Phrase(
        "Gut gepasst: {left} wird Alleinspieler. Das ist alles, was du brauchst: erst reizen, dann Skat und Spiel "
        "wählen, dann zehn Stiche.",
        "A good pass: {left} is the declarer. That is all you need: first the bidding, then the skat and the choice "
        "of game, then ten tricks.",
    ),
)
