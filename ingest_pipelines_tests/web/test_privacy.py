import pytest

from ingest_pipelines_tests.scripted import declare, load


@pytest.fixture
def client(lite, visit):
    declare(lite)
    load(lite, {"id": 1})
    lite.publication(name="salaries")
    lite.publication(listed=True)
    return visit(lite)


@pytest.mark.parametrize("route", ["/status", "/status?format=json", "/metrics"])
def test_an_unlisted_publication_is_named_nowhere_even_when_its_file_is_broken(lite, client, route):
    for _ in range(2):
        text = client.get(route).text.lower()
        assert "report" in text and "salaries" not in text
        lite.write("publications/salaries.yaml", "listed: false\nsql: [")


def test_metrics_count_the_unlisted_publications_that_are_held(lite, client):
    lite.publish("salaries")
    lite.publication("select nothing from tickets", name="salaries")
    lite.publish("salaries")
    assert 'ingester_unlisted_publications{state="retained"} 1.0' in client.get("/metrics").text


def test_metrics_take_their_token_and_then_show_everything(lite, client):
    def ask(token):
        return client.get("/metrics", headers={"Authorization": f"Bearer {token}"})

    lite.write("ingest.yaml", {"server": {"metrics_token": "${METRICS_TOKEN}"}})
    assert ask("${METRICS_TOKEN}").status_code == 401
    lite.variables["METRICS_TOKEN"] = "for-prometheus"
    lite.write(".env", "")
    assert (client.get("/metrics").status_code, ask("wrong").status_code) == (401, 401)
    assert "salaries" in ask("for-prometheus").text


def test_a_version_from_before_it_was_public_is_not_served(lite, client):
    lite.publish()
    lite.publication(public=True)
    lite.publish()
    codes = [client.get(f"/publications/report/data.csv?version={one}").status_code for one in (1, 2, 3, "../x")]
    assert codes == [410, 200, 410, 404]
