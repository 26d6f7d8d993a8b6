"""A season's terms, and who organises."""

from discord import Object, ui

from bot.screens.club import taps
from bot.screens.club.parts import Field, Form, decimal, euros, money, row
from bot.screens.club.rankings import season_name
from bot.screens.layout import Box, Button, Option, Screen, Select
from bot.screens.prose import lines, number, small
from bot.screens.texts.club import season as say
from bot.views.facts import stamp
from rules.season import Scoring


def settings(year: int, scoring: Scoring, first_month: int, role_id: int | None, language: str) -> Screen:
    tiers = ", ".join(money(cents, language) for cents in scoring.fees)
    text = lines(
        say.SETTINGS(language, season=season_name(year, first_month)),
        say.LEAST(language, n=scoring.least),
        say.DROPPED(language, n=scoring.dropped),
        say.NOT_MISSED(language) if scoring.missed is None else say.MISSED(language, n=number(scoring.missed)),
        say.FEES(language, tiers=tiers) if tiers else say.NO_FEES(language),
        small(f"{say.ALWAYS_COUNT(language)} {say.CARRIED_ON(language)}"),
    )
    modes = (
        Option("average", say.BY_AVERAGE(language), not scoring.by_sum),
        Option("sum", say.BY_SUM(language), scoring.by_sum),
    )
    admitted = tuple(Option(name, phrase(language), getattr(scoring, name)) for name, phrase in say.ADMITTED.items())
    months = tuple(
        Option(str(month), say.STARTS_IN(language, month=name), month == first_month)
        for month, name in enumerate(say.MONTHS(language).split(), 1)
    )
    chosen = [Object(role_id)] if role_id else []
    return (
        Box((text,)),
        *row(
            Button(taps.SeasonNumbers(year), say.NUMBERS(language)),
            Button(taps.ChargeFees(year, wanted=not tiers), (say.FEES_OFF if tiers else say.FEES_ON)(language)),
        ),
        Select(taps.PickMode(year), modes[0].label, modes),
        Select(taps.PickAdmitted(year), say.ALSO_COUNT(language), admitted, many=True),
        Select(taps.PickMonth(year), months[0].label, months),
        ui.ActionRow(
            ui.RoleSelect(
                custom_id=taps.PickRole(year).id,
                placeholder=say.ROLE(language),
                min_values=0,
                default_values=chosen,
            )
        ),
    )


def numbers_form(year: int, scoring: Scoring, language: str) -> Form:
    values = {
        "least": str(scoring.least),
        "dropped": str(scoring.dropped),
        "missed": "" if scoring.missed is None else str(scoring.missed),
        "fees": " ".join(decimal(euros(cents), language) for cents in scoring.fees),
    }
    fields = tuple(
        Field(name, label(language), about(language), values[name], longest=100)
        for name, (label, about) in say.FIELDS.items()
    )
    return Form(taps.SeasonNumbers(year, stamp(scoring)), say.NUMBERS(language), fields)
