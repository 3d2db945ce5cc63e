"""A throw-away PostgreSQL cluster on loopback, from the server's own binaries.

`python -m ingest_pipelines_tests.postgres COMMAND...` runs a command with `{}` replaced by the cluster's URL.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

POSTGRES_18 = Path(os.environ.get("POSTGRES_18") or Path(__file__).parents[1] / ".emulators/postgres18/bin")


def binaries():
    """The folder that holds `initdb`, or None."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = shutil.which("initdb") or (debian[-1] if debian else None)
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """A cluster that can be stopped and started again. PostgreSQL refuses to run as root, so root hands it over."""

    def __init__(self, folder, programs, durable):
        self.folder, self._programs, port = Path(folder), programs, free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{port}/postgres"
        self._user = "postgres" if os.geteuid() == 0 else None
        self._options = f"-h 127.0.0.1 -p {port} -k {folder} -c fsync={'on' if durable else 'off'} -c wal_level=logical"
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", self._options)

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", f"--mode={mode}")


@contextmanager
def server(programs=None, *, durable=False):
    with tempfile.TemporaryDirectory(prefix="ingest-postgres-") as folder:
        running = Server(folder, programs or binaries(), durable)
        running.start()
        try:
            yield running
        finally:
            running.stop()


@contextmanager
def cluster(programs=None, *, durable=False):
    """Yields the URL of a new server's `postgres` database."""
    with server(programs, durable=durable) as running:
        yield running.url


@contextmanager
def database(server, options=""):
    """Yields the URL of a new, empty database."""
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"create database {name} {options}")
        try:
            yield f"{server.rpartition('/')[0]}/{name}"
        finally:
            admin.execute("select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = %s", [name])
            admin.execute(f"drop database {name} with (force)")


def pgbouncer():
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


@contextmanager
def pooler(url, mode):
    """Yields the URL of the same database through PgBouncer."""
    target, port = urlsplit(url), free_port()
    with tempfile.NamedTemporaryFile("w") as settings:
        settings.write(
            f"[databases]\n* = host=127.0.0.1 port={target.port} user=postgres\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
        )
        settings.flush()
        os.fchmod(settings.fileno(), 0o644)
        user = "postgres" if os.geteuid() == 0 else None
        with subprocess.Popen([pgbouncer(), settings.name], user=user, stderr=subprocess.PIPE, text=True) as process:
            try:
                assert any("process up" in line for line in process.stderr)
                yield url.replace(f":{target.port}/", f":{port}/")
            finally:
                process.kill()


if __name__ == "__main__":
    with cluster() as url:
        sys.exit(subprocess.call([argument.replace("{}", url) for argument in sys.argv[1:]]))
