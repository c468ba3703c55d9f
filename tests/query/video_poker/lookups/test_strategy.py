import random
import re
from fractions import Fraction

import numpy as np
import pytest

from oddsbook.generator.video_poker.strategy.deals import deals_of
from oddsbook.generator.video_poker.strategy.play import PlayedCard, exact_sum
from oddsbook.query.video_poker.parsing.strategy.card_file import parse_card
from oddsbook.schemas.cards import spell
from oddsbook.schemas.video_poker.model.stock_games import stock_ids, stock_paytable

from .card_reader import CardReader

JACKS = "jacks-or-better-9-6"
ORDER_FREE = [game for game in stock_ids() if not re.search("(sequential|reversible)-royal", game)]
ONE_OF_EACH_KIND = {
    tuple(line.hand for line in stock_paytable(game).lines): game for game in stock_ids()
}.values()
"""Games that pay the same hands have cards in the same words."""


def best_holds(poker, hand):
    return {frozenset(each.hold) for each in poker.holds(hand) if each.best}


def own_game(book, folder, text):
    (folder / "own.toml").write_text(text)
    return book.video_poker(folder / "own.toml")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "lines", "to_beat"),
    [(JACKS, 16, 0.9946), (JACKS, 24, 0.9952), (JACKS, 40, 0.99542), ("FPDW", 26, 1.0071)],
)
def test_published_cards_are_beaten_at_their_own_length(cli, game, lines, to_beat):
    card = cli(f"vp strategy --game {game} --max-lines {lines} --format json").json
    assert len(card["rules"]) <= lines
    assert to_beat <= card["total_return"] < card["perfect_return"]


def test_every_stock_card_is_stored_and_nearly_perfect(book):
    query = "SELECT game, max(perfect_return - total_return), sum(probability) FROM vp_cards"
    rows = book.sql(f"{query} GROUP BY game ORDER BY game").fetchall()
    assert [game for game, *_ in rows] == list(stock_ids())
    assert all(0 < loss < 0.0003 and chance == pytest.approx(1) for _, loss, chance in rows)


@pytest.mark.slow
@pytest.mark.parametrize("game", ONE_OF_EACH_KIND)
def test_each_example_is_a_best_hold_and_a_reader_finds_it(book, game):
    poker = book.video_poker(game)
    reader = CardReader(poker.strategy(), stock_paytable(game).deuces_wild)
    for rule in filter(lambda rule: rule.example, reader.card.rules):
        assert frozenset(rule.hold) in best_holds(poker, rule.example)
        assert poker.card_line(rule.example)[0] == rule
        if game in ORDER_FREE:
            line, holds = reader.play(rule.example)
            assert (line, rule.hold in holds) == (rule, True)


def test_no_line_names_a_hand_that_its_section_cannot_have(book):
    impossible = {"No": "wild royal|five of", "1": "royal flush|two pair", "2": "full house"}
    for section, text in book.sql("SELECT section, lower(text) FROM vp_cards").fetchall():
        assert not re.search(impossible.get(section.partition(" ")[0], "or better"), text)
    assert "2-3" not in str(book.video_poker("FPDW").strategy().legend)


@pytest.mark.parametrize("game", ["9/6 DDB", "triple-double-bonus-9-7"])
def test_a_card_says_to_keep_the_kicker(book, game):
    line, holds = book.video_poker(game).card_line("As Ah Ad Ac 3s")
    assert ("as kicker" in line.text, list(map(len, holds))) == (True, [5])


def test_the_vocabulary_follows_from_the_paytable(book):
    poker = book.video_poker("9/6 triple triple bonus")
    card = poker.strategy()
    assert (round(card.perfect_return, 8), card.warning) == (0.99751568, "")
    assert card.perfect_return - card.total_return < 0.0001
    assert poker.card_line("3s 3h Ad 9c 7s")[1] == [("3s", "3h", "Ad")]
    card = book.video_poker("deuces wild DDB").strategy()
    assert card.perfect_return - card.total_return < 0.0003
    assert any(rule.text.startswith("Four aces with one 3 or 4 as kicker") for rule in card.rules)


@pytest.mark.slow
def test_a_card_that_falls_short_says_so(cli, tmp_path):
    answer = cli("vp strategy --max-lines 8 --out", tmp_path / "card.md").out
    assert "points short of perfect play" in answer
    assert "points short of perfect play" in (tmp_path / "card.md").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("triple-double-bonus-9-7", {"exceptions": 12}),
        ("joker-poker-kings-20-7", {"max_lines": 30, "exceptions": 15}),
        ("deuces-wild-nsud", {"exceptions": 20}),
        ("double-joker-9-5-4", {}),
        ("deuces-and-joker-royal-800", {}),
    ],
)
def test_the_return_is_that_of_the_worst_reading(book, game, options):
    poker, paytable = book.video_poker(game), stock_paytable(game)
    card = poker.strategy(**options)
    played = PlayedCard(deals_of(paytable, 5), parse_card(card.to_text(), paytable, "").rules)
    assert card.total_return == card.perfect_return - exact_sum(played.losses)
    reader, shuffler = CardReader(card, paytable.deuces_wild), random.Random(1)
    worst = played.worst
    kinds = played.line_of_deal * 1000 + played.footnote[worst]
    for kind in np.unique(kinds):
        for deal in shuffler.choices(np.flatnonzero(kinds == kind), k=2):
            hand = list(map(spell, played.deals.cards[deal]))
            line, holds = reader.play(hand)
            ev = min(each.ev for each in poker.holds(hand) if each.hold in holds)
            assert line.number == played.line_of_deal[deal] + 1
            assert ev == pytest.approx(played.ev[worst[deal]], abs=1e-12)


@pytest.mark.slow
def test_a_card_for_a_sequential_royal_is_right_on_average_over_the_orders(book):
    poker = book.video_poker("reversible")
    assert "in sequence" in poker.card_line("As Ks Qs Jh Jd")[0].text
    assert poker.card_line("Ks As Qs Jh Jd")[0].text == "High pair"
    deals = deals_of(stock_paytable(poker.id), 5)
    blind = deals_of(stock_paytable(JACKS), 5).best_holds
    classes = np.cumsum(np.diff(deals.cards, axis=0, prepend=-1).any(axis=1)) - 1
    ignoring_order = exact_sum(deals.chances * deals.evs[np.arange(len(classes)), blind[classes]])
    assert ignoring_order == pytest.approx(poker.returns(strategy_of=JACKS).total_return, abs=1e-12)


@pytest.mark.slow
def test_footnotes_are_marked_in_order_and_recover_most_of_the_gap(book, cli):
    poker = book.video_poker()
    plain, card = poker.strategy(), poker.strategy(exceptions=6)
    assert [rule.text for rule in card.rules] == [rule.text for rule in plain.rules]
    assert card.perfect_return - card.total_return < (card.perfect_return - plain.total_return) / 3
    gains = sum(each.gain for each in card.exceptions)
    assert card.total_return == pytest.approx(plain.total_return + gains, abs=1e-14)
    marks = [(rule.number, number) for rule in card.rules for number in rule.footnotes]
    assert marks == [(each.line, at) for at, each in enumerate(card.exceptions, 1)]
    assert (len(marks), "flush penalty" in card.legend) == (6, True)
    assert f"{card.rules[marks[0][0] - 1].text} [note" in cli("vp strategy --exceptions 6").out
    for each in card.exceptions:
        assert poker.card_line(each.example)[0].number == each.line
        assert frozenset(each.hold) in best_holds(poker, each.example)


@pytest.mark.slow
def test_a_footnote_gains_what_its_words_give(book):
    """Suited 10-J with an unsuited king, where a discard spoils the flush."""
    poker = book.video_poker()
    [rule] = [e for e in poker.strategy(exceptions=6).exceptions if "Suited J-10," in e.text]
    assert rule.text.endswith("a flush penalty: instead hold K-J in any suits, if you have it.")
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
@pytest.mark.parametrize(
    ("game", "most_lost", "most_footnotes"),
    [
        (JACKS, 0, 10),
        ("FPDW", 2e-6, 35),
        ("9/6 DDB", 2e-6, 25),
        ("10/7 double bonus", 2e-6, 25),
        ("joker-poker-kings-20-7", 2e-6, 100),
    ],
)
def test_perfect_cards(book, game, most_lost, most_footnotes):
    poker = book.video_poker(game)
    card = poker.strategy(perfect=True)
    assert poker.returns().total_return - card.total_return <= most_lost
    assert len(card.exceptions) <= most_footnotes
    reader = CardReader(card, game == "FPDW")
    for hand in (["As", "Ts", "Js", "5s", "Kd"], *(each.example for each in card.exceptions)):
        assert set(map(frozenset, reader.play(hand)[1])) <= best_holds(poker, hand)
    for notation in ("words", "short"):
        text = poker.strategy(perfect=True, notation=notation)
        assert poker.strategy(card=text).total_return == card.total_return


@pytest.mark.slow
def test_an_own_paytable_and_a_short_bet_get_cards_of_their_own(book, tmp_path):
    rules = own_game(book, tmp_path, 'lines = [{ hand = "flush", pays = 12 }]').strategy().rules
    assert [rule.text for rule in rules[:2]] == ["Flush (keep all 5)", "4 to a flush"]
    assert round(book.video_poker(coins=1).strategy().perfect_return, 6) == 0.983735


@pytest.mark.slow
def test_a_comparison_has_the_hands_that_the_other_card_plays_worse(book, cli):
    poker, jacks = book.video_poker("9/6 DDB"), book.video_poker()
    answer = cli(f'vp strategy --game "9/6 DDB" --compare {JACKS} --format json').json
    borrowed = poker.strategy(card=jacks.strategy()).total_return
    assert answer["cost"] == pytest.approx(answer["total_return"] - borrowed, abs=1e-12)
    costs = [each["cost"] for each in answer["differences"]]
    assert (costs, min(costs) > 0) == (sorted(costs, reverse=True), True)
    assert sum(costs) == pytest.approx(answer["cost"], abs=2e-5)
    names = [(each["text"], each["other_text"]) for each in answer["differences"]]
    assert ("Pair of aces", "Two pair (keep those 4)") in names[:3]
    for each in answer["differences"]:
        assert tuple(each["hold"]) in poker.card_line(each["example"])[1]
        assert tuple(each["other_hold"]) in jacks.card_line(each["example"])[1]
    assert (jacks.compare(jacks).differences, jacks.compare(JACKS).cost) == ((), 0)


@pytest.mark.slow
def test_the_old_card_and_the_differences_play_as_the_new_card(book):
    poker, jacks = book.video_poker("10/7 double bonus"), book.video_poker()
    comparison, shuffler, changed = poker.compare(jacks), random.Random(4), 0
    reader = CardReader(comparison.card, deuces_wild=False)
    texts = [rule.text for rule in comparison.card.rules]
    for _ in range(1500):
        hand = list(map(spell, shuffler.sample(range(52), 5)))
        old_line, _ = jacks.card_line(hand)
        for row in (row for row in comparison.differences if row.other_text == old_line.text):
            if not any(reader.holds(texts[number - 1], hand) for number in row.unless):
                holds = reader.holds(row.text, hand)
                changed += bool(holds)
                assert set(holds) <= set(poker.card_line(hand)[1])
    assert changed > 30


def test_a_game_that_pays_nothing_has_a_card_of_one_line(cli):
    assert "in 1 line " in cli("vp strategy --pays 0-0-0-0-0-0-0-0-0").out


def test_vp_hand_names_the_card_s_line(cli):
    assert re.search(r"Strategy card, line \d+: 3 to a royal\.", cli("vp hand 2s 3h Ts Js Qs").out)
    assert "which costs" in cli("vp hand 2s 3h Ts Js Qs --coins 1").out


def test_a_card_shows_itself_in_a_notebook(book):
    assert "<td>High pair</td>" in book.video_poker().strategy()._repr_html_()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game FPDW --max-lines 4", "5 or more lines"),
        ("--exceptions 51", "0 to 50 exceptions"),
        ("--exceptions 5 --perfect", "as many exceptions as it takes"),
        ("--title Mine", "Add --out"),
        ("--notation long", "words or short"),
        ("--compare FPDW", "same wild cards"),
        ("--compare NSUD --card mine.txt", "takes no --card"),
        ("--card mine.txt --perfect", "as it is written"),
        ("--out card.txt --paper wallet", "not for a card file"),
        ("--out card.doc", ".md or .txt"),
        ("--force", "--force is for"),
    ],
)
def test_refusals(cli, options, cause):
    assert cause in cli(f"vp strategy {options}").refusal
