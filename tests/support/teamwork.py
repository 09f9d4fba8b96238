"""A team that works its cases at random through the API, over three months of a clock that the test moves."""

from datetime import UTC, datetime, timedelta

from tests.support.scoring import validate_starter
from tests.support.workbench import FORMULA, MARKUP, finish_work, load, transfer
from tieout_contracts.ledger import Alert

EXPLAINED = "The takings of a market stall, matched to its invoices."
REASONS = ["", "", "", "Cash structuring", " Cash\nstructuring", "TM-014", "TM-015", FORMULA, MARKUP, "Café " * 60]
ROLES = {"ana": "analyst", "bob": "analyst", "zoë": "analyst", "sam": "supervisor", "sue": "supervisor"}
MOVES = {
    "open": ["close", "close", "close", "escalate", "assign"],
    "pending_approval": ["approve", "approve", "approve", "send_back"],
    "second_look": ["confirm_close", "confirm_close", "reopen"],
    "closed": ["uphold", "uphold", "overturn", "reopen"],
    "escalated": ["reopen", "assign", "assign"],
}
CLOCK = """
CREATE TABLE clock AS SELECT now() - interval '90 days' AS at;
CREATE FUNCTION tick() RETURNS timestamptz AS
    'SELECT at + (clock_timestamp() - pg_postmaster_start_time()) / 1000 FROM clock' LANGUAGE sql;
ALTER TABLE actions ALTER at SET DEFAULT tick();
ALTER TABLE cases ALTER opened_at SET DEFAULT tick();
"""


class Team:
    def __init__(self, bench, chance):
        self.bench, self.chance, self.accounts, self.rows = bench, chance, [], 0

    async def work(self, waves, after_each):
        async with self.bench.context.database.driver() as connection:
            await connection.execute(CLOCK)
        await validate_starter(self.bench.context)
        self.people = {name: await self.bench.api(name, role) for name, role in ROLES.items()}
        moments = sorted(self.chance.uniform(0.1, 89) for _ in range(waves * 40))[::-1]
        for wave in range(waves):
            for step, days_ago in enumerate(moments[wave * 40 : wave * 40 + 40]):
                await self.bench.sql("UPDATE clock SET at = $1", datetime.now(UTC) - timedelta(days=days_ago))
                await (self.arrive() if step == 0 else self.close_in_bulk() if step % 16 == 2 else self.move())
            await after_each()

    async def arrive(self):
        """New customers with one or two alerts, and late rows that do and do not matter for some of the others."""
        late = self.chance.sample(self.accounts, min(6, len(self.accounts)))
        new = [f"ACC-{len(self.accounts) + number}" for number in range(9)]
        rows = [self.row(20, "FRIEND", each, self.chance.choice(["3.10", "9100.55"])) for each in late[1:]]
        rows += [self.row(6, "EMPLOYER", each, "1850.25", "ach") for each in new]
        rows += [self.row(day, "", each, "9500.00", "cash") for each in (*new[:3], *late[:1]) for day in (2, 3, 4)]
        alerts = [
            Alert(id=f"{each}/{n}", account=each, start="2026-03-01", end="2026-03-31", reason=reason)
            for each in new
            for n, reason in enumerate(self.chance.sample(REASONS, self.chance.choice([1, 1, 2])))
        ]
        self.accounts += new
        await load(self.bench.context, rows, alerts)
        await finish_work(self.bench.context)

    def row(self, *fields):
        self.rows += 1
        return transfer(f"T-{self.rows}", *fields)

    async def move(self):
        """Some are refused, as they would be."""
        cases = (await self.people["sam"].get("/cases", params={"limit": 1000})).json()["items"]
        cases.sort(key=lambda each: each["alert_id"])
        state = self.chance.choice(["open", *sorted({each["state"] for each in cases})])
        case = self.chance.choice([each for each in cases if each["state"] == state] or cases)
        action = self.chance.choice(MOVES[case["state"]])
        by = self.chance.choice(["sam", "sue"] if action in ("approve", "reopen") else list(ROLES))
        same = [x for x in cases if (x["account"], x["state"]) == (case["account"], case["state"]) and x != case]
        together = same if case["state"] not in ("closed", "escalated") and self.chance.random() < 0.7 else []
        body = {**case, "action": action, "reason": EXPLAINED, "assignee": by, "together": together}
        answer = await self.people[by].post(f"/cases/{case['alert_id'].replace('/', '%2F')}/actions", json=body)
        assert answer.status_code in (200, 403, 409), answer.text

    async def close_in_bulk(self):
        person = self.people[self.chance.choice(list(ROLES))]
        if cases := (await person.get("/cases?state=open&recommendation=close&limit=3")).json()["items"]:
            (await person.post("/bulk-close", json={"cases": cases, "reason": "Salaries."})).raise_for_status()
