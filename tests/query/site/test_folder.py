"""Publishing touches only its own files."""

import json

import pytest

from oddsbook.query import InputError
from oddsbook.query.site import folder
from oddsbook.query.site.folder import RECORD, SiteFolder

FIRST = {"index.html": b"1", "games/a.html": b"a", "games/b.html": b"b"}
SECOND = {"index.html": b"2", "games/a.html": b"A", "games/c.html": b"c"}


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def root(tmp_path):
    SiteFolder(tmp_path / "site").update(FIRST)
    return tmp_path / "site"


def test_a_republish_updates_and_prunes_only_its_own_files(root):
    (root / "games/mine.html").write_bytes(b"mine")
    SiteFolder(root).update(SECOND)
    assert contents(root) == SECOND | {"games/mine.html": b"mine"}


@pytest.mark.parametrize(
    ("name", "why"), [("games/a.html", "changed"), ("games/c.html", "not Odd")]
)
def test_a_file_in_the_way_stops_everything(root, name, why):
    (root / name).write_bytes(b"mine")
    record = (root / RECORD).read_bytes()
    with pytest.raises(InputError, match=why):
        SiteFolder(root).update(SECOND)
    assert contents(root) == FIRST | {name: b"mine"}
    assert (root / RECORD).read_bytes() == record


def test_a_stale_page_that_was_changed_stays(root):
    (root / "games/b.html").write_bytes(b"mine")
    SiteFolder(root).update(SECOND)
    assert contents(root) == SECOND | {"games/b.html": b"mine"}


@pytest.mark.parametrize("name", ["games", "index.html", RECORD])
def test_links_are_not_followed(root, tmp_path, name):
    (root / name).rename(tmp_path / "elsewhere")
    (root / name).symlink_to(tmp_path / "elsewhere")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=name):
        SiteFolder(root).update(SECOND)
    assert contents(tmp_path) == before


def test_stale_pages_behind_a_link_stay(root, tmp_path):
    (root / "games").rename(tmp_path / "elsewhere")
    (root / "games").symlink_to(tmp_path / "elsewhere")
    SiteFolder(root).update({"index.html": b"2"})
    assert contents(tmp_path / "elsewhere") == {"a.html": b"a", "b.html": b"b"}


@pytest.mark.parametrize("writes", range(len(SECOND) + 2))
def test_any_site_can_follow_an_interruption(root, monkeypatch, writes):
    allowed, write_file = iter(range(writes)), folder.write_file

    def write_until_interrupted(*arguments):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        write_file(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(folder, "write_file", write_until_interrupted)
        with pytest.raises(KeyboardInterrupt):
            SiteFolder(root).update(SECOND)
    SiteFolder(root).update({"index.html": b"3"})
    assert contents(root) == {"index.html": b"3"}


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("{", "not a record"),
        ("[]", "not a record"),
        (json.dumps({"version": 1, "files": {"../outside": []}}), "not a record"),
        (json.dumps({"version": 2}), "has format 2.* Upgrade Oddsbook"),
    ],
)
def test_an_unusable_record_is_refused(root, record, message):
    (root / RECORD).write_text(record)
    with pytest.raises(InputError, match=message):
        SiteFolder(root)


def test_a_file_is_no_folder(cli, root):
    assert "is not a folder" in cli("publish", root / "index.html").refusal
