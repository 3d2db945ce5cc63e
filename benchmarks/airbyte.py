"""What loading adds to the time that an Airbyte connector takes to write its messages to /dev/null."""

import json

from ingest_pipelines.connectors.airbyte.connector import AirbyteConnector
from ingest_pipelines.connectors.airbyte.installation import Installation
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.loader.catalog import Catalog

FAKER = "airbyte-source-faker==7.2.1"


def airbyte(rig, store, with_dlt):
    """Read a tenth of the records, because faker is slow. It generates them in one worker process."""
    config = {"count": rig.options.records // 10, "seed": 1, "parallelism": 1}
    with rig.site(store) as site:
        site.write("sources/users.yaml", {"airbyte": {"package": FAKER, "config": config, "stream": "users"}})
        source = Catalog(site.folder).source("users")
        program = Installation(source, source.upstream).program(Deadline(600))
        streams = AirbyteConnector(source, source.upstream).streams(Deadline(600))  # this also compiles its modules
        catalog = {"streams": [stream.configured(source) for stream in streams if stream.name == "users"]}
        for name, content in (("config", config), ("catalog", catalog)):
            (site.folder / f"{name}.json").write_text(json.dumps(content))
        read = '"$0" read --config config.json --catalog catalog.json >/dev/null'
        rig.note(store, "faker to /dev/null", site.measure("sh", "-c", read, program))
        rig.note(store, "airbyte", site.ingest("sync", "users", expect={"written": config["count"]}))
