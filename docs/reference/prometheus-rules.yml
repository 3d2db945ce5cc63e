# Alert rules for the /metrics of `ingest serve`, scraped as the job "ingest".
groups:
  - name: ingest
    rules:
      - alert: IngestDown
        expr: up{job="ingest"} == 0 or absent(up{job="ingest"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The status server is down or cannot read the store, so no other rule can fire."

      - alert: IngestSourceStale
        expr: ingester_stale == 1
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.source }} {{ $labels.variant }} is stale, and its publications are held."

      - alert: IngestSourceAgeing
        expr: >-
          time() - ingester_fresh_as_of_timestamp_seconds
          > ignoring (level) ingester_freshness_limit_seconds{level="warn"}
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.source }} {{ $labels.variant }} has not been read completely within freshness.warn."

      - alert: IngestSourceStalled
        expr: ingester_stalled == 1
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.source }} {{ $labels.variant }} gets no further within its deadline."

      - alert: IngestSourcePaused
        expr: ingester_paused == 1
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.source }} {{ $labels.variant }} is paused. Fix the cause, then run ingest reset."

      - alert: IngestRefreshFailing
        expr: ingester_consecutive_failures >= 2
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.source }} {{ $labels.variant }} has failed {{ $value }} times in a row."

      - alert: IngestRunFailureRate
        expr: >-
          sum without (outcome) (increase(ingester_runs_total{outcome="failed"}[6h]))
          / sum without (outcome) (increase(ingester_runs_total[6h])) > 0.05
          and sum without (outcome) (increase(ingester_runs_total{outcome="failed"}[6h])) > 1.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Over 5% of the runs of {{ $labels.source }} {{ $labels.variant }} fail, and more than one."

      - alert: IngestRecordFailureRate
        expr: >-
          sum without (result) (increase(ingester_records_total{result="failed"}[1h]))
          / sum without (result) (increase(ingester_records_total{result!="deleted"}[1h])) > 0.05
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Over 5% of the records of {{ $labels.source }} {{ $labels.variant }} cannot be stored."

      - alert: IngestCursorLag
        expr: >-
          time() - ingester_read_through_timestamp_seconds
          > ignoring (level) ingester_freshness_limit_seconds{level="warn"}
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "The cursor of {{ $labels.source }} {{ $labels.variant }} is {{ $value | humanizeDuration }} behind."

      - alert: IngestCyclesAbandoned
        expr: increase(ingester_abandoned_cycles_total[1h]) > 3
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.source }} {{ $labels.variant }} keeps running into its deadline or the provider's rate limit."

      - alert: IngestDeadLetters
        expr: ingester_open_dead_letters > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.source }} {{ $labels.variant }} has {{ $value }} open dead letters."

      - alert: IngestDriftHeld
        expr: ingester_drift{level="block"} == 1
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.table }} has drifted, and is held. Run ingest why {{ $labels.table }}."

      - alert: IngestPublicationRetained
        expr: ingester_publication_state{state="retained"} == 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.publication }} shows an old value. Run ingest why {{ $labels.publication }}."

      - alert: IngestUnlistedPublicationRetained
        expr: ingester_unlisted_publications{state="retained"} > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} private publications show an old value. Run ingest status to see which."

      - alert: IngestDeliveryFailing
        expr: ingester_destination_consecutive_failures >= 2
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.destination }} gets no deliveries. Run ingest why {{ $labels.destination }}."

      - alert: IngestLogRetained
        expr: ingester_log_retained_bytes > 1e9
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "The database of {{ $labels.log }} keeps {{ $value | humanize1024 }}B of log for it."
