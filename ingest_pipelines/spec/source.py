"""A source's settings, and the values that are derived from them."""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator
from pydantic_core import PydanticKnownError

from ingest_pipelines.domain import ColumnType, Mode, Order
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec import registry
from ingest_pipelines.spec.connector import ConnectorSettings
from ingest_pipelines.spec.dagster import AssetSettings
from ingest_pipelines.spec.enrichment import Enrichment
from ingest_pipelines.spec.parent_table import ParentLink
from ingest_pipelines.spec.policies import CursorSettings, Freshness, Keep, Limits, Retry, Verify
from ingest_pipelines.spec.schedule import Schedule, When, WhenOrNever
from ingest_pipelines.spec.shape import Shape
from ingest_pipelines.spec.times import TimeFormat
from ingest_pipelines.spec.values import Duration, Names, Settings

UNWIND_GRACE = timedelta(seconds=10)
"""How long work may take to stop after its deadline."""


class Connectors(Settings):
    """A group of settings that may contain a connector. `source_model` adds a field for each connector."""

    def declared(self) -> dict[str, ConnectorSettings]:
        return {name: value for name, value in self if isinstance(value, ConnectorSettings)}


class History(Connectors):
    """Backfill settings for a feed of recent records. A connector here overrides the source's, setting by setting."""

    window: Duration
    order: Order | None = None
    reaches_back: Duration | None = None


class Reconcile(Connectors):
    """Settings for comparing a source with its upstream. A connector here gives a cheaper listing of keys."""

    schedule: WhenOrNever | None = None

    @property
    def is_off(self) -> bool:
        """Return whether the file turns the default schedule off, with `never` or with an explicit null."""
        return "schedule" in self.model_fields_set and not isinstance(self.schedule, Schedule)


class SourceSettings(Connectors):
    mode: Mode = "merge"
    key: Names = Field((), validate_default=True)
    cursor: CursorSettings | None = None
    columns: dict[str, ColumnType] = Field(default_factory=dict)
    shape: Shape = Field(default_factory=Shape)
    schema_policy: Literal["evolve", "freeze"] = Field("evolve", alias="schema")
    schedule: When | None = Field(default_factory=lambda: Schedule(cron="*/15 * * * *"))
    deadline: Duration | None = None
    platform_cap: Duration | None = None
    retry: Retry = Field(default_factory=Retry)
    freshness: Freshness = Field(default_factory=Freshness)
    max_lag: Duration | None = None
    verify: Verify = Field(default_factory=Verify)
    history: History | None = None
    reconcile: Reconcile = Field(default_factory=Reconcile)
    enrich: dict[str, Enrichment] = Field(default_factory=dict)
    indexes: tuple[Annotated[Names, Field(min_length=1)], ...] = ()
    limits: Limits = Field(default_factory=Limits)
    keep: Keep = Field(default_factory=Keep)
    description: str = ""
    temporary: bool = False
    dagster: AssetSettings = Field(default_factory=AssetSettings)

    @model_validator(mode="before")
    @classmethod
    def _with_connector_defaults(cls, given: Any) -> Any:
        for name in cls.model_fields.keys() - SourceSettings.model_fields.keys():
            if isinstance(given, dict) and isinstance(given.get(name), dict):
                given = registry.CONNECTORS.settings_class(name).with_defaults(given)
        return given

    @field_validator("key")
    @classmethod
    def _key_is_given(cls, key: Names, others: ValidationInfo) -> Names:
        if not key and others.data.get("mode", "replace") != "replace":
            raise PydanticKnownError("missing")
        return key

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if len(self.declared()) != 1:
            raise ValueError(f"a source needs exactly one connector of: {', '.join(registry.CONNECTORS.names())}")
        (upstream,) = self.declared().values()
        for part in (self, self.history, self.reconcile):
            for connector in part.declared().values() if part else ():
                connector.check_source(self)
        timed = self.cursor is not None and self.cursor.time is not None
        if upstream.capabilities().takes_until and not timed:
            raise ValueError("{until} needs a time cursor. Add cursor: {time: FIELD}")
        if self.history and not timed:
            raise ValueError("history needs a time cursor. Add cursor: {time: FIELD}")
        if self.freshness.newest_record and not (timed or self.freshness.record_time):
            raise ValueError("freshness.newest_record needs a time cursor, or a field in freshness.record_time")
        if self.mode == "snapshot" and (self.history or not self.schedule):
            raise ValueError("mode snapshot reads everything once a schedule slot: it takes a schedule and no history")
        if self.mode == "snapshot" and self.enrich:
            raise ValueError(
                "snapshots cannot be enriched. Enrich a source in merge mode, and join it in a publication"
            )
        is_reconciled = isinstance(self.reconcile.schedule, Schedule) or self.reconcile.declared()
        if self.mode == "replace" and (self.history or is_reconciled):
            raise ValueError("mode replace reads everything in each sync. Remove history and reconcile")
        if upstream.capabilities().has_log and (self.mode in ("append", "snapshot") or self.history):
            raise ValueError("changes: log keeps a table as it is upstream. Remove mode and history")
        if not self.key and (self.enrich or self.shape.children):
            raise ValueError("enrich and shape.children need a key, by which their rows are joined to the source's")
        self.shape.check_against(self.key, (self.cursor.time or self.cursor.number) if self.cursor else None)
        if self.platform_cap is not None and self.platform_cap <= UNWIND_GRACE:
            raise ValueError("platform_cap should be over 10s, the time that is left free for stopping")
        return self


def fingerprint(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Source:
    """One upstream collection. Each variant of a file is a source of its own."""

    name: str
    settings: SourceSettings
    folder: Path = Path()
    """The project's folder, which relative paths start from."""
    file: str = ""
    variant: str = ""
    deadline: timedelta | None = timedelta(seconds=60)
    """The time limit of one cycle, after environment overrides and the platform's cap."""
    secrets: Secrets = field(default_factory=Secrets, repr=False, compare=False)
    unset: tuple[str, ...] = ()
    """An error message for each variable that is missing. Only loading needs all variables."""
    written: SourceSettings | None = field(default=None, repr=False)
    """The settings with credentials left as `${NAME}`, so that rotating one changes no fingerprint."""
    sample: int | None = None
    """The most records that a sweep reads in staging."""
    parent: str = ""
    """The source that this is derived from, if it is an enrichment."""
    database: str = ""
    """The name of the source file, if this source is one of its `tables`."""
    home: Path | None = None
    shares_rate: bool = False
    """True while a scheduled reconciliation reads it, which leaves half of a declared rate to the other loads."""
    is_built: bool = False
    """Whether it stands for the table of a model or a publication, which has inputs instead of an upstream."""
    parent_table: ParentLink | None = field(default=None, repr=False)
    """The source for each of whose rows this one makes its requests."""

    @property
    def state_folder(self) -> Path:
        return self.home or self.folder / ".ingest"

    @cached_property
    def has_catalog(self) -> bool:
        return self.upstream.capabilities().has_catalog

    @cached_property
    def log(self) -> str:
        """Return the name of the change log that the source follows. Keyless tables and samples follow none."""
        follows = self.upstream.capabilities().has_log and self.settings.key and not self.sample
        return (self.database or self.name) if follows else ""

    @property
    def family(self) -> str:
        """Return the source's name without its variant suffix."""
        return self.name.removesuffix(f"_{self.variant}") if self.variant else self.name

    @property
    def load_command(self) -> str:
        if self.parent_table:  # this loads the parent first
            return f"ingest run {self.name}"
        return f"ingest enrich {self.parent}" if self.parent else f"ingest sync {self.name}"

    @property
    def upstream(self) -> ConnectorSettings:
        return next(iter(self.settings.declared().values()))

    @property
    def history_upstream(self) -> ConnectorSettings | None:
        return next(iter(self.settings.history.declared().values()), None) if self.settings.history else None

    @property
    def key_listing(self) -> ConnectorSettings | None:
        return next(iter(self.settings.reconcile.declared().values()), None)

    @property
    def time_cursor(self) -> CursorSettings | None:
        cursor = self.settings.cursor
        return cursor if cursor and cursor.time else None

    @property
    def times(self) -> TimeFormat:
        return self.settings.cursor.times if self.settings.cursor else TimeFormat()

    @property
    def identifying_fields(self) -> tuple[str, ...]:
        """Return the fields that identify a row: the key, and in append mode also the cursor's field."""
        cursor, key = self.settings.cursor, self.settings.key
        stamp = cursor and self.settings.mode == "append" and (cursor.time or cursor.number)
        return (*key, stamp) if stamp and stamp not in key else key

    @property
    def reads_whole(self) -> bool:
        """Return whether every sweep reads the whole upstream, regardless of what was read before."""
        return self.settings.mode in ("snapshot", "replace")

    @property
    def record_time(self) -> str | None:
        """Return the field that holds a record's time."""
        return self.settings.freshness.record_time or (self.time_cursor.time if self.time_cursor else None)

    @cached_property
    def freshness_limits(self) -> tuple[timedelta, timedelta]:
        """Return the ages at which to warn and to block. The defaults allow for the schedule's longest pause."""
        declared = self.settings.freshness
        pause = max(timedelta(days=1), self._longest_pause)
        warn = pause + timedelta(hours=12) if declared.warn is None else declared.warn
        block = max(pause + timedelta(hours=24), warn) if declared.block is None else declared.block
        return min(warn, block), block

    @property
    def _longest_pause(self) -> timedelta:
        """Return the longest time between loads. A source is as old as its parent table, so their pauses add up."""
        own = self.settings.schedule.longest_pause() if self.settings.schedule else timedelta(0)
        return own + self.parent_table.source._longest_pause if self.parent_table else own

    @cached_property
    def definition_hash(self) -> str:
        return fingerprint((self.written or self.settings).model_dump(mode="json", exclude_defaults=True))

    @cached_property
    def upstream_hash(self) -> str:
        """Return a hash that changes whenever the stored cursor no longer describes what has been read."""
        settings = self.written or self.settings
        cursor = settings.cursor and settings.cursor.model_dump(include={"time", "number", "token", "start"})
        return fingerprint(
            [{name: connector.identity() for name, connector in settings.declared().items()}, cursor, self._content]
        )

    @property
    def _content(self) -> Any:
        """Return the shape settings that affect stored values. When they change, all rows must be read again."""
        return (self.written or self.settings).shape.model_dump(exclude={"rename"}, exclude_defaults=True)

    @cached_property
    def sweep_hash(self) -> str:
        """Return a hash that changes whenever stored resume tokens become invalid."""
        parts = {*self.settings.declared(), "key", "mode", "cursor", "history", "reconcile", "shape"}
        return fingerprint(
            (self.written or self.settings).model_dump(mode="json", include=parts, exclude_defaults=True)
        )

    @property
    def approvable_config(self) -> dict[str, str]:
        """Return the settings that publications depend on. Changing any of them needs an approval."""
        settings = self.written or self.settings
        config = {"upstream": fingerprint([self._upstream_identities, self._content])}
        for name in ("freshness", "verify", "schedule"):
            group = getattr(settings, name)
            config[name] = self.secrets.hide(group.model_dump_json(exclude_defaults=True)) if group else "none"
        if self.parent_table:  # the parent's name is left out, so that a rename needs no approval
            config["parent"] = self.parent_table.source.approvable_config["upstream"]
        return config | self.upstream.approvable_config()

    @property
    def upstream_parts(self) -> dict[str, str]:
        """Return a hash of each setting behind `approvable_config["upstream"]`, by the name that messages give it."""
        shape = {f"shape.{name}": fingerprint(value) for name, value in self._content.items()}
        return {"its upstream": fingerprint(self._upstream_identities), **shape}

    @property
    def _upstream_identities(self) -> list[Any]:
        settings = self.written or self.settings
        groups = filter(None, (settings, settings.history))
        return [part.identity() for group in groups for part in group.declared().values()]

    def require_variables(self) -> None:
        if self.unset:
            raise DefinitionError("\n".join(self.unset), code="variable")
