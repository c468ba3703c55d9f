"""One index set, as `indices`, `chart`, `hand` and `review` take it."""

import pytest

from oddsbook.query import Deviation, InputError


def cells(indices):
    return [(play.hand, play.dealer, play.action) for play in indices.ranked]


@pytest.fixture
def own(tmp_path):
    def write(*rows, header="hand,dealer,action,index"):
        (path := tmp_path / "mine.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("name", "surrender", "size"),
    [
        ("illustrious-18", "late", 22),
        ("I18", "none", 18),
        ("Sweet 16", "none", 16),
        ("fab-4", "late", 4),
    ],
)
def test_named_sets(book, name, surrender, size):
    found = book.blackjack(hit_soft_17=False, surrender=surrender).indices(index_set=name)
    assert len(set(cells(found))) == size
    assert all(play.known_as for play in found.ranked)


def test_the_best_are_those_that_win_with_a_ramp(book):
    """Schlesinger's list opens with insurance, 16 and 15 against a ten, and splitting tens."""
    game = book.blackjack(hit_soft_17=False, surrender="none")
    best = game.indices(index_set=24)
    assert cells(best)[:2] == [("any", "A", "insurance"), ("H16", "T", "stand")]
    assert {("H15", "T", "stand"), ("PT", "5", "split"), ("PT", "6", "split")} < {*cells(best)[:7]}
    assert sum(play.known_as == "Illustrious 18" for play in best.ranked) >= 15
    assert sum(play.index < -1 for play in best.ranked) <= 1
    flat = game.indices(index_set=24, ramp={})
    assert sum(play.index < -1 for play in flat.ranked) >= 6
    wonging = game.indices(leave_below=0)
    assert {play.ramp_worth for play in wonging.plays if play.index < 0 and play.hand == "H12"} == {
        0
    }


def test_a_stand_is_worth_less_where_two_cards_surrender(book):
    late, none = (book.blackjack(surrender=rule).indices() for rule in ("late", "none"))
    late, none = (it.ranked[cells(it).index(("H15", "T", "stand"))] for it in (late, none))
    assert 0 < late.ramp_worth < none.ramp_worth / 2


@pytest.mark.parametrize("options", ["", "--count ko --decks 2", "--index-set 9 --ramp 1=5"])
def test_a_written_set_reads_back(cli, tmp_path, options):
    path, table = tmp_path / "set.csv", options.partition("--index-set")[0]
    written = cli(f"bj indices {options} --format json --out", path).json
    read = cli(f"bj indices {table} --format json --index-set", path).json
    same = [{(*list(play.values())[:5],) for play in it["plays"]} for it in (written, read)]
    assert same[0] == same[1]
    assert read["insurance"] == written["insurance"]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("16,10,stand,0", ("H16", "T", "stand", 0, "at_or_above")),
        ("hard 16, K ,S,+4 or more", ("H16", "T", "stand", 4, "at_or_above")),
        ("12,4,Hit,below 0", ("H12", "4", "stand", 0, "at_or_above")),
        ("13,2,H,-1-", ("H13", "2", "stand", 0, "at_or_above")),
        ('"A,8",4,double,3+', ("S19", "4", "double", 3, "at_or_above")),
        ("TT,6,split,> 3", ("PT", "6", "split", 4, "at_or_above")),
        ("17,A,surrender,≤ −1", ("H17", "A", "surrender", 0, "below")),
        ("9,3,hit,below 0", ("H9", "3", "double", 0, "at_or_above")),
        ("55,A,hit,below 4", ("P5", "A", "double", 4, "at_or_above")),
        ("A8,6,stand,below 0", ("S19", "6", "double", 0, "at_or_above")),
        ("A7,2,stand,below 0", ("S18", "2", "double", 0, "at_or_above")),
        ("A7,A,hit,below 1", ("S18", "A", "stand", 1, "at_or_above")),
        ("TT,6,stand,below 4", ("PT", "6", "split", 4, "at_or_above")),
        ("AA,A,hit,below -4", ("PA", "A", "split", -4, "at_or_above")),
        (",,insurance,3", ("any", "A", "insurance", 3, "at_or_above")),
    ],
)
def test_spellings_of_an_index(book, own, row, expected):
    [play] = book.blackjack().indices(index_set=own(row)).ranked
    assert (play.hand, play.dealer, play.action, play.index, play.direction) == expected


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["12,4,hit,0"], "does not say which counts"),
        (["16,10,stand,0.5"], "a whole count"),
        (["15,10,hit,below 0"], "in place of what"),
        (["9,3,stand,0"], "in place of what"),
        (["TT,6,hit,below 0"], "in place of what"),
        (["66,2,hit,below 0"], "in place of what"),
        (["16,10,stand,soon"], "not an index"),
        (["16,10,stand,99"], "from -40 to 40"),
        (["16,10,stand,0", "16,T,stand,1"], "Line 3: This play has another index"),
        (["16,10,split,0"], "do not allow"),
        (["13-16,10,stand,0"], "not one hand"),
        (["A,8,4,double,3"], "Put quotes"),
        (["16,10,fold,0"], "not an action"),
        ([], "no indices"),
    ],
)
def test_a_bad_index_is_named(book, own, rows, cause):
    with pytest.raises(InputError, match=cause):
        book.blackjack().indices(index_set=own(*rows))


def test_a_file_for_another_count_or_with_another_column_is_refused(book, own):
    with pytest.raises(InputError, match="Add --count zen"):
        book.blackjack().indices(
            index_set=own("16,T,S,0,Zen", header="hand,dealer,play,index,count")
        )
    with pytest.raises(InputError, match="cards_held"):
        book.blackjack().indices(
            index_set=own("16,T,S,0,3", header="hand,dealer,play,index,cards_held")
        )


def test_rows_above_the_header_and_counts_of_the_other_kind_are_refused(book, own):
    game = book.blackjack()
    with pytest.raises(InputError, match="Line 1: It is above the header"):
        game.indices(index_set=own("12,3,S,2", header="16,10,stand,0\nhand,dealer,action,index"))
    running = own("16,T,S,0", header="hand,dealer,play,Running Count")
    with pytest.raises(InputError, match="are running counts, and Hi-Lo goes by its true count"):
        game.indices(index_set=running)


def test_a_worse_index_is_listed_as_winning_less(book, own):
    game = book.blackjack(hit_soft_17=False, surrender="none")
    worths = [game.indices(index_set=own(f"15,T,stand,{n}")).plays[0].ramp_worth for n in range(9)]
    assert worths.index(max(worths)) == 4
    assert worths[0] < 0


def test_the_cells_the_hands_and_the_grades_follow_one_set(book, own):
    game, mine = book.blackjack(surrender="none"), own("16,T,stand,2", "any,A,insurance,12")
    assert game.chart(index_set=mine).deviations == (Deviation("H16", "T", "S", 2, None),)
    assert [game.chart(index_set=mine, true_count=n).rows["H16"][8] for n in (1.9, 2, 15)] == [
        *"HSS"
    ]
    assert game.chart(index_set=mine, true_count=9).rows["H15"] == game.chart().rows["H15"]

    def play(cards, dealer, count, **more):
        return game.best_action(cards, dealer, true_count=count, index_set=mine, **more)

    assert [play("10 6", 10, count).action for count in (1, 2)] == ["hit", "stand"]
    assert play("10 6", 10, 1).cost > 0
    assert play("10 5", 10, 8).action == "hit"
    assert play("10 9", "A", 6, insurance_offered=True).action == "noinsurance"
    log = [
        ("10 6", 10, "hit", 1),
        ("10 6", 10, "hit", 2),
        ("10 5", 10, "stand", 8),
        ("10 9", "A", "no insurance", 6),
    ]
    rows = [dict(zip(("cards", "dealer", "action", "tc"), row, strict=True)) for row in log]
    graded = game.review(rows, index_set=mine)
    assert [(it.line, it.cost > 0) for it in graded.mistakes] == [(2, True), (3, False)]
    assert sorted(it.line for it in game.review(rows).mistakes) == [1, 2, 4]


def test_a_sheet_has_its_indices_in_the_cells(book):
    text = book.blackjack(hit_soft_17=False).sheet(index_set="illustrious-18").render("md").decode()
    assert "| **12** | H S≥+3 | H S≥+2 | S H\\<0 |" in text
    assert "Take insurance at +3 or more" in text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bj indices --index-set ilustrious-18", "Did you mean illustrious-18?"),
        ("bj indices --index-set 0", "1 play or more"),
        ("bj indices --index-set nowhere.csv", "Cannot read"),
        ("bj indices --out set.xlsx", ".csv"),
        ("bj indices --unit 25", "ramp in money"),
        ("bj hand 10 6 --dealer T --index-set 18", "Add --true-count"),
        ("bj chart --ramp 2=4", "picks the best indices"),
        ("bj chart --indices --out chart.csv", "the chart alone"),
    ],
)
def test_refusals(cli, line, cause):
    assert cause in cli(line).refusal


@pytest.mark.parametrize("command", ["bj indices", "bj chart"])
def test_a_set_without_insurance_does_not_advise_against_it(cli, command):
    answer = cli(f"{command} --index-set fab-4").out
    assert "This set has no index for insurance" in answer
    assert "Never" not in answer


def test_an_index_list_is_a_sheet(book, cli, tmp_path):
    assert cli("bj indices --index-set i18 --decks 2 --out", tmp_path / "list.md").code == 0
    game, text = book.blackjack(decks=2), (tmp_path / "list.md").read_text("utf-8")
    assert text.encode() == game.index_sheet(index_set="i18").render("md")
    [play] = (
        it for it in game.indices().plays if (it.hand, it.dealer) == ("PT", "6") and it.known_as
    )
    assert f"| T,T | 6 | split | {play.when} |" in text
    assert text.count(str(game.rules)) == 1
    assert "**Approximate**" in text
    assert "the first 3 of all the indices" in cli("bj indices --top 3").out
