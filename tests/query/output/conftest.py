import pytest


@pytest.fixture(scope="session")
def sheets(book):
    return {
        "card": book.video_poker().sheet(),
        "chart": book.blackjack().sheet(indices=True),
        "equities": book.holdem.chart().sheet(),
        "push or fold": book.holdem.push_fold(10).sheet(),
    }
