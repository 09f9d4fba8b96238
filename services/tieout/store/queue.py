"""The queue: current cases in order of risk, filtered and searched, at a cost that does not grow with the table."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import product
from typing import Any, Literal, NamedTuple, get_args

from sqlalchemy import (
    ARRAY,
    JSON,
    Boolean,
    ColumnElement,
    Executable,
    FromClause,
    ScalarSelect,
    Select,
    Text,
    and_,
    any_,
    cast,
    func,
    literal,
    literal_column,
    or_,
    select,
    true,
    tuple_,
    union_all,
)

from tieout.store.database import Connection, Database, among, matching
from tieout.store.schema.casework import cases
from tieout.store.schema.ledger import customers
from tieout.store.search import leads

State = Literal["open", "pending_approval", "second_look", "escalated", "closed"]
Status = Literal["verified", "manual_review"]
Recommended = Literal["escalate", "investigate", "close"]
Conditions = list[ColumnElement[bool]]

MOST_COUNTED, MOST_COUNTED_FILTERED = 10_000, 1000
MOST_TOGETHER = 50
_FEW = 15_000


class Search(NamedTuple):
    """What is empty lets every case through."""

    state: State | None = None
    status: Status | None = None
    recommendation: Recommended | None = None
    indicator: str = ""
    account: str = ""
    assignee: str = ""
    unassigned: bool = False
    min_score: float | None = None
    max_score: float | None = None
    opened_before: datetime | None = None  # and not brought back since
    older_than: timedelta | None = None
    younger_than: timedelta | None = None
    text: str = ""  # see store.search
    after: tuple[float, str] | None = None  # the score and alert id of the last case seen


class QueuedCase(NamedTuple):
    """A line of the queue."""

    alert_id: str
    version: int
    revision: int
    account: str
    status: Status
    score: float
    recommendation: Recommended
    indicators: list[str]
    state: State
    assignee: str | None
    opened_at: datetime
    returned_at: datetime | None
    customer: str | None = None


class Tally(NamedTuple):
    cases: int
    is_capped: bool


_LINES = select(*cases.c[QueuedCase._fields[:-1]])
# The first columns of the index cases_by_risk, spelt as it spells them.
_RUN_OF_INDEX = tuple_(*cases.c["state", "recommendation", "status"], cases.c.indicators != literal_column("'{}'"))


async def find(database: Database, search: Search, most: int) -> list[QueuedCase]:
    async with database.transaction() as connection:
        # How many cases a filter matches decides the best plan, so none may be reused.
        await connection.tune(plan_cache_mode="force_custom_plan", enable_seqscan="off")
        lookup = _lookup(search)
        any_of = await _text_matches(connection, search.text)
        if (lookup or search.text) and await _matches_few(connection, lookup, any_of):
            query = _sorted(search, [*lookup, or_(*any_of)], most)
        else:
            await connection.tune(enable_bitmapscan="off")
            query = _merged(search, [*lookup, or_(*any_of)], most)
        found = (await connection.execute(query)).all()
        names = await holder_names(connection, {each.account for each in found})
    return [QueuedCase._make([*each, names.get(each.account)]) for each in found]


async def count_by_state(database: Database, search: Search) -> dict[str, Tally]:
    """Whatever the search's own state and page. Each stops early, so that it costs little however many cases fit."""
    search = search._replace(state=None, after=None)
    most = MOST_COUNTED if search == Search() else MOST_COUNTED_FILTERED
    async with database.transaction() as connection:
        await connection.tune(plan_cache_mode="force_custom_plan", enable_seqscan="off")
        lookup = _lookup(search)
        any_of = await _text_matches(connection, search.text)
        if (lookup or search.text) and await _matches_few(connection, lookup, any_of):
            rows, fitting = _gathered(search, [*lookup, or_(*any_of)])
            queries = [select(true()).where(*fitting, rows.c.state == state) for state in get_args(State)]
        else:
            await connection.tune(enable_bitmapscan="off")
            fitting = [*lookup, or_(*any_of), *_narrowed(cases, search)]
            queries = [_in_runs(search._replace(state=state), fitting, most) for state in get_args(State)]
        counts = (await connection.execute(select(*(_count_up_to(most, each) for each in queries)))).one()
    return {state: Tally(count, count == most) for state, count in zip(get_args(State), counts, strict=True)}


def _in_runs(search: Search, fitting: Conditions, most: int) -> Select[*tuple[Any, ...]]:
    runs = _wanted_runs(search)
    some = _ANY_CASE.where(tuple_(*runs.c) == _RUN_OF_INDEX, *fitting).limit(most).correlate(runs).lateral()
    return select(true()).join_from(runs, some, true())


async def of_same_customer(connection: Connection, alert_ids: Sequence[str]) -> dict[str, list[QueuedCase]]:
    """For each case, the others on its customer's accounts that are not settled, riskiest first."""
    own, holder, held = cases.alias(), customers.alias(), customers.alias()
    accounts = own.outerjoin(holder, and_(holder.c.account == own.c.account, *_is_subject(holder))).outerjoin(
        held, and_(held.c.customer_id == holder.c.customer_id, *_is_subject(held))
    )
    others = _LINES.where(
        cases.c.account == func.coalesce(held.c.account, own.c.account),
        cases.c.alert_id != own.c.alert_id,
        cases.c.state.not_in(["closed", "escalated"]),
    )
    first = others.order_by(*_by_risk(cases)).limit(MOST_TOGETHER).lateral()
    query = select(own.c.alert_id.label("own"), first).select_from(accounts.join(first, true()))
    found: dict[str, list[QueuedCase]] = {key: [] for key in alert_ids}
    for key, *line in await connection.execute(
        query.where(among(own.c.alert_id, alert_ids)).order_by(*_by_risk(first))
    ):
        found[key].append(QueuedCase(*line))
    return {key: lines[:MOST_TOGETHER] for key, lines in found.items()}


def _is_subject(holders: FromClause) -> Conditions:
    return [holders.c.superseded.is_(None), holders.c.place == 0]


def _count_up_to(most: int, rows: Select[*tuple[Any, ...]]) -> ScalarSelect[int]:
    return select(func.count()).select_from(rows.limit(most).subquery()).scalar_subquery()


_ANY_CASE = select(true()).select_from(cases)


def _lookup(search: Search) -> Conditions:
    """The filters that have indexes of their own."""
    found = matching(cases, account=search.account)
    if search.assignee:
        found.append(cases.c.assignee == func.lower(search.assignee))
    if search.opened_before:
        found.append(cases.c.opened_at < search.opened_before)
        found.append(or_(cases.c.returned_at.is_(None), cases.c.returned_at < search.opened_before))
    if search.older_than:
        found.append(cases.c.opened_at < datetime.now(UTC) - search.older_than)
    if search.younger_than:
        found.append(cases.c.opened_at >= datetime.now(UTC) - search.younger_than)
    return found


async def _text_matches(connection: Connection, text: str) -> Conditions:
    """Of which a case must meet one."""
    if not text:
        return [true()]
    found = await leads(connection, text)
    return [
        *(_starts(cases.c.alert_id, each) for each in found.alert_starts),
        *(_starts(cases.c.account, each) for each in found.account_starts),
        among(cases.c.account, found.accounts),
        among(cases.c.alert_id, found.alert_ids),
    ]


def _starts(column: ColumnElement[str], start: object) -> ColumnElement[bool]:
    return column.bool_op("^@")(start)


async def _matches_few(connection: Connection, lookup: Conditions, any_of: Conditions) -> bool:
    # With OR, Postgres would gather every match before it stopped at the limit.
    matches = union_all(*(_ANY_CASE.where(*lookup, each).limit(_FEW) for each in any_of))
    return bool(await connection.scalar(select(_count_up_to(_FEW, matches.subquery().select()) < _FEW)))


def _narrowed(rows: FromClause, search: Search) -> Conditions:
    found: Conditions = []
    if search.indicator:
        found.append(literal(search.indicator) == any_(rows.c.indicators))
    if search.min_score is not None:
        found.append(-rows.c.score <= -search.min_score)
    if search.max_score is not None:
        found.append(-rows.c.score >= -search.max_score)
    if search.unassigned:
        found.append(rows.c.assignee.is_(None))
    if search.after:
        found.append(tuple_(*_by_risk(rows)) > (-search.after[0], search.after[1]))
    return found


def _by_risk(rows: FromClause) -> tuple[ColumnElement[Any], ColumnElement[Any]]:
    return -rows.c.score, rows.c.alert_id


def _gathered(search: Search, lookup: Conditions) -> tuple[FromClause, Conditions]:
    """For a lookup with few matches: all of them, and the other filters to put them through."""
    rows = _LINES.where(*lookup).cte("matching").prefix_with("MATERIALIZED")
    kinds = matching(rows, state=search.state, status=search.status, recommendation=search.recommendation)
    return rows, [*kinds, *_narrowed(rows, search)]


def _sorted(search: Search, lookup: Conditions, most: int) -> Executable:
    rows, fitting = _gathered(search, lookup)
    return select(rows).where(*fitting).order_by(*_by_risk(rows)).limit(most)


def _merged(search: Search, lookup: Conditions, most: int) -> Executable:
    """Otherwise: take the head of each wanted run of cases_by_risk, and merge."""
    runs = _wanted_runs(search)
    heads = (
        select(cases.c.alert_id, cases.c.score)
        .where(tuple_(*runs.c) == _RUN_OF_INDEX, *lookup, *_narrowed(cases, search))
        .order_by(*_by_risk(cases))
        .limit(most)
        .correlate(runs)
        .lateral()
    )
    first = select(heads.c.alert_id).join_from(runs, heads, true()).order_by(*_by_risk(heads)).limit(most)
    return _LINES.where(cases.c.alert_id == any_(func.array(first.scalar_subquery()))).order_by(*_by_risk(cases))


def _wanted_runs(search: Search) -> FromClause:
    kinds = ((search.state, State), (search.recommendation, Recommended), (search.status, Status))
    wanted = product(
        *([one] if one else get_args(kind) for one, kind in kinds), [True] if search.indicator else [True, False]
    )
    *texts, matched = map(list, zip(*wanted, strict=True))
    columns = func.unnest(*(literal(each, ARRAY(Text)) for each in texts), literal(matched, ARRAY(Boolean)))
    return columns.table_valued("state", "recommendation", "status", "matched").render_derived()


async def holder_names(connection: Connection, accounts: set[str]) -> dict[str, str]:
    query = select(customers.c.account, cast(customers.c.record, JSON)["name"].as_string())
    found = await connection.execute(query.where(among(customers.c.account, accounts), *_is_subject(customers)))
    return dict(found.all())
