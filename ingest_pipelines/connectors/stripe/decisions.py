"""Applies the rules to a range of the inbox, and records the decision about each event."""

from collections import defaultdict
from typing import Any

from ingest_pipelines.connectors.stripe import discounts, entries, guards, rows
from ingest_pipelines.connectors.stripe.settings import Allowlist
from ingest_pipelines.domain import Page
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.event_decisions import EventDecision
from ingest_pipelines.store.state.inbox import Entry


def judge_stretch(store: Store, source: str, allowlist: Allowlist, *, after: int, through: int, head: int) -> Page:
    """Return rows for the events in a range, and for earlier events whose outcome changed by those up to `head`."""
    names = store.inbox.threads(source, after, through)
    names |= store.event_decisions.threads_of(source, names)
    threads, known = _threads(store, source, names, head), store.event_decisions.in_threads(source, names)
    contents = {name: entries.events_in(thread) for name, thread in threads.items()}
    of_customers = {name for name, events in contents.items() if any(map(entries.customer_of, events.values()))}
    judged = {name: guards.judge(events, allowlist) for name, events in contents.items() if name not in of_customers}
    customers = _threads(
        store, source, {name for results in judged.values() for name in discounts.customers(results)}, head
    )
    records, deletions, changed, rejected = [], [], [], 0
    for name, outcomes in judged.items():
        thread, events = threads[name], contents[name]
        theirs = [entry for customer in discounts.customers(outcomes) for entry in customers[customer]]
        outcomes = discounts.applied(outcomes, entries.events_in(theirs).values())
        end = max(entry.position for entry in (*thread, *theirs))
        for entry in (entry for entry in thread if entry.id in events and entry.position <= through):
            outcome = outcomes[entry.id]
            decision = _decision(entry, events[entry.id], outcome, known.get(entry.id), end)
            changed += [decision] if decision != known.get(entry.id) else []
            if max(entry.position, decision.changed_at) <= after:
                continue
            if outcome.row:
                records.append(outcome.row)
            else:
                rejected += 1
                deletions += [{"id": entry.id}] if decision.was_accepted else []
    store.event_decisions.put(source, changed)
    return Page(records, deletions=deletions, skipped=rejected, place="the inbox")


def _threads(store: Store, source: str, names: set[str], head: int) -> dict[str, list[Entry]]:
    threads: dict[str, list[Entry]] = defaultdict(list)
    for entry in store.inbox.in_threads(source, names, head):
        threads[entry.thread].append(entry)
    return threads


def _decision(
    entry: Entry, event: Any, outcome: guards.Outcome, earlier: EventDecision | None, end: int
) -> EventDecision:
    digest, created = fingerprint(outcome.row) if outcome.row else None, event.get("created")
    return EventDecision(
        entry.id,
        entry.thread,
        entries.identifier(event.get("type")),
        rows.moment(created) if type(created) is int and 0 <= created < 10**11 else None,
        outcome.reason,
        outcome.doubtful,
        digest,
        was_accepted=bool(digest or (earlier and earlier.was_accepted)),
        changed_at=0 if earlier is None else earlier.changed_at if earlier.digest == digest else end,
        customer=discounts.subscriber(outcome),
    )
