"""The book as a plain DuckDB client sees it."""

import json
import shutil

import duckdb
import pytest

from oddsbook.query import open_book
from oddsbook.schemas.contents import RELATIONS, is_public
from oddsbook.schemas.sql import Definition, literal

from ..plain_client import ask, in_both_clients, needs_the_oldest
from .parsing.test_cards import SPELLINGS

BEST = "SELECT hold FROM vp_best('2s 3h Ts Js Qs', 'jacks-or-better-9-6')"
PUBLIC = [relation for name, relation in RELATIONS.items() if is_public(name)]


@pytest.fixture(scope="module")
def client(book):
    book.build()
    config = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    with duckdb.connect(book.path / "oddsbook.duckdb", read_only=True, config=config) as connection:
        yield connection


@pytest.mark.slow
@pytest.mark.parametrize("relation", PUBLIC, ids=lambda relation: relation.name)
def test_every_public_name_gives_the_columns_that_it_declares(client, relation):
    query = f"FROM {relation.name} LIMIT 1"
    if isinstance(relation, Definition):
        assert relation.example or relation.parameters is None
        assert client.execute(relation.example or query).fetchall()
        if relation.parameters is not None:
            return
    declared = relation.columns if isinstance(relation, Definition) else relation.all_columns
    described = client.execute(f"DESCRIBE {query}").fetchall()
    assert [row[:2] for row in described] == [column[:2] for column in declared]


@pytest.mark.slow
def test_the_catalogue_is_in_the_format_of_duckdb_1_4(client):
    query = "SELECT tags['storage_version'] FROM duckdb_databases() WHERE NOT internal"
    assert client.execute(query).fetchall() == [("v1.4.0+",)]


@pytest.mark.slow
@needs_the_oldest
def test_duckdb_1_4_gives_the_same_answers(book, client):
    queries = [
        *(getattr(each, "example", "") or f"FROM {each.name} LIMIT 3" for each in PUBLIC),
        "FROM vp_best('2c 4d 7h 9s 3c', 'jacks-or-better-9-6')",
        "FROM vp_holds('2c 4d 7h 9s Jk', 'double-joker-9-5-4')",
    ]
    old, new = (ask(book.path, *queries, oldest=oldest) for oldest in (True, False))
    assert rounded(old) == rounded(new)


def rounded(answers):
    return json.loads(json.dumps(answers), parse_float=lambda text: round(float(text), 12))


@pytest.mark.slow
@in_both_clients
def test_null_gets_no_answer(book, oldest):
    calls = {
        "vp_best": ["'Ah Kh Qh Jh Th'", "'job'", "coins := 5"],
        "vp_holds": ["'Ah Kh Qh Jh Th'", "'job'", "coins := 5"],
        "bj_best": ["'10 6'", "'K'", "hands := 1", "peek := true"],
        "bj_actions": ["'10 6'", "'K'", "decks := 6"],
        "holdem_range": ["'QQ+'"],
        "holdem_equity": ["'QQ'", "'AKs'"],
        "holdem_flop_equity": ["'AhKh'", "'7h4h2c'"],
        "holdem_three_way_equity": ["'AA'", "'KK'", "'QQ'"],
        "holdem_push_fold_at": ["10"],
    }
    queries = []
    for macro, arguments in calls.items():
        for at, argument in enumerate(arguments):
            name, equals, value = argument.rpartition(" := ")
            asked = ", ".join([*arguments[:at], f"{name}{equals}x", *arguments[at + 1 :]])
            source = f"(VALUES (1, {value}), (2, NULL)) log(n, x), {macro}({asked})"
            queries.append(f"SELECT DISTINCT n FROM {source}")
    answers = ask(book.path, *queries, oldest=oldest)
    assert dict(zip(queries, answers, strict=True)) == {query: [[1]] for query in queries}


@in_both_clients
def test_cards_are_spelled_as_python_reads_them(book, oldest):
    texts = [*(text for text in SPELLINGS if isinstance(text, str)), "Ah A♥", "Ah K", "Ah 1s"]
    calls = ", ".join(f"normalize_cards({literal(text)})" for text in texts)
    [[spelled]] = ask(book.path, f"SELECT {calls}, normalize_cards(NULL)", oldest=oldest)
    assert spelled == ["Ah Ts Jk"] * (len(texts) - 3) + [None] * 4


@pytest.mark.parametrize("bet", ["", ", coins := 5"])
@pytest.mark.parametrize(("jokers", "hand"), [(0, "Ah Kh Qh Jh Th"), (1, "Ah Ad Ac As Jk")])
def test_a_limit_raises_no_false_alarm(client, jokers, hand, bet):
    games = f"(FROM vp_returns WHERE jokers >= {jokers})"
    query = f"SELECT hold FROM {games}, vp_best('{hand}', game{bet}) LIMIT 2"
    assert client.execute(query).fetchall() == [(hand,)] * 2


def test_views_sql_defines_the_same_things(book, client):
    query = """
        SELECT view_name FROM duckdb_views() WHERE NOT internal UNION
        SELECT function_name FROM duckdb_functions() WHERE NOT internal"""
    with duckdb.connect() as fresh:
        fresh.execute((book.path / "views.sql").read_text(encoding="utf-8"))
        assert set(fresh.execute(query).fetchall()) == set(client.execute(query).fetchall())
        assert fresh.execute(BEST).fetchall() == [("Ts Js Qs",)]


@pytest.mark.slow
def test_a_moved_book_needs_one_variable_and_oddsbook_needs_none(tmp_path):
    old, new = tmp_path / "old", tmp_path / "Zoë's [new] book=1"
    with open_book(old) as book:
        book.build(paytables=["jacks-or-better-9-6"])
    shutil.move(old, new)
    with duckdb.connect(new / "oddsbook.duckdb") as connection:
        connection.execute(f"SET VARIABLE oddsbook_root = {literal(str(new))}")
        assert connection.execute(BEST).fetchall() == [("Ts Js Qs",)]
    with open_book(new, build_missing=False) as book:
        assert book.video_poker().best_hold("2s 3h Ts Js Qs").hold == ("Ts", "Js", "Qs")
