import pytest

from .figures import CHART_EVS, CHARTS, EDGES, HANDS


@pytest.mark.parametrize(("rules", "ev"), EDGES)
def test_edge(book, rules, ev):
    assert book.blackjack(**rules).edge().ev == pytest.approx(ev, abs=1e-11)


@pytest.mark.parametrize(("rules", "cards", "upcard", "after_peek", "evs"), HANDS)
def test_hand(book, rules, cards, upcard, after_peek, evs):
    decision = book.blackjack(**rules).best_action(cards, dealer=upcard)
    assert decision.ev == pytest.approx(evs, abs=1e-11)
    assert list(decision.ev) == list(evs)
    assert (decision.action, decision.after_peek) == (next(iter(evs)), after_peek)


@pytest.mark.parametrize("number", range(len(CHART_EVS)))
def test_chart(book, number):
    rules, chart_ev = CHART_EVS[number]
    rows = {row: charts[number] for row, *charts in map(str.split, CHARTS.strip().splitlines())}
    game = book.blackjack(**rules)
    assert list(game.chart().rows.items()) == list(rows.items())
    assert game.edge().chart_ev == pytest.approx(chart_ev, abs=1e-11)


def test_chart_without_a_hole_card(book):
    """The well-known changes: no double on 11 and no split of 8,8 where a blackjack threatens."""
    rules = {"hit_soft_17": False, "surrender": "none"}
    peek, no_peek = (book.blackjack(**rules, peek=peek).chart().rows for peek in (True, False))
    changed = {row: codes for row, codes in no_peek.items() if codes != peek[row]}
    assert changed == {"H11": "DDDDDDDDHH", "P8": "PPPPPPPPHH", "PA": "PPPPPPPPPH"}


def test_chart_with_early_surrender(book):
    """The well-known list for a shoe game in which the dealer stands on soft 17."""
    rows = book.blackjack(hit_soft_17=False, surrender="early").chart().rows
    against_ten, against_ace = (
        " ".join(row for row, codes in rows.items() if codes[column] in "Rrp") for column in (8, 9)
    )
    assert against_ten == "H14 H15 H16 P7 P8"
    assert against_ace == "H5 H6 H7 H12 H13 H14 H15 H16 H17 P3 P6 P7 P8"
