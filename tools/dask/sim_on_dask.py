"""Runs `fracas sim` in shards on a Dask cluster, and merges them into exactly the unsharded result.

    python sim_on_dask.py --scheduler tcp://HOST:8786 --shards 64 --json -- shooter --runs 100000

Each worker needs the same `fracas`, and the pack at the same path. Dask runs a lost worker's shards again.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from distributed import Client, KilledWorker, as_completed


class ShardError(Exception):
    """A shard that `fracas` refused to run."""


def run_shard(shard: int, shards: int, fracas: str, sim: list[str]) -> bytes:
    # Dask already gives each core a task.
    command = [fracas, "sim", *sim, "--threads", "1", "--shard", f"{shard}/{shards}"]
    done = subprocess.run(command, check=False, capture_output=True)
    if done.returncode != 0:
        raise ShardError(f"shard {shard}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def simulate(client: Client, fracas: str, shards: int, sim: list[str], output: list[str]) -> int:
    """Gives the exit code of `fracas merge`, which prints the report."""
    futures = client.map(run_shard, range(1, shards + 1), shards=shards, fracas=fracas, sim=sim, pure=False, retries=2)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(number)) for number in range(shards)]
        # Each is kept as it arrives, so that losing a worker loses only what it was doing.
        for path, (_, shard) in zip(paths, as_completed(futures, with_results=True), strict=True):
            path.write_bytes(shard)
        return subprocess.run([fracas, "merge", *paths, *output], check=False).returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scheduler", required=True, help="the address of a Dask scheduler")
    parser.add_argument("--shards", type=int, default=64, help="how many parts to cut the batch into")
    parser.add_argument("--fracas", default="fracas", help="the command, here and on the workers")
    parser.add_argument("--json", action="store_true", help="report as JSON")
    parser.add_argument("--html", help="also write a web page")
    parser.add_argument("--csv", help="also write every number as CSV")
    parser.add_argument("sim", nargs="+", help="after `--`, the pack and the other arguments of `fracas sim`")
    args = parser.parse_args()
    if args.shards < 1:
        parser.error("--shards must be 1 or more")
    output = [f"--{name}={path}" for name, path in (("html", args.html), ("csv", args.csv)) if path]
    try:
        with Client(args.scheduler) as client:
            return simulate(client, args.fracas, args.shards, args.sim, output + ["--json"] * args.json)
    except (ShardError, KilledWorker, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
