"""Why a sheet, or numbers copied from paper, are refused, and what there is to say about a sheet that is not."""

from enum import Enum

from bot.screens.texts import Phrase
from bot.views.sheets import Finding, SheetFlaw

CAUSES: dict[Enum, Phrase] = {
    SheetFlaw.TOO_LARGE: Phrase(
        "Die Datei ist zu groß: über {megabytes} MB, oder ihre Zellen reichen sehr weit nach rechts und unten. "
        "Speichere nur die Ergebnisse als CSV.",
        "The file is too large: over {megabytes} MB, or its cells reach very far to the right and down. "
        "Save just the results as CSV.",
    ),
    SheetFlaw.TOO_MANY_COLUMNS: Phrase(
        "Die Zeile hat mehr als {most} Spalten.", "The row has more than {most} columns."
    ),
    SheetFlaw.TOO_MANY_ROWS: Phrase("Die Datei hat mehr als {most} Zeilen.", "The file has more than {most} rows."),
    SheetFlaw.TOO_MANY_NAMES: Phrase("Die Datei hat mehr als {most} Namen.", "The file has more than {most} names."),
    SheetFlaw.UNREADABLE: Phrase(
        "Die Datei ist kein lesbares CSV, xlsx, xls oder ods. Speichere sie in einem dieser Formate, ohne Kennwort.",
        "The file is no readable CSV, xlsx, xls or ods. Save it in one of these formats, without a password.",
    ),
    SheetFlaw.MISSING_COLUMNS: Phrase("Diese Spalten fehlen: {columns}.", "These columns are missing: {columns}."),
    SheetFlaw.NO_LAYOUT: Phrase(
        "Ich finde keine Kopfzeile wie „Datum, Serie, Tisch, Name, Spielpunkte, gewonnen, verloren“, "
        "„Name, Serie 1, Serie 2“ oder „Datum, Anna, Ben, Cleo“.",
        "I find no header row such as “Date, Series, Table, Name, Game points, won, lost”, "
        "“Name, Series 1, Series 2” or “Date, Anna, Ben, Cleo”.",
    ),
    SheetFlaw.ONLY_TOTALS: Phrase(
        "Hier stehen nur Summen. Ich brauche die einzelnen Serien, etwa als Spalten „Serie 1“, „Serie 2“.",
        "This sheet has only totals. I need each series, for instance in columns “Series 1”, “Series 2”.",
    ),
    SheetFlaw.SINGLE_GAMES: Phrase(
        "Das sieht nach den einzelnen Spielen einer Liste aus. Ich brauche die Ergebnisse ganzer Serien.",
        "This looks like the single games of a list. I need the results of whole series.",
    ),
    SheetFlaw.RAW_POINTS: Phrase(
        "Zu „{column}“ fehlen die Spalten gewonnen und verloren. Sind es fertige Ergebnisse, nenn die Spalte Ergebnis.",
        "“{column}” needs the columns won and lost. If it holds finished results, call it Result.",
    ),
    SheetFlaw.UNCLEAR_POINTS: Phrase(
        "Sind „{column}“ die Spielpunkte oder fertige Ergebnisse? Nenn die Spalte Spielpunkte oder Ergebnis.",
        "Does “{column}” hold game points or finished results? Call the column Game points or Result.",
    ),
    SheetFlaw.UNCLEAR_COLUMN: Phrase(
        "Stehen in der Spalte „{column}“ Ergebnisse? Dann gib ihr ein Datum oder einen Namen wie „Serie 3“. "
        "Sonst lösch sie.",
        "Does the column “{column}” hold results? Then head it with a date, or as in “Series 3”. If not, delete it.",
    ),
    SheetFlaw.IN_BRACKETS: Phrase(
        "{column}: „{value}“ kann gestrichen oder negativ heißen. Schreib die Zahl ohne Klammern.",
        "{column}: “{value}” may mean dropped or negative. Write the number without brackets.",
    ),
    SheetFlaw.WRONG_SUM: Phrase(
        "Die Ergebnisse von {name} ergeben {sum}, unter „{column}“ steht aber {stated}. Berichtige das, "
        "oder lösch die Summen.",
        "The results of {name} add up to {sum}, but “{column}” says {stated}. Correct that, or delete the sums.",
    ),
    SheetFlaw.WRONG_RESULT: Phrase(
        "Aus den Zahlen des Tisches folgt {computed}, unter „{column}“ steht aber {stated}. Berichtige das, "
        "oder lösch die Spalte, die nicht gelten soll.",
        "The table's numbers give {computed}, but “{column}” says {stated}. Correct that, "
        "or delete the column that should not count.",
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
        "Serie {series} am {day} läuft noch oder ist mit anderer Sitzordnung oder anderen Namen gespeichert. "
        "Prüf die Namen, oder verwirf den gespeicherten Abend.",
        "Series {series} on {day} is still running, or is stored with other seats or names. "
        "Check the names, or discard the stored evening.",
    ),
    SheetFlaw.OTHER_RESULT: Phrase(
        "{name} hat in Serie {series} am {day} hier {stated}, am gespeicherten Tisch aber {stored}. "
        "Berichtige die Datei oder den Tisch.",
        "In series {series} on {day}, {name} has {stated} here but {stored} at the stored table. "
        "Correct the file or the table.",
    ),
}

FINDINGS = {
    Finding.FINISHED: Phrase(
        "Fertige Ergebnisse: Jedes zählt als volle Serie, ohne gewonnene und verlorene Spiele.",
        "Finished results: each counts as a full series, without games won and lost.",
    ),
    Finding.POINTS_ARE_RESULTS: Phrase(
        "Da keine Tische genannt sind, lese ich „{column}“ als fertige Ergebnisse.",
        "As no tables are named, I read “{column}” as finished results.",
    ),
    Finding.CHECKED: Phrase("Nachgerechnet, stimmt: {items}", "Checked and right: {items}"),
    Finding.DROPS_RESULTS: Phrase(
        "„{column}“ lässt Streichergebnisse weg. Ich lese alle Ergebnisse.",
        "“{column}” leaves out the worst results. I read them all.",
    ),
    Finding.DISAGREES: Phrase(
        "Unter „{column}“ steht {stated}. Ich rechne aus den Spielpunkten und komme auf {computed}.",
        "“{column}” says {stated}. I count from the game points and get {computed}.",
    ),
    Finding.IMPOSSIBLE: Phrase(
        "{points} Spielpunkte aus {won} gewonnenen und {lost} verlorenen Spielen kann es nicht geben. Bitte prüfen.",
        "{points} game points cannot come from {won} games won and {lost} lost. Please check.",
    ),
    Finding.UNUSED_COLUMNS: Phrase("Nicht verwendet: {items}", "Not used: {items}"),
    Finding.SKIPPED_ROWS: Phrase("Übersprungene Zeilen: {items}", "Rows skipped: {items}"),
    Finding.ZEROS: Phrase("Eine 0 lese ich als „nicht gespielt“.", "I read a 0 as “did not play”."),
    Finding.ABSENT_TEAMS: Phrase(
        "In Serien ohne ein Spiel nicht angetreten: {items}", "Absent from the series in which it has no game: {items}"
    ),
    Finding.CROWDED_MATCH: Phrase(
        "Hier treffen {n} Mannschaften aufeinander. Ist ein Name vertippt, oder fehlt die Spalte Spielort? {items}",
        "Here {n} teams meet. Is a name mistyped, or is the column Venue missing? {items}",
    ),
    Finding.NAMESAKES: Phrase("Gleicher Name, verschiedene Personen: {items}", "One name, different people: {items}"),
    Finding.SUBSTITUTE: Phrase(
        "Zwei einer Mannschaft teilen sich einen Platz, und damit Spiele und Gegnerpunkte je zur Hälfte.",
        "Two of one team share a seat, and so each has half of its deals and bonus.",
    ),
    Finding.OTHER_TABS: Phrase("Nicht gelesene Blätter: {items}", "Tabs not read: {items}"),
}
