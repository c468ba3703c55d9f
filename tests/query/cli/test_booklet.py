"""Binding a booklet."""

import json
import re

import pytest
from pypdf import PdfReader

from oddsbook.query import Booklet, InputError, read_booklet

SHEETS = [
    'vp strategy --game "9/6 jacks"',
    "oddsbook bj chart --decks 2 --indices",
    "bj chart --decks 1 --title '#panic() $x$'",
    "holdem pushfold --players 6 --stack 10 --ante 12.5%",  # It has two pages.
    "holdem opponent AKs",
    "bj indices --index-set illustrious-18",
    "vp strategy --game 8/5-jacks --compare 9/6-jacks",
    "vp strategy --card mine.txt",
    "holdem range QQ+ --board Kh 7h 2c",
]


@pytest.fixture
def file_of(tmp_path):
    def write(sheets, top='version = 1\ntitle = "Reno, in March"\nauthor = "Ann"'):
        (path := tmp_path / "reno.toml").write_text(f"{top}\nsheets = {json.dumps(sheets)}")
        return path

    return write


def fonts_of(page):
    return {str(font["/BaseFont"]) for font in page["/Resources"]["/Font"].values()}


@pytest.mark.slow
def test_a_booklet_has_a_cover_contents_numbers_and_bookmarks(cli, file_of, tmp_path):
    (tmp_path / "mine.txt").write_text("High pair\nDraw 5\n")
    out = tmp_path / "reno.pdf"
    answer = cli("booklet --paper A5 --format json", file_of(SHEETS), "--out", out).json
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine.txt", "reno.pdf", "reno.toml"]
    pdf = PdfReader(out)
    texts = [" ".join(page.extract_text().split()) for page in pdf.pages]
    assert (pdf.metadata.title, pdf.metadata.author) == ("Reno, in March", "Ann")
    assert "Reno, in March Ann" in texts[0]
    sizes = {tuple(round(side * 25.4 / 72) for side in it.mediabox[2:]) for it in pdf.pages}
    assert sizes == {(148, 210)}
    fonts = {re.sub(r".*\+|-.*", "", name) for page in pdf.pages for name in fonts_of(page)}
    assert fonts == {"DejaVuSans"}
    contents, *marks = pdf.outline
    assert contents.title == "Contents"
    for mark, sheet in zip(marks, answer["sheets"], strict=True):
        number = pdf.get_destination_page_number(mark) + 1
        assert mark.title.startswith(sheet["title"])
        assert texts[number - 1].startswith(sheet["title"])
        assert texts[number - 1].endswith(str(number))
        assert re.search(rf"{re.escape(sheet['title'])} ?{number}\b", texts[1])
    assert marks[2].title == "#panic() $x$"
    assert len(texts) == 2 + len(SHEETS) + 1


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("bj chrat", "is not a command. Did you mean chart?"),
        ("", "is not a command"),
        ("bj", "is not a command"),
        ("vp strategy --game keno", "There is no game"),
        ("vp strategy --gmae job", "No such option"),
        ("vp strategy --max-lines 0", "lines"),
        ("vp strategy --game 'job", "A quote is not closed"),
        ("vp return", "makes no sheet and no plot"),
        ("booklet reno.toml", "makes no sheet and no plot"),
        ("holdem pushfold A5o --stack 10", "A sheet shows every hand"),
        ("bj chart --out=other.pdf", "takes no --out"),
        ("bj chart --paper wallet", "takes no --paper"),
        ("bj simulate --scheduler tcp://127.0.0.1:1", "takes no --scheduler"),
    ],
)
def test_a_bad_entry_is_named_and_nothing_is_written(cli, file_of, tmp_path, entry, cause):
    (out := tmp_path / "reno.pdf").write_text("the last one")
    refusal = cli("booklet", file_of(["bj chart", entry]), "--out", out).refusal
    assert f'In sheet 2 of {tmp_path / "reno.toml"}, "{entry}": ' in refusal
    assert cause in refusal
    assert out.read_text() == "the last one"


@pytest.mark.parametrize(
    ("top", "count", "options", "cause"),
    [
        ('version = 2\ntitle = "x"', 1, "", "reads up to format 1"),
        ('titel = "x"', 1, "", "Did you mean title?"),
        ('title = " "', 1, "", "needs a title"),
        ('title = "x"', 0, "", "1 to 100 sheets, not 0"),
        ('title = "x"', 101, "", "1 to 100 sheets, not 101"),
        ('title = "x"', 1, "--paper wallet", "Wallet panels are not bound"),
        ('title = "x"', 1, "--paper b5", "The paper cannot be"),
    ],
)
def test_refusals(cli, file_of, tmp_path, top, count, options, cause):
    file = file_of(["bj chart"] * count, top)
    assert cause in cli(f"booklet {options}", file, "--out", tmp_path / "reno.pdf").refusal


def test_python_binds_the_same_bytes(book, file_of):
    read = read_booklet(file_of(["bj chart --decks 2"], 'Title = "Mine"'), book)
    made = Booklet("Mine", [book.blackjack(decks=2).sheet()])
    assert read.render(paper="6 by 9 in") == made.render(paper="6x9")
    with pytest.raises(InputError, match="binds sheets"):
        Booklet("Mine", ["bj chart"])
