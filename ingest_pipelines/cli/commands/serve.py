"""The command that serves the public status."""

from typing import Annotated

import typer

from ingest_pipelines.cli.render import output

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port to listen on. Use 0 for any free port.")
    ] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on. Use 0.0.0.0 to serve other machines too.")
    ] = "127.0.0.1",
) -> None:
    """Start only the status server, which serves /status, /metrics, /health and the public publications."""
    from ingest_pipelines.web import server

    server.serve(output.here().folder, host, port, lambda url: output.warn(f"The status page is at {url}/status"))
