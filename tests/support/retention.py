"""A bank with an old ledger, in which each customer stands for one thing that a purge must get right."""

import datetime as dt
import json

from tests.support.workbench import act, finish_work, load, transfer
from tieout.application import tallying, users
from tieout.application.retention import exports, holds, proposals, running
from tieout.domain.access import Actor
from tieout.domain.retention import Policy
from tieout.intake.customers import store_customers
from tieout.intake.loads import short_load
from tieout.store import dead_letters, forms, reports
from tieout.store.dead_letters import BadEntry
from tieout_contracts.ledger import Alert, Customer

ZOE, OTTO = "Zoë Quillfeather", "Otto Brandywine"
PAT, SAM = Actor("pat", "admin"), Actor("sam", "supervisor")
POLICY = Policy(ledger="5y", cases="5y", cases_from="window-end", reports="5y")
LATELY = (dt.datetime.now(dt.UTC) - dt.timedelta(days=30)).isoformat()
REASON = "The payslips that were brought to the branch explain these amounts."
CUSTOMERS = {
    "ZOE": (ZOE, ["Z-1", "Z-JOINT"]),
    "OTTO": (OTTO, ["Z-JOINT"]),
    "HELD": ("Hilda Holdsworth", ["H-1"]),
    "OPEN": ("Olive Openshaw", ["O-1", "O-2"]),
    "NAMED": ("Nadia Namely", ["N-1"]),
    "FILED": ("Felix Filer", ["F-1"]),
    "ACTIVE": ("Ace Grocers", ["SHOP"]),
    "NEW": ("Newton Newcomer", ["NEW-1"]),
}


def old(key, day, sender, receiver, amount="120.00", channel="wire", **more):
    return transfer(key, day, sender, receiver, amount, channel, **{"timestamp": f"2015-03-{day:02}T10:00:00Z"} | more)


def march(key, account, **more):
    return Alert(id=key, account=account, **{"start": "2015-03-01", "end": "2015-03-31"} | more)


ZOES_ROWS = [
    *(old(f"Z{day}", day, "", "Z-1", "9500.00", "cash", receiver_name=ZOE) for day in (2, 3, 4)),
    old("Z5", 5, "Z-JOINT", "SHOP", sender_name=ZOE.upper(), receiver_name="Ace Grocers"),
    old("Z6", 6, "SHOP", "Z-JOINT", reverses="Z5", receiver_name=OTTO),
    old("Z7", 7, "Z-1", "SHOP", status="attempted", sender_name=ZOE),
    old("Z8", 8, "ELSEWHERE", "SHOP", description=f"On behalf of {ZOE}"),
]
OTHER_ROWS = [
    old("H1", 9, "H-1", "SHOP"),
    old("O-EARLY", 1, "SHOP", "O-2", timestamp="2014-11-03T10:00:00Z"),
    old("O1", 10, "O-1", "HOP-1", "4000.00"),
    old("HOP", 11, "HOP-1", "HOP-2", "3900.00"),
    old("O2", 12, "HOP-2", "O-1", "3800.00"),
    old("N1", 13, "N-1", "SHOP"),
    old("F1", 14, "", "F-1", "700.00", "cash"),
    old("UNDONE", 15, "SHOP", "SUPPLIER", "55.00"),
    old("UNDOING", 1, "SUPPLIER", "SHOP", "55.00", reverses="UNDONE", timestamp=LATELY),
    old("RECENT", 1, "ELSEWHERE", "SHOP", description="rent, NAMELY Nádia", timestamp=LATELY),
]
ZOES_ALERT = march("A-ZOE", "Z-1", reason=f"{ZOE} pays in cash")


async def close(ana, sam, alert_id):
    assert (await act(ana, alert_id, "close", reason=REASON)).status_code == 200
    if (await ana.get(f"/cases/{alert_id}")).json()["review"]["state"] == "second_look":
        assert (await act(sam, alert_id, "confirm_close", reason=REASON)).status_code == 200


async def file_report(database, alert_id, state="filed", number=1, action="file"):
    day = dt.date(2015, 5, 1)
    standing = reports.Standing(
        alert_id=alert_id, number=number, revision=1, kind="initial", format="fincen", state=state, due_on=day
    )
    said = () if action in reports.READINGS else ({"on": "Felix Filer"}, b"Felix Filer")
    entry = reports.Entry(standing.model_copy(update={"filed_on": day}), action, *said)
    async with database.transaction() as connection:
        await reports.record(connection, SAM, entry)


async def fill(bench):
    context, database = bench.context, bench.context.database
    people = [Customer(id=key, name=name, accounts=held, risk_rating="high") for key, (name, held) in CUSTOMERS.items()]
    await load(context, ZOES_ROWS + OTHER_ROWS, customers=people)
    async with short_load(context, "zoe_quillfeather.csv") as loading:
        await store_customers(loading, {0: people[0].model_copy(update={"occupation": "Potter"})}, correct=True)
    corrections = [each.model_copy(update={"correction": True, "location": "Bath"}) for each in ZOES_ROWS[::5]]
    others = [march("A-HELD", "H-1"), march("A-OPEN", "O-1"), march("A-SIBLING", "O-2"), march("A-FILED", "F-1")]
    await load(context, corrections, [ZOES_ALERT, *others])
    await finish_work(context)
    ana, sam = await bench.api("ana", "analyst"), await bench.api("sam", "supervisor")
    await act(ana, "A-ZOE", "add_finding", text=f"{ZOE} came to the branch.")
    await ana.post("/cases/A-ZOE/actions", json={"action": "comment", "text": f"Rang\n{ZOE}."})
    for alert_id in ("A-ZOE", "A-HELD", "A-SIBLING"):
        await close(ana, sam, alert_id)
    assert (await act(ana, "A-FILED", "escalate", reason=REASON)).status_code == 200
    assert (await act(sam, "A-FILED", "approve", reason=REASON)).status_code == 200
    await file_report(database, "A-FILED")
    await tallying.catch_up(context)
    await holds.place(database, SAM, "customer", "HELD", "A production order.")
    await _leave_traces_of_zoe(bench)


async def _leave_traces_of_zoe(bench):
    database = bench.context.database
    for kind, subject in (("customer", "ZOE"), ("account", "Z-1"), ("case", "A-ZOE")):
        hold = await holds.place(database, SAM, kind, subject, f"A subpoena on {ZOE}.")
        await holds.lift(database, SAM, hold.id, f"{ZOE} was cleared.")
    await exports.export_customer(database, PAT, "ZOE", "bank")
    said = [{"sender_name": ZOE, "amount": "x"}, {"sender_name": "Someone Else"}]
    await dead_letters.record(database, "tieout:transactions", [BadEntry(json.dumps(x).encode(), "bad") for x in said])
    await users.add_user(database, "ana", "analyst")
    async with database.connection() as connection:
        await forms.keep_draft(connection, "ana", "case A-ZOE", "comment", [("text", f"Ask {ZOE}")])
        await forms.open_receipt(connection, "receipt", "ana", "salt")
        await forms.complete_receipt(connection, "receipt", json.dumps({"notice": f"Saved for {ZOE}"}))
    await bench.sql("INSERT INTO attachments VALUES (DEFAULT, 'A-ZOE', 'digest', $1)", f"Payslip of {ZOE}".encode())
    await bench.sql("INSERT INTO sightings VALUES ('Z5', 'Z-JOINT DBIT', '2015-03-05', '', 0, 'payment', 0)")
    await bench.sql("INSERT INTO account_banks VALUES ('Z-JOINT', 'BIC', ''), ('SHOP', 'BIC', '')")


async def approved(bench, policy=POLICY):
    database = bench.context.database
    await proposals.set_policy(database, policy)
    return await proposals.approve(database, SAM, (await proposals.propose(database, PAT)).id)


async def purge(bench, policy=POLICY):
    await approved(bench, policy)
    return (await running.run(bench.context)).purge


async def fates(bench):
    """Of all that the latest purge lists."""
    return dict(await bench.sql("SELECT key, reason FROM purge_items"))


async def ids(bench, table, column="id"):
    return {key for (key,) in await bench.sql(f"SELECT {column} FROM {table}")}


async def tables_with(bench, word):
    """Searches every column of every table, and shares no code with the purge's own search."""
    found = set()
    for (table,) in await bench.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        for row in await bench.sql(f"SELECT * FROM {table}"):
            texts = (each.decode(errors="ignore") if isinstance(each, bytes) else str(each) for each in row)
            if any(word.lower() in text.lower() for text in texts):
                found.add(table)
    return found
