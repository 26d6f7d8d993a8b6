"""The day's deals."""

from bot.screens.texts import Phrase, same

COMMAND = (
    Phrase("tagesspiele", "daily"),
    Phrase("Sechs Spiele, für alle hier mit denselben Karten", "Six deals, with the same cards for everyone here"),
)
TITLE = Phrase("Tagesspiele", "The day's deals")
DATED = Phrase("Tagesspiele · {day}", "The day's deals · {day}")
INVITATION = Phrase(
    "Sechs Spiele gegen zwei starke Computer, für alle mit denselben Karten. Ein Versuch, bis <t:{end}:t>.",
    "Six deals against two strong computers, with the same cards for everyone. One attempt, until <t:{end}:t>.",
)
FIRST_DEAL = Phrase(
    "Alle hier bekommen heute dieselben Karten. Du hast einen Versuch und Zeit bis Mitternacht.",
    "Everyone here gets the same cards today. You have one attempt, and until midnight.",
)
PLAY = Phrase("Mitspielen", "Play")
PLAY_TODAY = Phrase("Heute mitspielen", "Play today's")
OWN_DEALS = Phrase("Meine Spiele", "My deals")
NOT_PLAYED = Phrase("An diesem Tag hast du nicht mitgespielt.", "You did not play that day.")
STANDINGS = Phrase("Tagesstand", "Today's standings")
FINAL = Phrase("Endstand", "Final standings")
NOBODY_YET = Phrase("Noch hat niemand alle sechs gespielt.", "Nobody has played all six yet.")
NOBODY = Phrase("Niemand hat mitgespielt.", "Nobody played.")
PAR = same("Par")
PAR_IS = Phrase(
    "Par ist der Computer auf deinem Platz. Gezählt wird nach Seeger-Fabian.",
    "Par is the computer in your seat. Totals are by Seeger-Fabian.",
)
PAR_PENDING = Phrase("wird noch gespielt", "still being played")
OWN = Phrase("Du", "You")
OTHERS = Phrase("Andere", "Others")
PASSED = Phrase("gepasst", "passed")
DEFENDED = Phrase("Gegenspiel {points}", "defence {points}")
SO_FAR = Phrase("Gesamt: **{own}** · Par {par}", "Total: **{own}** · par {par}")
DONE = Phrase("Dein Ergebnis: {total}", "Your result: {total}")
OVER_PAR = Phrase("{points} über Par", "{points} over par")
UNDER_PAR = Phrase("{points} unter Par", "{points} under par")
ON_PAR = Phrase("genau Par", "level with par")
RANK = Phrase("bisher Platz {rank} von {of}", "place {rank} of {of} so far")
FIRST_TO_FINISH = Phrase("du bist heute als Erstes fertig", "you are the first to finish today")
TOMORROW = Phrase("Nach Mitternacht gibt es neue Karten.", "There are new cards after midnight.")
MIDNIGHT = Phrase(
    "Der Tag ist um. Ein angesagtes Spiel zählt als aufgegeben, der Rest zählt nicht.",
    "The day is over. A declared game counts as given up, and the rest as nothing.",
)
NEW_DAY = Phrase("Der Tag ist um, und es gibt neue Karten.", "The day is over, and there are new cards.")
HAD_ATTEMPT = Phrase("Deinen Versuch für heute hattest du schon.", "You have had your attempt for today.")
DEALS_PLAYED = Phrase("{n} von 6", "{n} of 6")
LOADING = Phrase(
    "⏳ Der Computer lädt noch. Gleich geht es weiter.", "⏳ The computer is still loading. Play goes on shortly."
)

WEEK = Phrase("Tagesspiele dieser Woche", "This week's daily deals")
WEEK_TERMS = Phrase(
    "Punkte über Par, die besten fünf Tage · 🔥 Tage in Folge", "Points over par, best five days · 🔥 days in a row"
)
ONE_DAY = Phrase("1 Tag", "1 day")
DAYS = Phrase("{n} Tage", "{n} days")
MORNINGS = Phrase(
    "Für den Server: Tagesspiele jeden Morgen um 8 Uhr ankündigen in",
    "For the server: announce the day's deals each morning at 8 in",
)
NO_CHANNEL = Phrase("keinem Kanal", "no channel")
EACH_MORNING = Phrase(
    "Ich kündige die Tagesspiele jeden Morgen in {channel} an.",
    "I will announce the day's deals in {channel} each morning.",
)
NO_MORNINGS = Phrase("Ich kündige die Tagesspiele nicht mehr an.", "I will no longer announce the day's deals.")
CANNOT_POST = Phrase(
    "⚠️ In {channel} darf ich nicht schreiben. Gib mir dort „Kanal ansehen“ und „Nachrichten senden“.",
    "⚠️ I may not post in {channel}. Grant me “View Channel” and “Send Messages” there.",
)
