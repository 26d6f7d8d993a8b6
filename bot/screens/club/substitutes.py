"""A substitution, step by step: who goes, who comes, and on paper from when on."""

from collections.abc import Sequence
from functools import partial

from bot.screens.club import taps
from bot.screens.club.parts import Field, Form, back, member_select, paged_pickers, pickers, row
from bot.screens.layout import BLUE, MOST_OPTIONS, Box, Button, Option, Screen
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, lines, small
from bot.screens.texts.club import evening as evening_words
from bot.screens.texts.club import teams as say
from bot.views.club import LONGEST_NAME, Change, EveningView
from rules.scorelist import Player


def _option(view: EveningView, player: Player, look: Look) -> Option:
    seat = view.seat_of(player.id) if view.draw or view.running else None
    where = evening_words.TABLE(look.language, n=seat.table) if seat else ""
    return Option(str(player.id), look.plain_name(player), description=dotted(view.team_of(player.id), where) or None)


def who_goes(view: EveningView, list_id: int, page: int, look: Look) -> Screen:
    language, under_way = look.language, view.draw or view.running
    may_go = view.table(list_id).holders if list_id else view.seated if under_way else view.playing
    options = [_option(view, view.players[each], look) for each in may_go if not view.players[each].computer]
    options.sort(key=lambda option: option.label.casefold())
    pick, turn_to = partial(taps.PickLeaver, view.id, list_id), partial(taps.Substitute, view.id, list_id)
    hint = small(say.FROM_THE_NEXT_SERIES(language)) if view.tables and not (list_id or under_way) else ""
    return (
        Box((lines(say.WHO_GOES(language), hint),)),
        *paged_pickers(pick, options, evening_words.PICK_PLAYER(language), page, turn_to),
        *row(back(taps.OpenDesk(view.id), language)),
    )


def who_comes(view: EveningView, change: Change, candidates: Sequence[Player], look: Look) -> Screen:
    language, so_far = look.language, (view.id, change.list_id, change.leaver)
    team = view.team_of(change.leaver)
    question = say.WHO_COMES(language, name=look.name(view.players[change.leaver]))
    options = [_option(view, player, look) for player in candidates[:MOST_OPTIONS]]
    return (
        Box((lines(question, small(say.COUNTS_FOR(language, team=escaped(team))) if team else ""),)),
        *pickers(lambda _: taps.PickComer(*so_far), options, evening_words.PICK_PLAYER(language)),
        member_select(taps.PickComingMember(*so_far), say.A_MEMBER(language), 1),
        *row(
            None if view.online else Button(taps.TypeComer(*so_far), say.TYPE_NAME(language)),
            back(taps.OpenDesk(view.id), language),
        ),
    )


def name_form(tap: taps.TypeComer, language: str) -> Form:
    return Form(
        tap, say.SUBSTITUTE(language), (Field("name", say.COMER(language), longest=LONGEST_NAME, required=True),)
    )


def from_when(view: EveningView, change: Change, comer: Player, look: Look) -> Screen:
    language = look.language
    question = say.FROM_WHEN(language, leaver=look.name(view.players[change.leaver]), comer=look.name(comer))
    return (
        Box((lines(question, small(say.FROM_WHEN_HELP(language))),)),
        *row(Button(taps.EnterInterim(*change), say.WITHIN(language), BLUE)),
        *row(Button(taps.WholeColumn(*change), say.FROM_THE_START(language))),
        *row(back(taps.OpenDesk(view.id), language)),
    )


def interim_form(view: EveningView, tap: taps.EnterInterim, look: Look) -> Form:
    language, three_numbers = look.language, evening_words.THREE_NUMBERS(look.language)
    fields = (
        Field("deals", say.DEALS_UNTIL(language), longest=3, required=True),
        Field(
            "numbers",
            look.plain_name(view.players[tap.leaver]),
            say.NUMBERS_UNTIL(language),
            example=three_numbers,
            required=True,
        ),
        Field("others_lost", say.OTHERS_LOST(language), say.OTHERS_LOST_HELP(language), longest=3, required=True),
    )
    return Form(tap, say.INTERIM(language), fields)


def made(before: EveningView, change: Change, comer: Player, look: Look, *, split: bool) -> str:
    language, table = look.language, before.table(change.list_id) if change.list_id else None
    told = say.MADE(language, comer=look.name(comer), leaver=look.name(before.players[change.leaver]))
    if table and not table.finished and (table.online or split):
        return lines(told, small((say.TAPS_IN if table.online else say.WHOLE_COLUMN_LATER)(language)))
    return told
