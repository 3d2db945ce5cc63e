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
