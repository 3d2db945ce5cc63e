"""The project folder as a long-running process sees it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Self

import dagster as dg

from ingest_pipelines.destinations.delivery import DeliveryReport
from ingest_pipelines.destinations.reconciliation import ReconciliationReport
from ingest_pipelines.domain import Verdict
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results.models import ModelOutcome
from ingest_pipelines.operations.sources.loads import Loaded, Progress
from ingest_pipelines.publish.publisher import Attempt
from ingest_pipelines.spec.loader.config_fingerprint import config_fingerprint


@dataclass(frozen=True)
class AssetData:
    """What `IngestProject.get_asset_spec` is told about an asset."""

    name: str
    """The name of the source, enrichment, model, publication or destination."""
    kind: str
    """`source`, `enrichment`, `model`, `publication` or `destination`."""
    table: str | None
    """The delivered table, if the asset is one of a destination's."""
    default_spec: dg.AssetSpec
    """The key, group, owners and tags that the YAML files give it."""


@dataclass
class Notes:
    """The outcomes of the steps that ran in this process, by name. `ingest run` reports them."""

    loads: dict[str, Loaded] = field(default_factory=dict)
    verdicts: dict[str, tuple[Verdict, ...]] = field(default_factory=dict)
    comparisons: dict[str, Loaded] = field(default_factory=dict)
    """The last cycle of the reconciliation of each source."""
    holds: dict[str, Verdict | None] = field(default_factory=dict)
    """Why a source's latest revision was not verified. A finding holds it although no gate blocks."""
    builds: dict[str, ModelOutcome] = field(default_factory=dict)
    attempts: dict[str, Attempt] = field(default_factory=dict)
    deliveries: dict[str, DeliveryReport] = field(default_factory=dict)
    reconciliations: dict[str, ReconciliationReport] = field(default_factory=dict)
    errors: dict[str, IngestError] = field(default_factory=dict)
    interrupted: bool = False


@dataclass
class TablesOfARun:
    """Shares one load or one build among the steps of a run.

    The first step loads all of a file's tables, or builds all the models, and the others report their own outcome.
    """

    run_id: str = ""
    loads: dict[str, Loaded] = field(default_factory=dict)
    verdicts: dict[str, tuple[Verdict, ...]] = field(default_factory=dict)
    builds: dict[str, ModelOutcome] = field(default_factory=dict)
    began: datetime | None = None

    def of(self, run_id: str) -> Self:
        if run_id != self.run_id:
            self.run_id, self.loads, self.verdicts, self.builds, self.began = run_id, {}, {}, {}, None
        return self


class LiveProject:
    """Gives each run and tick a context that has the latest edits. Unchanged files are not parsed again."""

    def __init__(
        self,
        folder: Path,
        context: Context | None = None,
        progress: Progress | None = None,
        get_asset_spec: Callable[[AssetData], dg.AssetSpec] = lambda data: data.default_spec,
        default_group: str | None = None,
    ) -> None:
        self.default_group = default_group
        """The group of every asset whose files name none. Without it, each kind of asset has a group."""
        self.job_members: dict[str, Sequence[str]] = {}
        """The nodes or outputs that each asset job works on."""
        self.get_asset_spec = get_asset_spec
        self.asset_keys: dict[tuple[str, str | None], dg.AssetKey] = {}
        """The keys that have been handed out, by name and delivered table."""
        self.folder = folder.resolve()
        self.notes, self.progress = Notes(), progress
        self.tables = TablesOfARun()
        self._fixed = context
        self._cached: tuple[str, Context] | None = None
        self._kept: tuple[object, dg.DagsterInstance] | None = None

    def context(self) -> Context:
        if self._fixed:
            return self._fixed
        config, cached = self.config_fingerprint(), self._cached
        if cached is None or cached[0] != config or cached[1].catalog.environment.may_have_changed():
            self._cached = cached = (config, Context(self.folder))
        return cached[1]

    def config_fingerprint(self) -> str:
        return config_fingerprint(self.folder)

    def instance_for(self, tick: dg.SensorEvaluationContext) -> dg.DagsterInstance:
        """Return an instance that is kept between ticks, since opening one is the main cost of an idle tick."""
        reference, kept = tick.instance_ref, self._kept
        if reference is None:  # the caller has opened it
            return tick.instance
        if kept is None or kept[0] != reference:
            self._kept = kept = (reference, dg.DagsterInstance.from_ref(reference))
        return kept[1]
