"""Names and descriptions of the club's slash commands."""

from bot.screens.texts import Phrase, same

CLUB = same("club"), Phrase("Clubabende und Saison", "Club evenings and the season")
EVENING = (
    Phrase("abend", "evening"),
    Phrase(
        "Clubabend, Preisskat oder Spieltag in diesem Kanal eröffnen oder leiten",
        "Open or run a club evening, a tournament or a league day in this channel",
    ),
)
EVENINGS = (
    Phrase("abende", "evenings"),
    Phrase("Frühere Abende ansehen oder korrigieren", "See or correct past evenings"),
)
RANKING = Phrase("rangliste", "ranking"), Phrase("Die Rangliste der Saison", "The season's ranking")
SETTINGS = (
    Phrase("einstellungen", "settings"),
    Phrase("Wertung, Verlustspielgeld und Rolle der Spielleitung", "Scoring, loss fees and the organisers' role"),
)
IMPORT = same("import"), Phrase("Ergebnisse aus einer Tabelle übernehmen", "Import results from a spreadsheet")
EXPORT = (
    same("export"),
    Phrase("Die Saison oder eine Liste für Excel und zum Drucken", "The season or a list, for Excel and for printing"),
)
GUEST = (
    Phrase("gast", "guest"),
    Phrase("Einen Gast mit einem Mitglied verknüpfen oder umbenennen", "Link a guest to a member, or rename him"),
)
SCOREPAD = (
    Phrase("anschreiben", "scorepad"),
    Phrase("Eine Liste für echte Karten anfangen oder weiterführen", "Start or go on with a list for real cards"),
)
GAME = Phrase("spiel", "game"), Phrase("Ein Spiel auf deine Liste schreiben", "Write a game on your list")
STATS = Phrase("statistik", "stats"), Phrase("Spiele, Gewinnquoten und Punkteverlauf", "Games, win rates and score")
LEADERBOARD = Phrase("bestenliste", "leaderboard"), Phrase("Die Besten dieses Servers", "This server's best players")

EVENT_NAME = same("name"), Phrase("Für Preisskat, Pokal oder Liga", "For a Preisskat, a cup or a league day")
ONLINE = same("online"), Phrase("In Discord spielen; sonst mit echten Karten", "Play in Discord; default: real cards")
ROUNDS = Phrase("runden", "rounds"), Phrase("Je Serie; sonst 12", "In a series; default 12")
MINUTES = Phrase("minuten", "minutes"), Phrase("Zeitlimit je Serie", "Time limit of a series")
RULE_SET = Phrase("regeln", "rules"), Phrase("Sonst offiziell", "Default: official")
HOUSE_RULES = Phrase("die Hausregeln des Servers", "this server's house rules")
DAY = Phrase("datum", "date"), Phrase("Zum Nachtragen, etwa 13.01.2026", "To enter a past evening, such as 2026-01-13")
SEASON = Phrase("saison", "season"), Phrase("Das Jahr, in dem sie beginnt", "The year in which it starts")
FILE = (
    Phrase("datei", "file"),
    Phrase(
        "Eure Ergebnisse als CSV, xlsx, xls oder ods",
        "Your results as CSV, xlsx, xls or ods",
    ),
)
LIST = Phrase("liste", "list"), Phrase("Die Nummer der Liste oder des Tisches", "The number of the list or table")
NAME = same("name"), Phrase("Der Name des Gastes", "The guest's name")
PLAYERS = (
    Phrase("spieler", "players"),
    Phrase("In Sitzordnung, der erste gibt: Anna, Ben, @Cleo", "In seating order, the first deals: Anna, Ben, @Cleo"),
)
TEXT = same("text"), Phrase("Anna Herz mit 2 Hand gewonnen", "Anna hearts with 2 hand won")
NUMBER = Phrase("nummer", "number"), Phrase("Dieses Spiel korrigieren", "Correct this deal")
MEMBER = Phrase("mitglied", "member"), Phrase("Sonst du selbst", "Default: you")
GUEST_NAME = Phrase("gast", "guest"), NAME[1]
