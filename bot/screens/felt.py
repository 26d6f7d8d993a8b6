"""The middle of the table, which the public message and every hand show alike."""

from bot.screens import results
from bot.screens.look import NO_CARD, Look, escaped
from bot.screens.prose import dotted, lines, number, small
from bot.screens.texts import cards as words
from bot.screens.texts import daily as daily_words
from bot.screens.texts import table as say
from bot.views.table import Stage, TableView
from bot.views.terms import Absence, Counts, Help
from rules import HouseRules, Phase, Seat, SeatView
from rules.auction import highest_bids
from rules.cards import SEATS, SUITS
from rules.game import Act, End
from rules.house import USUAL_TRIGGERS, Trigger
from rules.scorelist import Player, dealer, ranked
from rules.value import RamschScore, Score

POINTER = "◀"


def house_rules(rules: HouseRules, language: str) -> str:
    named = [phrase(language) for name, phrase in say.HOUSE_RULES.items() if getattr(rules, name)]
    if rules.bock and rules.bock_after != USUAL_TRIGGERS:
        causes = ", ".join(words.TRIGGERS[cause](language) for cause in Trigger if cause in rules.bock_after)
        named[named.index(say.HOUSE_RULES["bock"](language))] += f" ({causes or words.TRIGGERS[None](language)})"
    bierlachs = say.BIERLACHS(language, limit=rules.bierlachs) if rules.bierlachs else ""
    return dotted(say.OFFICIAL(language) if rules.official else "", *named, bierlachs)


def title(table: TableView, language: str) -> str:
    return (say.CLUB_TITLE if table.terms.counts is Counts.EVENING else say.TITLE)(language, id=table.id)


def terms(table: TableView, language: str) -> str:
    return dotted(
        "" if table.rules.bierlachs else say.DEALS(language, n=table.deals),
        house_rules(table.rules, language),
        say.AT_MOST(language, n=table.deals) if table.rules.bierlachs else "",
        say.PRACTICE(language) if table.terms.help is Help.PRACTICE else "",
        say.STRENGTHS[table.strength](language) if any(player.computer for player in table.chairs) else "",
    )


def progress(table: TableView, look: Look) -> str:
    language = look.language
    if table.terms.counts is Counts.NOTHING:
        return dotted(say.SECOND_TRY(language), "**Bock**" if table.game and table.game.bock else "")
    sits_out = table.game and table.size > 3
    return dotted(
        daily_words.TITLE(language) if table.terms.counts is Counts.DAY else "",
        results.deal_number(max(table.number, 1), table.deals, table.rules, language),
        say.LAST_DEAL(language) if table.last_deal else "",
        (results.bock_progress(table.bock, language) or "**Bock**") if table.game and table.game.bock else "",
        say.DEALER(language, name=look.name(table.chairs[dealer(table.number, table.size)])) if sits_out else "",
        *(say.HEIR(language, name=_plainly(heir, look), other=_plainly(holder, look)) for holder, heir in table.heirs),
    )


def another_round(table: TableView, look: Look) -> str:
    voters = look.names(table.players[player] for player in sorted(table.votes))
    return say.WANTS_AGAIN(look.language, names=voters) if voters and table.stage is Stage.FINISHED else ""


def headline(table: TableView, look: Look) -> str:
    """What is going on, for someone of whom nothing is asked."""
    game, language = table.game, look.language
    missing = [player for player in table.chairs if player.id in table.away]
    if table.stage is Stage.LOBBY and len(table.chairs) < table.size:
        free = table.size - len(table.chairs)
        return say.NEEDS_ONE(language) if free == 1 else say.NEEDS_MORE(language, n=free)
    waits = table.stage is Stage.PAUSED and table.terms.absence is Absence.FORFEIT and not game
    if table.stage is Stage.LOBBY or waits:
        return say.WAITING_FOR(language, names=look.names(missing))
    if table.stage is not Stage.PLAYING or not game:
        return {Stage.PAUSED: say.PAUSED, Stage.FINISHED: say.FINISHED}.get(table.stage, say.CLOSED)(language)
    if game.phase is Phase.OVER:
        return _outcome(table, game, look)
    phrase = say.DECLARES if game.phase in (Phase.SKAT, Phase.DECLARING) else say.ON_TURN
    return phrase(language, name=look.name(table.seats[game.turn]))


def _outcome(table: TableView, game: SeatView, look: Look) -> str:
    assert table.last_line
    result = table.last_line.result
    if not isinstance(result, Score) or game.declarer is None:
        return results.in_brief(table.last_line, table.players, look) if result else say.ALL_PASSED(look.language)
    phrases = (say.YOU_LOSE, say.YOU_WIN) if game.seat == game.declarer else (say.LOSES, say.WINS)
    name, played = look.name(table.seats[game.declarer]), look.game_name(result.facts.contract.game_type)
    booked = results.booked(table.last_line, result.points, look.language)
    return f"{phrases[result.won](look.language, name=name, game=played)}: {booked}"


def middle(table: TableView, look: Look) -> str:
    game = table.game
    if table.stage is Stage.LOBBY:
        return _chairs(table, look)
    if not game or table.stage is not Stage.PLAYING:
        counted = results.explain(table.last_line.result, look) if table.last_line and table.last_line.result else ""
        closure = say.CLOSURES[table.closure](look.language) if table.closure else ""
        return lines(closure, standings(table, look), small(dotted(last_result(table, look), counted)))
    if game.phase is Phase.OVER:
        return _result(table, game, look)
    if game.phase is Phase.PLAY:
        return _trick(table, game, look)
    return lines(_auction(table, game, look), small(last_result(table, look)), small(totals(table, look)))


def _chairs(table: TableView, look: Look) -> str:
    absent = say.NOT_HERE_YET(look.language)
    taken = [
        dotted(f"{'' if player.computer else '👤 '}**{look.name(player)}**", absent if player.id in table.away else "")
        for player in table.chairs
    ]
    return lines(*taken, *[f"🪑 {say.FREE_CHAIR(look.language)}"] * (table.size - len(taken)))


def _who(table: TableView, game: SeatView, seat: Seat, look: Look) -> str:
    return say.YOU(look.language) if seat == game.seat else look.name(table.seats[seat])


def briefly(table: TableView, game: SeatView, seat: Seat, look: Look) -> str:
    """For small print, which must not wrap."""
    return say.YOU(look.language) if seat == game.seat else _plainly(table.seats[seat], look)


def _plainly(player: Player, look: Look) -> str:
    return escaped(look.plain_name(player))


def _absence(table: TableView, player: Player, language: str) -> str:
    phrase = say.STAND_IN if table.terms.absence is Absence.STAND_IN else say.AWAY
    return phrase(language) if player.id in table.away else ""


def _auction(table: TableView, game: SeatView, look: Look) -> str:
    language, highest, last_words = look.language, highest_bids(game.auction), dict(game.auction)
    shown = []
    for seat in SEATS:
        word = last_words.get(seat)
        phrase = say.HOLDS if word == Act.HOLD else say.SAYS
        if word == Act.PASS:
            phrase = say.PASSES_AFTER if highest[seat] else say.PASSES
        text = dotted(
            f"{words.SEATS[seat](language)} **{_who(table, game, seat, look)}**",
            phrase(language, bid=highest[seat]) if word else "",
            _absence(table, table.seats[seat], language),
        )
        shown.append(f"{text} {POINTER}" if seat == game.turn else text)
    pushed = dotted("**Schieberamsch**", words.PUSHED(language, n=game.pushes) if game.pushes else "")
    return lines(pushed if game.phase is Phase.PUSHING else "", *shown)


def contract(table: TableView, game: SeatView, look: Look) -> str:
    assert game.contract
    language = look.language
    if game.declarer is None:
        return dotted(say.RAMSCH(language), words.PUSHED(language, n=game.pushes) if game.pushes else "")
    suit = f"{look.card(game.contract.game_type)} " if game.contract.game_type in SUITS else ""
    phrase = say.YOU_PLAY if game.declarer == game.seat else say.PLAYS
    return dotted(
        phrase(language, name=look.name(table.seats[game.declarer]), game=f"{suit}**{look.contract(game.contract)}**"),
        f"**Kontra** ({_who(table, game, game.kontra_by, look)})" if game.kontra_by is not None else "",
        "**Re**" if game.re else "",
    )


def _null_allows(table: TableView, game: SeatView, look: Look) -> str:
    if game.declarer is None or not (game.contract and game.contract.is_null):
        return ""
    phrase = say.NULL_ALLOWS_YOU if game.seat == game.declarer else say.NULL_ALLOWS
    return phrase(look.language, name=briefly(table, game, game.declarer, look))


def _trick(table: TableView, game: SeatView, look: Look) -> str:
    """Always the same lines, so that the cards beneath stay put."""
    language, highest = look.language, highest_bids(game.auction)
    bids = [f"{briefly(table, game, seat, look)}\xa0{highest[seat] or say.PASSES(language)}" for seat in SEATS]
    return lines(
        contract(table, game, look),
        small(_null_allows(table, game, look)),
        small(say.BIDS(language, bids=dotted(*bids))) if game.declarer is not None else "",
        _open_cards(table, game, look),
        played(table, game, look),
        last_trick(table, game, look),
    )


def _open_cards(table: TableView, game: SeatView, look: Look) -> str:
    """Ten cards fill a phone's line, so their caption has one of its own."""
    if game.open_cards is None or game.declarer is None or game.seat == game.declarer:
        return ""
    caption = say.OPEN_CARDS(look.language, name=briefly(table, game, game.declarer, look))
    return lines(small(caption), look.cards(game.order.sort(game.open_cards) or [NO_CARD]))


def played(table: TableView, game: SeatView, look: Look) -> str:
    shown = []
    for place in SEATS:
        seat = (game.leader + place) % 3
        card = look.card(game.trick[place] if place < len(game.trick) else NO_CARD)
        who = dotted(_who(table, game, seat, look), _absence(table, table.seats[seat], look.language))
        shown.append(f"### {card} {who} {POINTER}" if seat == game.turn else f"### {card} {who}")
    return lines(*shown)


def last_trick(table: TableView, game: SeatView, look: Look) -> str:
    language = look.language
    if not game.tricks:
        return lines(say.LAST_TRICK(language, cards=look.cards([NO_CARD] * 3)), small(say.NO_TRICK_YET(language)))
    trick = game.tricks[-1]
    seats = [(trick.leader + place) % 3 for place in SEATS]
    names = [briefly(table, game, seat, look) for seat in seats]
    names[seats.index(trick.winner)] = f"**{names[seats.index(trick.winner)]} ✓**"
    return lines(say.LAST_TRICK(language, cards=look.cards(trick.cards)), small(dotted(*names)))


def _result(table: TableView, game: SeatView, look: Look) -> str:
    assert table.last_line
    result = table.last_line.result
    counted = results.explain(result, look, table.skat) if result else ""
    if isinstance(result, RamschScore):
        taken = dotted(*(f"{briefly(table, game, seat, look)} {result.augen[seat]}" for seat in SEATS))
        counted = lines(results.ramsch_sum(result, look.language), small(taken))
    return lines(
        counted,
        _violation(table, game, result, look) if isinstance(result, Score) else "",
        _fatal_trick(table, game, result, look) if isinstance(result, Score) else "",
        results.bock_started(table.last_line, table.rules, look.language) if table.number < table.deals else "",
        say.SKAT(look.language, cards=look.cards(table.skat)),
        last_trick(table, game, look) if game.tricks else "",
        small(totals(table, look)),
    )


def _violation(table: TableView, game: SeatView, result: Score, look: Look) -> str:
    if not game.violation:
        return ""
    seat, card = game.violation
    name, card = look.name(table.seats[seat]), look.card(card)
    if result.facts.end is End.REVOKE:
        return words.REVOKED(look.language, name=name, card=card, lead=look.card(game.trick[0]))
    return words.LED_WRONGLY(look.language, name=name, card=card, other=look.name(table.seats[game.turn]))


def _fatal_trick(table: TableView, game: SeatView, result: Score, look: Look) -> str:
    """A Null and an announced Schwarz end with the trick that loses them."""
    facts = result.facts
    if facts.made or facts.end is not End.PLAYED or not (facts.contract.is_null or facts.contract.schwarz):
        return ""
    phrase = words.TOOK_A_TRICK if facts.contract.is_null else words.GAVE_A_TRICK
    return phrase(look.language, name=look.name(table.seats[game.tricks[-1].winner]), n=len(game.tricks))


def last_result(table: TableView, look: Look) -> str:
    line = table.last_line
    return say.LAST_RESULT(look.language, result=results.in_brief(line, table.players, look)) if line else ""


def totals(table: TableView, look: Look) -> str:
    if not table.last_line or table.terms.counts in (Counts.DAY, Counts.NOTHING):  # no rivals sit there
        return ""
    sums = (
        f"{escaped(look.plain_name(table.players[tally.player]))}\xa0{number(tally.points)}"
        for tally in table.totals[:8]
    )
    return say.TOTALS(look.language, totals=dotted(*sums))


def standings(table: TableView, look: Look) -> str:
    if not table.last_line:
        return look.names(table.chairs)
    bierlachs = table.rules.bierlachs > 0
    return lines(
        *(
            f"**{rank}. {look.name(table.players[tally.player])}** {number(tally.points if bierlachs else tally.total)}"
            for rank, tally in ranked(table.totals, bierlachs=bierlachs)[:8]
        ),
        "" if bierlachs else small(say.WITH_BONUSES(look.language)),
    )
