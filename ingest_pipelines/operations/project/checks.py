"""Finding what is wrong with a project before a run does. Nothing is stored, sent or migrated."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from typing import Any

from ingest_pipelines.connectors.python.settings import Python
from ingest_pipelines.connectors.sql.settings import Sql, database_tables
from ingest_pipelines.connectors.stripe.settings import Stripe
from ingest_pipelines.destinations import ownership
from ingest_pipelines.destinations.connection import connected
from ingest_pipelines.errors import DeadlineError, DefinitionError, IngestError, UsageError, UserCodeError
from ingest_pipelines.graph.structure import Output
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project.contract import undocumented_variables, weaknesses
from ingest_pipelines.operations.project.notifications import check_delivery
from ingest_pipelines.operations.project.probes import Level, Result, probe
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.tasks import file_digest
from ingest_pipelines.runtime.user_code import UserCode
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store, connect, migrations
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.sources import SourceState
from ingest_pipelines.sync.normalize.schema import conform
from ingest_pipelines.sync.state.abandoned_logs import abandoned_logs

_SECONDS_TO_LOAD = _SECONDS_TO_CONNECT = 120


@dataclass(frozen=True)
class Checked:
    results: Sequence[Result]

    @property
    def exit_code(self) -> int:
        levels = {result.level for result in self.results}
        return 2 if "invalid" in levels else int("failed" in levels)

    def as_json(self) -> dict[str, Any]:
        return {"outcome": "failed" if self.exit_code else "ok", "checks": list(map(vars, self.results))}


def check(context: Context, names: Sequence[str] = (), *, live: bool = False) -> Checked:
    """Check the named definitions, or all of them. The project's settings and its store are always checked."""
    offline = context.catalog.offline
    if live and offline:
        raise UsageError("Choose one of --live and --offline.")
    sources, outputs = _chosen(context, names)
    with ExitStack() as held:
        store, stored = _store(context, held)
        states = store.sources.all() if store else {}
        paused = [name for name, state in states.items() if state.pause]
        results = [*_project(context), *stored]
        for name in sources:
            results += _source(context, name, store, live=live and name not in paused)
            results += _remarks(name, states.get(name, SourceState()))
        called = [] if offline else [name for name in sources if name not in paused]
        is_store_known = stored[0].level == "ok"  # it is open, or there is none yet
        results += _databases(context, called, store, live=live, is_store_known=is_store_known)
        if not live:  # a probe finds the same
            results += _readers_of_the_store(context, called)
        for name in context.catalog.model_names:
            results += _model(context, name, store) if not names or name in names else ()
        check_output = {"publication": _publication, "destination": _destination}
        for output in outputs:
            results += check_output[output.kind](context, output.name, store, live=live)
    if offline:
        results = [replace(result, level="note") if result.code == "variable" else result for result in results]
    return Checked(list(dict.fromkeys(results)))


def _remarks(name: str, state: SourceState) -> Iterator[Result]:
    yield from (Result(name, "assumption", "note", f"Assumed: {text}") for text in state.assumptions)
    if state.pause:
        yield Result(name, "read", "note", f"Its upstream is not called. {state.pause.describe(name)}")


def _chosen(context: Context, names: Sequence[str]) -> tuple[list[str], list[Output]]:
    """Return the loaded nodes and the outputs to check. Without names, that is all of them."""
    catalog, graph = context.catalog, context.graph
    catalog.require_names(names)
    members = (member for name in names if name in catalog.loadable_names for member in catalog.members(name))
    sources = dict.fromkeys(members if names else (node.name for node in graph.nodes.values() if node.is_loaded))
    outputs = [output for output in graph.outputs.values() if not names or output.name in names]
    return list(sources), outputs


def _project(context: Context) -> list[Result]:
    try:
        _ = context.catalog.settings
        results = [Result("project", "definition", "ok", f"Its settings are valid, for {context.catalog.stage}.")]
    except DefinitionError as error:
        return [Result.of_invalid("project", "definition", error)]
    return results + [Result.of_invalid("project", "alerts", error) for error in check_delivery(context)]


def _store(context: Context, held: ExitStack) -> tuple[Store | None, list[Result]]:
    """Open the store, but only if that would neither create nor migrate it."""

    def said(level: Level, message: str) -> list[Result]:
        return [Result("project", "store", level, message)]

    if context.catalog.offline:
        return None, said("note", "The store is not opened, so keys and columns are not compared with it.")
    try:
        if (found := _stored_format(context)) is None:
            return None, said("ok", "There is no store yet. The first run makes it.")
        if found < migrations.FORMAT:
            return None, said("note", f"The store has format {found}. The next run migrates it.")
        store = held.enter_context(context.open_store_unchanged())
        warnings = [
            Result("project", "log", "warning", text) for text in abandoned_logs(store, context.catalog).values()
        ]
    except IngestError as error:
        return None, said("invalid" if isinstance(error, DefinitionError) else "failed", str(error))
    return store, said("ok", "The store can be read.") + warnings


def _stored_format(context: Context) -> int | None:
    """Return the format of the store, or None if there is none yet."""
    if not (context.store_url or (context.state_folder / "store.db").exists()):
        return None
    with closing(connect(context.state_folder, context.store_url)) as database:
        return migrations.readable_format(database)


def _databases(
    context: Context, names: Sequence[str], store: Store | None, *, live: bool, is_store_known: bool
) -> Iterator[Result]:
    catalog = context.catalog
    for file in dict.fromkeys(map(catalog.loaded_as, names)):
        try:
            sources = database_tables(context.sources(file))
        except DefinitionError:  # it has been told
            continue
        on_log = [source for source in sources if source.log]
        if any(source.unset for source in sources) or not (on_log or (sources and file in catalog.databases)):
            continue
        from ingest_pipelines.operations.project import database_checks

        if file in catalog.databases:
            yield from database_checks.new_tables(file, sources)
        if live and on_log:
            yield from database_checks.change_log(on_log, store, knows_its_slot=is_store_known)


def _readers_of_the_store(context: Context, names: Sequence[str]) -> Iterator[Result]:
    """Report the sources that read a store. Only databases of the store's own kind are asked."""
    scheme, readers = "postgres" if context.store_url else "sqlite", []
    for name in names:
        with suppress(DefinitionError):  # it has been reported
            source = context.catalog.source(name)
            for upstream in (source.upstream, source.history_upstream, source.key_listing):
                if isinstance(upstream, Sql) and upstream.url.startswith(scheme) and not source.unset:
                    readers.append((source, upstream))
    if readers:
        from ingest_pipelines.operations.project import database_checks

        yield from database_checks.readers_of_a_store(readers)


def _source(context: Context, name: str, store: Store | None, *, live: bool) -> Iterator[Result]:
    try:
        source = context.catalog.source(name)
        for function in _functions(source):
            _try_to_load(source, function)
        rows = store.rows(name) if store else None
        stored = rows.state().schema if rows and not rows.is_unused() else TableSchema()
        conform(stored, source, catalog=store.sources.get(name).columns if store else None)
        is_read = not (source.parent or isinstance(source.upstream, Stripe))
        if is_read and not source.unset:  # a connector refuses settings that it cannot combine
            cursor = source.settings.cursor
            context.connect(source, source.upstream, cursor.order if cursor else "unordered")
    except DefinitionError as error:
        yield Result.of_invalid(name, "definition", error)
        return
    yield Result(name, "definition", "ok", f"{source.file} is valid.")
    yield from (Result(name, "variables", "invalid", message, "variable") for message in source.unset)
    if source.settings.verify.assertions:
        from ingest_pipelines.operations.project.sql_checks import check_assertions

        yield from check_assertions(source, store)
    if not source.parent:
        yield from (Result(name, "contract", "warning", weakness) for weakness in weaknesses(source))
        if missing := undocumented_variables(source):
            yield Result(name, "variables", "warning", f"Name {', '.join(missing)} in a comment at the file's top.")
    if live and is_read and not source.unset:
        yield from probe(source, context.connect)
    elif live and not is_read:
        yield Result(name, "read", "note", "Enrichments and webhook inboxes are not probed.")


def _try_to_load(owner: Source | Model | Publication, function: str) -> None:
    try:
        with UserCode(owner, function, owner.secrets, Deadline(_SECONDS_TO_LOAD)) as code:
            code.run(file_digest)
    except UserCodeError as error:
        raise DefinitionError(str(error)) from error
    except DeadlineError as error:
        raise DefinitionError(
            f"{function} was not loaded within {_SECONDS_TO_LOAD} s. Move the work of its module into the function."
        ) from error


def _functions(source: Source) -> list[str]:
    upstreams = (source.upstream, source.history_upstream, source.key_listing)
    named = [source.settings.shape.python, *(enrichment.python for enrichment in source.settings.enrich.values())]
    return [*filter(None, named), *(upstream.function for upstream in upstreams if isinstance(upstream, Python))]


def _model(context: Context, name: str, store: Store | None) -> Iterator[Result]:
    try:
        model = context.catalog.model(name)
        if function := model.settings.python:
            _try_to_load(model, function)
    except DefinitionError as error:
        yield Result(name, "definition", "invalid", str(error))
        return
    yield Result(name, "definition", "ok", f"{model.file} is valid.")
    yield from (Result(name, "variables", "invalid", message) for message in model.unset)
    from ingest_pipelines.operations.project.sql_checks import check_model

    yield from check_model(context.catalog, model, store)


def _publication(context: Context, name: str, store: Store | None, *, live: bool) -> Iterator[Result]:
    try:
        publication = context.catalog.publication(name)
        if function := publication.settings.python:
            _try_to_load(publication, function)
    except DefinitionError as error:
        yield Result.of_invalid(name, "definition", error)
        return
    yield Result(name, "definition", "ok", f"{publication.file} is valid.")
    yield from (Result(name, "variables", "invalid", message, "variable") for message in publication.unset)
    from ingest_pipelines.operations.project.sql_checks import check_sql

    yield from check_sql(context.catalog, publication, store)
    if live and not publication.unset:
        from ingest_pipelines.publish.targets import delivery

        try:
            delivery.destination_of(publication).check()
        except OSError as error:
            yield Result(name, "write", "failed", delivery.failure(publication, error))
        else:
            yield Result(name, "write", "ok", "Its destination can be written.")


def _destination(context: Context, name: str, store: Store | None, *, live: bool) -> Iterator[Result]:
    try:
        destination = context.catalog.destination(name)
        yield Result(name, "definition", "ok", f"{destination.file} is valid.")
        yield from (Result(name, "variables", "invalid", message, "variable") for message in destination.unset)
        if live and not destination.unset:
            awaits_migration = store is None and _stored_format(context) is not None
            with connected(destination, Deadline(_SECONDS_TO_CONNECT)) as writer:
                found = ownership.survey(store, destination, writer, ownership.tables_of(store, destination.sources))
                (replace(found, others={}) if awaits_migration else found).require_only_ours(name)
                writer.check()
            if found.others:
                doubt = f"Whether this store owns {found.describe_others()} is not known before it is migrated."
                yield Result(name, "owner", "warning", f"{doubt} To migrate it: ingest status")
            yield Result(name, "write", "ok", "It can be reached and written, and no table of yours is in the way.")
    except DefinitionError as error:
        yield Result.of_invalid(name, "definition", error)
    except IngestError as error:
        yield Result(name, "write", "failed", str(error))
