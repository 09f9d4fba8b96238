"""`tieout status`."""

import asyncio
import datetime as dt
import re
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from tieout.cli.connect import with_stack
from tieout.cli.output import JsonOption, out, print_json, print_table, printable
from tieout.cli.stack.state import ProcessRecord, StackState
from tieout.cli.stack.supervisor import ask_ready
from tieout.domain.errors import BadInputError, UnavailableError
from tieout.domain.knowledge.packs import find_pack
from tieout.domain.knowledge.staleness import Expiry, expiries
from tieout.domain.plurals import counted
from tieout.intake.zone import unheeded_setting
from tieout.runtime.bus import Bus
from tieout.runtime.service import Context
from tieout.runtime.settings import Settings
from tieout.store import dead_letters, outbox, revisions, work
from tieout_contracts.streams import STREAMS

STUCK_AFTER_SECONDS = 30


def status(
    as_json: JsonOption = False,
    show_secrets: Annotated[bool, typer.Option("--show-secrets", help="Leave passwords in the addresses.")] = False,
) -> None:
    """Show what is running and what is stuck. Exits with 3 if Postgres or Redis cannot be reached."""
    report = with_stack(_gather)
    if not show_secrets:
        report |= {name: masked(url) for name, url in report.items() if name.endswith("_url") and url}
    if as_json:
        print_json(report)
    else:
        _show(report)
    if report["backlog"] is None or report["streams"] is None:
        raise typer.Exit(3)


def masked(url: str) -> str:
    return re.sub(r"(password=)[^&]*", r"\1***", re.sub(r"(://[^:/]*:).*@", r"\1***@", url))


async def _gather(context: Context) -> dict[str, Any]:
    settings = context.settings
    state = StackState.running(context.settings.home)
    problems: list[str] = []
    redis_url = settings.redis_url and settings.redis_url.get_secret_value()
    processes = await asyncio.gather(*(asyncio.to_thread(_process, each) for each in state.processes)) if state else []
    problems += [f"{each['name']} is {each['state']}" for each in processes if each["state"] != "ready"]
    if state and not state.supervisor.find():
        problems.append("The supervisor is down, so nothing restarts a process that dies: run `tieout up` again")
    counts = await _counts(context, problems)
    streams = await _streams(redis_url, problems) if redis_url else []
    idle = streams and not any(each["lag"] or each["pending"] for each in streams)
    if idle and (counts["oldest_seconds"] or 0) > STUCK_AFTER_SECONDS:
        problems.append("Accepted work is waiting and no stream holds any: is intake running?")
    return {
        "results_url": state and state.url_of("results"),
        "intake_url": state and state.url_of("intake"),
        "redis_url": redis_url,
        "producer_redis_url": state and state.producer_redis_url,
        "database_url": settings.database_url and settings.database_url.get_secret_value(),
        **counts,
        "streams": streams,
        "processes": processes,
        "going_stale": _going_stale(settings, problems),
        "problems": problems,
    }


def _going_stale(settings: Settings, problems: list[str]) -> list[Expiry]:
    today = dt.datetime.now(settings.time_zone).date()
    found = []
    for name in (settings.conduct_pack, settings.aml_pack):
        try:
            found += expiries(find_pack(name, settings.knowledge_roots), today)
        except BadInputError as error:
            problems.append(str(error))
    return found


def _process(record: ProcessRecord) -> dict[str, Any]:
    address = urlsplit(record.url or "")
    if not record.find():
        state = "down"
    else:
        state = "ready" if not address.port or ask_ready(str(address.hostname), address.port) else "not ready"
    return {**record.model_dump(exclude={"started"}), "state": state}


async def _counts(context: Context, problems: list[str]) -> dict[str, Any]:
    try:
        async with context.database.transaction(snapshot=True) as connection:
            owed = await revisions.owed(connection)
            waiting = (await work.backlog(connection)).values()
            counts = {
                "backlog": owed + sum(each.size for each in waiting),
                "oldest_seconds": round(max(each.oldest_seconds for each in waiting)),
                "dead_letters": await dead_letters.count(connection),
            }
            events = await outbox.summary(connection)
        unheeded = await unheeded_setting(context)
    except UnavailableError as error:
        problems.append(str(error))
        return dict.fromkeys(("backlog", "oldest_seconds", "dead_letters", "webhooks"))
    problems += filter(None, [unheeded])
    if counts["dead_letters"]:
        problems.append(f"{counts['dead_letters']:,} dead letters: see `tieout dead-letters list`")
    return {**counts, "webhooks": _webhooks(context.settings, events, problems)}


def _webhooks(settings: Settings, found: outbox.Summary, problems: list[str]) -> dict[str, Any] | None:
    """Only the receiver's host is told, since the rest of its address may be a secret."""
    if (url := settings.webhook_url) is None:
        if waiting := found.pending + found.given_up:
            problems.append(f"TIEOUT_WEBHOOK_URL is not set, and {counted(waiting, 'event')} cannot be sent")
        return None
    if found.failing:
        problems.append(f"The webhook's receiver has not taken {counted(found.failing, 'event')}: {found.failure}")
    elif found.oldest_seconds > STUCK_AFTER_SECONDS:
        problems.append(f"Webhooks are behind: an event has waited {found.oldest_seconds} s")
    if found.given_up:
        problems.append(f"Gave up on {counted(found.given_up, 'webhook event')}: see `tieout webhooks retry`")
    return {"receiver": urlsplit(url.get_secret_value()).hostname, **found.model_dump()}


async def _streams(redis_url: str, problems: list[str]) -> list[dict[str, Any]] | None:
    streams = []
    try:
        async with Bus(redis_url) as bus:
            await bus.check_server()
            for stream in STREAMS.values():
                lag, pending, age, _ = await bus.progress(stream)
                streams.append(
                    {"name": stream.name, "reader": stream.reader, "lag": lag, "pending": pending, "seconds": int(age)}
                )
                if age > STUCK_AFTER_SECONDS:
                    problems.append(f"{stream.reader} is behind: an entry on {stream.name} has waited {age:.0f} s")
    except UnavailableError as error:
        problems.append(str(error))
        return None
    return streams


def _show(report: dict[str, Any]) -> None:
    for problem in report["problems"] or ["Nothing is stuck."]:
        out.print(problem, style="bold red" if report["problems"] else "bold green", soft_wrap=True)
    if report["backlog"]:
        out.print(f"{report['backlog']:,} cases and runs await a verdict, the oldest for {report['oldest_seconds']} s.")
    if hooks := report["webhooks"]:
        out.print(printable(f"Webhooks to {hooks['receiver']}: {counted(hooks['pending'], 'event')} pending."))
    for each in report["going_stale"]:
        names = (
            ", ".join(each.entries) if len(each.entries) <= 3 else f"{len(each.entries)} entries; see `tieout kb check`"
        )
        out.print(printable(f"{each.pack}, {each}: {names}"), style="yellow", soft_wrap=True)
    if busy := [each.values() for each in report["streams"] or [] if each["lag"] or each["pending"]]:
        out.print()
        print_table(["Stream", "Read by", "Unread", "In hand", "Oldest (s)"], busy)
    if report["processes"]:
        out.print()
        rows = ([p["name"], p["state"], p["pid"], p["restarts"], p["url"] or ""] for p in report["processes"])
        print_table(["Process", "State", "Pid", "Restarts", "Address"], rows)
    out.print()
    for name in ("database_url", "redis_url", "producer_redis_url"):
        if report[name]:
            out.print(f"{name}: {report[name]}", soft_wrap=True)
