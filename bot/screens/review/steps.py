"""One step of a game with all hands open. Cards are text here, so that a step uploads nothing."""

from collections.abc import Iterator, Sequence

from bot.screens import results
from bot.screens.club.parts import sections
from bot.screens.layout import Button, Option, Row, Screen, Select
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, small
from bot.screens.review import findings
from bot.screens.review.taps import VERDICT, TryAgain, TurnTo
from bot.screens.texts import cards as words
from bot.screens.texts import review as say
from bot.screens.texts import table as table_words
from bot.views.advice import Decision, Mistake, Review
from bot.views.review import Reviewed, Step, steps_of
from rules import DECK, Contract, GameType, Phase
from rules.auction import highest_bids, spoken
from rules.cards import ORDERS, SEATS, augen
from rules.game import Act
from rules.value import Score

_DOUBLINGS: dict[str, str] = {Act.KONTRA: "Kontra", Act.RE: "Re"}


def step_screen(view: Reviewed, reviews: Sequence[Review], page: int, look: Look) -> Screen:
    """`reviews` are those of all three seats. The first step is page 1."""
    language, steps, game = look.language, steps_of(view.game), (view.list_id, view.line.number)
    page = min(max(page, 1), len(steps))
    step, mistakes = steps[page - 1], findings.blamed(view, reviews)
    here = sorted(each for each in mistakes if each.at in step.moves)
    heading = say.STEP_TITLE(language, n=view.line.number, step=findings.step_name(step, language))
    texts = (
        lines(f"### {heading}", *_hands(view, step, look)),
        lines(*_what_happened(view, step, look)),
        lines(*_findings(view, step, here, reviews, look)),
    )
    turning = [Button(TurnTo(*game, page - 1), "◀")]
    if page < len(steps):
        turning.append(Button(TurnTo(*game, page + 1), "▶"))
    elif page > 1:
        turning.append(Button(TurnTo(*game, VERDICT), say.VERDICT(language)))
    if again := _try_again(view, step, here):
        turning.append(Button(again, say.AGAIN_FROM_HERE(language)))
    options = [Option(str(VERDICT), say.VERDICT(language))]
    for number, each in enumerate(steps, 1):
        mark = " ❗" if any(mistake.at in each.moves for mistake in mistakes) else ""
        options.append(Option(str(number), findings.step_name(each, language) + mark))
    return (
        sections(*texts),
        Row(tuple(turning)),
        Select(TurnTo(*game), say.JUMP(language), tuple(options)),
    )


def _hands(view: Reviewed, step: Step, look: Look) -> Iterator[str]:
    """As they were when the step began."""
    language, game, contract = look.language, step.before, view.game.contract
    order = ORDERS[contract.game_type if contract and game.phase is not Phase.AUCTION else GameType.GRAND]
    for seat in SEATS:
        role = look.contract(game.contract) if game.contract and seat == game.declarer else ""
        if game.phase is Phase.AUCTION:
            role = highest_bid(view, seat, language)
        yield small(dotted(f"**{look.name(view.seats[seat])}**", words.SEATS[seat](language), role))
        yield look.cards(order.sort(game.hands[seat]))
    yield table_words.SKAT(language, cards=look.cards(game.skat))


def _what_happened(view: Reviewed, step: Step, look: Look) -> Iterator[str]:
    moves, result = [view.game.moves[at] for at in step.moves], view.line.result
    if step.before.phase is Phase.PLAY:
        yield from _trick(view, step, look)
    elif step.before.phase is not Phase.AUCTION:
        yield from (_with_the_skat(view, seat, word, look) for seat, word in moves)
    yield dotted(*(f"**{_DOUBLINGS[w]}** ({look.name(view.seats[seat])})" for seat, w in moves if w in _DOUBLINGS))
    if step.moves.stop == len(view.game.moves) and isinstance(result, Score):
        yield results.ending(result, look.language)


def highest_bid(view: Reviewed, seat: int, language: str) -> str:
    return f"**{highest_bids(spoken(view.game.moves))[seat] or table_words.PASSES(language)}**"


def _with_the_skat(view: Reviewed, seat: int, move: str, look: Look) -> str:
    language, (word, *cards) = look.language, move.split(".")
    if word in (Act.TIME_OUT, Act.LEAVE):
        return words.BROKEN_OFF(language)
    if word == Act.PICK_UP:
        done = say.PICKED_UP(language)
    elif word == Act.PUSH:
        done = say.PASSED_ON(language, cards=look.cards(cards)) if cards else say.PUSHED_UNSEEN(language)
    else:
        discarded = say.DONE[Decision.DISCARD](language, cards=look.cards(cards)) if cards else ""
        done = dotted(discarded, say.DONE[Decision.GAME](language, game=f"**{look.contract(Contract.parse(word))}**"))
    return f"{look.name(view.seats[seat])}: {done}"


def _trick(view: Reviewed, step: Step, look: Look) -> Iterator[str]:
    game = step.after
    winner = game.tricks[-1].winner if len(game.tricks) > len(step.before.tricks) else None
    for seat, word in (view.game.moves[at] for at in step.moves):
        card = word.removeprefix(f"{Act.VIOLATION}.")
        if card in DECK:
            name = look.name(view.seats[seat])
            yield f"{look.card(card)} **{name} ✓**" if seat == winner else f"{look.card(card)} {name}"
    if winner is None or not game.contract or game.contract.is_null:
        return
    if game.declarer is None:
        yield small(dotted(*(f"{look.name(view.seats[seat])} {game.augen_taken((seat,))}" for seat in SEATS)))
    else:
        own = game.augen_taken((game.declarer,)) + augen(game.skat)
        yield small(say.AUGEN_NOW(look.language, own=own, theirs=game.augen_taken(game.defenders)))


def _findings(
    view: Reviewed, step: Step, mistakes: Sequence[Mistake], reviews: Sequence[Review], look: Look
) -> Iterator[str]:
    for mistake in mistakes:
        yield findings.mistake_text(view, mistake, f"❗ **{look.name(view.seats[mistake.seat])}**:", look)
    points = [point for point in findings.unforeseen(view, reviews) if point.at in step.moves]
    for point in points:
        yield findings.turning_text(point, f"🔍 **{look.name(view.seats[point.seat])}**:", look)
    if points:
        yield small(say.ONLY_OPEN(look.language))


def _try_again(view: Reviewed, step: Step, mistakes: Sequence[Mistake]) -> TryAgain | None:
    """From the viewer's mistake in this step, else from its start."""
    seat = view.seat_to_try
    at = next((each.at for each in mistakes if each.seat == seat), step.moves.start)
    return TryAgain(view.list_id, view.line.number, seat, at) if len(step.before.hands[seat]) > 1 else None
