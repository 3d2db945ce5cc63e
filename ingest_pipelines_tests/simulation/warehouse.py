"""A destination in memory, which commits at once and can die just before or after."""

from ingest_pipelines.domain.changeset import KEY


class Killed(BaseException):
    pass


class Warehouse:
    def __init__(self):
        self.rows, self.record, self.freshness, self.dies = [], None, None, None

    def records(self, tables):
        return {"tickets": self.record} if self.record else {}

    def apply(self, changesets, freshness):
        dies, self.dies = self.dies, None
        if dies == "before":
            raise Killed
        for one in changesets:
            assert one.before == self.record
            gone = set(one.deletes.read().read_all()[KEY].to_pylist())
            kept = [row for row in self.rows if row[KEY] not in gone] if one.action == "merge" else []
            self.rows, self.record = kept + one.inserts.read().read_all().to_pylist(), one.record
        (self.freshness,) = freshness
        if dies == "after":
            raise Killed

    def values(self):
        """As the publication's query gives them."""
        assert len({row[KEY] for row in self.rows}) == len(self.rows), "a row was delivered twice"
        newest = max(filter(None, (row.get("snapshot_at") for row in self.rows)), default=None)
        return {row["id"]: row["value"] for row in self.rows if row.get("snapshot_at") == newest}
