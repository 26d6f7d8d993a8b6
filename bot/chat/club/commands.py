"""Importing this declares all the club's commands and taps."""

from bot.chat.club import desk, evenings, office, pads, rankings, sheets
from bot.chat.club.asking import club

__all__ = ["club", "desk", "evenings", "office", "pads", "rankings", "sheets"]
