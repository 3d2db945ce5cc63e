"""The state that format 3 added. Both kinds of frozen store hold it, beside their own sources."""

from contextlib import contextmanager
from datetime import timedelta

from ingest_pipelines.operations.sources import loads
from ingest_pipelines.sync.state.plan import Task
from ingest_pipelines_tests.business import business
from ingest_pipelines_tests.frozen.operated import Operator
from ingest_pipelines_tests.frozen.project import WRITTEN_AT

_START = WRITTEN_AT - timedelta(hours=12)


def _change(upstream):
    """Add a batch of payments, and edit an old one in a way that only a reconciliation sees."""
    upstream.pay()
    upstream.payments[1]["amount"] += 5


def write_modelled(project):
    """Leave models with history, a tag, drift profiles, a repair, a child table, digests and a published result."""
    operator = Operator(project)
    with business(project, _START) as upstream:
        upstream.pay()
        for name in ("crm", "payments"):
            operator.sync(name)
        operator.verify("contacts")
        operator.publish("takings")
        operator.tag("takings", "closed")
        _change(upstream)
        operator.sync("payments")
        assert loads.load(project.context, "payments", Task("reconcile", is_scheduled=True)).counts.written == 1
        operator.publish("takings")


@contextmanager
def modelled(project):
    """Declare those nodes again, and yield their upstream as `write_modelled` left it."""
    with business(project, _START) as upstream:
        upstream.pay()
        _change(upstream)
        yield upstream
