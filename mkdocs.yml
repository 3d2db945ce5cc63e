# `make docs` builds the manual into site/. The site loads nothing from other hosts.
site_name: ingest-pipelines
strict: true
use_directory_urls: false  # so that site/index.html also works when it is opened as a file

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer, navigation.sections, navigation.tabs]
  palette: {primary: teal, accent: teal}

extra_css: [manual.css]

extra:
  generator: false

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}

# Every page in docs/ must be named here.
nav:
  - Getting started:
      - Overview: index.md
      - Installation: getting-started/installation.md
      - Tutorial: getting-started/tutorial.md
      - The demo: getting-started/demo.md
      - Example projects: getting-started/examples.md
  - Guides:
      - Load:
          - Copy a database to a warehouse: guides/database-to-warehouse.md
          - Load a whole API: guides/whole-api.md
          - Load files: guides/files.md
          - Choose a connector: guides/choosing-a-connector.md
          - Add and check a source: guides/adding.md
          - Enrich records: guides/enrichment.md
          - Write a plug-in: guides/plugins.md
      - Check and use:
          - Build and check models: guides/models.md
          - Catch drift: guides/drift.md
          - Read from SQL, BI tools and dbt: guides/verified.md
          - Explain a number: guides/explaining.md
          - Trace and audit a number: guides/audit.md
      - Operate:
          - Run in production: guides/production.md
          - Send alerts and digests: guides/alerts.md
          - Pause, rename, drop and erase: guides/runbook.md
  - Concepts: concepts.md
  - Reference:
      - General:
          - Commands and settings: reference/commands-and-settings.md
          - Glossary: reference/glossary.md
          - Guarantees: reference/guarantees.md
          - Performance: performance.md
          - Architecture: architecture.md
      - Sources:
          - Source settings: reference/sources.md
          - Shaping records: reference/shaping.md
          - Reconciliation: reference/reconciliation.md
      - Connectors:
          - REST: reference/connectors/rest.md
          - OpenAPI discovery: reference/openapi.md
          - Files: reference/connectors/files.md
          - SQL databases: reference/connectors/sql.md
          - Whole databases and change logs: reference/connectors/databases.md
          - RSS and Atom: reference/connectors/feeds.md
          - Stripe: reference/connectors/billing.md
          - Singer: reference/connectors/singer.md
          - Airbyte: reference/connectors/airbyte.md
          - dlt: reference/connectors/dlt.md
          - Python: reference/connectors/python.md
      - Results:
          - Models: reference/models.md
          - Publications and gates: reference/publishing.md
          - Destinations: reference/destinations.md
          - SQL destinations: reference/warehouses.md
      - Operations:
          - Dagster: reference/operating.md
          - Status, health and metrics: reference/status.md
          - The store: reference/store.md
          - Deployment: reference/deployment.md
