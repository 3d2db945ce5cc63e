"""The command that drafts a source."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ingest_pipelines.cli.render import output, progress
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UsageError

if TYPE_CHECKING:
    from ingest_pipelines.operations.sources.drafts import Added

app = typer.Typer()


def _file_option(metavar: str, description: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=description, rich_help_panel="File options (guessed by default)")


def _tables_option(metavar: str, description: str) -> Any:
    return typer.Option(metavar=metavar, help=description, rich_help_panel="With --all-tables, --openapi or airbyte:")


def _some(paths: Sequence[str]) -> str:
    return ", ".join(paths[:3]) + (f" and {len(paths) - 3:,} more" if len(paths) > 3 else "")


@app.command(epilog="Example: ingest add orders https://shop.example.com/api/orders --bearer SHOP_TOKEN")
def add(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name of the source, its file and its table.")],
    address: Annotated[
        str,
        typer.Argument(
            metavar="URL_OR_FILE", help="A JSON API, a feed, a file, a quoted glob, a database or airbyte:PACKAGE."
        ),
    ],
    table: Annotated[
        str | None, typer.Option("--table", metavar="TABLE", help="The table to read, if the address is a database.")
    ] = None,
    all_tables: Annotated[bool, typer.Option("--all-tables", help="Read every table of the database.")] = False,
    openapi: Annotated[
        str | None, typer.Option(metavar="FILE_OR_URL", help="Read every list that this OpenAPI document describes.")
    ] = None,
    include: Annotated[
        list[str] | None,
        _tables_option("PATTERN", "Read only the tables that match, such as 'order*', 'sales.*' or '/users*'."),
    ] = None,
    exclude: Annotated[list[str] | None, _tables_option("PATTERN", "Leave out the tables that match.")] = None,
    changes: Annotated[str | None, _tables_option("log", "Follow the database's change log.")] = None,
    config: Annotated[str | None, _tables_option("FILE", "An Airbyte connector's settings, in JSON or YAML.")] = None,
    bearer: Annotated[
        str | None, typer.Option(metavar="VARIABLE", help="The environment variable that holds a bearer token.")
    ] = None,
    header: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VARIABLE", help="A header and the variable that holds its key, or a plain 'NAME: VALUE'."
        ),
    ] = None,
    query: Annotated[
        list[str] | None, _tables_option("NAME=VARIABLE", "A query parameter and the variable that holds its key.")
    ] = None,
    key: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD", help="The field that identifies a record. Repeat it for a composite key. Default: a guess."
        ),
    ] = None,
    encoding: Annotated[str | None, _file_option("NAME", "The text encoding, such as utf-8, cp1250 or gbk.")] = None,
    sheet: Annotated[str | None, _file_option("NAME", "The sheet to read from a workbook.")] = None,
    separator: Annotated[str | None, _file_option("SIGN", "The character between fields, or the word tab.")] = None,
    quoting: Annotated[str | None, _file_option("WAY", "How quotes are escaped: double, backslash or none.")] = None,
    header_line: Annotated[
        int | None, _file_option("N", "The line on which the header begins, counting from 1.")
    ] = None,
    header_rows: Annotated[int | None, _file_option("N", "How many rows the header has. 0 if there is none.")] = None,
    decimal_mark: Annotated[str | None, _file_option("MARK", "The decimal mark: point or comma.")] = None,
    date_order: Annotated[str | None, _file_option("ORDER", "How dates are written: day_first or month_first.")] = None,
    total_rows: Annotated[
        str | None, _file_option("CHOICE", "What to do with a last row that may be a total: skip or keep.")
    ] = None,
    file_format: Annotated[
        str | None, _file_option("FORMAT", "The file's format: csv, json or jsonl.", "--format")
    ] = None,
    records: Annotated[str | None, _file_option("PATH", "The path of the list of records in a JSON file.")] = None,
    as_json: output.AsJson = False,
) -> None:
    """Write a new source file from a sample of an API, a file or a database. No file is overwritten."""
    from ingest_pipelines.discovery.openapi.whole_api import OpenApi
    from ingest_pipelines.operations.sources import drafts

    flags = {
        "format": file_format,
        "records": records,
        "sheet": sheet,
        "encoding": encoding,
        "separator": separator,
        "quoting": quoting,
        "header_line": header_line,
        "header_rows": header_rows,
        "decimal_mark": decimal_mark,
        "date_order": date_order,
        "total_rows": total_rows,
    }
    dialect = {setting: value for setting, value in flags.items() if value is not None}
    sql = {name: value for name, value in {"changes": changes, "include": include, "exclude": exclude}.items() if value}
    if address.startswith("airbyte:"):
        if table or all_tables or openapi or changes or bearer or header or query or key or dialect:
            raise UsageError("airbyte: goes with --config, --include and --exclude only. Leave out the other flags.")
        connector = address.removeprefix("airbyte:")
        return _report(drafts.add_airbyte(Path.cwd(), name, connector, config, include or (), exclude or ()), as_json)
    if config:
        raise UsageError("--config goes with airbyte:PACKAGE.")
    if openapi is not None and (table or all_tables or changes or key or dialect):
        raise UsageError(
            "--openapi goes with --bearer, --header, --query, --include and --exclude only. Leave out the other flags."
        )
    if sql and not (all_tables or openapi):
        raise UsageError(f"--{next(iter(sql))} goes with --all-tables{'' if changes else ' or --openapi'}.")
    if all_tables and (table or bearer or header or key or dialect):
        raise UsageError(
            "--all-tables takes each table as the catalog has it. Leave out the flags for one table or file."
        )
    with progress.Steps("" if openapi is None else name) as steps:
        added = drafts.add(
            Path.cwd(),
            name,
            address,
            table=table,
            bearer=bearer,
            headers=header or (),
            query=query or (),
            key=key or (),
            dialect=dialect,
            all_tables=sql if all_tables else None,
            openapi=None if openapi is None else OpenApi(openapi, include or (), exclude or (), steps.say),
        )
    return _report(added, as_json)


def _report(added: "Added", as_json: bool) -> None:
    tables = added.settings.get("tables")
    basis = (
        f"with {counted(len(tables), 'table')}"
        if isinstance(tables, dict)
        else f"from a sample of {counted(added.sampled, 'record')}"
    )
    lines = [f"Wrote {added.file} {basis}."]
    if added.licence:
        lines += [f"The connector's licence is {added.licence}."]
    if added.saved:
        lines += [f"Moved from the {'config' if added.licence else 'address'} to .env: {', '.join(added.saved)}"]
    if added.unsure:
        lines += ["", "Unsure:", *(f"  - {doubt}" for doubt in added.unsure)]
    if added.left_out:
        lines += ["", "Left out (the end of the file names them all):"]
        lines += [f"  - {_some(paths)}: {reason}" for reason, paths in added.left_out.items()]
    lines += ["", "Read the file, then:", f"  ingest sync {added.source}"]
    output.result(as_json, vars(added), "\n".join(lines))
