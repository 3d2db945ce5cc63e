"""Running a source's enrichments, and asking an embedding for its nearest rows."""

from ingest_pipelines.domain import Table
from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import queries
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.operations.sources.loads import Loaded, Progress
from ingest_pipelines.spec.enrichment import Enrichment
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.sync.state.plan import Task


def enrich(context: Context, name: str, *, once: bool = False, progress: Progress | None = None) -> Loaded:
    """Run one enrichment, or all those of a source. A failure in one does not stop the others."""
    catalog = context.catalog
    parents = [source.name for source in context.sources(name)]
    names = (
        [name]
        if name in catalog.enrichments
        else [derived for parent in parents for derived in catalog.derived_from(parent)]
    )
    if not names:
        raise UsageError(f"{name} has no enrichment. Declare one under enrich: in its file.")
    return loads.load_each(context, name, names, Task(), once=once, progress=progress)


def nearest(context: Context, name: str, text: str, limit: int) -> Table:
    """Return the source's rows whose embedded text is most like `text`, with `similarity` as the first column."""
    from ingest_pipelines.enrich import embeddings

    source = context.catalog.source(name)
    if not (isinstance(source.upstream, Enrichment) and source.upstream.embedding):
        raise UsageError(f"{name} is not an embedding. Name one as SOURCE_ENRICHMENT, as in tickets_meaning.")
    with context.open_store() as store:
        embedded, parent = store.rows(name).state(), store.rows(source.parent).state()
        is_current = embedded.sealed and store.revisions.recent(name, 1)[0].cursor.upstream_hash == source.upstream_hash
    if not is_current:
        raise IngestError(f"{name} has not been computed with its present model. Next: ingest enrich {name}")
    if not embedded.rows:
        return Table(("similarity",), [])
    pairs = zip(embedded.schema.identity, parent.schema.identity, strict=True)
    joined = " and ".join(f"e.{quote(mine.name)} = s.{quote(theirs.name)}" for mine, theirs in pairs)
    sql = f"select e.{embeddings.VECTOR}, s.* from {quote(name)} as e join {quote(source.parent)} as s on {joined}"
    result = queries.query(context, sql)
    (target,) = embeddings.EmbeddingEnricher(source, source.upstream.embedding).vectors([text])
    rows = [row for row in result.rows if row[0] and len(row[0]) == len(target)]
    best = embeddings.nearest(target, [row[0] for row in rows], limit)
    return Table(("similarity", *result.columns[1:]), [(cosine, *rows[at][1:]) for at, cosine in best])
