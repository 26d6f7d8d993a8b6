"""Why a reported game is refused."""

from enum import Enum

from bot.screens.texts import Phrase
from bot.views.typed import Unclear
from rules.report import Impossible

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
    Impossible.THREE_JACKS: Phrase(
        "Gewonnen oder verloren? Das Spiel braucht Schwarz. Hatten die Gegner drei Buben, bleibt es verloren.",
        "Won or lost? The game needs Schwarz, and stays lost if the defenders held three jacks.",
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
        "Spiel {number} liegt in keiner Bockrunde. Unter „Mehr“ kannst du eine ausrufen.",
        "Deal {number} is in no Bock round. You can call one under “More”.",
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
    Unclear.GAME_TOO_LONG: Phrase(
        "Ein Spiel hat höchstens {most} Zeichen.", "A game has {most} characters at the most."
    ),
    Unclear.UNKNOWN_WORD: Phrase(
        "„{word}“ ist weder ein Name am Tisch noch ein Skatwort. So geht es: `Anna Herz mit 2 gewonnen`.",
        "“{word}” is neither a name at the table nor a Skat word that I know. Try `Anna hearts with 2 won`.",
    ),
    Unclear.UNCLEAR_NAME: Phrase("„{word}“ passt auf mehrere Spieler.", "“{word}” fits more than one player."),
    Unclear.TANGLED: Phrase(
        "Da steige ich nicht durch. So geht es: `Anna Herz mit 2 gewonnen`.",
        "I cannot make sense of that. Try `Anna hearts with 2 won`.",
    ),
    Unclear.TYPO: Phrase("„{word}“ kenne ich nicht. Meinst du „{meant}“?", "I don't know “{word}”. Is it “{meant}”?"),
    Unclear.WHAT_OF_HIM: Phrase("Wer hat gespielt, und was ist mit „{word}“?", "Who played, and what about “{word}”?"),
    Unclear.WHOSE_AUGEN: Phrase(
        "Bei einem abgebrochenen Spiel brauche ich die Augen beider Seiten, die des Alleinspielers zuerst: `50:20`.",
        "For a game that ended early I need both sides' card points, the declarer's first: `50:20`.",
    ),
    Unclear.STRAY_NUMBER: Phrase(
        "Was bedeutet {said}: Augen, Reizwert oder Spielwert?", "What is {said}: card points, the bid or the value?"
    ),
    Unclear.CONTRADICTION: Phrase("„{word}“ passt nicht zum Rest.", "“{word}” does not fit the rest."),
    Unclear.TWO_READINGS: Phrase("Das kann Verschiedenes heißen.", "That can mean more than one thing."),
    Unclear.WRONG_COUNT: Phrase(
        "Deine Zählung bis {said} geht nicht auf: Spitzen und Stufen ergeben {value}.",
        "Your count to {said} does not add up: matadors and levels make {value}.",
    ),
    Unclear.WRONG_FACTOR: Phrase(
        "Das Spiel ist {value} wert; mal {said} passt nicht dazu.", "The game is worth {value}; × {said} does not fit."
    ),
    Unclear.WRONG_VALUE: Phrase("Du schreibst {said}, ich komme auf {value}.", "You wrote {said}, and I get {value}."),
    Unclear.NOTHING_DOUBLES: Phrase("Warum zählt das Spiel doppelt?", "Why does the game count double?"),
    Unclear.NO_BIERLACHS: Phrase(
        "Nur beim Bierlachs zahlen die anderen für ein gewonnenes Spiel.",
        "Only in a Bierlachs do the others pay for a won game.",
    ),
    Unclear.LEVEL_DOES_NOT_COUNT: Phrase(
        "{word} zählt nicht, wenn das Spiel so endet.", "{word} does not count in a game that ends this way."
    ),
    Unclear.WON_BUT_OVERBID: Phrase(
        "Das Spiel ist {value} wert, gereizt war {bid}: So ist es überreizt und verloren.",
        "The game is worth {value} and the bid was {bid}: as it stands it is overbid and lost.",
    ),
    Unclear.LAY_IN_SKAT: Phrase(
        "Der Skat zählt bei den Spitzen mit. Stimmen sie so?", "The skat counts for the matadors. Are they right?"
    ),
    Unclear.NOT_SO_WON: Phrase("So kann das Spiel nicht gewonnen sein.", "The game cannot have been won that way."),
    Unclear.NOT_THE_LOSER: Phrase(
        "Den Ramsch verliert, wer die meisten Augen hat.", "A Ramsch is lost by whoever took the most card points."
    ),
    Unclear.OTHER_DEAL: Phrase(
        "Du schreibst Spiel {said}, dran ist Spiel {number}.", "You wrote deal {said}, but this is deal {number}."
    ),
    Unclear.BARE_POINTS: Phrase(
        "„{word}“ verstehe ich nicht. Nenn Namen und Punkte mit Vorzeichen, bis {most}: `Anna -30, Ben +10`.",
        "I don't understand “{word}”. Give names and points with their sign, up to {most}: `Anna -30, Ben +10`.",
    ),
}
