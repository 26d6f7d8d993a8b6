"""The hand during trick play."""

from bot.screens.hand import taps
from bot.screens.hand.parts import Canvas, Prompt
from bot.screens.layout import BLUE, GREY, rows
from bot.screens.look import NO_CARD, Look
from bot.screens.prose import dotted, lines, small
from bot.screens.texts import hand as say
from rules import Card, SeatView
from rules.cards import JACKS, TRUMP
from rules.game import Act


def prompt(canvas: Canvas, game: SeatView) -> Prompt:
    assert game.seat is not None
    language, played = canvas.language, game.played_by(game.seat)
    on_turn = bool(game.legal) and len(game.hand) > 1  # the last trick plays itself
    marked = game.legal if on_turn and not game.rules.strict else ()
    may_lead_wrongly = game.rules.strict and not game.trick
    step = game.step if game.legal or may_lead_wrongly else None
    slots = [
        canvas.face(taps.Menu(canvas.table.id, f"gone{slot}"), NO_CARD)
        if card in played
        else canvas.face(taps.PlayCard(*canvas.in_game, step, card), card, BLUE if card in marked else GREY)
        for slot, card in enumerate(game.order.sort(game.hand + played))
    ]
    asked = (say.YOUR_CARD if game.trick else say.YOUR_LEAD)(language) if on_turn else ""
    if game.offer and game.seat in game.offer.waiting_for:
        asked = say.YOUR_REPLY(language)
    return Prompt(asked, _offers(canvas, game), rows(slots))


def _offers(canvas: Canvas, game: SeatView) -> str:
    language, offer = canvas.language, game.offer
    if not offer:
        secret = say.GIVING_UP(language) if game.giving_up else ""
        partner = say.PARTNER_PLAYS_ON(language) if canvas.view.partner_plays_on else ""
        return lines(_rebuff(canvas, game), small(secret or partner))
    if game.seat not in offer.waiting_for:
        return small(say.OFFER_WAITS(language))
    if offer.act is Act.CLAIM:
        phrase = say.OFFER_CLAIM_NULL if game.contract and game.contract.is_null else say.OFFER_CLAIM
    else:
        phrase = say.OFFER_DEFENDERS if game.seat == game.declarer else say.OFFER_GIVE_UP
    return f"**{phrase(language, name=canvas.look.name(canvas.table.seats[offer.by]))}**"


def _rebuff(canvas: Canvas, game: SeatView) -> str:
    language, rebuff = canvas.language, canvas.view.rebuff
    if not rebuff or rebuff.by == game.seat:
        return ""
    claimed = rebuff.offer is Act.CLAIM
    if rebuff.by is None:
        said = (say.CLAIM_LAPSED if claimed else say.GIVE_UP_LAPSED)(language)
    else:
        refused = say.CLAIM_REFUSED if claimed else say.GIVE_UP_REFUSED
        said = refused(language, name=canvas.look.name(canvas.table.seats[rebuff.by]))
    return f"**{said}** {say.PLAY_ON_OPEN(language)}" if claimed and game.seat == game.declarer else small(said)


def why_not(game: SeatView, card: Card, look: Look) -> str:
    """Why this card does not follow suit."""
    lead, order = game.trick[0], game.order
    suit = order.suit_of[lead]
    follow = say.FOLLOW(look.language, suit=say.TRUMP(look.language) if suit == TRUMP else look.suit_name(suit))
    misled = card[0] == lead[0] and (card in JACKS or lead in JACKS)
    return dotted(follow, say.JACKS_ARE_TRUMPS(look.language, jacks=look.jacks) if misled else "")
