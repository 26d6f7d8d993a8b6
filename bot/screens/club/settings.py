"""A season's terms, and who organises."""

from typing import Any

from discord import Object, ui

from bot.screens.club import about, taps
from bot.screens.club.parts import Field, Form, fee_scale, row
from bot.screens.club.rankings import competition_selects, season_name
from bot.screens.layout import Box, Button, Option, Screen, Select
from bot.screens.look import escaped
from bot.screens.prose import lines, number, small
from bot.screens.texts.club import season as say
from bot.views.club import LONGEST_NAME, SettingsView
from bot.views.facts import stamp


def settings(view: SettingsView, language: str) -> Screen:
    competition, scoring, first_month = view.competition, view.scoring, view.competition.first_month
    at, season = (competition.number, view.year), season_name(view.year, first_month)
    text = lines(
        f"### {escaped(competition.name)} {season}" if competition.name else say.SETTINGS(language, season=season),
        (say.TEAMS_IN_A_LEAGUE if competition.league else say.TEAMS_BY_TOTAL)(language) if competition.name else "",
        say.LEAST(language, n=scoring.least),
        say.DROPPED(language, n=scoring.dropped),
        say.NOT_MISSED(language) if scoring.missed is None else say.MISSED(language, n=number(scoring.missed)),
        about.fees(scoring.fees, language),
        small(f"{say.ALWAYS_COUNT(language)} {say.CARRIED_ON(language)}"),
    )
    fees = say.FEES_OFF if scoring.fees else say.FEES_ON
    modes = (
        Option("average", say.BY_AVERAGE(language), not scoring.by_sum),
        Option("sum", say.BY_SUM(language), scoring.by_sum),
    )
    admitted = tuple(Option(name, phrase(language), getattr(scoring, name)) for name, phrase in say.ADMITTED.items())
    months = tuple(
        Option(str(month), say.STARTS_IN(language, month=name), month == first_month)
        for month, name in enumerate(say.MONTHS(language).split(), 1)
    )
    return (
        Box((text,)),
        *row(
            Button(taps.SeasonNumbers(*at), say.NUMBERS(language)),
            Button(taps.ChargeFees(*at, wanted=not scoring.fees), fees(language)),
        ),
        Select(taps.PickMode(*at), modes[0].label, modes),
        Select(taps.PickAdmitted(*at), say.ALSO_COUNT(language), admitted, many=True),
        Select(taps.PickMonth(*at), months[0].label, months),
        *(_of_a_competition(view, language) if competition.name else _of_the_server(view, language)),
        *competition_selects(taps.PickSettings, view.competitions, competition, language),
    )


def _of_a_competition(view: SettingsView, language: str) -> Screen:
    at, league = (view.competition.number, view.year), view.competition.league
    return row(
        Button(taps.MakeLeague(*at, wanted=not league), (say.NO_LEAGUE if league else say.MAKE_LEAGUE)(language)),
        Button(taps.RenameCompetition(*at), say.RENAME(language)),
    )


def _of_the_server(view: SettingsView, language: str) -> Screen:
    at = view.competition.number, view.year
    role: ui.RoleSelect[Any] = ui.RoleSelect(
        custom_id=taps.PickRole(*at).id,
        placeholder=say.ROLE(language),
        min_values=0,
        required=False,
        default_values=[Object(view.role_id)] if view.role_id else [],
    )
    zone = Button(taps.SetTimeZone(*at), f"{say.TIME_ZONE(language)}: {view.time_zone.rpartition('/')[2]}")
    return ui.ActionRow(role), *row(zone)


def name_form(view: SettingsView, language: str) -> Form:
    field = Field("name", say.NEW_NAME(language), value=view.competition.name, longest=LONGEST_NAME, required=True)
    return Form(taps.RenameCompetition(view.competition.number, view.year), say.RENAME(language), (field,))


def time_zone_form(view: SettingsView, language: str) -> Form:
    field = Field("zone", say.TIME_ZONE(language), say.TIME_ZONE_HELP(language), view.time_zone, required=True)
    return Form(taps.SetTimeZone(view.competition.number, view.year), say.TIME_ZONE(language), (field,))


def numbers_form(view: SettingsView, language: str) -> Form:
    scoring = view.scoring
    values = {
        "least": str(scoring.least),
        "dropped": str(scoring.dropped),
        "missed": "" if scoring.missed is None else str(scoring.missed),
        "fees": fee_scale(scoring.fees, language),
    }
    fields = tuple(
        Field(name, label(language), hint(language), values[name], longest=100)
        for name, (label, hint) in say.FIELDS.items()
    )
    return Form(taps.SeasonNumbers(view.competition.number, view.year, stamp(scoring)), say.NUMBERS(language), fields)
