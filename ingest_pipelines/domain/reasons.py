"""What may be said in public of why a node is retained, or of why a gate blocks or warns.

A verdict's reason may quote a record or a database's error. Pages and alerts therefore show the phrase of its code.
"""

from collections.abc import Iterable

from ingest_pipelines.domain import ReasonCode, Verdict

PHRASES: dict[ReasonCode, str] = {
    "failed": "The latest refresh of {} failed",
    "undone": "A revision of {} was undone",
    "stale": "The data from {} is past its freshness limit",
    "future": "The data from {} is stamped in the future",
    "unread": "There is no complete read of {} yet",
    "broken": "The definition of {} has an error or is missing",
    "unapproved": "A finding about {} awaits approval",
    "billing": "The billing gate holds {}",
    "unbuilt": "The query of {} failed",
    "function": "The function of {} failed",
    "unexpected": "The result of {} is not what was expected",
    "undelivered": "The latest version of {} could not be delivered",
    "sample": "Only a sample of {} was loaded",
    "rule": "The latest data of {} fails a verify rule",
    "unchecked": "A verify rule of {} cannot be run",
    "drift": "The latest data of {} has drifted from its earlier values",
    "held": "The latest data of {} has not passed its gates",
    "left_out": "Some records of {} could not be stored",
    "gap": "The provider of {} dropped records before they could be read",
    "tolerated": "The data of {} fails a verify rule that only warns",
    "approved": "The data of {} fails a verify rule, and an operator has approved that",
    "future_rows": "Some records of {} are dated in the future",
    "unusual": "The latest data of {} looks unusual beside its earlier values",
    "review": "Some billing events of {} need a review",
    "empty": "The result of {} has no rows",
}
UNNAMED = "an input"
"""What a phrase calls a node whose name is not public."""


def phrase(code: ReasonCode | None, name: str | None) -> str:
    return PHRASES[code or "held"].format(name or UNNAMED)


def warnings_in(verdicts: Iterable[Verdict]) -> list[tuple[ReasonCode, str]]:
    """Return each warning once, as its code and the node that it is about.

    Pages say in their own way that records are left out, that a result is empty or that an approval is awaited.
    """
    found = (
        (remark.code, verdict.subject) for verdict in verdicts if verdict.level == "warn" for remark in verdict.remarks
    )
    return [warning for warning in dict.fromkeys(found) if warning[0] not in ("left_out", "empty", "unapproved")]
