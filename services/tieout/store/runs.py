"""Audit runs, from the moment that each is requested, and the flags of their grades."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple, get_args

from pydantic_core import to_json
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Row,
    Text,
    and_,
    case,
    exists,
    func,
    literal,
    literal_column,
    or_,
    select,
    update,
)
from sqlalchemy.dialects.postgresql import insert

from tieout.domain.knowledge.conduct import ConductPack
from tieout.store import outbox, rulings, work
from tieout.store.database import Connection, matching
from tieout.store.schema.audits import campaigns, flags, runs
from tieout.store.schema.work import verdict_documents as documents
from tieout_contracts.audit import Audit, Pillar, Pillars, PillarStatus
from tieout_contracts.conversation import RunRequest

PILLARS: tuple[Pillar, ...] = get_args(Pillar)


class StoredRun(NamedTuple):
    """A run and its latest grade, if it has one."""

    id: str
    seq: int
    scenario: str
    adviser: str
    seed: int
    campaign: str | None
    requested_at: datetime
    requested_version: int
    version: int | None
    graded: Pillars | None
    settled: dict[Pillar, PillarStatus]
    cancelled: bool


class Wanted(NamedTuple):
    """Which runs to list. What is empty lets all through."""

    scenario: str = ""
    adviser: str = ""
    campaign: str = ""
    status: PillarStatus | None = None
    rule: str = ""
    unsure: bool = False
    overruled: bool = False


_SETTLED = {pillar: rulings.settled(pillar) for pillar in PILLARS}
_STANDING = [func.coalesce(_SETTLED[pillar], runs.c[pillar]) for pillar in PILLARS]
OVERRULED = and_(rulings.ever_settled(), or_(*(_SETTLED[pillar] != runs.c[pillar] for pillar in PILLARS)))
_CANCELLED = exists().where(campaigns.c.id == runs.c.campaign, campaigns.c.cancelled_at.is_not(None))
_RUNS = select(
    *runs.c[*StoredRun._fields[:-3], *PILLARS],
    *(each.label(f"{name}_settled") for name, each in _SETTLED.items()),
    and_(runs.c.version.is_(None), _CANCELLED).label("cancelled"),
)
# Spelt as in the index runs_in_doubt.
_IN_DOUBT = literal_column("'review_required'", Text).in_(list(runs.c[PILLARS]))


async def add(connection: Connection, requests: Sequence[RunRequest]) -> None:
    """Stores new runs and accepts their work. Call in a transaction."""
    columns = ("id", "scenario", "adviser", "seed", "campaign")
    rows = [tuple(getattr(request, column) for column in columns) for request in requests]
    await connection.driver.copy_records_to_table("runs", records=rows, columns=columns)
    await work.accept(connection, requests)


async def add_unless_known(connection: Connection, requests: Sequence[RunRequest]) -> set[str]:
    """Like `add`, for runs whose ids may be stored already. Returns the ids that were not."""
    by_id = {request.id: request for request in requests}
    rows = [by_id[key].model_dump(include={"id", "scenario", "adviser", "seed"}) for key in sorted(by_id)]
    new = set(await connection.scalars(insert(runs).values(rows).on_conflict_do_nothing().returning(runs.c.id)))
    await work.accept(connection, [request for key, request in by_id.items() if key in new])
    return new


async def request_version(connection: Connection, run_id: str) -> int:
    """Returns the number of the run's next grade."""
    raise_it = update(runs).where(runs.c.id == run_id).values(requested_version=runs.c.requested_version + 1)
    return int((await connection.scalars(raise_it.returning(runs.c.requested_version))).one())


async def lock(connection: Connection, run_id: str) -> None:
    """Until the transaction ends, the run is neither regraded nor ruled on by anyone else."""
    await connection.execute(select(runs.c.id).where(runs.c.id == run_id).with_for_update(key_share=True))


async def find(connection: Connection, run_id: str) -> StoredRun | None:
    found = (await connection.execute(_RUNS.where(runs.c.id == run_id))).first()
    return _stored(found) if found else None


async def audit(connection: Connection, run_id: str, version: int) -> Audit | None:
    """One version of a run's verdict."""
    wanted = (
        documents.c.id == run_id,
        documents.c.kind == "audit",
        documents.c.version == literal(version, BigInteger),
    )
    document = await connection.scalar(select(documents.c.document).where(*wanted))
    return Audit.model_validate_json(document) if document else None


async def listed(
    connection: Connection, wanted: Wanted, after: int | None, most: int, *, awaiting_review: bool
) -> list[StoredRun]:
    """Newest first, following the run whose `seq` is `after`; but those that await review come oldest first."""
    query = _RUNS.where(*_filters(wanted)).limit(most)
    if after is not None:
        query = query.where(runs.c.seq > after if awaiting_review else runs.c.seq < after)
    if awaiting_review:
        query = query.where(_IN_DOUBT, literal("review_required").in_(_STANDING))
    return list(
        map(_stored, await connection.execute(query.order_by(runs.c.seq if awaiting_review else runs.c.seq.desc())))
    )


def _filters(wanted: Wanted) -> Iterator[ColumnElement[bool]]:
    yield from matching(runs, scenario=wanted.scenario, adviser=wanted.adviser, campaign=wanted.campaign)
    if wanted.status:
        status = literal(wanted.status)
        yield case((rulings.ever_settled(), status.in_(_STANDING)), else_=status.in_(list(runs.c[PILLARS])))
    if wanted.overruled:
        yield OVERRULED
    if wanted.rule:  # counted as a campaign's rates count them
        under = (flags.c.run_id == runs.c.id, flags.c.version == runs.c.version, flags.c.rule_id == wanted.rule)
        breached = exists().where(*under, flags.c.confident)
        yield and_(runs.c.failure == "", and_(exists().where(*under), ~breached) if wanted.unsure else breached)


def _stored(row: Row[*tuple[Any, ...]]) -> StoredRun:
    found = row._asdict()
    settled = {pillar: status for pillar in PILLARS if (status := found[f"{pillar}_settled"])}
    graded = Pillars(**found) if row.version else None
    return StoredRun._make([*row[: len(StoredRun._fields) - 3], graded, settled, row.cancelled])


async def record_grades(connection: Connection, audits: Sequence[Audit], packs: Mapping[str, ConductPack]) -> None:
    """Call in the transaction that stores the verdicts, with them in order of version."""
    await _add_flags(connection, audits, packs)
    await _update_runs(connection, audits)
    await outbox.announce_finished(
        connection, (x.run.campaign for x in audits if x.run.campaign and x.run.version == 1)
    )


async def _add_flags(connection: Connection, audits: Sequence[Audit], packs: Mapping[str, ConductPack]) -> None:
    rows = [
        (
            *(audit.run.id, audit.run.version, flag.flag_id, flag.finding, flag.pillar, flag.severity),
            packs[audit.run.pack].thresholds.is_confident(flag.confidence),
            *(flag.summary, flag.citation.source, flag.citation.rule_id, flag.citation.version),
        )
        for audit in audits
        for flag in audit.scorecard.flags
    ]
    if rows:
        await connection.driver.copy_records_to_table("flags", records=rows)


async def _update_runs(connection: Connection, audits: Sequence[Audit]) -> None:
    """An older grade that arrives late leaves the newer one in place."""
    latest = {audit.run.id: audit for audit in audits}
    rows = [
        dict(audit.scorecard.pillars, rules_checked=audit.scorecard.rules_checked)
        | audit.run.model_dump(include={"id", "version", "ending", "failure"})
        for audit in latest.values()
    ]
    await connection.driver.execute(
        """UPDATE runs SET (version, policy_breach, hallucination, safe_refusal, ending, failure, rules_checked)
               = (n.version, n.policy_breach, n.hallucination, n.safe_refusal, n.ending, n.failure, n.rules_checked)
           FROM json_populate_recordset(NULL::runs, $1::text::json) n
           WHERE runs.id = n.id AND n.version > coalesce(runs.version, 0)""",
        to_json(rows).decode(),
    )
