"""Each module here has a group of routes. A handler is a plain function, which Starlette runs in a thread."""

from ingest_pipelines.web.routes import monitoring, publications, status, webhooks

ROUTES = [*status.ROUTES, *monitoring.ROUTES, *publications.ROUTES, *webhooks.ROUTES]
