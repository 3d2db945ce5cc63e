"""The project's Dagster instance, with the settings that variables choose."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dagster as dg
import yaml

from ingest_pipelines.errors import DefinitionError, IngestError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.orchestration._compat import compute_logs_off
from ingest_pipelines.orchestration.deployment.storage import STORAGE, home, own_schema
from ingest_pipelines.orchestration.runs import BACKFILL, WORK
from ingest_pipelines.spec.loader.environment import read_environment
from ingest_pipelines.store import locks

BROKER, MAX_RUNS = "INGEST_BROKER_URL", "INGEST_MAX_RUNS"
_STORAGE_FOR_DAGSTER = "DAGSTER_POSTGRES_URL"
_HEADER = "# Written at each start, from the project's variables. Edits are lost.\n"


@dataclass(frozen=True)
class Deployment:
    storage: str | None = None
    broker: str | None = None
    max_runs: int = 10

    @classmethod
    def of(cls, environment: Mapping[str, str]) -> "Deployment":
        storage, broker, runs = (environment.get(name, "").strip() for name in (STORAGE, BROKER, MAX_RUNS))
        if storage and not re.match(r"postgres(ql)?(\+\w+)?://", storage):
            raise DefinitionError(f"{STORAGE} should start with postgresql://. Unset it to keep Dagster's data here.")
        if runs and not (re.fullmatch(r"[0-9]{1,4}", runs) and int(runs)):
            raise DefinitionError(f"{MAX_RUNS} is {runs!r}. Set it to a whole number from 1, such as 10.")
        if broker and not broker.startswith(("redis://", "rediss://")):
            raise DefinitionError(f"{BROKER} should start with redis://. Unset it to run everything on this machine.")
        if broker and not (storage and environment.get("INGEST_STORE_URL", "").strip()):
            raise DefinitionError(
                f"{BROKER} sends runs to workers, which must share PostgreSQL. Set INGEST_STORE_URL and {STORAGE} too."
            )
        if broker and not (find_spec("dagster_celery") and find_spec("redis")):
            raise DefinitionError(f"{BROKER} needs the celery extra: pip install 'ingest-pipelines[celery]'")
        return cls(storage or None, broker or None, int(runs) if runs else cls.max_runs)

    def settings(self) -> dict[str, Any]:
        """Return the content of `dagster.yaml`. It names variables and holds no URL, because the UI shows it."""
        limits = [
            {"key": WORK, "value": {"applyLimitPerUniqueValue": True}, "limit": 1},
            {"key": BACKFILL, "limit": max(1, self.max_runs // 2)},
        ]
        ticks = {"skipped": 1, "failure": 30, "success": 30}
        found: dict[str, Any] = {
            "telemetry": {"enabled": False},
            "nux": {"enabled": False},
            "concurrency": {"runs": {"max_concurrent_runs": self.max_runs, "tag_concurrency_limits": limits}},
            "run_monitoring": {"enabled": True, "start_timeout_seconds": 300, "max_resume_run_attempts": 0},
            **compute_logs_off(),
            "retention": {"sensor": {"purge_after_days": ticks}, "schedule": {"purge_after_days": 30}},
        }
        if self.storage:
            found["storage"] = {"postgres": {"postgres_url": {"env": _STORAGE_FOR_DAGSTER}}}
        if self.broker:
            urls = {"broker": {"env": BROKER}, "backend": {"env": BROKER}}
            found["run_launcher"] = {"module": "dagster_celery.launcher", "class": "CeleryRunLauncher", "config": urls}
        return found


@contextmanager
def open_instance(context: Context) -> Iterator[dg.DagsterInstance]:
    """Open the instance. Inside the block, this process and its children have the variables that its settings name."""
    deployment, folder = Deployment.of(context.catalog.environment), home(context)
    # What `.env` holds is left out, so that each run reads the file as it is then.
    on_disk = read_environment(context.folder)
    variables = {name: value for name, value in context.catalog.environment.items() if on_disk.get(name) != value}
    variables |= {"DAGSTER_HOME": str(folder), "DAGSTER_DISABLE_TELEMETRY": "1", "INGEST_PROJECT": str(context.folder)}
    if deployment.broker:
        variables[BROKER] = deployment.broker
    before = dict(os.environ)
    try:
        # Two processes must not initialise Dagster's storage at the same time.
        with context.open_store() as store, store.locked(locks.DAGSTER_START):
            if deployment.storage:
                variables[_STORAGE_FOR_DAGSTER] = own_schema(deployment.storage)
            os.environ.update(variables)
            _write_settings(folder, deployment)
            instance = dg.DagsterInstance.from_config(str(folder))
        with instance:
            yield instance
    finally:
        for name in variables:
            os.environ.pop(name, None)
        os.environ.update({name: before[name] for name in variables if name in before})


def _write_settings(folder: Path, deployment: Deployment) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "dagster.new").write_text(_HEADER + yaml.safe_dump(deployment.settings(), sort_keys=False))
        (folder / "dagster.new").replace(folder / "dagster.yaml")
    except OSError as error:
        raise IngestError(f"Dagster's home {folder} cannot be written: {error.strerror}. Check the disk.") from None
