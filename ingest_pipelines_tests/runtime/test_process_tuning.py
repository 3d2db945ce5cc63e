import subprocess
import sys

from ingest_pipelines_tests.upstream import make_tickets

HOST = """
import gc, importlib, pkgutil

def refuse(*arguments):
    raise SystemExit("the garbage collector was changed")

gc.set_threshold = gc.disable = gc.freeze = refuse
import ingest_pipelines

for module in pkgutil.walk_packages(ingest_pipelines.__path__, "ingest_pipelines."):
    if not module.name.endswith("migrations.env"):  # Alembic's script
        importlib.import_module(module.name)
ingest_pipelines.orchestration.location.definitions()
print(ingest_pipelines.Project().sync("tickets")["written"])
"""


def test_importing_and_loading_leave_the_hosts_garbage_collector_alone(lite, api):
    api.put(*make_tickets(3))
    lite.source(api)
    assert subprocess.check_output([sys.executable, "-c", HOST], cwd=lite.folder, env=lite.environment) == b"3\n"
