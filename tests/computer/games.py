"""Positions for the computer's tests."""

from pathlib import Path

from rules import DECK, OFFICIAL, Phase, apply, legal_moves, new_game, shuffled

DATA = Path(__file__).with_name("data")


def dealt(vorhand, mittelhand="", hinterhand="", skat="", rules=OFFICIAL):
    """Places that are short of cards are filled from the rest of the deck, in its order."""
    places = [cards.split() for cards in (vorhand, mittelhand, hinterhand, skat)]
    rest = (card for card in DECK if not any(card in cards for cards in places))
    for cards, size in zip(places, (10, 10, 10, 2), strict=True):
        cards += [next(rest) for _ in range(size - len(cards))]
    return new_game([card for cards in places for card in cards], rules)


def after(game, moves):
    """Each move is made by the seat on turn, unless it names one, as in `1:KO`."""
    for move in moves.split():
        seat, _, word = move.rpartition(":")
        game = apply(game, int(seat) if seat else game.turn, word)
    return game


def declared(rng, code):
    """A random deal that a random seat declares so; `R` is a Ramsch."""
    game = new_game(shuffled(rng), OFFICIAL._replace(ramsch=True))
    if code == "R":
        return after(game, "p p p")
    game = after(game, rng.choice(["p p 18", "18 p p", "p 18 p", "18 y 20 y p 22 p"]))
    if code[1:] in ("", "O") and code != "GO":
        game = after(game, "s")
        code = ".".join([code, *rng.sample(game.hands[game.turn], 2)])
    return after(game, code)


def played_on(rng, game, cards):
    """Random cards, none that ends the game if another would not."""
    for _ in range(cards):
        games = [apply(game, game.turn, card) for card in legal_moves(game)]
        running = [each for each in games if each.phase is Phase.PLAY]
        if not running:
            break
        game = rng.choice(running)
    return game


def finished(rng, game):
    while not game.end:
        game = apply(game, game.turn, rng.choice(legal_moves(game)))
    return game
