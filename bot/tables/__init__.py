"""Live tables: who sits where, turn clocks, saving and then announcing."""
