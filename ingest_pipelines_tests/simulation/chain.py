"""A chain of models with two paths to one source, and the check of each against the source revision that it names."""

from ingest_pipelines.operations.results import verified_tables

FACTORS = {"latest": 1, "doubled": 2, "joined": 1}
"""By model, the multiple of the source's values that it should hold."""


class Chain:
    def __init__(self, project, sql):
        self.project, self.checked = project, set()
        project.write("models/latest.sql", sql)
        project.write("models/latest.yaml", {"key": "id"})
        project.write("models/doubled.sql", "select id, value * 2 as value from latest")
        # A mix of two revisions would give a value that neither has, or a row that one of them lacks.
        both = f"select id, value from doubled union all select id, -value from ({sql}) as direct"
        project.write("models/joined.sql", f"select id, sum(value) as value from ({both}) as both_paths group by id")

    def build(self, once=False):
        return verified_tables.verify(self.project.context, "joined")

    def check(self, standings, rows_by_revision, oldest_current, now):
        for name, factor in FACTORS.items():
            if (standing := standings[name])["revision"] is None:
                continue
            with self.project.store() as store:
                named = store.verified.inputs_of([name])["tickets"]
                built_from = store.builds.inputs(name, standing["revision"])["tickets"]
                source, stands = store.revisions.get("tickets", named), store.revisions.stands("tickets", named)
            assert standing["data_as_of"] == source.fresh_as_of, f"{name} is not as old as its source"
            if standing["state"] != "retained":
                assert oldest_current <= standing["data_as_of"] <= now, f"{name} is stale, and shown as current"
                assert stands and standings["tickets"]["state"] != "retained", f"{name} hides its source's state"
            if (state := (name, standing["revision"], named)) not in self.checked:
                self.checked.add(state)
                rows = sorted(tuple(row.values()) for row in self.project.query(f"select * from verified.{name}"))
                for revision in (named, built_from):
                    wanted = sorted((key, value * factor) for key, value in rows_by_revision[revision].items())
                    assert rows == wanted, f"{name} does not have the rows of revision {revision}"
