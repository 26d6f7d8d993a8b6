"""The words of list keepers, German and English, and how a typed line falls into them."""

import re
import unicodedata
from enum import Enum, auto
from typing import TypeAlias

from bot.club import names
from rules import GameType
from rules.game import End
from rules.report import Mark


class Word(Enum):
    NAME = auto()
    NUMBER = auto()
    SIGNED = auto()
    PAUSE = auto()
    FILLER = auto()
    ARTICLE = auto()  # "ohne einen", but "einen Grand"
    WITH = auto()
    WITHOUT = auto()
    NOT = auto()
    WON = auto()
    LOST = auto()
    CONCEDED = auto()  # by either side
    SPIEL = auto()
    DEAL = auto()
    SPITZEN = auto()
    ANNOUNCED = auto()
    SAYS = auto()
    PLAIN = auto()
    PICKED_UP = auto()
    IN_SKAT = auto()
    NO_TRICK = auto()
    A_TRICK = auto()
    ALL_TRICKS = auto()
    BID = auto()
    AUGEN = auto()
    POINTS = auto()  # Augen or the value
    VALUE = auto()
    BASE = auto()
    TIMES = auto()
    FOLD = auto()
    DOUBLE = auto()
    PUSHED = auto()
    TIE = auto()
    SELF = auto()
    HE = auto()  # the declarer, if nobody else is named
    DEFENDERS = auto()
    AGAINST = auto()
    TO = auto()
    BY = auto()


Meaning: TypeAlias = GameType | Mark | End | Word
Tokens: TypeAlias = tuple[str, ...]

_SUITS: dict[Meaning, str] = {
    GameType.CLUBS: "kreuz, kreutz, kr, eichel, eicheln, eckern, ecker, treff, club, clubs, acorn, acorns, ♣, ♧, 🌰",
    GameType.SPADES: """pik, pi, pique, piek, grün, grun, gras, schippe, schippen, schüppe, schüppen, blatt, laub,
        spade, spades, leaf, leaves, green, ♠, ♤, 🍃""",
    GameType.HEARTS: "herz, herzen, hz, rot, heart, hearts, red, ♥, ♡, ❤",
    GameType.DIAMONDS: """karo, caro, ka, schellen, schelle, schell, eckstein, ecken, diamond, diamonds, bell, bells, ♦,
        ♢, 🔔""",
}
_WORDS: dict[Meaning, str] = _SUITS | {
    GameType.GRAND: "grand, gr, grang, großspiel",
    GameType.NULL: "null, nullo, nuller, misere",
    GameType.RAMSCH: "ramsch, schieberamsch, geramscht",
    Mark.HAND: """hand, h, hd, aus der hand, aus hand, auf hand, ohne skat, ohne aufnahme, ohne skataufnahme, from hand,
        from the hand, without skat, without the skat, no pickup""",
    Mark.SCHNEIDER: "schneider, schn, schnd, im schneider, nicht aus dem schneider, tailor, schneidered",
    Mark.SCHWARZ: "schwarz, schw, black, schwarzed",
    Mark.OUVERT: "ouvert, ouv, overt, ouver, o, offen, offener, offenen, offenes, open",
    Mark.KONTRA: "kontra, contra, gekontert, kontriert, spritze, gespritzt, doubled",
    Mark.RE: "re, rekontra, recontra, redoubled, redouble",
    Mark.BOCK: "bock, bockrunde, bock round, 🐐",
    Mark.OVERBID: "überreizt, uberreizt, verreizt, overbid, overbids, over bid, overbidden",
    Mark.JUNGFRAU: "jungfrau, jungfer, virgin, maiden",
    Mark.DURCHMARSCH: "durchmarsch, durchmarschiert, march",
    End.PASSED: """eingepasst, eing, eingep, einpassen, wurde eingepasst, eingemischt, durchgepasst, gepasst, passen,
        passe, weg, kein spiel, kein gebot, ohne spiel, passed, pass, passes, passed out, passed hand, hand passed,
        no game, no bid, no bids""",
    End.GIVEN_UP: """aufgegeben, aufgabe, gibt auf, gab auf, schenkt, schenkt ab, gestreckt, gave up, gives up,
        given up, concedes, resigns, resigned, surrenders, surrendered""",
    End.THROWN_IN: """hingeworfen, geworfen, wirft hin, hingeschmissen, offen hingeworfen, wirft offen hin, threw in,
        thrown in, throws in""",
    End.CLAIMED: "rest anerkannt, claim accepted, claimed, claimed the rest",
    End.REVOKE: """falsch bedient, nicht bedient, bedient falsch, bedient nicht, falsch bekannt, nicht bekannt,
        falsches bedienen, falschem bedienen, falschen bedienens, falsch zugegeben, verworfen, regelverstoß, revoke,
        revoked, revokes, reneged, reneges, did not follow suit, didn't follow suit, failed to follow suit""",
    End.WRONG_LEAD: """falsch ausgespielt, unberechtigt ausgespielt, falsches ausspiel, falsches ausspielen,
        spielt falsch aus, falsch rausgekommen, wrong lead, led out of turn, leads out of turn, lead out of turn""",
    Word.CONCEDED: "geschenkt, abgeschenkt, conceded",
    Word.WITH: "mit, m, with",
    Word.WITHOUT: "ohne, without, wo",
    Word.NOT: "nicht, kein, keine, keinen, no, not",
    Word.WON: """gewonnen, gewinnt, gewinnen, gewinne, gewann, gewonnenes, gewonnener, gewinn, gew, gewo, g, gute,
        pluspunkte, sieg, siegt, geschafft, gemacht, erfüllt, durchgebracht, durchgekommen, wurde gewonnen,
        nach hause gebracht, heimgebracht, durchgekriegt, heimgefahren, eingefahren, reingeholt, won, wins, win, w,
        made, made it, ✅, ✔, ✓, 👍""",
    Word.LOST: """verloren, verliert, verlieren, verliere, verlor, verlorenes, verlorener, verlust, verl, ver, verlo, v,
        vergeigt, versemmelt, verhauen, verbockt, vermasselt, verzockt, abgeschmiert, verspielt, abgegangen,
        baden gegangen, geht baden, ansage nicht erfüllt, ansage verfehlt, lost, loses, lose, loss, l, failed,
        went down, goes down, announcement missed, didn't make, did not make, wurde verloren, in den sand gesetzt,
        unsuccessful, miese, miesen, minuspunkte, ❌, 👎""",
    Word.SPIEL: "spiel, sp, spielt, spielen, spiele, spielte, gespielt, game, play, plays, played, playing",
    Word.DEAL: "nr, nummer, deal",
    Word.SPITZEN: """spitze, spitzen, bube, buben, bauer, bauern, unter, untern, wenzel, wenzeln, jungs, jungen, jack,
        jacks, matador, matadors, matadore, matadoren, tops""",
    Word.ANNOUNCED: "angesagt, angesagtem, anges, ang, an, ansage, announced, announces, declared, called",
    Word.SAYS: "sagt, sagte, gesagt, says, said, declares, calls",
    Word.PLAIN: "einfach, einfacher, einfaches, einfachen, simple, plain",
    Word.PICKED_UP: """mit skat, mit aufnahme, mit skataufnahme, skat aufgenommen, aufgenommen, guckser, gucki,
        with skat, with the skat, picked up, pickup""",
    Word.IN_SKAT: "imskat",
    Word.NO_TRICK: """kein stich, keinen stich, keinen stich bekommen, keinen stich gemacht, ohne stich, stichlos,
        no trick, no tricks, without a trick""",
    Word.A_TRICK: "stich bekommen, stich gemacht, stich gekriegt, stich kassiert, took a trick, takes a trick",
    Word.ALL_TRICKS: "alle stiche, allen stichen, all tricks, all the tricks, every trick",
    Word.BID: "gereizt, ger, reizt, reizte, reizwert, reizung, gebot, geboten, gehalten, bid, bids, bidding",
    Word.AUGEN: "augen, aug, augen gemacht, card points, cardpoints, eyes, pips",
    Word.POINTS: "punkte, punkten, pkt, points, pts",
    Word.VALUE: """=, →, macht, ist, sind, ergibt, gleich, also, zählt, kostet, bringt, wert, spielwert, makes, is, are,
        equals, so, costs, counts, worth, value, scores, score, total""",
    Word.BASE: "grundwert, base, base value",
    Word.TIMES: "x, ×, *, mal, times",
    Word.FOLD: "fach",
    Word.DOUBLE: "doppelt, verdoppelt, double, doubled",
    Word.PUSHED: "geschoben, schieben, schiebt, pushed, push, pushes",
    Word.TIE: "alle gleich, niemand zahlt, all equal, nobody pays",
    Word.SELF: "selbst, selber, alleinspieler, alleinspielerin, declarer, soloist, himself, herself",
    Word.DEFENDERS: """gegner, gegnern, gegners, gegenspieler, gegenspielern, gegenpartei, gegenseite, anderen, beide,
        defender, defenders, defence, defense, opponent, opponents, others, both""",
    Word.AGAINST: "gegen, against, vs, versus",
    Word.TO: ":, /, zu, to",
    Word.BY: "von, vom, durch, by, from",
    Word.ARTICLE: "ein, eine, einen, einem, einer",
    Word.HE: "er, sie hat, he, she",
    Word.FILLER: """hat, haben, hatte, hatten, habe, hab, war, waren, und, &, bei, bis, auf, aber, für, der, die, das,
        den, dem, des, sein, seinen, seinem, ihr, ihren, ihrem, nen, nem, n, sich, aus, in, im, je, noch, dann, doch,
        nur, weil, da, es, ihn, ans, trotz, trotzdem, wegen, nach, alle, allen, jetzt, wieder, auch, schon, diesmal,
        knapp, leider, locker, klar, glatt, hoch, haushoch, sicher, sauber, deutlich, souverän, ganz, sehr, gerade,
        grad, eben, natürlich, endlich, schön, schönen, dicken, kampflos, ok, bitte, eintragen, aufschreiben, schreib,
        drei spieler, solo, trumpf, farbspiel, farbe, runde, spieler, ergebnis, gewinnstufe, stufe, vorhand, mittelhand,
        hinterhand, gibt, gab, gegeben, zahlt, bekommt, bekommen, kriegt, gekriegt, kassiert, fängt, holt, geholt,
        kommt, kommen, kam, geht, ging, geworden, geblieben, bleibt, bleiben, gehabt, schon entschieden,
        bereits entschieden, wurde, wurden, wird, halt, mal wieder, erneut, nochmal, zwar, dafür, damit, somit,
        insgesamt, mit glück, mit pech, sofort, direkt, früh, schnell, am ende, zum schluss, nächster gibt, neu geben,
        neu gegeben, verdrückt, falsch gedrückt, nicht gedrückt, vergessen zu drücken, has, have, had, was, were, took,
        takes, got, gets, did, went, goes, and, at, but, a, the, his, her, it, of, on, up, for, each, all, everyone,
        everybody, just, only, then, now, again, still, after, despite, this, because, as, easily, barely, narrowly,
        sadly, please, trump, trumps, gave, gives, pays, already decided, player, result, forehand, middlehand,
        rearhand""",
}
_SHORT_FOR = {
    "gegner aufgegeben": """geben auf, gaben auf, haben aufgegeben, haben geschenkt, schenken, schenken ab, strecken,
        strecken die waffen, von den gegnern geschenkt bekommen, give up, concede, resign""",
    # The pause keeps these from being said of the defenders, of whom they would mean the opposite.
    ", gegner aufgegeben": "geschenkt bekommen, geschenkt gekriegt",
    ", verloren": "kaputt, kaputt gemacht, geknackt, set",
    "gegner hingeworfen": "werfen hin, werfen offen hin, throw in",
    "selbst schneider": "eigenschneider",
    "nicht schneider": """aus dem schneider, aus schneider, schneider frei, schneiderfrei, schneider raus,
        am schneider vorbei, schneider nicht erreicht, schneider verfehlt, schneider verpasst, out of schneider""",
    "nicht geschafft": "nicht erreicht",
    "augen gegner ,": "augen abgegeben",
    "null verloren": "null gefangen",
    "alle": "wir haben alle, wir alle, we all",
    "overbid": "overbid to",
    "announced": "ann",
    "gereizt": "bid to, bid up to",
    "60 : 60": "spaltarsch, gespalten",
    "kontra re": "kontrare",
    "grand mit 4": "grand mit allen buben, grand with all jacks",
    "grand ohne 4": "grand ohne buben, grand without jacks",
    "4": "4 en",
    "er gewinnt": "sie gewinnt",
    "er verliert": "sie verliert",
    "grand hand": "gh",
    "null hand": "nh, null auf der hand",
    "null ouvert": "nullouvert, null over",
    "null ouvert hand": "noh",
    "1 x": "einmal, once",
    "2 x": "twice",
    "3 x": "thrice",
}
_NUMERALS = (
    "eins one",
    "zwei zwo zweien zween two",
    "drei dreien three",
    "vier vieren four",
    "fünf fünfen five",
    "sechs sechsen six",
    "sieben seven",
    "acht achten eight",
    "neun neunen nine",
    "zehn ten",
    "elf elfen eleven",
    "zwölf twelve",
)
INITIALS = {"g": GameType.GRAND, "h": GameType.HEARTS, "he": GameType.HEARTS, "p": GameType.SPADES}
INITIALS |= {"n": GameType.NULL, "0": GameType.NULL}
BEFORE_A_BID = ("für", "bei", "bis", "for", "at")
BEFORE_SPITZEN = {"o": Word.WITHOUT, "w": Word.WITH, "gegen": Word.WITHOUT, "against": Word.WITHOUT}
PREPOSITIONS = {  # and the like: after them, "Hand" or "Schneider" may be no level at all
    *("auf", "aus", "in", "im", "bei", "bis", "nach", "für", "der", "den", "dem", "des", "wurde", "wird"),
    *("the", "this", "his", "her", "of", "on", "at", "for"),
}
LEVELS = (Mark.SCHNEIDER, Mark.SCHWARZ)  # those that can be announced
FINITE_VERBS = ("gewinnt", "verliert", "wins", "loses")
PAUSE, SIGNS = ",", ("+", "-")


def without_accents(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", text) if unicodedata.category(char) != "Mn")


def _folded(text: str) -> str:
    return without_accents(names.key(text))


def _listed(phrases: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in phrases.split(",")]


_SUIT = "|".join(_folded(word) for phrases in _SUITS.values() for word in _listed(phrases))
_NOBODY = "(keiner|niemand|nobody|no one)"
_RANK = "bube|bauer|unter|alter?|ass|10|koenig|dame|ober|[789]|jack|ace|king|queen"
_REWRITTEN = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"\b(({_SUIT})[- ]?)?({_RANK})( of ({_SUIT}))?( lag| liegt| lay| was)? (im|in the) skat", " imskat "),
        (r"\b(im|am|beim|nach dem) ([0-9]+\.?|[a-z]+ten) stich\b", " "),
        (r"\b(in|at|on) (trick [0-9]+|(the )?\w+(st|nd|rd|th) trick)", " "),
        (
            rf"\b{_NOBODY} (hat |will |wollte |want\w+ to )?(ge)?(spiel|reiz|play|bid|will|wollte)\w*",
            "weg",
        ),
        (r"^(alle |all )?(3|drei|three) ?(x|mal)? ?(?=(haben )?(weg|gepasst|pass))", " "),
        (r"\b(gibt|gab) ([0-9]+) augen ab\b|\b(gives|gave) up ([0-9]+) (card )?points", r"\2\4 augen abgegeben"),
        (r"\b(gibt|gab|geben|gaben|schenkt)\b((?:(?!gibt|kontra)[^,;])+) (auf|ab)(?=[,;!.]|$)", r"\1 \3 \2"),
        (r"\b(gives|gave)\b((?:(?!give|kontra)[^,;])+) up(?=[,;!.]|$)", r"\1 up \2"),
        (r"\b(?:bekomm|bekam|krieg)e?[tn]?\b([^,;]+)geschenkt", r"\1 geschenkt bekommen"),
        (rf"(?<=hat )({_SUIT}) (?=nicht be)", " "),
        (r"\bno(?=\W*(gew|verl|won|lost|[gv]\b|[+-]))", "null ouvert"),
        (r"[:;]-[()]|(?<!\S)[:;][()d](?!\S)", " "),  # smileys
        (r"-# |\*\*|['’]s\b", " "),
        (r"[-=]>", " = "),
        (r"[−–—➖]", "-"),
        (r"\bw/o(?![a-z])", " without "),
        (r"\bw/", " with "),
        (r"\bplus\b ?|➕", " +"),
        (r"\bminus\b ?", " -"),
        (r"(?<=[0-9])-(?=[0-9])", ":"),
        (r"(?<=\w)-(?=\w)", " "),
        (r"(?<=\w{5})\.|(?<=[0-9])\.|[;·•|!?)\]]", PAUSE),  # a shorter word's dot abbreviates it
        (r"""[.'"`´’„“”(\[<>@#_\\]""", " "),
    )
]
_TOKEN = re.compile(r"(?<![^\s:=,])[+-][0-9]+|[0-9]+|[^\W0-9_]+|\S")


def tokens(text: str) -> Tokens:
    text = _folded(text.replace("\n", PAUSE))
    for pattern, replacement in _REWRITTEN:
        text = pattern.sub(replacement, text)
    return tuple(_TOKEN.findall(text))


def _meanings() -> dict[Tokens, list[Meaning]]:
    found: dict[Tokens, list[Meaning]] = {}
    for meaning, phrases in _WORDS.items():
        for phrase in _listed(phrases):
            found.setdefault(tokens(phrase), []).append(meaning)
    return found


PHRASES = _meanings()
SHORT_FOR = {tokens(short): tokens(long) for long, shorts in _SHORT_FOR.items() for short in _listed(shorts)}
NUMERALS = {_folded(word): number for number, words in enumerate(_NUMERALS, 1) for word in words.split()}
LONGEST_PHRASE = max(map(len, [*PHRASES, *SHORT_FOR]))
SPELLING = {
    _folded(word): word
    for phrases in (*_WORDS.values(), *_SHORT_FOR.values(), *_NUMERALS)
    for word in re.split(r"[\s,']+", phrases)
} | {initial: initial for initial in INITIALS}
WORTH_SUGGESTING = [
    word
    for phrase, meanings in PHRASES.items()
    for word in phrase
    if meanings[0] not in (Word.FILLER, Word.ARTICLE) and len(word) >= (3 if len(phrase) == 1 else 6)
] + [word for word in NUMERALS if word.endswith("en")]
