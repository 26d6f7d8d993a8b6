"""Why something did not happen."""

from enum import Enum

from bot.screens.texts import Phrase, mishaps
from bot.screens.texts.joining import DECLINED
from bot.views.refusals import Refusal
from rules import Fault

_NOT_NOW = Phrase("Das geht gerade nicht.", "That is not possible right now.")
_STALE = Phrase("Das war schon vorbei. So steht es jetzt.", "That was out of date. This is how it stands.")

REFUSALS: dict[Enum, Phrase] = {
    **mishaps.CAUSES,
    Refusal.NO_TABLE: Phrase(
        "Du sitzt an keinem Tisch. Mit `/skat start` machst du einen auf.",
        "You are not at a table. Open one with `/skat start`.",
    ),
    Refusal.TABLE_GONE: Phrase(
        "Dieser Tisch ist geschlossen. `/skat liste` zeigt deine letzte Liste.",
        "This table is closed. `/skat list` shows your last scores.",
    ),
    Refusal.NOT_SEATED: Phrase("Du sitzt nicht an diesem Tisch.", "You are not at this table."),
    Refusal.SEATED_ELSEWHERE: Phrase(
        "Du sitzt schon an einem Tisch. `/skat karten` zeigt deine Karten, mit `/skat aufstehen` stehst du auf.",
        "You are already at a table. `/skat hand` shows your cards, and `/skat leave` leaves it.",
    ),
    Refusal.TABLE_FULL: Phrase("Alle Plätze sind besetzt.", "All seats are taken."),
    Refusal.SEAT_GIVEN_AWAY: Phrase("Deinen Platz hat schon jemand anderes.", "Your seat has gone to somebody else."),
    Refusal.NO_DEAL_LEFT: Phrase("An diesem Tisch kommt kein Spiel mehr.", "No further deal is due at this table."),
    Refusal.TURNED_AWAY: DECLINED,
    Refusal.KNOCK_OVER: Phrase("Diese Anfrage gilt nicht mehr.", "That request no longer stands."),
    Refusal.TOO_MANY_COMPUTERS: Phrase(
        "So bleibt für dich kein Platz. Nimm weniger Computer.", "That leaves no seat for you. Take fewer computers."
    ),
    Refusal.STALE: _STALE,
    Refusal.SITTING_OUT: Phrase("Dieses Spiel setzt du aus.", "You sit out this deal."),
    Refusal.PAUSED: Phrase("Der Tisch spielt gerade nicht.", "The table is not playing right now."),
    Refusal.NOT_NOW: _NOT_NOW,
    Refusal.NO_HINTS: Phrase(
        "Tipps gibt es nur allein gegen Computer oder am Übungstisch.",
        "Hints are only for playing alone with computers, or for a practice table.",
    ),
    Refusal.NO_LIST: Phrase("Es gibt noch keine Liste.", "There is no score list yet."),
    Refusal.NO_SUCH_GAME: Phrase(
        "Dieses Spiel kann ich dir nicht zeigen. Ein zweiter Versuch wird nicht aufbewahrt.",
        "I cannot show you this game. A second try is not kept.",
    ),
    Refusal.MAY_NOT_POST: Phrase("In diesem Kanal darfst du nicht schreiben.", "You may not write in this channel."),
    Refusal.ALREADY_SHOWN: Phrase("Das Spiel wurde hier gerade schon gezeigt.", "This deal has just been shown here."),
    Refusal.NOT_MODERATOR: Phrase(
        "Dafür brauchst du das Recht „Nachrichten verwalten“.", "That needs the Manage Messages permission."
    ),
    Refusal.TWO_FIRST: Phrase("Drück erst zwei Karten.", "Put two cards away first."),
    Refusal.NOT_MANAGER: Phrase(
        "Dafür brauchst du das Recht „Server verwalten“.", "That needs the Manage Server permission."
    ),
    Refusal.CHANGED_SINCE: Phrase(
        "Hier hat sich inzwischen etwas geändert, darum wurde nichts gespeichert. Bitte sieh es dir noch einmal an.",
        "Something has changed here in the meantime, so nothing was saved. Please have another look.",
    ),
    Refusal.OLD_BUTTON: Phrase("Dieser Knopf gilt nicht mehr.", "This button no longer works."),
    Refusal.ONLY_IN_SERVERS: Phrase("Skat gibt es nur auf einem Server.", "Skat is played in a server."),
    Refusal.MISSING_PERMISSIONS: Phrase(
        "Mir fehlt in diesem Kanal: {names}.", "In this channel I am missing: {names}."
    ),
}
FAULTS = {
    **dict.fromkeys(Fault, _NOT_NOW),
    Fault.GAME_OVER: _STALE,
    Fault.NOT_YOUR_TURN: Phrase("Du bist nicht dran.", "It's not your turn."),
    Fault.NULL_BELOW_BID: Phrase("Dieser Null zählt weniger, als du gereizt hast.", "This Null is below your bid."),
    Fault.JACK_PUSHED: Phrase(
        "Die vier höchsten Trümpfe dürfen nicht in den Skat.", "The four top trumps may not be passed on."
    ),
    Fault.MUST_FOLLOW: Phrase("Du musst bedienen.", "You must follow suit."),
}
NOT_SAVED = Phrase(
    "Ich konnte nicht speichern, darum gilt das nicht. Versuch es gleich noch einmal.",
    "I could not save that, so it does not count. Try again in a moment.",
)
BROKEN = Phrase(
    "Da ist bei mir etwas schiefgegangen. Versuch es noch einmal.", "Something went wrong on my side. Try again."
)
PERMISSIONS = {
    "view_channel": Phrase("Kanal ansehen", "View Channel"),
    "send_messages": Phrase("Nachrichten senden", "Send Messages"),
    "send_messages_in_threads": Phrase("Nachrichten in Threads senden", "Send Messages in Threads"),
    "attach_files": Phrase("Dateien anhängen", "Attach Files"),
    "create_public_threads": Phrase("Öffentliche Threads erstellen", "Create Public Threads"),
    "connect": Phrase("Verbinden", "Connect"),
}
