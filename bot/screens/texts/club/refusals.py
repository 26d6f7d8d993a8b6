"""Why a step of a list keeper or an organiser is refused."""

from enum import Enum

from bot.screens.texts import Phrase
from bot.views.club import Problem

CAUSES: dict[Enum, Phrase] = {
    Problem.NOT_ORGANISER: Phrase(
        "Das darf nur die Spielleitung: wer „Events verwalten“ darf oder die Rolle dafür hat.",
        "Only an organiser may do that: someone with Manage Events or the club's role for it.",
    ),
    Problem.NOT_EVENT_MANAGER: Phrase(
        "Die Rolle wählt, wer „Events verwalten“ darf.", "Picking the role needs the Manage Events permission."
    ),
    Problem.NOT_YOUR_LIST: Phrase(
        "Auf diese Liste schreiben nur ihr Listenführer, ihre Spieler und die Spielleitung. "
        "Nach einem Clubabend nur noch die Spielleitung.",
        "Only its keeper, its players and an organiser may write on this list. "
        "After a club evening only an organiser may.",
    ),
    Problem.NO_OPEN_LIST: Phrase(
        "Du hast keine offene Liste. Fang eine an: `/skat anschreiben spieler: Anna, Ben, Cleo`.",
        "You have no open list. Start one: `/skat scorepad players: Anna, Ben, Cleo`.",
    ),
    Problem.OUT_OF_DATE: Phrase(
        "Das war nicht mehr aktuell und gilt nicht.", "That was out of date and does not count."
    ),
    Problem.LIST_FULL: Phrase("Diese Liste ist zu Ende.", "This list is over."),
    Problem.NO_SUCH_LINE: Phrase("Spiel {number} steht nicht auf der Liste.", "Deal {number} is not on the list."),
    Problem.NUMBERS_STAND: Phrase(
        "Für diesen Tisch hat die Spielleitung das Ergebnis eingetragen. Einzelne Spiele zählen erst wieder, wenn sie "
        "dort alle Felder leert.",
        "An organiser has entered this table's result. Single games count again once all its fields are emptied.",
    ),
    Problem.TABLE_SIZE: Phrase(
        "An einen Tisch gehören drei bis fünf Spieler, das waren {n}. Trenn die Namen mit Kommas.",
        "A table has three to five players, and that was {n}. Put commas between the names.",
    ),
    Problem.NAMED_TWICE: Phrase(
        "{name} steht zweimal da. Sind es zwei Personen, gib einer einen Zusatz, etwa den Nachnamen.",
        "{name} is named twice. If these are two people, add something to one name, such as the surname.",
    ),
    Problem.TWINS: Phrase(
        "{name} ist zweimal angemeldet. Beantworte vor dem Auslosen die Frage dazu.",
        "{name} is signed up twice. Answer the question about it before the draw.",
    ),
    Problem.BAD_NAME: Phrase(
        "„{name}“ geht nicht als Name: 1 bis {most} Zeichen, keine Steuerzeichen.",
        "“{name}” will not do as a name: 1 to {most} characters, and no control characters.",
    ),
    Problem.SHARED_NAME: Phrase(
        "„{name}“ gibt es hier mehrmals. Schreib, wen du meinst: {labels}. "
        "Ist es dieselbe Person, legt `/club gast` beide zusammen.",
        "There is more than one “{name}” here. Write which you mean: {labels}. "
        "If they are one person, `/club guest` merges them.",
    ),
    Problem.NO_SUCH_PLAYER: Phrase("„{name}“ kenne ich hier nicht.", "I know no “{name}” here."),
    Problem.NOT_A_GUEST: Phrase("{name} ist kein Gast.", "{name} is not a guest."),
    Problem.NO_BOTS: Phrase("Bots können hier nicht mitspielen.", "Bots cannot take part here."),
    Problem.PLAYED_TOGETHER: Phrase(
        "{one} und {other} stehen in derselben Serie, also sind es zwei Personen.",
        "{one} and {other} are in the same series, so they are two people.",
    ),
    Problem.NO_EVENING: Phrase("Diesen Abend gibt es nicht.", "There is no such evening."),
    Problem.EVENING_OPEN: Phrase(
        "In diesem Kanal läuft noch der Abend vom {day}. Beende ihn zuerst, oder nimm einen anderen Kanal.",
        "The evening of {day} is still open in this channel. Close it first, or use another channel.",
    ),
    Problem.EVENING_CLOSED: Phrase("Dieser Abend ist beendet.", "This evening is closed."),
    Problem.EVENING_FULL: Phrase(
        "Ein Abend hat höchstens {most} Spieler.", "An evening has {most} players at the most."
    ),
    Problem.ONLY_MEMBERS: Phrase(
        "Online spielen nur Mitglieder des Servers, und {name} ist ein Gast.",
        "Only members of the server can play online, and {name} is a guest.",
    ),
    Problem.TOO_FEW: Phrase("Zum Skat gehören drei. Angemeldet: {n}.", "Skat takes three. Signed up: {n}."),
    Problem.TOO_MANY_SERIES: Phrase(
        "Ein Abend hat höchstens {most} Serien.", "An evening has {most} series at the most."
    ),
    Problem.STILL_PLAYING: Phrase(
        "Noch nicht fertig: Tisch {tables} in Serie {series}. Wähl den Tisch, dann trag ein oder beende ihn.",
        "Not finished yet: table {tables} in series {series}. Pick the table to enter its result or to end it.",
    ),
    Problem.DRAW_OUTDATED: Phrase(
        "{name} ist gesetzt, aber nicht mehr angemeldet. Los bitte neu aus.",
        "{name} has a seat but is no longer signed up. Please draw again.",
    ),
    Problem.HAS_RESULTS: Phrase("In dieser Serie stehen schon Ergebnisse.", "This series already has results."),
    Problem.THREE_NUMBERS: Phrase(
        "Bei {name} brauche ich drei Zahlen: Spielpunkte, gewonnen, verloren, etwa `412 9 2`.",
        "For {name} I need three numbers: game points, won, lost, such as `412 9 2`.",
    ),
    Problem.BAD_FEES: Phrase(
        "„{value}“ ist keine Staffel. Schreib bis zu {most} Beträge in Euro, etwa `0,50 0,50 0,50 1`.",
        "“{value}” is no scale of fees. Write up to {most} amounts in euros, such as `0.50 0.50 0.50 1`.",
    ),
    Problem.TOO_MANY_COMPETITIONS: Phrase(
        "Ein Server hat höchstens {most} Wettbewerbe.", "A server has {most} competitions at the most."
    ),
    Problem.NAME_TAKEN: Phrase("„{name}“ gibt es schon.", "“{name}” already exists."),
    Problem.NO_STANDING: Phrase(
        "Es gibt noch keinen Stand, nach dem ich setzen könnte.", "There are no standings to seat by yet."
    ),
    Problem.TWO_TEAMS: Phrase(
        "{name} steht bei {one} und bei {other}. Sind es zwei Personen, unterscheide ihre Namen.",
        "{name} is in both {one} and {other}. If they are two people, tell their names apart.",
    ),
    Problem.TABLE_SETTLED: Phrase(
        "Diese Liste ist gewertet und geht nicht wieder auf: Der Abend ist beendet, oder die nächste Serie ist "
        "gesetzt. Korrigieren lässt sich weiter jedes Spiel, und von der Spielleitung das Ergebnis.",
        "This list is scored and does not open again: the evening is closed, or the next series is drawn. "
        "Any game can still be corrected, and an organiser can correct the result.",
    ),
    Problem.IMPOSSIBLE_POINTS: Phrase(
        "{name}: {points} Spielpunkte gibt es nicht mit {won} gewonnenen und {lost} verlorenen Spielen. "
        "Gemeint sind die Spielpunkte ohne die Zuschläge.",
        "{name}: {points} game points cannot come from {won} games won and {lost} lost. "
        "Game points are meant without the bonuses.",
    ),
    Problem.BELOW_THE_CHANGE: Phrase(
        "Die Spalte von {name} passt nicht zum Stand beim Wechsel: Es wären danach Spiele weggefallen. "
        "Gemeint ist immer die ganze Spalte, wie sie auf der Liste steht.",
        "The column of {name} does not fit how it stood at the substitution: games would have vanished since. "
        "The whole column is meant, as it stands on the list.",
    ),
    Problem.SEAT_TAKEN_UP: Phrase(
        "An Tisch {table} ist schon etwas eingetragen. Leer erst seine Zahlen, dann kannst du tauschen.",
        "Table {table} already has results. Empty its numbers first, then you can swap.",
    ),
    Problem.PLAYS_ALREADY: Phrase("{name} spielt in dieser Serie schon.", "{name} already plays in this series."),
    Problem.FAR_AHEAD: Phrase(
        "Bis zum {day} ist es über ein Jahr. Stimmt die Jahreszahl?", "{day} is over a year away. Is the year right?"
    ),
    Problem.NO_SUCH_TEAM: Phrase(
        "Die Mannschaft „{name}“ kenne ich noch nicht. Schreib ihre Spieler dahinter: `Herz Dame: Anna, Ben`.",
        "I know no team “{name}” yet. Write its players after it: `Herz Dame: Anna, Ben`.",
    ),
    Problem.BAD_TEAM_LINE: Phrase(
        "„{text}“ verstehe ich nicht. Schreib eine Mannschaft je Zeile: `Herz Dame: Anna, Ben`.",
        "I cannot read “{text}”. Write one team a line: `Herz Dame: Anna, Ben`.",
    ),
    Problem.NO_SUCH_TIME_ZONE: Phrase(
        "Die Zeitzone „{name}“ kenne ich nicht. Schreib sie so: `Europe/Berlin`.",
        "I know no time zone “{name}”. Write it like this: `Europe/Berlin`.",
    ),
    Problem.PREVIEW_GONE: Phrase(
        "Diese Vorschau gilt nicht mehr. Schick die Datei noch einmal.",
        "This preview has expired. Send the file again.",
    ),
}
