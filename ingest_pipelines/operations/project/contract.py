"""Find settings that weaken a source's guarantees."""

from collections.abc import Iterator
from itertools import takewhile

from ingest_pipelines.spec.loader.environment import VARIABLE
from ingest_pipelines.spec.loader.text import read_text
from ingest_pipelines.spec.reconciliation import schedule_of
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.values import spell_duration


def weaknesses(source: Source) -> Iterator[str]:
    """Yield a note on each weak setting. None of them stops a load, and each may be intentional."""
    settings, capabilities = source.settings, source.upstream.capabilities()
    if source.deadline is None:
        yield "It has no deadline, so a hung upstream would hold it for ever. Set deadline."
    if settings.schedule is None:
        yield "It has no schedule, so it turns stale unless something else runs it."
    elif (limit := min(source.freshness_limits)) < (pause := settings.schedule.longest_pause()):
        yield (
            f"Its schedule pauses for up to {spell_duration(pause)}, longer than its freshness limit of "
            f"{spell_duration(limit)}. Raise the limit, or load more often."
        )
    can_miss_deletes = settings.mode == "merge" and capabilities.lists_everything and not capabilities.rederives
    if capabilities.has_log and not settings.key:
        yield "It has no key, so it is read whole and apart from the log, and may be out of step with the log's tables."
    if can_miss_deletes and not source.log and not (source.sample or schedule_of(source)):
        yield "Rows deleted upstream stay until it is reconciled. Set reconcile.schedule."


def undocumented_variables(source: Source) -> list[str]:
    """Return the variables that the source's file uses but its top comment does not name."""
    lines = read_text(source.folder / source.file, source.file).split("\n")
    top = " ".join(takewhile(lambda line: line.startswith("#") or not line.strip(), lines))
    used = (name for line in lines if not line.lstrip().startswith("#") for name in VARIABLE.findall(line))
    named = set(top.translate(dict.fromkeys(map(ord, "#${}:,.=()"), " ")).split())
    return [name for name in dict.fromkeys(used) if name not in named]
