"""Entering one game by taps: who, which game, how many Spitzen, won or lost. The buttons carry what is told so far."""

from bot.screens import results
from bot.screens.club import pad_taps, taps
from bot.screens.club.parts import Field, Form, back, row, warning
from bot.screens.layout import (
    BLUE,
    GREEN,
    GREY,
    MOST_OPTIONS,
    RED,
    Box,
    Button,
    Option,
    Screen,
    Select,
    rows,
)
from bot.screens.look import Look, escaped
from bot.screens.prose import dotted, lines, number, signed, small
from bot.screens.texts import cards as words
from bot.screens.texts import table as table_words
from bot.screens.texts.club import commands
from bot.screens.texts.club import pad as say
from bot.views.club import LONGEST_GAME
from bot.views.pad import PadView, Slot
from bot.views.table import ListView
from bot.views.typed import LONGEST_NOTE
from rules import BIDS, GameType, Refused
from rules.cards import ALL_AUGEN, ORDERS, SUITS
from rules.contracts import bids_above
from rules.game import End
from rules.house import Trigger
from rules.report import ANNOUNCEMENTS, PASSED, Mark, Report, line_at
from rules.scorelist import Line, Ruling, dealer
from rules.value import Facts, RamschScore, Score, score

_SPLIT = (ALL_AUGEN // 2,)


def encode(report: Report) -> str:
    told = (
        "".join(map(str, report.chairs)),
        report.game or "",
        report.spitzen or "",
        "".join(sorted(report.marks)),
        "" if report.won is None else int(report.won),
        report.bid,
        "-".join(map(str, report.augen)),
        report.end,
        int(report.declarer_ended),
        report.pushes,
    )
    return ".".join(map(str, told))


def decode(code: str) -> Report:
    seated, game, spitzen, marks, won, bid, augen, end, declarer_ended, pushes = code.split(".")
    return Report(
        chairs=tuple(map(int, seated)),
        game=GameType(game) if game else None,
        spitzen=int(spitzen) if spitzen else None,
        marks=frozenset(map(Mark, marks)),
        won=won == "1" if won else None,
        bid=int(bid),
        augen=tuple(map(int, augen.split("-"))) if augen else (),
        end=End(end),
        declarer_ended=declarer_ended == "1",
        pushes=int(pushes),
    )


def _step(slot: Slot, report: Report) -> pad_taps.Tell:
    return pad_taps.Tell(*slot, encode(report))


def deal_heading(pad: PadView, deal: int, look: Look) -> str:
    players, language = pad.players(deal), look.language
    return dotted(
        results.deal_number(deal, pad.list.deals, pad.list.rules, language),
        table_words.DEALER(language, name=look.name(players[dealer(deal, len(players))])),
    )


def worth(line: Line, result: Score) -> str:
    """For a button. The winner of a Bierlachs game gets no plus points."""
    return signed(result.points) if result.points in line.changes else f"({number(result.points)})"


def explained(line: Line, look: Look) -> str:
    """A Ramsch with real cards has only its loser's Augen to show."""
    if isinstance(line.result, RamschScore):
        return results.ramsch_sum(line.result, look.language)
    return results.explain(line.result, look) if line.result else ""


def counted(line: Line, view: ListView, look: Look) -> str:
    brief = say.WRITTEN(look.language, n=line.number, game=results.in_brief(line, view.players, look))
    note = escaped(line.result.note) if isinstance(line.result, Ruling) else explained(line, look)
    return lines(brief, small(note))


def _playing(pad: PadView, slot: Slot, look: Look) -> dict[int, str]:
    players = pad.players(slot.number)
    return {chair: look.plain_name(players[chair]) for chair in sorted(pad.deal(slot.number).playing)}


def who(pad: PadView, slot: Slot, look: Look) -> Screen:
    language = look.language
    declarers = [Button(_step(slot, Report((chair,))), name, BLUE) for chair, name in _playing(pad, slot, look).items()]
    if pad.list.rules.ramsch:
        nobody = Button(pad_taps.TellRamsch(*slot), "Ramsch")
    else:
        nobody = Button(pad_taps.WriteLine(*slot, encode(PASSED)), table_words.ALL_PASSED(language))
    return say.WHO(language), *row(*declarers), *row(nobody, Button(pad_taps.TypeLine(*slot), say.TYPE(language)))


def points_button(slot: Slot, language: str) -> Button:
    return Button(pad_taps.TellPoints(*slot), words.RULING(language))


def step(pad: PadView, slot: Slot, report: Report, look: Look) -> Screen:
    """Asks for the first thing that is missing."""
    view, language, to_pad = pad.list, look.language, back(taps.OpenPad(slot.list_id), look.language)
    heading = dotted(deal_heading(pad, slot.number, look), results.bock_progress(pad.bock(slot.number), language))
    if not report.chairs:
        so_far = counted(view.lines[slot.number - 1], view, look) if slot.correcting else ""
        title = f"### {say.CORRECTING(language, n=slot.number)}" if slot.correcting else ""
        box = Box((lines(title, small(heading), so_far),))
        return box, *who(pad, slot, look), *row(points_button(slot, language), to_pad)
    name = look.name(pad.players(slot.number)[report.chairs[0]])
    if not report.game:
        question, controls = say.WHICH_GAME(language, name=name), _games(slot, report, look)
        earlier = back(_step(slot, Report()), language) if slot.correcting else to_pad
        return Box((lines(f"### {question}", small(heading)),)), *controls, *row(earlier)
    title, games = f"### {name}: {look.contract(report.contract)}", Report(report.chairs)
    needs_spitzen = not (report.contract.is_null and report.contract.may_follow(report.bid))
    if needs_spitzen and not report.spitzen:
        text, controls = say.WHICH_SPITZEN(language), _spitzen(slot, report, language)
        return Box((lines(title, text),)), *controls, *row(back(_step(slot, games), language))
    report = report if needs_spitzen else report._replace(spitzen=None)
    before = games if report.contract.is_null else games._replace(game=report.game)
    title += f" {results.spitzen(report.spitzen, language)}" if report.spitzen else ""
    text, outcomes = _outcomes(pad, slot, report, look)
    return (
        Box((lines(title, text),)),
        *_extras(view, slot, report, language),
        *row(*outcomes),
        *row(back(_step(slot, before), language)),
    )


def _games(slot: Slot, report: Report, look: Look) -> Screen:
    def button(game: GameType) -> Button:
        name = look.game_name(game)
        label, emoji = look.on_button(game, name) if game in SUITS else (name, None)
        return Button(_step(slot, report._replace(game=game)), label, BLUE, emoji)

    return tuple(rows([button(GameType(letter)) for letter in SUITS + "GN"], 3))


def _spitzen(slot: Slot, report: Report, language: str) -> Screen:
    assert report.game
    most = len(ORDERS[GameType.CLUBS if report.game is GameType.NULL else report.game].trumps)
    usual = [
        Button(_step(slot, report._replace(spitzen=n)), results.spitzen(n, language), BLUE)
        for n in (1, 2, 3, -1, -2, -3, 4, -4)
    ]
    rare = tuple(
        Option(encode(report._replace(spitzen=sign * n)), results.spitzen(sign * n, language))
        for sign in (1, -1)
        for n in range(5, most + 1)
    )
    return *rows(usual, 3), *([Select(pad_taps.Tell(*slot, "more"), say.MORE_SPITZEN(language), rare)] if rare else ())


def _toggled(report: Report, mark: Mark) -> Report:
    """What a mark needs comes and goes with it."""
    needs = {**dict.fromkeys(ANNOUNCEMENTS, Mark.HAND), Mark.RE: Mark.KONTRA}
    if mark in report.marks:
        return report._replace(marks=frozenset(each for each in report.marks if mark not in (each, needs.get(each))))
    return report._replace(marks=report.marks | {mark, needs.get(mark, mark)})


def _extras(view: ListView, slot: Slot, report: Report, language: str) -> Screen:
    def toggles(*marks: Mark) -> list[Button]:
        return [
            _toggle(slot, _toggled(report, mark), say.MARKS[mark](language), mark in report.marks) for mark in marks
        ]

    contract = report.contract
    doubling = toggles(Mark.KONTRA, Mark.RE) if view.rules.kontra else []
    if contract.is_null:
        marks = row(*toggles(Mark.HAND, Mark.OUVERT), *doubling)
    else:
        if view.rules.bock and Trigger.SPLIT in view.rules.bock_after:  # it starts a Bock round
            split = report._replace(augen=() if report.augen else _SPLIT)
            doubling.append(_toggle(slot, split, "60 : 60", bool(report.augen)))
        marks = (
            *row(*toggles(Mark.HAND, Mark.SCHNEIDER, Mark.SCHWARZ)),
            *row(*toggles(Mark.SCHNEIDER_ANNOUNCED, Mark.SCHWARZ_ANNOUNCED)),
            *row(*toggles(Mark.OUVERT), *doubling),
        )
    worth = score(Facts(contract, report.spitzen or 0, made=True)).reached
    too_high = sorted({*bids_above(worth)[: MOST_OPTIONS - 2], report.bid} - {BIDS[0]})
    bids = {say.NOT_OVERBID(language): report._replace(bid=BIDS[0])}
    bids |= {say.BID(language, bid=bid): report._replace(bid=bid) for bid in too_high}
    endings = {say.PLAYED_OUT(language): report._replace(end=End.PLAYED, declarer_ended=False)}
    for end, own in say.ENDINGS:
        label = words.ENDINGS[end, own](language)
        endings[label[0].upper() + label[1:]] = report._replace(end=end, declarer_ended=own)
    return *marks, _choice(slot, "bid", bids, report), _choice(slot, "end", endings, report)


def _toggle(slot: Slot, then: Report, label: str, on: bool) -> Button:
    return Button(_step(slot, then), f"✓ {label}" if on else label, BLUE if on else GREY)


def _choice(slot: Slot, name: str, choices: dict[str, Report], report: Report) -> Select:
    options = tuple(Option(encode(each), label, each == report) for label, each in choices.items())
    return Select(pad_taps.Tell(*slot, name), options[0].label, options)


def _outcomes(pad: PadView, slot: Slot, report: Report, look: Look) -> tuple[str, list[Button]]:
    """A button for each way in which this game can have ended, and the count of the first."""
    possible: dict[bool, tuple[Report, Line, Score]] = {}
    text = ""
    for told in (report._replace(won=True), report._replace(won=False)):
        try:
            line = line_at(told, pad.deal(slot.number))
            assert isinstance(line.result, Score)
            possible.setdefault(line.result.won, (told, line, line.result))
        except Refused as refused:
            text = warning(refused, look.language)
    buttons = [
        Button(
            pad_taps.WriteLine(*slot, encode(told)),
            (say.WON if won else say.LOST)(look.language, points=worth(line, result)),
            GREEN if won else RED,
        )
        for won, (told, line, result) in possible.items()
    ]
    return next((small(results.explain(result, look)) for *_, result in possible.values()), text), buttons


def typed_form(slot: Slot, language: str) -> Form:
    field = Field(
        "game",
        say.TYPED_LABEL(language),
        say.TYPED_HELP(language),
        example=commands.TEXT[1](language),
        longest=LONGEST_GAME,
        required=True,
    )
    return Form(pad_taps.TypeLine(*slot), say.TYPED_TITLE(language, n=slot.number), (field,))


def points_form(pad: PadView, slot: Slot, look: Look) -> Form:
    language, example = look.language, f"{look.plain_name(pad.players(slot.number)[0])} -30"
    points = Field("points", say.POINTS_LABEL(language), say.POINTS_HELP(language), "", example, LONGEST_GAME, True)
    note = Field("note", say.NOTE_LABEL(language), example=say.NOTE_EXAMPLE(language), longest=LONGEST_NOTE)
    return Form(pad_taps.TellPoints(*slot), say.POINTS_TITLE(language, n=slot.number), (points, note))


def ramsch_form(pad: PadView, slot: Slot, look: Look) -> Form:
    view, language = pad.list, look.language
    playing = tuple(Option(str(chair), name) for chair, name in _playing(pad, slot, look).items())
    pushes = [Option(str(n), words.PUSHED(language, n=n)) for n in (1, 2, 3) if view.rules.schieben]
    extras = (Option(Mark.JUNGFRAU, "Jungfrau"), Option(Mark.DURCHMARSCH, "Durchmarsch"), *pushes)
    fields = (
        Field("who", say.RAMSCH_WHO(language), required=True, options=playing),
        Field("augen", say.RAMSCH_AUGEN(language), longest=3),
        Field("extras", say.RAMSCH_EXTRAS(language), options=extras),
    )
    return Form(pad_taps.TellRamsch(*slot), "Ramsch", fields)
