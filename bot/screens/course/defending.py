"""Defending together."""

from bot.screens.course.lesson import CARD_VALUES, Lesson, Shown, Step
from bot.screens.texts import Phrase
from rules.cards import HINTERHAND

SMEARING = Step(
    "HT",
    told=Phrase(
        "Diesmal ist {right} Alleinspieler, und {left} ist dein **Partner**. Eure Augen zählen zusammen, und euch "
        "genügen **60**. Absprechen dürft ihr euch nicht.",
        "This time {right} is the declarer, and {left} is your **partner**. Your card points count together, and "
        "**60** are enough for you. You may not confer.",
    ),
    task=Phrase(
        "Der Stich gehört deinem Partner. Gib ihm möglichst viele Augen.",
        "This trick is your partner's. Give him as many card points as you can.",
    ),
    wrong=Phrase(
        "Die zählt nichts. Der Alleinspieler hat schon gelegt, deine 10 ist hier also sicher.",
        "That one is worth nothing. The declarer has already played, so your 10 is safe here.",
    ),
)
DUCKING = Step(
    "D7",
    told=Phrase(
        "21 Augen für euch! Dem Partner Augen in den Stich zu legen heißt **schmieren**.",
        "21 card points for your side! Putting points on your partner's trick is called **smearing**.",
    ),
    task=Phrase(
        "Diesen Stich bekommt der Alleinspieler. Was gibst du ihm?",
        "This trick is the declarer's. What do you give him?",
    ),
    wrong=Phrase(
        "Damit schenkst du ihm Augen. Die 7 zählt nichts.", "That hands him card points. The 7 is worth nothing."
    ),
)
TAKING = Step(
    "SA",
    told=Phrase(
        "{right} bekommt nur sein eigenes Ass. Jetzt spielt er aus, und dein Partner legt nach dir.",
        "{right} gets no more than his own Ace. Now he leads, and your partner plays after you.",
    ),
    task=Phrase(
        "Übernimm den Stich, damit dein Partner schmieren kann.", "Take the trick, so that your partner can smear."
    ),
    wrong=Phrase(
        "So bleibt {SK} die höchste Karte, und dein Partner weiß nicht, dass du das Ass hast.",
        "That leaves the {SK} on top, and your partner cannot know that you hold the Ace.",
    ),
)
REMEMBERING = Step(
    "DT",
    told=Phrase(
        "Dein Partner hat die 10 geschmiert, euch fehlen noch 14 Augen. Merk dir, welche Asse schon gespielt sind: "
        "Danach ist die 10 die höchste Karte ihrer Farbe.",
        "Your partner smeared his 10, and you need 14 more. Remember which Aces have been played: after that, "
        "the 10 is the highest card of its suit.",
    ),
    task=Phrase("Welche deiner Karten ist so zur höchsten geworden?", "Which of your cards has become the highest?"),
    wrong=Phrase(
        "{DA} ist schon gespielt. Deshalb ist jetzt {DT} am höchsten.",
        "The {DA} has been played. That makes the {DT} the highest.",
    ),
)

LESSON = Lesson(
    Phrase("Zwei gegen einen", "Two against one"),
    Shown.AUGEN,
    HINTERHAND,
    hands=("DJ CQ C9 C7 ST S8 HA HK DK D9", "CJ SJ HJ CA CT CK SK H7 DA D8", "C8 SA S9 S7 HT H9 H8 DT DQ D7"),
    before="18 p p s C.SQ.HQ HA H7",
    moves=(
        SMEARING,
        *("D9", "DA", DUCKING),
        *("SK", TAKING, "ST"),
        *(REMEMBERING, "DK", "D8"),
    ),
    closing=Phrase(
        "60 Augen: Der Alleinspieler kommt nicht mehr auf 61, ihr habt gewonnen. Er bekommt den doppelten "
        "Spielwert als Minuspunkte.",
        "60 card points: the declarer can no longer reach 61, and your side has won. He loses twice the value of "
        "his game.",
    ),
    reminder=CARD_VALUES,
)
