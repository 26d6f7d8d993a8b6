"""Hints and reviews."""

from bot.screens.texts import Phrase
from bot.views.advice import Reason

HINT = Phrase("💡 **{move}**: {reason}", "💡 **{move}**: {reason}")
DISCARDING = Phrase("{game}, dazu {cards} drücken", "{game}, putting away {cards}")
REASONS = {
    Reason.ONLY_MOVE: Phrase("Du hast keine Wahl.", "You have no choice."),
    Reason.WORTH_BIDDING: Phrase("Das Blatt reicht wohl für {game}.", "The hand looks good for {game}."),
    Reason.TOO_WEAK: Phrase("Mit dem Blatt lohnt sich kein Spiel.", "No game pays with this hand."),
    Reason.BID_TOO_HIGH: Phrase("So hoch lohnt es sich nicht mehr.", "It no longer pays at this bid."),
    Reason.SKAT_HELPS: Phrase("Das verspricht mehr als ein Handspiel.", "That promises more than a Hand game."),
    Reason.BEST_GAME: Phrase("Das verspricht die meisten Punkte.", "That promises the most points."),
    Reason.DRAW_TRUMPS: Phrase("Trumpf ziehen.", "Draw trumps."),
    Reason.HIGHEST_LEFT: Phrase("Die höchste, die von der Farbe noch da ist.", "The highest left in its suit."),
    Reason.TAKE_TRICK: Phrase("Damit liegst du im Stich vorn.", "It beats what lies on the table."),
    Reason.TRUMP_IN: Phrase("Du kannst stechen.", "You can trump."),
    Reason.SMEAR: Phrase("Schmieren: Dein Partner liegt vorn.", "Points for your partner, who holds the trick."),
    Reason.GIVE_LITTLE: Phrase("Das gibt am wenigsten Augen ab.", "It gives away the fewest points."),
    Reason.STAY_UNDER: Phrase("Damit bleibst du drunter.", "It stays under."),
    Reason.BEST_ON_AVERAGE: Phrase("Über viele Verteilungen das Beste.", "It did best over many possible deals."),
}

TITLE = Phrase("Spiel {n}: {result}", "Deal {n}: {result}")
PICTURE = Phrase("Alle Karten. {hands}", "All the cards. {hands}")
SKAT = Phrase("Im Skat lag", "The skat held")
DISCARDS = Phrase("Gedrückt", "Put away")
WINNABLE = Phrase("**Mit offenen Karten zu gewinnen**", "**Could be won with open cards**")
NOT_WINNABLE = Phrase("**Mit offenen Karten nicht zu gewinnen**", "**Could not be won with open cards**")
BEST_AUGEN = Phrase(": {augen} Augen bei bestem Spiel aller.", ": {augen} card points if all play perfectly.")
TURNING_POINT = Phrase(
    "**Stich {trick}**: {name} legt {played}, besser war {better}",
    "**Trick {trick}**: {name} played {played}; {better} was better",
)
DECISIVE = Phrase("kippt das Spiel", "turns the game")
ONLY_SCHNEIDER = Phrase("ändert nur Schneider", "changes only Schneider")
AUGEN_CHANGE = Phrase("{before} → {after} Augen", "{before} → {after} card points")
NO_TURNING_POINT = Phrase("Keine Karte hat den Ausgang geändert.", "No card changed the outcome.")
ALL_VISIBLE = Phrase(
    "Das Urteil kennt alle Karten. Am Tisch war die bessere oft nicht zu erkennen.",
    "This judges with all cards visible. At the table the better card often could not be known.",
)
