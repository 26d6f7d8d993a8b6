"""A player's own hand."""

from bot.screens.texts import Phrase, same

YOUR_BID = Phrase("Sagst du {bid}?", "Do you bid {bid}?")
YOUR_ANSWER = Phrase("{name} sagt {bid}. Hältst du?", "{name} bids {bid}. Hold?")
YOUR_CHOICE = Phrase("Beide passen. Spielst du?", "Both passed. Will you play?")
YOUR_SKAT = Phrase("Du bist mit {bid} am Spiel", "You are declarer at {bid}")
YOUR_HAND_GAME = Phrase("Was spielst du aus der Hand?", "Which Hand game?")
YOUR_DISCARD = Phrase("Drück zwei Karten", "Put two cards away")
YOUR_GAME = Phrase("Was spielst du?", "Which game?")
YOUR_PUSH = Phrase("Skat nehmen oder schieben?", "Take the skat or push it on?")
YOUR_LEAD = Phrase("Du spielst aus", "Your lead")
YOUR_CARD = Phrase("Du bist dran", "Your turn")
YOUR_REPLY = Phrase("Nimmst du an?", "Do you accept?")
YOU_ARE_AWAY = Phrase("Du bist abwesend", "You are away")
SITTING_OUT = Phrase("Du gibst und setzt aus", "You deal and sit out")
NEXT_DEAL = Phrase("Ab dem nächsten Spiel bist du dabei", "You join at the next deal")
NEXT_ROUND = Phrase(
    "Das ist das letzte Spiel. Gibt es noch eine Runde, bist du dabei",
    "This is the last deal. You join if there is another round",
)
NO_NEXT_DEAL = Phrase(
    "Das ist das letzte Spiel: Du kommst nicht mehr dran", "This is the last deal: none is left for you"
)
DEAL_ON = Phrase("Nächstes Spiel", "Next deal")
TO_THE_END = Phrase("Zum Endstand", "Final scores")
NO_LONGER_SEATED = Phrase("Du sitzt nicht mehr an diesem Tisch.", "You are no longer at this table.")
FREEZING = Phrase(
    "💤 Diese Ansicht steht still. Tipp etwas an, dann läuft sie weiter.",
    "💤 This view has stopped updating. Tap anything to wake it.",
)
LOBBY_HELP = Phrase(
    "Lass diese Nachricht offen: Hier erscheinen deine Karten. Die anderen tippen im Kanal auf „Mitspielen“.",
    "Keep this message open: your cards will appear here. The others tap “Join” in the channel.",
)
PAUSE_HELP = Phrase("Der Tisch wartet bis zu 14 Tage.", "The table waits for up to 14 days.")
UNTIL_MIDNIGHT = Phrase("Du kannst bis Mitternacht weiterspielen.", "You can play on until midnight.")
SECOND_TRY_OVER = Phrase(
    "Dieser zweite Versuch ist vorbei. In der Analyse kannst du neu anfangen.",
    "This second try is over. You can start anew from the review.",
)
NO_PUBLIC_MESSAGE = Phrase(
    "Ich darf hier nichts mehr schreiben, darum steht die Tischnachricht still. Ihr könnt weiterspielen.",
    "I may no longer post here, so the table message stands still. You can play on.",
)

YES = Phrase("Ja", "Yes")
JUMPED = Phrase("Sprung!", "Jump!")
YOUR_ANSWER_TO_JUMP = Phrase("{name} springt auf {bid}. Hältst du?", "{name} jumps to {bid}. Hold?")
PLAY_18 = Phrase("18, ich spiele", "18, I play")
PASS = Phrase("Passe", "Pass")
WAIT = Phrase("Warten …", "Waiting …")
LIMIT = Phrase("Reizen bis …", "Bid for me up to …")
LIMIT_OPTION = Phrase("Reizen bis {bid}", "Bid for me up to {bid}")
NO_LIMIT = Phrase("Jedes Mal fragen", "Ask me each time")
JUMP = Phrase("Springen auf …", "Jump to …")
PICK_UP = Phrase("Skat aufnehmen", "Pick up skat")
PLAY_HAND = Phrase("Hand spielen", "Play Hand")
PUSH_UNSEEN = Phrase("Schieben (×2)", "Push on (×2)")
PASS_ON = Phrase("Weitergeben", "Pass them on")
FOUND = Phrase("Im Skat lag: {cards}", "The skat held: {cards}")
DISCARDED = Phrase("Gedrückt: {cards}", "Put away: {cards}")
BID_WAS = Phrase("Gereizt: {bid}", "Your bid: {bid}")
VALUES_WITHOUT_SKAT = Phrase(
    "Werte ohne den Skat, der die Spitzen ändern kann", "Values leave out the skat, which may change them"
)
MARKS = {"S": same("Schneider"), "Z": same("Schwarz"), "O": same("Ouvert")}
BELOW_BID = Phrase(
    "**{game}** zählt {value}, gereizt hast du {bid}.", "**{game}** is worth {value}, but you bid {bid}."
)
SKAT_MAY_SPOIL = Phrase(
    "{spitzen} zählt es {value}. Liegt {jacks} im Skat, sind es nur {less}, und du hast dich mit {bid} überreizt.",
    "{spitzen} it is worth {value}. If {jacks} lies in the skat it is only {less}, and your {bid} is overbid.",
)
OR = Phrase(" oder ", " or ")
NO_SCHWARZ = Phrase(
    "Es ist **nicht zu gewinnen**: Nur Schwarz würde reichen, und mit {jacks} machen die Gegner sicher einen Stich.",
    "It **cannot be won**: only Schwarz would do, and with {jacks} the defenders are sure of a trick.",
)
NO_SCHWARZ_BUT_FOR_SKAT = Phrase(
    "Haben die Gegner {jacks}, ist es **nicht zu gewinnen**: Es geht nur mit Schwarz, und ein Stich ist ihnen sicher.",
    "If the defenders hold {jacks}, it **cannot be won**: only Schwarz would do, and they are sure of a trick.",
)
NEEDS_SCHNEIDER = Phrase("Du brauchst Schneider, also 90 Augen.", "You need Schneider: 90 card points.")
NEEDS_SCHWARZ = Phrase("Du brauchst alle zehn Stiche.", "You need all ten tricks.")
NEEDS_SKAT = Phrase("Nur Spitzen im Skat können es retten.", "Only top trumps in the skat can save it.")
CANNOT_WIN = Phrase("Es ist auch mit allen Stichen verloren.", "It is lost even with every trick.")
NEEDS_NO_TRICK = Phrase("Du darfst keinen Stich machen.", "You must take no trick.")
LIES_OPEN = Phrase("Deine Karten liegen offen.", "Your cards will lie open.")
DECLARE = Phrase("{game} spielen", "Play {game}")

MORE = Phrase("Mehr", "More")
BACK = Phrase("Zurück", "Back")
REFRESH = Phrase("Aktualisieren", "Refresh")
HINT = Phrase("Tipp", "Hint")
REVIEW = Phrase("Analyse", "Review")
GIVE_UP = Phrase("Aufgeben", "Give up")
TAKE_BACK = Phrase("Doch nicht aufgeben", "Don't give up")
CLAIM = Phrase("Rest ist meiner", "Claim the rest")
CLAIM_NULL = Phrase("Ich kriege keinen", "Claim the Null")
ACCEPT = Phrase("Annehmen", "Accept")
PLAY_ON = Phrase("Weiterspielen", "Play on")
CONFIRM = Phrase("Ja, wirklich", "Yes, really")
ASK_GIVE_UP_NOW = Phrase("Aufgeben? Das Spiel ist dann sofort verloren.", "Give up? The game is lost at once.")
ASK_GIVE_UP = Phrase(
    "Aufgeben? Die Gegner können annehmen oder auf Schneider weiterspielen.",
    "Give up? The defenders may accept, or play on for Schneider.",
)
ASK_GIVE_UP_DEFENDER = Phrase(
    "Aufgeben? Das bleibt geheim, bis auch dein Partner aufgibt.",
    "Give up? That stays secret until your partner gives up too.",
)
ASK_CLAIM = Phrase(
    "Deine Karten werden aufgedeckt. Widerspricht ein Gegner, spielst du offen weiter.",
    "Your cards are laid open. If a defender objects, you play on with them open.",
)
ASK_LEAVE = Phrase(
    "Aufstehen? Bis jemand deinen Platz übernimmt, spielt der Computer für dich, und das zählt für dich.",
    "Leave? Until someone takes your seat, the computer plays for you, and it counts for you.",
)
ASK_LEAVE_CLUB = Phrase(
    "Aufstehen? Läuft dann deine Zeit ab, passt du oder gibst das Spiel auf. Dein Platz wird frei.",
    "Leave? When your time then runs out, you pass or give up the game. Your seat is offered to others.",
)
ASK_STOP = Phrase(
    "Serie beenden? Alle Anwesenden müssen zustimmen. Steht der Alleinspieler fest, wird noch zu Ende gespielt.",
    "End the series? All who are here must agree. A game that has its declarer is still played.",
)
OFFER_GIVE_UP = Phrase("{name} möchte aufgeben.", "{name} offers to give up.")
OFFER_DEFENDERS = Phrase("Die Gegner möchten aufgeben.", "The defenders offer to give up.")
OFFER_CLAIM = Phrase("{name}: „Der Rest ist meiner.“", "{name}: “The rest is mine.”")
OFFER_CLAIM_NULL = Phrase("{name}: „Ich kriege keinen Stich.“", "{name}: “I take no trick.”")
OFFER_WAITS = Phrase(
    "Das Angebot steht. Bis zur Antwort geht es weiter.", "The offer stands. Play goes on until it is answered."
)
CLAIM_REFUSED = Phrase("{name} erkennt den Anspruch nicht an.", "{name} refused the claim.")
CLAIM_LAPSED = Phrase("Auf den Anspruch kam keine Antwort.", "The claim got no answer and has lapsed.")
PLAY_ON_OPEN = Phrase("Du spielst weiter, und deine Karten liegen offen.", "You play on, and your cards lie open.")
GIVE_UP_REFUSED = Phrase("Das Aufgeben ist abgelehnt: {name} spielt weiter.", "Giving up was refused: {name} plays on.")
GIVE_UP_LAPSED = Phrase(
    "Auf das Aufgeben kam keine Antwort. Es geht weiter.", "The offer to give up got no answer. Play goes on."
)
GIVING_UP = Phrase("Du würdest aufgeben. Das weiß niemand.", "You would give up. Nobody knows.")
PARTNER_PLAYS_ON = Phrase("Dein Partner spielt lieber weiter.", "Your partner would rather play on.")

IM_BACK = Phrase("Ich bin wieder da", "I'm back")
LEAVE = Phrase("Aufstehen", "Leave")
CANCEL = Phrase("Tisch auflösen", "Cancel table")
STOP = Phrase("Serie beenden", "End series")
KEEP_GOING = Phrase("Doch weiterspielen", "Keep playing")
WANTS_TO_STOP = Phrase(
    "Fürs Aufhören: {names}. Zustimmen unter „Mehr“.", "Would like to stop: {names}. Agree under “More”."
)
AGAIN = Phrase("Noch eine Runde", "Another round")
GONE = Phrase("Dafür fehlt: {names}", "That still needs: {names}")
SEVERAL_GONE = GONE._replace(de="Dafür fehlen: {names}")
REPLACED = Phrase("Nach diesem Spiel ist dein Platz vergeben.", "After this deal your seat goes to somebody else.")
RELEASE = Phrase("Platz von {name} freigeben", "Free {name}'s seat")
LEFT = Phrase("Du bist aufgestanden.", "You have left the table.")

FOLLOW = Phrase("{suit} bedienen", "Follow suit: {suit}")
TRUMP = Phrase("Trumpf", "trumps")
JACKS_ARE_TRUMPS = Phrase("{jacks} sind Trumpf", "{jacks} are trumps")
NO = Phrase("Lieber nicht", "Cancel")
