import json
import shutil
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import fsspec
import pytest
from fsspec.implementations.memory import MemoryFileSystem

from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.project import backups, checks
from ingest_pipelines.publish.targets import delivery
from ingest_pipelines.spec.publication import PublicationSettings
from ingest_pipelines_tests.publish.reports import LISTING, as_a_reader_finds_it, root, stock, versions
from ingest_pipelines_tests.scripted import load


@pytest.fixture(params=["memory", "file"])
def url(request, tmp_path):
    return f"{request.param}://{tmp_path}/site"


def files(url):
    found = fsspec.get_mapper(f"{url}/report")
    return {name: found[name] for name in found if name != "current"}


def pointer(url):
    found = json.loads(files(url)["current.json"])
    return found["version"], found["state"]


def refuse(monkeypatch, ending):
    """Have the object store in memory turn down some uploads."""
    put = MemoryFileSystem.put_file

    def put_file(self, local, remote):
        if remote.endswith(ending):
            raise RuntimeError(f"403 for {remote}")
        put(self, local, remote)

    monkeypatch.setattr(MemoryFileSystem, "put_file", put_file)


def test_a_block_moves_the_pointer_to_retained_and_changes_no_version(lite, url):
    stock(lite).publication(destination=url)
    lite.publish()
    assert pointer(url) == (1, "current")
    before = {name: data for name, data in files(url).items() if name.startswith("v000001/")}
    assert len(before) == 4 and not (lite.folder / "published").exists()
    lite.publication("select nope from tickets", destination=url)
    lite.publish()
    assert pointer(url) == (1, "retained")
    assert before.items() < files(url).items()


def test_a_wiped_store_neither_overwrites_nor_prunes_what_was_published(lite, url):
    stock(lite).publication(destination=url, keep=0)
    lite.publish()
    first = files(url)["v000001/data.json"]
    shutil.rmtree(lite.folder / ".ingest")
    assert not lite.publish().published
    assert pointer(url) == (1, "retained")
    stock(lite, 5)
    assert [lite.publish().version.number for _ in range(2)] == [2, 3]
    assert {name[:7] for name in files(url) if name.startswith("v")} == {"v000001", "v000003"}
    assert files(url)["v000001/data.json"] == first


def test_pruning_spares_another_stores_version_of_the_same_number(lite):
    stock(lite).publication(keep=0)
    lite.publish()
    (root(lite) / "v000001/data.json").write_text('{"verified_at":"2020-01-01T00:00:00+00:00"}')
    lite.publish()
    assert versions(lite) == [1, 2]


def test_a_restore_points_the_destination_back_and_numbering_goes_on(lite, url):
    stock(lite).publication(destination=url)
    lite.publish()
    file = backups.backup(lite.context)
    lite.publish()
    backups.restore(lite.context, file, lambda loss: True)
    assert pointer(url) == (1, "current")
    assert lite.publish().version.number == 3


def test_files_that_cannot_be_written_block_without_showing_a_secret(lite, tmp_path, monkeypatch):
    lite.variables["SITE_TOKEN"] = "from-the-environment"
    stock(lite).publication(destination=f"memory://me:written-in-place@{tmp_path}/${{SITE_TOKEN}}")
    lite.publish()
    refuse(monkeypatch, "index.html")
    attempt = lite.publish()
    assert (attempt.published, attempt.version.number, lite.shown()[0]) == (False, 1, "retained")
    assert "403" in attempt.verdict.reason
    assert "written-in-place" not in attempt.verdict.reason and "from-the-environment" not in attempt.verdict.reason
    monkeypatch.undo()
    assert lite.publish().version.number == 2


def test_a_pointer_that_cannot_be_written_is_loud_and_the_next_publish_heals_it(project, tmp_path, monkeypatch):
    url = f"memory://{tmp_path}"
    stock(project).publication(destination=url)
    project.publish()
    refuse(monkeypatch, "current.json")
    with pytest.raises(IngestError, match=r"not delivered.*403"):
        project.publish()
    assert (project.shown()[0], pointer(url)[0]) == ("retained", 1)
    monkeypatch.undo()
    project.publish()
    assert (project.shown()[0], pointer(url)) == ("current", (3, "current"))


@pytest.mark.parametrize(
    ("place", "reason"), [("nope://x", "Protocol not known"), ("sources/tickets.yaml", "is a file, not a folder")]
)
def test_an_unusable_destination_blocks(lite, place, reason):
    stock(lite).publication(destination=place)
    assert reason in lite.publish().verdict.reason
    assert lite.shown() == ("none", [])


class Buckets(MemoryFileSystem):
    """An object store as s3fs shows it: making a folder creates its bucket, and an upload does not."""

    protocol, root_marker, buckets = "buckets", "", frozenset({"reports"})

    @classmethod
    def _strip_protocol(cls, path):
        return path.removeprefix("buckets://").rstrip("/")

    def makedirs(self, path, exist_ok=False):
        Buckets.buckets |= {path.lstrip("/").partition("/")[0]}

    def put_file(self, local, remote):
        if remote.lstrip("/").partition("/")[0] not in self.buckets:
            raise FileNotFoundError(remote)
        self.pipe_file(remote, Path(local).read_bytes())


@pytest.mark.parametrize("place", ["buckets://reprots/site", "buckets:///reprots"])
def test_a_mistyped_bucket_is_named_and_not_created(lite, place):
    fsspec.register_implementation("buckets", Buckets, clobber=True)
    stock(lite).publication(destination=place)
    result = checks.check(lite.context, ["report"], live=True).results[-1]
    assert result.level == "failed" and "the bucket reprots does not exist" in result.message
    assert "the bucket reprots does not exist" in lite.publish().verdict.reason
    assert Buckets.buckets == {"reports"}
    lite.publication(destination=f"buckets://reports{lite.folder}")
    assert lite.publish().published


def test_a_live_check_leaves_no_file(lite, url):
    stock(lite).publication(destination=url)
    result = checks.check(lite.context, ["report"], live=True).results[-1]
    assert (result.level, result.message, files(url)) == ("ok", "Its destination can be written.", {})


def test_a_backup_to_a_url_is_refused(lite):
    with pytest.raises(IngestError, match="not to a URL"):
        backups.backup(stock(lite).context, Path("s3://bucket/store.backup"))


def test_a_url_without_fsspec_names_the_extra(lite, monkeypatch):
    stock(lite).publication(destination="memory://site")
    monkeypatch.setitem(sys.modules, "fsspec", None)
    assert "ingest-pipelines[fsspec]" in lite.publish().verdict.reason


def test_unchanged_files_share_their_space_and_old_versions_go(lite):
    stock(lite).publication(LISTING, keep="1h")
    lite.publish()
    lite.publish()
    assert (root(lite) / "v000001/data.csv").samefile(root(lite) / "v000002/data.csv")
    lite.clock.advance(hours=2)
    load(lite, {"id": 3})
    lite.publish()
    assert versions(lite) == [3]
    assert len(as_a_reader_finds_it(root(lite))) == 3


def test_without_a_schedule_the_recent_versions_and_one_a_day_are_kept():
    start = datetime(2026, 1, 1, tzinfo=UTC)
    hourly, now = [(n, start + timedelta(hours=n)) for n in range(72)], start + timedelta(days=3)
    settings = {"sources": "tickets", "sql": LISTING}
    gone = delivery.expired(hourly, PublicationSettings(**settings), now)
    assert set(range(72)) - set(gone) == {23, 47, *range(52, 72)}
    scheduled = PublicationSettings(**settings, schedule="0 * * * *")
    assert delivery.expired(hourly, scheduled, now) == []
    assert delivery.expired(hourly, scheduled, now + timedelta(days=99)) == list(range(71))
