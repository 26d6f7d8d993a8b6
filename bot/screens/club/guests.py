"""A guest: linking him to a member, renaming and erasing him."""

from bot.screens.club import taps
from bot.screens.club.parts import Field, Form, confirm, member_select, row
from bot.screens.layout import Button, Screen
from bot.screens.look import Look, escaped
from bot.screens.texts.club import season as say
from bot.views.club import LONGEST_NAME
from rules.names import clean, labels
from rules.scorelist import Player


def guest(player: Player, look: Look) -> Screen:
    language = look.language
    return (
        say.GUEST(language, name=escaped(player.name)),
        member_select(taps.PickMember(player.id), say.LINK(language), 1),
        *row(
            Button(taps.Rename(player.id), say.RENAME(language)),
            Button(taps.Erase(player.id), say.ERASE(language)),
        ),
    )


def rename_form(player: Player, language: str) -> Form:
    field = Field("name", say.NEW_NAME(language), say.RENAME_HELP(language), player.name, None, LONGEST_NAME, True)
    return Form(taps.Rename(player.id), say.RENAME(language), (field,))


def sure_to_link(player: Player, other: Player, language: str) -> Screen:
    named = labels({each.id: clean(each.name) for each in (player, other)}, 2 * LONGEST_NAME)
    question = say.LINK_SURE(language, guest=escaped(named[player.id]), other=escaped(named[other.id]))
    yes, no = taps.Link(player.id, other.id), taps.ShowGuest(player.id)
    return confirm(question, yes, say.SAME_PERSON(language), no, language)


def sure_to_erase(player: Player, language: str) -> Screen:
    yes, no = taps.Erase(player.id, sure=True), taps.ShowGuest(player.id)
    return confirm(say.ERASE_SURE(language, name=escaped(player.name)), yes, say.ERASE(language), no, language)
