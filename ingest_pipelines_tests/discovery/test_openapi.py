"""`ingest add --openapi` drafts a whole API that loads with no edit."""

import json
import re
from urllib.parse import unquote

import pytest
import yaml

from ingest_pipelines.discovery.openapi import probe
from ingest_pipelines.discovery.openapi.document import LARGEST_DOCUMENT, ApiDocument
from ingest_pipelines.discovery.openapi.endpoints import endpoints_of
from ingest_pipelines.discovery.openapi.whole_api import OpenApi
from ingest_pipelines.errors import UpstreamError, UsageError
from ingest_pipelines_tests import gitea
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.discovery.test_add import add, loaded
from ingest_pipelines_tests.upstream import Response, TicketApi, make_tickets

PAGED = {"page": {"type": "integer"}, "limit": {"type": "integer"}}
TEAMS = [{"id": 7, "name": "red", "empty": False}, {"id": 8, "name": "blue", "empty": False}]


def numbered(count, **fields):
    return [{"id": number, "title": f"No. {number}"} | fields for number in range(1, count + 1)]


def page_of(records, call, first=1):
    """Serve at most 3 records, whatever is asked for."""
    size = min(int(call.query.get("limit", 3)), 3)
    return Response(records[(int(call.query.get("page", first)) - first) * size :][:size])


class Service:
    """An API below /v1, and its document. An answer is records, or a function of the call and the path's values."""

    def __init__(self, project, api):
        self.project, self.api, self.url = project, api, f"{api.origin}/v1"
        self.paths, self.answers = {}, {}
        api.hook = self.respond

    def lists(self, path, answer, query=PAGED, fields=None, envelope=None, statuses=()):
        record = {"type": "object", "properties": fields or {"id": {"type": "integer"}}}
        schema = {"type": "array", "items": record}
        self.describe(path, answer, {"properties": {envelope: schema}} if envelope else schema, query, statuses)

    def item(self, path, answer):
        self.describe(path, answer, {"properties": {"id": {}}}, {}, ())

    def describe(self, path, answer, schema, query, statuses):
        responses = {"200": {"content": {"application/json": {"schema": schema}}}} | {code: {} for code in statuses}
        parameters = [{"name": name, "in": "query", "schema": kind} for name, kind in query.items()]
        self.paths[path] = {"get": {"parameters": parameters, "responses": responses}, "delete": {}}
        self.answers[path] = answer

    def respond(self, call):
        for path, answer in self.answers.items():
            if found := re.fullmatch("/v1" + re.sub(r"\{\w+\}", "([^/]+)", path), call.path):
                answer = answer(call, *found.groups()) if callable(answer) else answer
                return page_of(answer, call) if isinstance(answer, list) else answer
        return Response({}, 404)

    def add(self, url=None, bearer=None, **options):
        document = {"openapi": "3.1.0", "servers": [{"url": "http://api.invalid/v1"}], "paths": self.paths}
        self.project.write("openapi.yaml", document)
        self.added = add(self.project, "it", url or self.url, bearer=bearer, openapi=OpenApi("openapi.yaml", **options))
        self.left_out = {path: reason for reason, paths in self.added.left_out.items() for path in paths}
        return self.added.settings["tables"]

    def counts(self):
        return {name: len(loaded(self.project, f"it_{name}")) for name in self.added.settings["tables"]}


@pytest.fixture
def service(lite, api):
    return Service(lite, api)


def test_a_real_gitea_is_loaded_with_no_edit(lite):
    require(gitea.GITEA.exists(), "Gitea (make gitea)")
    with gitea.server() as client:
        gitea.fill(client)

        def total(path):
            response = client.get(path, params={"state": "all"})
            return 0 if response.status_code == 409 else int(response.headers["x-total-count"])

        origin = f"http://127.0.0.1:{client.base_url.port}"
        repositories = [repository["full_name"] for repository in client.get("/repos/search").json()["data"]]
        expected = {"git_users": total("/admin/users"), "git_repos": total("/repos/search")}
        for kind in ("issues", "issues/comments", "labels", "branches", "commits"):
            name = f"git_repos_{kind.replace('/', '_')}"
            expected[name] = sum(total(f"/repos/{repository}/{kind}") for repository in repositories)
        assert list(expected.values()) == [3, 4, 11, 6, 3, 4, 5]
        lite.variables["GIT_TOKEN"] = client.headers["Authorization"].removeprefix("Bearer ")
        added = add(lite, "git", origin, bearer="GIT_TOKEN", openapi=OpenApi(f"{origin}/swagger.v1.json"))
        lite.run("run", *expected)
    assert {name: len(lite.rows(f"verified.{name}")) for name in expected} == expected
    keys = [added.settings["tables"][f"repos_{kind}"]["key"] for kind in ("issues", "branches", "commits")]
    assert keys == ["id", "name", "sha"]
    assert "/user/repos" in added.left_out["Its records are also in /repos/search."]


def test_children_are_found_by_the_field_that_returns_the_same_parent(project, api):
    service = Service(project, api)
    cases = [{"id": 1, "number": 2, "parent_id": 5}, {"id": 2, "number": 1, "parent_id": 5}]
    service.lists("/teams", [*TEAMS, {"id": 9, "name": "new", "empty": True}])
    service.lists("/teams/{team_id}/cases", lambda call, team: Response({}, 409) if team == "9" else cases)
    service.item("/teams/{team_id}/cases/{id}", lambda call, team, number: Response(cases[2 - int(number)]))
    service.lists("/teams/{team_id}/cases/{id}/notes", lambda call, team, number: numbered(4) if number == "2" else [])
    service.add()
    assert service.counts() == {"teams": 3, "teams_cases": 4, "teams_cases_notes": 8}
    assert project.query("select distinct parent_id from it_teams_cases_notes") == [{"parent_id": 1}]
    assert all(call.body is None and call.path.startswith("/v1/") for call in api.calls)


def test_a_field_that_gives_only_empty_lists_is_not_preferred(service):
    service.lists("/teams", TEAMS)
    service.lists("/teams/{team}/members", lambda call, team: numbered(2) if team.isalpha() else [])
    service.add()
    assert service.counts() == {"teams": 2, "teams_members": 4}


def test_the_odd_parent_among_many_is_tried(service):
    service.lists("/teams", [*numbered(14, has_wiki=True), {"id": 15, "has_wiki": False}])
    service.lists("/teams/{id}/pages", lambda call, team: Response({}, 405) if team == "15" else numbered(1))
    service.add()
    assert service.counts() == {"teams": 15, "teams_pages": 14}


@pytest.mark.parametrize(
    ("name", "schema", "shows", "counts"),
    [
        ("state", {"enum": ["open", "closed", "all"]}, {"all": "oc", "closed": "c"}, {"cases": 6}),
        ("include_closed", {"type": "boolean"}, {"true": "oc"}, {"cases": 6}),
        ("archived", {"type": "boolean"}, {"true": "oc"}, {"cases": 6}),
        ("archived", {"type": "boolean"}, {"true": "c"}, {"cases": 2, "cases_archived": 4}),
        ("status", {"enum": ["open", "closed"]}, {"closed": "c"}, {"cases": 2, "cases_closed": 4}),
        ("status", {"enum": ["open", "closed"]}, {None: "oc", "open": "o", "closed": "c"}, {"cases": 6}),
    ],
)
def test_a_default_filter_hides_no_record(service, name, schema, shows, counts):
    records = {"o": numbered(6)[:2], "c": numbered(6)[2:]}

    def cases(call):
        return [record for state in shows.get(call.query.get(name), "o") for record in records[state]]

    service.lists("/cases", cases, PAGED | {name: schema})
    service.add()
    assert service.counts() == counts


def after(records, call, name):
    return [record for record in records if record["id"] > int(call.query.get(name, 0))]


def by_last_record(records, call):
    rest = after(records, call, "starting_after")
    page = page_of(rest, call).body
    return Response({"data": page, "has_more": len(page) < len(rest)})


def by_token(records, call):
    page = page_of(after(records, call, "startCursor"), call).body
    return Response({"data": page, "next_cursor": str(page[-1]["id"]) if page and page[-1] != records[-1] else None})


def by_header(records, call):
    body = by_token(records, call).body
    link = body["next_cursor"] and f"{call.path}?startCursor={body['next_cursor']}"
    return Response({"data": body["data"]}, headers={"Next-Page": link})


@pytest.mark.parametrize(
    ("name", "serve"),
    [
        ("starting_after", by_last_record),
        ("startCursor", by_token),
        ("startCursor", by_header),
        ("start", lambda records, call: Response({"data": page_of(after(records, call, "start"), call).body})),
        ("page", lambda records, call: Response({"data": page_of(records, call, first=0).body})),
    ],
)
def test_short_and_empty_lists_are_read_whole_once_they_have_grown(service, name, serve):
    lists, query = {"cases": numbered(2), "notes": []}, {name: {}, "limit": {"type": "integer"}}
    for noun in lists:
        service.lists(f"/{noun}", lambda call, noun=noun: serve(lists[noun], call), query, envelope="data")
    service.add()
    assert service.counts() == {"cases": 2, "notes": 0}
    lists.update(cases=numbered(8), notes=numbered(7))
    assert service.counts() == {"cases": 8, "notes": 7}


def test_paging_that_is_documented_but_ignored_is_not_used(service):
    service.lists("/cases", lambda call: Response(numbered(5)), {"page": {"type": "integer", "default": 1}})
    service.add()
    assert service.counts() == {"cases": 5}


def test_a_key_is_taken_only_where_it_is_sure(service):
    tags = [{"id": "abc", "name": "v1"}, {"id": "def", "name": "v2"}]
    visits = [{"user_id": 1}, {"user_id": 2}]
    service.lists("/tags", tags)
    service.item("/tags/{tag}", lambda call, name: Response(tags[name == "v2"]))
    service.lists("/visits", visits)
    service.add()
    tags.append({"id": "def", "name": "latest"})
    visits.append({"user_id": 2})
    assert service.counts() == {"tags": 3, "visits": 3}


def test_repeated_records_are_left_out_but_memberships_are_kept(service):
    cases = [{"id": 1, "title": "a", "team_id": 7}, {"id": 2, "title": "b", "team_id": 8}]
    service.lists("/user/cases", cases)
    service.lists("/cases/search", cases)
    service.item("/cases/{id}", lambda call, number: Response(cases[int(number) - 1]))
    service.lists("/teams", TEAMS)
    service.lists("/teams/{id}/cases", lambda call, team: [cases[int(team) - 7]])
    service.lists("/cases/{id}/teams", TEAMS)
    assert list(service.add()) == ["cases", "cases_teams", "teams"]
    assert service.added.left_out["Its records are also in /cases/search."] == ["/teams/{id}/cases", "/user/cases"]


def test_a_documented_filter_gives_a_cursor(lite):
    with TicketApi(make_tickets(25)) as api:
        service = Service(lite, api)
        api.hook = None
        service.lists("/tickets", None, {"since": {"type": "string"}}, envelope="data")
        assert service.add(f"{api.origin}/")["tickets"]["cursor"]["time"] == "updated_at"
        assert service.counts() == {"tickets": 25}
        assert lite.sync("it_tickets").counts.read < 25


def test_credentials_are_dropped_even_from_a_list_that_is_empty_today(service):
    hooks = []
    service.lists("/users", numbered(2, api_key="k3y-k3y"))
    service.lists("/hooks", hooks, fields={"id": {"type": "integer"}, "client_secret": {"type": "string"}})
    service.add()
    hooks += numbered(1, client_secret="k3y-k3y")
    assert service.counts() == {"hooks": 1, "users": 2}
    assert "k3y" not in str([service.project.rows("it_hooks"), service.project.rows("it_users")])


def test_what_is_left_out_has_a_reason_and_nothing_else_is_requested(service):
    with TicketApi() as other:
        service.lists("/teams", TEAMS)
        service.lists("/moved", Response(status=302, headers={"Location": other.url}))
        service.lists("/above", Response(status=302, headers={"Location": "/v10/teams"}))
        service.lists("/secrets", Response({}, 403))
        service.lists("/latest", numbered(9), {"limit": {"type": "integer"}})
        service.lists("/secrets/{id}/uses", [])
        service.lists("/../logs", [])
        service.lists("/${HOME}/logs", [])
        service.lists("/audits", [])
        service.paths["/remote"] = {"$ref": f"{other.url}#/paths/remote"}
        assert list(service.add(service.api.origin, exclude=["audit*"])) == ["teams"]
        assert not other.calls
    assert {call.path for call in service.api.calls} == {
        f"/v1/{name}" for name in ("teams", "moved", "above", "secrets", "latest")
    }
    reasons = {
        "/moved": "outside the base URL",
        "/above": "outside the base URL",
        "/secrets": "HTTP 403",
        "/latest": "no way to the next page",
        "/secrets/{id}/uses": "Its parent /secrets is left out",
        "/../logs": "not safe",
        "/${HOME}/logs": "not safe",
        "/audits": "--exclude",
        "/remote": "remote $ref",
    }
    assert [path for path, reason in reasons.items() if reason not in service.left_out[path]] == []
    assert "#   /latest\n" in (service.project.folder / "sources/it.yaml").read_text()


def test_an_included_endpoint_brings_its_parent(service):
    service.lists("/teams", TEAMS)
    service.lists("/teams/{id}/members", numbered(1))
    service.lists("/audits", numbered(1))
    with pytest.raises(UsageError, match="--include /member matches no GET path"):
        service.add(include=["/member"])
    assert list(service.add(include=["*/members"])) == ["teams", "teams_members"]
    assert "/v1/audits" not in {call.path for call in service.api.calls}


def test_requests_are_limited_and_progress_is_shown(service, monkeypatch):
    monkeypatch.setattr(probe, "MOST_REQUESTS", 25)
    for number in range(20):
        service.lists(f"/lists{number}", numbered(2, kind=str(number)))
    said = []
    tables = service.add(progress=said.append)
    assert (len(service.api.calls), said[-1]) == (25, f"{len(tables)} of 20 lists, 25 requests")
    assert len(tables) + sum("requests was reached" in reason for reason in service.left_out.values()) == 20


def test_nothing_is_written_if_no_endpoint_answers(service):
    service.lists("/teams", Response({}, 401))
    with pytest.raises(UpstreamError, match=r"HTTP 401.*--bearer"):
        service.add()
    assert not list((service.project.folder / "sources").iterdir())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<html>", "not an OpenAPI 3 or Swagger 2 document"),
        (b'{"openapi":\n', ":2: this is not valid JSON or YAML"),
        (b"a: " + b"[" * 300 + b"]" * 300, "nested too deeply"),
        (b'{"a": ' + b"[" * 100_000, "nested too deeply"),
        (b'{"swagger": "2.0", "paths": {"/a": {"get": 1}, "/b": []}}', "no GET endpoint for a list"),
        (None, "larger than 32 MiB"),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("served", [True, False])
def test_a_bad_document_is_refused(lite, api, content, message, served):
    content = content or b" " * (LARGEST_DOCUMENT + 1)
    (lite.folder / "document").write_bytes(content)
    api.answer_with(content)
    with pytest.raises(UsageError, match=message):
        add(lite, "it", api.origin, openapi=OpenApi(api.url if served else "document"))


def test_the_token_is_not_sent_for_a_document_on_another_origin(service):
    service.lists("/teams", TEAMS)
    service.project.variables["TOKEN"] = "t0ken-t0ken"
    with TicketApi() as other:
        other.answer_with({"openapi": "3.0.0", "paths": service.paths})
        add(service.project, "it", service.url, bearer="TOKEN", openapi=OpenApi(other.url))
    assert [call.headers.get("authorization") for call in other.calls] == [None]
    assert {call.headers["authorization"] for call in service.api.calls} == {"Bearer t0ken-t0ken"}


def test_swagger_in_yaml_with_aliases_and_recursive_references():
    text = """
    swagger: 2.0
    x-usual: &usual {parameters: [{$ref: "#/parameters/a~1size"}]}
    parameters: {a/size: {name: limit, in: query, type: integer, maximum: 50}}
    paths:
      /nodes:
        get:
          <<: *usual
          responses: {200: {schema: {allOf: [{$ref: "#/definitions/Page"}]}}}
    definitions:
      Page:
        allOf: [{$ref: "#/definitions/Page"}]
        properties: {values: {type: array, items: {$ref: "#/definitions/Node"}}}
      Node: {properties: {next: {$ref: "#/definitions/Node"}, loop: {$ref: "#/definitions/Loop"}}}
      Loop: {$ref: "#/definitions/Loop"}
    """
    for content in (text, json.dumps(yaml.safe_load(text))):
        (endpoint,) = endpoints_of(ApiDocument(content.encode(), "document"))
        assert (endpoint.records, endpoint.query["limit"].maximum) == ("values", 50)
        assert list(endpoint.fields) == ["next", "next.next", "next.loop", "loop"]


@pytest.mark.parametrize("flags", [{"headers": ["X-Api-Key=KEY"]}, {"query": ["api_key=KEY"]}])
def test_a_key_in_a_header_or_in_the_query_is_sent_and_never_written(service, flags):
    def guarded(call, *team):
        has_key = "s3cr+t/s3cret" in (call.headers.get("x-api-key"), call.query.get("api_key"))
        is_let_in = has_key and call.headers.get("api-version") == "2"
        return (numbered(5) if team else TEAMS) if is_let_in else Response({}, 401)

    service.lists("/teams", guarded)
    service.lists("/teams/{id}/members", guarded)
    if "query" in flags:
        service.paths["/teams"]["get"]["parameters"].append({"name": "api_key", "in": "query", "required": True})
    service.project.variables["KEY"] = "s3cr+t/s3cret"
    service.project.write("openapi.yaml", {"openapi": "3.1.0", "paths": service.paths})
    flags = flags | {"headers": [*flags.get("headers", ()), "Api-Version: 2"]}
    service.added = add(service.project, "it", service.url, openapi=OpenApi("openapi.yaml"), **flags)
    assert service.counts() == {"teams": 2, "teams_members": 10}
    assert "s3cr" not in (service.project.folder / service.added.file).read_text()
    assert add(service.project, "plain", f"{service.url}/teams", headers=["X-Api-Key=KEY", "Api-Version: 2"]).sampled


@pytest.mark.parametrize("argument", ["X-Api-Key: s3cret", "X-Api-Key=s3cret", "s3cret", "=KEY"])
def test_a_key_that_is_given_in_place_of_its_variable_is_refused_and_not_repeated(service, argument):
    service.project.variables["KEY"] = "key"
    with pytest.raises(UsageError, match="NAME=VARIABLE") as refusal:
        add(service.project, "it", service.url, headers=[argument])
    assert "s3cret" not in str(refusal.value) and not service.api.calls


@pytest.mark.parametrize(
    ("field", "values"),
    [("time", ["2026-01-01T09:00:00+02:00", "2026-01-02T09:00:00+02:00"]), ("slug", ["first", "second", ""])],
)
def test_a_child_is_loaded_whatever_the_values_in_its_path(service, field, values):
    service.lists("/reports", [{"id": number, field: value} for number, value in enumerate(values, 1)])
    service.lists(
        f"/reports/{{{field}}}/lines", lambda call, at: numbered(4) if unquote(at) in values else Response({}, 404)
    )
    service.add()
    assert service.counts() == {"reports": len(values), "reports_lines": 8}
