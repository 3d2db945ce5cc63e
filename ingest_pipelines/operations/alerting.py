"""Delivering the alerts, digests and heartbeat that are due."""

from dataclasses import dataclass

from ingest_pipelines.operations.context import Context


@dataclass(frozen=True)
class Delivered:
    sent: int = 0
    failed: int = 0
    warnings: tuple[str, ...] = ()


def deliver_due(context: Context, *, heartbeat: bool = False) -> Delivered:
    """No channel or digest can be configured yet, so nothing is due."""
    return Delivered()
