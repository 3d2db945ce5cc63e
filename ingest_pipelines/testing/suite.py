"""One test for each guarantee that the engine needs from a connector."""

import base64
import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar
from urllib.parse import unquote

import pytest

from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import DeadlineError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import UNWIND_GRACE
from ingest_pipelines.sync.normalize.keys import key_texts
from ingest_pipelines.testing.trial import Example, RecordVersion, Trial

Item = TypeVar("Item")


class ConnectorSuite:
    """Subclass it, under a name that starts with `Test`, and add a fixture `example` that gives an `Example`."""

    samples = 4
    """The number of places at which a read is resumed, bounded or interrupted."""

    @pytest.fixture
    def trial(self, example: Example, tmp_path_factory: pytest.TempPathFactory) -> Trial:
        return Trial(example, tmp_path_factory.mktemp("stores"))

    def test_the_last_page_and_no_other_says_done(self, trial: Trial) -> None:
        said = [page.done for page in trial.read()]
        assert said[-1:] == [True], "The pages end without one that says done."
        assert not any(said[:-1]), "Pages follow the one that says done, and would never be read."

    def test_two_reads_agree(self, trial: Trial) -> None:
        first, second = set(trial.versions(trial.read())), set(trial.versions(trial.read()))
        assert first == second, f"Two reads differ in the keys {_keys(first ^ second)}."

    def test_going_on_from_a_pages_tokens_loses_nothing(self, trial: Trial) -> None:
        pages = trial.read()
        places = [at for at, page in enumerate(pages[:-1], 1) if page.resume or page.token]
        if not places:
            pytest.skip("no page before the last has a token")
        everything = set(trial.versions(pages))
        for at in _spread(places, self.samples):
            page, rest = pages[at - 1], everything - set(trial.versions(pages[:at]))
            if page.resume:
                lost = rest - set(trial.versions(trial.read(resume=page.resume)))
                assert not lost, f"Resuming after page {at} loses the keys {_keys(lost)}."
            if page.token:
                lost = rest - set(trial.versions(trial.read(replace(trial.whole, token=page.token))))
                assert not lost, f"Starting from the token of page {at} loses the keys {_keys(lost)}."

    def test_stored_tokens_hold_no_secret(self, trial: Trial) -> None:
        secrets = trial.source.secrets
        for at, page in enumerate(trial.read(), 1):
            for token in filter(None, (page.resume, page.token)):
                leaks = any(map(secrets.found_in_data, _readings(secrets.seal(token))))
                assert not leaks, f"A token of page {at} holds a secret, encoded so that it cannot be taken out."

    def test_a_passed_deadline_stops_it(self, trial: Trial) -> None:
        stopped = threading.Event()

        def read() -> None:
            try:
                trial.read(deadline=Deadline(0))
            except DeadlineError:
                stopped.set()

        reader = threading.Thread(target=read, daemon=True)
        reader.start()
        reader.join(UNWIND_GRACE.total_seconds())
        assert stopped.is_set(), "A read whose deadline has passed should raise DeadlineError."

    def test_the_declared_order_holds(self, trial: Trial) -> None:
        pages = trial.read()
        order = next((page.order for page in pages if page.order), trial.order)
        if order == "unordered":
            pytest.skip("no order is declared")
        cursor_values = [
            version.cursor_value for version in dict.fromkeys(trial.versions(pages)) if version.cursor_value is not None
        ]
        assert cursor_values == sorted(cursor_values, reverse=order == "descending"), f"The records are not {order}."

    def test_a_lower_bound_loses_no_record_at_its_edge(self, trial: Trial) -> None:
        dated = [
            (version.cursor_value, version)
            for version in trial.versions(trial.read())
            if version.cursor_value is not None
        ]
        if not dated:
            pytest.skip("there is no time or number cursor")
        for since in _spread(sorted({cursor_value for cursor_value, _ in dated}), self.samples):
            wanted = {version for cursor_value, version in dated if cursor_value >= since}  # type: ignore[operator]
            lost = wanted - set(trial.versions(trial.read(replace(trial.whole, since=since))))
            assert not lost, f"Reading since {since}, which is inclusive, loses the keys {_keys(lost)}."

    def test_every_row_loads_and_is_counted(self, trial: Trial, example: Example) -> None:
        context = trial.new_store()
        counts, rows = trial.sync(context).counts, len(trial.rows(context))
        assert not counts.failed, f"{counted(counts.failed, 'record')} became dead letters."
        assert example.rows in (None, rows), f"{counted(rows, 'row was', 'rows were')} loaded, not {example.rows}."
        assert counts.written - counts.deleted >= rows, (
            f"{counted(rows, 'row is', 'rows are')} stored, but the counts are {counts}."
        )
        if example.keys:
            parts = zip(*(key if isinstance(key, tuple) else (key,) for key in example.keys), strict=True)
            odd = set(key_texts(list(parts))) ^ trial.keys(context)
            assert not odd, f"These keys are missing or unexpected: {sorted(map(str, odd))[:10]}."

    def test_a_second_sync_writes_nothing(self, trial: Trial) -> None:
        if trial.source.settings.mode == "snapshot":
            pytest.skip("each slot has a snapshot of its own")
        context = trial.new_store()
        trial.sync(context)
        counts = trial.sync(context).counts
        assert not (counts.written or counts.deleted), f"Nothing changed upstream, but the counts are {counts}."

    def test_an_interrupted_sync_ends_with_the_same_rows(self, trial: Trial) -> None:
        undisturbed = trial.new_store()
        trial.sync(undisturbed)
        for pages in _spread(range(1, len(trial.read())) or [0], self.samples):
            context = trial.new_store()
            trial.sync_until_cut(context, pages)
            trial.sync(context)
            same = trial.rows(context) == trial.rows(undisturbed)
            assert same, f"A sync that is cut after page {pages} ends with other rows."


def _spread(items: Sequence[Item], most: int) -> list[Item]:
    """Return at most `most` evenly spaced items, including the first and the last."""
    places = {round(step * (len(items) - 1) / max(1, most - 1)) for step in range(most)}
    return [items[at] for at in sorted(places)]


def _keys(versions: Iterable[RecordVersion]) -> list[str]:
    return sorted({version.key for version in versions})[:10]


def _readings(token: str) -> Iterator[str]:
    """Yield the token, and its decodings from URL escapes, Base64 and hex."""
    token = unquote(unquote(token))
    yield token
    for run in re.findall(r"[\w+/-]{8,}", token, re.ASCII):
        for start in range(4):
            with suppress(ValueError):
                yield base64.urlsafe_b64decode(f"{run[start:]}===").decode(errors="replace")
    for run in re.findall(r"(?:[0-9a-fA-F]{2}){8,}", token):
        yield bytes.fromhex(run).decode(errors="replace")
