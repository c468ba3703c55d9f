"""The blackjack page, against the library's answers."""

import random

import pytest

from oddsbook.query import InputError
from oddsbook.schemas.blackjack.model.cards import ACE, BLACKJACK, letter, total
from oddsbook.schemas.blackjack.model.charts import PRINTED_CODES, row_of, total_row
from oddsbook.schemas.blackjack.model.named_tables import NAMED_TABLES
from oddsbook.schemas.blackjack.tables.layout import STORED

from ..blackjack.situations import SITUATIONS, actions_in_python, actions_in_sql

pytestmark = pytest.mark.browser


def any_rules(choose):
    return {name: choose.choice(each) for name, each in STORED.items()}


def test_charts_and_edges_agree(phone, own_book):
    phone.open("blackjack.html")
    assert phone.shows(own_book.blackjack().sheet())
    choose = random.Random(6)
    for rules in [*(any_rules(choose) for _ in range(8)), *({"table": it} for it in NAMED_TABLES)]:
        phone.ask([rules])
        game = own_book.blackjack(**rules)
        assert phone.shows(game.sheet())
        assert f" {abs(game.edge().ev):.4%}" in phone.page.text_content("#perfect")
        assert str(game.rules) in phone.page.title()


def any_table(choose):
    """Some rules, or at times a named table, as the address and `Book.blackjack` both take them."""
    if choose.random() < 0.3:
        return {
            "table": choose.choice(list(NAMED_TABLES)),
            "blackjack_pays": choose.choice([1.2, 1.5]),
        }
    return any_rules(choose)


def test_plays_agree(either_phone, own_book):
    phone = either_phone
    choose, questions = random.Random(7), []
    for _ in range(200):
        cards = choose.choices(range(1, 11), k=choose.choice([2, 2, 2, 3, 4]))
        cards = cards[:1] * 2 if choose.random() < 0.3 else cards
        spot = {"hands": choose.choice([1, 1, 1, 2, 3]), "split_aces": choose.random() < 0.05}
        questions.append((any_table(choose), cards, choose.choice([1, 10, *range(1, 11)]), spot))
    phone.open("blackjack.html")
    answers = phone.ask(
        {**rules, **spot, "hand": "".join(map(letter, cards)), "dealer": letter(dealer)}
        for rules, cards, dealer, spot in questions
    )
    for question, shown in zip(questions, answers, strict=True):
        rules, cards, dealer, spot = question
        game, spot = own_book.blackjack(**rules), dict(spot)
        if cards == [ACE, ACE]:  # The page takes two aces in a split hand for split aces.
            spot["split_aces"] = spot["split_aces"] or None
        try:
            play = game.best_action(cards, dealer, **spot)
        except InputError:
            assert not shown.headlines, question
            continue
        if total(cards) > BLACKJACK:
            assert shown.headlines == ["Bust"]
            continue
        assert shown.headlines == [play.action.capitalize()], question
        evs = [[action.capitalize(), f"{ev:+.4f}"] for action, ev in play.ev.items()]
        assert [row[:2] for row in shown.rows] == evs, question
        codes = game.chart().rows.get((row_of if "split" in play.ev else total_row)(cards))
        assert shown.lit == ([PRINTED_CODES[codes[dealer - 2]]] if codes else []), question
        by_chart = game.best_action(cards, dealer, level="advanced", **spot)
        assert not codes or ("by the total alone" in shown.text) == bool(by_chart.cost), question


def test_python_sql_and_the_page_allow_the_same_actions(phone, own_book):
    phone.open("blackjack.html")
    answers = phone.ask(
        {**rules, **split, "hand": cards, "dealer": "6"} for cards, split, rules, _ in SITUATIONS
    )
    for (*question, allowed), shown in zip(SITUATIONS, answers, strict=True):
        assert actions_in_python(own_book, *question) == allowed, question
        assert actions_in_sql(own_book, *question) == allowed, question
        if "by the chart" not in shown.text:  # The page alone takes a total.
            assert {row[0].lower() for row in shown.rows} == allowed, question


COUNTED = [
    {"table": "european"},
    {"table": "australian"},
    {"decks": 1, "hit_soft_17": False, "resplit_aces": True, "surrender": "early"},
]


@pytest.mark.parametrize("rules", COUNTED, ids=str)
def test_plays_and_charts_at_a_count_agree(either_phone, own_book, rules):
    choose, game, questions = random.Random(5), own_book.blackjack(**rules), []
    while len(questions) < 60:
        cards = choose.choices(range(1, 11), k=choose.choice([2, 2, 3]))
        cards = cards[:1] * 2 if choose.random() < 0.3 else cards
        spot = {"hands": choose.choice([1, 1, 2]), "true_count": choose.randint(-10, 10)}
        if total(cards) <= BLACKJACK and (spot["hands"] == 1 or ACE not in cards):
            questions.append((cards, choose.choice([1, 5, 10]), spot))
    either_phone.open("blackjack.html")
    answers = either_phone.ask(
        {**rules, **spot, "hand": "".join(map(letter, cards)), "dealer": letter(dealer)}
        for cards, dealer, spot in questions
    )
    for (cards, dealer, spot), shown in zip(questions, answers, strict=True):
        play = game.best_action(cards, dealer, index_set="all", **spot)
        assert shown.headlines == [play.action.capitalize()], (cards, dealer, spot)
        assert "approximate" in shown.text
        insures = (dealer, spot["hands"]) == (ACE, 1) and spot[
            "true_count"
        ] >= game.indices().insurance
        assert ("Take insurance" in shown.text) == insures
    for count in (-10, -1, 0, 4, 10):
        either_phone.ask([{**rules, "true_count": count + 0.7}])
        assert either_phone.shows(game.sheet(true_count=count))


def test_the_cells_of_every_row_answer_a_tap(phone, own_book):
    phone.open("blackjack.html")
    tap_each = """async () => {
      const answers = [];
      for (const cell of document.querySelectorAll("#sheet tbody td:nth-child(4n+3)")) {
        cell.click();
        await new Promise((done) => output.addEventListener("answered", done, {once: true}));
        const play = output.querySelector("strong").textContent;
        answers.push([cell.textContent, cell.className, play]);
      }
      return answers;
    }"""
    actions = {"H": "Hit", "S": "Stand", "D": "Double", "P": "Split", "R": "Surrender"}
    answers = phone.evaluate(tap_each)
    assert len(answers) > 60
    assert all((marks, play) == ("lit", actions[code[0]]) for code, marks, play in answers)
    cell = phone.page.locator("#sheet tr:has(th:text-is('16')) td >> nth=8")
    cell.scroll_into_view_if_needed()
    before = cell.bounding_box()
    cell.tap()
    assert phone.answer.startswith("Surrender by the chart · hard 16 against 10")
    assert cell.bounding_box() == pytest.approx(before, abs=1)
    phone.page.wait_for_selector(".glance[data-headline=Surrender]")


def test_totals(either_phone, own_book):
    either_phone.open("blackjack.html")
    hands = ["16", "Soft 18", "s18", "hard 9", "21", "9", "hard 30"]
    sixteen, soft, short, nine, top, card, none = either_phone.ask(
        {"hand": hand, "dealer": "T" if hand == "16" else "3"} for hand in hands
    )
    assert "That is for two cards. With three or more: hit." in sixteen.text
    game = own_book.blackjack()
    assert sixteen.rows == [
        [hand, "Surrender", f"{game.best_action(hand, 'T').ev['surrender']:+.4f}"]
        for hand in ("10 6", "9 7")
    ]
    assert soft == short
    assert "With three or more: stand" in soft.text
    assert [it.headlines for it in (soft, nine, top)] == [["Double"], ["Double"], ["Stand"]]
    assert (card.headlines, none.headlines) == ([], [])
    assert "It is a total: hard 9" in card.text
    assert "no hard 30" in none.text


def test_a_named_table_takes_the_place_of_the_rules(phone, own_book):
    phone.open("blackjack.html#decks=1&surrender=early")
    phone.page.select_option("[name=table]", "european")
    assert phone.page.locator("[name=peek] :checked").text_content() == "no hole card"
    phone.page.select_option("[name=decks]", "8")
    assert phone.shows(own_book.blackjack("european", decks=8).sheet())
    phone.open("blackjack.html#table=Vegas Strip&peek=no hole card")
    assert phone.shows(own_book.blackjack("vegas-strip", peek=False).sheet())


def test_a_hand_is_tapped_in(phone):
    phone.open("blackjack.html#decks=2")
    assert "the dealer's card" in phone.tap("hand", "10 5 undo 6")
    assert phone.tap("dealer", "9 10").startswith("Surrender -0.5000 per bet · 10 6 (hard 16)")
    assert phone.page.url.endswith("#decks=2&hand=10+6&dealer=10")


def test_refusals(phone):
    phone.open("blackjack.html")
    causes = {
        "is a total": {"hand": "16 2", "dealer": "T"},
        "only with its own rules": {"table": "australian", "decks": 6},
        "indices only where": {"max_hands": 2, "true_count": 1},
        "no answer for true_count=11": {"true_count": 11},
        "one card, not 2": {"hand": "K 6", "dealer": "T 5"},
        "never negative": {"hand": "K 6", "dealer": "-1"},
        "fewer than 5": {"hand": "2222", "dealer": "2", "decks": 1},
    }
    for cause, shown in zip(causes, phone.ask(causes.values()), strict=True):
        assert cause in shown.text


def test_rules_are_read_as_people_write_them(phone, own_book):
    phone.open("blackjack.html#blackjack_pays=6:5&Decks=2.0&hit_soft_17=no&double_on=10-11")
    game = own_book.blackjack(blackjack_pays=1.2, decks=2, hit_soft_17=False, double_on="10-11")
    assert phone.shows(game.sheet())


def test_rules_are_remembered_across_tabs(phone, own_book):
    phone.open("blackjack.html")
    phone.page.select_option("[name=decks]", "1")
    phone.page.tap("nav :text('Push or fold')")
    phone.page.tap("nav :text('Blackjack')")
    assert "1 deck" in phone.answer
    assert phone.shows(own_book.blackjack(decks=1).sheet())
    assert "6 decks" in phone.open("blackjack.html#hand=T6&dealer=T")  # A link says all.


def test_only_the_very_rules_get_a_pdf(phone):
    phone.open("blackjack.html#decks=2&surrender=none")
    assert "blackjack-2-decks-h17-no-surrender-" in phone.page.get_attribute("#pdf a", "href")
    phone.page.select_option("[name=blackjack_pays]", label="6:5")
    assert phone.page.is_hidden("#pdf")


def test_practice_grades_as_the_library_does(phone, own_book):
    page, game = phone.page, own_book.blackjack(decks=1)
    phone.open("blackjack.html#decks=1")
    page.tap("#practise")
    for _ in range(3):
        page.tap("output button:text-is('Stand')")
        answer = phone.answer
        evs = game.best_action(*map(page.input_value, ("[name=hand]", "[name=dealer]"))).ev
        cost = max(evs.values()) - evs["stand"]
        assert answer.startswith(f"Stand costs {cost:.4f}" if cost else "Stand is right")
        page.tap(":text('Next hand')")


def test_a_link_leaves_the_users_own_rules_alone(phone):
    page = phone.page
    phone.open("blackjack.html")
    page.select_option("[name=decks]", "6")
    assert page.url.endswith("#decks=6")  # A bare address would show another user his own rules.
    phone.open("blackjack.html#decks=3&surrender=none")
    phone.open("holdem.html")
    assert "6 decks, H17, double any two, DAS, split to 4, no sur" in phone.open("blackjack.html")
    page.evaluate("sessionStorage.clear()")
    phone.open("holdem.html")
    assert "late surrender" in phone.open("blackjack.html")


def test_a_change_on_a_link_is_saved_only_when_asked(phone):
    def at_the_next_visit():
        page.evaluate("sessionStorage.clear()")
        phone.open("holdem.html")
        return phone.open("blackjack.html")

    page = phone.page
    phone.open("blackjack.html")
    page.select_option("[name=decks]", "1")
    assert page.is_hidden(".remember")
    phone.open("blackjack.html#decks=8&surrender=none")
    page.select_option("[name=hit_soft_17]", "false")
    assert "1 deck, H17, double any two, DAS, split to 4, late sur" in at_the_next_visit()
    phone.open("blackjack.html#decks=8")
    page.tap(".remember")
    page.select_option("[name=hit_soft_17]", "false")
    assert "8 decks, S17" in at_the_next_visit()


def test_keys_draw_to_a_total(phone):
    phone.open("blackjack.html#hand=hard 5&dealer=6")
    assert phone.tap("hand", "6").startswith("Hit by the chart · hard 11 of three or more cards")
    assert phone.tap("hand", "5").startswith("Stand")
    assert phone.tap("hand", "6").startswith("Bust")
    phone.tap("hand", "undo undo")
    assert phone.page.input_value("[name=hand]") == "hard 5 + 6"


def test_a_split_lasts_as_long_as_the_dealers_card(phone):
    phone.open("blackjack.html#hand=8 8&dealer=T&double_after_split=no")
    phone.page.tap(":text('I have split')")
    assert phone.tap("hand", "3").startswith("Hit after a split")
    phone.page.tap(":text('Its next hand')")
    assert phone.tap("hand", "8 7").startswith("Hit after a split")
    assert "Tap or type the dealer's card" in phone.tap("hand", "clear 9 7")
    assert phone.tap("dealer", "10").startswith("Surrender")


def test_practice_at_a_count_grades_by_the_indices(phone, own_book):
    page, game = phone.page, own_book.blackjack()
    phone.open("blackjack.html#true_count=8")
    page.tap("#practise")
    for _ in range(3):
        page.tap("output button:text-is('Stand')")
        answer = phone.answer
        hand = map(page.input_value, ("[name=hand]", "[name=dealer]"))
        is_right = game.best_action(*hand, true_count=8, index_set="all").action == "stand"
        assert answer.startswith("Stand is right" if is_right else "Stand is wrong")
        page.tap(":text('Next hand')")
