"""Decides whether an item of a note is true, from the raw rows. It shares no code with the writer or the checker.

It takes from the product only what kind a channel is, which rows are reversals, and which indicators matched.
"""

import re
from calendar import monthrange
from datetime import timedelta
from fractions import Fraction
from unicodedata import normalize

from tieout_contracts import statements as s


def fits(value, figure):
    value, said = Fraction(value) * figure.per, Fraction(figure.value)
    half = Fraction(10) ** figure.value.normalize().as_tuple().exponent / 2
    about = abs(value - said) <= min(half, value / 20)
    if figure.bound == "just_under":
        return said * 9 <= value * 10 < said * 10
    bounds = {"under": value < said, "at_least": value >= said, "at_most": value <= said}
    return {"exactly": value == said, "about": about, **bounds}[figure.bound]


def sums(rows):
    return {unit: sum(Fraction(r.amount) for r in rows if r.currency == unit) for unit in {r.currency for r in rows}}


def months(period):
    days = (period.first + timedelta(n) for n in range((period.last - period.first).days + 1))
    return sum(Fraction(1, monthrange(day.year, day.month)[1]) for day in days)


def quotes(text, quote):
    return quote.text.casefold() in text.casefold() if quote.is_part else quote.text.casefold() == text.casefold()


def is_between(first, minute, last):
    return first <= minute <= last if first <= last else minute >= first or minute <= last


def plain(text):
    return re.sub(r"\W", "", normalize("NFKD", text.casefold()))


class Oracle:
    def __init__(self, brief):
        self.brief, self.case, self.subject, self.pack = brief, brief.case, brief.subject, brief.book.pack
        self.customer, self.own = self.subject.customer, {self.subject.account}
        self.own |= set(self.customer.accounts if self.customer else ())
        self.attempts = {row.id for row in self.subject.attempts}
        self.ledger = sorted({*self.subject.rows, *self.subject.attempts})
        self.by_id = {row.id: row for row in self.ledger}

    def judge(self, item, aside=""):
        """'true' or 'false'.

        An aside is words that no row holds, or the id of a row that is not cited, so it is never supported.
        """
        cited, statement = [self.by_id.get(id) or self.brief.others.get(id) for id in item.cited], item.statement
        if None in cited or aside or not all(self._record(each, cited) for each in statement.records):
            return "false"
        if not self._groups(statement, sorted(cited), []):
            return "false"
        return "false" if statement.shows and self.case.indicators else "true"

    def _day(self, moment):
        return moment.astimezone(self.subject.zone).date()

    def _days(self, alert):
        return s.Period(self._day(alert.since), self._day(alert.until - timedelta(microseconds=1)))

    def _record(self, record, cited):
        customer, case = self.customer, self.case
        match record:
            case s.Flagged(indicator):
                ids = {row.id for row in cited}
                return any(each.id == indicator and ids >= set(each.transaction_ids) for each in case.indicators)
            case s.Shared(text, entry):
                texts = [f"{row.sender_name} | {row.receiver_name} | {row.description}" for row in cited]
                return all(plain(text) in plain(each) for each in texts + ([getattr(customer, entry)] if entry else []))
            case s.Holder(account, name, occupation, address, joined, expected):
                holder = self.brief.holders[account]
                said = (name, occupation, address, joined, expected and expected.value)
                known = (holder.name, holder.occupation, holder.address, holder.opened, holder.expected_monthly_amount)
                return all(not each or each == value for each, value in zip(said, known, strict=True))
            case s.OnRecord("account", text):
                return text in customer.accounts
            case s.OnRecord("joint_holder" | "owner" | "signer" as entry, text):
                return (entry.replace("_", " "), text) in [each[:2] for each in self.subject.related]
            case s.OnRecord(entry, text):
                return getattr(customer, entry) == text
            case s.Happened(event, period):
                return period.first == period.last == (customer.date_of_birth if event == "born" else customer.opened)
            case s.Has("age", figure):
                return (
                    figure.value
                    == (int(f"{self._day(case.since):%Y%m%d}") - int(f"{customer.date_of_birth:%Y%m%d}")) // 10000
                )
            case s.Has("accounts", figure):
                return figure.value == len(set(customer.accounts))
            case s.Has(_, figure):
                return (figure.value, figure.currency) == (customer.expected_monthly_amount, customer.expected_currency)
            case s.IsKind() | s.Exposed():
                return record in (s.IsKind(customer.kind), s.Exposed(customer.pep))
            case s.Alerted(account, period, reason):
                is_ours = (account, period) == (case.alert.account, self._days(case))
                return is_ours and (not reason or quotes(case.alert.reason, reason))
            case s.AlertedBefore(id, period, outcome, reason):
                alert = next(each for each in self.brief.earlier if each.id == id)
                return (period, outcome) == (self._days(alert), alert.outcome) and (
                    not reason or quotes(alert.reason, reason)
                )
            case s.EarlierAlerts(figure):
                return figure.value == len(self.brief.earlier)
        habit = next(match.habit for match in case.indicators if match.id == record.indicator)
        return (record.months, record.of) == (habit.months, habit.of)

    def _groups(self, statement, cited, found):
        if len(found) == len(groups := statement.groups):
            return all({row for n in each.groups for row in found[n]} == set(cited) for each in statement.shows)
        group = groups[len(found)]
        pool = cited if group.extent in ("one", "cited") else self.ledger
        pool = [row for row in pool if (row.id in self.attempts) == (s.Attempted() in group.conditions)]
        rows = [row for row in pool if all(self._meets(each, row, found) for each in group.conditions)]
        if group.extent == "all" and not set(rows) <= set(cited):
            return False
        taken = [each for earlier, each in zip(groups, found, strict=False) if earlier.extent == "one"]
        return any(
            all(self._holds(claim, choice, found) for claim in group.claims)
            and self._groups(statement, cited, [*found, choice])
            for choice in ([[row] for row in rows if [row] not in taken] if group.extent == "one" else [rows])
        )

    def _meets(self, condition, row, found):
        match condition:
            case s.Not(inner):
                return not self._meets(inner, row, found)
            case s.Flow(way, owner):
                own = self.own if owner == "customer" else {self.subject.account}
                ways = {(False, True): "in", (True, False): "out", (True, True): "within"}
                actual = ways.get((row.sender in own, row.receiver in own))
                return actual is not None and way in (actual, "either")
            case s.Party(end, options):
                return any(self._is(who, getattr(row, end), getattr(row, f"{end}_name")) for who in options)
            case s.InCountry(end, options):
                return any(
                    getattr(row, f"{x}_country") in options for x in ("sender", "receiver") if end in (x, "either")
                )
            case s.Via(options):
                labels = {s.Label(row.channel), s.Label(row.channel.replace("_", " "))}
                kind = self.brief.book.kind_of(row.channel)
                is_a_transfer = "transfer" in options and kind not in (
                    None,
                    "cash",
                    "card",
                    "cheque",
                    "fee",
                    "interest",
                )
                return not labels.isdisjoint(options) or kind in options or is_a_transfer
            case s.Sized(figure):
                is_right = not figure.is_threshold or (figure.value, figure.currency) in self._thresholds()
                return is_right and row.currency == figure.currency and fits(row.amount, figure)
            case s.Dated([period]):
                day = self._day(row.timestamp)
                return (period.first or day) <= day <= period.last
            case s.Timed(_, group, gap):
                return fits(
                    Fraction((row.timestamp - found[group][0].timestamp) // timedelta(seconds=1), 60), gap.figure
                )
        return {
            s.Abroad: lambda: "" != row.sender_country != row.receiver_country != "",
            s.At: lambda: row.location.casefold() in map(str.casefold, condition.options),
            s.Referenced: lambda: any(quotes(row.description, each) for each in condition.options),
            s.InCurrency: lambda: row.currency in condition.options,
            s.MultipleOf: lambda: Fraction(row.amount) % Fraction(condition.figure.value) == 0,
            s.InWindow: lambda: self.case.since <= row.timestamp < self.case.until,
            s.Among: lambda: row in found[condition.options[0]],
            s.AtTime: lambda: is_between(
                *(f"{x:%R}" for x in (condition.first, row.timestamp.astimezone(self.subject.zone), condition.last))
            ),
            s.OnWeekday: lambda: self._day(row.timestamp).weekday() in condition.options,
            s.Follows: lambda: any(
                0 < (row.timestamp - x.timestamp).total_seconds() <= 60 * condition.minutes
                if condition.minutes
                else 0 <= (self._day(row.timestamp) - self._day(x.timestamp)).days <= condition.days
                for x in found[0]
            ),
            s.Returns: lambda: any(
                (x.receiver, x.sender) == (row.sender, row.receiver)
                and 0 < (row.timestamp - x.timestamp).total_seconds() <= 3600 * condition.hours
                for x in found[0]
            ),
            s.Attempted: lambda: True,
            s.Reversed: lambda: any(row in pair[:2] for pair in self.subject.reversals),
            s.Undoes: lambda: (found[condition.group][0], row) in [pair[:2] for pair in self.subject.reversals],
        }[type(condition)]()

    def _thresholds(self):
        return {(each.amount, each.currency) for each in self.pack.thresholds}

    def _is(self, who, account, name):
        holder = self.brief.holders.get(account)
        match who:
            case s.Account(id):
                return account == id
            case s.Role.CUSTOMER:
                return account in self.own
            case s.Named(said):
                return said.casefold() == (name or (holder.name if holder else "")).casefold()
        return holder is not None and (who == "fellow" or holder.address.lower() == self.customer.address.lower())

    def _holds(self, claim, rows, found):
        if isinstance(claim, s.Count):
            return fits(self._count(claim.of, rows), claim.figure)
        if not rows:
            return False
        match claim:
            case s.Each(condition):
                return all(self._meets(condition, row, found) for row in rows)
            case s.Covers(listing):
                options = [
                    s.Party(listing.end, (x,)) if listing.kind == "party" else type(listing)((x,))
                    for x in listing.options
                ]
                return all(any(self._meets(option, row, found) for row in rows) for option in options)
            case s.Totals(figures):
                return {each.currency: Fraction(each.value) for each in figures} == sums(rows)
            case s.Measured(statistic, figure):
                return figure.value == (max if statistic == "largest" else min)(row.amount for row in rows)
            case s.Spans(first, last):
                return first.first == self._day(rows[0].timestamp) and last.last in (
                    None,
                    self._day(rows[-1].timestamp),
                )
            case s.Monthly(figure, period):
                return fits(sums(rows).get(figure.currency, 0) / months(period), figure)
        theirs = (
            Fraction(self.customer.expected_monthly_amount)
            if claim.group is None
            else sum(sums(found[claim.group]).values())
        )
        theirs /= months(claim.monthly_in) if claim.monthly_in else 1
        return bool(theirs) and fits(sum(sums(rows).values()) / theirs, claim.figure)

    def _count(self, of, rows):
        if of == "new_counterparties":
            before = [row for row in self.subject.rows if rows and row.timestamp < rows[0].timestamp]
            seen = {
                x
                for row in before
                for x in (row.sender, row.receiver, row.sender_name.casefold(), row.receiver_name.casefold())
            }
            ends = [
                (r.sender, r.sender_name.casefold())
                if r.receiver in self.own
                else (r.receiver, r.receiver_name.casefold())
                for r in rows
            ]
            known = {account or name for account, name in ends if {account, name} & (seen - {""})}
            return len({account or name for account, name in ends} - known - {""})
        values = {
            "transfers": lambda row: row.id,
            "senders": lambda row: row.sender or row.sender_name.casefold(),
            "receivers": lambda row: row.receiver or row.receiver_name.casefold(),
            "currencies": lambda row: row.currency,
            "locations": lambda row: row.location.casefold(),
        }
        return len(set(map(values[of], rows)) - {""})
