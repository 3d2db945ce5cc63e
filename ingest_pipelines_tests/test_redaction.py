from hypothesis import given
from hypothesis import strategies as st

from ingest_pipelines.redaction import Secrets

KEY = "s3cr/et+key=="


def test_every_spelling_of_a_secret_is_hidden():
    said = f"{KEY} s3cr%2Fet%2Bkey%3D%3D s3cr%2fet%2bkey%3d%3d s3cr\\/et+key=="
    assert Secrets({"KEY": KEY}).hide(said) == "${KEY} ${KEY} ${KEY} ${KEY}"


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
