"""Why a sheet, or numbers copied from paper, are refused."""

from enum import Enum

from bot.screens.texts import Phrase
from bot.views.sheets import SheetFlaw

CAUSES: dict[Enum, Phrase] = {
    SheetFlaw.TOO_LARGE: Phrase(
        "Die Datei ist zu groß: höchstens {megabytes} MB, ein xlsx entpackt doppelt so viel. "
        "Speichere nur die Ergebnisse als CSV.",
        "The file is too large: {megabytes} MB at the most, and twice that for an unpacked xlsx. "
        "Save just the results as CSV.",
    ),
    SheetFlaw.TOO_MANY_ROWS: Phrase("Die Datei hat mehr als {most} Zeilen.", "The file has more than {most} rows."),
    SheetFlaw.TOO_MANY_NAMES: Phrase("Die Datei hat mehr als {most} Namen.", "The file has more than {most} names."),
    SheetFlaw.UNREADABLE: Phrase(
        "Die Datei ist weder CSV noch ein lesbares xlsx. Speichere sie in einem dieser Formate, ohne Kennwort.",
        "The file is neither CSV nor a readable xlsx. Save it in one of these formats, without a password.",
    ),
    SheetFlaw.MISSING_COLUMNS: Phrase(
        "Ich finde keine Kopfzeile mit diesen Spalten: {columns}.",
        "I find no header row with these columns: {columns}.",
    ),
    SheetFlaw.COLUMN_TWICE: Phrase("Die Spalte {column} gibt es zweimal.", "There are two columns {column}."),
    SheetFlaw.NO_ROWS: Phrase(
        "Unter der Kopfzeile stehen keine Ergebnisse.", "There are no results below the header row."
    ),
    SheetFlaw.BROKEN_ROW: Phrase(
        "Die Zeile ist viel zu lang, oder ein Anführungszeichen fehlt.",
        "The row is far too long, or a quotation mark is missing.",
    ),
    SheetFlaw.EMPTY_CELL: Phrase("Die Spalte {column} ist leer.", "The column {column} is empty."),
    SheetFlaw.NOT_A_NUMBER: Phrase(
        "{column}: „{value}“ ist keine ganze Zahl von {least} bis {most}.",
        "{column}: “{value}” is not a whole number from {least} to {most}.",
    ),
    SheetFlaw.NOT_A_DATE: Phrase(
        "„{value}“ ist kein Datum wie 13.01.2026.", "“{value}” is not a date such as 13.01.2026 or 2026-01-13."
    ),
    SheetFlaw.AMBIGUOUS_DATE: Phrase(
        "Bei „{value}“ ist unklar, was Tag und was Monat ist. Schreib das Datum wie 13.01.2026.",
        "In “{value}” day and month could be either way round. Write dates as 13.01.2026 or 2026-01-13.",
    ),
    SheetFlaw.UNKNOWN_VALUE: Phrase("{column}: „{value}“ kenne ich nicht.", "{column}: I do not know “{value}”."),
    SheetFlaw.TWICE_IN_SERIES: Phrase(
        "{name} steht in dieser Serie schon in Zeile {first}.", "{name} is already in this series, in line {first}."
    ),
    SheetFlaw.ODD_TABLE: Phrase(
        "Tisch {table} in Serie {series} am {day} hat {n} Spieler. Fehlt eine Zeile, oder ist eine Nummer falsch?",
        "Table {table} of series {series} on {day} has {n} players. Is a row missing, or a table number wrong?",
    ),
    SheetFlaw.TOO_MANY_GAMES: Phrase(
        "Gewonnene und verlorene Spiele sind zusammen {games}, der Tisch hat aber nur {deals} Spiele.",
        "Games won and lost add up to {games}, but the table has only {deals} deals.",
    ),
    SheetFlaw.OTHER_PLAYERS: Phrase(
        "Serie {series} am {day} läuft noch oder ist mit anderer Sitzordnung gespeichert als hier an Tisch {table}. "
        "Prüf die Namen, oder verwirf den gespeicherten Abend.",
        "Series {series} on {day} is still running, or is stored with other seats than table {table} has here. "
        "Check the names, or discard the stored evening.",
    ),
}
