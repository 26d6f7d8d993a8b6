"""A club evening as everyone sees it: sign-up, seats and standings in one message."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from bot.screens import felt
from bot.screens.club import taps
from bot.screens.club.parts import back, first_of, money, paged, pages, pickers, row, sections
from bot.screens.layout import BLUE, FELT, GOLD, GREEN, Box, Button, Option, Screen
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, small
from bot.screens.texts import table as table_words
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import written
from bot.views.club import EveningView
from rules import OFFICIAL
from rules.scorelist import PlayerId
from rules.season import TableResult

MOST_EVENINGS = 375  # in fifteen selects


def rounds(n: int, language: str) -> str:
    return (say.ONE_ROUND if n == 1 else say.ROUNDS)(language, n=n)


def title(view: EveningView, language: str) -> str:
    return say.TITLE(language, day=written(view.day, language))


def terms(view: EveningView, language: str) -> str:
    one_left_out = view.counts and not view.computers_count and any(view.players[each].computer for each in view.seated)
    return dotted(
        (say.ONLINE if view.online else say.CARDS)(language),
        rounds(view.rounds, language),
        say.MINUTES(language, n=view.minutes) if view.minutes else "",
        "" if view.rules == OFFICIAL else felt.house_rules(view.rules, language),
        "" if view.counts else say.DOES_NOT_COUNT(language),
        say.COMPUTER_DOES_NOT_COUNT(language) if one_left_out else "",
    )


def heading(view: EveningView, language: str) -> str:
    return lines(f"### {title(view, language)}", small(terms(view, language)))


def progress(view: EveningView, table: TableResult, language: str) -> str:
    planned = view.rounds * table.size
    played = table_words.PLAYED_OF(language, n=table.deals, of=planned)
    if table.finished:
        return (
            say.FINISHED(language)
            if table.deals >= planned
            else f"✓ {played}"
            if table.deals
            else say.WITHOUT_RESULT(language)
        )
    return played if table.deals or view.online else say.NO_RESULT(language)


def _names(view: EveningView, players: Sequence[PlayerId], look: Look) -> str:
    return look.names(view.players[player] for player in players[:8])


def seat_blocks(view: EveningView, look: Look) -> list[str]:
    language = look.language
    if view.draw:
        drawn = enumerate(view.draw, 1)
        return [f"{say.TABLE(language, n=n)}: {_names(view, players, look)}" for n, players in drawn]
    blocks = []
    for table in view.tables_of(view.series):
        thread = f"<#{view.threads[table.list_id]}>" if table.list_id in view.threads and not table.finished else ""
        seats = f"{say.TABLE(language, n=table.number)}: {_names(view, table.players, look)}"
        blocks.append(lines(seats, small(dotted(progress(view, table, language), thread))))
    return blocks


def _seat_title(view: EveningView, language: str) -> str:
    return say.DRAWN(language, n=view.series) if view.draw else f"**{say.SERIES(language, n=view.series)}**"


def standing_blocks(view: EveningView, look: Look) -> list[str]:
    language, series = look.language, defaultdict[PlayerId, list[str]](list)
    for table in view.tables:
        for tally, deals in table.entries:
            if deals:
                series[tally.player].append(number(tally.total))
    blocks = []
    for each in view.standings:
        details = dotted(
            " + ".join(series[each.player]).replace("+ −", "− ") if each.played > 1 else "",
            say.WON_LOST(language, won=each.won, lost=each.lost),
            money(view.fees[each.player], language) if view.fees.get(each.player) else "",
        )
        blocks.append(f"**{each.rank}. {look.name(view.players[each.player])}** {number(each.total)}\n{small(details)}")
    return blocks


def standings(view: EveningView, look: Look, letters: int, most: int = 40) -> str:
    language = look.language
    if not view.standings:
        return ""
    return lines(
        f"### {(say.FINAL if view.closed else say.STANDINGS)(language)}",
        first_of(standing_blocks(view, look), letters, language, most=most),
        small(say.FEES(language, amount=money(sum(view.fees.values()), language))) if view.fees else "",
    )


def attendance(view: EveningView, look: Look, letters: int) -> str:
    if not view.present:
        return say.NOBODY(look.language)
    names = [look.name(view.players[player]) for player in view.present]
    return lines(say.SIGNED_UP(look.language, n=len(names)), first_of(names, letters, look.language, ", ", len(names)))


def situation(view: EveningView, look: Look, letters: int) -> str:
    """Who sits where, or between series who is there."""
    language = look.language
    if not view.draw and not view.running:
        return "" if view.closed else attendance(view, look, letters)
    seated = view.seated
    waiting = [look.name(view.players[player]) for player in view.present if player not in seated]
    return lines(
        _seat_title(view, language),
        first_of(seat_blocks(view, look), letters - 200, language),
        small(say.FIRST_DEALS(language)) if view.draw else "",
        lines(say.WAITING(language), first_of(waiting, 150, language, ", ")) if waiting else "",
    )


def public(view: EveningView, look: Look) -> Screen:
    language = look.language
    texts = (heading(view, language), situation(view, look, 1400), standings(view, look, 1800))

    sign_up = (
        Button(taps.SignUp(view.id, coming=True), say.JOIN(language), GREEN),
        Button(taps.SignUp(view.id, coming=False), say.LEAVE(language)),
    )
    mine = Button(taps.MyTable(view.id), say.MY_TABLE(language), BLUE)
    return (
        sections(*texts, accent=GOLD if view.closed else FELT),
        *row(mine if view.running and not view.online else None),
        *(() if view.closed else row(*sign_up)),
        *row(
            Button(taps.EveningInFull(view.id), say.SHOW_ALL(language)) if view.draw or view.tables else None,
            Button(taps.OpenDesk(view.id), say.DESK(language)),
        ),
    )


def in_full(view: EveningView, page: int, look: Look, *, with_desk: bool) -> Screen:
    """All standings and then all seats, page by page."""
    language = look.language
    parts = (
        (f"**{(say.FINAL if view.closed else say.STANDINGS)(language)}**", standing_blocks(view, look)),
        (_seat_title(view, language), seat_blocks(view, look)),
    )
    book = [[name, *each] for name, blocks in parts if blocks for each in pages(blocks)]
    text, turns = paged(
        book or [[attendance(view, look, 2000)]], page, lambda to: taps.EveningInFull(view.id, to), language
    )
    return (
        Box((lines(heading(view, language), text),)),
        *row(*turns),
        *row(
            Button(taps.ExportEvening(view.id), pad_words.EXPORT(language)),
            Button(taps.EveningJournal(view.id), pad_words.CHANGES(language)),
            back(taps.OpenDesk(view.id), language) if with_desk else None,
        ),
    )


def pick(evenings: Sequence[tuple[int, date, bool]], season: str, language: str) -> Screen:
    """From each evening's id, its day, and whether it was played online."""
    if not evenings:
        return (say.NO_EVENINGS(language),)
    options = [
        Option(str(evening), written(day, language), description=(say.ONLINE if online else say.CARDS)(language))
        for evening, day, online in evenings[:MOST_EVENINGS]
    ]
    return say.EVENINGS(language, season=season), *pickers(taps.PickEvening, options, say.PICK_EVENING(language))
