"""Small random ledgers, and random statements about them whose figures fall on or near the truth."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from statistics import mean, median
from zoneinfo import ZoneInfo

from tests.support.example_ledger import CUSTOMER
from tieout.domain.ledger import Attempt, Row
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind, Customer

ZONE = ZoneInfo("America/New_York")  # its clocks change on 8 March 2026
WINDOW = s.Period(date(2026, 3, 1), date(2026, 3, 10))
CUSTOMERS = (CUSTOMER, Customer(id="C2", name="Bolt Ltd", accounts=("B-200",), kind="business", address="1 Elm St"))
REFERENCES = ("", "Rent", "rent", "Rent for May", "INV 7")
SEASON, SEASON_MONTHS = s.Period(date(2026, 2, 15), date(2026, 4, 30)), Decimal("2.5")
NAMED = (("B-200", "Bolt Ltd"), ("B-200", ""), ("C-300", "Carl Moss"), ("D-400", "Ana Ruiz"), ("", "Eve Lin"), ("", ""))
AMOUNTS = ("35.50", "100", "900", "1000", "1000", "1100", "1999.99", "2000", "9500")
TIMES = (time(0, 1), time(9), time(9), time(9, 30), time(15), time(23, 59))
CHANNELS = ("wire", "wire", "cash", "cash", "ach", "card", "cheque", "zelle", "instant", "transfer")
PLACES, COUNTRIES = ("Fresno", "Clovis"), ("US", "US", "MX", "CY")
LIMITS = (s.Bound.UNDER, s.Bound.AT_MOST)
OWNERS = (*(s.Role.ACCOUNT, s.Role.CUSTOMER) * 5, s.Account("S-101"), s.Account("B-200"))


def random_ledger(rng):
    days = [date(2026, 2, 20) + timedelta(rng.randrange(45)) for _ in range(8)]
    blanks, euros, untimed = rng.choice((0, 0.1)), rng.choice((0, 0.1, 0.3)), days[: rng.choice((0, 2, 2, 8))]

    def maybe(values):
        return "" if rng.random() < blanks else rng.choice(values)

    def row(number):
        day = rng.choice(days)
        clock = time() if day in untimed or rng.random() < 0.1 else rng.choice(TIMES)
        own, other = rng.sample(("A-100", "S-101"), 2) if rng.random() < 0.4 else ("A-100", "S-101")
        ends = [(own, ""), rng.choice((*NAMED, (other, ""), ("N-500", "")))]
        (sender, sender_name), (receiver, receiver_name) = rng.sample(ends, 2)
        return (Attempt if rng.random() < 0.12 else Row)(
            *(datetime.combine(day, clock, ZONE).astimezone(UTC), f"T{number}", sender, receiver),
            *(Decimal(rng.choice(AMOUNTS)), "EUR" if rng.random() < euros else "USD", maybe(CHANNELS)),
            *(maybe(COUNTRIES), maybe(COUNTRIES), sender_name, receiver_name, maybe(PLACES)),
            description=rng.choice(REFERENCES),
        )

    def undoing(original):
        turned = {"sender": original.receiver, "receiver": original.sender, "sender_name": "", "receiver_name": ""}
        later = original.timestamp + timedelta(days=7)
        return original._replace(timestamp=later, id=f"R{original.id}", reverses=original.id, **turned)

    while True:
        rows = list(map(row, range(rng.randint(12, 22))))
        booked = [each for each in rows if not isinstance(each, Attempt)]
        rows = sorted(rows + list(map(undoing, booked[:3])))
        if all(any(account in (x.sender, x.receiver) for x in booked) for account in CUSTOMER.accounts):
            return rows


def day_of(row):
    return row.timestamp.astimezone(ZONE).date()


class Statements:
    """Each group is drawn around one cited row, and its claims around the rows that the oracle finds for it."""

    def __init__(self, rng, rows, oracle):
        self.rng, self.rows, self.oracle = rng, rows, oracle

    def draw(self):
        """A statement, and the rows that it cites."""
        share = self.pick(0.3, 0.7, 1)
        cited = [row for row in self.rows if self.rng.random() < share] or self.rows
        groups, found = [], []
        for _ in range(self.pick(1, 1, 2, 2, 3)):
            row = self.pick(*cited)
            conditions = [self.condition(row, found) for _ in range(self.pick(0, 1, 1, 2))]
            conditions += [s.Attempted()] * (isinstance(row, Attempt) and self.rng.random() < 0.8)
            conditions += [self.flow(row)] * (self.rng.random() < 0.95)
            group = s.Group(self.pick(*s.Extent), tuple(self.rng.sample(conditions, len(conditions))))
            ids = self.pick(*self.oracle.choices([*groups, group], [x.id for x in cited], found) or [None])
            rows = [row] if ids is None else [x for x in self.rows if x.id in ids]
            groups.append(self.completed(group, rows, found))
            found.append([x.id for x in rows])
        return s.Statement(tuple(groups)), cited

    def completed(self, group, rows, found):
        claims = [self.claim(rows, found) for _ in range(self.pick(0, 1, 1, 2))] if rows else []
        claims = (
            claims if rows else [s.Count(s.Counted.TRANSFERS, self.pick(s.ZERO, s.ZERO, s.ONE))][: self.pick(0, 1, 1)]
        )
        if group.extent is s.Extent.RUN and rows and self.pick(True, False):
            claims.append(s.Lasts(self.limit(self.duration(rows[0], rows[-1]))))
        return s.Group(group.extent, group.conditions, tuple(claims))

    def pick(self, *options):
        return self.rng.choice(options)

    def options(self, *values):
        return tuple(dict.fromkeys((values[0], *self.rng.sample(values, self.pick(0, 0, 1)))))

    def figure(self, truth, currency="", per=1):
        bound, truth = self.pick(*s.Bound, s.Bound.EXACTLY), abs(Decimal(truth)) * per
        if bound is s.Bound.ABOUT:
            return s.Figure(round(truth, self.pick(0, 1, 2) - truth.adjusted()), bound, currency, per)
        near = {"over": "0.9", "just_over": "0.91", "under": "1.5", "just_under": "1.11"}.get(bound, "1")
        value = truth * Decimal(self.pick(near, near, near, near, "1", "0.9", "1.12"))
        return s.Figure(round(value, 2) + Decimal(self.pick(*"0000000", "0.01")), bound, currency, per)

    def period(self, row):
        first, last = (
            day_of(row) + timedelta(n) for n in self.pick((0, 0), (0, 0), (-7, 0), (0, 9), (1, 2), (60, 70), (-70, -60))
        )
        return self.pick(*[s.Period(first, last)] * 4, s.Period(None, last), s.Period(first, None))

    def duration(self, a, b):
        minutes, days = (b.timestamp - a.timestamp) // timedelta(minutes=1), (day_of(b) - day_of(a)).days
        lengths = (minutes, minutes / 60, days, days / 7, days / 31, day_of(b).month - day_of(a).month)
        unit, length = self.pick(*zip(s.Unit, lengths, strict=True))
        return s.Duration(self.figure(length), unit)

    def limit(self, duration):
        return replace(duration, figure=replace(duration.figure, bound=self.pick(*LIMITS)))

    def flow(self, row):
        way = s.Way.OUT if row.sender in CUSTOMER.accounts else s.Way.IN
        return s.Flow(self.pick(way, way, way, s.Way.EITHER, self.pick(*s.Way)), self.pick(*OWNERS))

    def listing(self, row, found):
        end, other = self.pick(*s.End), self.pick(*self.rows)
        side = "sender" if end == "sender" or (end == "other" and row.receiver in CUSTOMER.accounts) else "receiver"
        account, name, country = (getattr(row, side + field) for field in ("", "_name", "_country"))
        parties = [s.Account(account or "C-300"), s.Named(name or "Bolt Ltd"), *self.rng.sample(list(s.Role), 2)]
        parties += [s.PartyOf(n, self.pick(s.End.SENDER, s.End.RECEIVER, s.End.OTHER)) for n in range(len(found))]
        channel = s.Label("zelle") if row.channel == "zelle" else ChannelKind(row.channel or "wire")
        return self.pick(
            *[s.Party(end, self.options(*self.rng.sample(parties, 2)))] * 3,
            s.InCountry(end, self.options(country or "US", *COUNTRIES)),
            s.Via(self.options(channel, s.Label("zelle"), ChannelKind.WIRE, ChannelKind.CASH, ChannelKind.ACH)),
            s.At(self.options(row.location or "Fresno", *PLACES)),
            s.InCurrency(self.options(row.currency, "EUR")),
            s.Dated(self.options(self.period(row), self.period(other))),
            s.OnWeekday(self.options(day_of(row).weekday(), day_of(other).weekday())),
            s.Referenced(self.options(s.Quote(row.description or "gift"), s.Quote("RENT", is_part=True))),
            s.HasId(self.options(row.id, other.id)),
        )

    def condition(self, row, found):
        if found and self.rng.random() < 0.55:
            simple = self.reference(row, found)
        elif self.rng.random() < 0.55:
            simple = self.listing(row, found)
        else:
            simple = self.pick(
                s.Reversed(),
                *(s.Abroad(), s.PaidIn(), s.InWindow(), self.flow(row), s.AtTime(*sorted(self.rng.sample(TIMES, 2)))),
                *[s.Sized(self.figure(row.amount, row.currency))] * 2,
                s.MultipleOf(s.Figure(Decimal(self.pick(100, 1000)), currency=self.pick("", row.currency))),
            )
        return s.Not(simple) if self.rng.random() < 0.15 else simple

    def reference(self, row, found):
        n = self.pick(self.rng.randrange(len(found)), found.index(max(found, key=len)))
        if row.reverses and self.rng.random() < 0.7:
            return s.Undoes(n)
        if self.rng.random() < 0.2:
            by_the_clock = (s.Follows(n, 0, self.pick(60, 3000, 50_000)), s.Returns(n, self.pick(2, 48, 2000)))
            return self.pick(*[s.Follows(n, self.pick(0, 1, 7, 30))] * 2, *by_the_clock)
        if self.rng.random() < 0.35:
            return s.Among(self.options(n, 0))
        other = self.pick(*[x for x in self.rows if x.id in found[n]] or [row])
        order = self.pick(*[s.Order.AFTER if row > other else s.Order.BEFORE] * 3, s.Order.SAME_DAY)
        gap = self.duration(other, row)
        return s.Timed(
            order, n, None if order == "same_day" else self.pick(None, gap, self.limit(gap), self.limit(gap))
        )

    def claim(self, rows, found):
        row, amounts = self.pick(*rows), [x.amount for x in rows]
        match self.pick("each", "each", "covers", "count", "count", "totals", "measured", "time", "time", "compared"):
            case "each":
                return s.Each(self.condition(row, found))
            case "covers":
                return s.Covers(self.listing(row, found))
            case "count":
                return s.Count(self.pick(*s.Counted), self.figure(self.pick(len(rows), min(len(rows), 3), 2, 1)))
            case "totals":
                currencies = sorted({x.currency for x in rows})[self.pick(0, 0, 0, -1) :]
                return s.Totals(
                    tuple(self.figure(sum(x.amount for x in rows if x.currency == c), c) for c in currencies)
                )
            case "measured":
                if self.rng.random() < 0.3:
                    average = self.figure(sum(amounts) / SEASON_MONTHS, row.currency)
                    return s.Monthly(average, self.pick(SEASON, SEASON, SEASON, self.period(row)))
                statistic, measure = self.pick(*zip(s.Statistic, (mean, median, max, min), strict=True))
                return s.Measured(statistic, self.figure(measure(amounts), self.pick(*[row.currency] * 7, "EUR")))
            case "time":
                return self.pick(
                    s.Spans(self.period(rows[0]), self.period(rows[-1])),
                    s.Lasts(self.duration(rows[0], rows[-1])),
                    s.Spaced(self.duration(rows[0], rows[:2][-1])),
                )
        n = self.pick(None, *range(len(found)), *range(len(found)))
        others = [CUSTOMER.expected_monthly_amount] if n is None else [x.amount for x in self.rows if x.id in found[n]]
        ours, theirs, per = sum(amounts), sum(others) or 1, self.pick(1, 3, 100)
        if self.rng.random() < 0.25:
            return s.Compared(s.Comparison.SHARE, self.figure(ours * SEASON_MONTHS / theirs, per=per), n, SEASON)
        gap, share = self.figure(ours - theirs, row.currency), self.figure(ours / theirs, per=per)
        figures = (gap, gap, share, self.figure(len(rows) / (len(others) or 1), per=per))
        return s.Compared(*self.pick(*zip(s.Comparison, figures, strict=True)), n)
