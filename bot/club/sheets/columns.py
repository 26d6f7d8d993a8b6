"""The columns of a sheet. An export writes the first German or the first English heading."""

from enum import Enum

from bot.club import names


class Column(Enum):
    DAY = "Datum, Spieltag, Tag", "Date, Day"
    SERIES = "Serie, Serie Nr", "Series"
    TABLE = "Tisch, Tisch Nr, Tischnummer", "Table"
    NAME = "Name, Spieler, Spielerin, Teilnehmer", "Name, Player"
    POINTS = "Spielpunkte, Punkte", "Game points, Points"
    WON = "gewonnen, gew, gewonnene Spiele", "won"
    LOST = "verloren, verl, verlorene Spiele", "lost"
    BONUS = "Gegnerpunkte", "Bonus"
    TOTAL = "Ergebnis", "Result"
    DEALS = "Spiele am Tisch", "Deals at the table"
    SIZE = "Tischgröße", "Table size"
    VENUE = "Spielort", "Venue"
    RULES = "Hausregeln", "House rules"

    def heading(self, *, german: bool = True) -> str:
        return self.value[not german].split(",")[0]


REQUIRED = (Column.DAY, Column.SERIES, Column.TABLE, Column.NAME, Column.POINTS, Column.WON, Column.LOST)
ONLINE, CARDS = ("online", "online"), ("mit Karten", "with cards")
_READ = (*REQUIRED, Column.BONUS, Column.DEALS, Column.SIZE, Column.VENUE, Column.RULES)
_HEADINGS = {  # with a rank, since a sheet may have "Punkte" beside "Spielpunkte"
    names.key(heading): (rank, column)
    for column in _READ
    for spellings in column.value
    for rank, heading in enumerate(spellings.split(","))
}


def recognise(cell: str) -> tuple[int, Column] | None:
    return _HEADINGS.get(names.key(cell[:40].replace("-", " ").replace("_", " ").strip(" :")))
