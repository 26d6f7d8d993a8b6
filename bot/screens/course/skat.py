"""The skat, and choosing a game."""

from bot.screens.course.lesson import Lesson, Shown, Step
from bot.screens.texts import Phrase
from rules.cards import VORHAND

PICKING_UP = Step(
    "s",
    told=Phrase(
        "Von den 32 Karten bekommt jeder zehn. Die beiden übrigen liegen verdeckt und heißen wie das Spiel: **Skat**. "
        "Der Alleinspieler darf ihn aufnehmen. Verzichtet er darauf, spielt er **Hand**.",
        "Of the 32 cards, each player gets ten. The other two lie face down and share the game's name: the **skat**. "
        "The declarer may pick it up. If he does without, he plays **Hand**.",
    ),
    task=Phrase("Du bist Alleinspieler. Nimm den Skat auf.", "You are the declarer. Pick up the skat."),
    wrong=Phrase(
        "Hand lohnt sich nur mit sehr starken Karten. Mit dem Skat kannst du deine verbessern.",
        "Hand pays only with very strong cards. With the skat you can improve yours.",
    ),
)
_KEEP_TRUMP = Phrase("{jacks} sind Trumpf. Die behältst du.", "{jacks} are trumps. Keep them.")
_NO_AUGEN = Phrase(
    "Die zählt keine Augen, und du behieltest eine einzelne 10. Die holen sich die Gegner.",
    "That one is worth nothing, and you would keep a lone 10 for an opponent's Ace to catch.",
)
DISCARDING = Step(
    "ST HT",
    told=Phrase(
        "Jetzt hast du zwölf Karten. Zwei legst du wieder weg: Du **drückst** sie. Ihre Augen gehören dir. "
        "Eine 10 ohne weitere Karte ihrer Farbe verlierst du leicht an ein Ass. Gedrückt ist sie sicher.",
        "Now you hold twelve cards, and **put two away** again. Their card points are yours. A 10 with no other "
        "card of its suit is easily caught by an opponent's Ace; put away, it is safe.",
    ),
    task=Phrase("Drück die beiden einzelnen Zehnen.", "Put away your two lone 10s."),
    wrong=Phrase(
        "{D} ist deine längste Farbe und soll gleich Trumpf werden. Drück {ST} und {HT}.",
        "{D} are your longest suit and are about to be trumps. Put away the {ST} and the {HT}.",
    ),
    special={
        "CJ": _KEEP_TRUMP,
        "HJ": _KEEP_TRUMP,
        "CA": Phrase("Ein Ass holt meist selbst einen Stich. Behalt es.", "An Ace usually takes a trick. Keep it."),
        "C9": _NO_AUGEN,
        "C8": _NO_AUGEN,
    },
)
_NO_NULL = Phrase(
    "Mit so hohen Karten bekämst du sicher einen Stich. Null spielt man mit 7, 8 und 9.",
    "With such high cards you would surely take a trick. Null is for 7s, 8s and 9s.",
)
DECLARING = Step(
    "D.ST.HT",
    told=Phrase(
        "Nun wählst du dein Spiel: eine Farbe als Trumpf, **Grand** (nur die {jacks} sind Trumpf) oder **Null** "
        "(kein Trumpf, und du darfst keinen Stich bekommen; **ouvert** mit offenen Karten). Die Zahl ist der "
        "**Spielwert**: So viele Punkte bringt der Sieg.",
        "Now choose your game: a suit as trumps, **Grand** (only the {jacks} are trumps) or **Null** (no trumps, "
        "and you must take no trick; **ouvert** is with your cards face up). The number is the game's **value**: "
        "what you score if you win.",
    ),
    task=Phrase("Mit welcher Farbe hast du die meisten Trümpfe?", "Which suit gives you the most trumps?"),
    wrong=Phrase(
        "Das ist mehr wert, aber mit so wenigen Trümpfen verlierst du. Mit {D} hast du sieben.",
        "That is worth more, but with so few trumps you would lose. With {D} you have seven.",
    ),
    special={
        "G": Phrase(
            "Für einen Grand brauchst du mehr {jacks} und Asse. Mit {D} hast du sieben Trümpfe.",
            "A Grand needs more {jacks} and Aces. With {D} you have seven trumps.",
        ),
        "N": _NO_NULL,
        "NO": _NO_NULL,
    },
    discarding=DISCARDING,
)

LESSON = Lesson(
    Phrase("Zwei Karten mehr", "Two more cards"),
    Shown.AUGEN,
    VORHAND,
    hands=("CJ HJ DA DQ D9 D7 CA C9 C8 ST", "SJ CT CK C7 SA S9 S8 HK H9 D8", "DJ CQ SK SQ S7 HA HQ H8 H7 DT"),
    before="p p 18",
    moves=(PICKING_UP, DECLARING),
    closing=Phrase(
        "Sieben Trümpfe, und 20 Augen sind schon vor dem ersten Stich sicher. {S} und {H} kannst du nun stechen.",
        "Seven trumps, and 20 card points are safe before the first trick. You can now trump {S} and {H}.",
    ),
)
