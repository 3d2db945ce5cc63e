"""Runs many schedules, each on a new store, and prints the seeds of those that break the promise."""

import argparse
import logging
import os
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.simulation.schedule import Schedule


def failure(server, seed):
    logging.disable()
    with tempfile.TemporaryDirectory() as folder, postgres.database(server) if server else nullcontext() as url:
        try:
            Schedule(Scratch(Path(folder), url), seed).run()
        except Exception as error:  # noqa: BLE001 - it is printed, and the other seeds go on
            return f"Seed {seed}: {''.join(traceback.format_exception(error, limit=-1)[1:])}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--schedules", type=int, default=10_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--postgres", action="store_true", help="use a throw-away PostgreSQL server as the store")
    options, failed = parser.parse_args(), 0
    seeds = range(options.first_seed, options.first_seed + options.schedules)
    with postgres.cluster() if options.postgres else nullcontext() as server, ProcessPoolExecutor(options.jobs) as pool:
        for report in filter(None, pool.map(partial(failure, server), seeds)):
            failed += 1
            print(report, flush=True)
    print(f"{len(seeds) - failed} of {len(seeds)} schedules kept the promise.")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
