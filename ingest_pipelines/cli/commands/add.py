"""The command that drafts a source."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ingest_pipelines.cli.render import output
from ingest_pipelines.errors import UsageError

app = typer.Typer()


def _file_option(metavar: str, description: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=description, rich_help_panel="File options (guessed by default)")


def _all_tables_option(metavar: str, description: str) -> Any:
    return typer.Option(metavar=metavar, help=description, rich_help_panel="With --all-tables")


@app.command(epilog="Example: ingest add orders https://shop.example.com/api/orders --bearer SHOP_TOKEN")
def add(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name of the source, its file and its table.")],
    address: Annotated[
        str, typer.Argument(metavar="URL_OR_FILE", help="A JSON API, a feed, a file, a quoted glob or a database.")
    ],
    table: Annotated[str | None, typer.Option("--table", metavar="TABLE", help="The table of a database.")] = None,
    all_tables: Annotated[bool, typer.Option("--all-tables", help="Every table of a database, in one file.")] = False,
    include: Annotated[
        list[str] | None, _all_tables_option("PATTERN", "Only these, such as 'order*' or 'sales.*'.")
    ] = None,
    exclude: Annotated[list[str] | None, _all_tables_option("PATTERN", "Not these.")] = None,
    changes: Annotated[str | None, _all_tables_option("log", "Follow the database's change log.")] = None,
    bearer: Annotated[
        str | None, typer.Option(metavar="VARIABLE", help="The variable that holds a bearer token.")
    ] = None,
    key: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="The key, instead of a guess. Repeat it for each part.")
    ] = None,
    encoding: Annotated[str | None, _file_option("NAME", "Such as utf-8, cp1250 or gbk.")] = None,
    sheet: Annotated[str | None, _file_option("NAME", "The sheet of a workbook.")] = None,
    separator: Annotated[str | None, _file_option("SIGN", "One character, or tab.")] = None,
    quoting: Annotated[str | None, _file_option("WAY", "How quotes are escaped: double, backslash or none.")] = None,
    header_line: Annotated[int | None, _file_option("N", "Where the header begins, from 1.")] = None,
    header_rows: Annotated[int | None, _file_option("N", "How many rows the header has. 0 if there is none.")] = None,
    decimal_mark: Annotated[str | None, _file_option("MARK", "point or comma.")] = None,
    date_order: Annotated[str | None, _file_option("ORDER", "day_first or month_first.")] = None,
    total_rows: Annotated[str | None, _file_option("CHOICE", "skip or keep a last row that may be a total.")] = None,
    file_format: Annotated[str | None, _file_option("FORMAT", "csv, json or jsonl.", "--format")] = None,
    records: Annotated[str | None, _file_option("PATH", "Where the list is in a JSON file.")] = None,
    as_json: output.AsJson = False,
) -> None:
    """Sample an upstream and write a commented source file. No file is overwritten."""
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
    if sql and not all_tables:
        raise UsageError(f"--{next(iter(sql))} goes with --all-tables.")
    if all_tables and (table or bearer or key or dialect):
        raise UsageError(
            "--all-tables takes each table as the catalog has it. Leave out the flags for one table or file."
        )
    added = drafts.add(
        Path.cwd(),
        name,
        address,
        table=table,
        bearer=bearer,
        key=key or (),
        dialect=dialect,
        all_tables=sql if all_tables else None,
    )
    tables = added.settings.get("tables")
    basis = (
        f"with {len(tables):,} table{'s' * (len(tables) != 1)}"
        if isinstance(tables, dict)
        else f"from a sample of {added.sampled:,} records"
    )
    lines = [f"Wrote {added.file} {basis}."]
    if added.saved:
        lines += [f"Moved from the address to .env: {', '.join(added.saved)}"]
    if added.unsure:
        lines += ["", "Unsure:", *(f"  - {doubt}" for doubt in added.unsure)]
    lines += ["", "Read the file, then:", f"  ingest sync {name}"]
    output.result(as_json, vars(added), "\n".join(lines))
