"""Bare points as the list keeper types them: `Anna -30, Ben und Cleo +10`."""

import unicodedata
from collections.abc import Sequence

from bot.club.typed.spelling import Names, number_in
from bot.club.typed.vocabulary import PAUSE, PHRASES, SIGNS, Word, tokens
from bot.views.typed import LONGEST_NOTE, MOST_POINTS, Unclear
from rules import Refused
from rules.scorelist import Chair, Player, PlayerId, Ruling

_BETWEEN = ([Word.FILLER], [Word.TO], [Word.POINTS])


def read_points(text: str, note: str, players: Sequence[Player], keeper: PlayerId | None = None) -> Ruling:
    names, rest = Names(players, keeper), tokens(text)
    points: dict[Chair, int] = {}
    named: list[Chair] = []
    while rest:
        token, matches, number = rest[0], names.at(rest), number_in(rest[0])
        between = token == PAUSE or (PHRASES.get((token,)) in _BETWEEN and not (matches and matches[0].exact))
        if matches and not between:
            if len({match.chair for match in matches}) > 1:
                raise Refused(Unclear.UNCLEAR_NAME, word=token)
            named.append(matches[0].chair)
            rest = rest[matches[0].length :]
            continue
        if number is not None and named and (token[0] in SIGNS or number == 0) and abs(number) <= MOST_POINTS:
            if points.keys() & named:
                raise Refused(Unclear.CONTRADICTION, word=token)
            points, named = points | dict.fromkeys(named, number), []
        elif not between:
            raise Refused(Unclear.BARE_POINTS, word=token, most=MOST_POINTS)
        rest = rest[1:]
    if named or not points:
        raise Refused(Unclear.BARE_POINTS, word=text, most=MOST_POINTS)
    printable = "".join(char for char in " ".join(note.split()) if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    return Ruling(tuple(points.get(chair, 0) for chair in range(len(players))), printable[:LONGEST_NOTE])
