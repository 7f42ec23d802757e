# Sample Prometheus rules, for nodes scraped under the job "carrel".
groups:
  - name: carrel
    rules:
      - alert: CarrelNodeDown
        expr: up{job="carrel"} == 0
        for: 2m
        annotations: { summary: "{{ $labels.instance }} does not answer." }
      - alert: CarrelDatabaseDown
        expr: carrel_database_up == 0
        for: 1m
        annotations: { summary: "{{ $labels.instance }} cannot reach PostgreSQL, so nobody can reserve through it." }
      - alert: CarrelInternalErrors
        expr: increase(carrel_errors_total{code="INTERNAL"}[10m]) > 0
        annotations: { summary: "Requests failed on {{ $labels.instance }}. Its log has the cause." }
      - alert: CarrelSheddingLoad
        expr: rate(carrel_errors_total{code="BUSY"}[5m]) > 1
        for: 5m
        annotations: { summary: "{{ $labels.instance }} keeps answering BUSY." }
      - alert: CarrelSlowMutations
        expr: histogram_quantile(0.5, sum by (le) (rate(carrel_operation_seconds_bucket{kind="mutation"}[5m]))) > 0.25
        for: 10m
        annotations: { summary: "Half of all mutations take more than 250 ms." }
      - alert: CarrelLockWaits
        expr: histogram_quantile(0.99, sum by (le) (rate(carrel_lock_wait_seconds_bucket[5m]))) > 1
        for: 10m
        annotations: { summary: "Bookings wait for locks. Look for a long transaction in pg_stat_activity." }
      - alert: CarrelDeadlinesLate
        expr: max(carrel_deadline_lateness_seconds) > 30
        for: 1m
        annotations: { summary: "No node settles deadlines, so missed seats stay held." }
      - alert: CarrelMapsLag
        expr: histogram_quantile(0.99, sum by (le, instance) (rate(carrel_delivery_lag_seconds_bucket[5m]))) > 1
        for: 10m
        annotations: { summary: "{{ $labels.instance }} has more subscribers than it can keep up with." }
      - alert: CarrelJobsFailing
        expr: sum by (kind) (increase(carrel_job_failures_total[30m])) > 10
        annotations: { summary: "Sending keeps failing: {{ $labels.kind }}." }
