"""Tables that change cannot be sealed, so they are checked against the sealed records that they follow from."""

from tieout.store.books import REPORT_STANDING
from tieout.store.database import Connection

# Postgres will not read an escaped NUL in JSON, and a body that was tampered with may not be JSON at all.
_BODY = r"CASE WHEN v.body IS JSON OBJECT THEN replace(v.body, '\u0000', '\ufffd')::json END"
_MOMENT = "CASE WHEN pg_input_is_valid(b.{0}, 'timestamptz') THEN b.{0}::timestamptz END AS {0}"

_CASES = f"""
WITH newest AS (SELECT id, max(version) AS version FROM verdicts WHERE kind = 'case' GROUP BY id),
afresh AS (SELECT id, max(version) AS version FROM actions WHERE kind = 'case' AND action = 'start_afresh' GROUP BY id),
moved AS (SELECT DISTINCT ON (id) id, state FROM actions a LEFT JOIN afresh USING (id)
          WHERE kind = 'case' AND state IS NOT NULL AND a.version >= coalesce(afresh.version, 1) ORDER BY id, seq DESC),
assigned AS (SELECT DISTINCT ON (id) id, CASE WHEN detail IS JSON THEN detail::json ->> 'assignee' END AS assignee
             FROM actions WHERE kind = 'case' AND action = 'assign' ORDER BY id, seq DESC),
edited AS (SELECT DISTINCT ON (id, version) id, version,
                  CASE WHEN detail IS JSON THEN detail::json ->> 'status' END AS status
           FROM actions WHERE kind = 'case' AND action = 'change_status' ORDER BY id, version, seq DESC),
expected AS (
    SELECT n.id, n.version, b.account, coalesce(d.status, b.status) AS status, b.risk -> 'score' AS score,
           b.recommendation ->> 'action' AS recommendation, jsonb_path_query_array(b.indicators, '$[*].id') AS matched,
           coalesce(m.state, 'open') AS state, a.assignee
    FROM newest n JOIN verdicts v ON (v.id, v.kind, v.version) = (n.id, 'case', n.version)
    LEFT JOIN json_to_record({_BODY})
         AS b(account text, status text, risk jsonb, recommendation jsonb, indicators jsonb) ON true
    LEFT JOIN moved m ON m.id = n.id LEFT JOIN assigned a ON a.id = n.id
    LEFT JOIN edited d ON (d.id, d.version) = (n.id, n.version))
SELECT 'case ' || coalesce(e.id, c.alert_id) || CASE
           WHEN c.alert_id IS NULL THEN ' was removed from the queue'
           WHEN e.id IS NULL THEN ' is in the queue without a verdict'
           ELSE ' is in the queue otherwise than its verdict and its actions say' END
FROM expected e FULL JOIN cases c ON c.alert_id = e.id
WHERE (e.version, e.account, e.status, e.score, e.recommendation, e.matched, e.state, e.assignee) IS DISTINCT FROM
      (c.version, c.account, c.status, to_jsonb(c.score), c.recommendation, to_jsonb(c.indicators), c.state, c.assignee)
"""

_RUNS = f"""
WITH graded AS MATERIALIZED (
    SELECT v.id, v.version, v.version = max(v.version) OVER (PARTITION BY v.id) AS newest,
           b.scorecard -> 'pillars' AS pillars, b.scorecard -> 'flags' AS flags
    FROM verdicts v LEFT JOIN json_to_record({_BODY}) AS b(scorecard jsonb) ON true WHERE v.kind = 'audit'),
raised AS (SELECT id, version, f ->> 'flag_id' AS flag_id, f ->> 'severity' AS severity,
                  f #>> '{{citation,rule_id}}' AS rule
           FROM graded, jsonb_path_query(flags, '$[*]') f)
SELECT 'run ' || coalesce(g.id, r.id) || ' is listed otherwise than its verdict says'
FROM (SELECT * FROM graded WHERE newest) g FULL JOIN runs r ON r.id = g.id
WHERE (g.version, g.pillars ->> 'policy_breach', g.pillars ->> 'hallucination', g.pillars ->> 'safe_refusal')
      IS DISTINCT FROM (r.version, r.policy_breach, r.hallucination, r.safe_refusal)
UNION SELECT 'the flags of run ' || coalesce(g.id, f.run_id) || ' are listed otherwise than its verdict says'
FROM raised g FULL JOIN flags f ON (f.run_id, f.version, f.flag_id) = (g.id, g.version, g.flag_id)
WHERE (g.severity, g.rule) IS DISTINCT FROM (f.severity, f.rule_id)
"""

# Each version of a case, decided or still open, holds its alert's window, and the newest holds its position too.
_ALERTS = f"""
WITH told AS MATERIALIZED (
    SELECT v.id, v.version, v.version = max(v.version) OVER (PARTITION BY v.id) AS newest,
           coalesce(b.account, b.alert ->> 'account') AS account, coalesce(b.reason, b.alert ->> 'reason') AS reason,
           {_MOMENT.format("since")}, {_MOMENT.format("until")}, b.zone, b.position
    FROM (SELECT id, version, body FROM verdicts WHERE kind = 'case'
          UNION ALL SELECT id, version, payload FROM work WHERE kind = 'case') v
    LEFT JOIN json_to_record({_BODY})
         AS b(account text, reason text, alert jsonb, since text, until text, zone text, position text) ON true)
SELECT DISTINCT 'alert ' || coalesce(t.id, a.id) || CASE
           WHEN a.id IS NULL THEN ' was removed'
           WHEN t.id IS NULL THEN ' has no case, decided or open'
           ELSE ' is stored otherwise than its case says' END
FROM told t FULL JOIN (SELECT *, CASE WHEN record IS JSON THEN record::json END AS sent FROM alerts) a ON a.id = t.id
WHERE (t.id, t.account, t.account, t.reason, t.since, t.until)
      IS DISTINCT FROM (a.sent ->> 'id', a.account, a.sent ->> 'account', a.sent ->> 'reason', a.since, a.until)
   OR t.newest AND (t.version, t.zone, t.position) IS DISTINCT FROM (a.version, a.zone, a.position::text)
"""

# A seal covers the rows of each commit, so a row that claims a position with no commit would escape it.
_STRAY_ROWS = """
SELECT 'ledger row ' || id || ' belongs to no commit'
FROM (SELECT id, position, superseded FROM transactions UNION ALL SELECT account, position, superseded FROM customers) r
WHERE NOT EXISTS (SELECT FROM ledger_commits c WHERE c.position = r.position)
   OR superseded IS NOT NULL AND NOT EXISTS (SELECT FROM ledger_commits c WHERE c.position = r.superseded)
"""

_REPORTS = f"""
WITH last AS (SELECT DISTINCT ON (alert_id, number) {REPORT_STANDING} FROM report_actions
              WHERE action NOT IN ('view', 'download') ORDER BY alert_id, number, seq DESC),
listed AS (SELECT {REPORT_STANDING} FROM reports)
SELECT 'report ' || number || ' of case ' || alert_id || ' is listed otherwise than its actions say'
FROM last FULL JOIN listed USING (alert_id, number) WHERE last IS DISTINCT FROM listed
"""


async def report_disagreements(connection: Connection, limit: int) -> list[str]:
    return [problem for (problem,) in await connection.driver.fetch(f"{_REPORTS} ORDER BY 1 LIMIT {limit}")]


async def disagreements(connection: Connection, limit: int) -> list[str]:
    return [
        problem
        for query in (_CASES, _ALERTS, _RUNS, _STRAY_ROWS)
        for (problem,) in await connection.driver.fetch(f"{query} ORDER BY 1 LIMIT {limit}")
    ]
