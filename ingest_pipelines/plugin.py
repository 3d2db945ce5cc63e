"""What a package needs to add a connector or a kind of destination. `ingest_pipelines.testing` has the tests."""

from ingest_pipelines.domain import FreshnessStatus, Window
from ingest_pipelines.domain.changeset import KEY, Changeset
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.destination import DestinationSettings

Standing = FreshnessStatus
"""Plug-ins may import `FreshnessStatus` under this name too."""

__all__ = [
    "KEY",
    "Capabilities",
    "Changeset",
    "ConnectorSettings",
    "Deadline",
    "DestinationSettings",
    "FreshnessStatus",
    "ResumeExpiredError",
    "Standing",
    "UpstreamError",
    "Window",
]
