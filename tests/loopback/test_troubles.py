from bot.screens.texts.table import FINISHED
from tests.loopback import troubles
from tests.loopback.evening import evening
from tests.loopback.limits import Limit
from tests.loopback.players import coloured, nothing
from tests.loopback.server import BOT_TOKEN
from tests.loopback.troubles import Trouble
from tests.loopback.world import TOKEN_MARK

PASSING = (
    troubles.rate_limit,
    troubles.server_error,
    troubles.server_error_once_done,
    troubles.reset,
    troubles.reset_once_done,
    troubles.slow,
)


async def test_series_are_finished_through_errors_and_reconnects(tmp_path):
    async with evening(tmp_path, tables=6, log_level="debug", reminder_seconds=2) as night:
        loopback, gateway = night.loopback, night.loopback.gateway
        loopback.troubles += [
            *(Trouble("answer", strike, every=11 + n, times=2) for n, strike in enumerate(PASSING)),
            *(Trouble("token edit", strike, every=31 + n, times=3) for n, strike in enumerate(PASSING)),
            *(Trouble("post", strike, every=2) for strike in PASSING),
            *(Trouble("edit", strike, every=1) for strike in (*PASSING, troubles.unavailable, troubles.old_message)),
            Trouble("token edit", troubles.old_message, every=50, times=2),
            Trouble("answer", troubles.old_message, every=70, times=2),
            Trouble("delete", troubles.global_rate_limit, every=1),
            Trouble("delete", troubles.reset_once_done, every=1),
            Trouble("answer", troubles.dead_token, every=60, times=4),
        ]
        await night.start()
        await night.seat(rounds=1)
        night.crowd.double_taps = 0.1
        night.crowd.play(coloured)
        for interrupt in (gateway.ask_to_reconnect, gateway.cut):
            moves = night.crowd.counts["moves"]
            await night.until(lambda before=moves: night.crowd.counts["moves"] > before + 20, "moves")
            interrupt()
            await night.until(lambda: gateway.connected, "the bot to resume")
        await night.until(lambda: all(party.finished for party in night.parties), "a table that stalls")
        await night.until(lambda: all(map(_wound_up, night.parties)), "the last table message and the list")

        assert night.oracle.verdict() == []
        assert [trouble for trouble in loopback.troubles if trouble.times] == []
        assert (gateway.identified, gateway.resumed) == (1, 2)
        log = night.bot.log
        assert "WARNING" in log and "Traceback" not in log
        assert TOKEN_MARK not in log and BOT_TOKEN not in log


def _wound_up(party):
    """One table message that says so, one final list, and no ping left over."""
    shown = party.board.text
    return len(party.public) == 2 and party.board in party.public and any(words in shown for words in FINISHED)


async def test_a_tap_that_crosses_with_a_new_hand_leaves_one_live_hand(tmp_path):
    async with evening(tmp_path, tables=4) as night:
        await night.start()
        await night.seat()
        night.crowd.new_hands = 0.5
        night.crowd.play(coloured)
        await night.moves(25)
        await night.rest()
        people = [person for party in night.parties for person in party.people]
        await night.until(lambda: all(len(person.hands) == 1 for person in people), "the old hands to go")
        assert night.oracle.verdict() == []


async def test_a_dead_token_is_never_retried_and_the_reminder_brings_a_new_hand(tmp_path):
    async with evening(tmp_path, tables=3, reminder_seconds=0.5) as night:
        await night.start()
        await night.seat()
        dying = Trouble("token edit", troubles.dead_token, every=9, times=5)
        night.loopback.troubles.append(dying)
        night.crowd.play(coloured)
        await night.until(lambda: not dying.times, "tokens to die")
        await night.moves(20)
        assert night.loopback.responses["token edit", 401] == 5
        assert night.oracle.verdict() == []


async def test_no_apology_is_sent_on_a_token_that_died_with_its_first_answer(tmp_path):
    async with evening(tmp_path, tables=1) as night:
        await night.start()
        await night.seat()
        night.loopback.troubles.append(Trouble("answer", troubles.dead_once_done, every=1))
        night.crowd.command(night.parties[0].people[0], "hand")
        await night.until(lambda: night.loopback.responses["token", 401], "the token to be refused")
        await night.bot.terminate()  # which waits for the request to end
        assert night.loopback.offences == []


async def test_under_a_hidden_limit_edits_go_to_the_player_on_turn(tmp_path):
    async with evening(tmp_path, tables=1) as night:
        await night.start()
        await night.seat()
        night.loopback.rest.hide_limit_on_token_edits(Limit("hidden", 10, 1, "shared"))
        responses = night.loopback.responses
        night.crowd.play(coloured)
        await night.until(lambda: responses["token edit", 429], "the limit to be hit")
        edits, moves = responses["token edit", 200], night.crowd.counts["moves"]
        await night.moves(25)
        assert responses["token edit", 200] - edits < 1.5 * (night.crowd.counts["moves"] - moves)  # else it is 2

        # With no edit allowed at all, a tap on a grey button still brings the newest hand.
        night.loopback.rest.hide_limit_on_token_edits(Limit("hidden", 0, 600, "shared"))
        refused, (party,) = responses["token edit", 429], night.parties
        await night.until(lambda: responses["token edit", 429] > refused, "the limit to be hit")
        night.crowd.play(nothing)
        await night.until(lambda: _tap_until_up_to_date(night, party), "a tap to redraw each hand")
        assert night.oracle.verdict() == []


def _tap_until_up_to_date(night, party):
    if all(person.latest.answer or person.latest.dead for person in party.people):
        if night.oracle.up_to_date():
            return True
        for person in party.people:
            menus = [each for each in person.hand.ids if each.startswith("menu:")]
            if menus:  # a finished series has none
                night.crowd.tap(person, person.hand, menus[-1])
    return False
