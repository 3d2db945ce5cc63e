from ingest_pipelines.operations.sources import repairs


def stored_characters(project):
    lengths = ("length(cursor)) from _ingest_runs", "length(cursor)) from _ingest_revisions")
    with project.store() as store:
        return sum(
            store.database.fetch(f"select sum({rest}")[0][0]
            for rest in (*lengths, "length(text)) from _ingest_token_chunks")
        )


def test_a_folders_list_of_files_is_kept_once_and_a_rewind_finds_it(project):
    project.write("sources/tickets.yaml", {"file": {"path": "in/*.csv"}, "key": "id"})
    for number in range(1000):
        project.write(f"in/{number:04}.csv", f"id\n{number}\n")
    project.sync()
    first = stored_characters(project)
    for number in range(1000, 1005):
        project.write(f"in/{number:04}.csv", f"id\n{number}\n")
        assert [project.sync().counts.read for _ in range(2)] == [1, 0]
    assert stored_characters(project) < 3 * first  # and not eleven times
    for days in (40, 40, 1):
        project.clock.advance(days=days)
        kept = project.sync().revision
    assert stored_characters(project) < 1.5 * first
    project.write("in/new.csv", "id\nnew\n")
    project.sync()
    repairs.rewind(project.context, "tickets", kept, lambda loss: True)
    assert project.sync().counts.read == 1
