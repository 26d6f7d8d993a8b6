"""An evening as everyone sees it: sign-up, seats and standings in one message."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.screens import felt
from bot.screens.club import standings, taps
from bot.screens.club.parts import back, first_of, paged, paged_pickers, pages, row, sections
from bot.screens.layout import BLUE, FELT, GOLD, GREEN, Box, Button, Option, Screen
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, lines, small
from bot.screens.texts import table as table_words
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import teams as team_words
from bot.screens.texts.club import written
from bot.views.club import EveningView, Listed
from rules import OFFICIAL
from rules.draw import mates_together
from rules.scorelist import PlayerId
from rules.season import Entry, TableResult

MOST_AT_A_TABLE = 8  # named in one line


def rounds(n: int, language: str) -> str:
    return (say.ONE_ROUND if n == 1 else say.ROUNDS)(language, n=n)


def title(view: EveningView | Listed, language: str) -> str:
    """Plain text, as are the terms."""
    name = view.name or (view.competition.name if view.competition else "") or say.USUAL_NAME(language)
    return f"{name} {written(view.day, language)}"


def _counts(view: EveningView, language: str) -> str:
    if not view.competition:
        return say.UNRANKED(language)
    name = view.competition.name or say.THE_SEASON(language)
    if not view.counts:
        return say.DOES_NOT_COUNT(language, name=name)
    if not view.scoring.computers and any(view.players[each].computer for each in view.seated):
        return say.COMPUTER_DOES_NOT_COUNT(language, name=name)
    return say.COUNTS(language, name=name) if view.name else ""


def terms(view: EveningView, language: str) -> str:
    return dotted(
        (say.ONLINE if view.online else say.CARDS)(language),
        rounds(view.rounds, language),
        say.MINUTES(language, n=view.minutes) if view.minutes else "",
        "" if view.rules == OFFICIAL else felt.house_rules(view.rules, language),
        _counts(view, language),
    )


def heading(view: EveningView, language: str) -> str:
    return lines(f"### {escaped(title(view, language))}", small(escaped(terms(view, language))))


def place(table: TableResult, language: str) -> str:
    if not table.number:
        return say.SERIES(language, n=table.series)
    return pad_words.TABLE(language, series=table.series, table=table.number)


def progress(view: EveningView, table: TableResult, language: str) -> str:
    planned = view.rounds * table.size
    played = table_words.PLAYED_OF(language, n=table.deals, of=planned)
    if not table.finished:
        return played if view.online or all(column[0].deals for column in table.columns) else say.NO_RESULT(language)
    if table.deals >= planned:
        return say.FINISHED(language)
    return f"✓ {played}" if table.deals else say.WITHOUT_RESULT(language)


def column_name(view: EveningView, column: Sequence[Entry], look: Look) -> str:
    return " → ".join(look.name(view.players[entry.tally.player]) for entry in column[-2:])


def seat_blocks(view: EveningView, look: Look) -> list[str]:
    language, blocks = look.language, []
    if view.draw:
        for n, players in enumerate(view.draw, 1):
            blocks.append(f"{say.TABLE(language, n=n)}: {look.names(view.players[player] for player in players)}")
        return blocks
    for table in view.tables_of(view.series):
        if table.number:
            thread = f"<#{view.threads[table.list_id]}>" if table.list_id in view.threads and not table.finished else ""
            names = ", ".join(column_name(view, column, look) for column in table.columns[:MOST_AT_A_TABLE])
            about = dotted(progress(view, table, language), thread)
            blocks.append(lines(f"{say.TABLE(language, n=table.number)}: {names}", small(about)))
    return blocks


def _seat_title(view: EveningView, language: str) -> str:
    return say.DRAWN(language, n=view.series) if view.draw else f"**{say.SERIES(language, n=view.series)}**"


def _mates_together(view: EveningView, language: str) -> str:
    together = mates_together(view.draw, view.teams)
    if not together:
        return ""
    tables = [f"{say.TABLE(language, n=table)} ({escaped(team)})" for table, team in together]
    largest = max(Counter(view.teams[each] for each in view.seated if each in view.teams).values())
    return lines(
        team_words.TOGETHER(language, tables=first_of(tables, 200, language, ", ")),
        small(team_words.TOO_FEW_TABLES(language)) if largest > len(view.draw) else "",
    )


def attendance(view: EveningView, look: Look, letters: int) -> str:
    language = look.language
    if not view.present:
        return say.NOBODY(language)
    teams = []
    for team, squad in view.squads.items():
        playing = [look.name(view.players[each]) for each in squad if each not in view.bench]
        bench = [look.name(view.players[each]) for each in squad if each in view.bench]
        teams.append(
            lines(
                f"**{escaped(team)}:** {first_of(playing, 200, language, ', ')}",
                small(team_words.BENCH(language, names=first_of(bench, 100, language, ", "))) if bench else "",
            )
        )
    singles = [look.name(view.players[player]) for player in view.present if player not in view.teams]
    shown = first_of(teams, letters // 2 if singles else letters, language, most=len(teams))
    return lines(
        say.SIGNED_UP(language, n=len(view.present)),
        shown,
        first_of(singles, letters - len(shown), language, ", ", len(singles)),
    )


def situation(view: EveningView, look: Look, letters: int) -> str:
    """Who sits where, or between series who is there."""
    language = look.language
    if not view.draw and not view.running:
        return "" if view.closed else attendance(view, look, letters)
    seated = view.seated
    waiting = [look.name(view.players[player]) for player in view.playing if player not in seated]
    bench = [look.name(view.players[player]) for player in view.bench if player not in seated]
    notes = lines(
        small(say.FIRST_DEALS(language)) if view.draw else "",
        small(team_words.BENCH(language, names=first_of(bench, 150, language, ", "))) if bench else "",
        _mates_together(view, language),
        lines(say.WAITING(language), first_of(waiting, 150, language, ", ")) if waiting else "",
    )
    seats = first_of(seat_blocks(view, look), letters - 50 - len(notes), language)
    return lines(_seat_title(view, language), seats, notes)


def public(view: EveningView, look: Look) -> Screen:
    language = look.language
    texts = (heading(view, language), situation(view, look, 1400), *standings.in_brief(view, look, 1700))
    sign_up = (
        Button(taps.SignUp(view.id, coming=True), say.JOIN(language), GREEN),
        Button(taps.SignUp(view.id, coming=False), say.LEAVE(language)),
    )
    mine = Button(taps.MyTable(view.id), say.MY_TABLE(language), BLUE)
    return (
        sections(*texts, accent=GOLD if view.closed else FELT),
        *row(mine if view.draw or view.running else None),
        *(() if view.closed else row(*sign_up)),
        *row(
            Button(taps.EveningInFull(view.id), say.SHOW_ALL(language)) if view.draw or view.tables else None,
            Button(taps.OpenDesk(view.id), say.DESK(language)),
        ),
    )


def in_full(view: EveningView, page: int, look: Look, *, with_desk: bool) -> Screen:
    """All standings and then all seats, page by page."""
    language = look.language
    parts = [*standings.in_full(view, look), (_seat_title(view, language), seat_blocks(view, look))]
    book = [[name, *each] for name, blocks in parts if blocks for each in pages(blocks)]
    text, turns = paged(
        book or [[attendance(view, look, 2000)]], page, lambda to: taps.EveningInFull(view.id, to), language
    )
    ranking = standings.ranking_button(view.competition, view.day, language) if view.competition else None
    return (
        Box((lines(heading(view, language), text),)),
        *row(*turns, ranking),
        *row(
            Button(taps.ExportEvening(view.id), pad_words.EXPORT(language)),
            Button(taps.EveningJournal(view.id), pad_words.CHANGES(language)),
            back(taps.OpenDesk(view.id), language) if with_desk else None,
        ),
    )


def own_seat(view: EveningView, player: PlayerId, look: Look) -> str:
    """For one who is seated."""
    language, seat = look.language, view.seat_of(player)
    assert seat
    table = view.table_of(player)
    company = look.names(view.players[each] for each in view.seating[seat.table - 1] if each != player)
    return lines(
        f"### {say.SEAT_AT(language, table=seat.table, chair=seat.chair)}",
        say.WITH(language, series=view.series, names=company),
        f"<#{view.threads[table.list_id]}>" if table and table.list_id in view.threads else "",
    )


def seating_plan(view: EveningView, page: int, look: Look) -> Screen:
    """By name, for those whom the organiser typed in."""
    language, seats = look.language, []
    for table, seated in enumerate(view.seating, 1):
        for chair, player in enumerate(seated, 1):
            seat = say.SEAT_AT(language, table=table, chair=chair)
            seats.append(
                (look.plain_name(view.players[player]).casefold(), f"**{look.name(view.players[player])}** {seat}")
            )
    book = pages((line for _, line in sorted(seats)), most=40)
    text, turns = paged(book, page, lambda to: taps.SeatingPlan(view.id, to), language)
    return Box((lines(f"### {say.SEATING_PLAN(language, n=view.series)}", text),)), *row(*turns)


def pick(evenings: Sequence[Listed], heading: str, shown: taps.PastEvenings, language: str) -> Screen:
    if not evenings:
        return (say.NO_EVENINGS(language),)
    options = [
        Option(
            str(each.id),
            dotted(written(each.day, language), each.name),
            description=dotted(
                each.competition.name if each.competition else say.UNRANKED(language),
                (say.ONLINE if each.online else say.CARDS)(language),
            ),
        )
        for each in evenings
    ]
    turn_to = partial(taps.PastEvenings, shown.year)
    return heading, *paged_pickers(taps.PickEvening, options, say.PICK_EVENING(language), shown.page, turn_to)
