"""What becomes of every table in a purge. The purge, the search for names and the export all follow this list."""

from typing import NamedTuple

from tieout.domain.retention import Kind
from tieout.store.purged import was_purged


class Share(NamedTuple):
    """The rows `t` of a table that belong to a case, a transaction, a dead letter or a customer."""

    table: str
    kind: Kind
    key: str  # SQL for the id of what a row belongs to
    where: str = "true"
    text: str | None = "t::text"  # SQL for all of a row that could name someone
    confidential: bool = False  # it could show that there is a report
    at_once: int = 500  # how many texts are fetched together

    @property
    def of_batch(self) -> str:
        return f"{self.where} AND {self.key} IN (SELECT key FROM batch)"


def _holder_of(account: str) -> str:
    return f"(SELECT min(customer_id) FROM customers WHERE account = {account})"


def _logged(subject: str) -> str:
    """Holds and exports are logged under ids such as 'customer C-1'."""
    return f"t.kind = 'retention' AND t.id ^@ '{subject} '"


_AFTER_FIRST_WORD = "substr({0}, strpos({0}, ' ') + 1)"
_LOGGED_ID = _AFTER_FIRST_WORD.format("t.id")
_PAYMENT_TEXT = "concat_ws(' ', t.sender, t.sender_name, t.receiver, t.receiver_name, t.description, t.location)"
LETTER_TEXT = "convert_to(t.subject || ' ' || t.reason || ' ', 'UTF8') || t.payload"

# Removed in this order.
SHARES = (
    Share("reports", Kind.CASE, "t.alert_id", text=None, confidential=True),
    Share("report_actions", Kind.CASE, "t.alert_id", text="t.detail", confidential=True),
    Share("drafts", Kind.CASE, _AFTER_FIRST_WORD.format("t.page"), text="t.fields", confidential=True),
    Share("attachments", Kind.CASE, "t.alert_id", text="t.content", at_once=4),
    Share("actions", Kind.CASE, "t.id", "t.kind = 'case'", "t.detail"),
    Share("actions", Kind.CASE, _LOGGED_ID, _logged("case"), "t.detail"),
    Share("holds", Kind.CASE, "t.subject", "t.kind = 'case'", None),
    Share("verdicts", Kind.CASE, "t.id", "t.kind = 'case'", "t.body"),
    Share("work", Kind.CASE, "t.id", "t.kind = 'case'", None),
    Share("case_changes", Kind.CASE, "t.alert_id", text=None),
    Share("cases", Kind.CASE, "t.alert_id", text=None),
    Share("alerts", Kind.CASE, "t.id", text="t.record"),
    Share("transactions", Kind.TRANSACTION, "t.id", text=_PAYMENT_TEXT, at_once=10_000),
    Share("attempts", Kind.TRANSACTION, "t.id", text=_PAYMENT_TEXT),
    Share("streamed_corrections", Kind.TRANSACTION, "t.id", text=None),
    Share("dead_letters", Kind.DEAD_LETTER, "t.id::text", text=LETTER_TEXT, at_once=100),
    Share("actions", Kind.CUSTOMER, _LOGGED_ID, _logged("customer"), "t.detail"),
    Share("actions", Kind.CUSTOMER, _holder_of(_LOGGED_ID), _logged("account"), "t.detail"),
    Share("holds", Kind.CUSTOMER, "t.subject", "t.kind = 'customer'", None),
    Share("holds", Kind.CUSTOMER, _holder_of("t.subject"), "t.kind = 'account'", None),
    Share("customers", Kind.CUSTOMER, "t.customer_id", text="t.record"),
)

_ACCOUNT_IS_GONE = f"""{was_purged("account", "t.account")}
    AND NOT EXISTS (SELECT FROM customers WHERE account = t.account)
    AND NOT EXISTS (SELECT FROM transactions WHERE sender = t.account)
    AND NOT EXISTS (SELECT FROM transactions WHERE receiver = t.account)"""

# Rows that only point at what was removed, and go at the end.
LEFT_OVER = {
    "outside_citations": "NOT EXISTS (SELECT FROM alerts WHERE id = t.alert_id)",
    "sightings": f"""NOT EXISTS (SELECT FROM transactions WHERE id = t.transaction_id)
                     AND {was_purged("transaction", "t.transaction_id")}""",
    "account_banks": _ACCOUNT_IS_GONE,
    "statement_days": _ACCOUNT_IS_GONE,
}

# Text that nothing rests on, which is blanked where it names a customer who goes: its column, and the blank.
BLANKED = {"ledger_loads": ("source", "''"), "receipts": ("outcome", "NULL")}

# Brought into line with what is left, by the code that keeps them.
DERIVED = {"searched_names", "tallies", "drawn_closures", "purge_items"}

# Nothing of a customer's is in these.
UNTOUCHED = {
    *("api_keys", "users", "sessions", "sign_in_links", "sign_in_attempts"),  # the bank's own people
    *("campaigns", "runs", "flags"),  # audits are of synthetic conversations
    "outbox",  # ids and outcomes, until they are delivered
    *("packs", "citation_sets", "risk_models", "risk_model_choices", "risk_model_validations"),
    *("ledger_commits", "channel_labels", "reporting_zone", "tally_position"),
    *("seals", "retention_policy", "purges", "purge_marks", "removals", "purged_ids"),  # counts and hashes
}
