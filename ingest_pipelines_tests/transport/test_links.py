import pytest

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.transport.credentials import Credentials
from ingest_pipelines.transport.links import find_link


@pytest.mark.parametrize(
    ("header", "target"),
    [
        ('</a?x=1;2,3>; rel="next"', "/a?x=1;2,3"),
        ('</a>; rel="next last"', "/a"),
        ("</p>; rel=prev, </a>;REL=Next", "/a"),
        ('</a>; title="a=b, <c>; rel=prev"; rel=next', "/a"),
        ('</p>; title="; rel=next"; rel="prev"', None),
        ('</a>; rel="next-archive"', None),
        ("", None),
    ],
)
def test_the_next_link_is_found_in_every_legal_spelling(header, target):
    assert find_link(header, "next") == target


def test_a_header_that_is_no_list_of_links_is_not_taken_for_the_end():
    with pytest.raises(ValueError, match="links"):
        find_link('/a; rel="next"', "next")


def test_a_link_that_misnames_its_scheme_stays_encrypted():
    credentials = Credentials("https://example.com/a", {"X-Key": "k"}, Secrets())
    assert credentials.complete("http://example.com/a?p=2") == "https://example.com/a?p=2"
    with pytest.raises(UpstreamError, match="another origin"):
        credentials.complete("https://example.com:8443/a?p=2")
