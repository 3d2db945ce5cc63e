"""Planning edits, which stores nothing."""

import os
import re
import subprocess
from urllib.parse import urlsplit

import psycopg
import pytest
from markdown_it import MarkdownIt

from ingest_pipelines.cli import main
from ingest_pipelines.cli.render import changes as rendering
from ingest_pipelines.errors import StoreError
from ingest_pipelines.operations.results import plans
from ingest_pipelines_tests.models.kit import ORDERS, chain, load_orders, model, verify
from ingest_pipelines_tests.scratch import INGEST, Scratch
from ingest_pipelines_tests.test_manual import ROOT

IN_CENTS = "select id, email, amount * 100 as amount from orders where status = 'paid'"


def plan(project):
    return plans.plan(project.context).as_json()["changes"]


def deployed(project):
    chain(project)
    project.publication("select total, total > 100 as is_large from revenue", sources=["revenue"])
    model(project, "share", "select total / 2 as half from report")
    assert project.publish().published and not verify(project, "share").held_by


def test_an_edit_is_followed_downstream_apart_from_new_data(project):
    deployed(project)
    load_orders(project, ORDERS | {4: ("di@example.com", "7", "paid")})
    verify(project, "orders")
    assert plan(project) == {}
    model(project, "revenue", "select sum(amount) as total from paid -- the same")
    assert plans.plan(project.context).as_json() == {"outcome": "ok", "changes": {}, "unchanged": ["revenue"]}
    model(
        project, "paid", IN_CENTS, key="id", verify={"assertions": {"small": "select id from paid where amount > 99"}}
    )
    found = plan(project)
    assert list(found) == ["paid", "revenue", "report", "share"]
    assert (found["paid"]["changed"], found["paid"]["added"]) == (2, 0) and "1 row would" in found["paid"]["notes"][0]
    assert found["report"]["sums"]["total"] == {"before": "10.30", "after": "1030.00"}
    assert float(found["share"]["sums"]["half"]["after"]) == 515


def test_a_publication_whose_rows_stay_is_not_listed(project):
    load_orders(project)
    model(project, "all_orders", "select * from orders", key="id")
    project.publication(
        "select placed_at, amount, id > 1 as later, null as blank from all_orders", sources=["all_orders"]
    )
    project.publish()
    model(project, "all_orders", "select *, 1 as extra from orders", key="id")
    assert list(found := plan(project)) == ["all_orders"], str(found["report"])


def test_an_edited_summary_is_a_change(lite):
    load_orders(lite)
    for factor in (1, 100):
        lite.publication(
            "select id from orders", sources=["orders"], summary=f"select sum(amount) * {factor} as n from orders"
        )
        assert factor == 100 or lite.publish().published
    assert plan(lite)["report"]["notes"] == ["Its summary figure n: 15.30 → 1530.00"]


def test_new_removed_and_broken_files_and_sources_are_reported_and_nothing_is_stored(lite):
    model(lite, "paid", "select 1 as n")
    assert plan(lite)["paid"]["added"] == 1 and not (lite.folder / ".ingest").exists()
    deployed(lite)
    text = (source := lite.folder / "sources/orders.yaml").read_text()
    source.write_text(text.replace("orders.csv", "other.csv"))
    lite.write("sources/bank.yaml", text)
    lite.write("sources/typo.yaml", text + "kye: id\n")
    model(lite, "receipts", "select id from bank")
    model(lite, "emails", "select email from paid")
    model(lite, "revenue", "select nothing from paid")
    (lite.folder / "models/share.sql").unlink()
    before = (lite.folder / ".ingest/store.db").read_bytes()
    planned = plans.plan(lite.context)
    found = planned.as_json()["changes"]
    assert {name: change["status"] for name, change in found.items()} == {
        **dict.fromkeys(["bank", "receipts", "emails"], "new"),
        **dict.fromkeys(["typo", "revenue"], "broken"),
        "orders": "changed",
        "report": "unknown",
        "share": "removed",
    }
    assert found["orders"]["read_again"] and found["orders"]["needs_approval"] and planned.exit_code == 1
    assert "models/revenue.sql:1" in found["revenue"]["notes"][0] and found["emails"]["added"] == 2
    assert (lite.folder / ".ingest/store.db").read_bytes() == before
    source.write_text(text.replace("key: id", "key: email"))
    assert "ingest rekey" in plan(lite)["orders"]["notes"][0]


def test_it_needs_only_the_rights_that_the_manual_grants(tmp_path, postgres_url):
    deployed(project := Scratch(tmp_path, postgres_url))
    model(project, "paid", IN_CENTS)
    target = urlsplit(postgres_url)
    database, role = target.path[1:], f"planner_{target.path[-8:]}"
    grants = re.search(r"```sql\n(create role planner.*?)```", (ROOT / "docs/guides/explaining.md").read_text(), re.S)[
        1
    ]
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"revoke all on database {database} from public; revoke all on schema public from public")
        admin.execute(grants.replace("planner", role).replace("database ingest", f"database {database}"))
        admin.execute(f"alter role {role} set default_transaction_read_only = on")
        project.variables["INGEST_STORE_URL"] = f"postgresql://{role}@{target.hostname}:{target.port}/{database}"
        model(project, "added", "select id from orders")
        project.publication("select id from orders", name="listing", sources=["orders"])
        assert {change["status"] for change in plan(project).values()} == {"changed", "new"}
        admin.execute(f"revoke temporary on database {database} from {role}")
        with pytest.raises(StoreError, match="Grant it temporary"):
            plan(project)


def test_it_reads_a_store_that_may_not_be_written(lite):
    deployed(lite)
    model(lite, "paid", IN_CENTS)
    lite.publication("select id from orders", name="listing", sources=["orders"])
    state = lite.folder / ".ingest"
    files = sorted(state.rglob("*"))
    for path in (*files, state):
        path.chmod(0o555)
    # Without these capabilities, root obeys the permissions of its own files.
    unprivileged = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    command = [*unprivileged, *INGEST, "plan", "--markdown"]
    done = subprocess.run(command, cwd=lite.folder, env=lite.environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0 and "`1,030.00`" in done.stdout, done.stderr + done.stdout
    assert sorted(state.rglob("*")) == files


def test_data_stays_text_in_markdown_and_the_comment_is_bounded(lite, monkeypatch, capsys):
    load_orders(lite)
    texts = ["<img src=x> @team", "a|b\\|c`` [link](http://x)", "two\n\n# lines", "`"]
    model(lite, "notes", " union all ".join(f"select '{text}' as note" for text in texts))
    monkeypatch.chdir(lite.folder)
    assert main(["plan", "--markdown"]) == 0
    html = MarkdownIt("gfm-like", {"linkify": False}).render(capsys.readouterr().out)
    assert html.count("<td><code>note: ") == len(texts) and "&lt;img src=x&gt; @team</code>" in html
    assert set(re.findall(r"<(\w+)", html)) == {"h3", "h4", "table", "thead", "tbody", "tr", "th", "td", "code"}
    assert main(["plan", "--no-rows"]) == 0 and "@team" not in capsys.readouterr().out
    many = {f"model_{n}": plans.Change("model", "new", ("é" * 5000,) * 50) for n in range(2000)}
    comment = rendering.markdown(plans.Plan(many | {"last": plans.Change("model", "broken", ("why",))}, [*many]))
    assert len(comment.encode()) <= rendering.MOST_BYTES and "`why`" in comment and "cut short" in comment
