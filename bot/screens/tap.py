"""What a button, select or form asks for. It travels in the component's id, so nothing is kept in memory for it."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self, dataclass_transform

from pydantic import TypeAdapter


@dataclass_transform(frozen_default=True)
class Tap:
    """A subclass names its kind and declares its fields: numbers, flags, enums, and text without a colon.

    Ids on public messages outlive an upgrade. There, keep the kind and the fields, and give a new field a default.
    """

    kind: ClassVar[str]
    harmless: ClassVar[bool] = False  # it only opens or closes a menu, so it need not wait out a double tap
    _reader: ClassVar[TypeAdapter[Any] | None]

    def __init_subclass__(cls, kind: str = "") -> None:
        dataclass(frozen=True)(cls)
        cls.kind, cls._reader = kind, None

    @property
    def id(self) -> str:
        return ":".join([self.kind, *map(_word, vars(self).values())])

    @classmethod
    def read(cls, words: list[str]) -> Self:
        """From the parts of an id after its kind. Raises `ValueError` if they do not fit."""
        names: tuple[str, ...] = vars(cls)["__match_args__"]
        given = zip(names[: len(words)], words, strict=True)
        reader = cls._reader = cls._reader or TypeAdapter(cls)
        tap: Self = reader.validate_python({name: None if word == _NONE else word for name, word in given})
        return tap


_NONE = "~"


def _word(value: object) -> str:
    if value is None:
        return _NONE
    return str(int(value)) if isinstance(value, int) else str(value)
