"""The columns that a sheet may have, and what clubs call them."""

from collections.abc import Sequence
from enum import Enum

from bot.views.sheets import Term


class Column(Enum):
    """German and English spellings. An export writes the first; of two in one sheet, the earlier is read."""

    DAY = "Datum, Spieldatum, Termin, Tag, am", "Date, Day"
    MATCHDAY = "Spieltag, Spielabend, Clubabend, Skatabend, Abend, Woche, KW, ST, Monat", "Match day, Evening, Week"
    SERIES = "Serie, Ser, Runde, Durchgang, DG, Liste", "Series, Round, Session"
    TABLE = "Tisch", "Table"
    NAME = (
        "Name, Spieler, Spielername, Spielerin, Spieler/in, Spieler/innen, Teilnehmer, Teilnehmer/in, Namen, "
        "Name Vorname, Vorname Name, Nachname Vorname, Vorname Nachname, Vor- und Nachname, Name des Spielers, "
        "Skatfreund, Mitglied, Wer",
        "Name, Player, Player name, Full name, Players, Member",
    )
    FIRST_NAME = "Vorname, Rufname", "First name, Given name, Forename"
    LAST_NAME = "Nachname, Familienname, Zuname", "Last name, Surname, Family name"
    TEAM = (
        "Mannschaft, Mannschaftsname, Mannsch, Teamname, Tandem, Mannschaft/Team, Mannschaft/Verein, Verein/Mannschaft",
        "Team, Team name",
    )
    CLUB = "Verein, Klub, Skatclub, Vereinsname", "Club"
    POINTS = "Spielpunkte, Spielerpunkte, Spielpkt, Sp Pkt, Listenpunkte, Spielwerte, Spielwert", "Game points"
    WON = (
        "gewonnen, gew, gewonnene Spiele, Spiele gewonnen, gew Spiele, Spiele gew, gewonnene, Siege, G, Spiele +, +",
        "won, Games won, Won games, Wins, W",
    )
    LOST = (
        "verloren, verl, verlorene Spiele, Spiele verloren, verl Spiele, Spiele verl, verlorene, Niederlagen, ver, V, "
        "Spiele -, -",
        "lost, Games lost, Lost games, Losses, L",
    )
    GAMES = "gew/verl, gewonnen/verloren, G/V, Spiele gew/verl", "won/lost, W/L"
    OTHERS_LOST = (
        "verlorene Gegenspiele, verl Gegenspiele, Gegenspiele, gewonnene Gegenspiele, gew Gegenspiele, "
        "Gegner verloren, Gegner verl, verl Gegner, verloren Gegner, verl Mitspieler, verlorene Spiele der Mitspieler",
        "Others lost, Opponents lost",
    )
    BONUS = "Gegnerpunkte", "Bonus"
    TOTAL = (
        "Ergebnis, Endergebnis, Serienergebnis, Wertung, Endpunkte, Turnierpunkte, Seeger-Fabian, Erg",
        "Result, Final score",
    )
    SCORE = "Punkte, Pkt, Pkte, Punktzahl", "Points, Pts, Score"  # Spielpunkte or the result
    SUM = (
        "Summe, Gesamt, Gesamtpunkte, Gesamtergebnis, Gesamtsumme, Gesamtpunktzahl, Punkte gesamt, Summe Punkte, "
        "Ergebnis gesamt, Ges, insgesamt, Zwischensumme, Tagesergebnis, Tagessumme, Endstand, Σ, ∑",
        "Total, Sum, Total points, Subtotal, Overall",
    )
    ADJUSTMENT = (
        "Abzug, Streicher, Streichergebnis, Streichergebnisse, Streichwert, gestrichen, Strafpunkte, Bonuspunkte, "
        "Übertrag, Vortrag",
        "Dropped, Deduction, Penalty, Carried over",
    )
    COUNT = (
        "Serien, Anzahl Serien, Listen, Runden, Abende, Spieltage, Teilnahmen, Anzahl, Schnitt, Durchschnitt, "
        "Mittelwert, Ø, Ø Punkte, Punkteschnitt, Serienschnitt",
        "Played, Series played, Average, Avg, Mean",
    )
    ASIDE = (
        "Platz, Platzierung, Pl, Rang, Pos, Position, Nr, Nummer, lfd Nr, Startnummer, Start Nr, Mitgliedsnummer, "
        "Mitglieds Nr, Passnummer, Pass Nr, Sitzplatz, Jahrgang, Jahr, PLZ, Uhrzeit, Bemerkung, Bemerkungen, Vorjahr, "
        "Startgeld, Abreizgeld, Tischgeld, Verlustgeld, Verlustspielgeld, Kasse, Preis, Preisgeld, Rückstand, Abstand, "
        "Differenz, Diff, beste Serie, Bestwert, Höchstwert, Maximum, Minimum, eingepasst, Wertungspunkte, WP, Spiel",
        "Rank, Place, No, Number, ID, Year, Time, Notes, Note, Comment, Fees, Loss fees, Behind",
    )
    DEALS = "Spiele am Tisch", "Deals at the table"
    SIZE = "Tischgröße, Spieler am Tisch", "Table size"
    VENUE = (
        "Spielort, Austragungsort, Spielstätte, Spiellokal, Lokal, Begegnung, Ort, Gastgeber, Ausrichter, Gruppe, "
        "Staffel",
        "Venue, Host",
    )
    RULES = "Hausregeln", "House rules"
    EVENT = "Veranstaltung, Turnier", "Event"
    COMPETITION = "Wettbewerb", "Competition"
    LEAGUE = "Wertungsart", "Scoring"

    @property
    def spellings(self) -> list[str]:
        german, english = self.value
        return [*german.split(", "), *english.split(", ")]

    @property
    def term(self) -> Term:
        german, english = self.value
        return Term(german.split(",")[0], english.split(",")[0])


def terms(columns: Sequence[Column]) -> Term:
    return Term(", ".join(each.term.de for each in columns), ", ".join(each.term.en for each in columns))


NAMES = (Column.NAME, Column.FIRST_NAME, Column.LAST_NAME)
RESULTS = (Column.POINTS, Column.TOTAL, Column.SCORE)
OF_A_SERIES = (*RESULTS, Column.TABLE, Column.WON, Column.LOST, Column.GAMES, Column.OTHERS_LOST, Column.BONUS)

ONLINE, CARDS = Term("online", "online"), Term("mit Karten", "with cards")
NO_COMPETITION, LEAGUE = Term("keiner", "none"), Term("Liga", "League")
