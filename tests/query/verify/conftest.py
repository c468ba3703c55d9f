import os
import shutil

import pytest

from oddsbook.query import open_book

from .tampering import GAME


@pytest.fixture(scope="session")
def small_original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("verify")
    own = folder / "mine.toml"
    own.write_text('lines = [{ hand = "flush", pays = 9 }]')
    with open_book(folder / "book") as book:
        book.build("vp_returns", paytables=[GAME, own])
    return folder / "book"


@pytest.fixture
def small(small_original, tmp_path):
    """A book of two paytables that a test may damage."""
    return shutil.copytree(small_original, tmp_path / "it's a book")


@pytest.fixture(scope="session")
def whole_original(book):
    book.build()
    return book.path


@pytest.fixture
def whole(whole_original, tmp_path):
    """Its files are links, so replace them rather than write to them."""
    return shutil.copytree(whole_original, tmp_path / "book", copy_function=os.link)
