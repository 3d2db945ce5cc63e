import sys

import pytest

from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.spec.loader.variables import Variables
from ingest_pipelines.spec.project import SecretsSettings
from ingest_pipelines_tests.upstream import make_tickets


@pytest.fixture
def guarded(lite, api):
    api.put(*make_tickets(1))
    lite.source(api, rest=api.rest(auth={"bearer": "${API_TOKEN}"}))
    return lite


def asks(project, program, **settings):
    project.write("ingest.yaml", {"secrets": {"command": [sys.executable, "-c", program, "{name}; $HOME"], **settings}})


def test_a_rotated_file_is_used_without_a_restart(guarded):
    guarded.write(".env", "API_TOKEN_FILE=token")
    project = LiveProject(guarded.folder)
    for token in ("first-secret", "second-secret"):
        guarded.write("token", f"{token}\n")
        assert project.context().catalog.source("tickets").upstream.auth.bearer == token
        assert project.context() is project.context()


def test_a_missing_file_is_named(guarded, api):
    guarded.variables["API_TOKEN_FILE"] = "nowhere"
    assert "API_TOKEN_FILE names" in guarded.sync().message
    assert not api.calls


def test_the_command_runs_with_no_shell_and_only_for_what_is_not_set(guarded, api):
    asks(guarded, "import sys; print(sys.argv[1])")
    guarded.sync()
    guarded.variables["API_TOKEN"] = "from-the-environment"
    guarded.sync()
    assert [call.headers["authorization"] for call in api.calls] == [
        "Bearer API_TOKEN; $HOME",
        "Bearer from-the-environment",
    ]


@pytest.mark.parametrize(
    ("program", "timeout", "problem"),
    [
        ("import sys; sys.exit('hunter' + '22')", "10m", "exit code 1"),
        ("import signal; signal.pause()", "100ms", "secrets.timeout"),
    ],
)
def test_a_command_that_fails_stops_the_load_and_is_not_quoted(guarded, api, program, timeout, problem):
    asks(guarded, program, timeout=timeout)
    message = guarded.sync().message
    assert problem in message and "hunter22" not in message and not api.calls


def test_what_the_command_said_is_asked_again_after_a_minute(tmp_path):
    now = [1.0]
    variables = Variables({}, tmp_path, lambda: now[0])
    assert variables.ask("A", SecretsSettings(command=(sys.executable, "-c", "print(1)"))) == "1"
    assert not variables.may_have_changed()
    now[0] += 61
    assert variables.may_have_changed()
