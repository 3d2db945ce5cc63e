"""The finding about rows that a scheduled reconciliation found to be gone upstream, and did not delete."""

from ingest_pipelines.domain import Finding
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.spec.reconciliation import archive_setting, gone_rows, schedule_of
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.deletions import GONE


def finding(store: Store, source: Source) -> Finding | None:
    """Return the finding. It ends by itself when the rows come back, or the source's file says that they stay."""
    schedule, deletions = schedule_of(source), store.deletions(source.name)
    if not schedule or gone_rows(source) == "keep" or not (keys := deletions.keys(GONE)):
        return None
    if not (count := deletions.count(GONE)):
        return None
    rows = counted(count, f"row of {source.name} is", f"rows of {source.name} are")
    summary = (
        f"{rows} gone upstream, and kept here. If the table is a mirror, set "
        f'reconcile: {{schedule: "{schedule.cron}"}} in {source.file}, and run: ingest reconcile {source.name}. '
        f"If it is an archive, set {archive_setting(source)}. An approval keeps these rows only."
    )
    name = f"gone-rows-{fingerprint([store.nodes.id_of(source.name), keys])[:8]}"
    return Finding(name, source.name, "gone-rows", summary)
