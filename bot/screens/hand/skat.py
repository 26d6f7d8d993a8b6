"""The hand while the skat is picked up, put away or pushed on, and while the game is chosen."""

from collections.abc import Iterable

from bot.screens.hand import risks, taps
from bot.screens.hand.auction import held_cards
from bot.screens.hand.parts import HAND_GAMES, MORE, Canvas, Prompt
from bot.screens.hand.values import values
from bot.screens.layout import BLUE, GREEN, GREY, Button, Part, Row, rows
from bot.screens.look import NO_CARD, Look
from bot.screens.prose import dotted, lines, small
from bot.screens.texts import hand as say
from rules import Card, Contract, Phase, SeatView
from rules.cards import JACKS, SUITS
from rules.game import Act
from rules.skat import contracts
from rules.value import worth


def prompt(canvas: Canvas, game: SeatView) -> Prompt:
    language, cards = canvas.language, held_cards(game.hand, canvas.look)
    if not game.legal:
        return Prompt(parts=[cards])
    if len(game.hand) > 10:
        return _discarding(canvas, game)
    pick_up = canvas.move(Act.PICK_UP, say.PICK_UP(language), GREEN)
    if game.phase is Phase.PUSHING:
        push = canvas.move(Act.PUSH, say.PUSH_UNSEEN(language), BLUE)
        return Prompt(say.YOUR_PUSH(language), parts=[cards, Row((pick_up, push))])
    if canvas.focus.menu.startswith(HAND_GAMES):
        return _hand_games(canvas, game, cards)
    buttons = Row((pick_up, canvas.menu(HAND_GAMES, say.PLAY_HAND(language), BLUE)))
    return Prompt(
        say.YOUR_SKAT(language, bid=game.bid), parts=[lines(cards, small(values(game.hand, canvas.look))), buttons]
    )


def _hand_games(canvas: Canvas, game: SeatView, cards: str) -> Prompt:
    language, chosen = canvas.language, canvas.focus.menu.removeprefix(HAND_GAMES)
    code = chosen if chosen == "O" else "H" + chosen
    offered = [each for each in contracts(game.bid, hand=True) if each.is_null or str(each)[1:] == code]
    marks = [
        canvas.menu(HAND_GAMES, f"✓ {label(language)}")
        if mark == chosen
        else canvas.menu(HAND_GAMES + mark, label(language))
        for mark, label in say.MARKS.items()
    ]
    # Grey rows lie where "Hand spielen" was, whether the message grows up or down: a double tap declares nothing.
    parts: list[Part] = [cards, Row(tuple(marks)), *_games(canvas, game, offered, ())]
    text = small(dotted(say.BID_WAS(language, bid=game.bid), say.VALUES_WITHOUT_SKAT(language)))
    return Prompt(say.YOUR_HAND_GAME(language), text, parts)


def _discarding(canvas: Canvas, game: SeatView) -> Prompt:
    look, language, discards = canvas.look, canvas.language, canvas.view.discards
    ready, pushing = len(discards) == 2, game.phase is Phase.PUSHING
    buttons = [
        Button(taps.Discard(*canvas.in_game, False, card), "↩")
        if card in discards
        else canvas.face(
            taps.Discard(*canvas.in_game, True, card), card, GREY if ready or (pushing and card in JACKS) else BLUE
        )
        for card in game.hand
    ]
    put_away = say.DISCARDED(language, cards=look.cards((*discards, NO_CARD, NO_CARD)[:2]))
    parts: list[Part] = [*rows(buttons), f"### {put_away}"]
    if pushing:
        push = canvas.move(".".join((Act.PUSH, *discards)), say.PASS_ON(language), GREEN)
        parts.append(Row((push if ready else Button(taps.TooEarly(*canvas.in_game, Act.PUSH), push.label),)))
    elif canvas.focus.menu != MORE:  # both together would pass Discord's 40 components
        parts += _games(canvas, game, contracts(game.bid, hand=False), discards)
    text = dotted(
        say.FOUND(language, cards=look.cards(game.picked_up)), "" if pushing else say.BID_WAS(language, bid=game.bid)
    )
    return Prompt((say.YOUR_GAME if ready and not pushing else say.YOUR_DISCARD)(language), text, parts)


def _games(canvas: Canvas, game: SeatView, offered: Iterable[Contract], discards: tuple[Card, ...]) -> list[Row]:
    """The games are there from the start, grey until two cards are put away, so that no row moves."""
    ready = len(game.hand) - len(discards) == 10
    buttons = []
    for contract in offered:
        value, word = worth(contract, game.hand), ".".join((str(contract), *discards))
        tap: taps.InGame = taps.TooEarly(*canvas.in_game, str(contract))
        if ready:
            tap = (
                taps.Ask(*canvas.in_game, word)
                if risks.asks_twice(game, contract)
                else taps.Move(*canvas.in_game, game.step, word)
            )
        style = GREY if not ready or canvas.focus.asking else GREEN if value >= game.bid else BLUE
        if contract.game_type in SUITS:
            buttons.append(canvas.face(tap, contract.game_type, style, str(value)))
        else:
            buttons.append(Button(tap, f"{short_name(contract, canvas.look)} {value}", style))
    return rows(buttons, 3)


def short_name(contract: Contract, look: Look) -> str:
    return "Null ouvert" if contract.is_null and contract.ouvert else look.game_name(contract.game_type)
