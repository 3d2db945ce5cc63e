"""The models, tags, drift profiles, comparisons, child tables and digests of a released store go on working."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from ingest_pipelines import IngestError
from ingest_pipelines_tests.business import BATCH, reconcile_due
from ingest_pipelines_tests.frozen.dumps import dialect_of, load_store
from ingest_pipelines_tests.frozen.modelled import modelled
from ingest_pipelines_tests.frozen.operated import Operator
from ingest_pipelines_tests.frozen.project import WRITTEN_AT

HERE = Path(__file__).parent


@pytest.fixture(params=["format_3.{}.sql", "format_3.operated.{}/store.sql"], ids=["format_3", "format_3.operated"])
def upstream(request, project):
    load_store(project, (HERE / request.param.format(dialect_of(project))).read_text())
    project.clock.ahead = WRITTEN_AT + timedelta(minutes=10) - datetime.now(UTC)
    with modelled(project) as found:
        yield found


def test_it_opens_whole_and_builds_nothing_again(project, upstream):
    operator, amounts = Operator(project), [payment["amount"] for payment in upstream.payments.values()]
    assert project.shown("takings") == ("current", [{"payments": 2 * BATCH, "total": sum(amounts)}])
    assert project.query("select total from takings", as_of="closed") == [{"total": sum(amounts[:BATCH]) - 5}]
    history = project.query("select amount from verified.paid__history where id = 1 order by _valid_from")
    assert [row["amount"] for row in history] == [amounts[0] - 5, amounts[0]]
    with project.store() as store:
        assert store.sources.get("payments").reconciliation.repaired == 1
        assert store.verified.standing("takings").reconciled_at
        assert any(history.trusted for history in store.baselines.get("payments").columns.values())
        assert len(store.rows("payments").digests.of(list(map(str, upstream.payments))) - {None}) == 2 * BATCH
    assert reconcile_due(project) == {} and upstream.api.calls == []

    assert [operator.sync(name)["written"] for name in ("crm", "payments")] == [0, 0]
    operator.verify("contacts")
    operator.publish("takings")
    with project.store() as store:
        assert [store.verified.revision(name) for name in ("contacts", "paid", "revenue")] == [1, 2, 2]

    upstream.pay(unit=100)
    operator.sync("payments")
    with pytest.raises(IngestError, match="drifted in amount"):
        operator.publish("takings")
