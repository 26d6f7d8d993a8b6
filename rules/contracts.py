"""What can be declared and what can be bid."""

from bisect import bisect_right
from typing import NamedTuple

from rules.cards import GameType
from rules.errors import Fault, IllegalMove

BASE_VALUES = {GameType.DIAMONDS: 9, GameType.HEARTS: 10, GameType.SPADES: 11, GameType.CLUBS: 12, GameType.GRAND: 24}
NULL_VALUES = {(False, False): 23, (True, False): 35, (False, True): 46, (True, True): 59}  # by Hand, ouvert
BIDS = tuple(
    sorted(
        {base * times for base in (9, 10, 11, 12) for times in range(2, 19)}
        | {24 * times for times in range(2, 12)}
        | set(NULL_VALUES.values())
    )
)


class Contract(NamedTuple):
    """A declaration with all that it implies: a suit ouvert has every flag set (ISkO 5.2.6)."""

    game_type: GameType
    hand: bool = False
    schneider: bool = False  # announced
    schwarz: bool = False  # announced
    ouvert: bool = False

    @property
    def is_null(self) -> bool:
        return self.game_type is GameType.NULL

    @property
    def base(self) -> int:
        return NULL_VALUES[self.hand, self.ouvert] if self.is_null else BASE_VALUES[self.game_type]

    def may_follow(self, bid: int) -> bool:
        """Only a Null is barred by the bid: any other game can still be lifted by Schneider or the skat."""
        return not self.is_null or self.base >= bid

    def __str__(self) -> str:
        if self.ouvert:
            return "NOH" if self.is_null and self.hand else self.game_type + "O"
        if self.schneider:
            return self.game_type + ("HZ" if self.schwarz else "HS")
        return self.game_type + ("H" if self.hand else "")

    @staticmethod
    def parse(code: str) -> "Contract":
        """Read an ISS contract, its marks in any order and redundant ones too."""
        letter, marks = code[:1], set(code[1:])
        if letter == GameType.NULL and marks <= set("HO"):
            return Contract(GameType.NULL, hand="H" in marks, ouvert="O" in marks)
        if letter not in BASE_VALUES or not marks <= set("HSZO") or (marks and not marks & set("HO")):
            raise IllegalMove(Fault.BAD_CONTRACT)
        return Contract(GameType(letter), bool(marks), bool(marks - {"H"}), bool(marks & set("ZO")), "O" in marks)


RAMSCH = Contract(GameType.RAMSCH)
SKAT_CONTRACTS = tuple(map(Contract.parse, [*BASE_VALUES, "N", "NO"]))
HAND_CONTRACTS = tuple(
    map(Contract.parse, [game + marks for marks in ("H", "HS", "HZ", "O") for game in BASE_VALUES] + ["NH", "NOH"])
)


def bids_above(bid: int) -> tuple[int, ...]:
    return BIDS[bisect_right(BIDS, bid) :]
