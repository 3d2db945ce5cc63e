"""Access policies and quotas in Snowflake and BigQuery. What their emulators lack is simulated at the client."""

import re
from types import SimpleNamespace

import pytest
import snowflake.connector
from google.api_core.exceptions import Forbidden
from google.cloud import bigquery
from snowflake.connector.cursor import SnowflakeCursorBase

from ingest_pipelines.destinations.kinds import bigquery as bigquery_kind
from ingest_pipelines.destinations.kinds.bigquery import BigQueryWriter
from ingest_pipelines.destinations.kinds.snowflake import SnowflakeWriter
from ingest_pipelines.destinations.kinds.warehouse import TableWrite
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.testing.destination_trial import DestinationTrial

FIRST, WIDER = {"id": 1, "size": 1, "email": "a"}, {"id": 1, "size": 1.5, "email": "a"}


@pytest.fixture
def trial(example, tmp_path):
    """A project that has delivered `FIRST`."""
    trial = DestinationTrial(example, tmp_path)
    trial.load([FIRST])
    trial.deliver()
    return trial


def run(trial, *statements):
    with trial.connected() as writer:
        return [writer.run(statement.format(writer.qualified("orders"))) for statement in statements]


def state(trial):
    return trial.read("_ingest_freshness")[0]["state"]


def intercept(monkeypatch, writer, pattern, answer):
    """Have `answer(sql)` stand in for the statements that match a pattern."""
    original = writer.run
    monkeypatch.setattr(
        writer, "run", lambda self, sql: answer(sql) if re.search(pattern, sql) else original(self, sql)
    )


def lose_connection(sql):
    raise OSError("the connection was lost")


@pytest.mark.parametrize("example", ["snowflake"], indirect=True)
class TestSnowflake:
    @pytest.fixture
    def references(self, monkeypatch):
        """The rows that `policy_references` returns."""
        rows = []
        intercept(monkeypatch, SnowflakeWriter, "policy_references", lambda sql: rows)
        return rows

    def test_a_masked_column_is_not_taken_for_an_edit(self, trial, references):
        references.append(("MASK", "EMAIL", None))
        run(trial, "update {} set email = '***'")
        assert trial.reconcile()["orders"].rows == 0
        run(trial, "update {} set size = 2")
        assert trial.reconcile()["orders"].edited == 1

    def test_the_session_is_in_utc(self, trial, monkeypatch):
        sessions, connect = [], snowflake.connector.connect

        def noting(**arguments):
            sessions.append(arguments["session_parameters"])
            return connect(**arguments)

        monkeypatch.setattr(snowflake.connector, "connect", noting)
        run(trial)
        assert [session["TIMEZONE"] for session in sessions] == ["UTC"]

    def test_a_new_type_touches_neither_the_table_nor_its_other_columns(self, trial, references, monkeypatch):
        references.append(("MASK", "EMAIL", None))
        statements, execute = [], SnowflakeCursorBase.execute
        with monkeypatch.context() as patch:
            patch.setattr(
                SnowflakeCursorBase,
                "execute",
                lambda self, sql, **options: statements.append(sql) or execute(self, sql, **options),
            )
            trial.load([WIDER])
            trial.deliver()
        destructive = [found[0] for sql in statements if (found := re.search(r"(or replace|drop|swap) .*", sql))]
        assert destructive == ['drop column "SIZE"']
        assert state(trial) == "current"

    @pytest.mark.parametrize("reference", [("GUARD", "SIZE", None), ("GUARD", None, '[ "SIZE" ]')])
    def test_a_protected_column_is_left_for_its_owner_to_retype(self, trial, references, reference):
        references.append(reference)
        trial.load([WIDER])
        with pytest.raises(DestinationError, match=r'policy GUARD from size.*drop size, add "SIZE" double'):
            trial.deliver()
        assert trial.read("orders") == [FIRST]
        run(trial, "alter table {} drop column size", "alter table {} add column size double")
        trial.deliver()
        assert trial.read("orders") == [WIDER]

    def test_protected_values_do_not_move_to_an_unprotected_column(self, trial, references):
        references.append(("MASK", "EMAIL", None))
        trial.declare(shape={"rename": {"email": "contact", "team": "email"}})
        trial.load([FIRST | {"team": "b"}])
        with pytest.raises(DestinationError, match="protected by MASK, and would move to the column contact"):
            trial.deliver()
        run(trial, "alter table {} rename column email to contact")
        references[:] = [("MASK", "CONTACT", None)]
        trial.deliver()

    @pytest.mark.parametrize("step", ["add column", r'insert into \S+"ORDERS"', "rename column"])
    def test_a_change_of_type_that_is_cut_shows_no_wrong_value(self, trial, monkeypatch, step):
        trial.load([WIDER])
        with monkeypatch.context() as patch:
            intercept(patch, SnowflakeWriter, step, lose_connection)
            with pytest.raises(DestinationError):
                trial.deliver()
        assert "size" not in trial.read("orders")[0] and state(trial) == "retained"
        trial.deliver()
        assert (trial.read("orders"), state(trial)) == ([WIDER], "current")

    def test_a_delete_that_a_policy_defeats_leaves_no_duplicates(self, trial, monkeypatch):
        intercept(monkeypatch, SnowflakeWriter, r'delete from \S+"ORDERS"', lambda sql: [])
        trial.load([FIRST | {"size": 2}])
        with pytest.raises(DestinationError, match="would show 2 rows instead of 1"):
            trial.deliver()
        assert trial.read("orders") == [FIRST]


@pytest.fixture
def clock(monkeypatch):
    """The clock by which BigQuery's writer waits. Only waiting moves it."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(bigquery_kind, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(Deadline, "sleep", lambda self, seconds: setattr(clock, "now", clock.now + seconds))
    return clock


@pytest.mark.parametrize("example", ["bigquery"], indirect=True)
class TestBigQuery:
    def test_a_table_with_a_row_policy_is_not_replaced(self, trial):
        policy = 'create row access policy everyone on {} grant to ("allUsers") filter using (true)'
        run(trial, policy)
        trial.load([WIDER])
        with pytest.raises(DestinationError, match=r"row access policy everyone.*add `size` FLOAT64"):
            trial.deliver()
        columns = "id INT64, size FLOAT64, email STRING, _ingest_key STRING"
        run(trial, "drop row access policy everyone on {}", f"create or replace table {{}} ({columns})", policy)
        trial.deliver()
        trial.load([WIDER | {"id": 1.5}])
        with pytest.raises(DestinationError, match="row access policy everyone"):
            trial.deliver()

    def test_a_table_with_a_policy_tag_is_not_replaced(self, trial, monkeypatch):
        get_table = bigquery.Client.get_table
        tagged = bigquery.SchemaField("email", "STRING", policy_tags=bigquery.PolicyTagList(["personal"]))

        def with_tag(self, name, **options):
            table = get_table(self, name, **options)
            table.schema = [tagged if field.name == "email" else field for field in table.schema]
            return table

        monkeypatch.setattr(bigquery.Client, "get_table", with_tag)
        trial.load([WIDER])
        with pytest.raises(DestinationError, match="would remove the policy personal from email"):
            trial.deliver()
        assert trial.read("orders") == [FIRST]

    def test_a_table_gets_five_updates_in_ten_seconds(self, trial, clock, monkeypatch):
        times, query = [], bigquery.Client.query

        def timed(self, sql, **options):
            times.extend([clock.now] * sql.startswith("alter"))
            return query(self, sql, **options)

        monkeypatch.setattr(bigquery.Client, "query", timed)
        trial.load([FIRST | {f"new_{number}": number for number in range(11)}])
        trial.deliver()
        assert times == [0] * 5 + [10] * 5 + [20]

    def test_a_delivery_in_several_transactions_is_current_only_at_its_end(self, trial, monkeypatch):
        trial.declare(shape={"children": ["lines"]})
        trial.load([FIRST | {"lines": [{"item": "tea"}]}])
        trial.deliver()
        monkeypatch.setattr(bigquery_kind, "_TABLES_PER_TRANSACTION", 1)
        trial.load([FIRST | {"size": 2, "lines": [{"item": "cup"}]}])
        with monkeypatch.context() as patch:
            intercept(patch, BigQueryWriter, r"insert into \S+orders__lines", lose_connection)
            with pytest.raises(DestinationError):
                trial.deliver()
        assert (trial.read("orders")[0]["size"], state(trial)) == (2, "retained")
        assert trial.deliver() == {"orders__lines": ("merge", 1)}
        assert state(trial) == "current"


@pytest.mark.parametrize(
    ("record", "sizes"), [("short", [98, 98, 4]), ("x" * 4000, [87, 87, 26])], ids=["many", "wide"]
)
def test_a_bigquery_transaction_stays_within_100_tables_and_the_length_of_a_query(record, sizes):
    writes = [TableWrite(f"t{number}", record, record, ["delete"]) for number in range(200)]
    groups = BigQueryWriter(None, "a.b", Deadline(), None).transactions(writes)
    assert list(map(len, groups)) == sizes
    assert [write for group in groups for write in group] == writes


@pytest.mark.parametrize(
    ("reason", "has_failed", "starts"),
    [("rateLimitExceeded", True, 6), ("rateLimitExceeded", False, 1), ("denied", True, 1)],
)
def test_only_a_bigquery_job_that_failed_on_a_rate_limit_is_started_again(clock, reason, has_failed, starts):
    def result(**options):
        raise Forbidden("refused", errors=[{"reason": reason}])

    started = []
    job = SimpleNamespace(result=result, reload=lambda **options: None, error_result=has_failed)
    client = SimpleNamespace(query=lambda sql, **options: started.append(sql) or job)
    with pytest.raises(Forbidden):
        BigQueryWriter(client, "a.b", Deadline(), None).run("alter table t")
    assert (len(started), clock.now) == (starts, 10 * (starts - 1))
