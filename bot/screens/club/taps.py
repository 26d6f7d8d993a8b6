"""The taps on the club's screens. A `part` tells apart the selects that share one long list of options."""

from bot.screens.tap import Tap
from bot.views.club import Change, Venue

# An evening, for everyone


class AtEvening(Tap):
    evening: int


class OpenEvening(AtEvening, kind="evening"): ...


class PastEvenings(Tap, kind="evenings"):
    year: int | None  # else those that are open
    page: int = 0


class PickEvening(Tap, kind="evening-picked"):
    part: int


class EveningInFull(AtEvening, kind="evening-all"):
    page: int = 0


class SignUp(AtEvening, kind="evening-me"):
    coming: bool


class MyTable(AtEvening, kind="evening-mine"): ...


class SeatingPlan(AtEvening, kind="evening-seats"):
    page: int


class EveningJournal(AtEvening, kind="evening-journal"):
    page: int = 0


class ExportEvening(AtEvening, kind="evening-export"): ...


# The organiser's desk


class ConfirmDay(Tap, kind="evening-day"):
    asked: int


class PickCountsFor(AtEvening, kind="desk-counts"):
    part: int


class NewCompetition(AtEvening, kind="desk-competition"):
    league: bool


class Describe(AtEvening, kind="desk-name"):
    seen: str = ""


class ConfirmDescription(AtEvening, kind="desk-name-sure"):
    seen: str


class EventFees(AtEvening, kind="desk-fees"):
    seen: str = ""


class OpenDesk(AtEvening, kind="desk"): ...


class DeskMore(AtEvening, kind="desk-more"): ...


class DeskPlayers(AtEvening, kind="desk-players"):
    page: int = 0


class Tick(AtEvening, kind="desk-tick"):
    page: int
    part: int


class AddMembers(AtEvening, kind="desk-members"): ...


class AddGuests(AtEvening, kind="desk-guests"): ...


class AddTeams(AtEvening, kind="desk-teams"): ...


class AtStage(AtEvening):
    seen: str


class Draw(AtStage, kind="desk-draw"):
    by_standing: bool


class Swap(AtStage, kind="desk-swap"):
    first: int | None = None
    page: int = 0


class PickSwap(AtStage, kind="desk-swap-pick"):
    first: int | None
    part: int


class StartSeries(AtStage, kind="desk-start"): ...


class Withdraw(AtStage, kind="desk-withdraw"):
    sure: bool = False


class PickTable(AtEvening, kind="desk-table"):
    part: int


class EnterNumbers(AtEvening, kind="desk-numbers"):
    list_id: int
    seen: str = ""


class ConfirmNumbers(AtEvening, kind="desk-numbers-sure"):
    list_id: int
    seen: str


class EndTable(AtEvening, kind="desk-end"):
    list_id: int
    sure: bool = False


class CloseEvening(AtStage, kind="desk-close"): ...


class ReopenEvening(AtEvening, kind="desk-reopen"): ...


class DiscardEvening(AtEvening, kind="desk-discard"):
    seen: str = ""  # once he was asked


# A substitution, at one table or, with no list, for the next series


class Substitute(AtEvening, kind="desk-sub"):
    list_id: int = 0
    page: int = 0


class PickLeaver(AtEvening, kind="desk-sub-off"):
    list_id: int
    part: int


class ForLeaver(AtEvening):
    list_id: int
    leaver: int

    def change(self, comer: int) -> Change:
        return Change(self.evening, self.list_id, self.leaver, comer)


class PickComer(ForLeaver, kind="desk-sub-on"): ...


class PickComingMember(ForLeaver, kind="desk-sub-member"): ...


class TypeComer(ForLeaver, kind="desk-sub-name"): ...


class WholeColumn(ForLeaver, kind="desk-sub-whole"):
    comer: int


class EnterInterim(ForLeaver, kind="desk-sub-interim"):
    comer: int


class TakeBackChange(AtEvening, kind="desk-sub-undo"):
    list_id: int
    comer: int


# A list for real cards


class OnPad(Tap):
    list_id: int


class OpenPad(OnPad, kind="pad"): ...


class ExportList(OnPad, kind="list-export"): ...


# Seasons


class InSeason(Tap):
    competition: int
    year: int


class Ranking(InSeason, kind="ranking"):
    venue: Venue = Venue.ALL
    page: int = 0


class PickVenue(InSeason, kind="ranking-venue"): ...


class PickYear(Tap, kind="ranking-year"):
    competition: int
    venue: Venue


class PickRanking(Tap, kind="ranking-of"):
    part: int


class ExportSeason(InSeason, kind="season-export"):
    venue: Venue


class Leaders(Tap, kind="leaders"):
    venue: Venue = Venue.ALL
    page: int = 0


class PickLeaders(Tap, kind="leaders-venue"): ...


class ClubSettings(InSeason, kind="club-settings"): ...


class PickSettings(Tap, kind="club-settings-of"):
    part: int


class MakeLeague(InSeason, kind="club-league"):
    wanted: bool


class RenameCompetition(InSeason, kind="club-rename"): ...


class SetTimeZone(InSeason, kind="club-zone"): ...


class PickMode(InSeason, kind="club-mode"): ...


class PickAdmitted(InSeason, kind="club-admit"): ...


class ChargeFees(InSeason, kind="club-fees"):
    wanted: bool


class SeasonNumbers(InSeason, kind="club-numbers"):
    seen: str = ""


class PickMonth(InSeason, kind="club-month"): ...


class PickRole(InSeason, kind="club-role"): ...


# Guests


class OfGuest(Tap):
    guest: int


class ShowGuest(OfGuest, kind="guest"): ...


class PickMember(OfGuest, kind="guest-member"): ...


class Link(OfGuest, kind="guest-link"):
    into: int


class Rename(OfGuest, kind="guest-rename"): ...


class Erase(OfGuest, kind="guest-erase"):
    sure: bool = False
