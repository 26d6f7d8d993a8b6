import logging

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def commits_at_once(monkeypatch):
    """simcord cannot sit out a real pause while it moves its clock."""
    monkeypatch.setattr("bot.store.database.GATHER_SECONDS", 0)


@pytest.fixture
def text_cards(monkeypatch):
    """No faces are uploaded, which is quicker and lets a test read the cards."""
    monkeypatch.setattr("bot.chat.wire.faces.all_faces", dict)


@pytest.fixture
def no_logged_errors(caplog):
    """The error boundary turns a bug into a polite answer; a test must not miss it."""
    yield
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
async def sim(tmp_path, text_cards, no_logged_errors):
    from tests.sim import Sim

    async with Sim(tmp_path / "skat.db") as running:
        yield running
