"""Game records in the format of the International Skat Server, one game a line."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from rules.cards import SEATS, Card, augen
from rules.contracts import Contract
from rules.errors import Fault, IllegalMove
from rules.game import Act, End, Game, Phase, new_game
from rules.house import HouseRules
from rules.moves import apply
from rules.outcome import result_of
from rules.value import Facts, Result, Score, score, spitzen

LONGEST_RECORD = 20_000  # characters; the longest possible game has under 2,000
HIDDEN = "??"
BOCK_DEAL = "bock_deal"
_ISS_SERVERS = ("Internet Skat Server", "International Skat Server", "ISS2")
_PROPERTY = re.compile(r"(?<![A-Z0-9])([A-Z][A-Z0-9]?)\[([^\[\]]*)\]")
_SEAT_BY_NAME = {str(seat): seat for seat in SEATS}


class RecordFlaw(StrEnum):
    TOO_LONG = auto()
    NOT_A_RECORD = auto()
    TWO_RECORDS = auto()
    UNKNOWN_RULE = auto()
    NO_SUCH_SEAT = auto()
    WRONG_SKAT = auto()
    UNFINISHED = auto()


class BadRecord(Exception):
    def __init__(self, cause: RecordFlaw | Fault, number: int = 0, text: str = "") -> None:
        super().__init__(cause, number, text)
        self.cause = cause
        self.number = number  # of the move, the deal being the first; 0 if no move is at fault
        self.text = text


class Record(NamedTuple):
    id: str
    game: Game
    unfinished_declaration: Contract | None = None  # a contract that still waits for its discards
    numbers: tuple[int, ...] = ()  # where each of the game's moves stands in the record, the deal being the first

    @property
    def result(self) -> Result:
        game, contract = self.game, self.unfinished_declaration
        if not game.end:
            raise BadRecord(RecordFlaw.UNFINISHED)
        if contract and game.ended_by == game.declarer:
            # The ISS books a time-out between contract and discards as lost, with the Spitzen of the skat alone.
            return score(Facts(contract, spitzen(game.deal[30:], contract.game_type), made=False, bid=game.bid))
        return result_of(game)


def read_record(line: str) -> Record:
    """Play a record through the rules, as far as it goes. Its `R[...]` is ignored."""
    if len(line) > LONGEST_RECORD:
        raise BadRecord(RecordFlaw.TOO_LONG)
    found = _PROPERTY.findall(line)
    fields = dict(found)
    if "MV" not in fields or fields.get("GM") != "Skat":
        raise BadRecord(RecordFlaw.NOT_A_RECORD)
    if sum(name == "MV" for name, _ in found) > 1:
        raise BadRecord(RecordFlaw.TWO_RECORDS)
    words = fields.get("HR", "").split()
    try:
        rules = HouseRules.parse(" ".join(word for word in words if word != BOCK_DEAL))
    except ValueError as error:
        raise BadRecord(RecordFlaw.UNKNOWN_RULE, text=str(error)) from None
    rules = rules._replace(any_bid=fields.get("PC") in _ISS_SERVERS)
    _, game, unfinished, numbers = play_moves(fields["MV"].split(), rules, bock=BOCK_DEAL in words)
    if fields.get("PC") == "ISS2" and game.resigned and not game.end:  # there one defender resigns for both
        game = game.ended(End.THROWN_IN, game.resigned[0])
    return Record(fields.get("ID", ""), game, unfinished, numbers)


def play_moves(words: Sequence[str], rules: HouseRules, *, bock: bool = False) -> Record:
    """The record of these ISS moves, without an ID."""
    if len(words) < 2 or words[0] != "w":
        raise BadRecord(Fault.BAD_DEAL, 1, " ".join(words[:2]))
    number, text, waiting = 1, " ".join(words[:2]), ""
    numbers: list[int] = []
    try:
        game = new_game(re.split(r"[.|]", words[1]), rules, bock=bock)
        skat = game.skat
        for number, start in enumerate(range(2, len(words), 2), 2):
            text = " ".join(words[start : start + 2])
            who, _, word = text.partition(" ")
            if who == "w" and word[:3] in ("TI.", "LE."):
                who, word = word[3:], word[:2]
            elif who == "w":
                if game.skat or set(word.split(".")) != set(skat):
                    raise BadRecord(RecordFlaw.WRONG_SKAT, number, text)
                continue
            if who not in _SEAT_BY_NAME:
                raise BadRecord(RecordFlaw.NO_SUCH_SEAT, number, text)
            seat = _SEAT_BY_NAME[who]
            if word == HIDDEN and game.phase is Phase.PLAY:
                continue
            if game.phase is Phase.DECLARING and seat == game.turn and word not in (Act.TIME_OUT, Act.LEAVE):
                if not waiting and "." not in word:
                    waiting = str(Contract.parse(word))
                    continue
                word, waiting = f"{waiting}.{word}" if waiting else word, ""
            skat = game.skat or skat
            game = apply(game, seat, _without_open_cards(game, word))
            if len(game.moves) > len(numbers):  # a repeated act is no move
                numbers.append(number)
    except IllegalMove as error:
        raise BadRecord(error.fault, number, text) from None
    return Record("", game, Contract.parse(waiting) if waiting else None, tuple(numbers))


def _without_open_cards(game: Game, word: str) -> str:
    """Live messages list the cards that are laid open; the deal already tells them."""
    parts = word.split(".")
    if parts[0] == Act.SHOW or (game.phase is Phase.SKAT and "O" in parts[0]):
        return parts[0]
    return ".".join(parts[:3]) if game.phase is Phase.DECLARING and "O" in parts[0] else word


def write_record(game: Game, names: Sequence[str], *, game_id: int, series: int, date: str) -> str:
    players = "".join(f"P{seat}[{_plain(name)}]" for seat, name in enumerate(names))
    house = f"{game.rules} {BOCK_DEAL}".strip() if game.bock else str(game.rules)
    return (
        f"(;GM[Skat]PC[skatbot]SE[{series}]ID[{game_id}]DT[{date}]{players}{f'HR[{house}]' if house else ''}"
        f"MV[{' '.join(_moves(game))} ]R[{_result(game)}] ;)"
    )


def _plain(name: str) -> str:
    return " ".join(name.translate(str.maketrans("[]", "()")).split())


def _moves(game: Game) -> Iterator[str]:
    skat: Sequence[Card] = game.deal[30:]
    yield "w " + ".".join(game.deal)
    for seat, word in game.moves:
        yield f"w {word}.{seat}" if word in (Act.TIME_OUT, Act.LEAVE) else f"{seat} {word}"
        if word == Act.PICK_UP:
            yield "w " + ".".join(skat)
        skat = word.split(".")[1:] or skat


def _result(game: Game) -> str:
    result = result_of(game) if game.end else None
    if result is None:
        return "passed" if game.end is End.PASSED else "unknown"
    if not isinstance(result, Score):
        return "ramsch " + " ".join(f"v{seat}:{points}" for seat, points in enumerate(result.points))
    facts = result.facts
    assert game.declarer is not None
    taken = game.augen_taken((game.declarer,)) + augen(game.skat) if facts.augen is None else facts.augen
    tricks = sum(trick.winner == game.declarer for trick in game.tricks)
    return (
        f"d:{game.declarer} {'win' if result.won else 'loss'} v:{result.points} m:{facts.spitzen} "
        f"{'overbid' if result.overbid else 'bidok'} p:{taken} t:{tricks} s:{facts.schneider:d} z:{facts.schwarz:d} "
        f"p0:0 p1:0 p2:0 l:-1 to:-1 r:{game.end is not End.PLAYED:d}"
    )
