"""The primer, personal settings, house rules, forgetting a person, and a moderator's closing of a table."""

from discord.app_commands import Range

from bot.chat.delivery.announcer import Announcer
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.screens import guide, taps
from bot.screens.calls import choice
from bot.screens.course.taps import ShowRules, TurnRules
from bot.screens.daily import mornings
from bot.screens.layout import Screen
from bot.screens.naming import Deck
from bot.screens.texts import LANGUAGES
from bot.screens.texts import commands as names
from bot.screens.texts import guide as say
from bot.screens.texts.table import HOUSE_RULES
from bot.store import calls, days, guilds, players
from bot.store.players import Preferences
from bot.tables import seating
from bot.tables.room import Room
from bot.tables.viewing import table_view
from bot.views.refusals import Refusal
from bot.views.table import Closure
from rules import HouseRules, Refused
from rules.house import Trigger


class Settings:
    def __init__(self, room: Room, announcer: Announcer, privacy_url: str | None) -> None:
        self._room, self._db, self._announcer, self._privacy_url = room, room.db, announcer, privacy_url

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.skat, names.RULES, self.rules)
        commands.add(commands.skat, names.SETTINGS, self.settings)
        commands.add(commands.skat, names.HOUSE, self.house)
        commands.add(commands.skat, names.FORGET, self.forget)
        commands.add(commands.skat, names.CLOSE, self.close, table=names.TABLE)
        router.on(ShowRules, self._show_rules)
        router.on(TurnRules, self._turn_rules)
        router.on(taps.PickDeck, self._pick_deck)
        router.on(taps.PickLanguage, self._pick_language)
        router.on(taps.PickHouseRules, self._pick_house_rules)
        router.on(taps.PickTriggers, self._pick_triggers)
        router.on(taps.PickScoring, self._pick_scoring)
        router.on(taps.ForgetMe, self._forget)
        router.on(taps.CloseTable, self._close_picked)

    async def rules(self, request: Request) -> None:
        await self._show_rules(request, ShowRules(None))

    async def _show_rules(self, request: Request, tap: ShowRules) -> None:
        await request.send(guide.primer(await request.look(), self._privacy_url, tap.table))

    async def _turn_rules(self, request: Request, tap: TurnRules) -> None:
        await request.redraw(guide.primer(await request.look(), self._privacy_url, tap.table, values=tap.values))

    async def settings(self, request: Request) -> None:
        await request.send(await self._settings(request))

    async def _settings(self, request: Request) -> Screen:
        look = await request.look()
        own = guide.settings(look, (await request.preferences()).language)
        own += choice(await calls.wanted(self._db, request.guild_id, request.interaction.user.id), look.language)
        if not request.interaction.permissions.manage_guild:
            return own
        place = await days.morning(self._db, request.guild_id)
        return own + mornings(place.channel_id if place else None, look.language)

    async def _pick_deck(self, request: Request, _: taps.PickDeck) -> None:
        await self._prefer(request, (await request.preferences())._replace(deck=Deck(request.picked)))

    async def _pick_language(self, request: Request, _: taps.PickLanguage) -> None:
        language = request.picked if request.picked in LANGUAGES else None
        await self._prefer(request, (await request.preferences())._replace(language=language))

    async def _prefer(self, request: Request, chosen: Preferences) -> None:
        user = request.interaction.user.id
        await self._db.commit(players.save_preferences(user, chosen))
        look = await request.look()
        for hand in self._announcer.hands():
            if hand.table.state.players[hand.player].discord_id == user:
                hand.language, hand.deck = look.language, look.deck
                hand.save()
                hand.touch()
        await request.redraw(await self._settings(request))

    async def house(self, request: Request) -> None:
        await request.send(guide.house_rules(await self._house_rules(request), await request.language()))

    async def _pick_house_rules(self, request: Request, _: taps.PickHouseRules) -> None:
        saved = await self._house_rules(request)
        picked = HouseRules.parse(" ".join(name for name in request.values if name in HOUSE_RULES))
        rules = picked._replace(  # a variant brings its rule along
            kontra=picked.kontra or picked.kontra_anyone,
            ramsch=picked.ramsch or picked.schieben or picked.skat_to_loser,
            bierlachs=saved.bierlachs,
            bock_after=saved.bock_after,
        )
        await self._save_house_rules(request, rules)

    async def _pick_triggers(self, request: Request, _: taps.PickTriggers) -> None:
        saved, causes = await self._house_rules(request), frozenset(map(Trigger, request.values))
        await self._save_house_rules(request, saved._replace(bock=True, bock_after=causes))

    async def _pick_scoring(self, request: Request, _: taps.PickScoring) -> None:
        saved = await self._house_rules(request)
        await self._save_house_rules(request, saved._replace(bierlachs=int(request.picked)))

    async def _house_rules(self, request: Request) -> HouseRules:
        if not request.interaction.permissions.manage_guild:
            raise Refused(Refusal.NOT_MANAGER)
        return await guilds.house_rules(self._db, request.guild_id)

    async def _save_house_rules(self, request: Request, rules: HouseRules) -> None:
        await self._db.commit(*guilds.save_house_rules(request.guild_id, rules))
        await request.redraw(guide.house_rules(rules, await request.language()))

    async def forget(self, request: Request) -> None:
        await request.send(guide.forget(await request.language(), self._privacy_url))

    async def _forget(self, request: Request, _: taps.ForgetMe) -> None:
        language = await request.language()
        await self._room.forget(request.interaction.user.id)
        await request.redraw((say.FORGOTTEN(language),))

    async def close(self, request: Request, table: Range[int, 1] | None = None) -> None:
        if table:
            await request.send(await self._close(request, table))
            return
        _require_moderator(request)
        states = [each.state for each in self._room.tables.values() if each.state.head.guild_id == request.guild_id]
        states = [state for state in states if state.terms.binding]  # the others are in nobody's way
        states.sort(key=lambda state: state.head.channel_id != request.channel_id)
        await request.send(guide.pick_table(list(map(table_view, states)), await request.look()))

    async def _close_picked(self, request: Request, _: taps.CloseTable) -> None:
        await request.redraw(await self._close(request, int(request.picked)))

    async def _close(self, request: Request, table_id: int) -> tuple[str]:
        _require_moderator(request)
        table = self._room.table(request.guild_id, table_id)
        if not table.state.terms.binding:
            raise Refused(Refusal.TABLE_GONE)
        await table.change(lambda state: seating.close(state, Closure.MODERATOR))
        return (say.TABLE_CLOSED(await request.language(), id=table_id),)


def _require_moderator(request: Request) -> None:
    may = request.interaction.permissions
    if not (may.manage_messages or may.manage_guild or may.moderate_members):
        raise Refused(Refusal.NOT_MODERATOR)
