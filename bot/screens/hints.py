"""A hint in words."""

from bot.screens import results
from bot.screens.look import Look
from bot.screens.prose import lines, small
from bot.screens.texts import Phrase
from bot.screens.texts import hand as hand_words
from bot.screens.texts import hints as say
from bot.views.advice import Hint, Plan, Reason
from rules import DECK, Contract
from rules.game import Act

_STEP = 5  # per cent; the guesses behind a chance tell no finer
_ACTS: dict[str, Phrase] = {
    Act.HOLD: hand_words.YES,
    Act.PASS: hand_words.PASS,
    Act.PICK_UP: hand_words.PICK_UP,
    Act.PUSH: hand_words.PUSH_UNSEEN,
}


def hint_text(hint: Hint, look: Look) -> str:
    advice = say.HINT(look.language, move=advised(hint, look), reason=reason_text(hint, look))
    return lines(advice, small(_chances(hint, look)))


def advised(hint: Hint, look: Look) -> str:
    """A bid is advised with all that may follow it."""
    if hint.plan and hint.reason in (Reason.WORTH_BIDDING, Reason.NEEDS_THE_SKAT):
        return say.UP_TO(look.language, limit=hint.plan.limit)
    return move_text(hint.move, look)


def move_text(move: str, look: Look) -> str:
    language, (word, *cards) = look.language, move.split(".")
    if word in DECK:
        return look.card_name(word)
    if word.isdecimal():
        return word
    if word in _ACTS:
        return f"{hand_words.PASS_ON(language)} {look.cards(cards)}" if cards else _ACTS[word](language)
    game = look.contract(Contract.parse(word))
    return say.DISCARDING(language, game=game, cards=look.cards(cards)) if cards else game


def reason_text(hint: Hint, look: Look) -> str:
    reason, card, plan = hint.reason, hint.about, hint.plan
    if not plan:
        return say.REASONS[reason](look.language, card=card and look.card_name(card))
    game = look.contract(plan.contract)
    if not plan.contract.is_null:
        game += " " + results.spitzen(plan.spitzen, look.language)
    if plan.beyond and reason is Reason.BID_TOO_HIGH:
        game = look.contract(plan.beyond[1])
    text = say.REASONS[reason](look.language, game=game, strength=_strength(plan, look.language), limit=plan.limit)
    if plan.beyond and reason is Reason.WORTH_BIDDING:
        text += " " + say.BEYOND(look.language, bid=plan.beyond[0], game=look.contract(plan.beyond[1]))
    return text


def _strength(plan: Plan, language: str) -> str:
    def counted(forms: tuple[Phrase, ...], count: int) -> str:
        return forms[count](language) if count < 2 else forms[2](language, n=say.NUMBERS(language).split()[count - 2])

    if plan.contract.is_null:
        return say.LOW_CARDS(language)
    return f"{counted(say.TRUMPS, plan.trumps)}, {counted(say.ACES, plan.aces)}"


def _chances(hint: Hint, look: Look) -> str:
    if not hint.chances:
        return ""
    language, (best, *others) = look.language, hint.chances
    said = [say.CHANCE(language, best=percent(best.share, language))]
    for card, share in others:
        alike = abs(share - best.share) * 100 < _STEP
        phrase = say.NEXT_AS_GOOD if alike else say.NEXT_BEST
        said.append(phrase(language, card=look.card_name(card), chance=percent(share, language)))
    return ", ".join(said)


def percent(share: float, language: str) -> str:
    """Never 0 or 100: guesses prove nothing."""
    rounded = _STEP * round(100 * share / _STEP)
    text = say.PERCENT(language, n=min(max(rounded, _STEP), 100 - _STEP))
    if rounded in (0, 100):
        return (say.ABOVE if rounded else say.BELOW)(language, percent=text)
    return text
