"""A small club's sheet, and its ranking worked out by hand."""

HEADER = ["Datum", "Serie", "Tisch", "Name", "Spielpunkte", "gewonnen", "verloren"]
ROWS = [
    ["13.01.2026", 1, 1, "Käthe", 412, 9, 2],  # 412 + 350 + 5 × 40 = 962
    ["13.01.2026", 1, 1, "Jörg Weiß", -35, 4, 3],  # −35 + 50 + 4 × 40 = 175
    ["13.01.2026", 1, 1, "Özlem", 1020, 12, 2],  # 1020 + 500 + 5 × 40 = 1720
    ["03.03.2026", 1, 1, "Käthe", 100, 5, 1],  # 100 + 200 + 3 × 30 = 390
    ["03.03.2026", 1, 1, "Jörg Weiß", 200, 6, 0],  # 200 + 300 + 4 × 30 = 620
    ["03.03.2026", 1, 1, "Özlem", 0, 3, 3],  # 0 + 0 + 1 × 30 = 30
    ["03.03.2026", 1, 1, "René", 301, 7, 0],  # 301 + 350 + 4 × 30 = 771
]
RANKING = (
    "1\tÖzlem\t2\t1750\t875.00\n2\tRené\t1\t771\t771.00\n3\tKäthe\t2\t1352\t676.00\n4\tJörg Weiß\t2\t795\t397.50\n"
)


def csv(rows=(HEADER, *ROWS), separator=",", encoding="utf-8", end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in rows).encode(encoding)


def changed(line, column, value):
    rows = [list(row) for row in (HEADER, *ROWS)]
    rows[line - 1][HEADER.index(column)] = value
    return csv(rows, ";")
