"""Teaches the networks by self-play: `python -m bot.computer.training --help`."""
