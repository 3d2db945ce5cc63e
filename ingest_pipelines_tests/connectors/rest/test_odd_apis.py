"""Ways of answering that real APIs have."""

import pytest

from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.operations.sources import drafts
from ingest_pipelines_tests.connectors.reading import ids, read, source_with
from ingest_pipelines_tests.upstream import Response


def scrolling(api, lose=()):
    """25 records under a token that never changes. The responses to some requests are lost."""
    place = 0

    def scroll(call):
        nonlocal place
        place = place + 10 if "scroll" in call.query else 0
        body = {"data": [{"id": n} for n in range(25)][place : place + 10], "scroll": "same"}
        return Response(body, cut_after=3 if call.number in lose else None)

    api.hook = scroll
    return source_with(api.rest(pages={"token": "scroll", "param": "scroll"}))


def test_a_scroll_is_read_to_its_end_and_never_resumed(api):
    source = scrolling(api)
    pages = read(source)
    assert ids(pages) == list(range(25))
    assert not any(page.resume for page in pages[1:])
    with pytest.raises(ResumeExpiredError):
        read(source, resume=pages[0].resume)


@pytest.mark.parametrize("lost", [2, 3])
def test_a_scroll_that_may_have_lost_a_page_fails(api, lost):
    with pytest.raises(UpstreamError, match="may have been lost"):
        read(scrolling(api, [lost]))


def test_206_is_a_page_only_of_a_paged_list(api):
    api.hook = lambda call: Response([{"id": n} for n in range(30)][int(call.query.get("offset", 0)) :][:20], 206)
    assert ids(read(source_with({"url": api.url, "pages": {"offset": "offset"}}))) == list(range(30))
    with pytest.raises(UpstreamError, match="206"):
        read(source_with({"url": api.url}))
    api.answer_with([{"id": 1}], 206, {"Content-Range": "bytes 0-9/99"})
    with pytest.raises(UpstreamError, match="206"):
        read(source_with({"url": api.url, "pages": {"offset": "offset"}}))


@pytest.mark.parametrize("as_file", [False, True])
def test_records_in_an_object_get_the_names_that_they_stand_under(lite, api, as_file):
    api.answer_with({"data": {"a1": {"size": 1, "next": "x"}, "a2": {"size": 2, "next": "y"}}})
    lite.write("a.json", '{"data": {"a1": {"size": 1}, "a2": {"size": 2}}}')
    drafts.add(lite.folder, "tickets", "a.json" if as_file else api.url)
    lite.sync()
    assert lite.query("select id, size from tickets order by 1") == [{"id": "a1", "size": 1}, {"id": "a2", "size": 2}]


def test_a_name_does_not_overwrite_a_records_own_field(api):
    api.answer_with({"a1": {"id": 7}})
    with pytest.raises(UpstreamError, match="another id of its own"):
        read(source_with({"url": api.url, "keyed_by": "id"}))


def test_a_number_may_come_as_text_or_blank_but_a_code_is_no_number(project, api):
    api.answer_with([{"id": n, "qty": qty} for n, qty in enumerate([5, "", "7", "007"])])
    project.source(api, rest={"url": api.url}, cursor=None)
    assert project.sync().counts.failed == 1
    assert [row["qty"] for row in project.query("select qty from tickets order by id")] == [5, None, 7]


def xml_source(project, api, *tags, **rest):
    items = (f"<t><id>{n}</id>{''.join(f'<tag>{tag}</tag>' for tag in own)}</t>" for n, own in enumerate(tags))
    api.answer_with(f"<all>{''.join(items)}</all>".encode())
    project.source(api, rest={"url": api.url, "format": "xml", "records": "all.t"} | rest, cursor=None)
    assert project.sync().counts.failed == 0
    return [row["tag"] for row in project.query("select tag from tickets order by id")]


def test_an_element_that_repeats_in_one_record_is_a_list_in_all(project, api):
    assert xml_source(project, api, "a", "bc") == [["a"], ["b", "c"]]


def test_an_element_that_first_repeats_later_loses_nothing(project, api):
    assert xml_source(project, api, "a") == ["a"]
    assert xml_source(project, api, "a", "bc") == ["a", '["b","c"]']


def test_an_element_can_be_declared_a_list(project, api):
    assert xml_source(project, api, "a", lists="tag") == [["a"]]


@pytest.mark.parametrize(
    ("form", "text", "charset"),
    [
        ("csv", "id,name\n1,学校\n", "gbk"),
        ("xml", "<all><t><id>1</id><name>学校</name></t></all>", "shift_jis"),
        ("xml", '<?xml version="1.0" encoding="gbk"?><all><t><id>1</id><name>学校</name></t></all>', None),
    ],
)
def test_the_encoding_that_a_response_names_is_used(api, form, text, charset):
    api.answer_with(
        text.encode(charset or "gbk"), headers={"Content-Type": f"text/{form}; charset={charset or 'utf-8'}"}
    )
    rest = {"url": api.url, "format": form} | ({"records": "all.t"} if form == "xml" else {})
    assert read(source_with(rest))[0].records[0]["name"] == "学校"
