"""Games for tests: set positions, and random play under any rules."""

from contextlib import suppress

from hypothesis import strategies as st

from rules import DECK, OFFICIAL, HouseRules, IllegalMove, Phase, apply, legal_moves, new_game, shuffled

house_rules = st.builds(
    HouseRules,
    **dict.fromkeys(
        ("kontra", "kontra_anyone", "ramsch", "schieben", "skat_to_loser", "bock", "strict"), st.booleans()
    ),
    any_bid=st.just(False),
    bock_after=st.just(HouseRules().bock_after),
    bierlachs=st.sampled_from([0, 501]),
)


def dealt(vorhand="", mittelhand="", hinterhand="", skat="", rules=OFFICIAL, **options):
    """Cards that are not named fill the gaps in deck order."""
    named = [part.split() for part in (vorhand, mittelhand, hinterhand, skat)]
    rest = iter(card for card in DECK if not any(card in part for part in named))
    parts = (
        part + [next(rest) for _ in range(size - len(part))] for part, size in zip(named, (10, 10, 10, 2), strict=True)
    )
    return new_game([card for part in parts for card in part], rules, **options)


def after(game, moves):
    """Moves as in a record, "1 18 0 p"; a card with no seat is played by whoever is on turn."""
    words = iter(moves.split())
    for word in words:
        game = apply(game, int(word), next(words)) if word in "012" else apply(game, game.turn, word)
    return game


def random_game(rng, rules, *, asides=0.06):
    """Every state of one game, with Kontras, offers and violations thrown in."""
    game, passes = new_game(shuffled(rng), rules, bock=rules.bock and rng.random() < 0.5), rng.choice([0.3, 0.8])
    yield game
    while game.phase is not Phase.OVER:
        seat, moves = game.turn, legal_moves(game)
        word = rng.choice(moves)
        if game.phase is Phase.AUCTION:
            word = moves[-(rng.random() < passes)]
        elif game.phase is Phase.SKAT and rng.random() < 0.7:
            word = "s"
        elif game.phase is Phase.PLAY and rng.random() < (0.5 if game.offer or not game.tricks else 0) + asides:
            seat = rng.randrange(3)
            word = rng.choice(
                ["KO", "KR"] * (1 if game.tricks else 20) + ["GU", "GU", "CL", "AC", "PO", *game.hands[seat][:1]]
            )
        with suppress(IllegalMove):
            game = apply(game, seat, word)
            yield game


def finished_games(rng, count):
    """Under random house rules."""
    for _ in range(count):
        switches = ("kontra", "kontra_anyone", "ramsch", "schieben", "skat_to_loser", "bock", "strict")
        rules = HouseRules(**{name: rng.random() < 0.5 for name in switches}, bierlachs=rng.choice([0, 0, 501]))
        *_, game = random_game(rng, rules, asides=rng.choice([0, 0.03, 0.2]))
        yield game
