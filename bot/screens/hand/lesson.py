"""The hand during a lesson: the usual cards and buttons, and of the table only what has been explained."""

from bot.screens import felt
from bot.screens.course import LESSONS, is_current
from bot.screens.course.lesson import Lesson, Shown, Step
from bot.screens.course.taps import FirstGame
from bot.screens.guide import learn_button, rules_button
from bot.screens.hand import auction, augen, skat, taps, tricks
from bot.screens.hand.parts import MORE, Canvas, Focus
from bot.screens.hand.values import limits
from bot.screens.layout import BLUE, FELT, GOLD, GREEN, Box, Button, Option, Part, Row, Screen, Select
from bot.screens.look import Look
from bot.screens.prose import lines, small
from bot.screens.texts import Phrase
from bot.screens.texts import hand as hand_words
from bot.screens.texts import lessons as say
from rules import DECK, Card, Phase, SeatView
from rules.cards import JACKS, SUITS, TRUMP
from rules.game import Act

A_HAND_GAME = "GH"  # stands for all of them: it is taken back


class _Names(dict[str, str]):
    """What a lesson's words may name, in this reader's deck."""

    def __init__(self, look: Look, left: str, right: str) -> None:
        super().__init__({suit: look.suit_name(suit) for suit in SUITS}, left=left, right=right)
        self["suits"] = ", ".join(_suit(suit, look) for suit in SUITS)
        self.update(jack=look.rank_name("J"), jacks=look.jacks, queen=look.rank_name("Q"))
        self._look = look

    def __missing__(self, cards: str) -> str:
        return _card(cards, self._look) if cards in DECK else self._look.cards(cards.split())


def _card(card: Card, look: Look) -> str:
    return f"{look.card(card)}\xa0{look.card_name(card)}"


def _suit(suit: str, look: Look) -> str:
    return f"{look.card(suit)}\xa0{look.suit_name(suit)}"


def _worded(phrase: Phrase, canvas: Canvas, lesson: Lesson) -> str:
    look = canvas.look
    left, right = (look.plain_name(canvas.table.seats[(lesson.seat + after) % 3]) for after in (1, 2))
    return phrase(look.language).format_map(_Names(look, left, right))


def screen(canvas: Canvas) -> Screen:
    table, language, game = canvas.table, canvas.language, canvas.table.game
    script = table.terms.script
    if not script or not game or table.last_deal or not is_current(table.terms):
        return say.PUT_ASIDE(language), Row((learn_button(language),))
    lesson, made = LESSONS[script.lesson], game.step - len(table.terms.positions[0].moves)
    title = f"### {script.lesson + 1}/{len(LESSONS)} · {lesson.title(language)}"
    if made == len(lesson.moves):
        parts = _closing(canvas, game, lesson, title, script.lesson + 1)
    elif canvas.view.me.id in table.away:
        parts = [Box((title,)), Row((Button(taps.ComeBack(table.id), hand_words.IM_BACK(language), GREEN),))]
    else:
        parts = _teaching(canvas, game, lesson, title, lesson.step_at(made))
    return *parts, *_controls(canvas)


def _teaching(canvas: Canvas, game: SeatView, lesson: Lesson, title: str, step: Step) -> list[Part]:
    if step.discarding and len(canvas.view.discards) < 2:
        step = step.discarding
    if not game.legal:
        asked = say.WELL_DONE(canvas.language, name=canvas.look.plain_name(canvas.table.seats[game.turn]))
    else:
        asked = lines(_objection(canvas, game, lesson, step), f"👉 **{_worded(step.task, canvas, lesson)}**")
    reminder = _worded(lesson.reminder, canvas, lesson) if lesson.reminder else ""
    told = Box((lines(title, _worded(step.told, canvas, lesson), small(reminder)),), FELT)
    table = _boxed(_middle(canvas, game, lesson), GOLD if game.legal else None)
    return [told, *table, lines(canvas.focus.notice, asked), *_cards_and_buttons(canvas, game, step)]


def _closing(canvas: Canvas, game: SeatView, lesson: Lesson, title: str, following: int) -> list[Part]:
    language = canvas.language
    parts: list[Part] = [Box((lines(title, canvas.focus.notice, _worded(lesson.closing, canvas, lesson)),), FELT)]
    if game.phase is Phase.PLAY:
        last_trick = felt.last_trick(canvas.table, game, canvas.look) if game.tricks else ""
        parts += _boxed(lines(_game(canvas, game, lesson), last_trick, _augen(canvas, game, lesson)), None)
    if following < len(LESSONS):
        return [*parts, Row((Button(taps.ToLesson(*canvas.in_game, following), say.NEXT(language), GREEN),))]
    return [*parts, say.FINISHED(language), Row((Button(FirstGame(), say.FIRST_GAME(language)),))]


def _boxed(text: str, accent: int | None) -> list[Box]:
    return [Box((text,), accent)] if text else []


def _middle(canvas: Canvas, game: SeatView, lesson: Lesson) -> str:
    table, look = canvas.table, canvas.look
    if game.phase is Phase.AUCTION:
        return felt.middle(table, look)
    if game.phase is not Phase.PLAY:
        news = game.picked_up and len(canvas.view.discards) < 2
        return hand_words.FOUND(look.language, cards=look.cards(game.picked_up)) if news else ""
    return lines(
        _game(canvas, game, lesson),
        felt.played(table, game, look),
        felt.last_trick(table, game, look) if game.tricks else "",
        _augen(canvas, game, lesson),
    )


def _game(canvas: Canvas, game: SeatView, lesson: Lesson) -> str:
    assert game.contract
    if lesson.shown is Shown.TRUMPS:
        return say.TRUMPS_ARE(canvas.language, suit=_suit(game.contract.game_type, canvas.look))
    return felt.contract(canvas.table, game, canvas.look) if lesson.shown is Shown.AUGEN else ""


def _augen(canvas: Canvas, game: SeatView, lesson: Lesson) -> str:
    return augen.running(canvas.table, game, canvas.look) if lesson.shown is Shown.AUGEN else ""


def _objection(canvas: Canvas, game: SeatView, lesson: Lesson, step: Step) -> str:
    tried = canvas.focus.asking or canvas.view.taken_back  # a game that is asked about twice is never the right one
    if not tried:
        return ""
    if game.phase is Phase.PLAY and tried not in game.legal:
        why = _must_follow(game, tried, canvas.look)
    else:
        phrase = step.special.get(tried.split(".")[0], step.wrong)
        assert phrase
        why = _worded(phrase, canvas, lesson)
    return say.TAKEN_BACK(canvas.language, why=why)


def _must_follow(game: SeatView, card: Card, look: Look) -> str:
    language, led = look.language, game.order.suit_of[game.trick[0]]
    suit = say.TRUMPS(language) if led == TRUMP else look.suit_name(led)
    if card in JACKS and card[0] == led:
        return say.JACK_IS_A_TRUMP(language, card=_card(card, look), suit=suit)
    return say.MUST_FOLLOW(language, suit=suit)


def _cards_and_buttons(canvas: Canvas, game: SeatView, step: Step) -> list[Part]:
    look, language = canvas.look, canvas.language
    plain = Canvas(canvas.view, look, Focus())  # a lesson has none of the usual menus and questions
    if game.phase is Phase.PLAY:
        return list(tricks.prompt(plain, game).parts)
    if game.phase is Phase.DECLARING:
        return [part for part in skat.prompt(plain, game).parts if not _too_early(part)]
    cards = lines(auction.held_cards(game.hand, look), limits(game.hand, look) if step.values else "")
    if game.phase is Phase.AUCTION:
        return [cards, *(part for part in auction.prompt(plain, game).parts if isinstance(part, Row))]
    pick_up = canvas.move(Act.PICK_UP, hand_words.PICK_UP(language), GREEN)
    return [cards, Row((pick_up, canvas.move(A_HAND_GAME, hand_words.PLAY_HAND(language), BLUE)))]


def _too_early(part: Part) -> bool:
    """The games are explained once two cards are put away."""
    return isinstance(part, Row) and isinstance(part.buttons[0].tap, taps.TooEarly)


def _controls(canvas: Canvas) -> list[Part]:
    language = canvas.language
    if canvas.focus.menu != MORE:
        return [Row((canvas.menu(MORE, say.LESSONS(language)), rules_button(language, canvas.table.id)))]
    options = tuple(Option(str(number), f"{number + 1}. {each.title(language)}") for number, each in enumerate(LESSONS))
    choice = Select(taps.ToLesson(*canvas.in_game, None), say.PICK(language), options)
    return [choice, Row((canvas.menu("", hand_words.BACK(language)),))]
