"""A dataset in BigQuery. Rows go there as Parquet, by load jobs."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from google.api_core.client_options import ClientOptions
from google.api_core.exceptions import Forbidden, GoogleAPICallError, GoogleAPIError, NotFound
from google.auth.credentials import AnonymousCredentials
from google.cloud import bigquery
from google.oauth2.service_account import Credentials

from ingest_pipelines.destinations.hashing import MODULUS
from ingest_pipelines.destinations.kinds.sql import KEYS, RACE, scratch_name
from ingest_pipelines.destinations.kinds.staging import parquet_files
from ingest_pipelines.destinations.kinds.warehouse import ExistingColumn, Redefinition, TableWrite, WarehouseWriter
from ingest_pipelines.destinations.settings import BigQuery
from ingest_pipelines.domain import ColumnType
from ingest_pipelines.domain.changeset import Batches, Changeset, Field
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.runtime.deadline import Deadline

_REQUEST_TIMEOUT = 120.0
_LONGEST_JOB = timedelta(hours=6)
_STAGING_LASTS = timedelta(days=1)
"""A staging table expires by itself, in case its delivery is killed."""
_SCALE_OF_NUMERIC = 9
_LEGACY_TYPES = {"INTEGER": "INT64", "FLOAT": "FLOAT64", "BOOLEAN": "BOOL"}
_UPDATES_PER_WINDOW, _WINDOW_SECONDS = 5, 10.0
"""BigQuery allows a table five updates in ten seconds."""
_RATE_LIMITED = ("rateLimitExceeded", "jobRateLimitExceeded")
_RETRIES = 5
_TABLES_PER_TRANSACTION = 98
"""A transaction can change 100 tables, two of which hold the records and the freshness."""
_CHARACTERS_PER_TRANSACTION = 700_000
"""A query can have 1,024,000 characters. The rest is left for the bookkeeping."""


@contextmanager
def connect(settings: BigQuery, folder: Path, deadline: Deadline) -> Iterator["BigQueryWriter"]:
    credentials: Any = None  # the application's default ones
    if settings.credentials_file:
        credentials = Credentials.from_service_account_file(folder / settings.credentials_file)  # type: ignore[no-untyped-call]
    if (settings.endpoint or "").startswith("http://"):  # plain HTTP means an emulator, which must not be sent a token
        credentials = AnonymousCredentials()  # type: ignore[no-untyped-call]
    options = ClientOptions(api_endpoint=settings.endpoint)
    client = bigquery.Client(settings.project, credentials, location=settings.location, client_options=options)
    with closing(client), ExitStack() as staged:
        yield BigQueryWriter(client, f"{settings.project}.{settings.dataset}", deadline, staged)


class BigQueryWriter(WarehouseWriter):
    types: ClassVar[Mapping[ColumnType, str]] = {
        "integer": "INT64",
        "float": "FLOAT64",
        "text": "STRING",
        "boolean": "BOOL",
        "timestamp": "TIMESTAMP",
        "date": "DATE",
        "json": "STRING",
        "uuid": "STRING",
        "binary": "BYTES",
    }
    now = "current_timestamp()"

    def __init__(self, client: Any, dataset: str, deadline: Deadline, staged: ExitStack) -> None:
        self._client, self._dataset, self._deadline, self._staged = client, dataset, deadline, staged
        self._updated_at = defaultdict[str, list[float]](list)

    @property
    def _seconds(self) -> float:
        self._deadline.check()
        return min(self._deadline.remaining(), _LONGEST_JOB.total_seconds())

    @property
    def _limits(self) -> dict[str, Any]:
        seconds = min(self._seconds, _REQUEST_TIMEOUT)
        return {"timeout": seconds, "retry": bigquery.DEFAULT_RETRY.with_timeout(seconds)}

    def run(self, sql: str) -> Sequence[Sequence[Any]]:
        return list(self.stream(sql))

    def stream(self, select: str) -> Iterator[Sequence[Any]]:
        rows = self._complete(lambda: self._client.query(select, job_retry=None, **self._limits), job_retry=None)
        return (row.values() for row in rows)

    def hash_of(self, values: Sequence[str]) -> str:
        named = ", ".join(f"{value} as c{at}" for at, value in enumerate(values))
        return f"farm_fingerprint(to_json_string(struct({named})))"

    def checksum_of(self, relation: str, fields: Sequence[Field]) -> int:
        """Sum the two halves of the hashes apart, because a sum of INT64 fails when it overflows."""
        hashes = f"select {self.row_hash(fields)} as row_hash from {relation}"
        ((high, low),) = self.run(f"select sum(row_hash >> 32), sum(row_hash & {2**32 - 1}) from ({hashes})")
        return (int(high or 0) * 2**32 + int(low or 0)) % MODULUS

    def _complete(self, start: Callable[[], Any], **options: Any) -> Any:
        """Return a job's result. Retry it if it hit a rate limit, which other clients share."""
        for _ in range(_RETRIES):
            job = start()
            try:
                return job.result(timeout=self._seconds, **options)
            except GoogleAPICallError as error:
                if not any(cause.get("reason") in _RATE_LIMITED for cause in error.errors):
                    raise
                job.reload(**self._limits)
                if not job.error_result:  # Only our request failed, so the job may yet commit.
                    raise
            self._deadline.sleep(_WINDOW_SECONDS)
        return start().result(timeout=self._seconds, **options)

    @contextmanager
    def _updating(self, table: str) -> Iterator[None]:
        """Wait until a table may be updated once more."""
        times = self._updated_at[table]
        if len(times) >= _UPDATES_PER_WINDOW:
            self._deadline.sleep(max(0.0, times[-_UPDATES_PER_WINDOW] + _WINDOW_SECONDS - time.monotonic()))
        yield
        times.append(time.monotonic())

    def alter(self, table: str, change: str) -> None:
        with self._updating(table):
            super().alter(table, change)

    def extend_view(self, view: str, select: str) -> None:
        """Update the view in place, because replacing it would remove its grants."""
        updated = bigquery.Table(f"{self._dataset}.{view}")
        updated.view_query = select
        self._client.update_table(updated, ["view_query"], **self._limits)

    def quote(self, name: str) -> str:
        return f"`{name}`"

    def literal(self, value: str | int | datetime | None) -> str:
        if isinstance(value, str):
            return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
        return super().literal(value)

    def type_of(self, field: Field) -> str:
        if field.scale is None:
            return self.types[field.type]
        return "NUMERIC" if field.scale == _SCALE_OF_NUMERIC else "BIGNUMERIC"

    def qualified(self, table: str) -> str:
        return self.quote(f"{self._dataset}.{table}")

    def columns(self, tables: Sequence[str]) -> dict[str, list[str]]:
        existing = {}
        for table in tables:
            with suppress(NotFound):
                existing[table] = list(self.describe(table))
        return existing

    def describe(self, table: str) -> dict[str, ExistingColumn]:
        schema = self._client.get_table(f"{self._dataset}.{table}", **self._limits).schema
        return {field.name: _existing_column(field.to_api_repr()) for field in schema}

    def _row_policies(self, table: str) -> list[str]:
        """Return the names of a table's row access policies. The client library has no method for this request."""
        path = f"{bigquery.TableReference.from_string(f'{self._dataset}.{table}').path}/rowAccessPolicies"
        try:
            listed = self._client._call_api(method="GET", path=path, **self._limits)
        except Forbidden as error:
            raise DestinationError(
                "it may not list row access policies, which it must do before it replaces a table. "
                f"Grant it bigquery.rowAccessPolicies.list on the dataset ({error.message})"
            ) from None
        return [policy["rowAccessPolicyReference"]["policyId"] for policy in listed.get("rowAccessPolicies", [])]

    def must_redefine(self, changeset: Changeset, columns: Mapping[str, ExistingColumn], change: Redefinition) -> bool:
        """Replace only a table that has no policy, because replacing removes them all."""
        policies = self._row_policies(changeset.table)
        protected = [f"the policy {column.policy} from {name}" for name, column in columns.items() if column.policy]
        if not (policies or protected):
            return True
        if not change.obsolete:
            return False
        if policies:
            raise DestinationError(
                f"the columns of {changeset.table} must change, and that would remove its row access policy "
                f"{policies[0]}. Nothing was changed. Create the table again, empty and with its policies, "
                f"without {', '.join(change.obsolete)}"
                + f", and add {self.definitions(change.missing)}"
                * bool(change.missing)
            )
        raise self.policy_refusal(changeset, change, protected[0])

    def redefine(self, changeset: Changeset, change: Redefinition, staged: str) -> None:
        self.run(f"create or replace table {self.qualified(changeset.table)} as select * from {staged}")

    def _has_dataset(self) -> bool:
        with suppress(NotFound):
            return bool(self._client.get_dataset(self._dataset, **self._limits))
        return False

    def create_schema(self) -> None:
        if not self._has_dataset():
            self._client.create_dataset(self._dataset, exists_ok=True, **self._limits)

    def _scratch_table(self, fields: Sequence[Field]) -> Any:
        schema = [bigquery.SchemaField(field.name, self.type_of(field)) for field in fields]
        table = bigquery.Table(f"{self._dataset}.{scratch_name()}", schema)
        table.expires = datetime.now(UTC) + _STAGING_LASTS
        with self._updating(table.table_id):
            self._client.create_table(table, **self._limits)
        self._staged.callback(self._drop, table)
        return table

    def _drop(self, table: Any) -> None:
        with suppress(GoogleAPIError, OSError):  # it expires by itself
            self._client.delete_table(table, timeout=_REQUEST_TIMEOUT, retry=None)

    def stage(self, fields: Sequence[Field], rows: Batches) -> str:
        table = self._scratch_table(fields)
        for file in parquet_files(rows, [field.name for field in fields]):
            with self._updating(table.table_id):
                self._complete(partial(self._start_load, file, table))
        return self.qualified(table.table_id)

    def _start_load(self, file: Path, table: Any) -> Any:
        config = bigquery.LoadJobConfig(source_format="PARQUET", write_disposition="WRITE_APPEND", schema=table.schema)
        with file.open("rb") as data:
            return self._client.load_table_from_file(data, table, job_config=config, timeout=self._limits["timeout"])

    def transactions(self, writes: Sequence[TableWrite]) -> list[list[TableWrite]]:
        groups: list[list[TableWrite]] = [[]]
        tables = characters = 0
        for write in writes:
            size = sum(map(len, (*write.statements, self.literal(write.before), self.literal(write.record))))
            tables, characters = tables + bool(write.statements), characters + size
            if groups[-1] and (tables > _TABLES_PER_TRANSACTION or characters > _CHARACTERS_PER_TRANSACTION):
                groups.append([])
                tables, characters = bool(write.statements), size
            groups[-1].append(write)
        return groups

    def commit(self, writes: Sequence[TableWrite], statements: Sequence[str]) -> None:
        """Run one script. It goes on if its client dies, so it checks the records itself.

        It need not count rows, because BigQuery refuses DML from anyone who cannot see them all.
        """
        guard = f"select case when ({self.mismatches(writes)}) = 0 then 0 else error('{RACE}') end"
        changes = (statement for write in writes for statement in write.statements)
        self.run(";\n".join(["begin transaction", guard, *changes, *statements, "commit transaction"]))

    def check(self) -> None:
        self.run("select 1")
        if self._has_dataset():
            self._row_policies(self._scratch_table(KEYS).table_id)


def _existing_column(field: Mapping[str, Any]) -> ExistingColumn:
    tags = (field.get("policyTags") or {}).get("names", [])
    policies = [*tags, *(policy["name"] for policy in field.get("dataPolicies") or [])]
    return ExistingColumn(_LEGACY_TYPES.get(field["type"], field["type"]), next(iter(policies), None))
