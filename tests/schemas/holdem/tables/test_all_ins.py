"""`holdem_equity_all` uses every column that changes an equity, or gives the row a problem."""

import random
from itertools import combinations

import pytest

from oddsbook.query.holdem.verify import brute_force
from oddsbook.schemas.cards import spell
from oddsbook.schemas.holdem.model.hands import Hand
from oddsbook.schemas.sql import literal

from ....plain_client import ask, in_both_clients

pytestmark = pytest.mark.slow

# Small decks make straights, flushes and full houses common.
DECKS = [range(52), range(8, 26), [card for card in range(52) if card % 13 in (0, 1, 2, 3, 12)]]


def priced(book, rows, oldest=False):
    """Each row's equity and problem. A row is a mapping, and a column that it lacks is NULL."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    cells = (", ".join(literal(row[c]) if c in row else "NULL" for c in columns) for row in rows)
    names = ", ".join(f'"{name}"' for name in columns)
    table = f"FROM (VALUES ({'), ('.join(cells)})) _({names})"
    query = f"WITH t AS ({table}) SELECT equity, problem FROM holdem_equity_all('t')"
    return ask(book.path, query, oldest=oldest)[0]


def test_a_log_with_boards(book, tmp_path):
    log = tmp_path / "log.csv"
    log.write_text("hero,villain,board\nAhKh,QsQd,Kc 7d 2s\nAs Ad,8s 8d,8c 3s 2c\nAhKh,QsQd,\n")
    rows = book.sql(f"SELECT round(equity, 4) FROM holdem_equity_all({literal(str(log))})")
    assert rows.fetchall() == [(0.9121,), (0.1020,), (0.4621,)]


def test_a_file_loses_no_row(book, tmp_path):
    log = tmp_path / "log.csv"
    log.write_text("Friday's game\nId,Hero,Villain,Flop\n#1,22,33,\n#2,AhKh,QsQd,Kc7d2s\n#3,,QQ,\n")
    query = f"SELECT id, round(equity, 2), problem FROM holdem_equity_all({literal(str(log))})"
    deuces = round(book.holdem.equity("22", "33").players[0].equity, 2)
    expected = [("#1", deuces, None), ("#2", 0.91, None), ("#3", None, "A hand is missing.")]
    assert book.sql(query).fetchall() == expected


@in_both_clients
def test_boards_and_dead_cards_agree_with_python(book, oldest):
    choose, rows = random.Random(1), []
    for _ in range(120):
        cards = choose.sample(choose.choice(DECKS), 11)
        hero, villain = (Hand.of(*cards[at : at + 2]) for at in (0, 2))
        rows.append(
            {
                "hero": choose.choice([hero.name, hero.name, hero.class_name]),
                "villain": choose.choice([villain.name, villain.name, villain.class_name[:2]]),
                "board": " ".join(map(spell, cards[4 : choose.randint(7, 9)])),
                "dead": "".join(map(spell, cards[9 : choose.randint(9, 11)])),
            }
        )
    for row, (equity, problem) in zip(rows, priced(book, rows, oldest), strict=True):
        showdown = book.holdem.equity(row.pop("hero"), row.pop("villain"), **row)
        assert (equity, problem) == (pytest.approx(showdown.players[0].equity, abs=1e-12), None)


def test_a_river_is_won_by_the_best_five_cards(book):
    def value(cards):
        return max(
            brute_force.five_card_value([c % 13 for c in five], len({c // 13 for c in five}) == 1)
            for five in combinations(cards, 5)
        )

    choose, rows, shares, kinds = random.Random(2), [], [], set()
    for _ in range(4000):
        cards = choose.sample(choose.choice(DECKS), 9)
        hero, villain = value(cards[:7]), value(cards[2:])
        parts = {"hero": cards[:2], "board": cards[2:7], "villain": cards[7:]}
        rows.append({column: "".join(map(spell, some)) for column, some in parts.items()})
        shares.append([0.5 if hero == villain else hero > villain, None])
        kinds.add(hero[0])
    assert kinds == set(range(9))
    assert priced(book, rows) == shares


@in_both_clients
def test_each_column_is_used_or_gives_a_problem(book, oldest):
    boards = [
        ({"board": " ", "dead": "", "villain2": ""}, ""),
        ({"flop": "Kc7d2s"}, "Kc7d2s"),
        ({"flop": "Kc7d2s", "turn": "3h", "river": "Qc"}, "Kc7d2s3hQc"),
        ({"flop1": "Kc", "flop2": "7d", "flop3": "2s", "turn": "3h"}, "Kc7d2s3h"),
        ({"Community Cards": "[K♣ 7♦ 2♠]", "flop": "Kc7d2s"}, "Kc7d2s"),
        ({"board": "Kc7d2s3hQc", "street": "Turn"}, "Kc7d2s3h"),
        ({"board": "Kc7d2s3hQc", "street": "pre-flop"}, ""),
    ]
    problems = [
        ({"board": "Kc 7x 2s"}, '"Kc 7x 2s" is not cards'),
        ({"board": "Kc7d2s", "dead": "Jk"}, '"Jk" is not cards'),
        ({"board": "Kc7d"}, "not 2"),
        ({"turn": "Kc"}, "not 1"),
        ({"board": "Kc7d2s", "flop": "Kc7d3s"}, "not the cards of flop"),
        ({"board": "Kc7d2s", "street": "river"}, "too few cards"),
        ({"street": "flop"}, "too few cards"),
        ({"street": "fifth"}, "not a street"),
        ({"board": "Kc7d2s", "dead": "2s"}, "twice"),
        ({"board": "Kh7d2s"}, "on the board"),
        ({"dead": "Qc"}, "--dead"),
        ({"villain2": "JJ"}, "Three or more players"),
    ]
    rows = [{"hero": "AhKh", "villain": "QsQd", **row} for row, _ in boards + problems]
    answers = iter(priced(book, rows, oldest))
    for _, board in boards:
        equity = book.holdem.equity("AhKh", "QsQd", board=board).players[0].equity
        assert next(answers) == [pytest.approx(equity), None], board
    for (_, cause), (equity, problem) in zip(problems, answers, strict=True):
        assert (equity, cause in problem) == (None, True), problem


@pytest.mark.parametrize(
    "header",
    [
        "Hero,Villain,Board Runout",
        "Hero Cards,Villain Cards,community cards",
        "hero_hand,villain_hand,runout",
    ],
)
def test_the_usual_names_of_columns(book, tmp_path, header):
    (log := tmp_path / "log.csv").write_text(f"{header}\nAhKh,QsQd,Kc 7d 2s\n")
    query = f"SELECT round(equity, 4), problem FROM holdem_equity_all({literal(str(log))})"
    assert book.sql(query).fetchall() == [(0.9121, None)]


@in_both_clients
def test_cards_in_a_column_that_is_not_read_give_a_problem(book, oldest):
    unread = [
        {"Board at showdown": "Kc 7d 2s"},
        {"shown": "[K♣ 7♦ 2♠ 3h]"},
        {"Flop dealt": "Flop: Kc 7d 2s"},
        {"Mucked": "Qc Qh"},
        {"board": "Kc7d2s", "Exposed card": "Qc"},
        {"board": "Kc7d2s", "runout": "3h Qc"},
        {"Villain 2 cards": "JsJd"},
    ]
    harmless = [
        {"Board at showdown": ""},
        {"Board texture": "dry", "Saw flop": "true", "Dead money": "5$", "Length": "2h"},
        {"River note": "played as a bluff", "Preflop hand": "9c9d", "Hero cards": "Ah Kh"},
        {"board": "Kc7d2s", "runout": "Kc 7d 2s", "Hero final hand": "Kh Kc Ah 7d 2s"},
    ]
    rows = [{"hero": "AhKh", "villain": "QsQd", **row} for row in unread + harmless]
    answers = iter(priced(book, rows, oldest))
    for row, (equity, problem) in zip(unread, answers, strict=False):
        assert (equity, f'column "{[*row][-1]}" were not read' in problem) == (None, True)
    priced_rows = [(round(equity, 4), problem) for equity, problem in answers]
    assert priced_rows == [(0.4621, None)] * 3 + [(0.9121, None)]
