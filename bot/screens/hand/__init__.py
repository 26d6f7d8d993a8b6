"""A player's ephemeral hand: the whole game on one screen."""

from bot.screens import daily, felt, guide
from bot.screens.hand import auction, augen, knocks, lesson, menus, skat, taps, tricks
from bot.screens.hand.parts import HAND_GAMES, Canvas, Focus, Prompt
from bot.screens.layout import GOLD, GREEN, Box, Button, Part, Row, Screen, rows
from bot.screens.look import Look
from bot.screens.prose import lines, small
from bot.screens.table import list_button
from bot.screens.texts import hand as say
from bot.views.table import HandView, Stage
from bot.views.terms import Admission, Counts, Help
from rules import Phase

_PROMPTS = {Phase.AUCTION: auction.prompt, Phase.PLAY: tricks.prompt}


def hand_screen(view: HandView, look: Look, focus: Focus) -> Screen:
    canvas, table, language = Canvas(view, look, focus), view.table, look.language
    if table.terms.script:
        return lesson.screen(canvas)
    if view.answer:
        return knocks.waiting(canvas)
    if table.terms.counts is Counts.DAY and table.stage in (Stage.FINISHED, Stage.CLOSED):
        return daily.ending(view, look)
    if table.terms.counts is Counts.NOTHING and table.stage in (Stage.FINISHED, Stage.CLOSED):
        return (say.SECOND_TRY_OVER(language),)
    if table.stage in (Stage.LOBBY, Stage.FINISHED, Stage.CLOSED):
        return _between_series(canvas)
    away = view.me.id in table.away
    plays = view.seat is not None and table.stage is Stage.PLAYING and not away
    game = table.game if plays and table.game and table.game.phase is not Phase.OVER else None
    prompt = _PROMPTS.get(game.phase, skat.prompt)(canvas, game) if game else _watching(canvas, away)
    choosing = game and (len(game.hand) > 10 or focus.menu.startswith(HAND_GAMES))  # the games need the room
    counts_along = game and game.phase is Phase.PLAY and table.terms.help is Help.PRACTICE
    put_aside = table.stage is Stage.PAUSED and not table.terms.binding  # its computers are no rivals
    voters = look.names(table.players[player] for player in sorted(table.votes))
    text = lines(
        f"### {prompt.asked or felt.headline(table, look)}",
        focus.notice or small(felt.progress(table, look)),
        "" if choosing or put_aside else felt.middle(table, look),
        augen.running(table, game, look) if counts_along and game else "",
        prompt.text,
        small(say.WANTS_TO_STOP(language, names=voters)) if voters else "",
    )
    box = Box((text, *menus.answers(canvas, game), *menus.question(canvas, game)), GOLD if prompt.asked else None)
    request = [] if choosing or focus.menu or focus.asking else knocks.request(canvas)  # Discord's 40 components
    return (
        *request,
        box,
        *daily.on_hand(view.attempt, table, look),
        *prompt.parts,
        *menus.controls(canvas, game),
        *_offer_of_lessons(canvas),
    )


def _offer_of_lessons(canvas: Canvas) -> Screen:
    """To someone who has never played, until his first auction is over."""
    view, table = canvas.view, canvas.table
    if not view.newcomer or canvas.focus.menu or (table.last_line and view.me.id in table.last_line.players):
        return ()
    playing = view.seat is not None and table.game and table.game.phase is not Phase.AUCTION
    return () if playing else guide.offer_of_lessons(canvas.language)


def _watching(canvas: Canvas, away: bool) -> Prompt:
    table, language = canvas.table, canvas.language
    paused = table.stage is Stage.PAUSED
    if canvas.view.replaced:
        return Prompt(text=say.REPLACED(language))
    if away:
        back = Row((Button(taps.ComeBack(table.id), say.IM_BACK(language), GREEN),))
        waits = say.UNTIL_MIDNIGHT if table.terms.counts is Counts.DAY else say.PAUSE_HELP
        return Prompt("" if paused else say.YOU_ARE_AWAY(language), small(waits(language)) if paused else "", [back])
    if table.terms.counts is Counts.NOTHING and not table.deal_to_come:  # its result is its end
        return Prompt()
    if table.waits_for_next_deal:
        label = say.TO_THE_END if table.number >= table.deals else say.DEAL_ON
        return Prompt(parts=[Row((Button(taps.NextDeal(*canvas.in_game), label(language), GREEN),))])
    if canvas.view.me not in table.chairs:
        later = say.NEXT_ROUND if table.terms.extra_rounds else say.NO_NEXT_DEAL
        return Prompt(text=f"**{(say.NEXT_DEAL if table.deal_to_come else later)(language)}**")
    return Prompt(text=small(say.SITTING_OUT(language)) if canvas.view.seat is None and not paused else "")


def _between_series(canvas: Canvas) -> Screen:
    view, table, look, language = canvas.view, canvas.table, canvas.look, canvas.language
    parts: list[Part] = []
    buttons: list[Button] = []
    if table.stage is Stage.LOBBY:
        helping = say.LOBBY_HELP(language) if table.terms.admission is Admission.OPEN else ""
        note = lines(small(felt.terms(table, language)), helping)
        if view.me.id in table.away:
            buttons.append(Button(taps.ComeBack(table.id), say.IM_BACK(language), GREEN))
        buttons += [*menus.seat_buttons(canvas), Button(taps.Leave(table.id), say.LEAVE(language))]
        if view.may_cancel and len(table.chairs) > 1:
            buttons.append(Button(taps.Cancel(table.id), say.CANCEL(language)))
        parts += menus.strength_select(canvas)
    else:
        if note := felt.another_round(table, look):
            missing = [player for player in table.chairs if not player.computer and player.id not in table.votes]
            gone = say.GONE if len(missing) == 1 else say.SEVERAL_GONE
            note = lines(note, gone(language, names=look.names(missing)))
            buttons += menus.seat_buttons(canvas)
        if table.may_go_on:
            buttons.append(Button(taps.Again(table.id), say.AGAIN(language)))
        buttons += [list_button(table.id, language), *menus.review_button(canvas)] if table.last_line else []
    text = lines(f"### {felt.headline(table, look)}", canvas.focus.notice, felt.middle(table, look), note)
    return (
        *knocks.request(canvas),
        Box((text,)),
        *rows([*buttons, guide.rules_button(language, table.id)], 2),
        *parts,
        *_offer_of_lessons(canvas),
    )
