"""A player's ephemeral hand, kept live on the token of his latest tap."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.chat.delivery.writer import Writer
from bot.chat.request import Request
from bot.chat.wire import Wire, errors
from bot.daily.daily import Daily
from bot.screens.hand import hand_screen
from bot.screens.hand.parts import Focus
from bot.screens.layout import Screen
from bot.screens.look import Look
from bot.screens.naming import Deck
from bot.screens.texts import hand as say
from bot.screens.texts import mishaps
from bot.screens.texts.daily import LOADING
from bot.screens.texts.refusals import BROKEN
from bot.store import tables
from bot.store.database import Database
from bot.store.tables import HandAddress
from bot.tables.table import Table
from bot.tables.viewing import hand_view
from bot.views.table import Stage
from bot.views.terms import Counts
from rules import Phase
from rules.scorelist import PlayerId

log = logging.getLogger(__name__)

FREEZING_SECONDS = 13 * 60
TOKEN_SECONDS = 14 * 60  # of the 15 minutes promised
SAVE_TOKEN_SECONDS = 45  # an older token edits the same message, so not every one is worth a write
DELETE_TRIES = 3
SLOW_EDIT_SECONDS = 1.5  # Discord or this process is overloaded
OLD_HAND_SECONDS = 6  # between edits, once Discord has called the message too old


class Hand(Writer):
    def __init__(
        self, wire: Wire, db: Database, daily: Daily, table: Table, player: PlayerId, language: str, deck: Deck
    ) -> None:
        super().__init__(wire)
        self.table, self.player, self.language, self.deck = table, player, language, deck
        self.address: HandAddress | None = None
        self.told_of_block = False
        self.newcomer = False
        self._db, self._daily = db, daily
        self._focus = Focus()
        self._scene: object = None
        self._step: object = None
        self._shown: tuple[int, Screen] | None = None
        self._saved: HandAddress | None = None
        self._frozen = False
        self._too_old: int | None = None  # the message that Discord will hardly edit any more
        self._deleted: frozenset[int] = frozenset()

    @property
    def look(self) -> Look:
        return self._wire.faces.look(self.language, self.deck)

    @property
    def seated(self) -> bool:
        """Not once he has asked to be forgotten, though his chair may still be in play."""
        state = self.table.state
        return self.player in state.onlookers and state.players[self.player].discord_id is not None

    @property
    def focus(self) -> Focus:
        """Menus close when the phase changes, and a notice goes with the next move."""
        state = self.table.state
        game = state.game
        scene, step = (state.sitting.stage, state.sitting.game_id, game and game.phase), game and game.step
        if scene != self._scene:
            self._focus = Focus()
        elif step != self._step and self._focus.notice:
            self._focus = self._focus._replace(notice="")
        self._scene, self._step = scene, step
        return self._focus

    def refocus(self, **changes: str) -> None:
        self._focus = self.focus._replace(**changes)

    def tell_of_block(self) -> None:
        in_lobby = self.table.state.sitting.stage is Stage.LOBBY
        self.refocus(notice=f"⚠️ {(mishaps.NO_TABLE_MESSAGE if in_lobby else say.NO_PUBLIC_MESSAGE)(self.language)}")

    def screen(self) -> Screen:
        if not self.seated:
            return (say.NO_LONGER_SEATED(self.language),)
        state, focus = self.table.state, self.focus
        if self._frozen:
            focus = focus._replace(notice=f"**{say.FREEZING(self.language)}**")
        elif self.table.awaits_solver:
            focus = focus._replace(notice=LOADING(self.language))
        view = hand_view(state, self.player)
        if state.terms.counts is Counts.DAY:
            view = view._replace(attempt=self._daily.view(state))
        if self.newcomer:
            view = view._replace(newcomer=True)
        return hand_screen(view, self.look, focus)

    @property
    def awaited(self) -> bool:
        """Whether play may be waiting for this player."""
        state = self.table.state
        game = state.game
        if not game or game.phase is Phase.OVER or state.sitting.stage is not Stage.PLAYING:
            return True
        seat = state.seat_of(self.player)
        return seat == game.turn or (game.offer is not None and seat in game.offer.waiting_for)

    def changed(self) -> None:
        """Where Discord holds edits back, they are spent on the player whom the game waits for."""
        if (delay := self._wire.strain.delay(self.table.state.head.channel_id)) and not self.awaited:
            self.touch_later(delay)
        else:
            self.touch()

    def age(self) -> None:
        if self.address and not self._frozen and self._clock.now() > self.address.issued_at + FREEZING_SECONDS:
            self._frozen = True
            self.touch()

    async def send(self, request: Request) -> None:
        """Answer with a new message, which takes the old one's place."""
        self._focus, self._frozen = Focus(), False
        await self._send(request)

    async def _send(self, request: Request) -> None:
        screen = self.screen()
        message_id = await request.send(screen)
        self._shown = (message_id, screen)
        self._adopt(request, message_id)
        self.touch()

    async def answer(self, request: Request, act: Callable[[], Awaitable[None]]) -> None:
        """Act on a tap. The answer is the redraw itself, unless an edit is in flight that could overtake it."""
        assert request.interaction.message
        message_id = request.interaction.message.id
        mine, self._busy = not self._busy, True
        try:
            await act()
            if not mine:
                mine, self._busy = not self._busy, True
            self._frozen = False
            if request.answered or not mine:
                await request.acknowledge()
                self._dirty = True
                self._adopt(request, message_id)
            elif message_id == self._too_old:
                await self._send(request)
            else:
                await self._redraw(request, message_id)
        except errors.FAILURES as error:  # the move stands; the previous token may still show it
            log.warning("A tap was not answered: %s", errors.summary(error))
            self._dirty, self._shown = True, None
        finally:
            if mine:
                self._busy = False
            self._resume()

    async def _redraw(self, request: Request, message_id: int) -> None:
        self._dirty, self._shown, screen = False, None, self.screen()
        try:
            await request.redraw(screen)
            self._shown = (message_id, screen)
        except discord.HTTPException as error:
            if request.answered:
                raise
            if error.code == errors.OLD_MESSAGE_LIMIT:
                await self._send(request)
                return
            self._dirty = True
            if not errors.refuses_an_emoji(error):
                log.error("Discord refuses a hand at table %s: %s", self.table.id, errors.summary(error))
                await request.send((BROKEN(self.language),))
                return
            await request.acknowledge()
        self._adopt(request, message_id)

    def _adopt(self, request: Request, message_id: int) -> None:
        if message_id in self._deleted:  # the request crossed with a newer hand, which must stay
            self._dirty = True
            return
        old, token, original = self.address, request.interaction.token, message_id == request.original_id
        self.address = HandAddress(
            self.table.id, self.player, token, message_id, request.received_at, self.language, self.deck, original
        )
        self._rest(0)
        if old and old.message_id != message_id and self._usable(old):
            self._deleted |= {old.message_id}
            self._errands.start(self._delete(old))
        saved = self._saved
        if not saved or saved.message_id != message_id or request.received_at > saved.issued_at + SAVE_TOKEN_SECONDS:
            self.save()

    def save(self) -> None:
        if self.address and self.seated:
            address = self.address._replace(language=self.language, deck=self.deck)
            if address != self._saved:
                self._saved = address
                self._db.commit_soon(tables.save_hand(address))

    def restore(self, address: HandAddress) -> None:
        self.address = self._saved = address
        self.age()

    def _usable(self, address: HandAddress) -> bool:
        return self._clock.now() <= address.issued_at + TOKEN_SECONDS

    async def _delete(self, address: HandAddress) -> None:
        for _ in range(DELETE_TRIES):
            try:
                await self._wire.tokens.delete(address.token, address.follow_up)
                return
            except errors.FAILURES as error:
                if not errors.passing(error):
                    break
                await self._clock.sleep(error.seconds if isinstance(error, errors.HeldBack) else 1)
        self._deleted -= {address.message_id}  # it may still be on his screen, where a tap brings it back to life

    async def _write(self) -> None:
        address = self.address
        if not address or not self._usable(address):
            return
        shown = (address.message_id, self.screen())
        if shown == self._shown:
            return
        self._shown, began, channel_id = None, self._clock.steady(), self.table.state.head.channel_id
        try:
            pause = await self._wire.tokens.edit(address.token, address.follow_up, shown[1])
        except errors.HeldBack as error:
            if error.code == errors.OLD_MESSAGE_LIMIT:  # his next tap brings a new hand
                self._too_old, error.seconds = address.message_id, max(error.seconds, OLD_HAND_SECONDS)
            else:
                self._wire.strain.held_back(channel_id, error.seconds)
            raise
        except discord.HTTPException as error:
            if errors.ends_the_token(error):  # or the hand was dismissed
                log.warning(
                    "A hand at table %s stands still until its next tap: %s", self.table.id, errors.summary(error)
                )
                self._drop(address)
            elif self._wire.faces.blamed_for(error):
                self._dirty = True
            else:
                raise
        else:
            self._shown = shown
            self._rest(pause if self.address is address else 0)
            if (took := self._clock.steady() - began) > SLOW_EDIT_SECONDS:
                self._wire.strain.held_back(channel_id, took)

    def _drop(self, address: HandAddress) -> None:
        if self.address is address:
            self.address = address._replace(token="", issued_at=0)
        else:
            self._dirty = True
        self.save()  # or a restart would try the dead one again
