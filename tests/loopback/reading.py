"""What a person can tell from a message, knowing only its buttons and its words."""

import re
from typing import NamedTuple

GREY, GREEN = 2, 3
OF_A_HAND = ("menu", "leave", "again", "daily-standings")
IN_A_GAME = ("move", "play", "confirm", "ask", "hint", "accept", "discard", "early", "limit", "next", "review")
_CARD = re.compile(r"[:.]([CSHD][789TJQKA])")
_DEAL = re.compile(r"(?:Spiel|Deal) (\d+) (?:von|of) \d")
_OUTCOME = re.compile(r"### .*(gewinn|verlier|Eingepasst| wins? | loses? |Passed in)")


class Place(NamedTuple):
    """How far a table has come. Only a move in turn tells it."""

    game: int
    step: int


START = Place(0, 0)


def kind_of(custom_id):
    return custom_id.partition(":")[0]


def game_of(custom_id):
    kind, *parts = custom_id.split(":")
    return int(parts[1]) if kind in IN_A_GAME else None


def place_of(custom_id):
    kind, *parts = custom_id.split(":")
    in_turn = kind in ("move", "play", "confirm") and parts[2].isdecimal()
    return Place(int(parts[1]), int(parts[2])) if in_turn else None


class Sight(NamedTuple):
    """A hand at one moment."""

    place: Place | None  # if he is on turn
    game: int | None  # if it has cards to play
    cards: frozenset[str]


def sight_of(message):
    """None unless it is a hand."""
    if not any(kind_of(each) in OF_A_HAND for each in message.ids):
        return None
    plays = [each for each in message.ids if kind_of(each) == "play"]
    place = next(filter(None, map(place_of, message.ids)), None)
    return Sight(place, game_of(plays[0]) if plays else None, frozenset(each[-2:] for each in plays))


def deals_done(message):
    if not (found := _DEAL.search(message.text)):
        return 0
    return int(found[1]) if _OUTCOME.match(message.text) else int(found[1]) - 1


def controls(message):
    """The ids that must stay while they mean the same: by what the eye sees of each, and within one game."""
    found = {}
    for button in message.buttons:
        custom_id = button["custom_id"]
        if not place_of(custom_id):
            face = button.get("label"), button.get("emoji", {}).get("id"), button["style"]
            kind = kind_of(custom_id)
            put_away = tuple(_CARD.findall(custom_id)) if kind in ("discard", "ask") else ()  # part of what it means
            found.setdefault((kind, game_of(custom_id), face, put_away), set()).add(custom_id)
    for select in message.selects:
        if kind_of(select["custom_id"]) == "limit":  # "0" takes a limit back, and is offered once there is one
            values = ",".join(option["value"] for option in select["options"] if option["value"] != "0")
            found["limit", game_of(select["custom_id"])] = {f"{select['custom_id']}={values}"}
    return found
