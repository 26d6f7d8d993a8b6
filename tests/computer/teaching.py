"""Positions made up for the maxims that Skat players are taught. The right cards are model-labelled."""

from typing import NamedTuple

from rules import Contract
from rules.cards import HINTERHAND, MITTELHAND, ORDERS, VORHAND
from rules.masked import read_view

AUCTIONS = {VORHAND: "1 p 2 p 0 18", MITTELHAND: "1 18 0 p 2 p", HINTERHAND: "1 p 2 18 0 p"}


class Position(NamedTuple):
    maxim: str
    declarer: int
    game: str  # with the discards, if the player is the declarer
    hand: str  # at the first trick
    played: str
    right: str

    def view(self):
        code, *discards = self.game.split(".")
        order, turn, trick, moves = ORDERS[Contract.parse(code).game_type], VORHAND, [], []
        for card in self.played.replace(",", "").split():
            moves.append(f"{turn} {card}")
            trick, turn = [*trick, card], (turn + 1) % 3
            if len(trick) == 3:
                trick, turn = [], (turn + order.best(trick)) % 3
        deal = ["??"] * 32
        deal[turn * 10 : turn * 10 + 10] = self.hand.split()
        skat = ".".join(discards or ["??", "??"])
        declaration = f"{self.declarer} s w {skat} {self.declarer} {code}.{skat}"
        return read_view(f"{turn} w {'.'.join(deal)} {AUCTIONS[self.declarer]} {declaration} {' '.join(moves)}")


def _read(table):
    rows = [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]
    return [
        Position(maxim, "VMH".index(declarer), *rest)
        for (maxim,), (declarer, *rest) in zip(rows[::2], rows[1::2], strict=True)
    ]


# A maxim, then: declarer | game | hand | cards played | right cards
POSITIONS = _read("""
Short way, long suit
    M | H | DJ H8 H7 SK SQ S9 S8 C8 D9 D7 | | SK SQ S9 S8
Long way, short suit
    H | H | DJ HQ H7 SK SQ S9 S8 C8 DT D7 | | C8
Against a Grand, the ace of the long suit
    M | G | DJ SA ST S9 S8 C8 C7 HK H7 D9 | | SA ST
Never lead away from a ten with one guard
    H | H | HJ H9 H7 CT C7 DT D8 SQ S9 S8 | | SQ S9 S8
Do not lead a low card from under an ace
    H | C | DJ C9 C8 SA S9 S7 HA H8 H7 D8 | | SA HA D8
Cash the ace while the declarer must follow
    M | S | HJ S9 S7 CA CT C8 HQ H8 DK D7 | | CA CT
Smear on the partner's jack
    V | C | SK S9 S8 HT HK H7 DT DQ D8 D7 | DJ CJ | HT DT
Smear the ten on the partner's ace
    M | H | HJ H8 H7 ST S8 CK C9 C7 DQ D8 | SA S7 | ST
Trump the declarer's ace with the ten of trumps
    V | H | DJ HT H7 CK CQ C9 C8 DK D9 D7 | SA S8 | HT
Bring the ten of trumps home on the partner's jack
    V | S | ST S8 CK C9 C7 HQ H9 H8 DK D7 | S7 HJ | ST
Keep the ten from the declarer's ace
    V | H | H9 H8 ST SK S7 CQ C9 C7 DK D8 | SA | S7
Keep the ten's guard
    V | G | ST S7 H9 H8 H7 DK D8 D7 CQ C9 | CJ | H9 H8 H7 D8 D7 C9
Give the king to a lost trick, and keep the ten
    V | H | H9 H8 ST SK CQ C9 C7 DK D8 D7 | SA S8 | SK
No ace on the declarer's jack
    V | G | SA SQ HA HK H9 DT DK D8 CQ C9 | CJ | SQ H9 D8 CQ C9
Catch the declarer's ten with the ace
    V | C | HJ C9 C7 SA S9 S8 HK H8 DQ D7 | ST S7 | SA
Take the trump ace with a jack
    V | D | HJ D8 D7 SK S9 S8 HK H8 CQ C7 | DA D9 | HJ
Go on with the long suit through the declarer
    M | H | H8 H7 SA SK S9 S8 CT C7 DT D8 | SA S7 SQ | SK S9 S8
Do not trump the partner's ace
    M | C | DJ C9 C8 HK HQ H9 H7 DT D9 D8 | SA S7 | DT HK
Do not waste the highest jack on the partner's trick
    V | S | CJ S9 S8 HK H9 H7 DQ D9 C8 C7 | S7 SJ | S9 S8
Trump the partner's low lead when the declarer goes up with the ace
    M | D | DJ DA D7 SK SQ S9 S8 HK H9 H7 | C8 CA | DA
Make sure of the trick that brings 60
    V | H | H9 H8 ST S8 CA C9 C7 DK D8 D7 | H7 HA H8, SA ST SK, DA DK D9, C8 | CA
Keep the king guarded against the long suit
    V | G | SK S9 S8 HA HK H9 DQ D8 C9 C8 | CJ C9 DJ, CA C8 C7, CT | H9 D8 DQ
Against a Null, lead a single card
    M | N | D8 SA SK SQ S9 HA HK HT CK CQ | | D8
Against a Null, stay under the declarer
    M | N | SA ST S7 HA HK H9 DK DQ CA C9 | S8 SJ | ST S7
Against a Null, shed the high card once he has ducked
    M | N | SA S9 HA HK H9 H8 DK DQ CA C9 | ST S7 | SA
Draw trumps before cashing aces
    V | H.DK.DQ | CJ SJ HA HK H9 H8 SA ST CA C7 | | CJ SJ
In a Grand, draw the jacks before the long suit
    V | G.DT.HK | CJ SJ SA ST SK S9 S8 CA C8 H7 | | CJ SJ
With low trumps, lead a low one and keep the ace
    V | S.DT.CK | DJ SA ST SQ S9 S8 S7 HA CA C8 | | DJ S9 S8 S7 SQ
Shed a loser on a trick with no Augen
    H | C.DT.DK | SJ HJ CA CK C9 C8 SA ST S9 H7 | D7 D8 | H7
Trump a fat trick with the ace
    H | C.DK.DQ | SJ HJ CA CK C9 C8 SA S9 H8 H7 | DA DT | CA
Take the ten with the ace
    H | H.DT.DK | CJ DJ HA HQ H9 H8 SA S8 CA C7 | S7 ST | SA
In a Null, play the highest card that stays under
    H | N.DA.DK | S7 S9 SQ H7 H8 HT C7 C9 CJ D7 | SK S8 | SQ
In a Null, shed the bare high card
    M | N.DA.DK | S7 S8 ST SJ H7 H9 HJ HQ H8 CA | D8 | CA
""")
