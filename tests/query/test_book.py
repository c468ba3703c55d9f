import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from oddsbook.query import BookError, DamagedBookError, InputError, MissingTableError, open_book
from oddsbook.query.storage import memory
from oddsbook.schemas.manifest import Manifest

HAND = "2s 3h Ts Js Qs"


@pytest.fixture
def small_book(tmp_path):
    with open_book(tmp_path) as book:
        book.build(paytables=["jacks-or-better-9-6"])
    return tmp_path


@pytest.mark.slow
def test_where_the_book_is_looked_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.delenv("ODDSBOOK_DB")
    (tmp_path / "artifacts").mkdir()
    assert open_book().path == tmp_path / "data" / "book"
    (tmp_path / "artifacts" / "manifest.json").write_text('{"someone": "else\'s"}')
    assert open_book().path == tmp_path / "data" / "book"
    open_book("built").build(paytables=["nsud"])
    (tmp_path / "built" / "manifest.json").replace(tmp_path / "artifacts" / "manifest.json")
    assert open_book().path == tmp_path / "artifacts"
    monkeypatch.setenv("ODDSBOOK_DB", "from-the-environment")
    assert open_book().path == tmp_path / "from-the-environment"
    assert open_book("given").path == tmp_path / "given"


def test_a_missing_table_is_built_once_with_a_note(tmp_path, caplog):
    for _ in range(2):
        with open_book(tmp_path) as book:
            assert book.video_poker().best_hold(HAND).hold == ("Ts", "Js", "Qs")
    [message] = caplog.messages
    assert message.startswith("Building vp jacks-or-better-9-6 into")
    assert re.search(r"takes about [1-9]\d* to \d+ seconds\.$", message)


def test_a_first_hand_waits_for_no_card_unless_its_line_is_asked_for(tmp_path, cli):
    ask = f"vp hand {HAND} --format json --db {tmp_path}"
    assert cli(ask).json["card_line"] is None
    assert list(Manifest.read(tmp_path).entries) == ["vp jacks-or-better-9-6"]
    line = cli(ask, "--card-line").json["card_line"]
    assert line["holds"] == [["Ts", "Js", "Qs"]]
    assert cli(ask).json["card_line"] == line


def test_a_what_if_has_a_card_s_line_only_when_asked(cli):
    assert "Strategy card" not in cli(f"vp hand {HAND} --pay flush=7").out
    assert "Strategy card, line" in cli(f"vp hand {HAND} --pay flush=7 --card-line").out


def test_what_ifs_are_dropped_past_the_limit_and_solved_again(book_dir, monkeypatch):
    monkeypatch.setattr(memory, "MOST_MEGABYTES", 10)
    with open_book(book_dir) as book:
        games = [book.video_poker(pays={"royal": 900 + more}) for more in range(8)]
        first = [game.best_hold(HAND).ev for game in games]
        assert 3 < book._store.memory._kept.currsize <= 10
        assert [game.best_hold(HAND).ev for game in games] == first == sorted(set(first))


def test_a_missing_table_can_be_an_error_instead(tmp_path):
    with open_book(tmp_path, build_missing=False) as book, pytest.raises(MissingTableError):
        book.video_poker().returns()
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_one_flipped_bit_is_noticed(small_book, cli):
    [path] = small_book.glob("**/vp_subsets/**/*.parquet")
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    with open_book(small_book) as book, pytest.raises(DamagedBookError, match="vp_subsets"):
        book.video_poker().best_hold(HAND)
    outcome = cli(f"vp hand {HAND} --db", small_book)
    assert (outcome.code, outcome.out) == (1, "")
    assert "Run `oddsbook build`" in outcome.err


@pytest.mark.slow
def test_a_newer_format_is_refused(small_book):
    path = small_book / "manifest.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), "oddsbook_format": 99}))
    with pytest.raises(BookError, match="format 99"):
        open_book(small_book)


@pytest.mark.parametrize("text", ["", "[]", '{"oddsbook_format": 1, "jobs": {"x": 3}}'])
def test_a_damaged_manifest_is_named(tmp_path, text):
    (tmp_path / "manifest.json").write_text(text)
    with pytest.raises(DamagedBookError, match=r"manifest\.json"):
        open_book(tmp_path).video_poker_games()


@pytest.mark.slow
def test_a_file_is_not_a_book(small_book):
    with pytest.raises(InputError, match="A book is a folder"):
        open_book(small_book / "oddsbook.duckdb")


@pytest.mark.slow
def test_a_closed_book_says_so(small_book):
    with open_book(small_book) as book:
        game = book.video_poker()
    with pytest.raises(BookError, match="closed"):
        game.returns()


@pytest.mark.slow
def test_threads_may_share_a_book(small_book):
    hands = [f"{low}s 3h Ts Js Qs" for low in "24567"] * 8
    with open_book(small_book) as book, ThreadPoolExecutor(4) as pool:
        holds = list(pool.map(lambda hand: book.video_poker().best_hold(hand).hold, hands))
    assert holds == [("Ts", "Js", "Qs")] * len(hands)
