"""A small project in which the features meet: a parent and a child table, a cursor, models and a publication.

    crm_users --> crm_notes --> contacts ------------------+
    payments ---> paid -------> revenue --> takings        +--> mart (DuckDB), where a test declares it

Nothing in it depends on the folder or a port, so the frozen stores hold it too.
"""

from contextlib import contextmanager
from datetime import timedelta

from ingest_pipelines.operations.scheduler import due_reconciliations
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.sync.state.plan import Task
from ingest_pipelines_tests.upstream import Response, TicketApi, stamp

PEOPLE = {1: "ada@example.com", 2: "grace@example.com", 3: "edsger@example.com"}
BATCH = 60
"""A number of payments that is large enough for the drift gate to judge."""
_MODELS = {
    "paid.sql": "select id, user_id, amount from payments where amount > 0",
    "paid.yaml": {"key": "id"},
    "revenue.sql": "select user_id, count(*) as payments, sum(amount) as total from paid group by user_id",
    "contacts.sql": "select u.email, n.id, n.body from crm_users as u join crm_notes as n on n.parent_id = u.id",
}


class Business:
    """The upstream's records, which a test may edit."""

    def __init__(self, project, api, start):
        self.project, self.api, self._start = project, api, start
        self.users = {number: {"id": number, "email": email} for number, email in PEOPLE.items()}
        self.notes = {
            email: [{"id": n, "body": f"Note {n} on user {user}"} for n in (1, 2)] for user, email in PEOPLE.items()
        }
        self.payments, self._paid = api.tickets, 0
        api.hook = self._respond

    def pay(self, unit=1):
        """Add a batch of payments, each a minute after the last."""
        for number in range(self._paid + 1, self._paid + BATCH + 1):
            at = stamp(self._start + timedelta(minutes=number))
            amount = (20 + number * 7 % 11) * unit
            self.api.put({"id": number, "user_id": number % 3 + 1, "amount": amount, "updated_at": at})
        self._paid += BATCH

    def declare(self):
        project, api = self.project, self.api
        project.variables["SECRET_BUSINESS"] = api.origin
        notes = {"url": "/users/{parent.email}/notes", "parent": "users"}
        tables = {"users": {"rest": {"url": "/users"}}, "notes": {"rest": notes}}
        rest = {"base_url": "${SECRET_BUSINESS}", "records": "data"}
        project.write("sources/crm.yaml", {"rest": rest, "key": "id", "retry": {"attempts": 1}, "tables": tables})
        project.source(api, "payments", rest=api.rest(url="${SECRET_BUSINESS}/payments"))
        for name, content in _MODELS.items():
            project.write(f"models/{name}", content)
        sql = "select cast(sum(payments) as integer) as payments, cast(sum(total) as integer) as total from revenue"
        project.publication(sql, name="takings", sources=["revenue"], formats=["json"])

    def _respond(self, call):
        _, table, *rest = call.path.replace("%40", "@").split("/")
        if table == "payments":
            response = self.api.respond(call)
        elif not rest:
            response = Response({"data": list(self.users.values())})
        else:
            response = Response({"data": self.notes[rest[0]]}) if rest[0] in self.notes else Response({}, 404)
        response.headers["Date"] = None  # the project's clock is not the server's
        return response


@contextmanager
def business(project, start):
    """Declare the project, and yield its upstream. The first payment is dated just after `start`."""
    with TicketApi(paging="token", page_size=200) as api:
        upstream = Business(project, api, start)
        upstream.declare()
        yield upstream


def reconcile_due(project):
    """Do the reconciliations that the schedule asks for, and return their results by source."""
    context = project.context
    with context.open_store() as store:
        due = due_reconciliations.due(store, context.catalog, context.graph.in_order(context.catalog.source_names))
    return {name: loads.load(context, name, Task("reconcile", is_scheduled=True)) for name in due}
