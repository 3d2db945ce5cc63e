"""The built-in connectors, which read an upstream and yield pages of records.

Each folder is one connector. The folder `rest` has the class `Rest` in `settings.py`, and `RestConnector` in
`connector.py`. Settings never import their connector, so reading definitions does not load a connector's libraries.
"""

import pkgutil

from ingest_pipelines.domain import Order
from ingest_pipelines.spec.connector import Connector, ConnectorSettings
from ingest_pipelines.spec.parent_table import Parents
from ingest_pipelines.spec.source import Source


def connect(source: Source, upstream: ConnectorSettings, order: Order, parents: Parents | None = None) -> Connector:
    """Create the connector for a source's upstream, history or key listing. A plug-in's settings create their own."""
    settings = type(upstream)
    folder = settings.__module__.removesuffix(".settings")
    if folder.rpartition(".")[0] != __name__:
        return upstream.connect(source, order)
    create = pkgutil.resolve_name(f"{folder}.connector:{settings.__name__}Connector")
    connector: Connector = create(source, upstream, order, *([parents] if upstream.parent_table() else []))
    return connector
