import ast
import re
from datetime import UTC, datetime

import pytest

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.spec.source import Source
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.connectors.reading import ids, read
from ingest_pipelines_tests.scripted import settings_from
from ingest_pipelines_tests.upstream import Response


def atom(*entries, head="", attributes=""):
    inner = "".join(f"<entry>{entry}</entry>" for entry in entries)
    return f'<feed xmlns="http://www.w3.org/2005/Atom" {attributes}><title>News</title>{head}{inner}</feed>'.encode()


def rss(*items):
    inner = "".join(f"<item>{item}</item>" for item in items)
    return f'<rss version="2.0"><channel><title>News</title>{inner}</channel></rss>'.encode()


def settings_for(url, **settings):
    return {"feed": {"url": str(url)}, "key": "id", "retry": {"attempts": 1}} | settings


def fetch(url):
    return read(Source("news", settings_from(settings_for(url))))


def paged(call):
    page = int(call.query.get("page", 1))
    head = f'<link rel="next" href="?page={page + 1}"/>' if page < 3 else ""
    return Response(atom(f"<id>e{page}</id><updated>2024-03-0{9 - page}T00:00:00Z</updated>", head=head))


class TestConformance(ConnectorSuite):
    @pytest.fixture
    def example(self, lite, api):
        api.hook = paged
        lite.write("sources/news.yaml", settings_for(api.url, cursor={"time": "updated"}))
        return Example(lite.folder, "news", keys=["e1", "e2", "e3"])


@pytest.mark.parametrize(
    ("written", "right"),
    [
        ("Thu, 11 Jul 2024 12:00:00 CEST", "2024-07-11T10:00:00+00:00"),
        ("Do, 11 Jul 2024 12:00:00 JST", "2024-07-11T03:00:00+00:00"),
        ("Thu, 11 Jul 2024 3:05 PM EDT", "2024-07-11T19:05:00+00:00"),
        ("July 11, 2024 12:05 am", "2024-07-11T00:05:00+00:00"),
        ("Thu, 11 Jul 2024 12:00:00 GMT+2", "2024-07-11T10:00:00+00:00"),
        ("Thu, 11 Jul 2024 12:00:00 +0530 (IST)", "2024-07-11T06:30:00+00:00"),
        ("2024-07-11 12:00:00 CET", "2024-07-11T11:00:00+00:00"),
        ("1720699200", "2024-07-11T12:00:00+00:00"),
        ("Thu, 11 Jul 2024 12:00:00 IST", None),
        ("01/02/2024 12:00", None),
        ("11 Jul", None),
    ],
)
def test_a_date_is_right_or_stays_as_written(api, written, right):
    api.answer_with(rss(f"<guid>1</guid><pubDate>{written}</pubDate>"))
    assert fetch(api.url)[0].records[0]["published"] == (right or written)


@pytest.mark.parametrize("title", ["Plain", "Bare & &nbsp;faulty"])
def test_repeated_and_overwritten_elements_are_kept(api, title):
    places = '<job:place kind="a">Ely</job:place><job:place>York</job:place><job:pay>5</job:pay>'
    item = f"<guid>1</guid><title>{title}</title><description>one</description><description>two</description>{places}"
    api.answer_with(rss(item).replace(b"<rss", b'<rss xmlns:job="urn:job"'))
    (record,) = fetch(api.url)[0].records
    assert record["extra"]["job_place"] == [{"@kind": "a", "#text": "Ely"}, "York"]
    assert record["extra"]["job_pay"] == "5"
    assert "'one'" in repr(record) and "'two'" in repr(record)


def test_rss_and_atom_give_the_same_columns_in_utc(lite):
    documents = {
        "one": rss(
            "<guid>7</guid><title>A &amp; B</title><link>http://example.com/7</link><category>x</category>"
            "<pubDate>Sat, 02 Mar 2024 01:00:00 -0500</pubDate>"
        ),
        "two": atom(
            '<id>7</id><title type="html">&lt;b>A&lt;/b> &amp;amp; B</title><link href="http://example.com/7"/>'
            '<category term="x"/><published>2024-03-02T07:00:00+01:00</published>'
        ),
    }
    for name, body in documents.items():
        lite.write(f"{name}.xml", body.decode())
        lite.write(f"sources/{name}.yaml", settings_for(f"{name}.xml"))
        lite.sync(name)
    (row,) = lite.rows("one")
    assert lite.rows("two") == [row]
    assert (row["id"], row["title"], row["link"], row["tags"]) == ("7", "A & B", "http://example.com/7", ["x"])
    assert row["published"] == row["updated"] == datetime(2024, 3, 2, 6, tzinfo=UTC)


def test_ids_stay_as_written_and_fall_back_to_a_link_of_their_own(api):
    api.answer_with(atom("<id>007</id>", attributes='xml:base="http://example.com/"'))
    assert ids(fetch(api.url)) == ["007"]
    shared = [f"<link>http://example.com/</link><title>{title}</title>" for title in "ab"]
    api.answer_with(rss("<guid>007</guid>", "<link>/post</link>", *shared, "<title>c</title>"))
    found = ids(fetch(api.url))
    assert found[:2] == ["007", f"{api.origin}/post"]
    assert len(set(found) - {None}) == 5


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b'<!DOCTYPE html><html xmlns:atom="http://www.w3.org/2005/Atom"><body>Sign in</body></html>',
        b'{"error": "no such feed"}',
        b"<error>no such feed</error>",
        rss("<guid>1</guid>", "<guid>2</guid>")[:-30],
        atom("<id>1</id>").removesuffix(b"</feed>"),
    ],
)
def test_what_is_no_whole_feed_is_a_failure(api, body):
    api.answer_with(body)
    with pytest.raises(UpstreamError, match=r"no RSS or Atom feed|cut short"):
        fetch(api.url)


def test_a_body_that_is_an_address_or_a_path_is_not_opened(api, tmp_path):
    (tmp_path / "other.xml").write_bytes(rss("<guid>1</guid>"))
    for body in (api.url, str(tmp_path / "other.xml")):
        api.answer_with(body.encode())
        with pytest.raises(UpstreamError, match="no RSS or Atom feed"):
            fetch(api.url)
    assert len(api.calls) == 2


def test_an_empty_feed_and_a_whole_one_with_a_stray_ampersand_are_read(api):
    api.answer_with(rss())
    assert [(page.records, page.done) for page in fetch(api.url)] == [([], True)]
    api.answer_with(rss("<guid>1</guid><title>A & B</title>"))
    (page,) = fetch(api.url)
    assert (page.records[0]["title"], len(page.assumptions)) == ("A & B", 1)


def test_a_date_that_is_none_makes_a_dead_letter(api, lite):
    api.answer_with(rss("<guid>1</guid><pubDate>soon</pubDate>", "<guid>2</guid>"))
    lite.write("sources/news.yaml", settings_for(api.url))
    counts = lite.sync("news").counts
    assert (counts.written, counts.failed) == (1, 1)


def test_an_unchanged_feed_is_not_sent_again_and_entries_that_age_out_stay(api, lite):
    modified = "Sat, 02 Mar 2024 06:00:00 GMT"
    api.answer_with(rss("<guid>1</guid>", "<guid>2</guid>"), headers={"ETag": '"v1"', "Last-Modified": modified})
    lite.write("sources/news.yaml", settings_for(api.url))
    lite.sync("news")
    api.answer_with(b"", 304)
    assert lite.sync("news").outcome == "ok"
    assert (api.calls[-1].headers["if-none-match"], api.calls[-1].headers["if-modified-since"]) == ('"v1"', modified)
    api.answer_with(rss("<guid>2</guid>", "<guid>3</guid>"))
    loads.reconcile(lite.context, "news")
    assert [row["id"] for row in lite.rows("news")] == ["1", "2", "3"]


def test_next_links_that_loop_are_a_failure(api):
    api.answer_with(atom("<id>1</id>", head='<link rel="next" href="?page=2"/>'))
    with pytest.raises(UpstreamError, match="loop"):
        fetch(api.url)


def test_feedparsers_own_samples_give_their_expected_values(lite, shared_data):
    files = sorted((shared_data / "feedparser-wellformed").rglob("*.xml"))
    assert len(files) == 28
    for number, file in enumerate(files):
        expectation = re.search(r"Expect:\s*not bozo and (.*)", file.read_text())[1].strip()
        lite.write(f"sources/sample_{number}.yaml", settings_for(file))
        assert lite.sync(f"sample_{number}").outcome == "ok", file
        rows = lite.rows(f"sample_{number}")
        subject, _, literal = expectation.partition(" == ")
        if subject.startswith("feed["):  # these have no entry, and a feed's own time is no column
            assert rows == [], file
            continue
        (found,) = rows
        for name in re.findall(r"'(\w+)'", subject):
            found = found[name.removesuffix("_parsed").replace("guid", "id")]
        expected = ast.literal_eval(literal) if literal else None
        if isinstance(expected, tuple):
            expected = datetime(*expected[:6], tzinfo=UTC)
            found = datetime.fromisoformat(found) if isinstance(found, str) else found
        elif isinstance(found, datetime):
            found = f"{found:%a, %d %b %Y %H:%M:%S} GMT"
        assert found == expected, file
