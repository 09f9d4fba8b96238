"""Reads the team's figures from one view of the store."""

from datetime import UTC, date, datetime, timedelta

from tieout.domain.access import Actor
from tieout.domain.ledger import midnight
from tieout.domain.tallies import Measure
from tieout.results.casework.files import time_allowed
from tieout.results.casework.quality import require_counted
from tieout.results.oversight import summing
from tieout.results.oversight.figures import Deadlines, Oversight
from tieout.results.oversight.periods import PeriodWanted, period_of
from tieout.runtime.service import Context
from tieout.store import backlog, tallies
from tieout.store.database import Connection
from tieout.store.reports import Stage, count_by_stage

MOST_REASONS = 100


async def read_oversight(context: Context, actor: Actor, wanted: PeriodWanted) -> Oversight:
    actor.require("supervise")
    zone, allowed = await context.zone(), await time_allowed(context)
    await require_counted(context)
    now = datetime.now(UTC)
    today = now.astimezone(zone).date()
    days, step, parts = period_of(wanted, today)
    midnights = [midnight(day, zone) for day in (*(each.first for each in parts), days.last + timedelta(days=1))]
    async with context.database.transaction(snapshot=True) as connection:
        await backlog.plan_each_query(connection)
        opened = await backlog.opened_between(connection, midnights)
        piles = await backlog.piles(connection, summing.age_marks(now), summing.deadline_marks(now, allowed))
        decided = await tallies.decided_by_day(connection, days)
        counts = {each: await tallies.totals(connection, each, days) for each in set(Measure) - {Measure.REASON}}
        reasons = summing.outcomes(await tallies.commonest_reasons(connection, days, MOST_REASONS))
        due = await _report_deadlines(connection, today) if actor.may("report") else None
    totals = summing.totals(counts, sum(opened), allowed)
    return Oversight(
        since=days.first,
        until=days.last,
        zone=zone.key,
        as_of=now,
        deadline_days=allowed.days,
        totals=totals,
        step=step,
        intake=summing.intake(parts, opened, decided),
        backlog=summing.by_age(piles),
        deadlines=summing.deadlines(piles),
        report_deadlines=due,
        time_to_decision=summing.durations(counts[Measure.HOURS]),
        by_recommendation=summing.by_recommendation(counts[Measure.RECOMMENDATION]),
        by_indicator=summing.outcomes(counts[Measure.INDICATOR]),
        by_reason=reasons,
        other_reasons=summing.the_rest(totals, reasons),
        workload=summing.workload(counts, piles),
        quality=summing.quality(counts[Measure.CLOSURE]),
    )


async def _report_deadlines(connection: Connection, today: date) -> list[Deadlines]:
    stages, last_days = (Stage.TO_FILE, Stage.TO_REVIEW), (date.max, today + summing.SOON, today - timedelta(days=1))
    waiting, at_risk, overdue = [await count_by_stage(connection, stages, day) for day in last_days]
    return [
        Deadlines(name=each, waiting=waiting[each], at_risk=at_risk[each], overdue=overdue[each]) for each in stages
    ]
