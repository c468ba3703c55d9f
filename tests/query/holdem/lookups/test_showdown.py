from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given

from oddsbook.query import BookError, InputError, open_book

from ..figures import BOARDS, SHOWDOWNS
from ..strategies import opponents


@pytest.mark.parametrize("figure", SHOWDOWNS, ids=str)
def test_reference_counts(book, figure):
    showdown = book.holdem.equity(figure.hero, figure.villain)
    hero, villain = showdown.players
    assert (hero.hand, villain.hand) == (figure.hero, figure.villain)
    assert (hero.wins, hero.ties, hero.losses) == figure.counts
    assert (villain.losses, villain.ties, villain.wins) == figure.counts
    assert showdown.total == sum(figure.counts)
    assert hero.equity == pytest.approx(figure.equity, abs=1e-10)


@pytest.mark.parametrize(
    ("hero", "villain", "matchups"),
    [
        ("AsAh", "AA", 1),
        ("AhKh", "AKs", 3),
        ("AhKd", "AKs", 2),
        ("AhKh", "AK", 9),
        ("AA", "AA", 6),
        ("AK", "QQ", 96),
        ("7d2c", "random", 1225),
        ("random", "random", 1_624_350),
    ],
)
def test_cards_that_one_player_holds_are_removed_from_the_other(book, hero, villain, matchups):
    assert book.holdem.equity(hero, villain).total == matchups * BOARDS


def test_a_hand_against_a_class_is_the_sum_of_its_matchups(book):
    parts = [book.holdem.equity("Ah5h", f"A{suit}K{suit}").players[0] for suit in "cds"]
    whole = book.holdem.equity("Ah5h", "AKs").players[0]
    assert whole.wins == sum(part.wins for part in parts)
    assert whole.ties == sum(part.ties for part in parts)


@pytest.mark.slow
@given(opponents)
def test_swapping_the_players_swaps_the_answer(book, players):
    showdown = book.holdem.equity(*players)
    assert book.holdem.equity(*reversed(players)).players == showdown.players[::-1]
    assert sum(player.equity for player in showdown.players) == pytest.approx(1)
    assert showdown.total % BOARDS == 0


@pytest.mark.parametrize("players", [(), ("AhKh",), ("AA",) * 10])
def test_there_must_be_two_players(book, players):
    with pytest.raises(InputError, match=f"two players.*not {len(players)}"):
        book.holdem.equity(*players)


def test_a_card_cannot_be_in_both_hands(book):
    with pytest.raises(InputError, match="K♥ is in both AhKh and KhQd"):
        book.holdem.equity("ah kh", "Q♦K♥")


@pytest.mark.parametrize(
    ("players", "cards", "cause"),
    [
        (("AhKh", "QQ"), {"board": "Ah 7c 2d"}, "A♥ is in both AhKh and the board"),
        (("AhKh", "QQ"), {"board": "7c 2d 3s", "dead": "2d"}, "the board and the dead cards"),
        (("AhKh", "QQ"), {"board": "7c 2d"}, "3, 4 or 5 cards"),
        (("AhKh", "QQ"), {"dead": "Jk"}, "no joker"),
        (("AhAd", "AA"), {"board": "As 7c 2d"}, 'No hand of "AA" is left'),
        (("AA", "AA", "AA"), {}, "cannot all be dealt"),
        (("AA", "AA", "AK", "22"), {"board": "3c 4d 9s"}, "cannot all be dealt"),
    ],
)
def test_impossible_deals(book, players, cards, cause):
    with pytest.raises(InputError, match=cause):
        book.holdem.equity(*players, **cards)


def test_no_answer_is_left_over_from_the_previous_question(book_dir):
    questions = [("", ""), ("7h4h2c", ""), ("7h4h2c", "9h3hAs"), ("7h4h2c", ""), ("", "")]
    with open_book(book_dir) as book:
        answers = [book.holdem.equity("AhKh", "QsQd", board=b, dead=d) for b, d in questions]
    assert [each.players[0].wins for each in answers] == [787_966, 545, 417, 545, 787_966]


def test_results_are_frozen(book):
    with pytest.raises(FrozenInstanceError):
        book.holdem.equity("AA", "KK").players[0].wins = 0


def test_a_closed_book_does_not_answer_from_memory(book_dir):
    with open_book(book_dir) as book:
        holdem = book.holdem
        holdem.equity("AA", "KK")
    with pytest.raises(BookError, match="closed"):
        holdem.equity("AA", "KK")


def test_a_mapping_is_a_weighted_range(book):
    assert (
        book.holdem.equity("KQo", {"AA": 1, "AKs": 0.25, "72o": 0}).players[0]
        == (book.holdem.equity("KQo", "AA, AKs:0.2500000123").players[0])
    )


@pytest.mark.slow
def test_one_hand_against_two_classes_is_a_part_of_its_class(book):
    hand, whole = (book.holdem.equity(held, "random", "QQ+") for held in ("AhKd", "AKo"))
    assert (hand.exact, 12 * hand.total) == (True, whole.total)
    assert 12 * hand.players[0].wins == whole.players[0].wins
