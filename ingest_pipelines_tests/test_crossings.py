"""One project with child tables, models, a tag, drift, reconciliation and outputs, taken through every repair."""

import gzip
from contextlib import suppress
from datetime import timedelta

import duckdb
import psycopg
import pytest

from ingest_pipelines import IngestError
from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.sources import approvals, erasures
from ingest_pipelines_tests.business import BATCH, PEOPLE, business, reconcile_due
from ingest_pipelines_tests.frozen.dumps import dump_store
from ingest_pipelines_tests.frozen.operated import Operator
from ingest_pipelines_tests.upstream import Response

GRACE = PEOPLE[2]
BEHIND_PAYMENTS = {"payments", "paid", "revenue", "takings"}


class Running(Operator):
    def __init__(self, project, upstream):
        super().__init__(project)
        self.upstream, self.crm = upstream, "crm"

    def refresh(self):
        """Load, build, publish and deliver, as far as the gates allow."""
        for name in (self.crm, "payments"):
            self.sync(name)
        for step, name in ((self.publish, "takings"), (self.deliver, "mart")):
            with suppress(IngestError):
                step(name)

    def reconcile_next_week(self):
        self.scratch.clock.advance(days=7)
        self.refresh()
        done = reconcile_due(self.scratch)
        self.refresh()
        return {name: (loaded.outcome, loaded.counts.written, loaded.counts.deleted) for name, loaded in done.items()}

    def erase(self, source, field, value):
        return erasures.forget(self._context, source, (field, value), "asked to", lambda loss: True, lambda *_: None)

    def freshness(self, column):
        return {row["name"]: row[column] for row in self.scratch.query("select * from verified._freshness")}

    def not_current(self):
        return {name for name, state in self.freshness("state").items() if state != "current"}

    def findings(self, name):
        return approvals.findings(self._context, name)

    def accept(self, name):
        self.approve(name, "expected", findings=[finding.id for finding in self.findings(name)], by="operator")

    def value(self, sql, as_of=None):
        return next(iter(self.scratch.query(sql, as_of)[0].values()))

    def totals(self):
        """Return the sum of the payments in the model, the publication and the destination."""
        with duckdb.connect(self.scratch.folder / "mart.duckdb", read_only=True) as mart:
            delivered = mart.sql("select sum(total) from revenue").fetchall()[0][0]
        published = self.scratch.shown("takings")[1][0]["total"]
        return {int(self.value("select sum(total) from verified.revenue")), published, int(delivered)}

    def upstream_total(self):
        return sum(payment["amount"] for payment in self.upstream.payments.values())

    def places_with(self, value):
        """Return the lines of the store, and the files, that hold a value. Backups are meant to keep it."""
        spellings = (value, value.replace("@", "%40"))
        places = [line[:300] for line in dump_store(self.scratch).splitlines() if any(s in line for s in spellings)]
        for file in self.scratch.folder.rglob("*"):
            if file.is_file() and file.suffix != ".backup":
                content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
                places += [str(file)] * any(spelling.encode() in content for spelling in spellings)
        return places


@pytest.fixture
def running(project):
    with business(project, project.clock() - timedelta(hours=12)) as upstream:
        mart = {"sources": ["revenue", "contacts", "crm_notes"], "duckdb": {"path": "mart.duckdb"}}
        project.write("destinations/mart.yaml", mart)
        operator = Running(project, upstream)
        for _ in range(3):
            upstream.pay()
        operator.refresh()
        yield operator


def test_the_project_survives_every_repair(running):
    project, upstream = running.scratch, running.upstream
    first = running.upstream_total()
    assert (running.not_current(), running.totals()) == (set(), {first})
    assert running.freshness("reconciled_at")["takings"] is None  # a cursor's first load compares nothing
    running.tag("takings", "closed")
    running.tag("contacts", "closed")

    # The default reconciliation repairs a silent edit, although the other rows are skipped by their digests.
    upstream.payments[1]["amount"] += 5
    repaired = {"crm_users": ("ok", 0, 0), "crm_notes": ("ok", 0, 0), "payments": ("ok", 1, 0)}
    assert running.reconcile_next_week() == repaired
    compared = running.freshness("reconciled_at")
    assert all(compared.values()) and compared["takings"] == compared["payments"]
    assert (running.not_current(), running.totals()) == (set(), {first + 5})
    backup = running.backup()

    # A rewind undoes the repair, and so the comparison. The next one is due at once, and no digest hides the edit.
    running.rewind("payments", 1)
    assert running.not_current() == BEHIND_PAYMENTS
    running.refresh()
    assert (running.not_current(), running.totals()) == (set(), {first})
    assert running.freshness("reconciled_at")["takings"] is None
    assert {name: done.counts.written for name, done in reconcile_due(project).items()} == {"payments": 1}
    running.refresh()
    assert running.totals() == {first + 5}

    # Forgetting a parent erases its child's records, and the tagged result that showed them.
    assert running.places_with(GRACE)
    done = running.erase("crm_users", "email", GRACE)
    assert (done.records, done.problems, [tag["name"] for tag in done.tags_erased]) == (3, [], ["contacts"])
    assert running.places_with(GRACE) == running.places_with("on user 2") == []
    running.refresh()
    assert (running.not_current(), running.value("select count(*) from verified.contacts")) == (set(), 4)

    # A restore keeps the erasure, and brings back the comparisons, the tag and the drift gate's baseline.
    running.restore(backup, yes=True)
    assert running.places_with(GRACE) == running.places_with("on user 2") == []
    running.refresh()
    assert (running.not_current(), running.totals()) == (set(), {first + 5})
    assert running.freshness("reconciled_at") == compared
    assert running.value("select sum(total) from revenue", as_of="closed") == first

    for file in ("models/contacts.sql", "destinations/mart.yaml"):
        project.write(file, (project.folder / file).read_text().replace("crm_", "people_"))
    running.rename("crm", "people")
    running.crm = "people"
    running.refresh()
    assert running.not_current() == set()
    assert running.freshness("reconciled_at")["people_notes"] == compared["crm_notes"]

    # A row that is edited by hand loses its digest in the restored store too.
    with project.store() as store, store.transaction():
        store.database.run(f'update "{store.rows("payments").current_table}" set amount = 21 where id = 2')
    unchanged = {"people_users": ("ok", 0, 0), "people_notes": ("ok", 0, 0)}
    assert running.reconcile_next_week() == unchanged | {"payments": ("ok", 1, 0)}
    assert (running.not_current(), running.totals(), running.places_with(GRACE)) == (set(), {first + 5}, [])

    # Names that are dropped and declared again start empty, and still keep the person out.
    files = {name: (project.folder / f"sources/{name}.yaml").read_text() for name in ("people", "payments")}
    for name in files:
        (project.folder / f"sources/{name}.yaml").unlink()
    with pytest.raises(IngestError, match="closed"):
        running.drop("payments", yes=True)
    for name in ("takings", "contacts"):
        running.tag(name, "closed", delete=True)
    for name, text in files.items():
        running.drop(name, yes=True)
        project.write(f"sources/{name}.yaml", text)
    assert set(running.freshness("state").values()) == {"none"}
    running.refresh()
    assert (running.not_current(), running.totals(), running.places_with(GRACE)) == (set(), {first + 5}, [])
    assert set(running.freshness("reconciled_at").values()) == {None}


def test_gone_rows_hold_the_models_until_a_person_decides(running):
    upstream, total = running.upstream, running.upstream_total()
    del upstream.payments[1], upstream.users[3], upstream.notes[PEOPLE[3]]
    assert set(running.reconcile_next_week().values()) == {("ok", 0, 0)}
    assert running.not_current() == running.freshness("state").keys()
    assert running.totals() == {total}
    for name in ("payments", "crm_users", "crm_notes"):
        assert [finding.kind for finding in running.findings(name)] == ["gone-rows"]

    running.accept("payments")  # this keeps the row
    for name in ("crm_users", "crm_notes"):
        running.reconcile(name)  # this deletes them
    running.refresh()
    assert (running.not_current(), running.totals()) == (set(), {total})
    assert running.value("select count(*) from verified.contacts") == 4


def test_drift_is_held_again_after_a_restore_an_erasure_and_a_rewind(running):
    total, backup = running.upstream_total(), running.backup()

    def is_held():
        running.refresh()
        kinds = [finding.kind for finding in running.findings("payments")]
        return (kinds, running.not_current(), running.totals()) == (["drift"], BEHIND_PAYMENTS, {total})

    running.upstream.pay(unit=100)
    assert is_held()  # the publication has no `verify` setting
    running.restore(backup, yes=True)
    assert is_held()
    running.accept("payments")
    running.refresh()
    assert (running.not_current(), running.totals()) == (set(), {running.upstream_total()})

    running.rewind("payments", 1)
    running.accept("payments")  # the table has shrunk
    running.publish("takings")
    running.deliver("mart")
    assert is_held()
    running.erase("payments", "id", "7")
    running.refresh()
    assert [finding.kind for finding in running.findings("payments")] == ["drift"]


@pytest.mark.parametrize("project", ["sqlite"], indirect=True)
@pytest.mark.parametrize("name", ["paid", "takings"])
def test_an_erasure_does_not_release_a_result_that_was_held_for_drift(running, name):
    project = running.scratch
    file, limit = ("models/paid.yaml", "rows") if name == "paid" else ("publications/takings.yaml", "sum(total)")
    project.write(file, (project.folder / file).read_text() + f"verify: {{drift: {{{limit}: 10%}}}}\n")
    running.refresh()
    running.upstream.pay()
    running.refresh()
    assert name in running.not_current()
    running.erase("payments", "id", "7")
    running.refresh()
    assert name in running.not_current()
    running.accept(name)
    running.refresh()
    assert running.not_current() == set()


def test_forgetting_a_parent_reaches_grandchildren_errors_and_a_half_read_list(lite):
    def respond(call):
        parts = call.path.strip("/").split("/")
        if parts == ["users"]:
            return Response([{"email": email, "id": number} for number, email in PEOPLE.items()])
        return Response({}, 500) if is_down and "edsger" in call.path else Response([{"id": 1}, {"id": 2}])

    with business(lite, lite.clock()) as upstream:
        upstream.api.hook, is_down = respond, False
        tables = {
            "users": {"key": "email", "rest": {"url": "/users"}},
            "notes": {"rest": {"url": "/users/{parent.email}/notes", "parent": "users"}},
            "likes": {"rest": {"url": "/users/{parent.parent_email}/notes/{parent.id}/likes", "parent": "notes"}},
        }
        shared = {"rest": {"base_url": upstream.api.origin}, "key": "id", "retry": {"attempts": 1}}
        lite.write("sources/crm.yaml", shared | {"tables": tables})
        assert lite.sync("crm").outcome == "ok"
        is_down = True
        assert lite.sync("crm").outcome == "failed"
        running = Running(lite, upstream)
        for number in (1, 3):  # the sweep stopped after the first, and failed at the second
            assert running.erase("crm_users", "id", str(number)).records == 1 + 2 + 4
        assert running.places_with(PEOPLE[1]) == running.places_with(PEOPLE[3]) == []
        assert lite.sync("crm").outcome == "ok"
        assert lite.query("select distinct parent_parent_email as email from crm_likes") == [{"email": GRACE}]


def test_a_list_that_parents_share_is_erased_with_the_last_of_them(lite, api):
    api.answer_with([{"id": 1}])
    lite.write("staff.csv", f"email,team\n{PEOPLE[1]},red\n{GRACE},red\n{PEOPLE[3]},blue\n")
    lite.write("sources/staff.yaml", {"file": {"path": "staff.csv"}, "mode": "replace"})
    lite.write("sources/rooms.yaml", {"rest": {"url": api.origin + "/{parent.team}", "parent": "staff"}, "key": "id"})
    assert [lite.sync(name).outcome for name in ("staff", "rooms")] == ["ok", "ok"]
    for email, teams in ((PEOPLE[1], ["blue", "red"]), (GRACE, ["blue"])):
        Running(lite, None).erase("staff", "email", email)
        assert [row["parent_team"] for row in lite.query("select parent_team from rooms order by 1")] == teams


def test_drift_in_one_table_holds_all_tables_of_a_change_log(lite, postgres_url):
    def insert(first, unit):
        amounts = f"select n, (20 + n * 7 % 11) * {unit} from generate_series({first}, {first + 3 * BATCH - 1}) as n"
        upstream.execute(f"insert into orders {amounts}; insert into visits values ({first})")
        assert lite.sync("shop").outcome == "ok"
        verified_tables.verify(lite.context, "shop_orders")
        return lite.query("select count(*) as n from verified.shop_visits")[0]["n"]

    with psycopg.connect(postgres_url, autocommit=True) as upstream:
        upstream.execute(
            "create table orders (id int primary key, amount int); create table visits (id int primary key)"
        )
        log = {"sql": {"url": postgres_url, "changes": "log"}, "key": "id", "tables": {"orders": None, "visits": None}}
        lite.write("sources/shop.yaml", log)
        assert [insert(1, 1), insert(1001, 1), insert(2001, 100)] == [1, 2, 2]
        assert [finding.kind for finding in approvals.findings(lite.context, "shop_orders")] == ["drift"]
        upstream.execute("update orders set amount = amount / 100 where id > 2000")
        assert insert(3001, 1) == 4
