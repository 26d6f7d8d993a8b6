"""Why a game, a sheet or an organiser's step is refused."""

from collections.abc import Callable
from datetime import date
from enum import Enum

from bot.screens.texts import Phrase
from bot.screens.texts.club import written
from bot.views.club import Flaw, Problem
from rules.objection import Objection
from rules.report import Impossible

LONGEST_QUOTE = 80
IN_LINE = Phrase("Zeile {line}: {cause}", "Line {line}: {cause}")

CAUSES: dict[Enum, Phrase] = {
    Impossible.NO_PLAYER: Phrase(
        "Wer hat gespielt? Schreib es so: `Anna Herz mit 2 gewonnen`.", "Who played? Write `Anna hearts with 2 won`."
    ),
    Impossible.SITS_OUT: Phrase(
        "Dieser Spieler setzt in Spiel {number} aus. Fehlt davor ein Spiel?",
        "That player sits out deal {number}. Is a deal missing before it?",
    ),
    Impossible.NO_GAME: Phrase(
        "Das Spiel fehlt: Kreuz, Pik, Herz, Karo, Grand oder Null.",
        "The game is missing: clubs, spades, hearts, diamonds, Grand or Null.",
    ),
    Impossible.NO_SPITZEN: Phrase(
        "Die Spitzen fehlen, etwa `mit 2` oder `ohne 1`.", "The matadors are missing, such as `with 2` or `without 1`."
    ),
    Impossible.TOO_MANY_SPITZEN: Phrase(
        "Dieses Spiel hat 1 bis {most} Spitzen.", "This game has 1 to {most} matadors."
    ),
    Impossible.NO_OUTCOME: Phrase("Gewonnen oder verloren?", "Won or lost?"),
    Impossible.NULL_HAS_NO_LEVELS: Phrase(
        "Beim Null gibt es weder Spitzen noch Augen, Schneider oder Schwarz.",
        "A Null has no matadors, card points, Schneider or Schwarz.",
    ),
    Impossible.NULL_OVERBID: Phrase(
        "Dieser Null zählt {value}, gereizt war {bid}. Er wird als verlorenes Farbspiel oder Grand geschrieben: "
        "Nenn dafür die Spitzen.",
        "This Null is worth {value} and the bid was {bid}. It is written as a lost suit game or Grand: "
        "add the matadors.",
    ),
    Impossible.ANNOUNCED_WITHOUT_HAND: Phrase(
        "Schneider und Schwarz kann man nur im Handspiel ansagen.",
        "Schneider and Schwarz can be announced only in a Hand game.",
    ),
    Impossible.SCHWARZ_WITHOUT: Phrase(
        "Ohne den Kreuz-Buben gewinnt niemand schwarz: Der macht immer einen Stich.",
        "Nobody wins Schwarz without the jack of clubs: it always takes a trick.",
    ),
    Impossible.NO_SUCH_BID: Phrase("{bid} kann man nicht reizen.", "{bid} is not a bid."),
    Impossible.NOT_OVERBID: Phrase(
        "Das Spiel ist {value} wert. Überreizt ist es erst darüber: Schreib `gereizt` und den Reizwert dazu.",
        "The game is worth {value}, so only a higher bid overbids it: add `bid` and the number.",
    ),
    Impossible.WRONG_AUGEN: Phrase("Im Spiel sind 120 Augen.", "There are 120 card points."),
    Impossible.AUGEN_DISAGREE: Phrase(
        "Mit {augen} Augen kann das Spiel nicht so ausgegangen sein.",
        "With {augen} card points the game cannot have ended so.",
    ),
    Impossible.NO_SUCH_RULE: Phrase(
        "Auf dieser Liste wird ohne {rule} gespielt.", "This list is played without {rule}."
    ),
    Impossible.RE_WITHOUT_KONTRA: Phrase("Re gibt es nur nach einem Kontra.", "Re needs a Kontra first."),
    Impossible.NO_BOCK_NOW: Phrase(
        "Spiel {number} liegt in keiner Bockrunde. Die zähle ich selbst mit.",
        "Deal {number} is in no Bock round. I keep track of those myself.",
    ),
    Impossible.RAMSCH_INSTEAD: Phrase(
        "Auf dieser Liste wird geramscht, wenn alle passen: `Ramsch Anna 62`.",
        "On this list a Ramsch is played when all pass: `Ramsch Anna 62`.",
    ),
    Impossible.NOT_IN_THIS_GAME: Phrase(
        "Diese Angaben passen nicht zu einem einzigen Spiel.", "These details do not fit one game."
    ),
    Impossible.RAMSCH_AUGEN: Phrase(
        "Beim Ramsch brauche ich den mit den meisten der 120 Augen, und wie viele er hat: `Ramsch Anna 62`. "
        "Bei Gleichstand beide.",
        "For a Ramsch I need who took most of the 120 card points, and how many: `Ramsch Anna 62`. Name both in a tie.",
    ),
    Impossible.TOO_MANY_PUSHES: Phrase(
        "Geschoben wird höchstens dreimal.", "The skat is pushed three times at the most."
    ),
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
    Problem.NAMED_TWICE: Phrase("{name} steht zweimal da.", "{name} is named twice."),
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
    Problem.GAME_TOO_LONG: Phrase(
        "Ein Spiel hat höchstens {most} Zeichen.", "A game has {most} characters at the most."
    ),
    Problem.UNKNOWN_WORD: Phrase(
        "„{word}“ ist weder ein Name am Tisch noch ein Skatwort. So geht es: `Anna Herz mit 2 gewonnen`.",
        "“{word}” is neither a name at the table nor a Skat word that I know. Try `Anna hearts with 2 won`.",
    ),
    Problem.UNCLEAR_NAME: Phrase("„{word}“ passt auf mehrere Spieler.", "“{word}” fits more than one player."),
    Problem.STRAY_NUMBER: Phrase(
        "Was bedeutet {number}? Schreib `mit 2`, `gereizt 27` oder `74 Augen`. Den Spielwert rechne ich selbst.",
        "What is {number}? Write `with 2`, `bid 27` or `74 card points`. I work out the value myself.",
    ),
    Problem.CONTRADICTION: Phrase("„{word}“ passt nicht zum Rest.", "“{word}” does not fit the rest."),
    Problem.NO_EVENING: Phrase("Diesen Abend gibt es nicht.", "There is no such evening."),
    Problem.EVENING_OPEN: Phrase(
        "Der Abend vom {day} läuft noch. Beende ihn zuerst.", "The evening of {day} is still open. Close it first."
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
    Problem.TOO_MANY_SERIES: Phrase("Ein Tag hat höchstens {most} Serien.", "A day has {most} series at the most."),
    Problem.STILL_PLAYING: Phrase(
        "Noch nicht fertig: Tisch {tables}. Wähl den Tisch, um sein Ergebnis einzutragen oder ihn zu beenden.",
        "Not finished yet: table {tables}. Pick the table to enter its result or to end it.",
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
    Problem.PREVIEW_GONE: Phrase(
        "Diese Vorschau gilt nicht mehr. Schick die Datei noch einmal.",
        "This preview has expired. Send the file again.",
    ),
    Flaw.TOO_LARGE: Phrase(
        "Die Datei ist zu groß: höchstens {megabytes} MB, ein xlsx entpackt doppelt so viel. "
        "Speichere nur die Ergebnisse als CSV.",
        "The file is too large: {megabytes} MB at the most, and twice that for an unpacked xlsx. "
        "Save just the results as CSV.",
    ),
    Flaw.TOO_MANY_ROWS: Phrase("Die Datei hat mehr als {most} Zeilen.", "The file has more than {most} rows."),
    Flaw.TOO_MANY_NAMES: Phrase("Die Datei hat mehr als {most} Namen.", "The file has more than {most} names."),
    Flaw.UNREADABLE: Phrase(
        "Die Datei ist weder CSV noch ein lesbares xlsx. Speichere sie in einem dieser Formate, ohne Kennwort.",
        "The file is neither CSV nor a readable xlsx. Save it in one of these formats, without a password.",
    ),
    Flaw.MISSING_COLUMNS: Phrase(
        "Ich finde keine Kopfzeile mit diesen Spalten: {columns}.",
        "I find no header row with these columns: {columns}.",
    ),
    Flaw.COLUMN_TWICE: Phrase("Die Spalte {column} gibt es zweimal.", "There are two columns {column}."),
    Flaw.NO_ROWS: Phrase("Unter der Kopfzeile stehen keine Ergebnisse.", "There are no results below the header row."),
    Flaw.BROKEN_ROW: Phrase(
        "Die Zeile ist viel zu lang, oder ein Anführungszeichen fehlt.",
        "The row is far too long, or a quotation mark is missing.",
    ),
    Flaw.EMPTY_CELL: Phrase("Die Spalte {column} ist leer.", "The column {column} is empty."),
    Flaw.NOT_A_NUMBER: Phrase(
        "{column}: „{value}“ ist keine ganze Zahl von {least} bis {most}.",
        "{column}: “{value}” is not a whole number from {least} to {most}.",
    ),
    Flaw.NOT_A_DATE: Phrase(
        "„{value}“ ist kein Datum wie 13.01.2026.", "“{value}” is not a date such as 13.01.2026 or 2026-01-13."
    ),
    Flaw.AMBIGUOUS_DATE: Phrase(
        "Bei „{value}“ ist unklar, was Tag und was Monat ist. Schreib das Datum wie 13.01.2026.",
        "In “{value}” day and month could be either way round. Write dates as 13.01.2026 or 2026-01-13.",
    ),
    Flaw.UNKNOWN_VALUE: Phrase("{column}: „{value}“ kenne ich nicht.", "{column}: I do not know “{value}”."),
    Flaw.TWICE_IN_SERIES: Phrase(
        "{name} steht in dieser Serie schon in Zeile {first}.", "{name} is already in this series, in line {first}."
    ),
    Flaw.ODD_TABLE: Phrase(
        "Tisch {table} in Serie {series} am {day} hat {n} Spieler. Fehlt eine Zeile, oder ist eine Nummer falsch?",
        "Table {table} of series {series} on {day} has {n} players. Is a row missing, or a table number wrong?",
    ),
    Flaw.TOO_MANY_GAMES: Phrase(
        "Gewonnene und verlorene Spiele sind zusammen {games}, der Tisch hat aber nur {deals} Spiele.",
        "Games won and lost add up to {games}, but the table has only {deals} deals.",
    ),
    Flaw.OTHER_PLAYERS: Phrase(
        "Serie {series} am {day} läuft noch oder ist mit anderer Sitzordnung gespeichert als hier an Tisch {table}. "
        "Prüf die Namen, oder verwirf den gespeicherten Abend.",
        "Series {series} on {day} is still running, or is stored with other seats than table {table} has here. "
        "Check the names, or discard the stored evening.",
    ),
}


def worded(objection: Objection, language: str, escape: Callable[[str], str] = str) -> str:
    def shown(value: object) -> str:
        if isinstance(value, date):
            return written(value, language)
        text = str(value)
        quoted = "".join(char if char.isprintable() else "�" for char in text[:LONGEST_QUOTE])
        return (escape(quoted) if isinstance(value, str) else quoted) + "…" * (len(text) > LONGEST_QUOTE)

    values = {name: shown(value) for name, value in objection.values.items()}
    cause = CAUSES[objection.cause](language, **values)
    return IN_LINE(language, line=values["line"], cause=cause) if "line" in values else cause
