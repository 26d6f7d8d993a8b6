"""A ping stays in the channel only while what it says is true."""

from bot.tables.state import TableState
from bot.views.table import Occasion, Ping, Stage


def tidied(state: TableState) -> TableState:
    return state if not state.ping or _holds(state.ping, state) else state._replace(ping=None)


def _holds(ping: Ping, state: TableState) -> bool:
    sitting, game = state.sitting, state.game
    pinged = {player.id for player in ping.players}
    expected = pinged.intersection(state.people) - sitting.vacated - sitting.successors.keys()
    match ping.occasion:
        case Occasion.TURN:
            return game is not None and not game.end and (ping.game_id, ping.step) == (sitting.game_id, game.step)
        case Occasion.TIMED_OUT:
            return bool(expected & sitting.away)
        case Occasion.AGAIN:
            return sitting.stage is Stage.FINISHED and bool(sitting.votes and expected - sitting.votes)
        case Occasion.JOINED:
            return sitting.stage is Stage.LOBBY and ping.step == len(sitting.chairs)
        case Occasion.KNOCK:
            return bool(state.knocking)
        case Occasion.ADMITTED:
            return bool(expected)
    return True
