"""The billing gate. The guards keep each foreign event out of the table; this says whether the table can be used."""

from datetime import timedelta

from ingest_pipelines.connectors.stripe.progress import Progress, allowlist_in_force, mark_of
from ingest_pipelines.connectors.stripe.settings import Stripe
from ingest_pipelines.domain import Level, Record, Revision, Verdict
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote

GATE = "billing"

_WARNS_FOR = timedelta(days=30)
_ROWS_SHOWN = 10


def judge(store: Store, source: Source, stripe: Stripe, revision: Revision | None, *, development: bool) -> Verdict:
    name, allowlist = source.name, allowlist_in_force(store, source, stripe, development=development)
    approve = f'ingest approve {name} --reason "..."'
    if not allowlist.prices:
        step = approve if stripe.price_ids else f"list your prices under stripe.price_ids in {source.file}"
        return Verdict(GATE, name, "block", f"The allowlist of {name} is empty, so it accepts nothing.", step)
    token = revision and revision.cursor.token and source.secrets.unseal(revision.cursor.token)
    if revision is None or Progress.read(token or None).allowlist != mark_of(allowlist):
        reason = f"The events of {name} have not been judged under its allowlist yet."
        return Verdict(GATE, name, "block", reason, source.load_command)
    review, rejections = _to_review(store, name, revision), store.event_decisions.rejections(name)
    doubts = _doubts(store, name, revision)
    warnings = [f"{name} has {_events(len(review))} accepted that should be reviewed."] if review else []
    warnings += [f"{name} has {_events(len(doubts))} rejected that may be ours."] if doubts else []
    if allowlist != stripe.allowlist:
        warnings.append(f"The changed allowlist of {name} takes effect once it is approved.")
    level: Level = "warn" if warnings else "proceed"
    counted = f"{name} has {_events(revision.rows)} accepted and {sum(rejections.values())} rejected."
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
    return Verdict(GATE, name, level, " ".join(warnings) or counted, step, evidence)


def _to_review(store: Store, name: str, revision: Revision) -> list[Record]:
    """Those that are recent, or are still the last word on a subscription."""
    since = store.database.literal(store.now() - _WARNS_FOR)
    sql = f"""
        select id, subscription, review as reason from (
            select *, row_number() over (
                partition by subscription, invoice is null order by created desc, sequence desc, id
            ) as age from {quote(name)}
        ) as events where review is not null and (age = 1 or created > {since}) order by created desc, id"""
    return store.queries.query(sql, {name: revision.number}, {}, confined=True).records()


def _doubts(store: Store, name: str, revision: Revision) -> list[Record]:
    """The same for rejected ones: each counts while it is recent, or no accepted state of its subscription follows."""
    if not (doubtful := [one for one in store.event_decisions.doubtful(name) if one.reason]):
        return []
    since = store.now() - _WARNS_FOR
    sql = f"select subscription, created from {quote(name)} where invoice is null order by created"
    newest = {row[0]: row[1] for row in store.queries.query(sql, {name: revision.number}, {}, confined=True).rows}
    return [
        {"id": one.id, "subscription": one.thread, "reason": one.reason}
        for one in doubtful
        if one.created is None or one.created >= min(since, newest.get(one.thread, one.created))
    ]


def _events(number: int) -> str:
    return f"{number} event{'s' * (number != 1)}"
