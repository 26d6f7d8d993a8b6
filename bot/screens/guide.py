"""The primer, personal settings, a server's house rules, and housekeeping."""

from collections.abc import Sequence

from bot.screens import felt, taps
from bot.screens.course.taps import Learn, ShowRules, TurnRules
from bot.screens.layout import MOST_OPTIONS, RED, Box, Button, Option, Row, Screen, Select, rows
from bot.screens.look import Look
from bot.screens.prose import lines, small
from bot.screens.table import my_cards
from bot.screens.texts import cards as words
from bot.screens.texts import guide as say
from bot.screens.texts import lessons as lesson_words
from bot.screens.texts import table as table_words
from bot.views.table import TableView
from rules import HouseRules
from rules.cards import JACKS
from rules.contracts import BASE_VALUES
from rules.house import Trigger

AUTOMATIC = "auto"
BIERLACHS_LIMITS = (301, 401, 501)


def _privacy(language: str, url: str | None) -> str:
    return small(say.PRIVACY(language) + (f" {say.PRIVACY_LINK(language, url=url)}" if url else ""))


def rules_button(language: str, table_id: int) -> Button:
    return Button(ShowRules(table_id), lesson_words.RULES(language))


def learn_button(language: str) -> Button:
    return Button(Learn(), lesson_words.LEARN(language))


def offer_of_lessons(language: str) -> Screen:
    return small(lesson_words.OFFER(language)), Row((learn_button(language),))


def primer(look: Look, privacy_url: str | None, table_id: int | None = None, *, values: bool = False) -> Screen:
    """Two pages, each of about one phone screen. They push the hand up, so they lead back to it."""
    language = look.language
    if values:
        text, other = say.VALUES(language, values=_value_table(look)), lesson_words.RULES
    else:
        names = {"queen": look.rank_name("Q"), "jack": look.rank_name("J"), "jacks": look.jacks}
        text, other = say.PRIMER(language, cards=look.cards(JACKS), **names), say.TO_VALUES
    buttons = [Button(TurnRules(table_id, not values), other(language)), learn_button(language)]
    if table_id:
        buttons.append(my_cards(table_id, language))
    return Box((text,)), _privacy(language, privacy_url), *rows(buttons, 2)


def _value_table(look: Look) -> str:
    runs = range(1, 5)
    table = [f"{say.MATADORS(look.language):9}" + "".join(f"{run:4}" for run in runs)]
    for game, base in BASE_VALUES.items():
        table.append(f"{look.game_name(game):9}" + "".join(f"{base * (run + 1):4}" for run in runs))
    return lines("```", *table, "```")


def settings(look: Look, chosen_language: str | None) -> Screen:
    language = look.language
    decks = tuple(Option(deck, name(language), deck == look.deck) for deck, name in say.DECKS.items())
    names = {AUTOMATIC: say.LIKE_DISCORD(language), **say.LANGUAGE_NAMES}
    languages = tuple(Option(code, name, code == (chosen_language or AUTOMATIC)) for code, name in names.items())
    return (
        Box((lines(say.SETTINGS(language), f"# {look.cards(('CJ', 'SA', 'HT', 'DQ'))}"),)),
        Select(taps.PickDeck(), say.DECK(language), decks),
        Select(taps.PickLanguage(), say.LANGUAGE(language), languages),
    )


def house_rules(rules: HouseRules, language: str) -> Screen:
    switches = tuple(
        Option(name, phrase(language), getattr(rules, name)) for name, phrase in table_words.HOUSE_RULES.items()
    )
    triggers = tuple(
        Option(cause, say.BOCK_AFTER(language, cause=words.TRIGGERS[cause](language)), cause in rules.bock_after)
        for cause in Trigger
    )
    scorings = [Option("0", say.USUAL_SCORING(language), not rules.bierlachs)] + [
        Option(str(limit), table_words.BIERLACHS(language, limit=limit), limit == rules.bierlachs)
        for limit in BIERLACHS_LIMITS
    ]
    return (
        Box((lines(say.HOUSE(language), f"**{felt.house_rules(rules, language)}**"),)),
        Select(taps.PickHouseRules(), say.PICK_HOUSE_RULES(language), switches, many=True),
        *([Select(taps.PickTriggers(), say.NO_TRIGGERS(language), triggers, many=True)] if rules.bock else []),
        Select(taps.PickScoring(), say.USUAL_SCORING(language), tuple(scorings)),
    )


def forget(language: str, privacy_url: str | None) -> Screen:
    text = lines(say.FORGET(language), say.PRIVACY_LINK(language, url=privacy_url) if privacy_url else "")
    return text, Row((Button(taps.ForgetMe(), say.FORGET_ME(language), RED),))


def pick_table(tables: Sequence[TableView], look: Look) -> Screen:
    language = look.language
    if not tables:
        return (say.NO_OPEN_TABLE(language),)
    options = tuple(
        Option(
            str(table.id),
            felt.title(table, language),
            description=", ".join(map(look.plain_name, table.chairs)),
        )
        for table in tables[:MOST_OPTIONS]
    )
    return say.CLOSE_HELP(language), Select(taps.CloseTable(), say.PICK_TABLE(language), options)
