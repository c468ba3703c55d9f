from itertools import count

import pytest

from oddsbook.query.video_poker.trainer.history import History
from oddsbook.query.video_poker.trainer.session import TrainerSession


@pytest.fixture
def start(book, tmp_path):
    """Start a run on one history file, with a clock that moves ten seconds a hand."""
    opened = []

    def run(**settings):
        opened.append(History(tmp_path / "trainer.sqlite"))
        return TrainerSession(
            book._video_poker,
            opened[-1],
            opened[-1].settings.but(**settings),
            3,
            count(0, 10).__next__,
        )

    yield run
    for history in opened:
        history.close()
