"""Tricks and following suit. It is a Grand, in which no jack happens to fall."""

from bot.screens.course.lesson import Lesson, Shown, Step
from bot.screens.texts import Phrase
from rules.cards import VORHAND

FIRST_TRICK = Step(
    "CA",
    told=Phrase(
        "Skat spielt man zu dritt, hier mit {left} und {right}. Reihum legt jeder eine Karte: "
        "Diese drei Karten sind ein **Stich**. Wer die höchste gelegt hat, bekommt ihn.",
        "Skat is for three players: here you, {left} and {right}. In turn, each plays one card: "
        "those three cards are a **trick**. Whoever played the highest takes it.",
    ),
    task=Phrase("Unten sind deine zehn Karten. Tipp auf {CA}.", "Your ten cards are below. Tap the {CA}."),
    wrong=Phrase(
        "Diese Karte könnte jemand schlagen. Am höchsten ist das Ass (A).",
        "Someone could beat that card. The Ace (A) is the highest.",
    ),
)
LEADING = Step(
    "S7",
    told=Phrase(
        "Dein Stich! Wer einen Stich bekommt, legt die erste Karte zum nächsten: Er **spielt aus**.",
        "Your trick! Whoever takes a trick plays the first card of the next: he **leads**.",
    ),
    task=Phrase("Lass jetzt die anderen an den Stich: Spiel {S7} aus.", "Now let the others have one: lead the {S7}."),
    wrong=Phrase(
        "Ausspielen darfst du jede Karte. Hier sollst du aber sehen, wie die anderen anfangen.",
        "You may lead any card. But here you are to see what happens when the others lead.",
    ),
)
FOLLOWING = Step(
    "H7",
    told=Phrase(
        "{right} hat den Stich (✓) und spielt aus. Es gibt vier **Farben**: {suits}. Hast du die ausgespielte, "
        "musst du sie legen: Du **bedienst**. Was du legen darfst, ist blau.",
        "{right} took that trick (✓) and leads. There are four **suits**: {suits}. If you hold the one that was "
        "led, you must play it: you **follow suit**. The cards you may play are blue.",
    ),
    task=Phrase(
        "{HA} schlägst du nicht. Bediene mit deiner niedrigsten Karte.",
        "You cannot beat the {HA}. Follow suit with your lowest card.",
    ),
    wrong=Phrase(
        "Die ist zu schade für einen Stich, den ein anderer bekommt. Am niedrigsten ist die 7.",
        "That one is too good for a trick that someone else takes. The 7 is the lowest.",
    ),
)
VOID = Step(
    "C9 C7",
    told=Phrase(
        "Kannst du nicht bedienen, darfst du jede Karte legen. Den Stich bekommt aber die höchste Karte der "
        "**ausgespielten** Farbe.",
        "If you cannot follow suit, you may play any card. But the trick goes to the highest card of the suit "
        "that was **led**.",
    ),
    task=Phrase("Du hast kein {D}. Gib eine niedrige Karte ab.", "You have no {D}. Give up a low card."),
    wrong=Phrase(
        "Eine andere Farbe bekommt den Stich nicht, so hoch die Karte auch ist. Gib lieber eine 7 oder 9 ab.",
        "However high it is, a card of another suit does not take the trick. Give up a 7 or a 9 instead.",
    ),
)
THE_TEN = Step(
    "HT",
    told=Phrase(
        "Jetzt legst du als Letzter. Sieh dir die Reihenfolge der Karten an: Eine steht anders, als man denkt.",
        "This time you play last. Look at the order of the cards: one is not where you would expect it.",
    ),
    task=Phrase("Welche deiner Karten ist höher als {HK}?", "Which card beats the {HK}?"),
    wrong=Phrase(
        "{HQ} ist niedriger als der König. Die 10 ist höher: Sie kommt gleich nach dem Ass.",
        "The {HQ} is lower than the King. The 10 is higher: it comes right after the Ace.",
    ),
)

LESSON = Lesson(
    Phrase("Die ersten Karten", "Your first cards"),
    Shown.TRICKS,
    VORHAND,
    hands=("CA CK C9 C7 ST SQ S7 HT HQ H7", "CJ SJ CT C8 S9 HK H8 DA DT DK", "HJ DJ CQ SA SK S8 HA H9 DQ D9"),
    before="18 p p GH",
    moves=(
        *(FIRST_TRICK, "C8", "CQ"),
        *(LEADING, "S9", "SA"),
        *("HA", FOLLOWING, "H8"),
        *("D9", VOID, "DA"),
        *("HK", "H9", THE_TEN),
    ),
    closing=Phrase(
        "Dein Stich: Die 10 steht über dem König. So geht es weiter, bis alle zehn Stiche gespielt sind.",
        "Your trick: the 10 ranks above the King. So it goes on until all ten tricks are played.",
    ),
    reminder=Phrase(
        "Von hoch nach niedrig: Ass, 10, König, {queen}, 9, 8, 7", "From high to low: Ace, 10, King, {queen}, 9, 8, 7"
    ),
)
