"""Paytables that an older release stored keep their meaning, and mended stock games still answer.

The book here has Triple Double Bonus with its wrong short-coin pays, and a user's file of the
five-coin column of 9/6 Jacks, which that release read as pays per coin.
"""

import json
import shutil
from pathlib import Path

import pytest

from oddsbook.query import InputError, open_book
from oddsbook.schemas.manifest import Manifest

RELEASED = Path(__file__).parent / "book-1-doubtful-pays"
OWN, TRIPLE_DOUBLE = "as-the-glass", "triple-double-bonus-9-7"
FIVE_TIMES_JACKS = pytest.approx(5 * 0.9954390437, abs=1e-8)
BY_COINS = f"""SELECT round(total_return, 6) FROM vp_returns_by_coins
    WHERE game = '{TRIPLE_DOUBLE}' AND coins IN (1, 5) ORDER BY coins"""
FOUR_ACES = f"SELECT ev FROM vp_best('As Ah Ad Ac 2s', '{TRIPLE_DOUBLE}', coins := ?)"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "book")


@pytest.fixture
def whole_older_book(book_dir, tmp_path):
    """Today's book, but with the older release's jobs for Triple Double Bonus."""
    folder = shutil.copytree(book_dir, tmp_path / "whole")
    manifest = json.loads((folder / "manifest.json").read_text())
    for name, job in json.loads((RELEASED / "manifest.json").read_text())["jobs"].items():
        if name.endswith(TRIPLE_DOUBLE):
            manifest["jobs"][name] = job
            for file in job["files"].values():
                (folder / file["path"]).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(RELEASED / file["path"], folder / file["path"])
    manifest["jobs"]["vp schedules"]["fingerprint"] = "of other families"
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def test_a_stored_file_of_five_coin_pays_keeps_its_meaning(folder):
    with open_book(folder, build_missing=False) as book:
        assert book.video_poker(OWN).returns().total_return == FIVE_TIMES_JACKS
        assert book.sql(f"SELECT ev FROM vp_best('As Ks Qs Js Ts', '{OWN}')").fetchall() == [
            (4000,)
        ]
        with pytest.raises(InputError, match="pays_for_coins"):
            book.video_poker(folder / "paytables" / f"{OWN}.toml")
        book.video_poker(OWN).save(saved := folder.parent / "saved.toml")
        assert book.video_poker(saved).best_hold("As Ks Qs Js Ts").ev == 4000


@pytest.mark.slow
def test_it_is_recovered_from_its_copy_as_it_was(folder):
    (folder / "manifest.json").unlink()
    with open_book(folder) as book:
        book.build(paytables=[OWN])
        assert book.video_poker(OWN).returns().total_return == FIVE_TIMES_JACKS
    assert Manifest.read(folder).own == Manifest.read(RELEASED).own
    copies = {(each / "paytables" / f"{OWN}.toml").read_bytes() for each in (RELEASED, folder)}
    assert len(copies) == 1


@pytest.mark.slow
def test_a_book_that_may_not_change_answers_for_a_mended_game(whole_older_book):
    with open_book(whole_older_book, build_missing=False) as book:
        assert round(book.video_poker("TDB", coins=1).returns().total_return, 6) == 0.960515
        [listed] = book.video_poker_games(TRIPLE_DOUBLE, coins=1)
        assert round(listed.total_return, 6) == 0.960515
        assert book.video_poker("TDB").card_line("As Ah 2c 5d 9h")[1] == [("As", "Ah")]
        assert book.sql(FOUR_ACES, [5]).fetchall() == [(800,)]
        assert book.sql(f"FROM vp_cards WHERE game = '{TRIPLE_DOUBLE}'").fetchall()
        assert book.sql("FROM vp_schedules WHERE game = 'triple-double-bonus-9-6'").fetchall()
        assert book.sql(BY_COINS).fetchall() == [(None,), (0.995778,)]
        assert book.sql(FOUR_ACES, [1]).fetchall() == [(400,)]


@pytest.mark.slow
def test_a_book_that_may_change_is_mended_at_first_use(whole_older_book):
    with open_book(whole_older_book) as book:
        assert book.sql(BY_COINS).fetchall() == [(0.960515,), (0.995778,)]
        assert book.sql(FOUR_ACES, [1]).fetchall() == [(400,)]
