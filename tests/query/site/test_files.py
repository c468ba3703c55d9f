"""What the site consists of."""

import re
import shutil
from pathlib import Path

import pytest

from oddsbook.query import open_book
from oddsbook.query.site import assembly
from oddsbook.query.site.folder import RECORD
from oddsbook.query.video_poker.site.pages import file_stem

from .conftest import OWN_ID

pytestmark = pytest.mark.slow


def test_the_answer_lists_the_files(published, site):
    files = {path for path in site.rglob("*") if path.is_file()}
    assert files == {*map(Path, published["files"]), site / RECORD}


def test_links_are_relative_and_reach_every_page(published, site):
    targets = {
        (page.parent / link).resolve()
        for page in site.rglob("*.html")
        for link in re.findall(r'(?:href|src)="(?!#|data:)([^"]*)"', page.read_text("utf-8"))
    }
    files = {Path(name).resolve() for name in published["files"]}
    assert {path for path in files if path.suffix in (".html", ".pdf", ".css")} <= targets <= files


def test_only_a_changed_book_or_site_is_made_again(own_book, site, tmp_path, monkeypatch):
    made = []
    monkeypatch.setattr(assembly, "site_files", lambda store: made.append(store) or {"a.js": b""})
    copy = shutil.copytree(site, tmp_path / "site")
    assert len(own_book.publish(copy)) > 300
    assert not made
    (copy / "holdem.html").unlink()
    own_book.publish(copy)
    own_book.publish(copy)
    assert len(made) == 1
    with open_book() as without_the_own_game:
        without_the_own_game.publish(copy)
    assert len(made) == 2


def test_a_pdf_is_the_librarys_sheet(own_book, site):
    pdf = site / f"pdf/card-{file_stem(OWN_ID)}-wallet.pdf"
    assert pdf.read_bytes() == own_book.video_poker(OWN_ID).sheet().render("pdf", paper="wallet")


def test_file_names_are_safe_and_distinct():
    ids = [
        "a-b",
        "A-b",
        "a b",
        "a/../b",
        "a--b",
        "é",
        "ü",
        "con",
        "any",
        "x" * 200,
        "x" * 201,
        OWN_ID,
    ]
    stems = list(map(file_stem, ids))
    assert len(set(stems)) == len(ids)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", stem) for stem in stems)
    assert stems[0] == "a-b"
    assert {"con", "any"}.isdisjoint(stems)
