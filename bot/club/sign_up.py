"""Who is at an evening, and in which team."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from bot.club import evenings, guests, name_lists, names, team_names, teams
from bot.club.club import Actor, Club
from bot.store import attendance, results
from bot.store import evenings as stored
from bot.store.players import by_id
from bot.views.club import MOST_PLAYERS, EveningView, Problem
from rules import Refused
from rules.names import labelled
from rules.scorelist import Player, PlayerId
from rules.season import SEASON

ROSTER_EVENINGS = 60  # whoever missed this many is typed in again
NO_TEAM = "-"
FEW_AGAIN = 2
_LIST_MARK = re.compile(r"^\s*(?:\d{1,3}[.)]\s*|[-–•*]\s+)(?=[^\W\d])")  # as pasted from a chat; not before a team
_BETWEEN_MATES = re.compile(r"[,/]|\s(?:und|and|&|\+)\s|\b[&+]\b")


class TeamLine(NamedTuple):
    team: str  # empty: these leave their teams
    players: list[str]  # with none, the team comes as it last began


def read_lines(text: str) -> tuple[str, list[TeamLine]]:
    """The lines of single players, and the teams. A team's players follow its colon, or stand beneath it."""
    single, found = list[str](), list[TeamLine]()
    beneath: list[str] | None = None
    for line in re.split(r"\n|;(?=[^;\n]*:)", text):
        team, colon, rest = (part.strip() for part in line.partition(":"))
        if colon:
            if "," in team or ":" in rest or not team:
                raise Refused(Problem.BAD_TEAM_LINE, text=line.strip())
            mates = name_lists.split(rest) if ";" in rest else _BETWEEN_MATES.split(rest)
            found.append(TeamLine("" if team == NO_TEAM else team, [each.strip() for each in mates if each.strip()]))
            beneath = None if rest else found[-1].players
        elif not team:
            beneath = None
        elif beneath is not None:
            beneath += name_lists.split(_LIST_MARK.sub("", line))
        else:
            single.append(_LIST_MARK.sub("", line))
    return "\n".join(single), found


async def regulars(club: Club, guild_id: int, evening: EveningView) -> list[Player]:
    """Whom the organiser can tick off: all who are there, and those who came lately to its like or to the club."""
    lately = []
    for number in dict.fromkeys((evening.competition.number if evening.competition else SEASON, SEASON)):
        lately += await attendance.regulars(club.db, guild_id, number, ROSTER_EVENINGS, MOST_PLAYERS)
    everyone = labelled([*map(evening.players.__getitem__, evening.present), *lately]).values()
    offered = [player for player in everyone if player.discord_id or not evening.online or player.id in evening.present]
    return names.in_order(offered[:MOST_PLAYERS])


async def absent_teams(club: Club, guild_id: int, evening: EveningView) -> dict[str, list[Player]]:
    """The competition's teams that are not there yet, each as it last began."""
    known = await teams.remembered(club, await evenings.head(club, guild_id, evening.id))
    absent = sorted(known.line_ups.keys() - set(evening.teams.values()), key=names.key)
    players = await by_id(club.db, (player for team in absent for player in known.line_ups[team]))
    return {team: [players[each] for each in known.line_ups[team]] for team in absent}


async def known_teams(club: Club, guild_id: int, evening: EveningView) -> dict[PlayerId, str]:
    """For whom each plays today, or else played last."""
    known = await teams.remembered(club, await evenings.head(club, guild_id, evening.id))
    return {**known.team_of, **evening.teams}


async def oneself(club: Club, actor: Actor, evening_id: int, player: Player, *, coming: bool) -> None:
    """Anyone may."""
    assert player.id == actor.player
    if coming:
        await attend(club, actor._replace(organiser=True), evening_id, [player])
    else:
        await attend(club, actor._replace(organiser=True), evening_id, [], [player.id])


async def attend(
    club: Club,
    actor: Actor,
    evening_id: int,
    coming: Sequence[str | Player],
    leaving: Iterable[PlayerId] = (),
    team_lines: Sequence[TeamLine] = (),
) -> list[Player]:
    """This counts from the next draw on. Only a player's team is also corrected on the evening's lists.

    Returns those who may be two people: named twice, or typed in although they were there. If many were, the list
    was only typed again.
    """
    async with evenings.changing(club, actor, evening_id) as evening:
        known = await teams.remembered(club, evening)
        mates = [(each, line.team) for line in team_lines for each in await _players_of(club, line, known)]
        if len(mates) + len(coming) > MOST_PLAYERS:
            raise Refused(Problem.EVENING_FULL, most=MOST_PLAYERS)
        arrivals, new_guests = await guests.named(club, actor.guild_id, [*(each for each, _ in mates), *coming])
        evenings.require_members(evening, arrivals)
        present, leavers = await attendance.present(club.db, evening.id), set(leaving)
        if len({*present, *(player.id for player in arrivals)} - leavers) > MOST_PLAYERS:
            raise Refused(Problem.EVENING_FULL, most=MOST_PLAYERS)
        told = teams.assigned(zip(arrivals, (team for _, team in mates), strict=False), known, present)
        # A club's Tandem is for one evening; a cup's or a league's teams come back.
        team_of: Mapping[PlayerId, str] = {
            **(known.team_of if evening.competition != SEASON else {}),
            **present,
            **told,
        }
        tables = await stored.tables(club.db, [evening.id]) if told else []
        await club.db.commit(
            *new_guests,
            *(attendance.arrive(evening.id, player.id, team_of.get(player.id, "")) for player in arrivals),
            *(attendance.leave(evening.id, player) for player in leavers),
            *(write for table in tables for write in results.save_teams(table.list_id, teams.at(table.players, told))),
        )
    twice = [player for player, times in Counter(arrivals).items() if times > 1]
    again = [player for player in arrivals[len(mates) :] if player.id in present]
    return list(dict.fromkeys(twice + again if len(again) <= FEW_AGAIN else twice))


def namesake(evening: EveningView, player: Player) -> int:
    """The number for one more person of this name."""
    there = {names.key(evening.players[each].name) for each in evening.present}
    return next(number for number in count(2) if names.key(names.nth(player.name, number)) not in there)


async def _players_of(club: Club, line: TeamLine, known: teams.Remembered) -> Sequence[str | Player]:
    if line.players:
        return line.players
    for team, line_up in known.line_ups.items():
        if team_names.key(team) == team_names.key(line.team):
            players = await by_id(club.db, line_up)
            return [players[each] for each in line_up]
    raise Refused(Problem.NO_SUCH_TEAM, name=line.team)
