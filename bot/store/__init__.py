"""SQLite. All SQL is here: readers are coroutines, writers return statements for `Database.commit`."""
