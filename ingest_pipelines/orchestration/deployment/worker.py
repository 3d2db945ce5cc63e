"""The Celery worker that `ingest up --worker` starts. Its one argument is how many runs it executes at once."""

import os
import socket
import sys

from dagster_celery.make_app import make_app
from dagster_celery.tasks import create_execute_job_task

from ingest_pipelines.orchestration.deployment.instance import BROKER


def main(concurrency: str) -> None:
    app = make_app({"broker": os.environ[BROKER], "backend": os.environ[BROKER]})  # type: ignore[no-untyped-call]
    app.conf.update(
        worker_max_tasks_per_child=1,  # a process keeps the definitions that it has loaded, and would miss an edit
        worker_prefetch_multiplier=1,
        worker_disable_prefetch=True,  # a run that waits inside a worker is lost with it
        result_expires=30 * 86400,  # Dagster fails a run whose task the backend has forgotten
    )
    create_execute_job_task(app)
    name = f"{os.getpid()}@{socket.gethostname()}"
    options = ("--queues=dagster", "--loglevel=warning", "--without-gossip", "--without-mingle")
    app.worker_main(["--quiet", "worker", f"--concurrency={concurrency}", f"--hostname={name}", *options])


if __name__ == "__main__":
    main(sys.argv[1])
