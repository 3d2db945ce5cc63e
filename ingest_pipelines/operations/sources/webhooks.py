"""Receiving a webhook, and listing the events that were rejected."""

from ingest_pipelines.connectors.stripe import entries, signature
from ingest_pipelines.connectors.stripe.settings import Stripe
from ingest_pipelines.connectors.stripe.signature import RefusedError
from ingest_pipelines.domain import Table, exact_json
from ingest_pipelines.errors import DefinitionError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.loader.environment import VARIABLE


class NoEndpointError(UsageError):
    """No source of this name takes webhooks."""


def receive(context: Context, name: str, header: str, body: bytes) -> bool:
    """Store a signed event before judging it, and return whether it is new. This takes none of the source's locks."""
    source = context.catalog.source(name) if name in context.catalog.source_names else None
    if not (source and isinstance(source.upstream, Stripe) and (secret := source.upstream.webhook_secret)):
        raise NoEndpointError(f"{name} takes no webhooks.")
    if VARIABLE.search(secret):  # anyone could sign with the variable's name
        raise DefinitionError("\n".join(source.unset) or f"{source.file}: stripe.webhook_secret is not filled in.")
    signed = signature.signed_at(header, body, secret)
    with context.open_store() as store:
        signature.require_recent(signed, store.now())
        try:
            entry = entries.of_event(exact_json.decode(body), source.secrets)
        except (ValueError, RecursionError):
            entry = None
        if entry is None:
            raise RefusedError("The body is not a JSON event with an id.")
        return bool(store.inbox.add(name, [entry]))


def rejected(context: Context, name: str, limit: int) -> Table:
    """Return the events that the latest sync rejected, newest first."""
    if not isinstance(context.catalog.source(name).upstream, Stripe):
        raise UsageError(f"{name} is not a stripe source, so it rejects no events. Try: ingest dead-letters {name}")
    with context.open_store() as store:
        decisions = store.event_decisions.rejected(name, limit)
    rows = [(event.id, event.type, event.created, event.reason, event.doubtful) for event in decisions]
    return Table(("id", "type", "created", "reason", "may_be_ours"), rows)
