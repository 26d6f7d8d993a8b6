"""Keeping messages in Discord up to date: one writer for each message."""
