"""A throw-away Gitea server on loopback, which is a real API with a Swagger document."""

import os
import secrets
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from ingest_pipelines_tests.postgres import free_port

GITEA = Path(__file__).parents[1] / ".emulators/gitea/bin/gitea"

_CONFIG = """
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[api]
DEFAULT_PAGING_NUM = 4
MAX_RESPONSE_ITEMS = 7
[indexer]
ISSUE_INDEXER_TYPE = db
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
"""


@contextmanager
def server():
    """Yield a client with an administrator's token. Pages hold 4 records by default, and 7 at most."""
    with tempfile.TemporaryDirectory(prefix="ingest-gitea-") as folder:
        port, config = free_port(), Path(folder, "app.ini")
        config.write_text(_CONFIG.format(folder=folder, port=port))
        program = [GITEA, "--config", config, "--work-path", folder]
        environment = {"PATH": f"{GITEA.parent}:{os.environ['PATH']}", "HOME": folder}
        with subprocess.Popen([*program, "web"], env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                with httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1", trust_env=False, timeout=60) as client:
                    _await(process, client)
                    account = ["--username=chief", "--email=chief@example.com", f"--password={secrets.token_hex()}"]
                    rights = ["--admin", "--must-change-password=false", "--access-token"]
                    create = [*program, "admin", "user", "create", *account, *rights]
                    said = subprocess.check_output(create, env=environment, text=True, timeout=60)
                    token = next(word for word in said.split() if len(word) == 40)
                    client.headers["Authorization"] = f"Bearer {token}"
                    yield client
            finally:
                process.terminate()


def _await(process, client):
    for _ in range(600):
        assert process.poll() is None, "Gitea did not start."
        with suppress(httpx.TransportError):
            client.get("/version")
            return
        time.sleep(0.1)
    raise AssertionError("Gitea did not answer within a minute.")


def fill(client):
    """Create the records. Two repositories share their commits and branch names, and one is empty."""

    def post(path, **body):
        return client.post(path, json=body).raise_for_status().json()

    for name in ("user1", "user2"):
        account = {"username": name, "email": f"{name}@example.com", "password": secrets.token_hex()}
        post("/admin/users", **account, must_change_password=False)
    post("/orgs", username="shop")
    post("/user/repos", name="tools", auto_init=True)
    post("/admin/users/user1/repos", name="empty")
    post("/admin/users/user2/repos", name="notes", auto_init=True, private=True)
    post("/repos/chief/tools/contents/a.txt", content="YQ==")
    post("/repos/chief/tools/forks", organization="shop")
    post("/repos/chief/tools/branches", new_branch_name="feature/x")
    for repository, issues in (("chief/tools", 9), ("user2/notes", 2)):
        label = post(f"/repos/{repository}/labels", name="bug", color="ff0000")
        for number in range(1, issues + 1):
            post(f"/repos/{repository}/issues", title=f"Issue {number}", closed=number % 3 == 2, labels=[label["id"]])
        for number in (1, 2, 2):
            post(f"/repos/{repository}/issues/{number}/comments", body="A comment")
    post("/repos/chief/tools/labels", name="unused", color="00ff00")
