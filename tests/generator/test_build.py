import hashlib
import json
import shutil

import pyarrow.parquet as pq
import pytest

from oddsbook.query import BookError, InputError, open_book

from .books import DEUCES, JACKS, build, stamps, write_jacks


def test_the_manifest_gives_each_file_s_rows_and_checksum(tmp_path):
    assert build(tmp_path, paytables=[JACKS]) == [f"vp {JACKS}"]
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    files = manifest["jobs"][f"vp {JACKS}"]["files"].values()
    assert manifest["oddsbook_format"] == 1
    assert {tmp_path / file["path"] for file in files} == set(tmp_path.rglob("*.parquet"))
    for file in files:
        path = tmp_path / file["path"]
        assert file["sha256"] == hashlib.sha256(path.read_bytes()).hexdigest()
        assert file["rows"] == pq.read_metadata(path).num_rows


@pytest.mark.slow
def test_a_second_build_touches_nothing(tmp_path):
    build(tmp_path, paytables=[JACKS, DEUCES])
    before = stamps(tmp_path)
    assert build(tmp_path, paytables=[JACKS, DEUCES]) == []
    assert stamps(tmp_path) == before


def test_a_changed_paytable_rebuilds_only_itself_and_by_rename(tmp_path):
    folder, mine = tmp_path / "book", write_jacks(tmp_path / "mine.toml", 8)
    build(folder, paytables=[JACKS, mine])
    before = stamps(folder / "tables")
    assert build(folder, paytables=[JACKS, write_jacks(mine, 7)]) == ["vp mine"]
    after = stamps(folder / "tables")
    assert {path.parent.name for path in after if after[path] != before[path]} == {"game=mine"}
    assert all(after[path][0] != before[path][0] for path in after if after[path] != before[path])


@pytest.mark.slow
def test_output_is_identical_for_any_number_of_workers(tmp_path):
    def contents(jobs):
        folder = tmp_path / str(jobs)
        games = [JACKS, DEUCES, "double-joker-9-5-4", "bonus-poker-8-5"]
        build(folder, "holdem_matchups", "vp", paytables=games, jobs=jobs)
        files = [folder / "manifest.json", *folder.rglob("*.parquet")]
        return {path.relative_to(folder): path.read_bytes() for path in files}

    assert contents(1) == contents(3)


@pytest.mark.slow
@pytest.mark.parametrize("victim", ["**/vp_answers/**/*.parquet", "oddsbook.duckdb", "views.sql"])
def test_a_build_mends_a_cut_file(tmp_path, victim):
    build(tmp_path, paytables=[JACKS])
    [path] = tmp_path.glob(victim)
    size = path.stat().st_size
    path.write_bytes(path.read_bytes()[:100])
    build(tmp_path, paytables=[JACKS])
    assert path.stat().st_size == size


def test_force_rebuilds_what_is_current(tmp_path):
    build(tmp_path, paytables=[JACKS])
    assert build(tmp_path, paytables=[JACKS], force=True) == [f"vp {JACKS}"]


def test_a_failing_job_keeps_what_was_finished(tmp_path, monkeypatch):
    from oddsbook.generator.video_poker import jobs

    def solve_only_jacks(recipe, solve=jobs.solve):
        if recipe.key != JACKS:
            raise KeyboardInterrupt
        return solve(recipe)

    with monkeypatch.context() as patch:
        patch.setattr(jobs, "solve", solve_only_jacks)
        with pytest.raises(KeyboardInterrupt):
            build(tmp_path, paytables=[JACKS, DEUCES], jobs=1)
    assert build(tmp_path, paytables=[JACKS, DEUCES]) == [f"vp {DEUCES}"]


def test_a_build_after_a_move_points_the_catalogue_at_the_new_folder(tmp_path):
    build(tmp_path / "old", paytables=[JACKS])
    shutil.move(tmp_path / "old", tmp_path / "new")
    assert build(tmp_path / "new", paytables=[JACKS]) == []
    assert f"'{tmp_path / 'new'}'" in (tmp_path / "new" / "views.sql").read_text()


def test_an_unknown_part_gets_a_suggestion(tmp_path):
    with pytest.raises(InputError, match=r"Did you mean holdem_matchups\?"):
        build(tmp_path, "holdem_matchup")


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BookError, match="book at"):
        build(tmp_path / "file" / "book", paytables=[JACKS])


def book_with_mine(tmp_path):
    folder = tmp_path / "book"
    build(folder, "vp", paytables=[JACKS, write_jacks(tmp_path / "mine.toml", 8)])
    return folder, folder / "paytables" / "mine.toml"


@pytest.mark.slow
@pytest.mark.parametrize("junk", [None, "lines = [ oops"])
def test_a_lost_or_changed_copy_blocks_nothing_and_is_mended(tmp_path, junk):
    folder, copy = book_with_mine(tmp_path)
    whole = copy.read_text()
    copy.write_text(junk) if junk else copy.unlink()
    with open_book(folder, build_missing=False) as book:
        assert round(book.video_poker("mine").returns().total_return, 6) == 0.983927
        assert book.video_poker("9/6 jacks").id == JACKS
    build(folder, paytables=["mine"])
    assert copy.read_text() == whole
    assert [path.read_text() for path in copy.parent.glob("*.changed-1")] == [junk] * bool(junk)


@pytest.mark.slow
def test_own_paytables_outlive_a_lost_manifest_and_a_forced_build(tmp_path):
    folder, copy = book_with_mine(tmp_path)
    (folder / "manifest.json").unlink()
    stranger = write_jacks(copy.with_name("notes.toml"), 7)
    stranger.write_text("# Not Oddsbook's.\n" + stranger.read_text())
    built = build(folder, force=True)
    assert ("vp mine" in built, "vp notes" in built, stranger.exists()) == (True, False, True)


@pytest.mark.slow
def test_a_removed_paytable_leaves_no_trace(tmp_path, cli):
    folder, _ = book_with_mine(tmp_path)
    assert cli("vp remove mine --format json --db", folder).json["removed"] == "mine"
    assert not [path for path in folder.rglob("*") if "mine" in path.name]
    assert "mine" not in (folder / "views.sql").read_text() + (folder / "manifest.json").read_text()
    assert "no paytable of yours" in cli("vp remove mine --db", folder).refusal
    assert "stock game" in cli(f"vp remove {JACKS} --db", folder).refusal


@pytest.mark.slow
def test_files_with_an_older_layout_wait_outside_the_views_until_rebuilt(tmp_path):
    build(tmp_path, paytables=[DEUCES])
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    job = manifest["jobs"][f"vp {DEUCES}"]
    summaries = job["files"]["_vp_summaries"]
    job["fingerprint"] = summaries["layout"] = "older"
    path = tmp_path / summaries["path"]
    pq.write_table(pq.ParquetFile(path).read(["name"]), path)
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    assert build(tmp_path, paytables=[JACKS]) == [f"vp {JACKS}"]
    with open_book(tmp_path) as book:
        assert round(book.video_poker(DEUCES).returns().total_return, 4) == 0.9973


def test_a_whole_build_ends_with_a_line_for_each_game(cli):
    lines = cli("build").out.strip().splitlines()
    assert [line.split()[0] for line in lines[-3:]] == ["Video", "Hold'em", "Blackjack"]
    assert len(lines) < 8
