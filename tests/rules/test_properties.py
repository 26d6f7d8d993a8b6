"""What holds for every game, under every combination of rules."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from rules import DECK, result_of
from rules.cards import augen
from rules.records import read_record, write_record
from rules.value import RamschScore
from tests.games import house_rules, random_game


@settings(max_examples=400)
@given(st.integers(), house_rules)
def test_games_end_with_all_cards_and_replay_from_their_record(seed, rules):
    for count, game in enumerate(random_game(random.Random(seed), rules)):
        taken = [card for trick in game.tricks for card in trick.cards]
        assert sorted([*sum(game.hands, ()), *game.skat, *game.trick, *taken]) == sorted(DECK)
        assert count < 300
    result = result_of(game)
    if len(game.tricks) == 10:
        assert game.augen_taken((0, 1, 2)) + augen(game.skat) == 120
    if isinstance(result, RamschScore):
        assert sum(result.augen) == 120
    record = read_record(write_record(game, ["a]b[", "c\nd", "MV[x]"], game_id=7, series=1, date=""))
    assert (record.id, record.game, record.result) == ("7", game, result)
