"""Run as a program: publish, and die by SIGKILL just before the given step, counting every change to store or disk."""

import os
import signal
import sys
from itertools import count
from pathlib import Path

from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import publications
from ingest_pipelines.store.backends.database import Database


def publish_until(last):
    steps, run = count(1), Database.run

    def step():
        if next(steps) == last:
            os.kill(os.getpid(), signal.SIGKILL)

    def on_disk(event, arguments):
        changes = event in ("os.rename", "os.symlink", "os.link", "os.rmdir", "shutil.rmtree")
        if changes or (event == "open" and "published" in str(arguments[0]) and "w" in str(arguments[1])):
            step()

    def in_store(database, sql):
        if sql == "commit":
            step()
        return run(database, sql)

    Database.run = in_store
    sys.addaudithook(on_disk)
    return publications.publish(Context(Path.cwd()), "report").published


if __name__ == "__main__":
    import jinja2  # noqa: F401 - imported once here, rather than in every child
    import pandas  # noqa: F401
    import pyarrow.parquet  # noqa: F401

    for line in sys.stdin:
        if not (child := os.fork()):
            os._exit(int(not publish_until(int(line))))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
