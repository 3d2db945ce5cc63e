"""The billing gate. The connector keeps foreign events out of the table, and this says whether the table is usable."""

from collections.abc import Mapping
from datetime import timedelta

from ingest_pipelines.connectors.stripe.progress import Progress, allowlist_in_force, mark_of
from ingest_pipelines.connectors.stripe.settings import Stripe
from ingest_pipelines.domain import Level, Record, Remark, Revision, Verdict
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.gates.protocol import Candidate, Ruling
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote

GATE = "billing"

_WARNS_FOR = timedelta(days=30)
_ROWS_SHOWN = 10


class BillingGate:
    name = GATE
    description = "Only events with allowlisted prices that pass the guards are in the table, and none needs review."
    alerts: Mapping[Level, str] = {"block": "fails the billing gate", "warn": "has billing events to review"}

    def applies_to(self, source: Source | None) -> bool:
        return source is not None and isinstance(source.upstream, Stripe)

    def judge(self, candidate: Candidate) -> Ruling:
        store, source = candidate.store, candidate.source
        assert isinstance(source.upstream, Stripe)
        return Ruling(_judge(store, source, source.upstream, candidate.revision, development=candidate.development))


def _judge(store: Store, source: Source, stripe: Stripe, revision: Revision | None, *, development: bool) -> Verdict:
    name, allowlist = source.name, allowlist_in_force(store, source, stripe, development=development)
    approve = f'ingest approve {name} --reason "..."'
    if not allowlist.prices:
        step = approve if stripe.price_ids else f"list your prices under stripe.price_ids in {source.file}"
        return Verdict(
            GATE, name, "block", f"The allowlist of {name} is empty, so it accepts nothing.", step, code="billing"
        )
    token = revision and revision.cursor.token and source.secrets.unseal(revision.cursor.token)
    if revision is None or Progress.read(token or None).allowlist != mark_of(allowlist):
        reason = f"The events of {name} have not been judged under its allowlist yet."
        return Verdict(GATE, name, "block", reason, source.load_command, code="billing")
    review, rejections = _to_review(store, name, revision), store.event_decisions.rejections(name)
    doubts = _doubts(store, name, revision)
    warnings = [f"{name} has {_events(len(review))} accepted that should be reviewed."] if review else []
    warnings += [f"{name} has {_events(len(doubts))} rejected that may be ours."] if doubts else []
    if allowlist != stripe.allowlist:
        warnings.append(f"The changed allowlist of {name} takes effect once it is approved.")
    level: Level = "warn" if warnings else "proceed"
    totals = f"{name} has {_events(revision.rows)} accepted and {sum(rejections.values())} rejected."
    evidence = {
        "revision": revision.number,
        "accepted": revision.rows,
        "rejected": sum(rejections.values()),
        "reasons": [f"{reason}: {times}" for reason, times in sorted(rejections.items())],
        "to_review": len(review),
        "rows": [*review, *doubts][:_ROWS_SHOWN],
    }
    step = f'ingest query "select * from {name} where review is not null"' if review else ""
    step = approve if allowlist != stripe.allowlist else f"ingest rejected {name}" if doubts else step
    remarks = [Remark("review", f"{_events(len(review))} accepted")] if review else []
    remarks += [Remark("review", f"{_events(len(doubts))} rejected that may be ours")] if doubts else []
    remarks += [Remark("unapproved", "its changed allowlist")] if allowlist != stripe.allowlist else []
    return Verdict(GATE, name, level, " ".join(warnings) or totals, step, evidence, remarks=tuple(remarks))


def _to_review(store: Store, name: str, revision: Revision) -> list[Record]:
    """Return the accepted events that need review and are recent, or are still the latest of their subscription."""
    since = store.database.literal(store.now() - _WARNS_FOR)
    sql = f"""
        select id, subscription, review as reason from (
            select *, row_number() over (
                partition by subscription, invoice is null order by created desc, sequence desc, id
            ) as age from {quote(name)}
        ) as events where review is not null and (age = 1 or created > {since}) order by created desc, id"""
    return store.queries.query(sql, {name: revision.number}, {}, confined=True).records()


def _doubts(store: Store, name: str, revision: Revision) -> list[Record]:
    """Return the rejected events that may be ours and are recent, or that no accepted event has superseded."""
    if not (doubtful := [event for event in store.event_decisions.doubtful(name) if event.reason]):
        return []
    since = store.now() - _WARNS_FOR
    sql = f"select subscription, created from {quote(name)} where invoice is null order by created"
    newest = {row[0]: row[1] for row in store.queries.query(sql, {name: revision.number}, {}, confined=True).rows}
    return [
        {"id": event.id, "subscription": event.thread, "reason": event.reason}
        for event in doubtful
        if event.created is None or event.created >= min(since, newest.get(event.thread, event.created))
    ]


def _events(number: int) -> str:
    return counted(number, "event")
