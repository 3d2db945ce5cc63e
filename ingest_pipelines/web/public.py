"""What the public may learn of a failure: the fixed phrase of its code, and never its message."""

from dataclasses import replace
from datetime import datetime

from ingest_pipelines import error_codes
from ingest_pipelines.destinations.state import DestinationStatus
from ingest_pipelines.domain import reasons
from ingest_pipelines.operations.project.status import ModelStatus, PublicationStatus, Status

_GAP = "The provider dropped records before they could be read"
_FAILED_DELIVERY = "Its last delivery failed. Details: ingest status"
_FAILED_COMPARISON = "Its last comparison with the store failed. Details: ingest status"


def status(private: Status) -> Status:
    """Return the status without stored text. A watermark is kept only if it is a time, since any other may be an id.

    `private` must already lack the publications that are not listed.
    """
    listed = {*private.sources, *private.models, *private.publications}

    def reason(node: ModelStatus | PublicationStatus) -> str | None:
        return node.reason and reasons.phrase(node.code, node.cause if node.cause in listed else None)

    sources = {
        name: replace(
            source,
            watermark=source.watermark if isinstance(source.watermark, datetime) else None,
            last_error=source.last_error and error_codes.phrase(source.error_code),
            gaps=(_GAP,) * len(source.gaps),
        )
        for name, source in private.sources.items()
    }
    return replace(
        private,
        sources=sources,
        models={name: replace(model, reason=reason(model)) for name, model in private.models.items()},
        publications={name: replace(node, reason=reason(node)) for name, node in private.publications.items()},
        destinations={name: _destination(destination) for name, destination in private.destinations.items()},
    )


def _destination(private: DestinationStatus) -> DestinationStatus:
    """Keep only the totals of its repairs, because a table may be named after a publication that is not listed."""
    past = private.reconciliation
    totals = replace(past, repaired={}, skipped={}, last_error=past.last_error and _FAILED_COMPARISON)
    return replace(private, last_error=private.last_error and _FAILED_DELIVERY, reconciliation=totals)
