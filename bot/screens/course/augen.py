"""Reaching 61."""

from bot.screens.course.lesson import CARD_VALUES, Lesson, Shown, Step
from bot.screens.texts import Phrase
from rules.cards import VORHAND

DRAWING_TRUMPS = Step(
    "CJ SJ",
    told=Phrase(
        "Einer spielt gegen die beiden anderen: der **Alleinspieler**, diesmal du. Es zählt, was in deinen Stichen "
        "liegt. Die Karten haben Werte, die **Augen**. Von allen 120 brauchst du **61**.",
        "One player takes on the other two: the **declarer**, this time you. What counts is what lies in your "
        "tricks. Cards are worth **card points**, 120 in all, and you need **61**.",
    ),
    task=Phrase(
        "„Du spielst {S}“ heißt: {S} ist Trumpf. Spiel deinen höchsten Trumpf aus.",
        "“You play {S}” means that {S} are trumps. Lead your highest trump.",
    ),
    wrong=Phrase(
        "Den Stich könnten die Gegner bekommen, sie haben noch Trümpfe. Über {CJ} steht keine Karte.",
        "Your opponents could take that trick, as they still hold trumps. Nobody can beat the {CJ}.",
    ),
)
ONCE_MORE = DRAWING_TRUMPS._replace(
    told=Phrase(
        "2 + 0 + 3: Das sind deine ersten 5 Augen. Von den elf Trümpfen hattest du sieben. Die Gegner mussten "
        "bedienen und haben nun noch zwei.",
        "2 + 0 + 3 makes your first 5 card points. You held seven of the eleven trumps. Your opponents had to "
        "follow suit, and now have two left.",
    ),
    task=Phrase("Hol dir auch die, mit deinem höchsten Trumpf.", "Draw those as well, with your highest trump."),
    wrong=Phrase(
        "Die Gegner haben noch {HJ DJ}. Über denen stehen nur {CJ SJ}.",
        "Your opponents still hold {HJ DJ}. Only {CJ SJ} rank above those.",
    ),
)
_KEEP_TRUMPS = Phrase(
    "Die Gegner haben keinen Trumpf mehr. Heb deine auf, um später damit zu stechen.",
    "Your opponents are out of trumps. Keep yours for when you cannot follow suit.",
)
_TOO_LOW = Phrase("Die 7 ist zu niedrig: Wer bedienen kann, schlägt sie.", "Anyone who can follow suit beats a 7.")
THE_ACE = Step(
    "HA",
    told=Phrase(
        "Jetzt hast nur noch du Trümpfe. Niemand kann deine hohen Karten mehr stechen.",
        "Now only you have trumps. Nobody can trump your high cards any more.",
    ),
    task=Phrase(
        "Welche Karte holt sicher einen Stich, ohne Trumpf zu sein?",
        "Which card is sure to take a trick without being a trump?",
    ),
    wrong=_KEEP_TRUMPS,
    special={"H7": _TOO_LOW, "D7": _TOO_LOW},
)
A_CHEAP_TRICK = Step(
    "D7",
    told=Phrase(
        "11 + 4 + 3: Dieser eine Stich bringt mehr als die ersten beiden zusammen. Du musst nicht jeden bekommen.",
        "11 + 4 + 3: this one trick is worth more than the first two together. You need not take them all.",
    ),
    task=Phrase("Gib einen ab, ohne Augen zu verschenken: Spiel {D7}.", "Lose one cheaply: lead the {D7}."),
    wrong=_KEEP_TRUMPS,
    special={
        "H7": Phrase(
            "Auf {H} könnte jetzt die 10 den Stich holen. Versuch es hier mit {D7}.",
            "In {H}, the 10 could now take the trick. Try the {D7} here.",
        )
    },
)
SIXTY_ONE = Step(
    "SA",
    told=Phrase(
        "Du hast 29 Augen, und im Stich liegen 21. {C} hast du nicht, also darfst du stechen. Deine eigene Karte "
        "zählt mit.",
        "You have 29 card points, and 21 lie in this trick. You have no {C}, so you may play a trump. Your own "
        "card counts too.",
    ),
    task=Phrase("Mit welcher Karte kommst du sofort auf 61?", "Which card takes you to 61 at once?"),
    wrong=Phrase(
        "29 + 21 sind 50, dir fehlen also 11 Augen. So viele zählt nur ein Ass.",
        "29 + 21 is 50, so you are 11 short. Only an Ace is worth that much.",
    ),
    special={
        "ST": Phrase(
            "Knapp! Das wären 60, und die reichen dem Alleinspieler nicht.",
            "Close! That would be 60, which is not enough for the declarer.",
        ),
        "H7": Phrase(
            "Das ist kein Trumpf: Die 21 Augen gingen an die Gegner.",
            "That is no trump: the 21 card points would go to your opponents.",
        ),
    },
)

LESSON = Lesson(
    Phrase("So gewinnst du", "How to win"),
    Shown.AUGEN,
    VORHAND,
    hands=("CJ SJ SA ST SK S9 S8 HA H7 D7", "DJ S7 CA CK C9 C8 HT HK DA DT", "HJ SQ CT CQ C7 HQ DK DQ D9 D8"),
    before="p p 18 s S.H9.H8",
    moves=(
        *(DRAWING_TRUMPS, "S7", "SQ"),
        *(ONCE_MORE, "DJ", "HJ"),
        *(THE_ACE, "HK", "HQ"),
        *(A_CHEAP_TRICK, "DA", "D8"),
        *("CA", "CT", SIXTY_ONE),
    ),
    closing=Phrase(
        "61 Augen: Dieses Spiel nimmt dir keiner mehr. Erst die Trümpfe der Gegner, dann die Asse, so geht es oft.",
        "61 card points: nobody can take this game from you now. First their trumps, then your Aces: that often works.",
    ),
    reminder=CARD_VALUES,
)
