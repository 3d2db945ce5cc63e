"""Replays the terminal sessions in the manual. `make sessions` records their output anew.

A page is read from top to bottom, in an empty folder that has a copy of `docs/samples`:

- A block whose first line is a comment with only a path, such as `# sources/orders.yaml`, is written to that file.
  If the comment goes on with `, as written by`, the file must exist and have the same settings.
- Each `$ ` line of a `console` block is run. It must exit with 0, or as its comment `# exits with N` says, and print
  the lines below it. Times, durations, ids and spacing may differ, and a line of `...` stands for any lines.
- `export NAME=VALUE` names a server. The commands get one on loopback in its place.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import yaml

from ingest_pipelines_tests import gitea, postgres
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.scratch import Scratch, without_progress
from ingest_pipelines_tests.upstream import TicketApi

ROOT = Path(__file__).parent.parent
PAGES = [
    "README.md",
    "docs/getting-started/tutorial.md",
    "docs/guides/database-to-warehouse.md",
    "docs/guides/whole-api.md",
    "docs/guides/files.md",
    "docs/guides/models.md",
    "docs/guides/production.md",
]

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.M | re.S)
_FILE = re.compile(r"(?:#|--) ([\w/]+\.\w+)(, as written by .*)?\n")
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
_VARYING = re.compile(
    r"\d{4}-?\d\d-?\d\d[ T]\d\d:?\d\d[\d:.+Z]*"  # a time
    r"|[\d.]+ (?:m?s|min|[kM]B)\b|just now"  # a duration or a size
    r"|─+|[-+]{4,}"  # a table's rule, which is as wide as its values
)
_FINDING = re.compile(r"\b[a-z-]+-[0-9a-f]{8}\b")


@dataclass(frozen=True)
class Step:
    command: str
    shown: str
    printed: str
    position: int  # of the shown output in the page


def matches(shown, printed):
    def lines(text):
        return [" ".join(_VARYING.sub("*", line).split()) for line in text.splitlines() if line.strip()]

    pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in lines(shown))
    return bool(re.fullmatch(pattern, "".join(line + "\n" for line in lines(printed))))


def start_servers(names, stack):
    """Return a value for each of these variables, which leads to a new server on loopback."""
    values = {}
    if databases := names & {"SHOP_DATABASE", "WAREHOUSE_URL", "INGEST_STORE_URL", "INGEST_DAGSTER_URL"}:
        require(postgres.binaries() and shutil.which("psql"), "PostgreSQL")
        cluster = stack.enter_context(postgres.cluster())
        values |= {name: stack.enter_context(postgres.database(cluster)) for name in databases}
    if "GIT_URL" in names:
        require(gitea.GITEA.exists(), "Gitea (make gitea)")
        client = stack.enter_context(gitea.server())
        gitea.fill(client)
        values["GIT_URL"] = f"http://127.0.0.1:{client.base_url.port}"
        values["GIT_TOKEN"] = client.headers["Authorization"].removeprefix("Bearer ")
    if "OPS_CHANNEL" in names:
        receiver = stack.enter_context(TicketApi()).url
        values |= {"OPS_CHANNEL": receiver.replace("http:", "json:"), "HEARTBEAT_URL": receiver}
    assert set(values) == names, "The page exports a variable for which there is no server."
    return values


class Terminal:
    """A shell in a scratch project. Its output has the page's addresses in place of those on loopback."""

    def __init__(self, folder, exported, stack):
        self._project = Scratch(folder.resolve())
        shutil.copytree(ROOT / "docs/samples", folder / "samples")
        servers = start_servers(set(exported), stack)
        self._disguises = {value: exported[name] for name, value in servers.items()}
        self._disguises[str(self._project.folder)] = "/srv/ingest"
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self._project.variables = servers | {"PATH": path, "PYTHONUNBUFFERED": "1", "COLUMNS": "120"}

    def _disguised(self, text):
        for actual, shown in self._disguises.items():
            text = text.replace(actual, shown)
        return text

    def write(self, path, text):
        self._project.write(path, text)

    def read(self, path):
        return self._disguised((self._project.folder / path).read_text())

    def run(self, command, shown):
        """Run a command and return its output. Findings get random ids, which are matched with those shown."""
        actual_ids = {disguise: actual for actual, disguise in self._disguises.items()}
        done = subprocess.run(
            ["bash", "-c", _FINDING.sub(lambda found: actual_ids.get(found[0], found[0]), command)],
            cwd=self._project.folder,
            env=self._project.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=300,
            check=False,
        )
        stated = re.search(r"# exits with (\d)$", command)
        assert done.returncode == (int(stated[1]) if stated else 0), f"$ {command}\n{done.stdout}"
        self._disguises |= zip(_FINDING.findall(done.stdout), _FINDING.findall(shown), strict=False)
        return re.sub(r"(?m) +$", "", self._disguised(without_progress(done.stdout))).strip("\n")


def replay(text, folder):
    """Follow a page, and yield each command with its output."""
    with ExitStack() as stack:
        terminal = Terminal(folder, dict(re.findall(r"^export (\w+)=(\S+)", text, re.M)), stack)
        for block in _BLOCK.finditer(text):
            language, content = block.groups()
            if language == "console":
                for step in _COMMAND.finditer(content):
                    printed = terminal.run(step[1], step[2])
                    yield Step(step[1], step[2], printed, block.start(2) + step.start(2))
            elif file := _FILE.match(content):
                if file[2]:
                    written = terminal.read(file[1])
                    assert yaml.safe_load(content) == yaml.safe_load(written), f"{file[1]} is now:\n{written}"
                else:
                    terminal.write(file[1], content[file.end() :])


def refresh(page):
    """Replace a page's outputs together, so that their times agree. A shortened output stays while it matches."""
    text, growth = page.read_text(), 0
    with tempfile.TemporaryDirectory() as folder:
        for step in replay(text, Path(folder)):
            if "..." in step.shown.splitlines() and matches(step.shown, step.printed):
                continue
            start, printed = step.position + growth, step.printed and step.printed + "\n"
            text = text[:start] + printed + text[start + len(step.shown) :]
            growth += len(printed) - len(step.shown)
    page.write_text(text)


if __name__ == "__main__":
    for name in sys.argv[1:] or PAGES:
        refresh(ROOT / name)
