"""A version's files."""

from functools import partial
from typing import IO

from ingest_pipelines.domain import exact_json
from ingest_pipelines.graph.state import NodeState
from ingest_pipelines.publish import content
from ingest_pipelines.publish.formats import page
from ingest_pipelines.publish.formats.writers import write as write_table
from ingest_pipelines.publish.formats.writers import write_json_list
from ingest_pipelines.publish.targets.destination import Writer
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store.data.streams import Stream
from ingest_pipelines.store.state.publications import Version


def names(publication: Publication, version: Version) -> list[str]:
    formats = publication.presentation(version.packed_presentation).formats
    return [*(f"data.{form}" for form in formats), *([] if "json" in formats else ["version.json"]), "index.html"]


def writers(publication: Publication, version: Version, result: Stream) -> dict[str, Writer]:
    """Return a writer for each of a version's files. These files never change, so none of them holds a state."""
    return {name: partial(write, name, publication, version, result, None) for name in names(publication, version)}


def write(
    name: str,
    publication: Publication,
    version: Version,
    result: Stream,
    stands: NodeState | None,
    sink: IO[bytes],
) -> None:
    """Write one file of a version. The page shows `stands.reason`, so that must be a public phrase."""
    match name:
        case "data.json":
            _write_json(version, result, stands, sink)
        case "version.json":
            sink.write(exact_json.document(_identity(version)))
        case "data.csv":
            write_table("csv", result, sink)
        case "data.parquet":
            write_table("parquet", result, sink)
        case _:
            files = names(publication, version)
            setting = (
                page.Setting(files, stands.state, reason=stands.reason) if stands else page.Setting(files, root="../")
            )
            sink.write(page.render(publication, version, result, setting))


def _identity(version: Version) -> dict[str, object]:
    return {"publication": version.publication, "version": version.number, "verified_at": version.verified_at}


def _write_json(version: Version, result: Stream, stands: NodeState | None, sink: IO[bytes]) -> None:
    without_rows = {
        **_identity(version),
        "expires_at": version.expires_at,
        "data_as_of": version.data_as_of,
        "records_left_out": version.records_left_out,
        **({"state": stands.state} if stands else {}),
        "inputs": {
            pin.source: {"revision": pin.revision, "fresh_as_of": pin.fresh_as_of} for pin in version.named_pins
        },
        "summary": content.summary(version),
        "columns": result.columns,
        "rows": [],
    }
    sink.write(exact_json.document(without_rows).removesuffix(b"[]}"))
    write_json_list(result, sink)
    sink.write(b"}")
