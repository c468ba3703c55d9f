"""The book as a plain DuckDB client sees it."""

import json
import re
import shutil

import duckdb
import pytest

from oddsbook.query import open_book
from oddsbook.schemas.contents import RELATIONS, is_public
from oddsbook.schemas.sql import Definition, columns_of, literal

from ..plain_client import ask, in_both_clients, needs_the_oldest
from ..query.parsing.test_cards import SPELLINGS
from .books import JACKS, RETURNS, build, returns_seen_by, write_jacks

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
            if not relation.columns:
                return
            query = f"FROM {re.search(rf'{relation.name}[(].*[)]', relation.example)[0]}"
    declared = columns_of(relation)
    described = client.execute(f"DESCRIBE {query}").fetchall()[-len(declared) :]
    assert [row[:2] for row in described] == [column[:2] for column in declared]


@pytest.mark.slow
@in_both_clients
def test_every_public_name_and_column_has_its_description(book, oldest):
    views, columns, macros = ask(
        book.path,
        "SELECT view_name, comment FROM duckdb_views()",
        "SELECT table_name || '.' || column_name, comment FROM duckdb_columns()",
        "SELECT function_name, comment FROM duckdb_functions() WHERE NOT internal",
        oldest=oldest,
    )
    comments = dict(views + columns + macros)
    for relation in PUBLIC:
        assert comments[relation.name].startswith(relation.doc)
        for column in columns_of(relation):
            own = comments.get(f"{relation.name}.{column.name}", comments[relation.name])
            assert column.description in own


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
        SELECT view_name, comment FROM duckdb_views() WHERE NOT internal AND view_name[1] <> '_'
        UNION SELECT function_name, comment FROM duckdb_functions()
        WHERE NOT internal AND function_name[1] <> '_'"""
    with duckdb.connect() as fresh:
        fresh.execute((book.path / "views.sql").read_text(encoding="utf-8"))
        assert set(fresh.execute(query).fetchall()) == set(client.execute(query).fetchall())
        assert fresh.execute(BEST).fetchall() == [("Ts Js Qs",)]


@pytest.mark.slow
@in_both_clients
def test_the_catalogue_alone_answers_everything(book, tmp_path, oldest):
    copy = shutil.copy(book.path / "oddsbook.duckdb", tmp_path / "anywhere.duckdb")
    assert str(book.path).encode() not in copy.read_bytes()
    queries = [getattr(each, "example", "") or f"FROM {each.name} LIMIT 1" for each in PUBLIC]
    assert all(ask(copy, "SET enable_external_access = false", *queries, oldest=oldest)[1:])


def test_an_attached_catalogue_answers(book):
    with duckdb.connect() as mine:
        mine.execute(f"ATTACH {literal(str(book.path / 'oddsbook.duckdb'))} AS b (READ_ONLY)")
        assert mine.execute("SELECT count(*) FROM b.vp_returns").fetchall() == [(55,)]
        assert mine.execute(f"SET search_path = 'memory,b'; {BEST}").fetchall() == [("Ts Js Qs",)]


@pytest.mark.slow
def test_views_sql_of_a_moved_book_says_what_it_needs(folder):
    moved = shutil.move(folder, folder.with_name("Zoë's [new] book=1"))
    script = (moved / "views.sql").read_text(encoding="utf-8")
    with duckdb.connect() as connection:
        with pytest.raises(duckdb.Error, match=r"Parquet files are missing.*oddsbook_root"):
            connection.execute(script)
        connection.execute(f"SET VARIABLE oddsbook_root = {literal(str(moved))}; {script}")
        assert connection.execute(BEST).fetchall() == [("Ts Js Qs",)]


@pytest.mark.slow
def test_a_catalogue_that_was_updated_is_as_one_made_anew(folder, tmp_path):
    def seen():
        queries = [
            "FROM vp_returns",
            "FROM vp_frequencies",
            "SELECT game, hold, ev FROM vp_returns, vp_best('2s 3h Ts Js Qs', game) ORDER BY 1",
            "SELECT count(*) FROM _vp_answers",
        ]
        return ask(folder, *queries)

    for name, full_house in ("a", 7), ("twin", 7), ("mine", 9), ("a", 8):
        build(folder, paytables=[write_jacks(tmp_path / f"{name}.toml", full_house)])
    with open_book(folder) as book:
        book.remove_paytable("twin")
        assert book.verify().sound
    with duckdb.connect(folder / "oddsbook.duckdb", read_only=True) as connection:
        assert returns_seen_by(connection) == {
            "a": RETURNS[8],
            JACKS: RETURNS[9],
            "mine": RETURNS[9],
        }
    updated = seen()
    (folder / "oddsbook.duckdb").unlink()
    build(folder, paytables=[JACKS])
    assert seen() == updated


@pytest.mark.slow
def test_a_build_mends_a_flipped_bit_in_the_catalogue(folder):
    with duckdb.connect(file := folder / "oddsbook.duckdb", read_only=True) as connection:
        query = "SELECT max(block_id) FROM pragma_storage_info('_vp_answers')"
        [(block,)] = connection.execute(query).fetchall()
    content = bytearray(file.read_bytes())
    content[3 * 4096 + block * 262_144 + 100] ^= 1
    file.write_bytes(content)
    with open_book(folder) as book:
        assert [problem.subject for problem in book.verify().problems] == ["oddsbook.duckdb"]
        book.build("vp_returns", paytables=[JACKS])
        assert book.verify().sound


@pytest.mark.parametrize(
    "lookup",
    [BEST, "FROM bj_best('8 8', 'A')", "FROM holdem_equity('AhKh', 'QsQd')"],
)
def test_a_lookup_reads_few_rows(client, lookup):
    """DuckDB filters a table by a join only if it guesses the join's sizes rightly."""
    [(_, plan)] = client.execute(f"EXPLAIN (ANALYZE, FORMAT json) {lookup}").fetchall()
    counts = re.findall(r'"(?:operator_cardinality|intermediate_rows)": (\d+)', plan)
    assert 0 < max(map(int, counts)) < 100
