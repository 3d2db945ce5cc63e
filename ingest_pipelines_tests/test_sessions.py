"""The commands in the README, the tutorial and the guides print what those pages show."""

import pytest

from ingest_pipelines_tests import sessions


@pytest.mark.parametrize("page", sessions.PAGES)
def test_a_page_shows_what_its_commands_print(page, tmp_path):
    text = (sessions.ROOT / page).read_text()
    assert "```console\n$ " in text
    differences = [
        f"$ {step.command}\nThe page shows:\n{step.shown}The command printed:\n{step.printed}"
        for step in sessions.replay(text, tmp_path)
        if not sessions.matches(step.shown, step.printed)
    ]
    assert not differences, "\n\n".join([*differences, f"If the new output is right, run: make sessions ARGS={page}"])


def test_a_wrong_number_is_a_difference_and_another_time_is_not():
    shown = "orders: 120 read, as of 2026-01-31 07:00 UTC\n...\ntotal  5019.74\n"
    printed = "orders: 120 read, as of 2027-05-02 11:42 UTC\nMug 232.50\ntotal 5019.74\n"
    assert sessions.matches(shown, printed)
    assert not sessions.matches(shown, printed.replace("5019.74", "501974"))
    assert not sessions.matches(shown, printed + "orders is held.\n")


def test_an_exit_code_that_the_page_does_not_state_fails(tmp_path):
    with pytest.raises(AssertionError, match="exit 1"):
        list(sessions.replay("```console\n$ exit 3  # exits with 3\n$ exit 1\n```\n", tmp_path))
