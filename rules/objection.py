"""Something that a person told the bot and that cannot be so. The wording belongs to whoever shows it."""

from enum import Enum


class Objection(Exception):
    """`values` fill the wording's gaps and may hold users' text."""

    def __init__(self, cause: Enum, **values: object) -> None:
        super().__init__(cause, values)
        self.cause, self.values = cause, values
