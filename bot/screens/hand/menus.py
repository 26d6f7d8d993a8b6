"""The grey buttons beneath a hand, what lies under "Mehr", and the questions that are asked once more."""

from bot.screens.guide import rules_button
from bot.screens.hand import risks, skat, taps
from bot.screens.hand.parts import HAND_GAMES, MORE, Canvas
from bot.screens.layout import MOST_OPTIONS, RED, Button, Option, Part, Row, Select, rows
from bot.screens.table import list_button
from bot.screens.taps import ShowReview
from bot.screens.texts import hand as say
from bot.screens.texts import joining
from bot.screens.texts import table as table_words
from bot.views.table import HandView, Stage
from bot.views.terms import Absence, Admission, Counts
from rules import Contract, Phase, SeatView
from rules.game import Act

LEAVE, STOP = "leave", "stop"


def controls(canvas: Canvas, game: SeatView | None) -> list[Part]:
    """`game` is the one that this player is in right now, if any."""
    language, table, menu = canvas.language, canvas.table, canvas.focus.menu
    back = canvas.menu("", say.BACK(language))
    if menu == MORE:
        return [*_more(canvas, game), Row((back,))]
    buttons = [back if menu.startswith(HAND_GAMES) else canvas.menu(MORE, say.MORE(language))]
    buttons.append(rules_button(language, table.id))
    if game and game.rules.strict:
        buttons.append(canvas.menu("refresh", say.REFRESH(language)))
    if game and canvas.view.may_hint:
        buttons.append(Button(taps.AskHint(*canvas.in_game), say.HINT(language)))
    if game and (game.may_kontra or game.may_re):
        buttons.append(canvas.aside(*((Act.RE, "Re") if game.may_re else (Act.KONTRA, "Kontra"))))
    if not game or game.phase is Phase.AUCTION:
        buttons += review_button(canvas)
    if table.stage is Stage.PAUSED and table.last_line:
        buttons.append(list_button(table.id, language))
    return [*rows(buttons)]


def review_button(canvas: Canvas) -> list[Button]:
    line = canvas.table.last_line
    return [Button(ShowReview(canvas.table.id, line.number), say.REVIEW(canvas.language))] if line else []


def _more(canvas: Canvas, game: SeatView | None) -> list[Part]:
    view, table, language = canvas.view, canvas.table, canvas.language
    parts: list[Part] = []
    buttons = _ending_early(canvas, game) if game and game.phase is Phase.PLAY and game.declarer is not None else []
    if game and game.phase is Phase.AUCTION and len(game.legal) > 2:
        bids = tuple(Option(bid, bid) for bid in game.legal[1:-1][:MOST_OPTIONS])
        parts.append(Select(taps.Jump(*canvas.in_game, game.step), say.JUMP(language), bids))
    if table.terms.binding:  # any other he simply lets lie
        if view.me.id in table.votes:
            buttons.append(Button(taps.Vote(table.id, stop=False), say.KEEP_GOING(language)))
        elif not table.last_deal:
            buttons.append(canvas.ask(STOP, say.STOP(language)))
        buttons.append(canvas.ask(LEAVE, say.LEAVE(language)))
    if table.last_line and table.terms.counts is not Counts.NOTHING:
        buttons += [list_button(table.id, language), *review_button(canvas)]
    buttons += seat_buttons(canvas)
    return [*parts, *strength_select(canvas), *rows(buttons, 2)]


def seat_buttons(canvas: Canvas) -> list[Button]:
    """Offering an absent player's chair to a newcomer, and free chairs to computers."""
    if not canvas.view.has_a_say:
        return []
    language, name = canvas.language, canvas.look.plain_name
    buttons = [
        Button(taps.Release(canvas.table.id, each.id), say.RELEASE(language, name=name(each)))
        for each in canvas.view.releasable
    ]
    if canvas.table.free_chairs:
        buttons.append(Button(taps.Fill(canvas.table.id), table_words.FILL(language)))
        if canvas.table.terms.admission is Admission.OPEN:
            buttons.append(Button(taps.CallPlayers(canvas.table.id), joining.CALL_PLAYERS(language)))
    return buttons


def strength_select(canvas: Canvas) -> list[Select]:
    table = canvas.table
    if table.terms.fixed_strength or not (table.free_chairs or any(player.computer for player in table.chairs)):
        return []
    options = tuple(
        Option(str(strength.value), phrase(canvas.language), strength is table.strength)
        for strength, phrase in table_words.STRENGTHS.items()
    )
    return [Select(taps.PickStrength(table.id), "Computer", options)]


def _ending_early(canvas: Canvas, game: SeatView) -> list[Button]:
    language = canvas.language
    if game.offer:
        return []
    if game.giving_up:
        return [canvas.aside(Act.PLAY_ON, say.TAKE_BACK(language))]
    claim = say.CLAIM_NULL if game.contract and game.contract.is_null else say.CLAIM
    claiming = [canvas.ask(Act.CLAIM, claim(language))] if game.seat == game.declarer else []
    return [canvas.ask(Act.GIVE_UP, say.GIVE_UP(language)), *claiming]


def answers(canvas: Canvas, game: SeatView | None) -> list[Part]:
    """To the other side's offer. They stand beneath it, where no other button was and no menu hides them."""
    if not game or not game.offer or game.seat not in game.offer.waiting_for:
        return []
    accept = Button(taps.Accept(*canvas.in_game, game.offer.step, game.offer.act), say.ACCEPT(canvas.language))
    return [Row((accept, canvas.aside(Act.PLAY_ON, say.PLAY_ON(canvas.language))))]


def may_ask(view: HandView, what: str) -> bool:
    """A game only while it is on offer: none is named yet, and it puts away the cards that lie ready."""
    if what in ("", LEAVE, STOP, Act.CLAIM, Act.GIVE_UP):
        return True
    game, (_, *discards) = view.table.game, what.split(".")
    if not game or game.contract:
        return False
    return set(discards) == set(view.discards) and len(game.hand) - len(discards) == 10


def question(canvas: Canvas, game: SeatView | None) -> list[Part]:
    """It stands at the top, far from the button that raised it."""
    language, asking = canvas.language, canvas.focus.asking
    yes = Button(taps.Confirm(*canvas.in_game, None, asking), say.CONFIRM(language))
    if asking == LEAVE:
        leaving = say.ASK_LEAVE_CLUB if canvas.table.terms.absence is Absence.FORFEIT else say.ASK_LEAVE
        text, yes = leaving(language), yes._replace(tap=taps.Leave(canvas.table.id))
    elif asking == STOP:
        text, yes = say.ASK_STOP(language), yes._replace(tap=taps.Vote(canvas.table.id, stop=True))
    elif not game or not asking or game.offer:  # an offer has overtaken his own question
        return []
    elif asking == Act.CLAIM:
        text = say.ASK_CLAIM(language)
    elif asking == Act.GIVE_UP:
        alone = say.ASK_GIVE_UP_NOW if len(game.hand) >= 9 else say.ASK_GIVE_UP
        text = (alone if game.seat == game.declarer else say.ASK_GIVE_UP_DEFENDER)(language)
    else:
        contract = Contract.parse(asking.split(".")[0])
        text = risks.warning(game, contract, canvas.look)
        label = say.DECLARE(language, game=skat.short_name(contract, canvas.look))
        yes = Button(taps.Confirm(*canvas.in_game, game.step, asking), label, RED)
    return [text, Row((yes, canvas.ask("", say.NO(language))))]
