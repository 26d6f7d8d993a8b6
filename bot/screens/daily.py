"""The day's deals: a result beside par and the others', the day's standings, and the week."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from discord import ChannelType, Object, ui

from bot.screens.layout import FELT, GOLD, GREEN, Box, Button, Row, Screen
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, signed, small
from bot.screens.table import list_button
from bot.screens.taps import DayStandings, OwnDay, PickMorning, PlayDaily
from bot.screens.texts import daily as say
from bot.screens.texts.club import evening, written
from bot.views.daily import DEALS_A_DAY, AttemptView, Outcome, StandingsView, WeekPlace, total
from bot.views.table import HandView, TableView
from rules import Contract, Phase

MOST_OUTCOMES = 6
MOST_PLACES = 20
MOST_OF_THE_WEEK = 10


def _told(outcome: Outcome, look: Look) -> str:
    if outcome.game:
        return f"{look.contract(Contract.parse(outcome.game))}\xa0{signed(outcome.points)}"
    return say.DEFENDED(look.language, points=signed(outcome.total)) if outcome.total else say.PASSED(look.language)


def on_hand(view: AttemptView | None, table: TableView, look: Look) -> Screen:
    if not view or not table.game:
        return ()
    if table.game.phase is Phase.OVER:
        return (Box((_compared(view, look),), GOLD),)
    return () if view.own or table.game.step else (small(say.FIRST_DEAL(look.language)),)


def _compared(view: AttemptView, look: Look) -> str:
    language, known = look.language, len(view.par) == len(view.own)
    others = Counter(_told(each, look) for each in sorted(view.others, key=lambda each: -each.total))
    shown = [told if n == 1 else f"{told}\xa0({n}×)" for told, n in others.most_common(MOST_OUTCOMES)]
    return lines(
        f"**{say.OWN(language)}:** {_told(view.own[-1], look)}",
        f"**{say.PAR(language)}:** {_told(view.par[-1], look) if known else say.PAR_PENDING(language)}",
        f"**{say.OTHERS(language)}:** {', '.join(shown)}" if shown else "",
        say.SO_FAR(language, own=number(total(view.own)), par=number(total(view.par)) if known else "…"),
        small(say.PAR_IS(language)) if len(view.own) == 1 else "",
    )


def ending(hand: HandView, look: Look) -> Screen:
    """On the hand, when the attempt or the day is over."""
    table, language = hand.table, look.language
    if hand.attempt and len(hand.attempt.own) == DEALS_A_DAY:
        return summary(hand.attempt, table.id, look)
    own = sum(tally.total for tally in table.totals if tally.player == hand.me.id)
    cut_short = not table.last_line or table.last_line.stand_in or table.last_line.number < DEALS_A_DAY
    text = lines(f"### {say.DONE(language, total=number(own))}", (say.MIDNIGHT if cut_short else say.NEW_DAY)(language))
    return Box((text,)), Row((Button(PlayDaily(), say.PLAY_TODAY(language)), list_button(table.id, language)))


def summary(view: AttemptView, list_id: int, look: Look) -> Screen:
    language, scores = look.language, list_button(list_id, look.language)
    own, rivals = total(view.own), view.rivals
    rank = say.RANK(language, rank=1 + sum(each > own for each in rivals), of=len(rivals) + 1)
    deals = (
        f"{n}. {_told(mine, look)} · {say.PAR(language)}: {_told(par, look)}"
        for n, (mine, par) in enumerate(zip(view.own, view.par, strict=False), 1)
    )
    text = lines(
        f"### {say.DONE(language, total=number(own))}",
        dotted(
            f"**{_against_par(own - total(view.par), language)}**" if len(view.par) == DEALS_A_DAY else "",
            rank if rivals else say.FIRST_TO_FINISH(language),
        ),
        *map(small, deals),
        say.TOMORROW(language),
    )
    return Box((text,), GOLD), Row((Button(DayStandings(), say.STANDINGS(language)), scores))


def _against_par(points: int, language: str) -> str:
    if not points:
        return say.ON_PAR(language)
    return (say.OVER_PAR if points > 0 else say.UNDER_PAR)(language, points=abs(points))


def _standings(view: StandingsView, look: Look, reader: int | None) -> str:
    language, shown = look.language, []
    for index, (rank, player, points, deals) in enumerate(view.places):
        if index < MOST_PLACES or player.discord_id == reader:
            part = say.DEALS_PLAYED(language, n=deals) if deals < DEALS_A_DAY else ""
            shown.append((points, dotted(f"**{rank}. {look.name(player)}** {number(points)}", part)))
    more = len(view.places) - len(shown)
    if view.par is not None:
        shown.insert(sum(points >= view.par for points, _ in shown), (0, f"🤖 {say.PAR(language)} {number(view.par)}"))
    return lines(
        f"### {say.DATED(language, day=written(view.day, language))}",
        small(say.FINAL(language) if view.over else say.INVITATION(language, end=int(view.ends_at))),
        *(text for _, text in shown),
        "" if shown else (say.NOBODY if view.over else say.NOBODY_YET)(language),
        small(evening.AND_MORE(language, n=more)) if more else "",
    )


def public(view: StandingsView, look: Look) -> Screen:
    language, text = look.language, _standings(view, look, None)
    if not view.over:
        return Box((text,), FELT), Row((Button(PlayDaily(), say.PLAY(language), GREEN),))
    own = [Button(OwnDay(view.day.isoformat()), say.OWN_DEALS(language))] if view.places else []
    return Box((text,)), Row((Button(PlayDaily(), say.PLAY_TODAY(language)), *own))


def private(view: StandingsView, look: Look, reader: int, own_list: int | None, notice: str = "") -> Screen:
    box = Box((lines(notice, _standings(view, look, reader)),), GOLD)
    return (box, Row((list_button(own_list, look.language),))) if own_list else (box,)


def week(places: Sequence[WeekPlace], look: Look, reader: int) -> Screen:
    language, shown = look.language, []
    for index, (rank, player, over_par, days, streak) in enumerate(places):
        if index < MOST_OF_THE_WEEK or player.discord_id == reader:
            played = (say.ONE_DAY if days == 1 else say.DAYS)(language, n=days)
            result = f"**{rank}. {look.name(player)}** {signed(over_par)} · {played}" if rank else look.name(player)
            shown.append(dotted(result, f"🔥\xa0{streak}" if streak > 1 or not rank else ""))
    text = lines(f"### {say.WEEK(language)}", small(say.WEEK_TERMS(language)), *shown)
    return (Box((text,), FELT),) if shown else ()


def mornings(channel_id: int | None, language: str) -> Screen:
    select: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id=PickMorning().id,
        placeholder=say.NO_CHANNEL(language),
        channel_types=[ChannelType.text, ChannelType.news],
        min_values=0,
        default_values=[Object(channel_id)] if channel_id else [],
    )
    return say.MORNINGS(language), ui.ActionRow(select)
