from datetime import timedelta

import pytest

from ingest_pipelines.errors import DefinitionError, UsageError
from ingest_pipelines.spec.loader.catalog import Catalog

REST = "rest: {url: 'http://127.0.0.1:9/t'}\n"
MINIMAL = REST + "key: id\n"


def source(lite, text, name="tickets", **variables):
    lite.write("sources/tickets.yaml", text)
    return Catalog(lite.folder, variables).source(name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            MINIMAL + "cursor:\n  time: at\n  ordr: ascending",
            ":5: cursor.ordr is not a setting. Did you mean cursor.order?",
        ),
        (REST + "kye: id", ":2: kye is not a setting. Did you mean key?"),
        (MINIMAL + "variant: {}", "Did you mean variants?"),
        (MINIMAL + "mode: merg", ":3: mode cannot be 'merg'. Did you mean merge?"),
        (MINIMAL + "columns:\n  amount: money", ":4: columns.amount cannot be 'money'. Choose from:"),
        (MINIMAL + "deadline: 60", ":3: deadline: 60 needs a number and a unit"),
        (MINIMAL + "schedule: every day", "is not a cron expression"),
        (MINIMAL + "schedule: */5 * * * *", ":3: this is not valid YAML"),
        (MINIMAL + "schedule: {cron: 0 4 * * *, timezone: Mars}", "'Mars' is not a time zone"),
        (MINIMAL + "cursor: {time: at, number: n}", "exactly one of time, number and token"),
        (MINIMAL + "cursor: {time: at, start: soon}", "start should be a date"),
        (MINIMAL + "cursor: {time: at, format: unix}", "should be iso, epoch_s, epoch_ms or a strftime pattern"),
        (MINIMAL + "key: other", ":3: key is set twice"),
        (MINIMAL + "verify: {max_shrink: 0.1}", "should be a percentage"),
        (MINIMAL + "deadline: ${WAIT}", ":3: the variable WAIT is not set"),
        (REST, ":1: key is required"),
        ("key: id", "exactly one connector"),
        ("rest:\n\turl: x", "Indent with spaces"),
        ("```yaml\n" + MINIMAL, "Remove the ``` lines"),
        (REST + "key: \u201cid\u201d", ":2: this value is in curly quotes"),
        ("# nothing", "the file is empty"),
        ("- a list", "should hold settings"),
        ("a: &a [*a]", "without end"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(lite, text, message):
    with pytest.raises(DefinitionError) as raised:
        source(lite, text)
    assert str(raised.value).startswith("sources/tickets.yaml:")
    assert message in str(raised.value)


def test_yaml_does_not_reinterpret_text(lite):
    text = "key: id\nrest:\n  url: http://127.0.0.1:9/t\n  params: {country: NO, zip: 01234, v: 1.10, at: 12:30}"
    assert list(source(lite, text).upstream.params.values()) == [("NO",), ("01234",), ("1.10",), ("12:30",)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(lite, encoding):
    (lite.folder / "sources/tickets.yaml").write_bytes(
        f"{MINIMAL}description: ${{WHO}}".replace("\n", "\r\n").encode(encoding)
    )
    (lite.folder / ".env").write_bytes("# note\r\nexport WHO='Zoë $HOME'\r\n".encode(encoding))
    assert Catalog(lite.folder).source("tickets").settings.description == "Zoë $HOME"


def test_text_copied_from_a_web_page_and_blank_settings_read_as_meant(lite):
    settings = source(lite, REST + "key:\xa0id\nverify:\ncursor:\n\xa0\xa0time: at\n  order:\nschedule:").settings
    assert (settings.key, settings.cursor.order, settings.verify.min_rows) == (("id",), "unordered", 1)
    assert settings.schedule is None


def test_a_broken_env_line_is_named_but_not_quoted(lite):
    lite.write(".env", "A=1\n\nTOKEN hunter2\n")
    with pytest.raises(DefinitionError, match=r"^\.env:3: ") as raised:
        Catalog(lite.folder)
    assert "hunter2" not in str(raised.value)


def test_a_missing_credential_fails_only_loading(lite):
    lite.write("sources/tickets.yaml", "key: id\nrest:\n  url: http://127.0.0.1:9/t\n  auth: {bearer: '${DESK_TOKEN}'}")
    assert lite.status().state == "never"
    loaded = lite.sync()
    assert (loaded.exit_code, loaded.outcome) == (2, "failed")
    assert loaded.message.startswith("sources/tickets.yaml:4: the variable DESK_TOKEN is not set")


def test_rotating_a_credential_changes_no_fingerprint_but_another_account_does(lite):
    text = "key: id\nrest: {url: 'http://127.0.0.1:9/${WHO}', params: {api_key: '${K}'}}"
    first, rotated, other = (source(lite, text, WHO=who, K=key) for who, key in ("ax", "ay", "bx"))
    assert (first.definition_hash, first.sweep_hash, first.approvable_config) == (
        rotated.definition_hash,
        rotated.sweep_hash,
        rotated.approvable_config,
    )
    assert first.upstream_hash != other.upstream_hash


def test_defaults_apply_where_a_source_is_silent_and_errors_point_at_them(lite):
    lite.write("ingest.yaml", "defaults:\n  retry: {attempts: 2, first_wait: 1s}")
    retry = source(lite, MINIMAL + "retry: {attempts: 3}").settings.retry
    assert (retry.attempts, retry.first_wait) == (3, timedelta(seconds=1))
    lite.write("ingest.yaml", "defaults:\n  retry: {atempts: 2}")
    with pytest.raises(DefinitionError, match=r"ingest\.yaml:2: retry\.atempts"):
        source(lite, MINIMAL)


@pytest.mark.parametrize(
    ("own", "variables", "seconds"),
    [
        ("", {}, 60),
        ("", {"": "5000"}, 5),
        ("deadline: 7s", {"": "5000"}, 7),
        ("deadline: 7s", {"_TICKETS": "8000"}, 8),
        ("deadline: 7s", {"_TICKETS": "8000", "_TICKETS_EU": "9000"}, 9),
        ("deadline: 7s", {"_TICKETS": "0"}, None),
        ("deadline: 0", {}, None),
        ("deadline: 0\nplatform_cap: 5m", {}, 290),
        ("platform_cap: 30s", {}, 20),
    ],
)
def test_deadline_precedence(lite, own, variables, seconds):
    variables = {f"INGEST_CYCLE_DEADLINE_MS{suffix}": value for suffix, value in variables.items()}
    found = source(lite, f"{MINIMAL}variants: {{eu: }}\n{own}", "tickets_eu", **variables).deadline
    assert found == (seconds and timedelta(seconds=seconds))


@pytest.mark.parametrize("value", ["5s", "-1", "1.5", "soon"])
def test_an_invalid_deadline_variable_is_an_error_even_where_it_would_lose(lite, value):
    with pytest.raises(DefinitionError, match="INGEST_CYCLE_DEADLINE_MS is"):
        source(lite, MINIMAL + "deadline: 7s", INGEST_CYCLE_DEADLINE_MS=value)


@pytest.mark.parametrize(
    ("settings", "hours"),
    [
        ("", (36, 48)),
        ("schedule: 0 7 * * 1", (180, 192)),
        ("schedule: 0 8,13,18 * * 1-5", (74, 86)),
        ("freshness: {block: 2h}", (2, 2)),
        ("schedule: 0 7 * * 1\nfreshness: {warn: 1h, block: 2h}", (1, 2)),
    ],
)
def test_undeclared_freshness_limits_fit_the_schedule(lite, settings, hours):
    assert source(lite, MINIMAL + settings).freshness_limits == tuple(timedelta(hours=h) for h in hours)


def test_a_broken_file_fails_only_its_own_source(lite):
    lite.write("sources/broken.yaml", "rest: [")
    assert source(lite, MINIMAL).name == "tickets"
    assert (lite.status("broken").state, lite.status().state) == ("failed", "never")


def test_sources_and_publications_share_one_set_of_names(lite):
    lite.publication(name="tickets")
    with pytest.raises(DefinitionError, match="both declare the name tickets"):
        source(lite, MINIMAL)


def test_an_unknown_name_gets_the_nearest_one(lite):
    with pytest.raises(UsageError, match=r"Did you mean tickets\?"):
        source(lite, MINIMAL, "tikets")
    lite.publication(sources=["tikets"])
    with pytest.raises(DefinitionError, match=r"report\.yaml:2: there is no source tikets\. Did you mean tickets\?"):
        lite.publish()
