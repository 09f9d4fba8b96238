"""The stories in a workbench that has a filer, and the steps of a report over its API."""

from datetime import UTC, datetime

from tests.support.reports import FILER, FINCEN_SCHEMA, GOAML_SCHEMA
from tests.support.stories import STORIES
from tests.support.workbench import finish_work, load
from tieout.domain.ledger import status_of
from tieout.intake.files import read_alerts, read_customers, read_rows
from tieout_contracts.ledger import Transaction

FILING = {"filer": FILER, "fincen_schema": FINCEN_SCHEMA, "goaml_schema": GOAML_SCHEMA}
FOLDER = STORIES / "first"
BSA_ID = "31000123456789"
ESCALATING, APPROVING = "Nothing on record explains the activity.", "I agree with the analysis."


def today():
    return datetime.now(UTC).date()


async def load_stories(context):
    rows = [Transaction(**row._asdict(), status=status_of(row)) for row in read_rows(FOLDER / "ledger.csv")]
    alerts = [each for each in read_alerts(FOLDER / "alerts.csv") if each.id != "REPEAT"]
    await load(context, rows, alerts, list(read_customers(FOLDER / "customers.csv")))
    await finish_work(context)


async def repeat_alert(context):
    await load(context, alerts=[each for each in read_alerts(FOLDER / "alerts.csv") if each.id == "REPEAT"])
    await finish_work(context)


def done(response):
    assert response.is_success, response.text
    return response.json()


async def start(client, alert_id, **fields):
    return await client.post(f"/cases/{alert_id}/reports", json=fields)


async def step(client, alert_id, action, number=1, **fields):
    """Reads the report, then acts on it as read."""
    address = f"/cases/{alert_id}/reports/{number}"
    report = done(await client.get(address))
    seen = {"revision": report["revision"]}
    if action in ("propose", "approve"):
        seen |= {"digest": report["paper"]["digest"], "reason": ESCALATING if action == "propose" else APPROVING}
    if action == "file":
        seen |= {"filed_on": str(today()), "reference": BSA_ID}
    return await client.post(f"{address}/actions", json={"action": action, **seen, **fields})


async def approved(analyst, supervisor, alert_id, **fields):
    number = done(await start(analyst, alert_id, **fields))["number"]
    done(await step(analyst, alert_id, "propose", number))
    return done(await step(supervisor, alert_id, "approve", number))


async def filed(analyst, supervisor, alert_id, reference=BSA_ID, **fields):
    number = (await approved(analyst, supervisor, alert_id, **fields))["number"]
    return done(await step(analyst, alert_id, "file", number, reference=reference))
