"""A model as an asset downstream of its inputs. However it is launched, it is built from verified revisions only."""

import textwrap
from collections.abc import Iterator, Sequence

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import models, outputs
from ingest_pipelines.orchestration.defs import checks, metadata, present
from ingest_pipelines.orchestration.defs.jobs import BUILD
from ingest_pipelines.orchestration.defs.sources import Result
from ingest_pipelines.orchestration.defs.specs import asset_key, asset_spec, definition_of, described, ports
from ingest_pipelines.orchestration.defs.steps import failure, step
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.spec.model import Model


def model_asset(
    project: LiveProject, name: str, model: Model | UsageError, inputs: Sequence[str]
) -> dg.AssetsDefinition:
    if isinstance(model, Model):
        description, kinds = _description(model), {"sql" if model.sql else "python"}
    else:
        description, kinds = metadata.broken(model), {"broken"}
    spec = described(asset_spec(project, name), description, kinds)

    @dg.multi_asset(
        name=f"{name}__build",
        **ports(project, spec, inputs),
        check_specs=checks.specs(spec.key, checks.gates_of(project.context().graph, name)),
        can_subset=True,
    )
    def asset(context: dg.AssetExecutionContext):  # type: ignore[no-untyped-def]  # Dagster reads a return type as outputs
        with step(project, context.op_execution_context, name) as ours:
            yield from _execute(project, context, ours, name)

    return asset


def _description(model: Model) -> str:
    text = model.settings.description or f"The model in `{model.file}`, built once its inputs are verified."
    code = textwrap.indent(model.sql.text.strip(), "    ") if model.sql else f"It calls `{model.settings.python}`."
    return model.secrets.hide(f"{text}\n\n{code}")


def _execute(project: LiveProject, dagster: dg.AssetExecutionContext, context: Context, name: str) -> Iterator[Result]:
    outcome = _build(project, dagster, context, name) if dagster.selected_asset_keys else None
    with context.open_store() as store:
        shown = present.of_node(project, store, name)
    if outcome and not outcome.held_by:
        dagster.log.info(outcome.describe())
        yield dg.MaterializeResult(asset_key=shown.key, metadata=shown.metadata)
    yield from checks.selected(dagster, shown.checks)
    if outcome and outcome.held_by:
        raise failure(f"{name} is held: {outcome.held_by.reason} Next: {outcome.held_by.next_step}")


def _build(project: LiveProject, dagster: dg.AssetExecutionContext, context: Context, name: str) -> models.ModelOutcome:
    """Build a model. In the models' own job, the first step builds all the selected ones in one pass."""
    shared = project.tables.of(dagster.run.run_id)
    if error := broken_upstream(context, name):
        raise error
    if name not in shared.builds:
        selected = dagster.job_def.asset_layer.executable_asset_keys if dagster.job_name == BUILD else set()
        others = [other for other in context.catalog.model_names if asset_key(project, other) in selected]
        names = context.graph.in_order([name, *(other for other in others if not broken_upstream(context, other))])
        with outputs.verifying(context) as store:
            shared.builds |= models.build(context, store, names)
        project.notes.builds |= shared.builds
    return shared.builds[name]


def broken_upstream(context: Context, name: str) -> UsageError | None:
    """Return the error of the first broken definition among a model and all that it reads."""
    names = (node.name for node in context.graph.upstream([name]) if node.has_revisions)
    definitions = (definition_of(context.catalog, name) for name in names)
    return next((definition for definition in definitions if isinstance(definition, UsageError)), None)
