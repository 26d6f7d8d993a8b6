"""Trumps and jacks."""

from bot.screens.course.lesson import Lesson, Shown, Step
from bot.screens.texts import Phrase
from rules.cards import MITTELHAND

TRUMPING = Step(
    "HA HT HK H9",
    told=Phrase(
        "Meist ist eine Farbe **Trumpf**, hier {H}. Jeder Trumpf schlägt alle Karten der anderen Farben. Kannst du "
        "nicht bedienen, darfst du einen Trumpf legen: Du **stichst**.",
        "Usually one suit is **trumps**, here {H}. Any trump beats every card of the other suits. If you cannot "
        "follow suit, you may play a trump: you **trump** the trick.",
    ),
    task=Phrase("Du hast kein {S}. Nimm {H}, um zu stechen.", "You have no {S}. Trump with one of your {H}."),
    wrong=Phrase(
        "Damit bleibt {SA} die höchste Karte. Nimm einen Trumpf: Schon {H9} schlägt das Ass.",
        "That leaves the {SA} on top. Play a trump: even the {H9} beats that Ace.",
    ),
    special={
        "CJ": Phrase(
            "Heb diese Karte auf, zu ihr kommen wir gleich. Hier genügt {H9}.",
            "Keep that card; we will come to it in a moment. The {H9} is enough here.",
        )
    },
)
JACK_IS_NO_CLUB = Step(
    "C9 C8",
    told=Phrase(
        "Gut gestochen, doch {left} hatte einen höheren Trumpf! Auch die vier **{jacks}** sind Trumpf, sogar die "
        "höchsten. Zu der Farbe, die auf ihnen steht, gehören sie nicht.",
        "Well played, but {left} had a higher trump! The four **{jacks}** are trumps too, and the highest of all. "
        "They do not belong to the suit that is printed on them.",
    ),
    task=Phrase("{C} ist ausgespielt. Bediene.", "{C} were led. Follow suit."),
)
TOP_TRUMP = Step(
    "CJ",
    told=Phrase(
        "Alle Trümpfe bilden zusammen eine Farbe: Wird Trumpf ausgespielt, musst du Trumpf bedienen. "
        "Von hoch nach niedrig:\n{CJ SJ HJ DJ} {HA HT HK HQ H9 H8 H7}",
        "All the trumps together form one suit: when a trump is led, you must follow with a trump. "
        "From high to low:\n{CJ SJ HJ DJ} {HA HT HK HQ H9 H8 H7}",
    ),
    task=Phrase("Welche deiner Karten ist höher als {HJ}?", "Which card beats the {HJ}?"),
    wrong=Phrase(
        "Die ist zu niedrig. Alle vier {jacks} stehen über dem Ass, und {CJ} steht ganz oben.",
        "That one is too low. All four {jacks} rank above the Ace, and the {CJ} is at the very top.",
    ),
)

LESSON = Lesson(
    Phrase("Stärker als ein Ass", "Stronger than an Ace"),
    Shown.TRUMPS,
    MITTELHAND,
    hands=("SA ST SK S9 S8 CQ C7 H8 H7 D7", "CJ HA HT HK H9 C9 C8 DA DT D9", "SJ HJ DJ HQ CA CT CK DK DQ D8"),
    before="18 p p HH SA",
    moves=(
        *(TRUMPING, "DJ"),
        *("CA", "C7", JACK_IS_NO_CLUB),
        *("HJ", "H7", TOP_TRUMP),
    ),
    closing=Phrase(
        "Dein Stich: {CJ} ist der höchste der elf Trümpfe.", "Your trick: the {CJ} is the highest of the eleven trumps."
    ),
)
