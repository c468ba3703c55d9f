"""Builds and sweeps on a Dask cluster of this machine."""

import collections
import importlib
import json
import os
import re
import shutil
import signal
import socket
import sys
import time
from functools import partial

import pytest
from distributed import Client, LocalCluster

from oddsbook.generator import cluster as cluster_module
from oddsbook.generator.workers import run_jobs
from oddsbook.query import OddsbookError, open_book

from ..checkout import ROOT, TOPS

pytestmark = pytest.mark.cluster

SWEEP = "vp sweep --vary flush=5,6 --format json"


def local_cluster(workers, **options):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0", **options},
        silence_logs=60,
    )


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    return tmp_path_factory.mktemp("workers")


@pytest.fixture(scope="module")
def client(elsewhere):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(elsewhere)
        cluster = local_cluster(2)
    with cluster, Client(cluster, set_as_default=False) as connected:
        assert set(connected.run(os.getcwd).values()) == {str(elsewhere)}
        yield connected


def failure(outcome):
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (1, "", 1)
    return outcome.err


def test_a_sweep_is_the_same(cli, client):
    assert cli(SWEEP, "--scheduler", client.scheduler.address).json == cli(SWEEP).json


def test_a_simulation_is_the_same(cli, client):
    line = "bj simulate --rounds 5m --spread 8 --format json"
    assert cli(line, "--scheduler", client.scheduler.address).json == cli(line).json


def test_jobs_run_on_workers_in_bounded_batches(client):
    taken = []
    work = (taken.append(number) or os.getpid for number in range(70))
    results = run_jobs(work, None, client.scheduler.address)
    first = next(results)
    assert len(taken) == 32
    pids = [first, *results]
    assert len(pids) == 70
    assert set(pids) <= set(client.run(os.getpid).values())


def refusal_of_a_worker_after(cli, change):
    with local_cluster(1) as cluster, Client(cluster, set_as_default=False) as connected:
        connected.run(change)
        return failure(cli(SWEEP, "--scheduler", cluster.scheduler_address))


def test_another_version_is_refused(cli, tmp_path):
    info = tmp_path / "oddsbook-9.9.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: oddsbook\nVersion: 9.9\n")
    refusal = refusal_of_a_worker_after(cli, lambda: sys.path.insert(0, str(tmp_path)))
    assert "A worker has Oddsbook 9.9" in refusal


def test_other_code_of_the_same_version_is_refused(cli, tmp_path):
    for top in TOPS:
        shutil.copytree(ROOT / top, tmp_path / top, ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "generator" / "video_poker" / "sweep.py").open("a") as file:
        file.write("# Changed.\n")

    def install_the_copy():
        for top in TOPS:
            package = importlib.import_module(f"oddsbook.{top}")
            package.__spec__.origin = str(tmp_path / top / "__init__.py")

    refusal = refusal_of_a_worker_after(cli, install_the_copy)
    theirs, ours = re.findall(r"Oddsbook (\S+) \(source (\w+)\)", refusal)
    assert theirs[0] == ours[0]
    assert theirs[1] != ours[1]


def test_another_python_is_named_and_is_sent_no_bytecode(cli, monkeypatch):
    def pose_as_another_python():
        version = collections.namedtuple("Version", "major minor micro")
        sys.version_info = version(3, 99, 0)

    with local_cluster(1) as cluster, Client(cluster, set_as_default=False) as connected:
        connected.run(pose_as_another_python)
        monkeypatch.setattr("cloudpickle.dumps", lambda *_, **__: pytest.fail("cloudpickled"))
        assert "on Python 3.99, and" in failure(
            cli(SWEEP, "--scheduler", cluster.scheduler_address)
        )


def test_a_build_survives_a_lost_worker(cli, client, elsewhere, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games").mkdir()
    with open_book("here") as book:
        for pay in range(10, 16):
            book.video_poker(pays={"full_house": pay}).save(f"games/house-{pay}.toml")
        built = book.build("vp_returns", paytables=["games"])
    pids, killed = client.run(os.getpid), []

    def killing_a_busy_worker(*arguments):
        for output in run_jobs(*arguments):
            busy = [name for name, jobs in client.processing().items() if jobs]
            if busy and not killed:
                killed.append(pids[busy[0]])
                os.kill(killed[0], signal.SIGKILL)
            yield output

    monkeypatch.setattr("oddsbook.generator.workers.run_jobs", killing_a_busy_worker)
    monkeypatch.setattr("oddsbook.generator.batches._WORK_PER_GROUNDWORK", 0)
    line = "build vp_returns --paytable games --db there --format json --scheduler"
    assert cli(line, client.scheduler.address).json["built"] == built
    assert killed
    here, there = (
        json.loads((tmp_path / n / "manifest.json").read_text()) for n in ("here", "there")
    )
    assert there == here
    assert list(elsewhere.iterdir()) == []


def test_a_job_that_kills_its_worker_is_an_error():
    dying = local_cluster(1, allowed_failures=0)
    with dying as cluster, pytest.raises(OddsbookError, match="died on the same job"):
        list(run_jobs([partial(os._exit, 1)], None, cluster.scheduler_address))


def test_a_lost_scheduler_is_an_error(monkeypatch):
    monkeypatch.setattr(cluster_module, "PATIENCE_SECONDS", 2)
    with local_cluster(1) as cluster:
        results = run_jobs([partial(time.sleep, 0.2)] * 20, None, cluster.scheduler_address)
        next(results)
    with pytest.raises(OddsbookError, match="Lost the Dask scheduler"):
        list(results)


def test_no_scheduler_or_no_worker(cli, monkeypatch):
    monkeypatch.setattr(cluster_module, "PATIENCE_SECONDS", 1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
    assert "No Dask scheduler answers" in failure(cli(SWEEP, "--scheduler", address))
    assert "not both" in cli(SWEEP, "--jobs", 2, "--scheduler", address).refusal
    with local_cluster(0) as cluster:
        assert "has no workers" in failure(cli(SWEEP, "--scheduler", cluster.scheduler_address))


@pytest.mark.parametrize("address", ["", "tcp://", "127.0.0.1:port", "127.0.0.1:99999", "a b"])
def test_a_bad_address_is_refused_without_connecting(cli, monkeypatch, address):
    monkeypatch.setattr("distributed.Client", lambda *_, **__: pytest.fail("connected"))
    assert "tcp://HOST:8786" in cli(SWEEP, "--scheduler", address).refusal


def test_the_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "oddsbook[cluster]" in failure(cli(SWEEP, "--scheduler", ""))
