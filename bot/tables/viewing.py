"""What may be shown of a table, and to whom."""

from bot.tables import seating
from bot.tables.state import TableState
from bot.views.table import HandView, ListView, Stage, TableView
from bot.views.terms import Help
from rules import Phase, Seat, view_for
from rules.scorelist import PlayerId


def table_view(state: TableState, seat: Seat | None = None) -> TableView:
    head, sitting, game, player = state.head, state.sitting, state.game, state.players.__getitem__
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
        players=state.players,
        away=sitting.away,
        free_chairs=state.free_chairs,
        votes=sitting.votes,
        last_deal=sitting.ending or sitting.closing,
        waits_for_next_deal=bool(game and game.phase is Phase.OVER and state.alone and not sitting.ending),
        may_go_on=sitting.stage is Stage.FINISHED and state.may_go_on,
        totals=state.totals,
        last_line=state.lines[-1] if state.lines else None,
        game_id=sitting.game_id or 0,
        seats=tuple(map(player, state.seats)),
        game=view_for(game, seat) if game else None,
        skat=game.skat if game and game.phase is Phase.OVER else (),
    )


def hand_view(state: TableState, player: PlayerId) -> HandView:
    seat, sitting = state.seat_of(player), state.sitting
    draft = state.draft(seat)
    absent = sitting.away - sitting.vacated - sitting.successors.keys() - {player} if sitting.away else ()
    return HandView(
        table=table_view(state, seat),
        me=state.players[player],
        seat=seat,
        may_cancel=seating.may_cancel(state, player),
        may_hint=may_hint(state),
        replaced=player in sitting.successors,
        has_a_say=player not in sitting.away and bool(state.free_chairs or absent) and state.quorum,
        releasable=tuple(state.players[other] for other in sorted(absent)),
        limit=draft.limit,
        discards=draft.discards,
        partner_plays_on=draft.partner_plays_on,
    )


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
        state.players,
        state.sitting.chairs,
        state.lines,
        head.hidden,
    )
