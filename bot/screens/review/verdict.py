"""A review's first screen: the result, and the decisions that cost most."""

from collections.abc import Sequence

from bot.screens import results
from bot.screens.club.parts import sections
from bot.screens.layout import Box, Button, Row, Screen, rows
from bot.screens.look import Look
from bot.screens.prose import lines, small
from bot.screens.review import findings
from bot.screens.review.taps import VERDICT, ShowInChannel, TryAgain, TurnTo
from bot.screens.table import my_cards
from bot.screens.texts import review as say
from bot.views.advice import Mistake, Review
from bot.views.review import Reviewed, steps_of
from rules.value import Score, score

MOST_MISTAKES, MOST_TURNING_POINTS = 3, 2


def waiting_screen(view: Reviewed, look: Look) -> Screen:
    """It has no buttons, so that nothing can have replaced it when the verdict comes."""
    return (Box((_result(view, look), say.THINKING(look.language))),)


def verdict_screen(view: Reviewed, reviews: Sequence[Review], look: Look) -> Screen:
    """`reviews` are those of the viewer's seat, or of all three if he did not play."""
    language, game = look.language, (view.list_id, view.line.number)
    step_at = {at: findings.step_name(step, language) for step in steps_of(view.game) for at in step.moves}
    costliest = findings.blamed(view, reviews)[:MOST_MISTAKES]
    again = [
        Button(TryAgain(*game, each.seat, each.at), say.AGAIN_FROM(language, step=step_at[each.at]))
        for each in costliest
    ]
    seat = view.seat_to_try
    others = [Button(TurnTo(*game, VERDICT + 1), say.STEP_THROUGH(language))]
    if all(each.tap != TryAgain(*game, seat, 0) for each in again):
        others.append(Button(TryAgain(*game, seat, 0), say.AGAIN(language)))
    if view.shareable:
        others.append(Button(ShowInChannel(*game), say.SHOW_IN_CHANNEL(language)))
    if view.at_table:  # this message has pushed his hand up
        others.append(my_cards(view.list_id, language))
    texts = (
        _result(view, look),
        _mistakes(view, costliest, step_at, look),
        _with_open_cards(view, reviews, step_at, look),
    )
    return sections(*texts), *([Row(tuple(again))] if again else []), *rows(others, 2)


def _result(view: Reviewed, look: Look) -> str:
    result = view.line.result
    return lines(
        f"### {findings.title(view, look)}",
        small(results.explain(result, look, view.game.skat)) if result else "",
        _needed(result, look.language) if isinstance(result, Score) and result.overbid else "",
    )


def _needed(overbid: Score, language: str) -> str:
    plain = overbid.facts._replace(made=True, schneider=False, schwarz=False)
    if not score(plain._replace(schneider=True)).overbid:
        return say.NEEDED_SCHNEIDER(language, bid=plain.bid)
    best = score(plain._replace(schwarz=True))
    return (say.NOTHING_WOULD_DO if best.overbid else say.NEEDED_SCHWARZ)(language, bid=plain.bid, most=best.reached)


def _mistakes(view: Reviewed, costliest: Sequence[Mistake], step_at: dict[int, str], look: Look) -> str:
    language, played = look.language, view.seat is not None
    stood_in = any(view.seat in (None, view.game.moves[at][0]) for at in view.stood_in)
    note = small(say.STAND_IN_PLAYED(language)) if stood_in else ""
    if not costliest:
        return lines((say.YOU_DID_WELL if played else say.THEY_DID_WELL)(language), note)
    return lines(
        (say.YOU_ERRED if played else say.THEY_ERRED)(language),
        small(say.HOW_JUDGED(language)),
        *(
            findings.mistake_text(view, each, f"❗ {_where(view, each.seat, step_at[each.at], look)}", look)
            for each in costliest
        ),
        note,
    )


def _with_open_cards(view: Reviewed, reviews: Sequence[Review], step_at: dict[int, str], look: Look) -> str:
    language, hindsight = look.language, reviews[0].hindsight
    if not hindsight:
        return ""
    winnable = (say.WINNABLE if hindsight.winnable else say.NOT_WINNABLE)(language)
    augen = "." if hindsight.best_augen is None else say.BEST_AUGEN(language, augen=hindsight.best_augen)
    points = [each for each in findings.unforeseen(view, reviews) if each.decisive and view.seat in (None, each.seat)]
    return lines(
        f"{say.OPEN_CARDS(language)} {winnable}{augen}",
        *(
            findings.turning_text(each, f"🔍 {_where(view, each.seat, step_at[each.at], look)}", look)
            for each in points[-MOST_TURNING_POINTS:]
        ),
        small(say.ONLY_OPEN(language)) if points else "",
    )


def _where(view: Reviewed, seat: int, step: str, look: Look) -> str:
    return f"**{step}**:" if seat == view.seat else f"**{step}**, {look.name(view.seats[seat])}:"
