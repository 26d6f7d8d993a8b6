"""The day's deals: everybody in a server plays the same six, whenever he likes, and compares."""
