"""What stands between the bot and Discord, and the cure."""

from enum import Enum

from bot.screens.texts import Phrase
from bot.views.mishaps import Mishap

CAUSES: dict[Enum, Phrase] = {
    Mishap.OWN_WORK_WAITS: Phrase(
        "Ich arbeite noch an deinen letzten Anfragen. Warte bitte, bis sie da sind.",
        "I am still working on your last requests. Please wait for them.",
    ),
    Mishap.SERVER_WORK_WAITS: Phrase(
        "Auf diesem Server warten gerade zu viele solche Anfragen. Versuch es in einer Minute noch einmal.",
        "Too many such requests are waiting on this server. Try again in a minute.",
    ),
    Mishap.BOT_NOT_INVITED: Phrase(
        "Auf diesem Server gibt es nur meine Befehle, ich selbst bin nicht da. "
        "Wer den Server verwaltet, kann mich [hier einladen](<{link}>).",
        "This server has only my commands, not me. Whoever manages it can [invite me here](<{link}>).",
    ),
    Mishap.CLOSED_THREAD: Phrase(
        "In diesen privaten Thread darf ich nicht schreiben. Erwähne mich hier einmal ({bot}), dann bin ich dabei.",
        "I may not write in this private thread. Mention me here once ({bot}) to let me in.",
    ),
    Mishap.OLD_COMMAND: Phrase(
        "Diesen Befehl gibt es so nicht mehr. Starte Discord neu, dann siehst du die heutigen.",
        "This command has changed. Restart Discord to see the current ones.",
    ),
    Mishap.UPLOAD_TOO_LARGE: Phrase(
        "Das ist mehr, als Discord hier annimmt ({megabytes} MB). Nimm einen kleineren Teil, etwa einen Spielabend.",
        "That is more than Discord accepts here ({megabytes} MB). Take a smaller part, such as one evening.",
    ),
}
NO_TABLE_MESSAGE = Phrase(
    "Ich darf hier nicht schreiben, darum sieht niemand diesen Tisch. Nimm Computer dazu oder einen anderen Kanal.",
    "I may not post here, so nobody can see this table. Add computers, or use another channel.",
)
RESTARTING = Phrase(
    "Ich starte gerade neu. Versuch es in einer Minute noch einmal.", "I am restarting. Try again in a minute."
)
