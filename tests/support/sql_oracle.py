"""What a statement's groups mean, as SQL. It shares no code with the checker.

NULL is "the records do not say". Money is in cents, and SQL divides nothing, so that every comparison is exact.
"""

import sqlite3
from calendar import monthrange
from dataclasses import replace
from datetime import date, time, timedelta
from fractions import Fraction

from tieout.domain.ledger import Attempt
from tieout_contracts import statements as s

RAILS = ("wire", "ach", "instant", "transfer")
KINDS = {"zelle": "instant", **{kind: kind for kind in (*RAILS, "cash", "card", "cheque")}}
SIGNS = {"exactly": "=", "over": ">", "under": "<", "at_least": ">=", "at_most": "<="}
SINGLES, UPPER = ("one", "one_or_all"), ("under", "at_most")
COLUMNS = {
    **{"transfers": "id", "amounts": "cents || currency", "currencies": "currency", "days": "day"},
    "months": "month",
    **{"senders": "sender_key", "receivers": "receiver_key", "counterparties": "other_key", "locations": "place"},
    **{"sending_countries": "sender_country", "receiving_countries": "receiver_country", "countries": "other_country"},
}


def among(column, values):
    return f"{column} IN ({', '.join(repr(v if isinstance(v, int) else str(v)) for v in values)})"


def both(tests):
    return f"({' AND '.join(tests) or 1})"


def either(tests):
    return f"({' OR '.join(tests)})"


def every(test, source, pick="min"):
    """With unknown as a half, AND is the least and OR the greatest. Of no rows it is unknown."""
    return f"(SELECT nullif({pick}(coalesce({test}, 0.5)), 0.5) FROM {source})"


def nobody(key):
    """The empty end of cash is in no country. Any other may be anywhere."""
    return f"iif({key} IS NULL AND r.kind IS 'cash', 0, NULL)"


def table(ids):
    return f"(SELECT * FROM payments WHERE {among('id', ids)})"


def edge(ids, is_last):
    """A row with only a date may be its day's first, or its last."""
    way = "DESC" if is_last else "ASC"
    return f"(SELECT * FROM {table(ids)} ORDER BY day {way}, clock IS NOT NULL, clock {way} LIMIT 1)"


def soon_after(ids, minutes, also=1):
    is_untimed = f"r.clock IS NULL OR EXISTS (SELECT 1 FROM {table(ids)} WHERE clock IS NULL)"
    near = f"r.clock > o.clock AND r.clock - o.clock <= {minutes} AND {also}"
    return f"iif({is_untimed}, NULL, EXISTS (SELECT 1 FROM {table(ids)} o WHERE {near}))"


def fits(top, figure, scale=1, bottom=1):
    """Whether `top` / `bottom` is as the figure says, which counts in units of `scale`."""
    said = Fraction(figure.value) * scale / figure.per
    half = Fraction(10) ** figure.value.normalize().as_tuple().exponent * scale / figure.per / 2
    limits = {
        "about": ((">=", max(said - half, said * 100 / 105)), ("<=", min(said + half, said * 100 / 95))),
        "just_over": ((">", said), ("<=", said * 11 / 10)),
        "just_under": (("<", said), (">=", said * 9 / 10)),
    }.get(figure.bound) or ((SIGNS[figure.bound], said),)
    return both(f"({top}) * {x.denominator} {sign} {x.numerator} * ({bottom})" for sign, x in limits)


def takes(a, b, duration):
    column, scale = {
        **{"minute": ("clock", 1), "hour": ("clock", 60), "day": ("day", 1), "week": ("day", 7)},
        **{"month": ("day_of_31", 31), "calendar_month": ("month", 1)},
    }[duration.unit]
    return fits(f"{b}.{column} - {a}.{column}", duration.figure, scale)


def apart(a, b, gap):
    test = takes(a, b, gap)
    if gap.unit != "day" or gap.figure.bound not in ("over", "at_least", *UPPER):
        return test
    early, late = (fits(f"{b}.clock - {a}.clock + {slack}", gap.figure, 1440) for slack in (-720, 720))
    return f"iif({early} != {test} AND {late} != {test}, NULL, {test})"


def during(day, period):
    return f"{day} BETWEEN {(period.first or date.min).toordinal()} AND {(period.last or date.max).toordinal()}"


def months(period):
    """Day by day. None if it is open."""
    days = range((period.last - period.first).days + 1) if period.first and period.last else ()
    return sum(Fraction(1, monthrange(*(period.first + timedelta(n)).timetuple()[:2])[1]) for n in days) or None


class Oracle:
    """`customers[0]` holds the subject, which is the first of their accounts. `window` is a period of whole days."""

    def __init__(self, rows, customers, zone, window=None, reversals=()):
        self.reversals = [(original.id, reversal.id) for original, reversal, _ in reversals]
        self.customer, self.window, self.own = customers[0], window, customers[0].accounts
        self.holders = {account: customer for customer in customers for account in customer.accounts}
        records = [self.record(row, row.timestamp.astimezone(zone)) for row in rows]
        self.db = sqlite3.connect(":memory:")
        self.db.execute(f"CREATE TABLE payments ({', '.join(records[0])})")
        self.db.executemany(f"INSERT INTO payments VALUES (:{', :'.join(records[0])})", records)
        self.db.execute("CREATE VIEW ledger AS SELECT * FROM payments WHERE NOT attempted")

    def record(self, row, local):
        moment, month, is_timed = int(local.timestamp()) // 60, local.year * 12 + local.month, local.time() != time()
        record = {
            **{"id": row.id, "cents": int(row.amount * 100), "currency": row.currency, "place": row.location or None},
            **{"label": row.channel, "kind": KINDS.get(row.channel), "moment": moment, "day": local.toordinal()},
            **{"reference": row.description.lower(), "attempted": isinstance(row, Attempt)},
            **{"weekday": local.weekday(), "month": month, "day_of_31": month * 31 + local.day},
            **{"clock": moment if is_timed else None, "time": f"{local:%H:%M}" if is_timed else None},
        }
        ends = {"sender": (row.sender, row.sender_name, row.sender_country)}
        ends["receiver"] = (row.receiver, row.receiver_name, row.receiver_country)
        is_out = row.sender == self.own[0] or row.receiver not in self.own
        for end, (account, name, country) in {**ends, "other": ends["receiver" if is_out else "sender"]}.items():
            holder = self.holders.get(account)
            record |= {end: account, f"{end}_name": name, f"{end}_country": country or None}
            record |= {f"{end}_key": account or name or None, f"{end}_kind": holder and holder.kind}
            record[f"{end}_holder"] = holder and holder.name
            record[f"{end}_address"] = (holder and holder.address) or None
        return record

    def ids(self, source, test=1):
        return [found for (found,) in self.db.execute(f"SELECT r.id FROM {source} r WHERE {test}")]

    def ask(self, test):
        (truth,) = self.db.execute(f"SELECT {test}").fetchone()
        return None if truth is None else bool(truth)

    def accounts(self, owner):
        return (owner.id,) if isinstance(owner, s.Account) else self.own if owner == "customer" else self.own[:1]

    def verdict(self, groups, cited, found=()):
        """True if some choice of rows bears every group out, False if none could, and otherwise None."""
        if len(found) == len(groups):
            return True
        group, verdict = groups[len(found)], False
        for ids in self.choices(groups, cited, found):
            truth = None if ids is None else self.ask(self.claims(group, ids, found))
            if truth and (truth := self.verdict(groups, cited, (*found, ids))):
                return True
            verdict = None if truth is None else verdict
        return verdict

    # Extents

    def choices(self, groups, cited, found):
        """The lists of ids that the next group may hold, with None for one that cannot be known."""
        group = groups[len(found)]
        status = f"r.attempted = {s.Attempted() in group.conditions}"
        test = both([status, *(self.meets(condition, found) for condition in group.conditions)])
        if group.extent not in (*SINGLES, "cited"):
            return [self.whole(group, test, cited)]
        if group.extent == "cited":
            return [None if self.ids(table(cited), f"{test} IS NULL") else self.ids(table(cited), test)]
        parents = [n for condition in group.conditions if condition.kind == "among" for n in condition.options]
        taken = {x for n, ids in enumerate(found) if groups[n].extent in SINGLES and n not in parents for x in ids}
        free = table(x for x in cited if x not in taken)
        choices = [[x] for x in self.ids(free, test)] + [None] * len(self.ids(free, f"{test} IS NULL"))
        if group.extent == "one_or_all":
            whole = self.whole(group, test, cited)
            choices += [whole] if whole is None or (len(whole) > 1 and taken.isdisjoint(whole)) else []
        return choices

    def whole(self, group, test, cited):
        """Only the customer's history is complete, and a row that may belong leaves the group unknown."""
        by_id = ("among",) if s.Attempted() in group.conditions else ("among", "transaction")
        is_ours = any(
            c.kind in by_id or (c.kind == "flow" and self.accounts(c.owner)[0] in self.own) for c in group.conditions
        )
        if not is_ours or self.ids("payments", f"{test} IS NULL"):
            return None
        if not (ids := self.ids("payments", test)):
            return None if is_counted(group) and self.is_out_of_reach(group) else ids
        rows, pick = table(ids), "max" if group.extent in ("largest", "latest") else "min"
        match group.extent:
            case "largest" | "smallest":
                is_mixed = self.ask(f"count(DISTINCT currency) > 1 FROM {rows}")
                return None if is_mixed else self.ids(rows, f"cents = (SELECT {pick}(cents) FROM {rows})")
            case "earliest" | "latest":
                day = f"{rows} WHERE day = (SELECT {pick}(day) FROM {rows})"
                is_mixed = self.ask(f"count(clock) NOT IN (0, count(*)) FROM {day}")
                return None if is_mixed else self.ids(rows, f"moment = (SELECT {pick}(moment) FROM {rows})")
            case "run":
                run = [x for x in ids if x in cited]
                return [x for x in ids if run and self.ask(self.joins(x, run, group))]
        return ids

    def joins(self, candidate, run, group):
        limits = [self.holds(c, [*run, candidate], ()) for c in group.claims if c.kind == "lasts" and is_limit(c)]
        inside = f"(SELECT moment FROM {table([candidate])}) BETWEEN min(moment) AND max(moment)"
        return f"{inside} OR coalesce({both(limits) if limits else 0}, 1) FROM {table(run)}"

    def is_out_of_reach(self, group):
        first, last = self.db.execute("SELECT min(day), max(day) FROM ledger").fetchone()
        days = [date.fromordinal(first), date.fromordinal(last)]
        days += (self.window.first, date.fromordinal(self.window.last.toordinal() + 1)) if self.window else ()
        periods = [period for c in group.conditions if c.kind == "date" for period in c.options]
        overhangs = [(min(days) - p.first, p.last - max(days)) for p in periods if p.first and p.last]
        overhangs += [
            (min(days) - p.first if p.first else p.last - max(days),) for p in periods if not (p.first and p.last)
        ]
        if any(each.days > 31 for pair in overhangs for each in pair):
            return True
        return any((p.last or date.max) < min(days) or (p.first or date.min) > max(days) for p in periods)

    # Conditions, of the row `r`

    def meets(self, condition, found):
        match condition:
            case s.Not(inner):
                return f"(NOT {self.meets(inner, found)})"
            case s.Party("either") | s.InCountry("either"):
                return either(self.meets(replace(condition, end=end), found) for end in ("sender", "receiver"))
            case s.Flow(way, owner):
                out, into = (f"({among(end, self.accounts(owner))})" for end in ("r.sender", "r.receiver"))
                return f"({out} {({'in': '<', 'out': '>', 'either': 'OR', 'within': 'AND'})[way]} {into})"
            case s.Party(end, options):
                return either(self.is_party(f"r.{end}", who, found) for who in options)
            case s.InCountry(end, options):
                return f"coalesce({among(f'r.{end}_country', options)}, {nobody(f'r.{end}_key')})"
            case s.Abroad():
                blank = "iif(r.sender_country IS NULL, r.sender_key, r.receiver_key)"
                return f"coalesce(r.sender_country != r.receiver_country, {nobody(blank)})"
            case s.Via(options):
                return either(map(self.is_via, options))
            case s.PaidIn():
                other = self.is_party("r.sender", s.Role.THIRD_PARTY, found)
                cash = f"CASE WHEN r.sender_key IS NULL OR NOT {other} THEN 1 WHEN r.sender_name != '' THEN 0 END"
                return f"iif(r.kind = 'cash', {cash}, r.kind = 'cheque')"
            case s.At(options):
                return f"iif(r.place IS NULL AND {among('r.kind', RAILS)}, 0, {among('r.place', options)})"
            case s.Sized(figure):
                unlike = 0 if figure.bound == "exactly" else "NULL"
                return f"iif(r.currency = '{figure.currency}', {fits('r.cents', figure, 100)}, {unlike})"
            case s.MultipleOf(figure):
                return f"('{figure.currency}' IN ('', r.currency) AND r.cents % {int(figure.value * 100)} = 0)"
            case s.Dated(options):
                return either(during("r.day", period) for period in options)
            case s.InWindow():
                return f"({during('r.day', self.window) if self.window else 'NULL'})"
            case s.AtTime(first, last):
                return f"(r.time BETWEEN '{first:%H:%M}' AND '{last:%H:%M}')"
            case s.Among(options):
                return among("r.id", [x for n in options for x in found[n]])
            case s.Referenced(options):
                patterns = (f"%{each.text}%" if each.is_part else each.text for each in options)
                return either(f"r.reference LIKE '{pattern}'" for pattern in patterns)
            case s.Returns(group, hours):
                back = soon_after(found[group], 60 * hours, "(o.sender, o.receiver) = (r.receiver, r.sender)")
                return f"iif('' IN (r.sender, r.receiver), NULL, {back})"
            case s.Follows(group, _, minutes) if minutes:
                return soon_after(found[group], minutes)
            case s.Follows(group, days):
                return f"EXISTS (SELECT 1 FROM {table(found[group])} o WHERE r.day - o.day BETWEEN 0 AND {days})"
            case s.Attempted():
                return "r.attempted"
            case s.Reversed():
                return among("r.id", [x for pair in self.reversals for x in pair])
            case s.Undoes(group):
                return among("r.id", [reversal for original, reversal in self.reversals if original in found[group]])
            case s.Timed(order, group, gap):
                return self.is_timed(order, found[group], gap)
        column = {s.InCurrency: "r.currency", s.OnWeekday: "r.weekday", s.HasId: "r.id"}[type(condition)]
        return among(column, condition.options)

    def is_party(self, end, who, found):
        match who:
            case s.Named(name):
                # A row with no name takes those that its account has elsewhere. If it has none, nothing is known.
                names = " UNION ".join(
                    f"SELECT {e}_name AS name FROM ledger WHERE {e} = {end} AND {e}_name != ''"
                    for e in ("sender", "receiver")
                )
                known = f"(SELECT max(name = '{name}') FROM ({names} UNION SELECT {end}_holder))"
                named = f"iif({end}_name = '{name}', 1, iif({end} != '' AND {known}, NULL, 0))"
                unnamed = f"""iif({among(end, self.own)} OR r.kind IS 'cash', 0, NULL)"""
                return f"iif({end}_name != '', {named}, coalesce(iif({end} = '', NULL, {known}), {unnamed}))"
            case s.PartyOf(group, its):
                is_one = f"count(DISTINCT {its}_key) = 1 AND count({its}_key) = count(*)"
                key = f"(SELECT iif({is_one}, min({its}_key), NULL) FROM {table(found[group])})"
                return f"coalesce({end}_key, '') = {key}"
            case "someone":
                return f"{end}_key IS NOT NULL"
            case "third_party":
                is_own = f"{among(end, self.own)} OR {end}_name = '{self.customer.name}'"
                return f"CASE WHEN {is_own} THEN 0 WHEN {end}_key IS NOT NULL THEN 1 END"
            case "fellow":
                return f"iif({among(end, self.own)}, 0, iif({end}_holder IS NULL, NULL, 1))"
            case "neighbour":
                return f"iif({among(end, self.own)}, 0, {end}_address = '{self.customer.address}')"
            case "person" | "business":
                return f"{end}_kind = '{who}'"
        return among(end, self.accounts(who))

    def is_via(self, wanted):
        if isinstance(wanted, s.Label):
            return f"CASE WHEN r.label = '{wanted.text}' THEN 1 WHEN NOT {self.is_via(KINDS[wanted.text])} THEN 0 END"
        if wanted == "transfer":
            return among("r.kind", RAILS)
        # A plain "transfer" may be on any rail that the ledger never names.
        is_open = f"r.kind = 'transfer' AND NOT EXISTS (SELECT 1 FROM ledger WHERE kind = '{wanted}')"
        return f"iif({is_open if wanted in RAILS else 0}, NULL, r.kind = '{wanted}')"

    def is_timed(self, order, ids, gap):
        if order == "same_day":
            return every("r.day = o.day", f"{table(ids)} o")
        a, b = ("o", "r") if order == "after" else ("r", "o")
        follows = f"iif(r.day = o.day, nullif({b}.clock - {a}.clock, 0), {b}.day - {a}.day) > 0"
        tests = [every(f"r.id != o.id AND {follows}", f"{table(ids)} o")]
        if gap:
            tests.append(every(apart(a, b, gap), f"{edge(ids, (order == 'after') != (gap.figure.bound in UPPER))} o"))
        return both(tests)

    # Claims

    def claims(self, group, ids, found):
        if not ids and not (is_counted(group) and all(claim.kind == "count" for claim in group.claims)):
            return "0"
        return both(self.holds(claim, ids, found) for claim in group.claims)

    def holds(self, claim, ids, found):
        rows, ends = f"{table(ids)} r", f"{edge(ids, False)} a, {edge(ids, True)} b"
        match claim:
            case s.Each(condition):
                return every(self.meets(condition, found), rows)
            case s.Covers(listing):
                singles = (replace(listing, options=(option,)) for option in listing.options)
                return both(every(self.meets(single, found), rows, "max") for single in singles)
            case s.Count("new_counterparties", figure):
                keys = "(nullif(r.other, ''), nullif(r.other_name, ''))"
                seen = either(f"o.{end}{x} IN {keys}" for end in ("sender", "receiver") for x in ("", "_name"))
                start = f"(SELECT min(moment) FROM {table(ids)})"
                known = f"EXISTS (SELECT 1 FROM ledger o WHERE o.moment < {start} AND {seen})"
                parties = f"SELECT max({known}) AS known FROM {rows} WHERE other_key IS NOT NULL GROUP BY other_key"
                return f"(SELECT {fits('count(*)', figure)} FROM ({parties}) WHERE NOT known)"
            case s.Monthly(figure, period):
                length = months(period) or Fraction(1)
                can_tell = f"{bool(months(period))} AND count(DISTINCT currency) = 1 AND min({during('day', period)})"
                test = fits(f"sum(cents) * {length.denominator}", figure, 100, length.numerator)
                return f"(SELECT iif({can_tell}, currency = '{figure.currency}' AND {test}, NULL) FROM {rows})"
            case s.Count(of, figure):
                # Parties are counted as the rows name them. Any other blank is unknown.
                is_known = 1 if COLUMNS[of].endswith("_key") else f"count({COLUMNS[of]}) = count(*)"
                return f"(SELECT iif({is_known}, {fits(f'count(DISTINCT {COLUMNS[of]})', figure)}, NULL) FROM {rows})"
            case s.Totals(figures):
                sums = [fits(f"sum(cents) FILTER (WHERE currency = '{x.currency}')", x, 100) for x in figures]
                no_other = f"min({among('currency', [x.currency for x in figures])})"
                return f"(SELECT coalesce({both([*sums, no_other])}, 0) FROM {rows})"
            case s.Measured(statistic, figure):
                return self.measured(statistic, figure, ids)
            case s.Spans(first, last):
                return f"(SELECT {during('min(day)', first)} AND {during('max(day)', last)} FROM {rows})"
            case s.Lasts(duration):
                return every(takes("a", "b", duration), ends)
            case s.Spaced(duration):
                steps = f"(SELECT *, row_number() OVER (ORDER BY moment) AS n FROM {rows})"
                return every(apart("a", "b", duration), f"{steps} a, {steps} b WHERE b.n = a.n + 1") if ids[1:] else "0"
        return self.compared(claim, ids, found)

    def measured(self, statistic, figure, ids):
        size = len(ids)
        skip = {"average": 0, "median": (size - 1) // 2, "largest": size - 1, "smallest": 0}[statistic]
        take = {"average": size, "median": 2 - size % 2}.get(statistic, 1)
        total = f"(SELECT sum(cents) FROM (SELECT cents FROM {table(ids)} ORDER BY cents LIMIT {take} OFFSET {skip}))"
        test = fits(total, figure, 100, take)
        if figure.bound == "exactly":
            test = f"2 * abs({total} - {int(figure.value * 100) * take}) <= {take}"
        same = f"currency = '{figure.currency}'"
        return f"(SELECT CASE WHEN min({same}) THEN {test} WHEN NOT max({same}) THEN 0 END FROM {table(ids)})"

    def compared(self, claim, ids, found):
        figure, others = claim.figure, () if claim.group is None else found[claim.group]
        length = months(claim.monthly_in) if claim.monthly_in else Fraction(1)
        if claim.monthly_in and not (
            length
            and others
            and claim.comparison == "share"
            and self.ask(every(during("day", claim.monthly_in), table(others)))
        ):
            return "NULL"
        if claim.comparison == "share_by_number":
            return fits(len(ids), figure, 1, len(others)) if others else "NULL"
        total = "SELECT sum(cents) AS cents, iif(count(DISTINCT currency) = 1, currency, NULL) AS currency FROM "
        theirs = total + table(others)
        if claim.group is None:
            expected = self.customer.expected_monthly_amount, self.customer.expected_currency
            theirs = f"SELECT {int(expected[0] * 100)} AS cents, '{expected[1]}' AS currency"
        test = fits(f"a.cents * {length.numerator}", figure, 1, f"b.cents * {length.denominator}")
        if claim.comparison != "share":
            gap = "a.cents - b.cents" if claim.comparison == "more" else "b.cents - a.cents"
            test = f"a.currency = '{figure.currency}' AND {gap} >= 0 AND {fits(gap, figure, 100)}"
        return f"(SELECT iif(a.currency = b.currency, {test}, NULL) FROM ({total}{table(ids)}) a, ({theirs}) b)"


def is_counted(group):
    return any(claim.kind == "count" and claim.of == "transfers" for claim in group.claims)


def is_limit(claim):
    return claim.duration.figure.bound in UPPER
