"""Every hand and table message of random games: within Discord's limits, and free of secrets."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.wire.faces import all_faces
from bot.screens import art, guide
from bot.screens.hand import hand_screen
from bot.screens.hand.parts import Focus
from bot.screens.layout import to_view
from bot.screens.look import FACES, Look
from bot.screens.naming import Deck
from bot.screens.results import explain
from bot.screens.scorelist import list_screen
from bot.screens.table import table_screen
from bot.store.lists import ListHead
from bot.tables import play
from bot.tables.state import Draft, Sitting, TableState
from bot.tables.viewing import hand_view, list_view, table_view
from bot.views.table import Stage
from bot.views.terms import Help, Terms, TurnClock, club_terms
from rules import DECK, PUB, Contract, IllegalMove, Phase, new_game, replay, view_for
from rules.scorelist import Player, chairs
from rules.value import Facts, score, score_ramsch
from tests.games import after, dealt, house_rules, random_game
from tests.sim import walk

NASTY = [
    "@everyone <@1234567> **_~~||`#>*",
    "<t:1:R> http://x.y [a](b) <#12>\\",
    "# -# > 1. :a:\n" + "_" * 18,
    "W" * 32,
]
EMOJIS = {name: 10**18 + number for number, name in enumerate(all_faces())}
looks = st.sampled_from(
    [Look(language, deck, ids) for language in ("de", "en") for deck in Deck for ids in (EMOJIS, None)]
)


def at_table(game, size=3):
    head = ListHead(10**9, 1, 1, True, game.rules, 240, True, False, 0, 0)
    players = {chair: Player(chair, NASTY[chair], 100 + chair) for chair in range(size)}
    sitting = Sitting(size, "de", tuple(players), Terms(help=Help.PRACTICE), stage=Stage.PLAYING, game_id=10**9)
    return TableState(head, sitting, players, game=game, seats=chairs(1, size))


def states(seed, rules, size):
    """The table after each move, its line written once the game is over."""
    games = list(random_game(random.Random(seed), rules))
    yield from (at_table(game, size) for game in games[:-1])
    yield play.move(at_table(games[-2], size), *games[-1].moves[-1])


def assert_within_limits(screen):
    parts = list(walk(to_view(screen).to_components()))
    texts = [part["content"] for part in parts if part["type"] == 10]
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert all(text.strip() for text in texts) and sum(map(len, texts)) <= 4000
    assert len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids)
    assert not re.search(r"@everyone|<[@#t]\S?\d|https?://|\]\(|(?<!\\)(\|\||~~|__)", "\n".join(texts))
    for part in parts:
        assert part["type"] != 1 or 1 <= len(part["components"]) <= 4
        assert part["type"] != 2 or (len(part.get("label", "")) <= 38 and not part.get("disabled"))
        assert part["type"] != 3 or 1 <= len(part["options"]) <= 25
        assert all(len(option["label"]) <= 100 for option in part.get("options", ()))


def focuses(view):
    game = view.table.game
    yield from (Focus(), Focus(menu="more", notice="x" * 150), Focus(menu="more", asking="leave"))
    if game and game.legal and game.phase is Phase.SKAT:
        yield from (Focus(menu="hand" + mark, asking=game.legal[-3]) for mark in ("", "S", "Z", "O"))
    if game and game.legal and game.phase is Phase.DECLARING:
        yield Focus(asking=game.legal[0])
        yield Focus(menu="more", asking=game.legal[0])
    if game and game.phase is Phase.PLAY:
        yield Focus(asking="GU")


@settings(max_examples=15)
@given(st.integers(), house_rules, looks, st.sampled_from([3, 4]))
def test_every_screen_is_within_discords_limits(seed, rules, look, size):
    rng = random.Random(seed)
    for state in states(seed, rules, size):
        drafts = {seat: Draft(20, state.game.hands[seat][: rng.randrange(3)]) for seat in range(3)}
        away = frozenset(rng.sample(range(size), rng.choice([0, 0, size - 1])))
        state = state.having(drafts=drafts, away=away, vacated=frozenset(list(away)[:1]), votes=away)
        if state.game.phase is Phase.OVER or rng.random() < 0.1:
            state = state.having(
                stage=rng.choice(list(Stage)), terms=rng.choice([state.terms, club_terms(TurnClock())])
            )
        assert_within_limits(table_screen(table_view(state), look, once_a_deal=rng.random() < 0.2))
        for player in {state.seats[state.game.turn], rng.randrange(size)}:
            view = hand_view(state, player)
            for focus in focuses(view):
                assert_within_limits(hand_screen(view, look, focus))


def test_the_fullest_hand_is_within_limits():
    earlier = list(states(1, PUB, 4))[-1]
    state = at_table(after(dealt(rules=PUB), "1 p 2 p 0 18 0 s"), 4)._replace(
        lines=earlier.lines, totals=earlier.totals
    )
    view = hand_view(state.having(away=frozenset({0, 2, 3}), vacated=frozenset({0})), 1)
    for focus in focuses(view):
        assert_within_limits(hand_screen(view, Look("de"), focus))


def with_unknown_cards_swapped(game, seat, rng):
    """The same public moves on another deal that this seat cannot tell from the real one."""
    said = [(mover, word.split(".")) for mover, word in game.moves]
    known = {parts[-1] for _, parts in said if parts[0] in DECK or parts[0] == "VI"}
    known |= set(game.hands[game.declarer]) if game.shown else set()
    known |= set(game.skat) if game.phase is Phase.OVER else set()
    if seat is not None:  # all that he ever held
        known |= {*game.deal[10 * seat :][:10], *game.hands[seat]}
        known |= {card for mover, parts in said if mover == seat for card in parts[1:]}
    hidden = [card for card in DECK if card not in known]
    for _ in range(30 if len(hidden) > 1 else 0):
        one, other = rng.sample(hidden, 2)
        swap = {one: other, other: one}
        moves = [(mover, ".".join(swap.get(part, part) for part in parts)) for mover, parts in said]
        try:
            swapped = replay(new_game([swap.get(card, card) for card in game.deal], game.rules, bock=game.bock), moves)
        except IllegalMove:
            continue
        if swapped.end is game.end and swapped.step == game.step:
            yield swapped


@settings(max_examples=30)
@given(st.integers(), house_rules, looks)
def test_swapping_cards_that_a_seat_cannot_know_changes_nothing_it_sees(seed, rules, look):
    rng = random.Random(seed)
    for game in list(random_game(rng, rules))[:-1]:
        seat = rng.choice([0, 1, 2, None])
        for other, _ in zip(with_unknown_cards_swapped(game, seat, rng), range(2), strict=False):
            real, fake = at_table(game, 4), at_table(other, 4)
            assert view_for(game, seat) == view_for(other, seat)
            assert table_screen(table_view(real), look) == table_screen(table_view(fake), look)
            player = 0 if seat is None else real.seats[seat]  # chair 0 deals and sits out
            for focus in focuses(hand_view(real, player)):
                assert hand_screen(hand_view(real, player), look, focus) == hand_screen(
                    hand_view(fake, player), look, focus
                )


@pytest.mark.parametrize("look", [Look("de", Deck.GERMAN, EMOJIS), Look("en")])
def test_lists_and_guides_are_within_limits(look):
    finals = [list(states(seed, PUB, 4))[-1] for seed in range(12)]
    lines = tuple(finals[number % 12].lines[0]._replace(number=number + 1) for number in range(240))
    view = list_view(finals[0]._replace(lines=lines))
    for screen in (
        list_screen(view, look),
        list_screen(view, look, 48),
        guide.primer(look, None),
        guide.primer(look, None, 10**9, values=True),
        guide.settings(look, None),
        guide.house_rules(PUB, look.language),
        guide.pick_table([table_view(finals[0])._replace(id=number) for number in range(40)], look),
    ):
        assert_within_limits(screen)


@pytest.mark.parametrize(
    ("result", "skat", "said"),
    [
        (
            score(Facts(Contract.parse("HH"), 2, True, augen=74)),
            (),
            "Mit 2, Spiel 3, Hand 4 × Herz 10 = 40 · gewonnen mit 74 : 46",
        ),
        (
            score(Facts(Contract.parse("H"), -3, True, augen=61, kontra=True, bock=True)),
            (),
            "Ohne 3, Spiel 4 × Herz 10 = 40, Kontra 80, Bock 160 · gewonnen mit 61 : 59",
        ),
        (
            score(Facts(Contract.parse("SH"), 1, True, augen=78, bid=50)),
            ("CJ", "D7"),
            "Mit 1, Spiel 2, Hand 3 × Pik 11 = 33 · Kreuz-Bube lag im Skat · überreizt (50 gereizt), also 5 × 11 = 55"
            " · verloren mit 78 : 42, zählt doppelt: −110",
        ),
        (
            score(Facts(Contract.parse("HH"), 3, True, bid=60)),
            ("CJ", "D7"),
            "Mit 3, Spiel 4, Hand 5 × Herz 10 = 50 · überreizt (60 gereizt), also 6 × 10 = 60"
            " · verloren, zählt doppelt: −120",
        ),
        (score_ramsch([62, 58, 0], {2}), (), "Ramsch · 62 : 58 : 0 · 62 Augen, Jungfrau 124"),
    ],
)
def test_results_are_counted_aloud(result, skat, said):
    assert explain(result, Look("de"), skat) == said


def test_faces_that_share_an_emoji_look_the_same():
    drawn = {}
    for look in (Look(language, deck) for language in ("de", "en") for deck in Deck):
        for face in FACES:
            name, pixels = look.emoji_name(face), art.face(look, face).tobytes()
            assert re.fullmatch(r"\w{2,32}", name, re.ASCII)
            assert drawn.setdefault(name, pixels) == pixels, name
