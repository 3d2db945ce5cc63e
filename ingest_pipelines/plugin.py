"""What a package needs in order to add a connector. `ingest_pipelines.testing` has the tests for it."""

from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.model import Window
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings

__all__ = ["Capabilities", "ConnectorSettings", "Deadline", "ResumeExpiredError", "UpstreamError", "Window"]
