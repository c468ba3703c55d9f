"""`recommended_action`, with the traps that users of other tools report."""

import json
from itertools import product

import pytest

from oddsbook.query import InputError, recommended_action
from oddsbook.schemas.blackjack.model.levels import LEVELS

pytestmark = pytest.mark.usefixtures("book_dir")  # It becomes the usual book.
every_level = pytest.mark.parametrize("level", LEVELS)


def advise(cards, dealer, level="simple", hands=1, checked=True, count=None, **options):
    if count is not None:
        options["count"] = {"system": "HiLo", "trueCount": count}
    return recommended_action(
        cards, dealer, hands, checked, {"strategyComplexity": level, **options}
    )


@every_level
def test_aces_that_may_not_be_split(level):
    assert advise([1, 1], 8, level, maxSplitHands=1) == "hit"
    assert advise([1, 1], 6, level, hands=2) == "hit"
    assert advise([1, 1], 6, level, hands=2, resplitAces=True) == "split"
    assert advise([1, 1], 6, level, hands=4, resplitAces=True) == "hit"


@every_level
def test_no_split_at_or_above_the_limit(level):
    assert [advise([8, 8], 6, level, hands=n) for n in (3, 4, 5)] == ["split", "stand", "stand"]
    assert advise([8, 8], 6, level, hands=5, maxSplitHands=6) == "split"
    assert advise([2, 2], 6, level, hands=4) == "hit"


def test_jack_and_king_are_a_pair():
    assert advise(["J", "K"], 6, count=6) == "split"


@pytest.mark.slow
@every_level
def test_a_count_applies_at_every_level_but_only_to_its_own_hands(level):
    assert [advise([10, 3], 2, level, count=count) for count in (-3, 1)] == ["hit", "stand"]
    assert advise([6, 4], 10, level, count=5) == "double"
    assert advise([6, 4], 10, level, count=5, double="none") == "hit"
    assert advise([1, 1], 3, level, count=2) == "split"
    assert advise([1, 5], 10, level, count=4) == "hit"


@every_level
def test_a_count_play_does_not_override_surrender(level):
    assert advise([10, 6], 10, level, count=4) == "surrender"
    assert advise([10, 6], 10, level, count=4, surrender="none") == "stand"
    assert advise([10, 3, 3], 10, level, count=4) == "stand"


def test_a_changed_rule_changes_the_chart_at_once():
    options, answers = {}, []
    for soft_17 in (True, False, True):
        options["hitSoft17"] = soft_17
        answers.append(recommended_action([6, 5], 1, 1, True, options))
    assert answers == ["double", "hit", "double"]


def test_split_aces_hit_only_where_they_may_and_never_double(cli):
    def allowed(line):
        answer = cli(f"bj hand {line} --dealer 6 --format json").json
        return answer["action"], set(answer["ev"])

    assert allowed("A 5 --split-aces") == allowed("A A --hands 2") == ("stand", {"stand"})
    assert allowed("A 5 --split-aces --hit-split-aces") == ("hit", {"hit", "stand"})
    assert allowed("A 5 --hands 2 --not-split-aces") == ("double", {"double", "hit", "stand"})
    assert cli("bj hand A K --dealer 6 --split-aces --format json").json["ev"]["stand"] < 1


@every_level
def test_no_double_on_three_cards_or_after_a_split_without_das(level):
    assert advise([2, 4, 5], 5, level) == "hit"
    assert advise([6, 5], 5, level, hands=2, doubleAfterSplit=False) == "hit"
    assert advise([6, 5], 5, level, hands=2) == "double"
    assert advise([1, 3, 4], 5, level) == "stand"


@pytest.mark.slow
def test_a_range_counts_a_soft_ace_as_11():
    assert advise([5, 4], 5, double="9or10or11", doubleRange=[9, 11]) == "double"
    assert advise([1, 6], 5, doubleRange=(7, 11)) == "hit"


def test_early_surrender_then_insurance_then_the_play():
    assert advise([10, 6], 1, checked=False, surrender="early") == "surrender"
    assert advise([10, 6], 1, checked=False) == "noinsurance"
    assert advise([10, 6], 1, checked=False, offerInsurance=False) == "surrender"
    assert [advise([10, 9], 1, checked=False, count=n) for n in (2.9, 3)] == [
        "noinsurance",
        "insurance",
    ]
    assert advise([1, 10], 6) == advise([10, 9, 5], 6) == "stand"


def test_a_null_system_is_no_count():
    options = {"count": {"system": None, "trueCount": None}}
    assert recommended_action([10, 10], 6, 1, True, options) == "stand"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (([9, 7], 3, 1, True, {"numberofdecks": 2}), "Did you mean numberOfDecks"),
        (([9, 7], 3, 1, True, {"surrender": "always"}), "not a surrender rule"),
        (([9, 7], 3, 1, True, {"hitSoft17": "no"}), "hitSoft17 is True or False"),
        (([9, 7], 3, 1, True, {"doubleRange": [11, 9]}), "doubleRange"),
        (([9, 7], 3, 1, True, {"count": {"system": "KO", "trueCount": 1}}), "HiLo"),
        (([9, 7], 3, 1, True, {"count": {"system": "HiLo"}}), "needs a trueCount"),
        (([9, 7], 3, 1, True, {"count": {"system": None, "trueCount": 9}}), "needs the system"),
        (([9, 7], 3, 1, True, {"double": "none", "doubleRange": [9, 11]}), "one or the other"),
        (([9, 7], 3, 1, True, "advanced"), "must map keys"),
        (([9, 11], 3, 1, True, None), "not a card"),
        (([2, 2, 2, 2], 2, 1, True, {"numberOfDecks": 1}), "1-deck shoe has 4"),
        (([9, 7], 3, 0, True, None), "one hand or more"),
        (([9, 7], 3, 1, "yes", None), "True or False"),
    ],
)
def test_bad_calls(call, cause):
    with pytest.raises(InputError, match=cause):
        recommended_action(*call)


@pytest.mark.slow
def test_the_command_line_takes_the_module_s_options(cli):
    def ask(line, **options):
        return cli(f"bj hand {line} --format json --options", json.dumps(options))

    assert ask("7 7 --dealer T", numberOfDecks=1).json["action"] == "hit"
    assert ask("7 7 --dealer T --level perfect", numberOfDecks=1).json["action"] == "surrender"
    assert ask("A A --dealer 6 --hands 2").json["action"] == "hit"
    assert ask("9 7 --dealer A --unchecked --no-insurance").json["action"] == "surrender"
    assert "and a flag as 2" in ask("7 7 --dealer T --decks 2", numberOfDecks=1).refusal
    assert "and a flag as 6" in ask("7 7 --dealer T --decks 6", numberOfDecks=1).refusal
    assert ask("A A --dealer 6 --hands 2 --no-hit-split-aces").json["action"] == "stand"
    assert "1 to 4" in ask("8 8 --dealer T", maxSplitHands=6).refusal
    assert (
        "and a flag"
        in ask("9 7 --dealer A --unchecked --no-insurance", offerInsurance=True).refusal
    )
    assert "takes JSON" in cli("bj hand 7 7 --dealer T --options decks=1").refusal


def test_a_split_hand_of_one_card_hits():
    assert [advise([card], 6, hands=2) for card in (1, 8, 10)] == ["hit"] * 3
    with pytest.raises(InputError, match="two cards or more"):
        advise([8], 6)


def test_a_hand_past_the_limit_is_a_split_hand_that_splits_no_more(caplog):
    for hands in (2, 3, 9):
        assert advise([10, 6], 10, hands=hands, maxSplitHands=1) == "hit"
        assert advise([8, 8], 6, hands=hands, maxSplitHands=2) == "stand"
    assert "maxSplitHands" not in caplog.text


def test_a_limit_above_four_hands_is_taken_where_it_cannot_change_the_play():
    for card, dealer in product(range(1, 11), repeat=2):
        assert advise([card] * 2, dealer, maxSplitHands=8) == advise([card] * 2, dealer)
