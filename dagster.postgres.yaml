# dagster.yaml with storage on PostgreSQL, for a Dagster that you start yourself. See docs/reference/deployment.md.
telemetry:
  enabled: false
nux:
  enabled: false

concurrency:
  runs:
    max_concurrent_runs: 10
    tag_concurrency_limits:
      # One run at a time for each source and kind of work, so that a slow source fills one slot.
      - {key: ingest/work, value: {applyLimitPerUniqueValue: true}, limit: 1}
      # Backfills leave half of the slots to the schedules.
      - {key: dagster/backfill, limit: 5}

run_monitoring:
  enabled: true
  start_timeout_seconds: 300
  max_resume_run_attempts: 0

# Raw output is not kept, because nothing removes secrets from it. Each step logs what it did as events.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

retention:
  sensor:
    purge_after_days: {skipped: 1, failure: 30, success: 30}
  schedule:
    purge_after_days: 30

storage:
  postgres:
    postgres_url: {env: DAGSTER_POSTGRES_URL}
