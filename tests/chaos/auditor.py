"""Checks the outcome from the tables and from what was sent, with none of the product's code."""

import hashlib
import json
from collections import Counter


def final_cases(query):
    """Each case's last note, as a digest, and its score."""
    records = query(
        """SELECT DISTINCT ON (id) id, body::jsonb #>> '{risk,score}' AS score, body::jsonb ->> 'status' AS status,
                  md5(body::jsonb ->> 'narrative') AS note
           FROM verdicts WHERE kind = 'case' ORDER BY id, version DESC"""
    )
    return {record["id"]: record for record in records}


def problems(upstream, workload, canaries, reference):
    query = upstream.query
    verdicts = Counter(map(tuple, query("SELECT kind, id, version FROM verdicts")))
    versions = dict(query("SELECT id, version FROM alerts WHERE id <> ALL($1)", upstream.poisoned))
    runs = {run_id for (run_id,) in query("SELECT id FROM runs")}
    expected = [("case", alert, n) for alert, last in versions.items() for n in range(1, last + 1)]
    expected += [("case", case, 1) for case in upstream.poisoned] + [("audit", run, 1) for run in runs]
    ledger = Counter(row_id for (row_id,) in query("SELECT id FROM transactions"))
    sent_rows = [row.id for row in (*workload.preloaded.rows, *workload.live.rows)]
    sent_rows += [each["id"] for each in workload.transactions]
    final = final_cases(query)
    found = {
        "alerts lost or invented": ({alert["id"] for alert in workload.alerts} | set(canaries)) ^ set(versions),
        "runs lost": set(upstream.runs) - runs,
        "verdicts missing, doubled or invented": _difference(verdicts, Counter(expected)),
        "transactions lost or doubled": _difference(ledger, Counter(sent_rows)),
        "dead letters missing, doubled or undeserved": _difference(_dead_letters(query), _bad_entries(upstream)),
        "needless versions": [alert for alert, last in versions.items() if last > (3 if alert[0] == "L" else 1)],
        "failed cases not sent to a person": [
            case for case in upstream.poisoned if case not in final or final[case]["status"] != "manual_review"
        ],
        "notes unlike the fault-free run's": _unlike(final, reference, "note", ""),
        "scores unlike the fault-free run's": _unlike(final, reference, "score", "P"),
        "queue rows behind their verdicts": _difference(
            Counter(map(tuple, query("SELECT alert_id, version FROM cases"))),
            Counter([*versions.items(), *((case, 1) for case in upstream.poisoned)]),
        ),
    }
    return _told(found)


def event_problems(query, received):
    """Each verdict, decision and campaign reached the receiver, under one id however often it was sent."""
    bodies = {(event["id"], json.dumps(event)) for event in received}
    events = {event["id"]: event for event in received}.values()
    expected = query(
        """SELECT kind || '.verdict', id, version::bigint FROM verdicts
           UNION ALL SELECT kind || '.decision', id, seq FROM actions WHERE state IS NOT NULL
           UNION ALL SELECT 'campaign.finished', id, NULL FROM campaigns"""
    )
    found = {
        "events lost, doubled or invented": _difference(Counter(map(_told_by, events)), Counter(map(tuple, expected))),
        "events that changed": [key for key, count in Counter(key for key, _ in bodies).items() if count > 1],
        "kinds of event untried": {"case.verdict", "audit.verdict", "case.decision", "campaign.finished"}
        - {event["type"] for event in events},
    }
    return _told(found)


def _told_by(event):
    data = event["data"]
    subject = data.get("alert_id") or data.get("run_id") or data["campaign_id"]
    return event["type"], subject, data.get("seq") or data.get("version")


def _told(found):
    return [f"{len(each)} {name}: {json.dumps(list(each)[:5])}" for name, each in found.items() if each]


def _difference(found, expected):
    return (found - expected) + (expected - found)


def _unlike(final, reference, field, prefix):
    compared = (alert for alert in reference if alert.startswith(prefix))
    return [alert for alert in compared if alert not in final or final[alert][field] != reference[alert][field]]


def _dead_letters(query):
    records = query("SELECT subject, payload FROM dead_letters")
    return Counter(subject if subject.startswith("poison") else _digest(payload) for subject, payload in records)


def _bad_entries(upstream):
    return Counter([*(_digest(send.payload.encode()) for send in upstream.bad), *upstream.poisoned])


def _digest(payload):
    return hashlib.sha256(payload).hexdigest()[:12]
