"""How long a channel takes to show what its players already know."""

import time

from tests.loopback.reading import deals_done

JOIN, RESULT, FINAL = "join", "result", "final list"


class News:
    """Of one table. An item is a kind and what tells it from the others."""

    def __init__(self, waits):
        self._waits = waits  # seconds, by kind
        self._known, self._shown = {}, set()

    def overdue(self):
        return [(kind, time.monotonic() - since) for (kind, _), since in self._known.items() if since]

    def on_hand(self, person, hand):
        self._know((JOIN, person.name))
        if number := deals_done(hand):
            self._know((RESULT, number))
        if person.has("again"):
            self._know((FINAL, None))

    def in_channel(self, party, message):
        if message.files:
            for item in [(FINAL, None), *self._known]:  # it holds every result
                self._show(item)
        for person in party.people:
            if person.name in message.text:
                self._show((JOIN, person.name))
        for number in range(1, deals_done(message) + 1):
            self._show((RESULT, number))

    def _know(self, item):
        if item not in self._known:
            self._known[item] = None if item in self._shown else time.monotonic()
            if item in self._shown:
                self._waits[item[0]].append(0)

    def _show(self, item):
        self._shown.add(item)
        if since := self._known.get(item):
            self._waits[item[0]].append(time.monotonic() - since)
            self._known[item] = None
