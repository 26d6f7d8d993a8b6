"""Holds the database against what the players tapped and saw."""

import sqlite3
from collections import defaultdict
from contextlib import closing

from rules import Phase, apply, new_game, replay
from tests.loopback.players import coloured
from tests.loopback.reading import Place, place_of, sight_of


def _shows(person, game, seat, game_id):
    """Only the hand on turn names a step, and only the present one."""
    if game.phase is Phase.PLAY and sight_of(person.hand).cards != set(game.hands[seat]):
        return False
    places = set(filter(None, map(place_of, person.hand.ids)))
    if seat != game.turn:
        return not coloured(person) and not places
    return bool(coloured(person)) and places <= {Place(game_id, game.step)}


class Oracle:
    def __init__(self, crowd, database):
        self._crowd, self._database = crowd, database
        self._earlier = {}

    def _read(self):
        """Each game's deal, its people by seat, and its moves."""
        people = ",".join(
            f"(SELECT discord_id FROM players WHERE id={seat})" for seat in ("vorhand", "mittelhand", "hinterhand")
        )
        first = min((place.game for _, place in self._crowd.seen if place.game), default=0)
        with closing(sqlite3.connect(f"{self._database.as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("BEGIN")
            moves = defaultdict(list)
            sql = "SELECT game_id, seat, word FROM moves WHERE game_id>=? ORDER BY game_id, number"
            for game_id, seat, word in connection.execute(sql, (first,)):
                moves[game_id].append((seat, word))
            games = connection.execute(f"SELECT id, deal, {people} FROM games WHERE id>=?", (first,))
            scored = [row[0] for row in connection.execute("SELECT game_id FROM lines WHERE game_id>=?", (first,))]
            return {row[0]: (row[1], row[2:], moves[row[0]]) for row in games}, scored

    def lost(self):
        """Cheap enough to ask after every kill, before a new process can cover a loss up."""
        games, _ = self._read()
        found = [
            f"lost: {party.place} was shown"
            for party in self._crowd.parties.values()
            if party.place.game
            and (party.place.game not in games or party.place.step > len(games[party.place.game][2]))
        ]
        for game_id, (deal, _, moves) in self._earlier.items():
            if game_id not in games or games[game_id][0] != deal or games[game_id][2][: len(moves)] != moves:
                found.append(f"lost: game {game_id} was stored differently before")
        self._earlier = games
        return found

    def verdict(self):
        """All that is wrong. Players make no move out of turn, so a game's step is the count of its moves."""
        found, (games, scored) = self.lost(), self._read()
        for game_id, (deal, people, moves) in games.items():
            game = new_game(deal.split("."))
            for step, (seat, word) in enumerate(moves):
                place = Place(game_id, step)
                found += self._misled(game, people, place)
                tapped = {each.rpartition(":")[2] for each in self._crowd.tapped.get((people[seat], place), ())}
                if people[seat] and word not in tapped and len(game.hands[seat]) > 1:  # the last card plays itself
                    found.append(f"untapped: {word} at {place}")
                game = apply(game, seat, word)
            if scored.count(game_id) != (game.phase is Phase.OVER):
                found.append(f"misscored: game {game_id} has {scored.count(game_id)} lines")
        return found + self._crowd.loopback.offences

    def _misled(self, game, people, place):
        for seat, person in enumerate(people):
            seen = self._crowd.seen.get((person, place), ())
            if seen and seat != game.turn:
                yield f"unstable: seat {seat} is not on turn, yet its ids name {place}"
            if any(shown and shown != set(game.hands[seat]) for shown in seen):
                yield f"lost: seat {seat} saw other cards at {place}"
            first_lead = game.phase is Phase.PLAY and not game.tricks and not game.trick
            if first_lead and not self._crowd.held.get((person, place.game), set()) <= set(game.hands[seat]):
                yield f"leaked: seat {seat} saw cards that were not its own in game {place.game}"

    def up_to_date(self):
        """Whether the hand of the player on turn asks for the next move, and no other hand asks for one."""
        games, scored = self._read()

        def current(party):
            newest = max(game_id for game_id, (_, people, _) in games.items() if party.people[0].id in people)
            if party.finished:  # that screen names no game or step
                return newest in scored
            deal, people, moves = games[newest]
            game = replay(new_game(deal.split(".")), moves)
            return all(_shows(person, game, people.index(person.id), newest) for person in party.people)

        return all(current(party) for party in self._crowd.parties.values() if party.people)
