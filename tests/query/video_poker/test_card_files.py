import json

import pytest
from hypothesis import given, strategies as st

from oddsbook.generator.video_poker.strategy.deals import deals_of
from oddsbook.generator.video_poker.strategy.vocabulary import vocabulary_for
from oddsbook.query import InputError
from oddsbook.query.video_poker.parsing.strategy.card_file import parse_card
from oddsbook.query.video_poker.parsing.strategy.rules import RuleParser, tidy
from oddsbook.schemas.video_poker.model.stock_games import stock_ids, stock_paytable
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


@pytest.fixture
def price(cli, tmp_path):
    def run(text, options="--format json"):
        (tmp_path / "mine.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        return cli(f"vp strategy {options} --card", tmp_path / "mine.txt")

    return run


def lines_of(text, paytable=JACKS):
    rules, optional, *_ = parse_card(text, paytable, "mine.txt")
    return list(map(Wording.of(paytable, rules.high).line, rules.without(optional).lines))


@pytest.mark.slow
@pytest.mark.parametrize("game", stock_ids())
def test_every_stock_card_read_back_prices_the_same(book, game, caplog):
    poker = book.video_poker(game)
    card, short = poker.strategy(), poker.strategy(notation="short")
    again = poker.strategy(card=card)
    assert (again.total_return, again.rules) == (card.total_return, card.rules)
    assert lines_of(short.to_text(), stock_paytable(game)) == lines_of(
        card.to_text(), stock_paytable(game)
    )
    assert caplog.messages == []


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


@pytest.mark.slow
def test_the_well_known_simple_card_has_its_published_return(price, book):
    card = price(SIMPLE).json
    assert round(card["total_return"], 4) == 0.9946
    costs = [each["cost"] for each in card["costliest"]]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(card["perfect_return"] - card["total_return"], abs=1e-14)
    for each in card["costliest"]:
        holds = book.video_poker().holds(each["example"])
        best = [sorted(hold.hold) for hold in holds if hold.best]
        assert sorted(each["best_hold"]) in best
        assert sorted(each["hold"]) not in best


@pytest.mark.slow
def test_a_card_is_written_edited_priced_and_printed(cli, price, tmp_path):
    file = tmp_path / "card.txt"
    usual = cli("vp strategy --format json --out", file).json["total_return"]
    edited = file.read_text("utf-8").replace("Low pair\n", "").replace("High pair", "Any pair")
    card = price(edited).json
    assert card["total_return"] < usual - 0.001
    assert card["costliest"][0]["text"] == "Any pair"
    assert "Costliest lines" in price(edited, f"--out {tmp_path / 'mine.md'}").out
    assert "Any pair" in (tmp_path / "mine.md").read_text("utf-8")
    file.write_text(edited)
    assert "--force" in cli("vp strategy --out", file).refusal
    assert "lose its comments" in cli("vp strategy --force --out", file, "--card", file).refusal
    assert cli("vp strategy --force --out", file).code == 0
    assert "Low pair" in file.read_text("utf-8")


@pytest.mark.slow
def test_a_file_as_people_save_it(price):
    rows = (f" {at}. {row.upper()}\t# mine" for at, row in enumerate(SIMPLE.splitlines(), 1))
    messy = "\r\n\r\n".join(rows).encode("utf-16")
    assert price(messy).json["rules"] == price(SIMPLE).json["rules"]


@pytest.mark.slow
def test_notes_explain_what_a_card_s_lines_do(price):
    notes = price("Any pair\nLow pair\n  LP -> FL4\nDraw 5").err
    assert 'no hand is left for "Low pair"' in notes
    assert "footnote 1, under number 2, changes nothing" in notes


@pytest.mark.slow
def test_a_card_keeps_its_high_cards_in_another_game(price, book):
    answer = price(
        book.video_poker().strategy().to_text(), "--game tens-or-better-6-5 --format json"
    )
    assert (answer.json["high_cards"], answer.err) == ("JQKA", "")
    assert "J, Q, K or A" in " ".join(answer.json["legend"].values())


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
    ("text", "cause"),
    [
        ("RF4\n\n4 to a strait flsh", 'line 3: cannot read "4 to a strait flsh".'),
        ("4 to a strait flsh", 'Did you mean "4 to a straight flush"?'),
        ("3 to a straight flush, 1 gap", '"3 to a straight flush, at most 1 gap"?'),
        ("3 to a flush with 1 high card", '"3 to a flush, 1+ high cards"?'),
        ("unsuited K-Q", 'write "K-Q in any suits", or put "Suited K-Q" above'),
        ("My card for Saturday", "put # before a comment"),
        ("Flush (keep those 4)", "does not hold 4 cards"),
        ("Deuce + one ace", "needs a wild card"),
        ("KQ/KQJ", "of one size"),
        ("KTs (fp) -> K", "stands below the line"),
        ("KTs\nKTs: hold something else instead", "A footnote reads like"),
        ("# only this", "has no line"),
        ("# Oddsbook strategy card, format 2\nRF4", "Upgrade"),
        ("A K", '"A-K in any suits"?'),
        ("SF3 h0", "cannot read"),
        ("Flsh\nRF4\nStrait", 'Also line 3: cannot read "Strait"'),
        ("4 flush", '"4 to a flush"?'),
        ("10 J", '"J-10 in any suits"?'),
        ("High pair (tens and up)", "high cards here are J Q K A"),
        ("4 to an unsuited straight", "cannot read"),
        ("No deuces: RF4", "this game has none"),
        ("# High cards: tens, I think\nDraw 5", "List ranks"),
        ("# High cards: J-A\n# High cards: K A\nDraw 5", "Keep one"),
        ("RF4\n" * 1001, "limit is 1,000"),
        ("RF4 " * 200, "at most 400 characters"),
        ("#" * 200_001, "200,000 bytes"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals(price, text, cause):
    assert cause in price(text).refusal


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("FPDW", "1 deuce: WW+KQs", "another number of wild cards"),
        ("FPDW", "1 deuce: Draw 5", "Wild cards are kept"),
        ("FPDW", "1 deuce: Three 7s", "Name the wild cards apart"),
        ("FPDW", "1 deuce: RF3\nNo deuces: RF3 -> FL4", "in the section of the line above"),
        ("FPDW", "1 joker: RF4", 'write "deuce" for "joker"'),
        ("FPDW", "1 wild card: Joker + one ace", 'write "deuce" for "joker"'),
        ("deuces-and-joker-royal-800", "1 deuce: RF4", 'write "wild card" for "deuce"'),
    ],
    ids=lambda text: text[:20],
)
def test_refusals_with_wild_cards(price, game, text, cause):
    refusal = price(text, f"--game {game}").refusal
    assert cause in refusal
    assert "Also" not in refusal


@pytest.mark.slow
def test_hands_that_fit_no_line_draw_five_as_in_the_first_release(price):
    open_ended = price(SIMPLE.replace("Discard everything\n", ""))
    assert open_ended.json["rules"] == price(SIMPLE).json["rules"]
    assert 'fit no line are played as "Nothing (draw five)"' in open_ended.err
    rules = price("No deuces: RF4", "--game FPDW --format json").json["rules"]
    assert [each["text"] for each in rules[1:3]] == ["Nothing (draw five)", "Just the deuce"]


@pytest.mark.slow
def test_lines_above_all_sections_are_played_in_each_as_in_the_first_release(price):
    options = "--game joker-poker-kings-20-7 --format json"
    everywhere = price("RF4\n  RF4 (fp) -> FL4\nDraw 5\n1 joker: FL4", options)
    sections = "No jokers: RF4\nRF4 (fp) -> FL4\nDraw 5\n1 joker: RF4\nRF4 (fp) -> FL4\nFL4"
    apart = price(sections, options)
    for key in ("rules", "exceptions", "total_return"):
        assert everywhere.json[key] == apart.json[key]
    assert "every section" in everywhere.err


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


@pytest.mark.slow
def test_a_card_in_a_magazine_s_words(price):
    printed = """Two pair or better
        Royal 4
        High pair (jacks and up)
        FL 4
        Low pair (2s to 10s)
        Suited Q/J or K/J or K/Q
        Unsuited K/Q or Q/J
        Any high card
        Discard all"""
    plain = "Two pair or better\nRF4\nHP\nFL4\nLP\nQJs/KJs/KQs\nKQ/QJ\nH\nDraw 5"
    assert price(printed).json == price(plain).json
    assert "suited cards reach" in price(printed.replace(" or K/Q", "")).refusal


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
