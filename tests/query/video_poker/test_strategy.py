import random
from fractions import Fraction

import numpy as np
import pytest

from oddsbook.generator.video_poker.strategy.deals import deals_of
from oddsbook.generator.video_poker.strategy.play import play, total_return
from oddsbook.generator.video_poker.strategy.vocabulary import Vocabulary
from oddsbook.schemas.cards import JACK, spell
from oddsbook.schemas.video_poker.library import stock_ids, stock_paytable
from oddsbook.schemas.video_poker.strategy.patterns import (
    Family,
    Pattern,
    PatternTerm,
    Test as Asks,
)
from oddsbook.schemas.video_poker.strategy.shapes import lowest_high_card

from .stranger import allowed_holds, is_wild

JACKS = "jacks-or-better-9-6"
ORDER_FREE = [game for game in stock_ids() if not game.endswith("-royal")]


def replayed(paytable, patterns):
    deals, high = deals_of(paytable, 5), lowest_high_card(paytable)
    fits = np.array([[line.fits(shape, high) for shape in deals.shapes] for line in patterns])
    return deals, play(deals, Vocabulary(patterns, fits, None, None), list(range(len(patterns))))


def read(card, hand, paytable):
    wilds = str(sum(is_wild(each, paytable) for each in hand) or "No")
    texts = [rule.text for rule in card.rules if rule.section.split(" ")[0] in ("", wilds)]
    return allowed_holds(texts, hand, paytable)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "lines", "to_beat"),
    [(JACKS, 16, 0.9946), (JACKS, 24, 0.9952), (JACKS, 40, 0.99542), ("FPDW", 26, 1.0071)],
)
def test_published_cards_are_beaten_at_their_own_length(cli, game, lines, to_beat):
    card = cli(f"vp strategy --game {game} --max-lines {lines} --format json").json
    assert len(card["rules"]) <= lines
    assert to_beat <= card["total_return"] < card["perfect_return"]


def test_replaying_the_well_known_simple_card_gives_its_published_return():
    def line(family, naturals, prefer=0, **terms):
        return Pattern(
            0, family, naturals, tuple(PatternTerm(Asks(k), v) for k, v in terms.items()), prefer
        )

    simple = [
        *(
            line(Family.WINNER, 0, pays="25"),
            line(Family.ROYAL, 4),
            line(Family.WINNER, 0, pays="3"),
        ),
        *(line(Family.STRAIGHT_FLUSH, 4), line(Family.WINNER, 0, pays="1"), line(Family.ROYAL, 3)),
        *(line(Family.FLUSH, 4), line(Family.MATCHED, 2), line(Family.STRAIGHT, 4, gaps=0)),
        *(line(Family.ROYAL, 2, -1, lowest=JACK), line(Family.STRAIGHT_FLUSH, 3)),
        *(line(Family.LOOSE, 2, -1, high=2), line(Family.ROYAL, 2, ace=False)),
        *(line(Family.LOOSE, 1, ranks="JQKA"), line(Family.NOTHING, 0)),
    ]
    deals, played = replayed(stock_paytable(JACKS), simple)
    assert round(total_return(deals, played.evs), 4) == 0.9946


def test_every_stock_card_is_stored_and_nearly_perfect(book):
    query = "SELECT game, max(perfect_return - total_return), sum(probability) FROM vp_cards"
    rows = book.sql(f"{query} GROUP BY game ORDER BY game").fetchall()
    assert [game for game, *_ in rows] == list(stock_ids())
    assert all(0 < loss < 0.0003 and chance == pytest.approx(1) for _, loss, chance in rows)


@pytest.mark.slow
@pytest.mark.parametrize("game", ORDER_FREE)
def test_a_stranger_plays_each_example_as_printed(book, game):
    card = book.video_poker(game).strategy()
    for rule in card.rules:
        text, holds = read(card, rule.example, stock_paytable(game))
        assert (text, rule.hold in holds) == (rule.text, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        "triple-double-bonus-9-7",
        "all-american-40-8-8-8",
        "double-joker-9-5-4",
        "deuces-and-joker-royal-800",
    ],
)
def test_the_return_is_that_of_a_stranger_s_worst_reading(book, game):
    poker, paytable = book.video_poker(game), stock_paytable(game)
    rows = book.sql(
        "SELECT pattern FROM _vp_cards WHERE game = ? ORDER BY number", [game]
    ).fetchall()
    deals, played = replayed(paytable, [Pattern.decode(text) for (text,) in rows])
    assert poker.strategy().total_return == total_return(deals, played.evs)
    shuffler = random.Random(1)
    for place, rule in enumerate(poker.strategy().rules):
        for deal in shuffler.choices(np.flatnonzero(played.lines == place), k=6):
            hand = list(map(spell, deals.cards[deal]))
            text, holds = read(poker.strategy(), hand, paytable)
            worst = min(each.ev for each in poker.holds(hand) if each.hold in holds)
            assert (text, worst) == (rule.text, pytest.approx(played.evs[deal], abs=1e-12))
            assert poker.card_line(hand)[0] == rule


@pytest.mark.slow
def test_a_card_for_a_sequential_royal_is_right_on_average_over_the_orders(book):
    poker = book.video_poker("reversible")
    assert "in sequence" in poker.card_line("As Ks Qs Jh Jd")[0].text
    assert poker.card_line("Ks As Qs Jh Jd")[0].text == "High pair"
    deals = deals_of(stock_paytable(poker.id), 5)
    blind = deals_of(stock_paytable(JACKS), 5).evs.argmax(axis=1)
    classes = np.cumsum(np.diff(deals.cards, axis=0, prepend=-1).any(axis=1)) - 1
    ignoring_order = total_return(deals, deals.evs[np.arange(len(classes)), blind[classes]])
    assert ignoring_order == pytest.approx(poker.returns(strategy_of=JACKS).total_return, abs=1e-12)


@pytest.mark.slow
def test_exceptions_are_few_rules_that_recover_most_of_the_gap(book):
    poker = book.video_poker()
    plain, card = poker.strategy(), poker.strategy(exceptions=6)
    assert (card.rules, len(card.exceptions)) == (plain.rules, 6)
    assert card.perfect_return - card.total_return < (card.perfect_return - plain.total_return) / 5
    assert "flush penalty" in card.legend
    for each in card.exceptions:
        line, holds = poker.card_line(each.example)
        evs = {frozenset(hold.hold): hold.ev for hold in poker.holds(each.example)}
        assert line.number == each.line
        assert evs[frozenset(each.hold)] > min(evs[frozenset(held)] for held in holds)


@pytest.mark.slow
def test_an_exception_gains_what_its_words_give(book):
    """Suited 10-J with an unsuited king, where a discard spoils the flush."""
    poker = book.video_poker()
    [rule] = [e for e in poker.strategy(exceptions=6).exceptions if "of “Suited 10-J" in e.text]
    assert rule.text.endswith("hold “J-K in any suits” if the first has a flush penalty.")
    hands = book.sql(f"""SELECT hand, weight FROM vp_strategy WHERE game = '{JACKS}'
        AND hand LIKE '%T%' AND hand LIKE '%J%' AND hand LIKE '%K%'""").fetchall()
    gain = 0
    for hand, weight in hands:
        line, [held, *_] = poker.card_line(hand)
        if line.number == rule.line and hand.count(held[0][1]) > 2:
            evs = {"".join(sorted(c[0] for c in hold.hold)): hold.ev for hold in poker.holds(hand)}
            gain += Fraction(weight, 2_598_960) * (evs["JK"] - evs["JT"])
    assert rule.gain == pytest.approx(gain, rel=1e-9)


@pytest.mark.slow
def test_an_own_paytable_and_a_short_bet_get_cards_of_their_own(book, tmp_path):
    (tmp_path / "odd.toml").write_text('lines = [{ hand = "flush", pays = 12 }]')
    texts = [rule.text for rule in book.video_poker(tmp_path / "odd.toml").strategy().rules]
    assert texts[:3] == ["Any paying hand", "4 to a flush", "3 to a flush"]
    assert round(book.video_poker(coins=1).strategy().perfect_return, 6) == 0.983735


def test_vp_hand_names_the_card_s_line(cli):
    assert "Strategy card, line 6: 3 to a royal." in cli("vp hand 2s 3h Ts Js Qs").out
    assert "which costs" in cli("vp hand 2s 3h Ts Js Qs --coins 1").out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game FPDW --max-lines 4", "5 or more lines"),
        ("--exceptions 51", "0 to 50 exceptions"),
        ("--title Mine", "Add --out"),
    ],
)
def test_refusals(cli, options, cause):
    assert cause in cli(f"vp strategy {options}").refusal
