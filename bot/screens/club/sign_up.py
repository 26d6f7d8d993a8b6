"""Where the organiser says who is at an evening."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.screens.club import evening, taps
from bot.screens.club.parts import Field, Form, first_of, listed, member_select, paged_pickers, row
from bot.screens.layout import BLUE, GREY, MOST_OPTIONS, Box, Button, Option, Screen, Select
from bot.screens.look import Look, escaped
from bot.screens.prose import lines, small
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import teams as team_words
from bot.views.club import EveningView
from rules.draw import FEWEST_PLAYERS
from rules.scorelist import Player, PlayerId

LONGEST_TEXT = 4000


def players(
    view: EveningView, regulars: Sequence[Player], absent_teams: Mapping[str, Sequence[Player]], page: int, look: Look
) -> Screen:
    language, present = look.language, set(view.present)
    options = [Option(str(each.id), look.plain_name(each), each.id in present) for each in regulars]
    teams = tuple(
        Option(team, team, description=listed(map(look.plain_name, line_up))) for team, line_up in absent_teams.items()
    )
    turn_to = partial(taps.DeskPlayers, view.id)
    ticks = paged_pickers(partial(taps.Tick, view.id, page), options, say.REGULARS(language), page, turn_to, many=True)
    team_select = Select(taps.AddTeams(view.id), team_words.PICK(language), teams[:MOST_OPTIONS], many=True)
    enough = len(present) >= FEWEST_PLAYERS
    label = team_words.TYPE if view.online else say.ADD_GUESTS
    return (
        Box((lines(evening.attendance(view, look, 1500), small(say.TICK(language)) if options else ""),)),
        *([team_select] if teams else ()),
        *ticks,
        member_select(taps.AddMembers(view.id), say.ADD_MEMBERS(language), MOST_OPTIONS),
        *row(
            Button(taps.AddGuests(view.id), label(language), GREY if enough or view.online else BLUE),
            Button(taps.OpenDesk(view.id), say.DONE(language), BLUE if enough else GREY),
        ),
    )


def moves(view: EveningView, before: Mapping[PlayerId, str], look: Look) -> Screen:
    """A name in another team than before may be another person."""
    language = look.language
    moved = [
        team_words.MOVED(language, name=look.name(view.players[player]), old=escaped(before[player]), new=escaped(team))
        for player, team in view.teams.items()
        if before.get(player, team) != team
    ]
    return (lines(first_of(moved, 400, language), small(team_words.NAMESAKES(language))),) if moved else ()


def names_form(view: EveningView, language: str) -> Form:
    field = Field(
        id="names",
        label=(team_words.ONE_A_LINE if view.online else say.GUESTS_LABEL)(language),
        help=(team_words.ONLINE_HELP if view.online else say.GUESTS_HELP)(language),
        example=team_words.EXAMPLE(language) if view.online or view.league else None,
        longest=LONGEST_TEXT,
        required=True,
    )
    return Form(taps.AddGuests(view.id), say.PLAYERS(language), (field,))
