"""A small loaded source to publish from, and a reader of what comes out."""

import csv
import json
import textwrap

from ingest_pipelines_tests.scripted import declare, load

LISTING = "select id, amount from tickets order by id"


def stock(project, rows=2):
    declare(project, columns={"amount": "decimal"})
    load(project, *({"id": n, "amount": "0.10", "status": "open"} for n in range(1, rows + 1)))
    return project


def python(project, body, **settings):
    """Declare a publication whose function has this body. Its first line is line 7 of reports.py."""
    imports = "from datetime import *\nfrom decimal import Decimal\nimport numpy as np, pandas as pd\n\n\n"
    project.write("reports.py", f"{imports}def build(tickets):\n{textwrap.indent(textwrap.dedent(body), '    ')}\n")
    project.write("publications/report.yaml", {"sources": ["tickets"], "python": "reports:build"} | settings)


def root(project):
    return project.folder / "published/report"


def versions(project):
    return sorted(int(folder.name[1:]) for folder in root(project).glob("v*"))


def as_a_reader_finds_it(folder):
    """The rows that the pointer leads to, after checking that all files of that version agree."""
    import pyarrow.parquet as pq

    pointer = json.loads((folder / "current.json").read_text())
    files = folder / pointer["folder"]
    document = json.loads((files / "data.json").read_text())
    with (files / "data.csv").open(newline="") as lines:
        assert len(list(csv.DictReader(lines))) == len(document["rows"])
    assert pq.read_metadata(files / "data.parquet").num_rows == len(document["rows"])
    assert (files / "index.html").read_text().endswith("</html>")
    assert pointer["verified_at"] == document["verified_at"]
    return document["rows"]
