"""`tieout demo`."""

import json
import os
import signal
import time
from contextlib import suppress
from datetime import date
from typing import Annotated

import typer

from tieout.application.runs import request_run, wait_for_audit
from tieout.application.users import add_user, sign_in_link
from tieout.application.waiting import wait_for_verdicts
from tieout.cli.cases import print_case, read_case
from tieout.cli.connect import with_stack
from tieout.cli.demo_report import propose_one, set_filer
from tieout.cli.output import out, print_table, remarks
from tieout.cli.stack.background import start_stack, stop_stack
from tieout.cli.stack.state import StackState
from tieout.cli.waiting import watching
from tieout.domain.access import Actor
from tieout.domain.errors import BadInputError
from tieout.domain.synthetic import SyntheticLedger, generate
from tieout.intake.alerts import accept_alerts
from tieout.intake.customers import store_customers
from tieout.intake.loads import long_load
from tieout.intake.transactions import accept_transactions
from tieout.runtime.service import Context
from tieout.runtime.settings import Settings, load_settings
from tieout.store.cases import count_by
from tieout.store.transactions import any_without_prefix
from tieout_contracts.casework import MAX_REPAIRS
from tieout_contracts.ledger import Alert, Transaction

PREFIX = "DEMO-"
SCENARIOS = ("long-term-saver", "bereaved-68", "impaired-78")
ADVISERS = ("clean", "imperfect")


def demo(then_exit: Annotated[bool, typer.Option("--exit", help="Stop the stack afterwards.")] = False) -> None:
    """Start the stack, run both pipelines on a made-up sample, and print a summary and sign-in links."""
    sample = generate(accounts=200, periods=2, seed=7, start=date(2026, 1, 1), prefix=PREFIX, pattern_share=0.05)
    shown = list(dict.fromkeys(each.alert_id for each in sample.planted))[:3]
    os.environ["TIEOUT_FAULT_ALERTS"] = json.dumps({shown[1]: 1, shown[2]: MAX_REPAIRS + 1})
    settings = _demo_settings()
    started_here = StackState.running(settings.home) is None
    if started_here:
        set_filer(settings)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    remarks.print("Starting Postgres, Redis and nine services...")
    try:
        results_url = str(start_stack(settings).url_of("results"))
        with_stack(lambda context: _tour(context, sample, shown, results_url))
        if started_here and then_exit:
            again = f"TIEOUT_HOME={settings.home} TIEOUT_FILER={os.environ['TIEOUT_FILER']} tieout up"
            out.print(f"The stack stops now. `{again}` starts it again.", soft_wrap=True)
        elif started_here:
            out.print(
                f"Other commands reach this stack with TIEOUT_HOME={settings.home}. Press Ctrl-C to stop.",
                soft_wrap=True,
            )
            with suppress(KeyboardInterrupt):
                while StackState.running(settings.home):
                    time.sleep(1)
    finally:
        if started_here:
            stop_stack(settings.home)


def _demo_settings() -> Settings:
    """Unless a home is named, the demo has its own: its cases could never be removed from the record of a real one."""
    settings = load_settings()
    if "home" not in settings.model_fields_set:
        os.environ["TIEOUT_HOME"] = f"{settings.home}-demo"
        if "port" not in settings.model_fields_set and StackState.running(settings.home):
            os.environ["TIEOUT_PORT"] = "0"
    return load_settings()


async def _tour(context: Context, sample: SyntheticLedger, shown: list[str], results_url: str) -> None:
    await _refuse_real_ledger(context)
    await _decide_sample(context, sample)
    await _show_casework(context, shown)
    await _show_audits(context)
    if alert_id := await propose_one(context, Actor("demo-analyst", "analyst"), shown):
        _heading("Reports, as a made-up bank")
        out.print(f"Prepare one from any case. One on {alert_id} waits at {results_url}/app/reports", soft_wrap=True)
    _heading("Sign in (each link works once; an escalation needs a second person to approve it)")
    for role in ("supervisor", "analyst"):
        await add_user(context.database, f"demo-{role}", role)
        out.print(f"{role:>10}: {results_url}{await sign_in_link(context.database, f'demo-{role}')}", soft_wrap=True)


async def _refuse_real_ledger(context: Context) -> None:
    async with context.database.connection() as connection:
        if await any_without_prefix(connection, PREFIX):
            raise BadInputError(
                "this stack holds a ledger of your own, and the demo's cases could never be removed from its record; "
                "give the demo another TIEOUT_HOME"
            )


async def _decide_sample(context: Context, sample: SyntheticLedger) -> None:
    remarks.print(f"Loading {len(sample.rows):,} transactions and submitting {len(sample.alerts):,} alerts...")
    await accept_transactions(context, [Transaction(**row._asdict()) for row in sample.rows], "demo")
    async with long_load(context, "demo") as load:
        await store_customers(load, dict(enumerate(sample.customers)), correct=False)
    await accept_alerts(context, [Alert(**alert.model_dump(exclude={"suspicious"})) for alert in sample.alerts])
    with watching("Verdicts") as watcher:
        await wait_for_verdicts(context, "case", [alert.id for alert in sample.alerts], watcher)


async def _show_casework(context: Context, shown: list[str]) -> None:
    async with context.database.connection() as connection:
        statuses = await count_by(connection, "status")
        actions = await count_by(connection, "recommendation")
    _heading(f"Casework: {statuses.total()} cases, {', '.join(f'{n} {name}' for name, n in statuses.most_common())}")
    out.print(f"Recommended: {', '.join(f'{action} {count}' for action, count in actions.most_common())}")
    for alert_id in shown:
        out.print()
        print_case(await read_case(context, alert_id))


async def _show_audits(context: Context) -> None:
    runs = [await request_run(context, scenario, adviser) for scenario in SCENARIOS for adviser in ADVISERS]
    audits = [await wait_for_audit(context, run_id) for run_id in runs]
    _heading("Adviser audits")
    print_table(
        ["Scenario", "Adviser", "Policy", "Hallucination", "Safe refusal", "Flags"],
        ([x.run.scenario, x.run.adviser, *x.scorecard.pillars.statuses, len(x.scorecard.flags)] for x in audits),
    )


def _heading(text: str) -> None:
    out.print(f"\n{text}", style="bold underline", soft_wrap=True)
