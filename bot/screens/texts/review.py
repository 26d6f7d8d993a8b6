"""The review of a game."""

from bot.screens.texts import Phrase, same
from bot.views.advice import Decision

TITLE = Phrase("Spiel {n}: {result}", "Deal {n}: {result}")
THINKING = Phrase("⏳ Ich sehe mir jede Entscheidung an …", "⏳ Looking at every decision …")

NEEDED_SCHNEIDER = Phrase(
    "Gereizt war {bid}: Dafür hätte es **Schneider** gebraucht, also 90 Augen.",
    "The bid was {bid}: that needed **Schneider**, 90 card points.",
)
NEEDED_SCHWARZ = Phrase(
    "Gereizt war {bid}: Dafür hätte es **Schwarz** gebraucht, also alle Stiche.",
    "The bid was {bid}: that needed **Schwarz**, every trick.",
)
NOTHING_WOULD_DO = Phrase(
    "Gereizt war {bid}, und dieses Spiel ist **höchstens {most}** wert: Es war mit der Ansage verloren.",
    "The bid was {bid}, and this game is worth **{most} at most**: it was lost once it was declared.",
)

YOU_ERRED = Phrase("**Das kostete dich am meisten**", "**What cost you most**")
THEY_ERRED = Phrase("**Das kostete am meisten**", "**What cost most**")
YOU_DID_WELL = Phrase(
    "✅ **Kein klarer Fehler.** Aus deiner Sicht war nichts deutlich Besseres zu finden.",
    "✅ **No clear mistake.** From what you could see, nothing much better was to be found.",
)
THEY_DID_WELL = Phrase("✅ **Niemand hat einen klaren Fehler gemacht.**", "✅ **Nobody made a clear mistake.**")
STAND_IN_PLAYED = Phrase("Züge einer Vertretung sind nicht bewertet.", "A stand-in's moves are not judged.")
HOW_JUDGED = Phrase("In Punkten, aus der Sicht am Tisch", "In points, as seen at the table")
DONE = {
    Decision.BID: Phrase("bis {bid} gereizt", "bid up to {bid}"),
    Decision.PASS: Phrase("gepasst", "passed"),
    Decision.HAND_OR_SKAT: Phrase("{game} angesagt", "declared {game}"),
    Decision.DISCARD: Phrase("{cards} gedrückt", "put away {cards}"),
    Decision.GAME: Phrase("{game} angesagt", "declared {game}"),
}
PICKED_UP = Phrase("Skat aufgenommen", "picked up the skat")
PUSHED_UNSEEN = Phrase("ungesehen geschoben", "pushed the skat on unseen")
PASSED_ON = Phrase("{cards} weitergegeben", "passed on {cards}")
CARD_FOR_CARD = Phrase("{played}, besser {better}", "{played}, better {better}")
BETTER = Phrase("Besser: **{move}**", "Better: **{move}**")
PUT_AWAY = Phrase("{cards} drücken", "put away {cards}")
BID_ON = Phrase("reizen bis {limit}", "bid up to {limit}")
CHANCES = Phrase("Gewinnchance {better} statt {played}", "Chance of winning {better} instead of {played}")

OPEN_CARDS = Phrase("**Mit offenen Karten**", "**With open cards**")
WINNABLE = Phrase("für den Alleinspieler zu gewinnen", "the declarer could win")
NOT_WINNABLE = Phrase("für den Alleinspieler nicht zu gewinnen", "the declarer could not win")
BEST_AUGEN = Phrase(": {augen} Augen bei bestem Spiel.", ": {augen} card points with best play.")
TURNS_THE_GAME = Phrase("{played} statt {better} kippt das Spiel", "{played} instead of {better} turns the game")
TURNS_SCHNEIDER = Phrase(
    "{played} statt {better} entscheidet über Schneider", "{played} instead of {better} decides Schneider"
)
ONLY_OPEN = Phrase("Das zeigt sich erst mit offenen Karten.", "That shows only with open cards.")

VERDICT = Phrase("Fazit", "Verdict")
AUCTION = Phrase("Reizen", "Auction")
DECLARATION = Phrase("Ansage", "Declaration")
PUSHING = Phrase("Schieben", "Pushing")
TRICK = Phrase("Stich {n}", "Trick {n}")
ENDING = Phrase("Ende", "The end")
STEP_TITLE = Phrase("Spiel {n} · {step}", "Deal {n} · {step}")
AUGEN_NOW = Phrase("Danach {own} : {theirs} Augen, mit Skat", "Then {own} : {theirs} card points, with the skat")
JUMP = Phrase("Springen zu …", "Jump to …")
STEP_THROUGH = Phrase("Durchgehen ▶", "Step through ▶")
AGAIN = Phrase("↻ Nochmal spielen", "↻ Try again")
AGAIN_FROM = same("↻ {step}")
AGAIN_FROM_HERE = Phrase("↻ Nochmal ab hier", "↻ Try again from here")
SHOW_IN_CHANNEL = Phrase("Im Kanal zeigen", "Show in channel")

ASKS = Phrase("{name} fragt: Wie hättet ihr gespielt?", "{name} asks: how would you have played it?")
PICTURE = Phrase("Alle Karten. {hands}", "All the cards. {hands}")
SKAT = Phrase("Im Skat lag", "The skat held")
DISCARDS = Phrase("Gedrückt", "Put away")
