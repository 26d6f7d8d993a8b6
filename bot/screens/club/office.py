"""The organiser's work apart from an evening: settings, guests, and the preview of an import."""

from discord import Object, ui

from bot.screens.club.parts import Field, Form, confirm, decimal, euros, first_of, member_select, money, row
from bot.screens.club.rankings import season_name, series
from bot.screens.layout import BLUE, GREEN, Box, Button, Option, Screen, Select, custom_id
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, lines, number, small
from bot.screens.texts.club import pad as pad_words
from bot.screens.texts.club import season as say
from bot.screens.texts.club import written
from bot.views.club import LONGEST_NAME, Preview, Venue
from rules.scorelist import Player
from rules.season import Scoring, rounded


def settings(year: int, scoring: Scoring, first_month: int, role_id: int | None, language: str) -> Screen:
    def own(what: str) -> str:
        return custom_id("club-set", year, what)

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
            Button(custom_id("club-numbers", year), say.NUMBERS(language)),
            Button(own("no-fees" if tiers else "fees"), (say.FEES_OFF if tiers else say.FEES_ON)(language)),
        ),
        Select(own("mode"), modes[0].label, modes),
        Select(own("admit"), say.ALSO_COUNT(language), admitted, many=True),
        Select(custom_id("club-month", year), months[0].label, months),
        ui.ActionRow(
            ui.RoleSelect(
                custom_id=custom_id("club-role", year),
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
    return Form(custom_id("club-numbers", year), say.NUMBERS(language), fields)


def guest(player: Player, look: Look) -> Screen:
    language = look.language
    return (
        say.GUEST(language, name=escaped(player.name)),
        member_select(custom_id("guest-member", player.id), say.LINK(language), 1),
        *row(
            Button(custom_id("guest-rename", player.id), say.RENAME(language)),
            Button(custom_id("guest-erase", player.id, 0), say.ERASE(language)),
        ),
    )


def rename_form(player: Player, language: str) -> Form:
    field = Field("name", say.NEW_NAME(language), say.RENAME_HELP(language), player.name, None, LONGEST_NAME, True)
    return Form(custom_id("guest-rename", player.id), say.RENAME(language), (field,))


def sure_to_link(player: Player, other: Player, language: str) -> Screen:
    question = say.LINK_SURE(language, guest=escaped(player.name), other=escaped(other.name))
    yes, no = custom_id("guest-link", player.id, other.id), custom_id("guest", player.id)
    return confirm(question, yes, say.SAME_PERSON(language), no, language)


def sure_to_erase(player: Player, language: str) -> Screen:
    yes, no = custom_id("guest-erase", player.id, 1), custom_id("guest", player.id)
    return confirm(say.ERASE_SURE(language, name=escaped(player.name)), yes, say.ERASE(language), no, language)


def preview(view: Preview, language: str) -> Screen:
    differing = [
        small(dotted(written(each.day, language), pad_words.TABLE(language, series=each.series, table=each.number)))
        for each in view.corrected
    ]
    guests = first_of(list(map(escaped, view.guests)), 1500, language, ", ", len(view.guests))
    best = (
        f"{escaped(name)} · {decimal(rounded(each.average), language)} · {series(each.played, language)}"
        for name, each in view.best
    )
    changes = view.new or view.corrected
    text = lines(
        say.PREVIEW(language, first=written(view.first, language), last=written(view.last, language)),
        say.TABLES(language, new=view.new, known=view.known),
        lines(say.DIFFERING(language, n=len(differing)), first_of(differing, 500, language)) if differing else "",
        lines(say.NEW_GUESTS(language, n=len(view.guests)), guests) if guests else "",
        lines(say.BEST(language), *best),
        small(say.NOT_SAVED_YET(language)) if changes else f"**{say.NOTHING_NEW(language)}**",
    )
    answers = (
        Button(custom_id("import", view.token, "all"), say.SAVE(language), GREEN),
        Button(custom_id("import", view.token, "new"), say.ONLY_NEW(language)) if view.new and view.corrected else None,
        Button(custom_id("import", view.token, "nothing"), say.CANCEL(language)),
    )
    return Box((text,)), *(row(*answers) if changes else ())


def imported(new: int, corrected: int, year: int, language: str) -> Screen:
    told = dotted(say.IMPORTED(language, n=new), say.ALSO_CORRECTED(language, n=corrected) if corrected else "")
    return told, *row(Button(custom_id("ranking", year, Venue.ALL), say.TO_RANKING(language), BLUE))
