"""Hints: a move, why it is good, and its chances."""

from bot.screens.texts import Phrase, same
from bot.views.advice import Reason

HINT = same("💡 **{move}**: {reason}")
UP_TO = Phrase("Bis {limit}", "Up to {limit}")
BEYOND = Phrase("Über {bid} brauchst du {game}.", "Past {bid} you need {game}.")
DISCARDING = Phrase("{game}, dazu {cards} drücken", "{game}, putting away {cards}")
NUMBERS = Phrase(
    "zwei drei vier fünf sechs sieben acht neun zehn", "two three four five six seven eight nine ten"
)  # from 2
TRUMPS = (Phrase("kein Trumpf", "no trump"), Phrase("ein Trumpf", "one trump"), Phrase("{n} Trümpfe", "{n} trumps"))
ACES = (Phrase("kein Ass daneben", "no side ace"), Phrase("ein Ass", "one ace"), Phrase("{n} Asse", "{n} aces"))
LOW_CARDS = Phrase("genug kleine Karten", "enough low cards")

CHANCE = Phrase("Gewinnchance {best}", "Chance of winning: {best}")
NEXT_BEST = Phrase("mit {card} {chance}", "with {card} {chance}")
NEXT_AS_GOOD = Phrase("mit {card} etwa gleich", "about the same with {card}")
PERCENT = Phrase("{n} %", "{n}%")
ABOVE = Phrase("über {percent}", "over {percent}")
BELOW = Phrase("unter {percent}", "under {percent}")

REASONS = {
    Reason.ONLY_MOVE: Phrase("Du hast keine Wahl.", "You have no choice."),
    Reason.BEST_ON_AVERAGE: Phrase("Über viele Verteilungen das Beste.", "It did best over many possible deals."),
    Reason.WORTH_BIDDING: same("{game}, {strength}."),
    Reason.NEEDS_THE_SKAT: Phrase(
        "{game}, {strength}. So hoch reicht es aber nur mit einem passenden Skat.",
        "{game}, {strength}. But this high it takes a lucky skat.",
    ),
    Reason.TOO_WEAK: Phrase(
        "Höchstens {strength}: Damit lohnt sich hier kein Spiel.", "At best {strength}: no game pays here."
    ),
    Reason.BID_TOO_HIGH: Phrase("Dein Blatt reicht bis {limit}, für {game}.", "Your hand goes to {limit}, for {game}."),
    Reason.SKAT_HELPS: Phrase("Das verspricht mehr als ein Handspiel.", "That promises more than a Hand game."),
    Reason.BEST_GAME: Phrase(
        "Das verspricht die meisten Punkte: {strength}.", "That promises the most points: {strength}."
    ),
    Reason.SAFE_ENOUGH: Phrase(
        "Dein Blatt ist sicher genug, um das Spiel zu verdoppeln.", "Your hand is safe enough to double the game."
    ),
    Reason.SKAT_MAY_RELIEVE: Phrase(
        "So kannst du zwei gefährliche Karten loswerden.", "That lets you get rid of two dangerous cards."
    ),
    Reason.PASS_ON_DANGER: Phrase("Ohne die beiden ist dein Blatt am sichersten.", "Your hand is safest without them."),
    Reason.ALL_ALIKE: Phrase("Egal welche: Deine Karten sind hier gleich viel wert.", "Any will do: they are equals."),
    Reason.REACHES_61: Phrase("Mit diesem Stich hast du deine 61 Augen.", "This trick gives you your 61 card points."),
    Reason.REACHES_60: Phrase("Mit diesem Stich habt ihr eure 60 Augen.", "This trick gives your side its 60."),
    Reason.SURE_TRICK: Phrase(
        "Ein sicherer Stich: Kein Gegner kommt drüber.", "A sure trick: no opponent can beat it."
    ),
    Reason.VOID_SUIT: Phrase(
        "Deine letzte der Farbe: Danach kannst du sie stechen.", "Your last of the suit: after it you can trump it."
    ),
    Reason.DRAW_FROM_THE_TOP: Phrase(
        "Trumpf ziehen, von oben: Da kommt keiner drüber.", "Draw trumps from the top: nobody can beat it."
    ),
    Reason.DRAW_TRUMPS: Phrase(
        "Trumpf ziehen, auch wenn der Stich weggehen kann: Was gefallen ist, sticht nicht mehr.",
        "Draw trumps, even if it may lose the trick: once played, they cannot trump your cards.",
    ),
    Reason.HIGHEST_LEFT: Phrase(
        "Die höchste, die von der Farbe noch da ist: Nur Trumpf kommt drüber.",
        "The highest left in its suit: only a trump beats it.",
    ),
    Reason.FORCE_OUT: Phrase(
        "Die Farbe hochspielen: Ist {card} erst weg, hast du die höchste.",
        "Set up the suit: once the {card} is gone, you hold the highest.",
    ),
    Reason.PARTNER_MAY_TRUMP: Phrase(
        "Dein Partner hat die Farbe nicht mehr und kann vielleicht stechen.",
        "Your partner is out of this suit and may be able to trump.",
    ),
    Reason.MAKE_HIM_TRUMP: Phrase(
        "Der Alleinspieler hat die Farbe nicht: Der Stich kostet ihn einen Trumpf.",
        "The declarer is out of this suit: the trick costs him a trump.",
    ),
    Reason.PARTNERS_SUIT: Phrase("Die Farbe deines Partners nachspielen.", "Return the suit that your partner led."),
    Reason.SHORT_WAY: Phrase(
        "Kurzer Weg, lange Farbe: Dein Partner sitzt hinter dem Alleinspieler.",
        "Lead your long suit through the declarer: your partner plays after him.",
    ),
    Reason.LONG_WAY: Phrase(
        "Langer Weg, kurze Farbe: Der Alleinspieler sitzt hinten.", "Lead your short suit: the declarer plays last."
    ),
    Reason.LONG_SUIT: Phrase(
        "Deine lange Farbe: Davon haben die anderen am wenigsten.", "Your long suit: the others soon run out of it."
    ),
    Reason.OPEN_NO_SUIT: Phrase(
        "Mit Trumpf musst du ihm keine deiner Farben anspielen.", "A trump lead opens none of your suits for him."
    ),
    Reason.CHEAP_LEAD: Phrase(
        "Klein anspielen: Das setzt kaum Augen aufs Spiel.", "Lead low: it puts few card points at risk."
    ),
    Reason.BRING_HOME: Phrase(
        "Bring die Augen heim: Der Stich ist dir sicher.", "Bring its card points home: the trick is surely yours."
    ),
    Reason.TAKE_CHEAPLY: Phrase(
        "Die kleinste, die den Stich sicher macht.", "The lowest card that is sure to take the trick."
    ),
    Reason.TRUMP_IN: Phrase("Stechen: Der Stich ist dir sicher.", "Trump it: the trick is surely yours."),
    Reason.TRUMP_AHEAD: Phrase(
        "Stechen: Jetzt kommt nur noch ein höherer Trumpf drüber.", "Trump it: now only a higher trump can take it."
    ),
    Reason.GET_AHEAD: Phrase(
        "Damit liegst du vorn: Wer den Stich will, muss drüber.", "It puts you ahead: whoever wants it must go higher."
    ),
    Reason.TAKE_OVER: Phrase(
        "Den Stich vom Partner übernehmen: Dann spielst du aus.", "Take over from your partner: then you lead."
    ),
    Reason.SMEAR: Phrase(
        "Schmieren: Der Stich ist euch sicher.", "Card points for your partner: the trick is surely your side's."
    ),
    Reason.SMEAR_ON_A_CHANCE: Phrase(
        "Auf Verdacht schmieren: Dein Partner liegt vorn, aber der Alleinspieler kommt noch.",
        "A risk worth its card points: your partner is ahead, but the declarer has yet to play.",
    ),
    Reason.COUNT_ON_PARTNER: Phrase(
        "Auf den Partner setzen: Er kommt nach dir und kann den Stich vielleicht holen.",
        "Count on your partner: he plays after you and may take the trick.",
    ),
    Reason.LEAVE_TO_PARTNER: Phrase(
        "Der Stich ist euch sicher, mehr braucht es nicht.", "The trick is surely your side's, and needs no more."
    ),
    Reason.SAVE_TRUMPS: Phrase(
        "Abwerfen statt stechen: Für so wenige Augen ist ein Trumpf zu schade.",
        "Discard: so few card points are not worth a trump.",
    ),
    Reason.HOLD_BACK: Phrase("Drunter bleiben und {card} aufsparen.", "Stay under and save the {card}."),
    Reason.GIVE_LITTLE: Phrase("Das legt die wenigsten Augen in den Stich.", "It adds the fewest card points."),
    Reason.KEEP_GUARD: Phrase("So bleibt {card} besetzt.", "That keeps the {card} guarded."),
    Reason.KEEP_HIGHER: Phrase("So behältst du {card} für später.", "That keeps the {card} for later."),
    Reason.JUST_UNDER: Phrase(
        "Die höchste, die drunter bleibt: Die kleinen brauchst du noch.",
        "The highest that stays under: you will need the low ones.",
    ),
    Reason.STAY_UNDER: Phrase("Damit bleibst du drunter.", "It stays under."),
    Reason.SHED_DANGER: Phrase(
        "Abwerfen, was später einen Stich machen könnte.", "Discard what could take a trick later."
    ),
    Reason.SHED_AUGEN: Phrase(
        "Augen loswerden: Den Stich bekommt ein anderer.", "Shed card points on another's trick."
    ),
    Reason.SHED_HIGH: Phrase(
        "Die höchste der Farbe loswerden, die kleinen brauchst du noch.",
        "Get rid of your highest in the suit: you will need the low ones.",
    ),
    Reason.SHORTEN_SUIT: Phrase(
        "Die Farbe kürzen, um sie später nicht bedienen zu müssen.",
        "Shorten the suit, so that later you need not follow it.",
    ),
    Reason.LAST_OF_SUIT: Phrase(
        "Deine letzte der Farbe: Danach kannst du darauf abwerfen.",
        "Your last of the suit: after it you can discard on it.",
    ),
    Reason.LOW_CARD: Phrase(
        "Klein spielen: Die meisten übrigen der Farbe sind höher.", "Play low: most others left in the suit are higher."
    ),
    Reason.LEAVE_TO_DECLARER: Phrase(
        "Drunter bleiben: Der Alleinspieler liegt vorn und darf keinen Stich machen.",
        "Stay under: the declarer is ahead and must take no trick.",
    ),
    Reason.LET_PARTNER_SHED: Phrase(
        "Dein Partner hat die Farbe nicht mehr und kann abwerfen.", "Your partner is out of this suit and can discard."
    ),
    Reason.GAIN_THE_LEAD: Phrase("Den Stich nehmen: Dann spielst du aus.", "Take the trick: then you lead."),
    Reason.CHEAP_TRICK: Phrase("Den Stich nehmen, solange er billig ist.", "Take the trick while it is cheap."),
}
