"""Python's parser of ranges, on the part of the corpus that needs no book to order the classes."""

import pytest

from oddsbook.query.holdem.parsing.ranges import parse_range
from oddsbook.query.holdem.parsing.showdown import one_class
from oddsbook.schemas.holdem.model.hands import hand_classes
from oddsbook.schemas.support.errors import InputError

from ..range_corpus import MISTAKES, NOT_ONE_CLASS, ONE_CLASS, REFUSED_IN_THE_SAME_WORDS, SPELLINGS


def parse(typed):
    return parse_range(typed, lambda: list(hand_classes()))


@pytest.mark.parametrize(("name", "spellings"), SPELLINGS.items())
def test_spellings(name, spellings):
    assert {parse(typed).name for typed in spellings} == {name}


def test_refusals():
    for typed, message in (MISTAKES | REFUSED_IN_THE_SAME_WORDS).items():
        with pytest.raises(InputError, match=message):
            parse(typed)


def test_one_class():
    assert {typed: one_class(parse(typed)) for typed in ONE_CLASS} == ONE_CLASS
    for typed in NOT_ONE_CLASS:
        with pytest.raises(InputError):
            one_class(parse(typed))
