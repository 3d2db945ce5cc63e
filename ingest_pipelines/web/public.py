"""What the public may learn of a failure: the fixed phrase of its code, and never its message."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from ingest_pipelines import error_codes
from ingest_pipelines.domain import ReasonCode
from ingest_pipelines.graph.state import NodeState
from ingest_pipelines.operations.project.status import ModelStatus, PublicationStatus, Status

_REASONS: dict[ReasonCode | None, str] = {
    "failed": "The latest retrieval of {} failed",
    "broken": "The definition of {} is broken or gone",
    "undone": "Its revision of {} was undone",
    "stale": "The data from {} is past its freshness limit",
    "unread": "There is no complete read of {} yet",
    "billing": "The billing gate holds an input",
    "future": "The data from {} is stamped in the future",
    "unapproved": "A finding awaits approval",
    "unbuilt": "Its query failed",
    "function": "Its function failed",
    "unexpected": "Its result is not what was expected",
    "sample": "It was built from a sample",
    "undelivered": "It could not be delivered",
}
_OTHER_REASON = "A check did not pass"
_GAP = "The provider dropped records before they could be read"
_FAILED_DELIVERY = "Its last delivery failed. Details: ingest status"


def reason(held: NodeState | PublicationStatus | ModelStatus, sources: Collection[str]) -> str | None:
    """Return why a publication is held. The phrase may name a source, since sources are listed anyway."""
    if not held.reason:
        return None
    return _REASONS.get(held.code, _OTHER_REASON).format(held.cause if held.cause in sources else "an input")


def status(private: Status) -> Status:
    """Return the status without stored text. A watermark is kept only if it is a time, since any other may be an id."""
    sources = {
        name: replace(
            source,
            watermark=source.watermark if isinstance(source.watermark, datetime) else None,
            last_error=source.last_error and error_codes.phrase(source.error_code),
            gaps=(_GAP,) * len(source.gaps),
        )
        for name, source in private.sources.items()
    }
    publications = {
        name: replace(publication, reason=reason(publication, sources))
        for name, publication in private.publications.items()
    }
    destinations = {
        name: replace(destination, last_error=destination.last_error and _FAILED_DELIVERY)
        for name, destination in private.destinations.items()
    }
    models = {name: replace(model, reason=reason(model, sources)) for name, model in private.models.items()}
    return replace(private, sources=sources, models=models, publications=publications, destinations=destinations)
