"""What the site consists of."""

import re
from pathlib import Path

import pytest

from oddsbook.query.site.folder import RECORD
from oddsbook.query.video_poker.pages import file_stem

from .conftest import OWN_ID

pytestmark = pytest.mark.slow


def test_the_answer_lists_the_files(published, site):
    files = {path for path in site.rglob("*") if path.is_file()}
    assert files == {*map(Path, published["files"]), site / RECORD}


def test_links_are_relative_and_reach_every_file(published, site):
    targets = {
        (page.parent / link).resolve()
        for page in site.rglob("*.html")
        for link in re.findall(r'(?:href|src)="(?!#|data:)([^"]*)"', page.read_text("utf-8"))
    }
    assert targets == {Path(name).resolve() for name in published["files"]}


def test_a_pdf_is_the_librarys_sheet(own_book, site):
    pdf = site / f"pdf/card-{file_stem(OWN_ID)}-wallet.pdf"
    assert pdf.read_bytes() == own_book.video_poker(OWN_ID).sheet().render("pdf", paper="wallet")


def test_file_names_are_safe_and_distinct():
    ids = ["a-b", "A-b", "a b", "a/../b", "a--b", "é", "ü", "con", "x" * 200, "x" * 201, OWN_ID]
    stems = list(map(file_stem, ids))
    assert len(set(stems)) == len(ids)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", stem) for stem in stems)
    assert stems[0] == "a-b"
    assert "con" not in stems
