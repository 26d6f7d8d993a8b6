"""What an evening is called, when it is, what it counts for, and what a lost game costs."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial

from bot.screens.club import sheet_taps, taps
from bot.screens.club.parts import Field, Form, fee_scale, money, row, selects
from bot.screens.layout import BLUE, Button, Option, Screen, Select
from bot.screens.look import escaped
from bot.screens.prose import lines, small
from bot.screens.tap import Tap
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import season as season_words
from bot.screens.texts.club import written
from bot.views.club import LONGEST_NAME, CountsFor, EveningView
from bot.views.facts import stamp
from rules.season import USUAL_FEES, Competition


def counts_for(competition: Competition | None, language: str) -> str:
    """Plain text."""
    if competition is None:
        return say.COUNTS_FOR_NOTHING(language)
    return say.COUNTS_FOR(language, name=competition.name or say.THE_SEASON(language))


def counts_for_selects(view: EveningView, language: str) -> list[Select]:
    return competition_selects(partial(taps.PickCountsFor, view.id), view.competitions, view.competition, language)


def competition_selects(
    tap: Callable[[int], Tap], competitions: Iterable[Competition], chosen: Competition | None, language: str
) -> list[Select]:
    def option(value: str, competition: Competition | None) -> Option:
        league = say.LEAGUE(language) if competition and competition.league else None
        return Option(value, counts_for(competition, language), competition == chosen, league)

    options = [
        *(option(str(each.number), each) for each in competitions),
        option(CountsFor.NOTHING, None),
        Option(CountsFor.NEW_COMPETITION, say.NEW_COMPETITION(language), description=say.COMPETITION_HELP(language)),
        Option(CountsFor.NEW_LEAGUE, say.NEW_LEAGUE(language), description=say.LEAGUE(language)),
    ]
    return selects(tap, options, lambda _: say.COUNTS_FOR(language, name="…"))


def opened(other_channels: Sequence[int | None], language: str, *, undecided: bool) -> str:
    channels = " ".join(f"<#{channel}>" for channel in other_channels[:10])
    return lines(
        say.PICK_WHAT_IT_COUNTS_FOR(language) if undecided else "",
        small(say.ALSO_OPEN(language, channels=channels)) if channels else "",
    )


def moved(view: EveningView, language: str) -> str:
    return f"✅ {escaped(counts_for(view.competition, language))}"


def competition_form(tap: taps.NewCompetition | sheet_taps.NameImport, language: str) -> Form:
    title, example = (say.NEW_LEAGUE, "Verbandsliga Süd") if tap.league else (say.NEW_COMPETITION, "Stadtpokal")
    field = Field("name", "Name", say.NO_YEAR(language), example=example, longest=LONGEST_NAME, required=True)
    return Form(tap, title(language), (field,))


def description_form(view: EveningView, language: str) -> Form:
    fields = (
        Field("name", "Name", value=view.name, example=say.USUAL_NAME(language), longest=LONGEST_NAME),
        Field("day", say.DAY(language), value=written(view.day, language), required=True),
    )
    return Form(taps.Describe(view.id, stamp((view.name, view.day))), say.DESCRIBE(language), fields)


def fees(tiers: Sequence[int], language: str) -> str:
    if not tiers:
        return season_words.NO_FEES(language)
    return season_words.FEES(language, tiers=", ".join(money(cents, language) for cents in tiers))


def fees_button(view: EveningView, language: str) -> Button | None:
    """A competition has its fees in its settings."""
    return None if view.competition else Button(taps.EventFees(view.id), say.SET_FEES(language))


def fees_form(view: EveningView, language: str) -> Form:
    label, hint = season_words.FIELDS["fees"]
    scale = fee_scale(view.scoring.fees or USUAL_FEES, language)
    field = Field("fees", label(language), hint(language), scale, longest=100)
    return Form(taps.EventFees(view.id, stamp(view.scoring.fees)), say.SET_FEES(language), (field,))


def day_question(day: date, language: str) -> str:
    return say.DAY_SURE(language, day=written(day, language))


def sure_of_day(day: date, asked: int, language: str) -> Screen:
    yes = Button(taps.ConfirmDay(asked), say.THAT_IS_RIGHT(language), BLUE)
    return lines(day_question(day, language), small(say.ELSE_AGAIN(language))), *row(yes)
