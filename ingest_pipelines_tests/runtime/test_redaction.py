import html
import json
from itertools import product
from urllib.parse import quote_plus

import markupsafe
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ingest_pipelines.orchestration.defs import metadata
from ingest_pipelines.runtime.redaction import Secrets

KEY = "s3cr/et+key=="


def test_every_spelling_of_a_secret_is_hidden():
    said = f"{KEY} s3cr%2Fet%2Bkey%3D%3D s3cr%2fet%2bkey%3d%3d s3cr\\/et+key=="
    assert Secrets({"KEY": KEY}).hide(said) == "${KEY} ${KEY} ${KEY} ${KEY}"


ENCODERS = [
    html.escape,
    lambda text: str(markupsafe.escape(text)),
    lambda text: text.encode("ascii", "xmlcharrefreplace").decode(),
    lambda text: json.dumps(text)[1:-1],
    lambda text: json.dumps(text, ensure_ascii=False)[1:-1].replace("&", "\\u0026").replace("<", "\\u003C"),
]


@pytest.mark.parametrize(("inner", "outer"), list(product([str, quote_plus, *ENCODERS], [str, *ENCODERS])))
def test_a_secret_is_hidden_however_html_and_json_escape_it(inner, outer):
    secret = "Tr0ub4dor&3 <h\u00f6rse's> \"/\\ \U0001f40e"
    secrets, said = Secrets({"KEY": secret}, ["KEY"]), f"Bad key {outer(inner(secret))}."
    assert secrets.hide(said) == secrets.hide_in_data(said) == "Bad key ${KEY}."


def test_a_preview_hides_credentials_and_leaves_other_variables_in_the_data():
    secrets = Secrets({"KEY": KEY, "START": "2026-01-01"}, credentials=["KEY"])
    (shown,) = metadata.rows([{"day": "2026-01-01", "link": f"?k={KEY}"}], secrets).records
    assert shown.data == {"day": "2026-01-01", "link": "?k=${KEY}"}


def test_only_credentials_are_hidden_in_records():
    secrets = Secrets({"KEY": KEY, "USER": "some-account"}, credentials=["KEY"])
    assert secrets.hide_in_data({"by": "some-account", "links": [f"?k={KEY}"]}) == {
        "by": "some-account",
        "links": ["?k=${KEY}"],
    }


@given(st.lists(st.sampled_from([KEY, "s3cr%2Fet%2Bkey%3D%3D", "${KEY:plain}", "${:}", "${", "$", "{", "}", ":", "a"])))
def test_a_sealed_token_holds_no_secret_and_comes_back_unchanged(pieces):
    secrets, token = Secrets({"KEY": KEY}), "".join(pieces)
    assert "s3cr" not in secrets.seal(token)
    assert secrets.unseal(secrets.seal(token)) == token


def test_a_token_goes_on_with_a_rotated_secret_but_not_without_one():
    sealed = Secrets({"KEY": KEY}).seal("?key=s3cr%2Fet%2Bkey%3D%3D&page=2")
    assert Secrets({"KEY": "new/one"}).unseal(sealed) == "?key=new%2Fone&page=2"
    assert Secrets().unseal(sealed) is None
