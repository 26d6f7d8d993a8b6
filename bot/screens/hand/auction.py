"""The hand during the auction."""

from functools import lru_cache

from bot.screens.hand import taps
from bot.screens.hand.parts import Canvas, Prompt
from bot.screens.hand.values import limits
from bot.screens.layout import GREEN, MOST_OPTIONS, RED, Option, Part, Row, Select
from bot.screens.look import Look
from bot.screens.prose import lines
from bot.screens.texts import hand as say
from rules import BIDS, Card, SeatView
from rules.auction import highest_bids
from rules.cards import VORHAND
from rules.contracts import bids_above
from rules.game import Act

LIMITS = BIDS[: MOST_OPTIONS - 1]


def held_cards(hand: tuple[Card, ...], look: Look) -> str:
    """While no card can be played, they are text, which Discord draws larger than a button's face."""
    return lines(f"# {look.cards(hand[:5])}", f"# {look.cards(hand[5:])}")


def prompt(canvas: Canvas, game: SeatView) -> Prompt:
    look, language = canvas.look, canvas.language
    parts: list[Part] = [lines(held_cards(game.hand, look), limits(game.hand, look))]
    if (game.seat, Act.PASS) in game.auction:
        return Prompt(parts=parts)
    parts.append(Select(taps.Limit(*canvas.in_game), say.LIMIT(language), _limit_options(canvas.view.limit, language)))
    if not game.legal:  # the row keeps its place, so that nothing else slides under the thumb
        return Prompt(parts=[*parts, Row((canvas.menu("wait", say.WAIT(language)),))])
    word, passing = game.legal[0], canvas.move(Act.PASS, say.PASS(language), RED)
    if word == Act.HOLD:
        caller = look.name(canvas.table.seats[game.caller])
        hold = canvas.move(word, f"{say.YES(language)}, {game.bid}", GREEN)
        if _jumped(game):  # a tap that was meant for the next small step lands on nothing
            buttons = Row((canvas.menu("wait", say.JUMPED(language)), passing, hold))
            return Prompt(say.YOUR_ANSWER_TO_JUMP(language, name=caller, bid=game.bid), parts=[*parts, buttons])
        return Prompt(say.YOUR_ANSWER(language, name=caller, bid=game.bid), parts=[*parts, Row((hold, passing))])
    if game.seat == VORHAND:
        asked, label = say.YOUR_CHOICE(language), say.PLAY_18(language)
    else:
        asked, label = say.YOUR_BID(language, bid=word), word
    if word == Act.PASS:  # nothing is above 264
        return Prompt(say.YOUR_CARD(language), parts=[*parts, Row((passing,))])
    return Prompt(asked, parts=[*parts, Row((canvas.move(word, label, GREEN), passing))])


def _jumped(game: SeatView) -> bool:
    before = max(highest_bids(game.auction[:-1]))
    return game.bid > bids_above(before)[0]


@lru_cache(maxsize=256)
def _limit_options(limit: int, language: str) -> tuple[Option, ...]:
    """The same throughout the auction: Discord fails a pick that is no longer among them."""
    bids = (Option(str(bid), say.LIMIT_OPTION(language, bid=bid), bid == limit) for bid in LIMITS)
    return (Option("0", say.NO_LIMIT(language)), *bids) if limit else tuple(bids)
