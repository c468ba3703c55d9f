"""A URL is no place for a book or a file. It is refused by its spelling, and nothing is made."""

import pytest

from oddsbook.query import InputError, open_book

URLS = ["http://books.invalid/a", "HTTPS://books.invalid", "s3://books.invalid/a", "file:///a"]


@pytest.fixture(autouse=True)
def _nothing_is_made(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("url", URLS)
@pytest.mark.parametrize(
    "line",
    [
        "vp return --db {}",
        "build --db {}",
        "verify --db {}",
        "export {} bj_edges",
        "export {}/all.duckdb bj_edges",
        "publish {}",
        "vp strategy --out {}/card.pdf",
        "vp strategy --card {}/card.txt",
        "vp return --out {}/game.toml",
        "vp return --game {}/game.toml",
        "vp bankroll --out {}/plot.png",
    ],
)
def test_a_command_refuses_a_url(cli, line, url):
    assert "starts a URL" in cli(line.format(url)).refusal


@pytest.mark.parametrize("url", URLS)
def test_open_book_refuses_a_url(monkeypatch, url):
    with pytest.raises(InputError, match="starts a URL"):
        open_book(url)
    monkeypatch.setenv("ODDSBOOK_DB", url)
    with pytest.raises(InputError, match="starts a URL"):
        open_book()


@pytest.mark.parametrize("name", ["12:30/book", "reno: march", "c:/book", "{}/http:/book"])
def test_a_colon_alone_makes_no_url(tmp_path, name):
    with open_book(name.format(tmp_path)) as book:
        assert book.path.is_relative_to(tmp_path)
