"""Lists for real cards, club evenings, seasons, and sheets in and out."""
