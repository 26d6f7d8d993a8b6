"""What the club's screens share: pages, long selects, forms and amounts."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from discord import SelectOption, TextStyle, ui

from bot.screens.layout import MOST_OPTIONS, RED, Box, Button, Option, Part, Row, Screen, Select
from bot.screens.look import escaped
from bot.screens.prose import lines, small
from bot.screens.tap import Tap
from bot.screens.texts import GERMAN
from bot.screens.texts.causes import worded
from bot.screens.texts.club import evening as evening_words
from bot.screens.texts.club import pad as say
from bot.views.club import LONGEST_GAME
from rules import Refused

PAGE_LETTERS, PAGE_BLOCKS = 2800, 20  # of the 4,000 letters that a message may have
DESCRIPTION_BYTES = 80
PAGE_BYTES, OPTION_BYTES = 4000, 12  # of selects, and of an option beside its texts: a message holds about 10,000
_RULE: ui.Item[Any] = ui.Separator()  # one for all screens, so that equal screens compare equal


def warning(refused: Refused, language: str) -> str:
    return f"⚠️ {worded(refused, language, escaped)}"


def decimal(value: Decimal, language: str) -> str:
    return str(value).replace(".", "," if language == GERMAN else ".").replace("-", "−")


def euros(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def money(cents: int, language: str) -> str:
    return f"{decimal(euros(cents), language)}\xa0€"


def fee_scale(tiers: Iterable[int], language: str) -> str:
    """As it is typed into a form."""
    return " ".join(decimal(euros(cents), language) for cents in tiers)


def pages(blocks: Iterable[str], letters: int = PAGE_LETTERS, most: int = PAGE_BLOCKS) -> list[list[str]]:
    found: list[list[str]] = [[]]
    used = 0
    for block in blocks:
        size = len(block.encode("utf-16-le")) // 2 + 2  # as Discord counts, and a separator
        if found[-1] and (used + size > letters or len(found[-1]) == most):
            found.append([])
            used = 0
        found[-1].append(block)
        used += size
    return found


def first_of(blocks: Sequence[str], letters: int, language: str, separator: str = "\n", most: int = 40) -> str:
    """As many as fit, and how many more there are."""
    shown = pages(blocks, letters, most)[0]
    rest = len(blocks) - len(shown)
    return separator.join([*shown, evening_words.AND_MORE(language, n=rest)] if rest else shown)


def listed(names: Iterable[str]) -> str:
    """For the description of an option."""
    return ", ".join(names).encode()[:DESCRIPTION_BYTES].decode(errors="ignore")


def paged(
    book: Sequence[Sequence[str]], page: int, turn_to: Callable[[int], Tap], language: str
) -> tuple[str, list[Button]]:
    """One page's text, and the buttons that leave it."""
    page = min(max(page, 0), len(book) - 1)
    place = small(say.PAGE(language, n=page + 1, of=len(book))) if len(book) > 1 else ""
    return lines(*book[page], place), _turns(page, len(book), turn_to)


def _turns(page: int, of: int, turn_to: Callable[[int], Tap]) -> list[Button]:
    return [Button(turn_to(to), label) for to, label in ((page - 1, "◀"), (page + 1, "▶")) if 0 <= to < of]


def sections(*texts: str, accent: int | None = None) -> Box:
    parts: list[Part] = [part for text in texts if text for part in (_RULE, text)]
    return Box(tuple(parts[1:]), accent)


def row(*buttons: Button | None) -> Screen:
    shown = tuple(filter(None, buttons))
    return (Row(shown),) if shown else ()


def back(to: Tap, language: str) -> Button:
    return Button(to, say.BACK(language))


def confirm(question: str, yes: Tap, label: str, no: Tap, language: str) -> Screen:
    return question, *row(Button(yes, label, RED), back(no, language))


def selects(
    tap: Callable[[int], Tap],
    options: Sequence[Option],
    placeholder: Callable[[Sequence[Option]], str],
    *,
    many: bool = False,
) -> list[Select]:
    """As many as the options need. `tap` is given each one's place."""
    parts = (options[start : start + MOST_OPTIONS] for start in range(0, len(options), MOST_OPTIONS))
    return [Select(tap(n), placeholder(part), tuple(part), many) for n, part in enumerate(parts)]


def pickers(tap: Callable[[int], Tap], options: Sequence[Option], prompt: str, *, many: bool = False) -> list[Select]:
    """One select says what to do; several each say which stretch they hold."""
    return selects(tap, options, _span if len(options) > MOST_OPTIONS else lambda _: prompt, many=many)


def paged_pickers(
    tap: Callable[[int], Tap],
    options: Sequence[Option],
    prompt: str,
    page: int,
    turn_to: Callable[[int], Tap],
    *,
    many: bool = False,
) -> Screen:
    """Those that fit a message, and buttons for the others."""
    book: list[list[Select]] = [[]]
    for select in pickers(tap, options, prompt, many=many):
        if book[-1] and sum(map(_bytes, (*book[-1], select))) > PAGE_BYTES:
            book.append([])
        book[-1].append(select)
    page = min(page, len(book) - 1)
    return *book[page], *row(*_turns(page, len(book), turn_to))


def _bytes(select: Select) -> int:
    texts = (each.value + each.label + (each.description or "") for each in select.options)
    return sum(len(text.encode()) + OPTION_BYTES for text in texts)


def _span(options: Sequence[Option]) -> str:
    return " – ".join(dict.fromkeys((options[0].label, options[-1].label)))


def member_select(tap: Tap, placeholder: str, most: int) -> ui.Item[Any]:
    return ui.ActionRow(ui.UserSelect(custom_id=tap.id, placeholder=placeholder, max_values=most))


class Field(NamedTuple):
    """A line of text to fill in, or with options a choice."""

    id: str
    label: str
    help: str | None = None
    value: str = ""
    example: str | None = None
    longest: int = 40
    required: bool = False
    options: tuple[Option, ...] = ()


class Form(NamedTuple):
    tap: Tap
    title: str
    fields: tuple[Field, ...]


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.tap.id)
    for field in form.fields:
        modal.add_item(ui.Label(text=field.label, description=field.help, component=_input(field)))
    return modal


def _input(field: Field) -> ui.Item[Any]:
    if field.options:
        chosen = field.value.split()
        options = [
            SelectOption(value=each.value, label=each.label, default=each.value in chosen) for each in field.options
        ]
        return ui.Select(
            custom_id=field.id,
            options=options,
            min_values=int(field.required),
            max_values=len(options),
            required=field.required,
        )
    return ui.TextInput(
        custom_id=field.id,
        style=TextStyle.paragraph if field.longest > LONGEST_GAME else TextStyle.short,
        default=field.value or None,
        placeholder=field.example,
        max_length=field.longest,
        required=field.required,
    )
