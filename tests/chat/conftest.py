import pytest

BEN = "CJ SJ HA HT HK CA C7 S7 D7 D8"
CLEO = "HJ HQ H9 CT CK CQ SA ST DA DT"
ANNA = "DJ H8 H7 C9 C8 SK SQ S9 DK DQ"


@pytest.fixture
def people(sim):
    """In their first deal Ben is Vorhand, Cleo Mittelhand and Anna Hinterhand."""
    sim.deal(vorhand=BEN, mittelhand=CLEO, hinterhand=ANNA, skat="S8 D9")
    return [sim.person(name) for name in ("Anna", "Ben", "Cleo")]


@pytest.fixture
async def table(sim, people):
    return await sim.seat(people, rounds=1)


@pytest.fixture
async def hearts(sim, people, table):
    """Ben plays Herz Hand mit 2, worth 40, and is to lead."""
    await sim.say(people, "18", "y", "Passe", "Passe", "Hand spielen", "HH")
    return table
