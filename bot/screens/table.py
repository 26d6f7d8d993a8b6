"""The public table message, and pings."""

from bot.screens import calls, felt
from bot.screens.layout import BLUE, FELT, GREEN, GREY, Box, Button, Row, Screen
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, small
from bot.screens.taps import AnotherRound, Join, MyCards, ShowList
from bot.screens.texts import table as say
from bot.screens.texts.hand import AGAIN
from bot.screens.texts.joining import MAY_JOIN
from bot.views.table import Closure, Ping, Stage, TableView
from bot.views.terms import Admission


def my_cards(table_id: int, language: str) -> Button:
    return Button(MyCards(table_id), say.MY_CARDS(language), BLUE)


def list_button(table_id: int, language: str) -> Button:
    return Button(ShowList(table_id), say.LIST(language))


def table_screen(table: TableView, look: Look, *, once_a_deal: bool = False) -> Screen:
    """`once_a_deal` leaves out all that changes with a move: Discord limits edits of old messages."""
    language, playing = look.language, table.stage is Stage.PLAYING
    about = dotted(felt.title(table, language), felt.terms(table, language))
    if playing and once_a_deal:
        text = lines(f"### {say.RUNNING(language)}", felt.standings(table, look), felt.last_result(table, look))
    else:
        progress = small(felt.progress(table, look)) if playing else ""
        text = lines(
            f"### {felt.headline(table, look)}", progress, felt.middle(table, look), felt.another_round(table, look)
        )
    buttons = []
    if joinable := table.free_chairs or table.may_knock:
        label = say.TAKE_OVER if table.free_chairs and table.stage is not Stage.LOBBY else say.JOIN
        buttons.append(Button(Join(table.id), label(language), GREEN))
    if table.stage is not Stage.CLOSED:
        buttons.append(my_cards(table.id, language)._replace(style=GREY if joinable else BLUE))
    if table.last_line:
        buttons.append(list_button(table.id, language))
    if table.closure is Closure.UNFILLED and table.terms.admission is Admission.OPEN:
        buttons.append(calls.call_me(language))
    box = Box((lines(text, small(about)),), FELT if table.stage in (Stage.LOBBY, Stage.PLAYING) else None)
    return (box, Row(tuple(buttons))) if buttons else (box,)


def invitation(table_id: int, language: str) -> Screen:
    """For someone who asks for his cards where he has none."""
    return MAY_JOIN(language), Row((Button(Join(table_id), say.JOIN(language), GREEN),))


def beneath_final_list(table: TableView, language: str) -> Screen:
    """The list pushes the hands off a phone's screen, and their offer with them."""
    return (Row((Button(AnotherRound(table.id), AGAIN(language)),)),) if table.may_go_on else ()


def ping_screen(table_id: int, ping: Ping, language: str) -> Screen:
    mentions = " ".join(f"<@{player.discord_id}>" for player in ping.players)
    return say.PINGS[ping.occasion](language, names=mentions), Row((my_cards(table_id, language),))
