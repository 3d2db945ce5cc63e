# For `dagster dev` in this folder. It shows the project that INGEST_PROJECT names, or else the current folder.
load_from:
  - python_module:
      module_name: ingest_pipelines.orchestration.location
      location_name: ingest
