"""Compare the current symptoms with the open incidents, and decide which alerts to send."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from ingest_pipelines.alerts.rules import Symptom
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store.state.outbox import Alert, Incident

Key = tuple[str, str]
"""An incident is identified by its subject and its topic."""

_TOLD_IN_FULL = 3


@dataclass
class Survey:
    """The symptoms and notices that were found in the store at one time."""

    defined: Collection[str]
    symptoms: list[Symptom] = field(default_factory=list)
    undecided: set[Key] = field(default_factory=set)
    """Topics that cannot be judged now. Their incidents neither open nor end."""
    readers: dict[str, list[str]] = field(default_factory=dict)
    """The publications of each source."""
    notices: list[Alert] = field(default_factory=list)
    """Alerts that are sent once, and are not followed by a recovery message."""
    marks: dict[str, int] = field(default_factory=dict)
    """The new values of the marks that keep a notice from being sent twice. They are stored with the notices."""


@dataclass(frozen=True)
class Changes:
    opened: list[Incident]
    """The incidents that are new, or whose rank has changed."""
    closed: list[Incident]
    alerts: list[Alert]


def compare(survey: Survey, open_incidents: Sequence[Incident], now: datetime) -> Changes:
    before = {(incident.subject, incident.topic): incident for incident in open_incidents}
    found: dict[Key, list[Symptom]] = {}
    for symptom in sorted(survey.symptoms, key=lambda candidate: -candidate.rank):
        found.setdefault((symptom.subject, symptom.topic), []).append(symptom)
    opened, closed = [], []
    news: dict[tuple[str, str], dict[str, Alert]] = {}
    for key in sorted((before.keys() | found.keys()) - survey.undecided):
        incident = before.get(key)
        if symptoms := found.get(key):
            worst = symptoms[0]
            if incident and incident.rank == worst.rank:
                continue
            opened.append(Incident(*key, worst.rank, worst.headline, incident.since if incident else now))
            alert, headline = _alarm(symptoms, incident, survey.readers), worst.headline
        else:
            closed.append(incident := before[key])
            alert, headline = _all_clear(incident, removed=incident.subject not in survey.defined), incident.headline
        news.setdefault((alert.title.partition(":")[0], headline), {})[key[0]] = alert
    return Changes(opened, closed, [_together(alike) for alike in news.values()])


def _alarm(symptoms: Sequence[Symptom], incident: Incident | None, readers: Mapping[str, Sequence[str]]) -> Alert:
    worst = symptoms[0]
    lines = [symptom.detail for symptom in symptoms]
    if worst.blocks and (held := readers.get(worst.subject)):
        lines.append(f"Publishing is blocked for: {', '.join(held)}.")
    body, title = "\n".join([*lines, f"Next: {worst.next_step}"]), f"{worst.subject} {worst.headline}"
    if incident and incident.rank > worst.rank:
        return Alert("info", f"Improved: {title}", f"This is over: {incident.subject} {incident.headline}.\n{body}")
    return Alert("failure", f"Failure: {title}", body) if worst.blocks else Alert("warning", f"Warning: {title}", body)


def _all_clear(incident: Incident, *, removed: bool) -> Alert:
    was = f"{incident.subject} {incident.headline}. The incident began on {spell_time(incident.since)}."
    if removed:
        return Alert("info", f"Closed: {incident.subject}", f"It is no longer defined. The last alert was: {was}")
    return Alert("success", f"Recovered: {incident.subject}", f"This is over: {was}")


def _together(alike: Mapping[str, Alert]) -> Alert:
    """Combine the same alert about several subjects, since they probably have one cause, such as a shared provider."""
    first, *others = alerts = list(alike.values())
    if not others:
        return first
    parts = [f"{alert.title}\n{alert.body}" for alert in alerts[:_TOLD_IN_FULL]]
    if rest := list(alike)[_TOLD_IN_FULL:]:
        parts.append(f"Likewise: {', '.join(rest)}.")
    return Alert(first.tone, f"{first.title} (and {len(others)} more)", "\n\n".join(parts))
