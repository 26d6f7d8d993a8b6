"""Mistakes and turning points in words."""

from collections.abc import Sequence

from bot.screens import hints, results
from bot.screens.look import Look
from bot.screens.prose import lines, signed, small
from bot.screens.texts import review as say
from bot.views.advice import Decision, Mistake, Reason, Review, TurningPoint
from bot.views.review import Reviewed, Step
from rules import Contract, Phase
from rules.auction import highest_bids, spoken
from rules.cards import SEATS
from rules.game import Act

_SAYS_NOTHING = (Reason.BEST_ON_AVERAGE, Reason.BEST_GAME, Reason.SKAT_HELPS, Reason.PASS_ON_DANGER)


def title(view: Reviewed, look: Look) -> str:
    return say.TITLE(look.language, n=view.line.number, result=results.in_brief(view.line, view.players, look))


def step_name(step: Step, language: str) -> str:
    game = step.before
    if game.phase is not Phase.PLAY:
        return {Phase.AUCTION: say.AUCTION, Phase.PUSHING: say.PUSHING}.get(game.phase, say.DECLARATION)(language)
    return say.ENDING(language) if step.after.hands == game.hands else say.TRICK(language, n=len(game.tricks) + 1)


def blamed(view: Reviewed, reviews: Sequence[Review]) -> list[Mistake]:
    """The costliest first. A seat's bids repeat each other, so they count as one: from the first, at the worst cost."""
    made = [each for review in reviews for each in review.mistakes if each.at not in view.stood_in]
    found = [each for each in made if each.decision is not Decision.BID]
    for seat in SEATS:
        if bids := [each for each in made if each.decision is Decision.BID and each.seat == seat]:
            found.append(bids[0]._replace(cost=max(each.cost for each in bids)))
    return sorted(found, key=lambda each: -each.cost)


def unforeseen(view: Reviewed, reviews: Sequence[Review]) -> list[TurningPoint]:
    """Those that were no clear mistake at the table."""
    hindsight, clear = reviews[0].hindsight, {each.at for review in reviews for each in review.mistakes}
    return [point for point in hindsight.turning_points if point.at not in clear | view.stood_in] if hindsight else []


def mistake_text(view: Reviewed, mistake: Mistake, label: str, look: Look) -> str:
    """Reasons say "you", so only the viewer's own mistakes get one."""
    language, better = look.language, mistake.better
    explained = mistake.seat == view.seat and better.reason not in _SAYS_NOTHING
    cost = f"·\xa0{signed(-mistake.cost)}"
    if mistake.decision is Decision.CARD:
        cards = say.CARD_FOR_CARD(language, played=look.card(mistake.played), better=look.card(better.move))
        said = [f"{label} {cards} {cost}"]
    else:
        said = [f"{label} {_done(view, mistake, look)} {cost}", say.BETTER(language, move=_better(mistake, look))]
    return lines(
        *said,
        small(hints.reason_text(better, look)) if explained else "",
        small(_chances(mistake, language)),
    )


def _done(view: Reviewed, mistake: Mistake, look: Look) -> str:
    language, (word, *cards) = look.language, mistake.played.split(".")
    if mistake.decision in (Decision.BID, Decision.PASS):
        bids = highest_bids(spoken(view.game.moves))
        return say.DONE[mistake.decision](language, bid=bids[mistake.seat])
    if word == Act.PICK_UP:
        return say.PICKED_UP(language)
    if word == Act.PUSH:
        return say.PASSED_ON(language, cards=look.cards(cards))
    return say.DONE[mistake.decision](language, game=look.contract(Contract.parse(word)), cards=look.cards(cards))


def _better(mistake: Mistake, look: Look) -> str:
    better = mistake.better
    word, *cards = better.move.split(".")
    if mistake.decision is Decision.DISCARD and word != Act.PUSH:
        return say.PUT_AWAY(look.language, cards=look.cards(cards))
    if better.plan and better.reason in (Reason.WORTH_BIDDING, Reason.NEEDS_THE_SKAT):
        return say.BID_ON(look.language, limit=better.plan.limit)
    return hints.move_text(better.move, look)


def _chances(mistake: Mistake, language: str) -> str:
    """Nothing where the better move only plays for a higher value."""
    if not mistake.better.chances:
        return ""
    better, played = (chance.share for chance in mistake.better.chances)
    said = hints.percent(better, language), hints.percent(played, language)
    return say.CHANCES(language, better=said[0], played=said[1]) if better > played and said[0] != said[1] else ""


def turning_text(point: TurningPoint, label: str, look: Look) -> str:
    phrase = say.TURNS_THE_GAME if point.decisive else say.TURNS_SCHNEIDER
    return f"{label} {phrase(look.language, played=look.card(point.played), better=look.card(point.better))}"
