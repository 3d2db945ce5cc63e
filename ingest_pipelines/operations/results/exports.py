"""Exporting a source's table, from one state of the store."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import IngestError, UsageError, suggest
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results.points_in_time import revision_at, schema_as_of, version_at
from ingest_pipelines.operations.results.queries import warn_if_half_done
from ingest_pipelines.operations.results.verified_tables import verified_revision
from ingest_pipelines.publish.formats import writers
from ingest_pipelines.publish.formats.writers import Format, Progress
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.streams import snapshot, stream_of_view
from ingest_pipelines.store.data.views import union_of

_EXTENSIONS: dict[str, Format] = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".parquet": "parquet"}


def format_of(file: Path) -> Format:
    if found := _EXTENSIONS.get(file.suffix.lower()):
        return found
    raise UsageError(f"{file} does not name a format. End it in .jsonl, .csv or .parquet, or add --format.")


def to_file(
    context: Context,
    name: str,
    file: Path,
    form: Format,
    as_of: str | None = None,
    confirm: Callable[[str], bool] = lambda loss: False,
    progress: Progress | None = None,
    *,
    verified: bool = False,
) -> int:
    """The file appears whole or not at all. Returns the number of rows."""
    _tables(context, name)
    try:
        target = Path(os.path.realpath(file))
        if target.is_relative_to(context.state_folder.resolve()):
            raise UsageError(f"{file} is in .ingest/, which holds the store. Choose another folder.")
        if (replacing := target.exists()) and not target.is_file():
            raise UsageError(f"{file} is not a plain file. Name one, or - for standard output.")
        if replacing and not confirm(f"{file} exists, and would be replaced."):
            raise UsageError(f"{file} exists, and is left as it is. Choose another name, or replace it with --yes.")
        with _whole(target, replacing=replacing) as sink:
            return write(context, name, sink, form, as_of, progress, verified=verified)
    except OSError as error:
        raise IngestError(f"{file} was not written: {os_problem(error)}. Check its path and the disk.") from error


@contextmanager
def _whole(target: Path, *, replacing: bool) -> Iterator[BinaryIO]:
    draft = target.with_name(f".export-{secrets.token_hex(6)}.partial")
    try:
        with draft.open("xb") as sink:
            if replacing:
                draft.chmod(target.stat().st_mode & 0o777)  # a private file stays private
            yield sink
            sink.flush()
            os.fsync(sink.fileno())
        if not replacing and target.exists():
            raise IngestError(f"{target} appeared during the export, and is left as it is. Choose another name.")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write(
    context: Context,
    name: str,
    sink: BinaryIO,
    form: Format,
    as_of: str | None = None,
    progress: Progress | None = None,
    *,
    verified: bool = False,
) -> int:
    """`name` is a table as a query knows it: a source, the union of its variants, or a child table of either."""
    if name in context.catalog.publication_names:
        with context.open_store() as store, snapshot(store.database, [name]):
            return writers.write(form, store.results(name).stream(_version(store, name, as_of)), sink, progress)
    tables = _tables(context, name)
    sources = [source for source, _ in tables.values()]
    with context.open_store() as store, snapshot(store.database, sources):
        views = {}
        if as_of is None and not verified:
            warn_if_half_done(store, sources)
        for variant, (source, table) in tables.items():
            if not store.rows(source).state().schema.exists and store.revisions.latest(source) is None:
                if source in context.catalog.model_names:
                    raise IngestError(f"{source} has not been built yet. Next: ingest verify {source}")
                raise IngestError(f"{source} has not been loaded yet. Next: ingest sync {source}")
            revision = verified_revision(store, source, as_of) if verified else None
            if as_of is not None and not verified:
                revision = revision_at(store, source, as_of)
            rows = store.rows(source)
            if (schema := schema_as_of(store, source, as_of)).exists and (
                view := rows.views(schema, revision).get(table)
            ):
                views[variant] = view
        if not views:
            known = [table for rows in map(store.rows, sources) for table in rows.view_names(rows.state().schema)]
            advice = "It has held no record so far." if name in known else suggest(name, known)
            raise UsageError(f"The store has no table {name}. {advice}")
        parts = {variant: (f"({view.select}) as part", view.columns) for variant, view in views.items()}
        whole = views.get("") or union_of(store.database, parts)
        return writers.write(form, stream_of_view(store.database, whole), sink, progress)


def _version(store: Store, publication: str, as_of: str | None) -> int:
    if as_of is not None:
        return version_at(store, publication, as_of)
    if (current := store.publications.current(publication)) is None:
        raise IngestError(f"{publication} has not been published yet. Next: ingest publish {publication}")
    return current.number


def _tables(context: Context, name: str) -> dict[str, tuple[str, str]]:
    """Return the source and the table of each variant. The variant is "" unless the name stands for a union."""
    catalog = context.catalog
    if name in (*catalog.model_names, *catalog.publication_names):
        return {"": (name, name)}
    owners = [node for node in (*catalog.families, *catalog.source_names) if f"{name}__".startswith(f"{node}__")]
    owner = max(owners, key=len, default=name)
    catalog.members(owner)  # refuses any other name
    members = catalog.families.get(owner, {"": owner})
    return {variant: (source, source + name.removeprefix(owner)) for variant, source in members.items()}
