"""The findings about a source that hold it until they are approved: dead letters, gaps and a changed definition."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ingest_pipelines.domain import Finding, Remark
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.gates import gone_rows
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.dead_letters import DeadLetterCount
from ingest_pipelines.store.state.verdicts import ApprovedConfig


@dataclass(frozen=True)
class Degradation:
    notes: Mapping[str, Remark]
    """The warnings, each with its remark. They are given even after an approval."""
    unapproved: tuple[Finding, ...]


def find(store: Store, source: Source) -> Degradation:
    letters = store.dead_letters.count(source.name)
    recorded = [*store.findings.unapproved(source.name), *filter(None, [gone_rows.finding(store, source)])]
    # An enrichment is expected to fail on a few rows, so only its unapproved failures are noted.
    troubling = letters.unapproved if source.parent else letters.open
    notes = {_counted(source, troubling): Remark("left_out", counted(troubling, "dead letter"))} if troubling else {}
    notes |= {finding.summary: remark_on(finding) for finding in recorded}
    over = dead_letters_finding(source, letters, store.rows(source.name).state().rows)
    return Degradation(notes, (*([over] if over else []), *recorded))


def remark_on(finding: Finding) -> Remark:
    return Remark("gap") if finding.kind == "gap" else Remark("unapproved", finding.kind)


def dead_letters_finding(source: Source, letters: DeadLetterCount, rows: int) -> Finding | None:
    """Return a finding if the unapproved dead letters exceed the share of all records that the source tolerates."""
    if letters.unapproved <= source.settings.verify.dead_letter_tolerance * (rows + letters.open):
        return None
    kind: Literal["enrichment", "dead-letters"] = "enrichment" if source.parent else "dead-letters"
    name = f"{kind}-{fingerprint([source.name, letters.unapproved, letters.newest_unapproved])[:8]}"
    return Finding(name, source.name, kind, _counted(source, letters.unapproved))


def _counted(source: Source, letters: int) -> str:
    if source.parent:
        lacking = counted(letters, "still lacks", "still lack")
        return f"{source.name} failed on over half of the rows that it tried, and {lacking} a result."
    return f"{source.name} has {counted(letters, 'open dead letter')}."


def unapproved_change(store: Store, source: Source) -> Finding | None:
    accepted, config = store.verdicts.approved_config(source.name), source.approvable_config
    if accepted is None or accepted.settings == config:
        return None
    changes = [
        _describe_change(source, accepted, name, value)
        for name, value in config.items()
        if accepted.settings.get(name) != value
    ]
    name = f"change-{fingerprint([source.name, accepted.since, config])[:8]}"
    return Finding(name, source.name, "change", f"The definition of {source.name} changed: {'; '.join(changes)}.")


def _describe_change(source: Source, accepted: ApprovedConfig, name: str, value: str) -> str:
    if name == "upstream":  # This one hash covers the connector's settings and the shape.
        now, before = source.upstream_parts, accepted.upstream_parts
        changed = [part for part in {**before, **now} if before.get(part) != now.get(part)]
        return "; ".join(changed) if before and changed else "its upstream or its shape"
    if name == "parent":
        return "its parent"
    old, new = _spelled_settings(name, accepted.settings.get(name, "none")), _spelled_settings(name, value)
    changes = [
        f"{setting} from {old.get(setting, 'unset')} to {new.get(setting, 'unset')}"
        for setting in {**old, **new}
        if old.get(setting) != new.get(setting)
    ]
    return "; ".join(changes) or name


def _spelled_settings(name: str, stored: str) -> dict[str, str]:
    """Split a group of settings that is stored as a JSON object. Any other stored text is a single setting."""
    try:
        group = json.loads(stored)
    except ValueError:
        group = None
    if not isinstance(group, dict):
        return {} if stored == "none" else {name: stored}
    return {f"{name}.{setting}": _spelled(value) for setting, value in group.items()}


def _spelled(value: Any) -> str:
    if isinstance(value, str) and re.fullmatch(r"P(T?[\d.]+[YDHMS])+", value):  # an ISO 8601 duration
        return re.sub("[PT]", "", value).lower()
    return json.dumps(value, ensure_ascii=False)
