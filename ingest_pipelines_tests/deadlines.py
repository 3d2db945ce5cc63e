"""Deadlines that end when a test says so, however fast or slow the machine is."""

import threading
from datetime import timedelta

from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines_tests.upstream import Response

_MINUTES = 17
MANUAL = f"{_MINUTES}m"
"""Give this as a `deadline` setting, and end it through the `deadlines` fixture. Other deadlines are left alone."""
MANUAL_MILLISECONDS = str(_MINUTES * 60_000)


class Deadlines:
    """Controls the `MANUAL` deadlines of work that runs in this process."""

    def __init__(self, monkeypatch):
        self._monkeypatch, self._started, self._closed = monkeypatch, [], threading.Event()
        start = Deadline.after

        def start_and_record(span):
            deadline = start(span)
            if span == timedelta(minutes=_MINUTES):
                self._started.append(deadline)
            return deadline

        monkeypatch.setattr(Deadline, "after", start_and_record)

    def expire(self):
        """End the deadlines that have started. Work that starts later gets a new one."""
        for deadline in list(self._started):
            deadline.cut()

    def expire_when(self, condition):
        """End the deadlines whenever `condition()` is true, from now until the test ends."""

        def watch():
            while not self._closed.wait(0.02):
                started = list(self._started)
                if condition():
                    for deadline in started:
                        deadline.cut()

        threading.Thread(target=watch, daemon=True).start()

    def expire_at_request(self, api, number):
        """End the deadlines when `api` receives this request, which it never answers."""
        api.hook = lambda call: (self.expire() or Response(delay=600)) if call.number == number else None

    def expire_at_first_wait(self):
        """End a deadline as soon as the work under it sleeps."""
        sleep = Deadline.sleep

        def expire_and_sleep(deadline, seconds, doing=""):
            if deadline in self._started:
                deadline.cut()
            sleep(deadline, seconds, doing)

        self._monkeypatch.setattr(Deadline, "sleep", expire_and_sleep)

    def close(self):
        self._closed.set()
