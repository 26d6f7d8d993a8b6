"""How an evening stands: its teams, and its players with their fees."""

from collections import defaultdict
from datetime import date

from bot.screens.club import places, taps
from bot.screens.club.parts import first_of, money
from bot.screens.club.places import Placed
from bot.screens.layout import Button
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, number, small
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import season as season_words
from bot.screens.texts.club import teams as team_words
from bot.views.club import EveningView
from rules import league
from rules.scorelist import PlayerId
from rules.season import Competition, season_of


def _single_blocks(view: EveningView, look: Look) -> list[str]:
    language, series = look.language, defaultdict[PlayerId, list[str]](list)
    for table in view.tables:
        for tally, deals in table.entries:
            if deals:
                series[tally.player].append(number(tally.total))
    rows = []
    for each in view.standings:
        added = " + ".join(series[each.player]).replace("+ −", "− ")
        details = dotted(
            "" if each.played == 1 else added if each.played <= 4 else places.series(each.played, language),
            money(view.fees[each.player], language) if view.fees.get(each.player) else "",
        )
        name, games = look.name(view.players[each.player]), places.games(each.won, each.lost, language)
        rows.append(Placed(each.rank, number(each.total), name, details, games))
    return places.blocks(rows)


def _standing_title(view: EveningView, language: str) -> str:
    return (say.FINAL if view.closed else say.STANDINGS)(language)


def _teams_title(view: EveningView, language: str) -> str:
    return dotted(_standing_title(view, language), team_words.TEAMS(language))


def _team_blocks(view: EveningView, language: str) -> list[str]:
    """In a league, with each series' total and Wertungspunkte, as the match report wants them."""
    series = defaultdict[str, list[str]](list)
    for match in league.finished_matches(view.tables) if view.league else ():
        for each in league.match_result(match):
            series[each.team].append(f"{number(each.total)}\xa0({each.wertungspunkte})")
    blocks = places.team_blocks(view.team_standings, language, league=view.league)
    return [
        lines(block, small(" + ".join(series[each.team])) if each.series > 1 else "")
        for each, block in zip(view.team_standings, blocks, strict=True)
    ]


def in_brief(view: EveningView, look: Look, letters: int, most: int = 40) -> list[str]:
    """The teams' and the players', in these many letters."""
    language, teams, singles = look.language, "", ""
    if view.team_standings:
        shown = first_of(_team_blocks(view, language), letters // 2, language, most=max(most, 4))
        teams = lines(f"### {_teams_title(view, language)}", shown)
    if view.standings:
        singles = lines(
            f"### {team_words.SINGLES(language) if teams else _standing_title(view, language)}",
            first_of(_single_blocks(view, look), letters - len(teams), language, most=most),
            small(say.FEES(language, amount=money(sum(view.fees.values()), language))) if view.fees else "",
        )
    return [teams, singles]


def in_full(view: EveningView, look: Look) -> list[tuple[str, list[str]]]:
    """The teams' and the players', each with its heading."""
    language = look.language
    return [
        (f"**{_teams_title(view, language)}**", _team_blocks(view, language)),
        (f"**{_standing_title(view, language)}**", _single_blocks(view, look)),
    ]


def ranking_button(competition: Competition, day: date, language: str) -> Button:
    tap = taps.Ranking(competition.number, season_of(day, competition.first_month))
    return Button(tap, (season_words.TO_TABLE if competition.league else season_words.TO_RANKING)(language))
