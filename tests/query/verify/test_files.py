import json

import duckdb
import pytest

from oddsbook.schemas.manifest import Manifest, checksum

from .tampering import GAME, renew_catalogue, rewrite, save

JOB = f"vp {GAME}"
ANSWERS = f"tables/vp_answers/game={GAME}/data.parquet"
DAMAGE = {
    "missing": lambda path: path.unlink(),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:40]),
    "changed": lambda path: path.write_bytes(path.read_bytes()[::-1]),
}


@pytest.fixture
def problems(cli, small):
    def run():
        outcome = cli("verify --format json --db", small)
        found = json.loads(outcome.out)
        assert outcome.code == (not found["sound"]) == bool(found["problems"])
        return found["problems"]

    return run


@pytest.mark.slow
def test_a_partly_built_book_is_sound_and_left_as_it_is(cli, small):
    def snapshot():
        return {path: path.stat().st_mtime_ns for path in small.rglob("*")}

    before = snapshot()
    outcome = cli("verify --db", small)
    assert outcome.code == 0
    assert outcome.out.startswith("Sound: 10 files")
    assert "Not built: vp forms" in outcome.out
    assert "was built in" in outcome.err
    assert snapshot() == before


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("path", [ANSWERS, "paytables/mine.toml", "views.sql", "oddsbook.duckdb"])
def test_damage_is_named_and_a_build_mends_it(cli, small, problems, path, damage):
    DAMAGE[damage](small / path)
    [problem] = problems()
    assert (problem["subject"], problem["remedy"]) == (path, "oddsbook build")
    assert cli(f"build vp_returns --paytable {GAME} --paytable mine --db", small).code == 0
    assert problems() == []


@pytest.mark.slow
@pytest.mark.parametrize("field", ["size", "rows", "content"])
def test_a_wrong_record(small, problems, field):
    manifest = Manifest.read(small)
    files = manifest.entries[JOB].files
    files["_vp_answers"] = files["_vp_answers"]._replace(**{field: 1})
    save(small, manifest)
    [problem] = problems()
    assert (problem["subject"], problem["remedy"]) == (ANSWERS, "oddsbook build --force")


def test_a_file_that_matches_but_is_not_parquet(small, problems):
    (small / ANSWERS).write_bytes(b"text")
    manifest = Manifest.read(small)
    files = manifest.entries[JOB].files
    files["_vp_answers"] = files["_vp_answers"]._replace(sha256=checksum(b"text"))
    save(small, manifest)
    assert [problem["cause"] for problem in problems()] == ["It cannot be read as Parquet."]


def test_a_job_that_lacks_a_file(small, problems):
    manifest = Manifest.read(small)
    del manifest.entries[JOB].files["_vp_answers"]
    save(small, manifest)
    assert problems()[0]["cause"] == f"It lists the wrong files for {JOB}."


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ("CREATE OR REPLACE VIEW vp_returns AS SELECT 1", "vp_returns"),
        ("UPDATE _vp_answers SET ev = 9 WHERE rowid = 5", "_vp_answers"),
        ("UPDATE _vp_names SET _jokers = 1", "_vp_names"),
    ],
)
def test_a_changed_catalogue(small, problems, change, name):
    with duckdb.connect(small / "oddsbook.duckdb") as client:
        client.execute(change)
    [problem] = problems()
    assert name in problem["cause"]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_lost_manifest(cli, small, damage):
    DAMAGE[damage](small / "manifest.json")
    outcome = cli("verify --db", small)
    assert (outcome.code, outcome.out) == (1, "")
    assert "manifest.json" in outcome.err
    assert "`oddsbook build`" in outcome.err


@pytest.mark.slow
def test_wrong_logic_takes_a_forced_build(cli, small):
    before = cli("verify --format json --db", small).json["content"]
    rewrite(small, JOB, "_vp_summaries", "total_return = 1.01")
    renew_catalogue(small)
    outcome = cli("verify --db", small)
    assert outcome.code == 1
    assert f"Run `oddsbook build --force --paytable {GAME}`" in outcome.out
    assert "Content hash" in outcome.out
    assert before not in outcome.out
    cli(f"build vp_returns --force --paytable {GAME} --db", small)
    assert cli("verify --format json --db", small).json["content"] == before


@pytest.mark.slow
def test_the_hash_ignores_the_encoding(cli, small):
    renew_catalogue(small)
    before, stored = cli("verify --format json --db", small).json, (small / ANSWERS).read_bytes()
    rewrite(small, JOB, "_vp_answers", "ev = ev")
    renew_catalogue(small)
    assert (small / ANSWERS).read_bytes() != stored
    assert cli("verify --format json --db", small).json == before


@pytest.mark.slow
def test_a_stale_job_is_mentioned(cli, small):
    manifest = Manifest.read(small)
    manifest.entries[JOB] = manifest.entries[JOB]._replace(fingerprint="older")
    save(small, manifest)
    renew_catalogue(small)
    assert cli("verify --format json --db", small).json["stale"] == [JOB]
    assert f"Stale until the next build: {JOB}." in cli("verify --db", small).out


def test_a_seed_needs_deep(cli):
    assert "--deep" in cli("verify --seed 3").refusal


def test_a_catalogue_that_a_client_has_locked_is_not_passed_unchecked(cli, small):
    with duckdb.connect(small / "oddsbook.duckdb"):
        outcome = cli("verify --db", small)
    assert outcome.code == 1
    assert "Close that client" in outcome.err
