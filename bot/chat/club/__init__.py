"""The `/club` commands, lists for real cards, and statistics."""
