from datetime import UTC, datetime

from ingest_pipelines.store.state.runs import Run


def steps(store, ask):
    """How much work SQLite does for a question, in hundreds of its instructions."""
    ticks = []
    store.database._driver.set_progress_handler(lambda: ticks.append(1), 100)
    ask()
    return len(ticks)


def test_what_is_asked_all_the_time_does_not_read_the_history_of_runs(lite):
    lite.write("sources/.keep", "")
    with lite.store() as store:
        with store.transaction():
            store.nodes.register({"tickets": "source"})
            for _ in range(2000):
                store.runs.start(Run("tickets", "incremental", datetime(2026, 1, 1, tzinfo=UTC), "1", "", outcome="ok"))
        store.database.run("analyze")
        assert steps(store, lambda: store.runs.that_sealed("tickets", 1)) > 50, "this one does read it"
        assert steps(store, store.runs.unfinished) < 5
        assert steps(store, lambda: store.runs.unfinished("tickets")) < 5
        assert steps(store, lambda: store.runs.recent_of_kind("tickets", "reconcile")) < 5
