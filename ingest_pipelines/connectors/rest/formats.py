"""Parses a response body as JSON, JSON Lines or XML."""

from typing import Any

from ingest_pipelines.connectors import xml_tree
from ingest_pipelines.domain import Reject, exact_json
from ingest_pipelines.transport import Response

ACCEPT = {
    "json": "application/json",
    "jsonl": "application/x-ndjson, application/jsonl, */*;q=0.1",
    "csv": "text/csv, */*;q=0.1",
    "xml": "application/xml, text/xml, */*;q=0.1",
}
AGAIN = "The next run tries again."
CHECK = "Check the source's url, format and credentials."


class MalformedError(Exception):
    """The body is not in the expected format. The arguments are a description of the body and advice for the user."""


def parse(response: Response, format: str) -> Any:
    """Parse the body. JSON Lines become a list, in which each broken line is a `Reject`."""
    return {"json": _json, "jsonl": _lines, "xml": _xml}[format](response.body, response.charset)


def _json(body: bytes, charset: str | None) -> Any:
    try:
        return exact_json.decode(body, charset)
    except exact_json.TooDeepError:
        raise MalformedError("JSON that nests too deeply to read", "Ask the API for fewer fields.") from None
    except ValueError:
        if body.lstrip()[:1] in (b"{", b"["):
            raise MalformedError("invalid or truncated JSON", AGAIN) from None
        raise MalformedError("something other than JSON", CHECK) from None


def _lines(body: bytes, charset: str | None) -> list[Any]:
    lines, records = body.split(b"\n"), []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            records.append(exact_json.decode(line, charset))
        except ValueError:
            if number == len(lines) and line.lstrip()[:1] == b"{":
                raise MalformedError("JSON Lines that end in the middle of a line", AGAIN) from None
            records.append(Reject(line.decode(errors="replace").rstrip("\r"), "it is not valid JSON", f"line {number}"))
    if records and not any(isinstance(record, dict) for record in records) and body.lstrip()[:2] != b'{"':
        raise MalformedError("something other than JSON Lines", CHECK)
    return records


def _xml(body: bytes, charset: str | None) -> Any:
    try:
        return xml_tree.parse(xml_tree.text_of(body, charset))
    except xml_tree.NestingError:
        raise MalformedError("XML that nests too deeply to read", "Ask the API for fewer fields.") from None
    except xml_tree.DoctypeError:
        raise MalformedError("a DOCTYPE, which could declare entities and is never read", CHECK) from None
    except (ValueError, LookupError) as error:
        raise MalformedError(f"invalid or truncated XML ({error})", CHECK) from None
