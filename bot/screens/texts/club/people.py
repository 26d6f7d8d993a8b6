"""Two entries with one name."""

from bot.screens.texts import Phrase

TWINS = Phrase(
    "👥 **{name}** gibt es schon als Gast, eingetippt oder importiert. Ist das Mitglied {member} dieselbe Person?\n"
    "-# Dann stehen alle Ergebnisse künftig beim Mitglied. Das lässt sich nicht zurücknehmen.",
    "👥 There is a guest **{name}** already, typed in or imported. Is the member {member} the same person?\n"
    "-# All results will then stand under the member. This cannot be undone.",
)
ASK_THE_ORGANISER = Phrase(
    "👥 **{name}** gibt es hier auch als Gast. Ist das dieselbe Person, legt die Spielleitung beide mit `/club gast` "
    "zusammen.",
    "👥 There is also a guest **{name}** here. If they are one person, an organiser merges them with `/club guest`.",
)
TYPED_TWICE = Phrase(
    "👥 **{name}** steht zweimal da und ist einmal angemeldet. Sind das zwei Personen?\n"
    "-# Die zweite heißt dann {second}; `/club gast` benennt sie um.",
    "👥 **{name}** is named twice, and signed up once. Are these two people?\n"
    "-# The second is then called {second}; `/club guest` renames them.",
)
SAME = Phrase("Dieselbe Person", "Same person")
TWO = Phrase("Zwei Personen", "Two people")
