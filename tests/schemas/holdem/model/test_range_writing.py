"""A written range parses back as the same frequencies."""

import pytest
from hypothesis import given, strategies as st

from oddsbook.query.holdem.parsing.ranges import parse_range
from oddsbook.schemas.holdem.model.hands import hand_classes
from oddsbook.schemas.holdem.model.range_writing import write_range

CLASSES = sorted(hand_classes())


def read_back(text):
    whole, odd = parse_range(text, order=list).by_class()
    assert not odd
    return {name: float(whole.get(name, 0)) for name in CLASSES}


@pytest.mark.slow
@given(st.lists(st.sampled_from([1, 1, 1, 0, 0.25, 0.0001]), min_size=169, max_size=169))
def test_any_strategy_reads_back_without_a_note(frequencies):
    strategy = dict(zip(CLASSES, frequencies, strict=True))
    text = write_range(strategy)
    assert read_back(text) == strategy
    assert parse_range(text, order=list).notes == ()


def test_runs_are_written_short():
    text = "TT+,66-44,AJs+,A5s-A2s,T9s,43s:0.5,KQo"
    assert write_range(read_back(text)) == text
