"""Name the entries under `tables` in a draft."""

from itertools import chain, count

from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.spec.loader.catalog import NAME
from ingest_pipelines.spec.loader.tables import table_source


def take_entry_name(draft: Draft, wanted: str, taken: set[str]) -> str:
    """Return `wanted`, or a shorter, numbered name if its source's name is invalid or taken. Add that to `taken`."""
    short = snake_case(wanted).encode("ascii", "ignore").decode()
    numbered = (f"{short[:length]}_{number}".strip("_") for number in count(1) for length in (len(short), 30, 15, 4))
    sources = ((entry, table_source(draft.name, entry)) for entry in chain([wanted], numbered))
    entry, source = next((entry, source) for entry, source in sources if NAME.fullmatch(source) and source not in taken)
    taken.add(source)
    return entry
