"""Files to read, and short ways to read them."""

import io

import openpyxl

from ingest_pipelines.connectors.file.batch import Expected
from ingest_pipelines.connectors.file.reader import read
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.operations.sources import repairs


def batches(content, name="orders.csv", types=None, after=(0, 0), **dialect):
    stream = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return list(read(stream, name, Dialect(**dialect), Expected(["id"], types or {}), after=after))


def records(*arguments, **options):
    found = batches(*arguments, **options)
    assert not [reject for batch in found for reject in batch.rejects]
    return [record for batch in found for record in batch.records]


def numbered(count, name="first"):
    return "id,name\n" + "".join(f"{number},{name}\n" for number in range(1, count + 1))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def declare(project, path, name="orders", file=None, **settings):
    usual = {"file": {"path": str(path), **(file or {})}, "key": "id", "retry": {"attempts": 2, "first_wait": "0"}}
    project.write(f"sources/{name}.yaml", usual | settings)


def load(project, name="orders"):
    loaded = project.sync(name)
    assert loaded.exit_code == 0, project.status(name).last_error
    return loaded.counts


def failure(project):
    assert project.sync("orders").exit_code != 0
    return project.status("orders").last_error


def letters(project):
    return [(letter.place, letter.reason) for letter in repairs.dead_letters(project.context, "orders")]
