"""Watching the processes that a connector starts."""

import time

import psutil


def eventually(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.02)
    return False


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def all_end(file):
    """Whether the processes whose ids are in this file end."""
    pids = list(map(int, file.read_text().split()))
    return pids and eventually(lambda: all(map(is_gone, pids)))


def ids(project):
    return [row["id"] for row in project.query("select id from tickets order by id")]


def kill_after_a_commit(project):
    project.store().close()
    with project.start("sync", "tickets") as parent:
        committed = eventually(lambda: ids(project) == [1])
        parent.kill()
    assert committed
