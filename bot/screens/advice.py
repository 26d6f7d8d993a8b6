"""The review of a finished game."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.screens import results
from bot.screens.art import PAPER, face, font, png
from bot.screens.hints import hint_text as hint_text
from bot.screens.layout import Box, Screen, Upload
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, small
from bot.screens.texts import advice as say
from bot.screens.texts import cards as words
from bot.views.advice import Review
from bot.views.table import ListView
from rules import DECK, Card, Game, GameType
from rules.cards import ORDERS, SEATS
from rules.game import Act
from rules.scorelist import Line, Player, chairs

MOST_TURNING_POINTS = 10
_CARD, _STEP, _LABEL, _MARGIN = 96, 84, 52, 14


def review_screen(view: ListView, line: Line, game: Game, review: Review | None, look: Look) -> Screen:
    """Drawing blocks, so keep it off the loop."""
    language = look.language
    seats = [view.players[line.players[chair]] for chair in chairs(line.number, len(line.players))]
    title = say.TITLE(language, n=line.number, result=results.in_brief(line, view.players, look))
    hands = _hands(game, seats, look)
    spoken = "; ".join(f"{label}: {', '.join(map(look.card_name, cards))}" for label, cards in hands)
    picture = Upload(f"spiel-{line.number}.png", _picture(hands, look), say.PICTURE(language, hands=spoken)[:1024])
    head = lines(f"### {title}", results.explain(line.result, look, game.skat) if line.result else "")
    return (Box((head, picture, *([_verdict(review, seats, look)] if review else []))),)


def _verdict(review: Review, seats: Sequence[Player], look: Look) -> str:
    language = look.language
    best = "." if review.best_augen is None else say.BEST_AUGEN(language, augen=review.best_augen)
    shown = [(say.WINNABLE if review.winnable else say.NOT_WINNABLE)(language) + best]
    for point in review.turning_points[-MOST_TURNING_POINTS:]:
        name, played, better = look.name(seats[point.seat]), look.card(point.played), look.card(point.better)
        change = say.AUGEN_CHANGE(language, before=point.augen_before, after=point.augen_after)
        effect = (say.DECISIVE if point.decisive else say.ONLY_SCHNEIDER)(language)
        shown.append(say.TURNING_POINT(language, trick=point.trick, name=name, played=played, better=better))
        shown.append(small(dotted(effect, change if point.augen_before is not None else "")))
    return lines(
        *shown, "" if review.turning_points else say.NO_TURNING_POINT(language), small(say.ALL_VISIBLE(language))
    )


def _hands(game: Game, seats: Sequence[Player], look: Look) -> list[tuple[str, tuple[Card, ...]]]:
    """Each seat's ten cards as they were played, and the skat."""
    language, order = look.language, ORDERS[game.contract.game_type if game.contract else GameType.GRAND]
    hands = []
    for seat in SEATS:
        played = tuple(word for mover, word in game.moves if mover == seat and word in DECK)
        contract = look.contract(game.contract) if game.contract and seat == game.declarer else ""
        label = dotted(look.plain_name(seats[seat]), words.SEATS[seat](language), contract)
        hands.append((label, order.sort(game.hands[seat] + played)))
    hands.append((say.SKAT(language), game.deal[30:]))
    return hands + [(say.DISCARDS(language), game.skat)] * any(word == Act.PICK_UP for _, word in game.moves)


def _picture(hands: Sequence[tuple[str, Sequence[Card]]], look: Look) -> bytes:
    image = Image.new("RGB", (10 * _STEP + 2 * _MARGIN + 8, 4 * (_CARD + _LABEL) + _MARGIN), "#1f6b40")
    draw = ImageDraw.Draw(image)
    for index, (label, cards) in enumerate(hands):
        left, top = _MARGIN + 5 * _STEP * (index > 3), min(index, 3) * (_CARD + _LABEL) + _LABEL
        draw.text((left + 8, top - 10), label, PAPER, font(34, bold=True), anchor="ls")
        for place, card in enumerate(cards):
            drawn = face(look, card).resize((_CARD, _CARD))
            image.paste(drawn, (left + place * _STEP, top), drawn)
    return png(image)
