import pytest

from ingest_pipelines_tests.simulation.schedule import Schedule


@pytest.mark.parametrize("seed", range(25))
def test_a_random_schedule_keeps_the_promise(project, seed):
    schedule = Schedule(project, seed)
    schedule.run()
    assert schedule.sealed
