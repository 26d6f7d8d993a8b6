"""All the club's commands and taps."""

from bot.chat.club.attending import Attending
from bot.chat.club.desk import Desk
from bot.chat.club.exports import Exports
from bot.chat.club.forms import Forms
from bot.chat.club.guest_care import GuestCare
from bot.chat.club.imports import Imports
from bot.chat.club.opening import Opening
from bot.chat.club.people import People
from bot.chat.club.rankings import Rankings, Week
from bot.chat.club.scorepad import Scorepad
from bot.chat.club.settings import ClubSettings
from bot.chat.club.sign_up import SigningUp
from bot.chat.club.substitutes import Substituting
from bot.chat.club.visit import Visits
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.chat.wire import Wire
from bot.club.club import Club


def register_club(router: Router, commands: Commands, wire: Wire, club: Club, week: Week) -> None:
    people, forms = People(club), Forms()
    visits = Visits(router, club, people)
    attending = Attending(club, people, visits)
    Opening(club, people, forms, visits, attending).register(router, commands)
    attending.register(router, commands)
    Desk(forms, wire).register(visits)
    SigningUp(people, forms).register(visits)
    Substituting(people, forms).register(visits)
    Scorepad(club, people, forms, wire.pacer).register(router, commands)
    Rankings(club, people, week).register(router, commands)
    ClubSettings(club, people, forms).register(router, commands)
    GuestCare(club, people, forms).register(router, commands)
    Imports(club, people, forms, wire.errands).register(router, commands)
    Exports(club).register(router, commands)
