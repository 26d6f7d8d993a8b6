"""The review of a finished game: its verdict, its steps with all hands open, and its deal for the channel."""
