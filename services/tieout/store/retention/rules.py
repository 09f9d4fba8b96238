"""What is past its time, and what spares it. The same queries serve the plan, and each batch just before it goes.

They read the temporary tables `cutoffs`, `items` (all that is past its time) and `batch` (the ids to look at).
OFFSET 0 keeps a subquery a look-up by index, so that a batch costs the same in a ledger of any size.
"""

from typing import NamedTuple

from tieout.domain.retention import Kind, Reason
from tieout.store.purged import was_purged, with_kin
from tieout.store.reports import READINGS

_COLUMNS = 'id, sender, receiver, "timestamp", position, reverses'
PAYMENTS = f"(SELECT {_COLUMNS} FROM transactions UNION ALL SELECT {_COLUMNS} FROM attempts)"
_LEDGER_CUTOFF = "(SELECT ledger FROM cutoffs)"
IN_BATCH = "IN (SELECT key FROM batch)"
ANY = "IS NOT NULL"


def goes(kind: Kind, key: str) -> str:
    """For a query of a whole table."""
    return f"EXISTS (SELECT FROM items WHERE kind = '{kind}' AND key = {key} AND reason IS NULL)"


def is_kept(kind: Kind, key: str) -> str:
    return f"NOT {goes(kind, key).removesuffix(')')} OFFSET 0)"


def _has_payment(account: str, test: str) -> str:
    sides = (
        f"EXISTS (SELECT FROM {table} p WHERE p.{side} = {account} AND {test} OFFSET 0)"
        for table in ("transactions", "attempts")
        for side in ("sender", "receiver")
    )
    return f"({' OR '.join(sides)})"


_IS_RECENT = f'p."timestamp" >= {_LEDGER_CUTOFF}'
_LAST_MOVE = "(SELECT max(at) FROM actions WHERE id = a.id AND kind = 'case' AND {})"

# Each gives ids, with the time that orders them. A view of a case that came too late for its purge is due at once.
DUE = {
    Kind.CASE: f"""
        SELECT a.id, a.until FROM alerts a LEFT JOIN cases c ON c.alert_id = a.id, cutoffs
        WHERE a.id {{among}} AND cutoffs.cases > CASE
            WHEN cases_from = 'window-end' THEN a.until
            WHEN c.state IN ('closed', 'escalated') THEN {_LAST_MOVE.format("state IS NOT NULL")} END
        UNION ALL
        SELECT id, min(at) FROM (SELECT id, at FROM actions WHERE kind = 'case'
                                 UNION ALL SELECT alert_id, at FROM report_actions) gone
        WHERE id {{among}} AND NOT EXISTS (SELECT FROM alerts WHERE id = gone.id OFFSET 0)
        GROUP BY id HAVING {was_purged("case", "gone.id")}""",
    # Where a party is a customer on record, the other side's activity keeps nothing.
    Kind.TRANSACTION: f"""
        WITH old AS MATERIALIZED (SELECT * FROM {PAYMENTS} p WHERE id {{among}} AND NOT {_IS_RECENT}),
        party AS MATERIALIZED (
            SELECT own.account, EXISTS (SELECT FROM customers WHERE account = own.account) AS on_record,
                   EXISTS (SELECT FROM {with_kin("own.account")}
                           WHERE {_has_payment("kin.account", _IS_RECENT)}) AS active
            FROM (SELECT sender FROM old UNION SELECT receiver FROM old) own (account)
            WHERE own.account <> '' AND (SELECT ledger_from FROM cutoffs) = 'last-activity')
        SELECT id, min("timestamp") FROM old
        LEFT JOIN party s ON s.account = sender LEFT JOIN party r ON r.account = receiver
        WHERE NOT EXISTS (SELECT FROM {PAYMENTS} p WHERE id = old.id AND {_IS_RECENT} OFFSET 0)
        GROUP BY id HAVING bool_or(CASE WHEN s.on_record OR r.on_record
            THEN s.on_record AND s.active OR r.on_record AND r.active ELSE s.active OR r.active END) IS NOT TRUE""",
    # Someone who never had a payment counts from when their record came.
    Kind.CUSTOMER: f"""
        SELECT customer_id, max(committed_at) FROM customers c JOIN ledger_commits USING (position)
        WHERE customer_id {{among}} GROUP BY customer_id
        HAVING NOT bool_or({_has_payment("c.account", _IS_RECENT)})
           AND bool_or((record::json ->> 'opened')::timestamptz >= {_LEDGER_CUTOFF}) IS NOT TRUE
           AND (max(committed_at) < {_LEDGER_CUTOFF}
                OR bool_or({_has_payment("c.account", "true")} OR {was_purged("account", "c.account")}))
           AND isfinite({_LEDGER_CUTOFF})""",
}

HELD = """held AS MATERIALIZED (
    SELECT subject AS account, 'hold ' || id AS hold FROM holds WHERE kind = 'account' AND lifted_at IS NULL
    UNION SELECT account, 'hold ' || id FROM holds,
    LATERAL (SELECT account FROM customers WHERE customer_id = subject OFFSET 0) theirs
    WHERE kind = 'customer' AND lifted_at IS NULL)"""

# `own` has the accounts of each thing in the batch.
OWN = {
    Kind.CASE: f"""own (key, account) AS MATERIALIZED (
        SELECT a.id, kin.account FROM alerts a, {with_kin("a.account")} WHERE a.id {IN_BATCH})""",
    Kind.TRANSACTION: f"""paid AS MATERIALIZED (SELECT * FROM {PAYMENTS} p WHERE id {IN_BATCH}),
        own (key, account) AS MATERIALIZED (
            SELECT id, account FROM paid, LATERAL (VALUES (sender), (receiver)) side (account) WHERE account <> '')""",
    Kind.CUSTOMER: f"""own (key, account) AS MATERIALIZED (
        SELECT DISTINCT customer_id, account FROM customers WHERE customer_id {IN_BATCH})""",
}


class Rule(NamedTuple):
    reason: Reason
    query: str  # for the ids that it spares, each with what it is spared for


_ON_HOLD = Rule(Reason.HOLD, "SELECT key, hold FROM own JOIN held USING (account)")
# A total with no dates, a baseline and a word like "first" all rest on the subject's whole history.
_FOR_A_CASE = Rule(
    Reason.CASE,
    f"""WITH needed AS MATERIALIZED (
            SELECT party.account, min(a.id) AS id FROM (SELECT DISTINCT account FROM own) party,
            {with_kin("party.account")} JOIN alerts a ON a.account = kin.account
            WHERE {is_kept(Kind.CASE, "a.id")} GROUP BY 1)
        SELECT key, 'case ' || id FROM own JOIN needed USING (account)""",
)

# Where several apply, the first is given.
RULES = {
    Kind.CASE: (
        Rule(Reason.HOLD, "SELECT subject, 'hold ' || id FROM holds WHERE kind = 'case' AND lifted_at IS NULL"),
        _ON_HOLD,
        Rule(
            Reason.OPEN,
            f"""SELECT id, '' FROM alerts a WHERE id {IN_BATCH} AND (
                NOT EXISTS (SELECT FROM cases WHERE alert_id = a.id AND state IN ('closed', 'escalated') OFFSET 0)
                OR EXISTS (SELECT FROM work WHERE id = a.id AND kind = 'case' OFFSET 0)
                OR EXISTS (SELECT FROM case_changes WHERE alert_id = a.id OFFSET 0))""",
        ),
        Rule(
            Reason.ESCALATED,
            f"""SELECT id, '' FROM alerts a, cutoffs
                WHERE id {IN_BATCH} AND {_LAST_MOVE.format("state = 'escalated'")} >= cutoffs.reports""",
        ),
        # A note tells how the customer's earlier alerts ended, and cases that were decided together share findings.
        _FOR_A_CASE._replace(reason=Reason.RELATED),
        # Last, so that a case with any other reason is listed the same with a report and without.
        Rule(
            Reason.REPORT,
            f"""SELECT alert_id, '' FROM reports
                WHERE alert_id {IN_BATCH} AND (state NOT IN ('filed', 'withdrawn') OR review_on IS NOT NULL)
                UNION SELECT alert_id, '' FROM report_actions, cutoffs
                WHERE alert_id {IN_BATCH} AND action NOT IN {READINGS} AND greatest(at, filed_on) >= cutoffs.reports""",
        ),
    ),
    Kind.TRANSACTION: (
        _ON_HOLD,
        _FOR_A_CASE,
        Rule(
            Reason.CITED,
            f"""SELECT transaction_id, 'case ' || id FROM outside_citations JOIN alerts a ON a.id = alert_id
                WHERE transaction_id {IN_BATCH} AND {is_kept(Kind.CASE, "a.id")}""",
        ),
    ),
    Kind.CUSTOMER: (
        _ON_HOLD,
        _FOR_A_CASE,
        Rule(
            Reason.PAYMENTS,
            f"SELECT key, '' FROM own WHERE {_has_payment('own.account', is_kept(Kind.TRANSACTION, 'p.id'))}",
        ),
        Rule(
            Reason.JOINT,
            f"""SELECT key, 'customer ' || customer_id FROM own JOIN customers c USING (account)
                WHERE superseded IS NULL AND {is_kept(Kind.CUSTOMER, "c.customer_id")}""",
        ),
    ),
}

# Money is followed through other accounts within a case's window, and nothing says how until its verdict is stored.
IN_USE = Rule(
    Reason.IN_USE,
    """WITH windows AS MATERIALIZED (
           SELECT DISTINCT since, until FROM work JOIN alerts USING (id)
           WHERE kind = 'case' AND since <= (SELECT max("timestamp") FROM paid))
       SELECT id, '' FROM paid WHERE EXISTS (SELECT FROM windows WHERE "timestamp" BETWEEN since AND until)""",
)

# No index serves these, so they are asked once, of all the transactions together.
SLOW_RULES = (
    # What people cited was not always listed among the outside citations.
    Rule(
        Reason.CITED,
        rf"""SELECT cited #>> '{{}}', 'case ' || id FROM actions a,
             jsonb_path_query(replace(detail, '\u0000', '\ufffd')::jsonb, 'strict $.**.transaction_ids[*]') cited
             WHERE kind = 'case' AND detail LIKE '%"transaction_ids"%' AND {is_kept(Kind.CASE, "a.id")}""",
    ),
    Rule(
        Reason.REVERSAL,
        f"""SELECT one, 'transaction ' || other FROM transactions,
            LATERAL (VALUES (id, reverses COLLATE "C"), (reverses COLLATE "C", id)) pair (one, other)
            WHERE reverses <> '' AND EXISTS (SELECT FROM transactions WHERE id = other)
              AND {is_kept(Kind.TRANSACTION, "other")}""",
    ),
)

# What must go in one commit with the batch, so that stopping between batches leaves nothing that misses another.
TOGETHER = {
    Kind.CASE: "SELECT id FROM own JOIN alerts USING (account)",
    Kind.CUSTOMER: "SELECT customer_id FROM own JOIN customers USING (account)",
}
