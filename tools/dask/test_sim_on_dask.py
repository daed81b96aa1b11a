"""The driver on two workers on loopback. FRACAS names the binary."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster

FRACAS = os.environ.get("FRACAS", "fracas")
SIM = [str(Path(__file__).parents[2] / "crates/fracas-cli/template"), "--runs", "24"]


@pytest.fixture
def drive():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", protocol="tcp", dashboard_address=None, scheduler_port=0
    ) as cluster:
        driver = [sys.executable, Path(__file__).with_name("sim_on_dask.py"), "--scheduler", cluster.scheduler_address]
        yield lambda fracas, *sim: subprocess.run(
            [*driver, "--fracas", fracas, "--shards", "6", "--json", "--", *sim],
            check=False,
            capture_output=True,
            timeout=200,
        )


def test_the_result_is_the_unsharded_one_even_if_a_worker_dies(drive, tmp_path):
    # The first time that shard 4 runs, it kills the worker that started it.
    wrapper = tmp_path / "fracas"
    wrapper.write_text(
        f'#!/bin/sh\ncase "$*" in *4/6) mkdir "{tmp_path}/died" && kill -9 $PPID && exit 1;; esac\nexec "{FRACAS}" "$@"\n'
    )
    wrapper.chmod(0o755)
    done = drive(wrapper, *SIM)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "died").exists()
    assert done.stdout == subprocess.check_output([FRACAS, "sim", *SIM, "--json"])


def test_a_refused_shard_says_why(drive):
    done = drive(FRACAS, *SIM, "--scenario", "ambsh")
    assert done.returncode == 1
    assert b"did you mean `ambush`?" in done.stderr and b"Traceback" not in done.stderr
