"""A result, counted aloud as at the table."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from bot.screens.naming import Naming
from bot.screens.prose import dotted, signed
from bot.screens.texts import ENGLISH
from bot.screens.texts import cards as words
from bot.screens.texts import table as say
from rules import Card, Game, HouseRules
from rules.bock import BockDeal, trigger
from rules.cards import ALL_AUGEN, ORDERS
from rules.game import End
from rules.scorelist import MOST_DEALS, SERIES_ROUNDS, Line, Player, PlayerId, Ruling, chairs
from rules.value import DURCHMARSCH, RamschScore, Result, Score

if TYPE_CHECKING:
    from bot.screens.look import Look


def spitzen(count: int, language: str) -> str:
    return (words.WITH if count > 0 else words.WITHOUT)(language, n=abs(count))


def explain(result: Result | Ruling, look: Naming, skat: Sequence[Card] = ()) -> str:
    """For example "Mit 2, Spiel 3, Hand 4 × Herz 10 = 40 · gewonnen mit 74 : 46"."""
    language = look.language
    if result is None:
        return words.PASSED(language)
    if isinstance(result, Ruling):
        return words.RULING(language)
    if isinstance(result, RamschScore):
        return dotted("Ramsch", " : ".join(map(str, result.augen)), ramsch_sum(result, language))
    facts = result.facts
    if facts.contract.is_null:
        count = f"{look.contract(facts.contract)} = {result.value}"
    else:
        steps = [
            f"{words.LEVELS[level](language)} {n}" for n, level in enumerate(result.levels, abs(facts.spitzen) + 1)
        ]
        count = ", ".join([spitzen(facts.spitzen, language).capitalize(), *steps])
        count += f" × {look.game_name(facts.contract.game_type)} {result.base} = {result.reached}"
    if result.overbid:
        raised = words.OVERBID(
            language, bid=facts.bid, times=result.value // result.base, base=result.base, value=result.value
        )
        count = dotted(count, _spoiler(result, look, skat), raised)
    outcome = (words.WON if result.won else words.LOST)(language)
    if facts.augen is not None:
        outcome = words.AUGEN(language, outcome=outcome, own=facts.augen, theirs=ALL_AUGEN - facts.augen)
    if not result.won:
        outcome += ", " + words.COUNTS_DOUBLE(language, points=signed(result.points))
    return dotted(count + doublings(result), ending(result, language), outcome)


def doublings(result: Score) -> str:
    facts = result.facts
    said = [word for word, so in (("Kontra", facts.kontra), ("Re", facts.re), ("Bock", facts.bock)) if so]
    return "".join(f", {word} {result.value * 2**times}" for times, word in enumerate(said, 1))


def ending(result: Score, language: str) -> str:
    facts = result.facts
    if phrase := words.ENDINGS.get((facts.end, facts.declarer_ended)):
        decided = facts.end is not End.CLAIMED and result.won == facts.declarer_ended
        return f"{phrase(language)}, {words.ALREADY_DECIDED(language)}" if decided else phrase(language)
    return words.MISSED(language) if facts.contract.schneider and not facts.made else ""


def ramsch_sum(result: RamschScore, language: str) -> str:
    if not any(result.points):
        return words.RAMSCH_TIE(language)
    value = DURCHMARSCH if result.durchmarsch else max(result.augen)
    steps = [f"Durchmarsch {value}" if result.durchmarsch else words.RAMSCH_AUGEN(language, augen=value)]
    pushed = words.TIMES_PUSHED(language, pushed=words.PUSHED(language, n=result.pushes), factor=2**result.pushes)
    for word, times in (("Jungfrau", result.jungfrau), (pushed, result.pushes), ("Bock", result.bock)):
        if times:
            value *= 2**times
            steps.append(f"{word} {value}")
    return ", ".join(steps)


def _spoiler(result: Score, look: Naming, skat: Sequence[Card]) -> str:
    """The trump in the skat that cut an "ohne" run short."""
    facts = result.facts
    trumps = ORDERS[facts.contract.game_type].trumps
    deciding = trumps[: facts.spitzen] if facts.spitzen > 0 else trumps[-facts.spitzen :][:1]
    if facts.contract.hand and deciding and set(deciding) <= set(skat):
        return words.LAY_IN_SKAT(look.language, card=look.card_name(deciding[0]))
    return ""


def booked(line: Line, points: int, language: str) -> str:
    """What a game of these points puts on the list. In a Bierlachs the winner gets nothing."""
    if points > 0 and points not in line.changes:
        return words.OTHERS_PAY(language, points=signed(-points))
    return signed(points)


def in_brief(line: Line, players: Mapping[PlayerId, Player], look: "Look", *, plain: bool = False) -> str:
    """Who scored what: "Anna Herz Hand +40"."""
    name, result, language = look.plain_name if plain else look.name, line.result, look.language
    names = [name(players[player]) for player in line.players]
    if result is None:
        return words.PASSED(language)
    if isinstance(result, Score):
        assert line.declarer is not None
        return _played(line, f"{names[line.declarer]} {look.contract(result.facts.contract)}", result.points, language)
    if isinstance(result, RamschScore) and result.durchmarsch:
        points = max(result.points)
        chair = chairs(line.number, len(line.players))[result.points.index(points)]
        return _played(line, f"{names[chair]} Durchmarsch", points, language)
    changed = [f"{who} {signed(change)}" for who, change in zip(names, line.changes, strict=True) if change]
    return ", ".join(["Ramsch" if isinstance(result, RamschScore) else words.RULING(language), *changed])


def _played(line: Line, game: str, points: int, language: str) -> str:
    return f"{game}{' ' if points in line.changes else ', '}{booked(line, points, language)}"


def deal_number(number: int, deals: int, rules: HouseRules, language: str) -> str:
    """A Bierlachs is open-ended, unless a number of rounds was set or the longest list is about to end."""
    open_ended = rules.bierlachs and deals == MOST_DEALS and number <= MOST_DEALS - SERIES_ROUNDS
    return (say.DEAL_OPEN_ENDED if open_ended else say.DEAL)(language, n=number, of=deals)


def bock_started(line: Line, rules: HouseRules, language: str) -> str:
    cause = trigger(line.result, rules)
    return words.BOCK_STARTS(language, cause=words.TRIGGERS[cause](language), n=len(line.players)) if cause else ""


def bock_progress(ahead: Sequence[BockDeal], language: str) -> str:
    """For the first of these deals: "Bock 2 von 3 (60 : 60)"."""
    if not ahead:
        return ""
    place, of, cause = ahead[0]
    deal = f"{words.BOCK_DEAL(language, place=place, of=of)} ({words.TRIGGERS[cause](language)})"
    queued = len(ahead) - (of - place + 1)
    return words.BOCK_QUEUED(language, deal=deal, n=queued) if queued else deal


_IN_THE_SHELL = Naming(ENGLISH)


def explain_record(game: Game, result: Result) -> str:
    return (
        words.BROKEN_OFF(ENGLISH)
        if game.end is End.BROKEN_OFF and not result
        else explain(result, _IN_THE_SHELL, game.skat)
    )
