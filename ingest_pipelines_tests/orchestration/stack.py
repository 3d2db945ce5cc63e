"""The real stack in processes of its own, seen through GraphQL as the UI sees it."""

import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from ingest_pipelines_tests.postgres import free_port

CHECKOUT = Path(__file__).parents[2]
_RUNS = (
    "{ runsOrError { ... on Runs { results { runId jobName status tags { key value } assetSelection { path } } } } }"
)
_ASSETS = "{ assetNodes { assetKey { path } description } }"
_MARKED = """query ($key: AssetKeyInput!) {
    assetOrError(assetKey: $key) { ... on Asset { assetMaterializations { partition } } } }"""
_LAUNCH = """mutation ($selector: JobOrPipelineSelector!) {
    launchRun(executionParams: {selector: $selector}) { __typename ... on LaunchRunSuccess { run { runId } } } }"""
_BACKFILL = """mutation ($settings: LaunchBackfillParams!) {
    launchPartitionBackfill(backfillParams: $settings) { __typename ... on LaunchBackfillSuccess { backfillId } } }"""


def until(happened, seconds=240):
    give_up = time.monotonic() + seconds
    while not (found := happened()):
        assert time.monotonic() < give_up, "it did not happen"
        time.sleep(0.5)
    return found


def family(process):
    return [root := psutil.Process(process.pid), *root.children(recursive=True)]


def alive(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += [process] if process.is_running() and process.status() != psutil.STATUS_ZOMBIE else []
    return found


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


@contextmanager
def started(project, *arguments):
    """A command that prints a line when it is ready. Its children end with it."""
    with project.start(*arguments, stdout=subprocess.PIPE) as process:
        try:
            assert "Ctrl-C" in process.stdout.readline()
            yield process
        finally:
            process.kill()


@contextmanager
def up(project):
    port = free_port()
    with started(project, "up", "--port", str(port), "--status-port", str(free_port())) as process:
        status_page = process.stdout.readline().split()[-1].rstrip(".")
        assert until(lambda: answers_at(status_page))
        yield Ui(port, process)


def answers_at(url):
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.TransportError:
        return False


class Ui:
    def __init__(self, port, process):
        self.url, self.process = f"http://127.0.0.1:{port}/graphql", process

    def ask(self, query, **variables):
        reply = httpx.post(self.url, json={"query": query, "variables": variables}, timeout=60, trust_env=False).json()
        assert "errors" not in reply, reply
        return next(iter(reply["data"].values()))

    def runs(self, job=None, tag=None, status=None):
        """Oldest first."""
        runs = [run | {"tags": {it["key"]: it["value"] for it in run["tags"]}} for run in self.ask(_RUNS)["results"]]
        return [
            run
            for run in reversed(runs)
            if job in (None, run["jobName"]) and tag in (None, *run["tags"]) and status in (None, run["status"])
        ]

    def launch(self, job):
        selector = {"repositoryLocationName": "ingest", "repositoryName": "__repository__", "jobName": job}
        return self.ask(_LAUNCH, selector=selector)["run"]["runId"]

    def backfill(self, assets, days):
        settings = {"assetSelection": [{"path": [name]} for name in assets], "partitionNames": sorted(days)}
        return self.ask(_BACKFILL, settings=settings)["backfillId"]

    def assets(self):
        return {"/".join(node["assetKey"]["path"]): node["description"] for node in self.ask(_ASSETS)}

    def marked(self, name):
        """Return the materialized partitions. A report of the present state has none."""
        events = self.ask(_MARKED, key={"path": [name]})["assetMaterializations"]
        return {event["partition"] for event in events} - {None}
