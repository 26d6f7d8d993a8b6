"""A whole deal as a picture, for a discussion in the channel. Drawing blocks, so keep it off the loop."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.screens import results
from bot.screens.art import PAPER, face, font, png
from bot.screens.layout import Box, Button, Row, Screen, Upload
from bot.screens.lettering import printable
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, lines, small
from bot.screens.review import findings
from bot.screens.review.steps import highest_bid
from bot.screens.taps import ShowReview
from bot.screens.texts import cards as words
from bot.screens.texts import hand as hand_words
from bot.screens.texts import review as say
from bot.screens.texts import table as table_words
from bot.views.review import Reviewed
from rules import DECK, Card, Game, GameType
from rules.cards import ORDERS, SEATS
from rules.game import Act
from rules.scorelist import Player

_CARD, _STEP, _LABEL, _MARGIN = 96, 84, 52, 14


def shared_screen(view: Reviewed, by: Player, look: Look) -> Screen:
    """It blames nobody. The contract stands in the text, which wraps."""
    language, result, hands = look.language, view.line.result, _hands(view.game, view.seats, look)
    spoken = "; ".join(f"{label}: {', '.join(map(look.card_name, cards))}" for label, cards in hands)
    picture = Upload(f"spiel-{view.line.number}.png", _picture(hands, look), say.PICTURE(language, hands=spoken)[:1024])
    bids = (f"{escaped(look.plain_name(view.seats[seat]))}\xa0{highest_bid(view, seat, language)}" for seat in SEATS)
    head = lines(
        f"### {findings.title(view, look)}",
        small(results.explain(result, look, view.game.skat)) if result else "",
        small(table_words.BIDS(language, bids=dotted(*bids))),
    )
    review = Button(ShowReview(view.list_id, view.line.number), hand_words.REVIEW(language))
    return Box((head, picture, say.ASKS(language, name=look.name(by)))), Row((review,))


def _hands(game: Game, seats: Sequence[Player], look: Look) -> list[tuple[str, tuple[Card, ...]]]:
    """Each seat's ten cards as they were played, and the skat."""
    language, order = look.language, ORDERS[game.contract.game_type if game.contract else GameType.GRAND]
    hands = []
    for seat in SEATS:
        played = tuple(word for mover, word in game.moves if mover == seat and word in DECK)
        declares = look.game_name(game.contract.game_type) if game.contract and seat == game.declarer else ""
        label = dotted(look.plain_name(seats[seat]), words.SEATS[seat](language), declares)
        hands.append((label, order.sort(game.hands[seat] + played)))
    hands.append((say.SKAT(language), game.deal[30:]))
    if game.skat and any(word == Act.PICK_UP for _, word in game.moves):
        hands.append((say.DISCARDS(language), game.skat))
    return hands


def _picture(hands: Sequence[tuple[str, Sequence[Card]]], look: Look) -> bytes:
    image = Image.new("RGB", (10 * _STEP + 2 * _MARGIN + 8, 4 * (_CARD + _LABEL) + _MARGIN), "#1f6b40")
    draw = ImageDraw.Draw(image)
    for index, (label, cards) in enumerate(hands):
        left = _MARGIN + 5 * _STEP if index > 3 else _MARGIN  # the discards lie beside the skat
        top = min(index, 3) * (_CARD + _LABEL) + _LABEL
        draw.text((left + 8, top - 10), printable(label), PAPER, font(34, bold=True), anchor="ls")
        for place, card in enumerate(cards):
            drawn = face(look, card).resize((_CARD, _CARD))
            image.paste(drawn, (left + place * _STEP, top), drawn)
    return png(image)
