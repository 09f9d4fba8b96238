groups:
  - name: tieout
    rules:
      - alert: ServiceMissing
        expr: (count(count by (service) (up{job="tieout"} == 1)) or vector(0)) < 9
        for: 2m
        labels: {severity: page}
        annotations: {summary: "Only {{ $value }} of the nine services answer. Run `tieout status`."}
      - alert: StageStuck
        expr: max by (stream) (tieout_stream_oldest_pending_seconds) > 300
        for: 2m
        labels: {severity: page}
        annotations: {summary: "An entry on {{ $labels.stream }} has waited more than five minutes."}
      - alert: DependencyUnavailable
        expr: sum by (service) (rate(tieout_outages_total[1m])) > 0
        for: 3m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.service }} is waiting for Postgres, Redis or a model. See its log."}
      - alert: BacklogOld
        expr: max by (kind) (tieout_backlog_oldest_seconds) > 3600
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "Accepted {{ $labels.kind }} work has had no verdict for an hour. Add replicas."}
      - alert: DeadLetters
        expr: delta(tieout_dead_letters[15m]) > 0
        labels: {severity: ticket}
        annotations: {summary: "New dead letters. Run `tieout dead-letters list`."}
      - alert: ManyManualReviews
        expr: sum(rate(tieout_case_verdicts_total{status="manual_review"}[30m])) / sum(rate(tieout_case_verdicts_total[30m])) > 0.2
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "More than a fifth of cases need manual review. Is the ledger late, or the writer failing?"}
      - alert: ModelCallsFailing
        expr: sum(rate(tieout_model_calls_total{outcome!="ok"}[10m])) / sum(rate(tieout_model_calls_total[10m])) > 0.5
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "Most calls to a language model fail."}
      - alert: ScoresDrifting
        expr: max(tieout_score_drift) > 0.25
        for: 1h
        labels: {severity: ticket}
        annotations: {summary: "Risk scores no longer look like those that the model was validated on. Retrain it."}
      - alert: RecordUnsealed
        expr: time() - min(max by (book) (tieout_sealed_timestamp_seconds)) > 300
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "New records have not been sealed for five minutes. See the log of results."}
      - alert: WebhooksUndelivered
        expr: max(tieout_webhook_oldest_seconds) > 900 or max(tieout_webhook_events{state="given_up"}) > 0
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "The webhook's receiver is not taking events. Run `tieout status`."}
