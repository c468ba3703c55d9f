import pytest

from oddsbook.schemas.video_poker.model.stock_games import stock_ids, stock_paytable

from ..parsing.test_card_file import SIMPLE, lines_of


@pytest.fixture
def price(cli, tmp_path):
    def run(text, options="--format json"):
        (tmp_path / "mine.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        return cli(f"vp strategy {options} --card", tmp_path / "mine.txt")

    return run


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
        ("# Oddsbook strategy card, format 3\nRF4", "Upgrade"),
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


@pytest.mark.slow
@pytest.mark.parametrize("game", stock_ids()[::3])
def test_a_stock_card_read_back_prices_the_same(book, game, caplog):
    poker = book.video_poker(game)
    card, short = poker.strategy(), poker.strategy(notation="short")
    again = poker.strategy(card=card)
    assert (again.total_return, again.rules) == (card.total_return, card.rules)
    assert lines_of(short.to_text(), stock_paytable(game)) == lines_of(
        card.to_text(), stock_paytable(game)
    )
    assert caplog.messages == []
