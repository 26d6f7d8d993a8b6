"""Slash commands, taps, the one error boundary, and the delivery of messages."""
