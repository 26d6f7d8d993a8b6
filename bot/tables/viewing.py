"""What may be shown of a table, and to whom."""

from collections.abc import Mapping
from functools import lru_cache

from bot.tables import seating
from bot.tables.state import TableState
from bot.views.table import Answer, HandView, ListView, Stage, TableView
from bot.views.terms import Help
from rules import Phase, Seat, view_for
from rules.bock import bock_ahead
from rules.names import labelled
from rules.scorelist import Player, PlayerId

_labelled = lru_cache(maxsize=4096)(labelled)


def _players(state: TableState) -> Mapping[PlayerId, Player]:
    return _labelled(tuple(state.players.values()))


def table_view(state: TableState, seat: Seat | None = None) -> TableView:
    head, sitting, game, players = state.head, state.sitting, state.game, _players(state)
    player = players.__getitem__
    bock = bock_ahead(state.lines[: state.number - 1], sitting.size, head.rules) if game and game.bock else []
    return TableView(
        id=head.id,
        stage=sitting.stage,
        rules=head.rules,
        terms=sitting.terms,
        strength=sitting.strength,
        size=sitting.size,
        deals=head.deals,
        number=state.number,
        chairs=tuple(map(player, sitting.chairs)),
        players=players,
        away=sitting.away,
        heirs=tuple((player(holder), player(heir)) for holder, heir in sitting.successors.items()),
        free_chairs=state.free_chairs,
        may_knock=bool(state.computer_chairs),
        votes=sitting.votes,
        last_deal=sitting.ending or sitting.closing,
        deal_to_come=state.deal_to_come,
        closure=sitting.closure,
        waits_for_next_deal=bool(game and game.phase is Phase.OVER and state.alone and not sitting.ending),
        may_go_on=sitting.stage is Stage.FINISHED and state.may_go_on,
        totals=state.totals,
        last_line=state.lines[-1] if state.lines else None,
        game_id=sitting.game_id or 0,
        seats=tuple(map(player, state.seats)),
        game=view_for(game, seat) if game else None,
        skat=game.skat if game and game.phase is Phase.OVER else (),
        bock=tuple(bock),
    )


def hand_view(state: TableState, player: PlayerId) -> HandView:
    seat, sitting = state.seat_of(player), state.sitting
    table, draft = table_view(state, seat), state.draft(seat)
    may_release = sitting.away and state.takes_newcomers
    absent = sitting.away - sitting.vacated - sitting.successors.keys() - {player} if may_release else ()
    knocking = state.knocking
    return HandView(
        table=table,
        me=table.players[player],
        seat=seat,
        may_cancel=seating.may_cancel(state, player),
        may_hint=may_hint(state),
        replaced=seating.replaced(state, player),
        has_a_say=player not in sitting.away and bool(state.free_chairs or absent) and state.quorum,
        releasable=tuple(table.players[other] for other in sorted(absent)),
        limit=draft.limit,
        discards=draft.discards,
        partner_plays_on=draft.partner_plays_on,
        taken_back=draft.taken_back,
        rebuff=sitting.rebuff,
        knocker=table.players[knocking[0]] if knocking and player in state.hosts else None,
        answer=_answer(state, player),
    )


def _answer(state: TableState, player: PlayerId) -> Answer | None:
    if not (knock := state.sitting.knocks.get(player)):
        return None
    if knock.declined:
        return Answer.DECLINED
    return Answer.PENDING if player in state.knocking else Answer.NONE


def may_hint(state: TableState) -> bool:
    """Not where another person has a line on the list either: it counts for him."""
    if state.terms.help is not Help.ALONE:
        return state.terms.help is Help.PRACTICE
    people = {*state.people, *(tally.player for tally in state.totals if not state.players[tally.player].computer)}
    return len(people) == 1


def list_view(state: TableState) -> ListView:
    head, over = state.head, state.sitting.stage in (Stage.FINISHED, Stage.CLOSED)
    return ListView(
        head.id,
        head.rules,
        head.deals,
        over,
        head.practice,
        _players(state),
        state.listed,
        state.lines,
        head.hidden,
    )
