"""Opening a table, sitting down, getting one's hand, and leaving."""

from dataclasses import replace

from discord.app_commands import Range

from bot.chat.delivery.announcer import Announcer
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands, Offering
from bot.screens.table import invitation
from bot.screens.taps import AnotherRound, Join, MyCards
from bot.screens.texts import commands as names
from bot.screens.texts import hand as say
from bot.store import guilds, players
from bot.tables import seating
from bot.tables.room import Opening, Room
from bot.tables.table import Table
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from bot.views.table import Stage
from bot.views.terms import Admission, Help, Terms
from rules import OFFICIAL, PUB, STRICT, Refused
from rules.scorelist import MOST_DEALS, Player

SHORT_SERIES = 3
RULE_SETS = {"official": OFFICIAL, "pub": PUB, "strict": STRICT}


class Seats:
    def __init__(self, room: Room, announcer: Announcer) -> None:
        self._room, self._announcer = room, announcer

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(
            commands.skat,
            names.START,
            self.start,
            rounds=names.ROUNDS,
            seats=names.SEATS,
            computers=names.COMPUTERS,
            rules=Offering(names.RULE_SET, names.RULE_SETS),
            level=Offering(names.LEVEL, names.LEVELS),
            practice=names.PRACTICE,
            private=names.PRIVATE,
        )
        commands.add(commands.skat, names.HAND, self.hand)
        commands.add(commands.skat, names.LEAVE, self.leave)
        router.on(Join, self._join)
        router.on(MyCards, self._my_cards)
        router.on(AnotherRound, self._another_round)

    async def start(
        self,
        request: Request,
        computers: Range[int, 0, 3] = 0,
        rounds: Range[int, 1, 48] | None = None,
        seats: Range[int, 3, 4] = 3,
        rules: str | None = None,
        level: int | None = None,
        practice: bool = False,
        private: bool = False,
    ) -> None:
        db, guild_id, user = self._room.db, request.guild_id, request.interaction.user.id
        terms = Terms(clock=self._room.turn_clock, help=Help.PRACTICE if practice else Help.ALONE)
        if private:
            terms, computers = replace(terms, public=False, admission=Admission.NOBODY), seats - 1
        else:
            await request.require_permissions()
        chosen, player = await request.preferences(), await request.player()
        house = RULE_SETS[rules] if rules else await guilds.house_rules(db, guild_id)
        opening = Opening(
            guild_id,
            request.channel_id,
            await request.language(),
            terms,
            size=seats,
            rounds=rounds or (MOST_DEALS // seats if house.bierlachs else SHORT_SERIES),
            rules=house,
            strength=Strength(level or chosen.strength or Strength.EASY),
        )
        table = await self._room.open(opening, player, computers)
        if level:
            db.commit_soon(players.save_preferences(user, chosen._replace(strength=level)))
        await self._announcer.give_hand(request, table, player.id)

    async def hand(self, request: Request) -> None:
        await self._return_to(request, *await self._own_table(request))

    async def leave(self, request: Request) -> None:
        table, player = await self._own_table(request)
        table = self._room.whereabouts.held_at(player.id) or table
        await table.change(lambda state: seating.leave(state, player.id))
        await request.send((say.LEFT(await request.language()),))

    async def _join(self, request: Request, tap: Join) -> None:
        table, player = self._room.table(request.guild_id, tap.table), await request.player()
        await self._room.join(table, player)
        await self._announcer.give_hand(request, table, player.id)

    async def _my_cards(self, request: Request, tap: MyCards) -> None:
        table, player = self._room.table(request.guild_id, tap.table), await request.known_player()
        if player and player.id in table.state.people:
            await self._return_to(request, table, player)
        elif player and player.id in table.state.knocking:
            await self._announcer.give_hand(request, table, player.id)
        elif table.state.free_chairs or table.state.computer_chairs:
            await request.send(invitation(table.id, await request.language()))
        else:
            raise Refused(Refusal.NOT_SEATED)

    async def _another_round(self, request: Request, tap: AnotherRound) -> None:
        """The final list has pushed his hand up, so this brings it down again."""
        table, player = self._room.table(request.guild_id, tap.table), await request.known_player()
        if player and player.id in table.state.people and table.state.sitting.stage is Stage.FINISHED:
            await self._room.attend(table, player.id, lambda state: seating.vote_to_go_on(state, player.id))
        await self._my_cards(request, MyCards(tap.table))

    async def _own_table(self, request: Request) -> tuple[Table, Player]:
        player = await request.known_player()
        if not player or not (tables := self._room.whereabouts.tables_of(player.id)):
            raise Refused(Refusal.NO_TABLE)
        return tables[0], player

    async def _return_to(self, request: Request, table: Table, player: Player) -> None:
        """Asking for one's cards is coming back, where that is still possible."""
        seating.require_seated(table.state, player.id)
        if player.id in table.state.sitting.away and not seating.replaced(table.state, player.id):
            await self._room.attend(table, player.id, lambda state: seating.come_back(state, player.id))
        await self._announcer.give_hand(request, table, player.id)
