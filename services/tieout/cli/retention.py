"""`tieout retention`."""

import sys
from collections.abc import Awaitable, Callable, Iterable
from typing import Annotated, TypeVar

import typer

from tieout.application.retention import exports, holds, proposals, running
from tieout.cli.acting import as_caller
from tieout.cli.connect import with_stack
from tieout.cli.output import JsonOption, out, print_json, print_table, printable, progress_bar, remarks
from tieout.domain.access import OPERATOR, Actor
from tieout.domain.errors import BadInputError
from tieout.domain.retention import CaseStart, Count, HoldKind, Kind, LedgerStart, Policy, period
from tieout.runtime.service import Context
from tieout.store.database import Connection, Database
from tieout.store.retention import holds as stored_holds
from tieout.store.retention import purges
from tieout.store.retention.purges import ItemFilter, Purge

T = TypeVar("T")

app = typer.Typer()

_ITEMS_AT_ONCE = 5000

Number = Annotated[int, typer.Argument(min=1, max=2**31 - 1)]
Period = Annotated[str | None, typer.Option(metavar="PERIOD", help="Such as '5 years'. Left out, it never ends.")]
Reason = Annotated[str, typer.Option(help="It goes on the record.")]
Listing = Annotated[bool, typer.Option("--list", help="Print each thing that goes or is spared, and not the counts.")]


@app.command()
def policy(as_json: JsonOption = False) -> None:
    """How long things are kept."""
    _print_policy(_reading(purges.policy), as_json)


@app.command()
def set_policy(
    ledger: Period = None,
    ledger_from: LedgerStart = "payment",
    cases: Period = None,
    cases_from: CaseStart = "decision",
    reports: Period = None,
) -> None:
    """Replace the whole policy. It removes nothing: only an approved purge does."""
    periods = {
        name: period(text) for name, text in (("ledger", ledger), ("cases", cases), ("reports", reports)) if text
    }
    new = Policy(**periods, ledger_from=ledger_from, cases_from=cases_from)
    if withdrawn := with_stack(lambda context: proposals.set_policy(context.database, new)):
        remarks.print(f"Withdrew purge {withdrawn.id}, which was proposed under the former policy.")
    _print_policy(new, as_json=False)


@app.command()
def hold(kind: HoldKind, subject: str, reason: Reason, as_json: JsonOption = False) -> None:
    """Keep all of a customer, an account or a case from any purge, even one that is running."""
    placed = _acting(lambda database, actor: holds.place(database, actor, kind, subject, reason))
    if as_json:
        print_json(placed)
    remarks.print(f"Placed hold {placed.id}.")


@app.command()
def lift(hold: Number, reason: Reason) -> None:
    """Lift a hold. What it kept goes only in a later purge."""
    _acting(lambda database, actor: holds.lift(database, actor, hold, reason))
    remarks.print(f"Lifted hold {hold}.")


@app.command("holds")
def list_holds(lifted: bool = False, as_json: JsonOption = False) -> None:
    """The holds that stand, or those that were lifted."""
    found = _reading(lambda connection: stored_holds.listed(connection, lifted=lifted))
    if as_json:
        for each in found:
            print_json(each)
    else:
        rows = ([x.id, f"{x.kind} {x.subject}", x.placed_by, f"{x.placed_at:%Y-%m-%d}", x.reason] for x in found)
        print_table(["Hold", "On", "By", "Placed", "Reason"], rows)


@app.command()
def preview(listing: Listing = False, as_json: JsonOption = False) -> None:
    """What a purge would remove and spare now. It stores nothing."""

    async def show(database: Database, actor: Actor) -> None:
        async with proposals.planning(database) as plan:
            if listing:
                await _print_items(plan.connection, actor, as_json, stored=False)
            elif as_json:
                print_json({"policy": plan.policy, "shown": proposals.known_to(actor, plan.counts)})
            else:
                _print_counts(proposals.known_to(actor, plan.counts), "Would remove", "Would spare")

    _acting(show)


@app.command()
def propose(as_json: JsonOption = False) -> None:
    """Fix the list of a purge, for a second person to approve. It needs your API key."""
    _change(proposals.propose, as_json, needs_person=True)


@app.command()
def approve(purge: Number, as_json: JsonOption = False) -> None:
    """Approve someone else's purge. It needs your API key."""
    _change(lambda database, actor: proposals.approve(database, actor, purge), as_json, needs_person=True)


@app.command()
def withdraw(purge: Number, as_json: JsonOption = False) -> None:
    """Call a purge off. What it has already removed stays removed."""
    _change(lambda database, actor: proposals.withdraw(database, actor, purge), as_json)


@app.command()
def show(listing: Listing = False, as_json: JsonOption = False) -> None:
    """The latest purge."""

    async def latest(database: Database, actor: Actor) -> None:
        async with database.connection() as connection:
            if not (found := await purges.newest(connection, 1)):
                raise BadInputError("no purge has been proposed")
            if listing:
                await _print_items(connection, actor, as_json, stored=True)
            else:
                _print_purge(proposals.seen_by(actor, found[0]), as_json)

    _acting(latest)


@app.command()
def run(as_json: JsonOption = False) -> None:
    """Carry out the approved purge, or go on with one that was stopped. With none, it does nothing."""
    with progress_bar() as bar:
        task = bar.add_task("Removing", total=None)

        def advance(purge: Purge) -> None:
            bar.update(task, completed=_going(purge.outcome), total=_going(purge.shown))

        finished = with_stack(lambda context: running.run(context, advance))
        bar.remove_task(task)
    if not finished:
        remarks.print("No purge is approved, so nothing was removed.")
        return
    if not finished.redis_rewrites:
        remarks.print("Redis did not take BGREWRITEAOF. Its file holds old entries until it is next rewritten.")
    _print_purge(proposals.seen_by(OPERATOR, finished.purge), as_json)


@app.command()
def export(
    customer: str, audience: Annotated[exports.Audience, typer.Option("--for", help="Who will read it.")]
) -> None:
    """Print all that is held on a customer, as JSON Lines. Their own copy shows no sign of any investigation."""

    async def write(database: Database, actor: Actor) -> None:
        async for line in await exports.export_customer(database, actor, customer, audience):
            sys.stdout.buffer.write(line)

    _acting(write)


def _acting(work: Callable[[Database, Actor], Awaitable[T]], *, needs_person: bool = False) -> T:
    return as_caller("supervise", lambda context, actor: work(context.database, actor), needs_person=needs_person)


def _reading(read: Callable[[Connection], Awaitable[T]]) -> T:
    async def connected(context: Context) -> T:
        async with context.database.connection() as connection:
            return await read(connection)

    return with_stack(connected)


def _change(work: Callable[[Database, Actor], Awaitable[Purge]], as_json: bool, *, needs_person: bool = False) -> None:
    async def changed(database: Database, actor: Actor) -> Purge:
        return proposals.seen_by(actor, await work(database, actor))

    _print_purge(_acting(changed, needs_person=needs_person), as_json)


def _going(counts: Iterable[Count]) -> int:
    return sum(each.count for each in counts if not each.reason and each.kind is not Kind.REPORT)


def _print_policy(policy: Policy, as_json: bool) -> None:
    if as_json:
        print_json(policy)
    else:
        out.print("\n".join(policy.told))


def _print_purge(purge: Purge, as_json: bool) -> None:
    if as_json:
        print_json(purge)
        return
    approval = f", and {purge.approved_by} approved it" if purge.approved_by else ""
    out.print(printable(f"Purge {purge.id} is {purge.state}. {purge.proposed_by} proposed it{approval}."))
    if not purge.ended_at:
        _print_counts(purge.shown, "Removes", "Spares")
    if purge.outcome or purge.ended_at:
        _print_counts(purge.outcome, "Removed", "Spared")


def _print_counts(counts: list[Count], going: str, staying: str) -> None:
    out.print(f"{going} {', '.join(each.told for each in counts if not each.reason) or 'nothing'}.")
    for each in counts:
        if each.reason:
            out.print(f"{staying} {each.told}: {each.reason.told}.")


async def _print_items(connection: Connection, actor: Actor, as_json: bool, *, stored: bool) -> None:
    for wanted in (ItemFilter(), ItemFilter(spared=True)):
        place = 0
        while part := await purges.items(connection, actor, wanted, place, _ITEMS_AT_ONCE, stored=stored):
            place = part[-1].place
            for each in part:
                if as_json:
                    print_json(each)
                else:
                    fate = f"stays: {each.reason.told} {each.detail and f'({each.detail})'}" if each.reason else "goes"
                    typer.echo(
                        "\t".join(map(printable, (f"{each.kind.noun} {each.key}", each.about or "", fate.strip())))
                    )
