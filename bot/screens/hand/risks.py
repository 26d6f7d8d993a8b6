"""What a game needs and what may spoil it, said before it is declared."""

from bot.screens import results
from bot.screens.look import Look
from bot.screens.texts import hand as say
from rules import Card, Contract, SeatView
from rules.cards import JACKS
from rules.outcome import jacks_against_schwarz
from rules.value import Facts, score, spitzen, worth


def asks_twice(game: SeatView, contract: Contract) -> bool:
    below_bid = worth(contract, game.hand) < game.bid
    return below_bid or contract.schneider or contract.ouvert or bool(_spoilers(game, contract))


def _spoilers(game: SeatView, contract: Contract) -> dict[Card, int]:
    """The jacks that would overbid a Hand game "ohne" if one lay in the skat, with its value then."""
    if not contract.hand or worth(contract, game.hand) < game.bid:
        return {}
    values = {jack: worth(contract, (*game.hand, jack)) for jack in JACKS}
    return {jack: value for jack, value in values.items() if value < game.bid}


def warning(game: SeatView, contract: Contract, look: Look) -> str:
    language, name, value = look.language, look.contract(contract), worth(contract, game.hand)
    if value < game.bid:
        said = [say.BELOW_BID(language, game=name, value=value, bid=game.bid), _needs(game, contract, look)]
    else:
        said = [f"**{name}**:", _skat_may_spoil(game, contract, look)]
        if contract.schneider or contract.is_null:
            said.append(_needs(game, contract, look))
    if contract.ouvert:
        said.append(say.LIES_OPEN(language))
    return " ".join(filter(None, said))


def _skat_may_spoil(game: SeatView, contract: Contract, look: Look) -> str:
    if not (spoilers := _spoilers(game, contract)):
        return ""
    return say.SKAT_MAY_SPOIL(
        look.language,
        spitzen=results.spitzen(spitzen(game.hand, contract.game_type), look.language).capitalize(),
        value=worth(contract, game.hand),
        jacks=say.OR(look.language).join(map(look.card, spoilers)),
        less=say.OR(look.language).join(map(str, sorted(set(spoilers.values())))),
        bid=game.bid,
    )


def _needs(game: SeatView, contract: Contract, look: Look) -> str:
    language = look.language
    if contract.is_null:
        return say.NEEDS_NO_TRICK(language)
    plain = Facts(contract, spitzen(game.hand, contract.game_type), made=True, bid=game.bid)
    if score(plain._replace(schwarz=True)).overbid:
        return (say.NEEDS_SKAT if contract.hand else say.CANNOT_WIN)(language)
    if not contract.schwarz and not score(plain._replace(schneider=True)).overbid:
        return say.NEEDS_SCHNEIDER(language)
    if not (jacks := jacks_against_schwarz(game.hand)):
        return say.NEEDS_SCHWARZ(language)
    hopeless = say.NO_SCHWARZ_BUT_FOR_SKAT if contract.hand else say.NO_SCHWARZ
    return hopeless(language, jacks=look.cards(jacks))
