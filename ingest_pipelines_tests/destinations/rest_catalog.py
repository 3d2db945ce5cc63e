"""An Iceberg REST catalog on loopback that behaves like AWS Glue's: it stages nothing, and chooses no location."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from pyiceberg.exceptions import NoSuchTableError
from pyiceberg.schema import Schema
from pyiceberg.table import CommitTableRequest


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        try:
            status, reply = self.reply()
        except NoSuchTableError:
            status, reply = 404, "No such table"
        if status != 200:
            reply = {"error": {"message": reply, "type": "Refusal", "code": status}}
        self.send_response_only(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    do_POST = do_HEAD = do_GET

    def reply(self):
        catalog = self.server.catalog
        if self.server.authorization not in (None, self.headers["Authorization"]):
            return 401, f"{self.headers['Authorization']} is wrong"
        match self.command, self.path.partition("?")[0].split("/")[2:]:
            case _, ["config"]:
                return 200, {"defaults": {}, "overrides": {}}
            case _, ["namespaces", name]:
                return 200, {"namespace": [name], "properties": catalog.load_namespace_properties(name)}
            case "POST", [_, _, "tables"] if self.body["stage-create"] or not self.body.get("location"):
                return 400, "Stage create is not supported, and a location is required"
            case "POST", [_, namespace, "tables"]:
                name, schema, location = (self.body[field] for field in ("name", "schema", "location"))
                properties = self.body["properties"]
                table = catalog.create_table((namespace, name), Schema(**schema), location, properties=properties)
            case "POST", [_, namespace, "tables", name]:
                if name in self.server.read_only:
                    return 403, "Forbidden"
                request = CommitTableRequest(**self.body)
                table = catalog.commit_table(
                    catalog.load_table((namespace, name)), request.requirements, request.updates
                )
            case _, [_, namespace, "tables", name]:
                table = catalog.load_table((namespace, name))
        metadata = json.loads(table.metadata.model_dump_json())
        return 200, {"metadata-location": table.metadata_location, "metadata": metadata}


@contextmanager
def serve(catalog):
    """Serve `catalog`. Tests can set the server's `authorization`, and name tables in its `read_only`."""
    with HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.catalog, server.authorization, server.read_only = catalog, None, []
        server.uri = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
