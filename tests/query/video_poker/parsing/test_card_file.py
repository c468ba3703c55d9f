import json

import pytest
from hypothesis import given, strategies as st

from oddsbook.generator.video_poker.strategy.deals import deals_of
from oddsbook.generator.video_poker.strategy.vocabulary import vocabulary_for
from oddsbook.query import InputError
from oddsbook.query.video_poker.parsing.strategy.card_file import parse_card
from oddsbook.query.video_poker.parsing.strategy.rules import RuleParser, tidy
from oddsbook.schemas.video_poker.model.stock_games import stock_paytable
from oddsbook.schemas.video_poker.model.strategy.patterns import Pattern
from oddsbook.schemas.video_poker.model.strategy.rules import high_cards
from oddsbook.schemas.video_poker.model.strategy.shorthand import Shorthand
from oddsbook.schemas.video_poker.model.strategy.words import Wording

JACKS = stock_paytable("jacks-or-better-9-6")
DEUCES = stock_paytable("deuces-wild-full-pay")
SIMPLE = """Quads, straight flush or royal
RF4
Trips, straight, flush or full house
SF4
Two pair
High pair
RF3
FL4
Low pair
4 to an outside straight
2 suited high cards (lowest first)
SF3
2 high cards (lowest first)
JTs/QTs/KTs
One high card
Discard everything
"""
"""The order of the Wizard of Odds' simple strategy."""


def lines_of(text, paytable=JACKS):
    rules, optional, *_ = parse_card(text, paytable, "mine.txt")
    return list(map(Wording.of(paytable, rules.high).line, rules.without(optional).lines))


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        "triple-double-bonus-9-7",
        "joker-poker-kings-20-7",
        "deuces-and-joker-royal-800",
        "jacks-or-better-9-6-sequential-royal",
    ],
)
def test_every_line_that_a_card_could_have_is_read_as_it_is_meant(game):
    paytable = stock_paytable(game)
    deals, high = deals_of(paytable, 5), high_cards(paytable)
    for line in vocabulary_for(deals, crowded=True).patterns:
        for wording in (Wording.of(paytable, high), Shorthand.of(paytable, high)):
            read = RuleParser(line.wilds, high).hold(tidy(wording.line(line)))
            assert read.prefer == line.prefer
            assert (deals.table.fits(read, high) == deals.table.fits(line, high)).all()
            assert Pattern.decode(json.loads(json.dumps(read))) == read


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Four to a royal flush", "4 to a royal"),
        ("4 to a flush with an ace", "4 to a flush, with an ace"),
        ("Jacks or better", "High pair"),
        ("pair of 2's\N{EN DASH}4's", "Pair of 2s, 3s or 4s"),
        ("Pair of threes with an ace", "Pair of 3s with one ace as kicker (keep those 3)"),
        ("AAA + 2/3/4", "Three aces with one 2, 3 or 4 as kicker (keep those 4)"),
        ("Pair with a kicker", "Any pair with one kicker (keep those 3)"),
        ("kq10s", "Suited K-Q-10"),
        ("222-444 + A-4", "Three 2s, 3s or 4s with one 2, 3, 4 or A as kicker (keep those 4)"),
        ("ST4 A-5", "4 to a straight, none above 5"),
        ("JJ+", "High pair"),
        ("Aces", "Pair of aces"),
        ("An ace", "One ace"),
        ("Pair of deuces", "Pair of 2s"),
        ("AKs, AQs", "Suited A-K or A-Q"),
        (" 3  A", "One ace"),
        ("10  3 to a royal   [10♠ K♠ A♠] 7♦ 8♥ ", "3 to a royal"),
        ("2  Pair", "Any pair"),
        ("2 pair", "Two pair (keep those 4)"),
        ("SF 3 g1", "3 to a straight flush, at most 1 gap"),
        ("Straight 4", "4 to a straight"),
        ("Low pair (2s-10s)", "Low pair"),
        ("High pair (jacks or better)", "High pair"),
        ("Queens and up", "Pair of queens, kings or aces"),
        ("Suited 10/J, 10/Q or 10/K", "Suited J-10, Q-10 or K-10"),
        ("Suited K-Q/K-J", "Suited K-Q or K-J"),
        ("K-Q suited", "Suited K-Q"),
        ("sf3 5+ h1", "3 to a straight flush, 1+ high cards, none below 5"),
        ("4 to an inside straight, 4 high cards", "4 to an inside straight, 4 high cards"),
        ("3) 3 to a royal [notes 1, 2]", "3 to a royal"),
        ("Straight flush or better", "Royal flush or straight flush (keep all 5)"),
    ],
)
def test_other_ways_to_write_a_line(written, read):
    assert lines_of(written)[0] == read


def test_sections_go_by_prefix_or_by_heading():
    headed = "No deuces\nRF4\nOne deuce:\nRF4\n4K\n"
    prefixed = "1 deuce: RF4\nno deuces: RF4\n1 deuce: 4K\n"
    assert parse_card(headed, DEUCES, "") == parse_card(prefixed, DEUCES, "")
    added = "No deuces: RF4\n1 deuce: RF4\n4K\n"
    assert parse_card(added, DEUCES, "") == parse_card(prefixed, DEUCES, "")
    fives = lines_of("With 3 deuces:\nFive of a kind, none below 10", DEUCES)
    assert "Deuces + pair of tens to aces (keep all 5)" in fives


@pytest.mark.parametrize(
    ("text", "as_if"),
    [
        ("No jokers: RF4\n1 joker: Joker + one ace\nFL4", "RF4"),
        ("# High cards: the usual\nHigh pair", "High pair"),
        ("# High cards: jacks or better\nHigh pair", "High pair"),
        ("RF4\n7 High pair\n12 Flush\n3 FL4", "RF4\nHigh pair\nFlush\nFL4"),
        ("6 RF4\n4 Flush\n2 3 to a royal", "RF4\nFlush\nRF3"),
        ("1 high card\n4 to a flush", "One high card\nFL4"),
        ("4  to a royal", "RF4"),
        ("10 K-Q in any suits", "KQ"),
        ("7 J-10", "JT"),
    ],
)
def test_files_that_the_first_release_opened_keep_their_meaning(text, as_if):
    assert parse_card(text, JACKS, "") == parse_card(as_if, JACKS, "")


def test_high_cards_may_be_given_in_words():
    assert parse_card("# High cards: tens and up\nHP", JACKS, "").rules.high == "TJQKA"


def test_a_bare_number_that_may_be_a_count_is_the_line_s_own_only_if_every_line_has_one():
    numbered = (f"{at} {row}" for at, row in enumerate(["RF4", "Pair", "Flush", "Draw 5"], 1))
    assert lines_of("\n".join(numbered)) == lines_of("RF4\nPair\nFlush\nDraw 5")
    with pytest.raises(InputError, match='line 2: cannot read "3 royal"'):
        lines_of("RF4\n3 royal\nDraw 5")


@given(st.randoms(use_true_random=False), st.sampled_from([JACKS, DEUCES]))
def test_any_mixture_of_words_is_read_or_refused(shuffler, paytable):
    words = f"{SIMPLE} 1 deuce: + , no ace instead -> ( ) fp W AAA 22-44 x/ kicker of g1".split()
    text = (
        "No deuces: " * (paytable is DEUCES)
        + "RF4\n"
        + " ".join(shuffler.choices(words, k=shuffler.randint(1, 5)))
    )
    try:
        read = lines_of(text, paytable)
    except InputError as error:
        read = ["4 to a royal"] if "line 2" in str(error) else []
    assert read[0] == "4 to a royal"
