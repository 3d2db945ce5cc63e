import sys

from ingest_pipelines.cli import main

sys.exit(main())
