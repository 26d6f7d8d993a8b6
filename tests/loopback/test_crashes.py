from tests.loopback import troubles
from tests.loopback.evening import evening
from tests.loopback.players import coloured
from tests.loopback.troubles import Trouble


async def test_kills_and_double_taps_lose_no_move_and_repeat_none(tmp_path):
    async with evening(tmp_path, tables=4) as night:
        await night.start()
        await night.seat()
        night.crowd.double_taps = 0.3
        night.crowd.play(coloured)
        for moves in (7, 15, 23):
            await night.moves(moves)
            await night.bot.kill()
            assert night.oracle.lost() == []
            await night.start()
        await night.moves(10)
        await night.rest()
        assert night.oracle.verdict() == []
        assert "Traceback" not in night.bot.log


async def test_planted_faults_are_found(tmp_path):
    async with evening(tmp_path, tables=6, entry="tests.loopback.planted:main") as night:
        await night.start()
        await night.seat()
        night.crowd.double_taps = 1
        night.crowd.play(coloured)

        def found(words):
            return any(each.startswith(words) for each in night.oracle.verdict())

        await night.until(lambda: found("lost"), "a move that is shown before it is stored")
        await night.until(lambda: found("untapped"), "a stale tap to count")
        await night.until(lambda: found("two edits"), "two edits in flight")
        await night.until(lambda: found("a control"), "an id that changes with every move")
        await night.until(lambda: found("a token names"), "a hand that is edited by id with a later token")
        night.loopback.troubles.append(Trouble("token edit", troubles.dead_token, every=1, times=5))
        await night.until(lambda: found("a dead token"), "a dead token to be tried again")
