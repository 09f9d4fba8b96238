"""Sorts a period's transfers into threads, each with one counterparty or in cash, and finds those worth telling."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from itertools import chain, islice
from statistics import median_low
from typing import NamedTuple

from tieout.domain.knowledge.aml_rules import Rule
from tieout.domain.ledger import Row
from tieout.writer.describing import Describer
from tieout.writer.traits import wording
from tieout_contracts import statements as s
from tieout_contracts.casework import Strength
from tieout_contracts.ledger import ChannelKind

Key = tuple[str, str]  # an account, or else a name or a channel in second place
CASH: Key = ("", "")
Threads = Mapping[Key, Sequence[Row]]

_LEAST_SHARE, _LEAST_WORTH = 0.02, 250.0  # of its side, and in dollars
_LEAST_SHARE_WITH_NO_MATCH, _LEAST_WORTH_WITH_NO_MATCH = 0.08, 1000.0
_CROWD_REACH = 8  # one of a crowd may be this many times smaller
_FAMILY, _MANY, _TRIFLE = 3, 6, 10
_LARGE = 0.25
_MOST_EVENTS, _MOST_PINPOINTED = 8, 4
TOKEN = 5.0  # dollars: such a sum only tests an account
_LEAST_SHARE_ALONE, _LEADER = 0.04, 0.4  # of its side, and of a crowd
_SEASON = timedelta(days=50)
_USUAL_UP_TO, _ABOUT_THE_SAME = 2, 1.25  # times its largest earlier month


class Side(NamedTuple):
    """A period's credits, or its debits."""

    way: s.Way
    rows: Sequence[Row]
    threads: Threads  # the largest first
    worths: Mapping[Key, float]  # likewise


def side_of(way: s.Way, rows: Sequence[Row], describer: Describer) -> Side:
    threads, worths = defaultdict(list), defaultdict[Key, float](float)
    kind_of, rates, is_in = describer.book.kind_of, describer.rates, way is s.Way.IN
    cash = {label for label in {row.channel for row in rows} if kind_of(label) is ChannelKind.CASH}
    for row in rows:
        if row.channel in cash:
            key = CASH
        elif account := row.sender if is_in else row.receiver:
            key = (account, "")
        else:
            key = ("", (row.sender_name if is_in else row.receiver_name).casefold() or f"\n{row.channel}")
        threads[key].append(row)
        worths[key] += float(row.amount) / rates.get(row.currency, 1.0)
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)
    return Side(way, rows, {key: threads[key] for key in ranked}, {key: worths[key] for key in ranked})


def has_party(key: Key) -> bool:
    return key != CASH and not key[1].startswith("\n")


def families(side: Side, keys: Iterable[Key], describer: Describer) -> list[list[Row]]:
    """The threads' rows, the largest first. Those paid by card are one, as are several whose references begin alike."""
    alike = defaultdict(list)
    for key in keys:
        row = side.threads[key][0]
        is_card = describer.kind(row) is ChannelKind.CARD
        word = "" if is_card else row.description.partition(" ")[0]
        alike[(row.channel, word, is_card) if has_party(key) else key].append(key)
    groups: list[list[Key]] = []
    for label, members in alike.items():
        references = {side.threads[key][0].description for key in members}
        is_one = len(members) >= (
            2 if label[-1] is True or (label[1] and len(references) == 1) else _FAMILY if label[1] else _FAMILY + 2
        )
        groups += [members] if is_one else [[key] for key in members]
    groups.sort(key=lambda members: -sum(map(side.worths.__getitem__, members)))
    return [_joined([side.threads[key] for key in members]) for members in groups]


def _joined(threads: Sequence[Sequence[Row]]) -> list[Row]:
    return sorted(chain.from_iterable(threads)) if threads[1:] else list(threads[0])


def by_month(rows: Sequence[Row], describer: Describer) -> list[list[Row]]:
    months = defaultdict(list)
    for row in rows:
        months[describer.day(row).month].append(row)
    return list(months.values())


class Notable(NamedTuple):
    runs: list[list[Row]]  # each is told in a sentence
    keys: set[Key]  # the threads that they are, or are part of


def notable(now: Side, before: Side | None, months: float, describer: Describer) -> Notable:
    """What is out of the ordinary and large enough to tell."""
    matches = [match for match in describer.brief.case.indicators if not match.habit]
    flagged = {name for match in matches if not _takes_in_all(match.id, describer) for name in match.transaction_ids}
    whole = sum(now.worths.values())
    share, floor = (_LEAST_SHARE, _LEAST_WORTH) if matches else (_LEAST_SHARE_WITH_NO_MATCH, _LEAST_WORTH_WITH_NO_MATCH)
    least = max(share * whole, floor)
    abroad = _first_abroad(now, before)
    small = abroad | _small_fry(now, before, least, max(months, 1), describer)
    found: dict[Key, Sequence[Row]] = {}
    for key, worth in now.worths.items():
        is_candidate = key in small or worth >= (floor if key == CASH else max(least / _CROWD_REACH, _LEAST_WORTH / 2))
        if is_candidate and (rows := _unusual(key, now, before, max(months, 1), flagged, describer)):
            found[key] = _without_trifles(rows) if key == CASH else rows
    for key in _newcomers(found, before, max(months, 1), describer) if before else ():
        del found[key]
    crowds = _crowds(now, found, before, small, describer)
    apart = found.keys() - {CASH, *chain.from_iterable(crowds)}
    large = [key for key in found if key in apart and (key in abroad or _is_large(found[key], least, whole, describer))]
    if before is None and flagged:  # with no past to tell the ordinary by, a small thread needs a match of its own
        large = [x for x in large if now.worths[x] >= _LARGE * whole or any(row.id in flagged for row in found[x])]
    keys = large[:_MOST_EVENTS] + [CASH] * (CASH in found and describer.worth(found[CASH]) >= _LEAST_SHARE * whole)
    crowds += [large[_MOST_EVENTS:]] if large[_MOST_EVENTS:] else ()  # the rest are told together, and not lost
    runs = [list(found[key]) for key in keys] + [_joined([found[key] for key in crowd]) for crowd in crowds]
    for key, more in _pinpointed(now, {row.id for rows in runs for row in rows}, describer):
        if key in keys:
            runs[keys.index(key)] = sorted([*found[key], *more])
        else:
            runs.append(more)
    return Notable(runs, {*keys, *chain(*crowds)})


def is_abroad(row: Row) -> bool:
    return "" != row.sender_country != row.receiver_country != ""


def _is_large(rows: Sequence[Row], least: float, whole: float, describer: Describer) -> bool:
    """A lone payment at home is more often part of ordinary life, and one abroad less often."""
    worth = describer.worth(rows)
    if is_abroad(rows[0]):
        return worth >= max(_LEAST_SHARE * whole, _LEAST_WORTH)
    return worth >= max(least, 0 if rows[1:] else _LEAST_SHARE_ALONE * whole)


def _first_abroad(now: Side, before: Side | None) -> set[Key]:
    """Several small transfers abroad, by a customer who had made none."""
    keys = {key for key, rows in now.threads.items() if is_abroad(rows[0]) and TOKEN <= now.worths[key] < _LEAST_WORTH}
    is_enough = (
        sum(len(now.threads[key]) for key in keys) > _FAMILY and sum(map(now.worths.__getitem__, keys)) >= _LEAST_WORTH
    )
    return keys if is_enough and before and not any(map(is_abroad, before.rows)) else set()


def _small_fry(now: Side, before: Side | None, least: float, months: float, describer: Describer) -> set[Key]:
    """New parties, however small, if together they are large and far more than the customer used to meet."""
    if before is None:
        return set()
    new = [key for key in now.threads if key not in before.threads and has_party(key) and now.worths[key] < least]
    if len(new) < _MANY - 1 or sum(map(now.worths.__getitem__, new)) < least:
        return set()
    passing = sum(len(rows) <= 2 for rows in before.threads.values()) / len(by_month(before.rows, describer))
    return set(new) if len(new) > _FAMILY * passing * months else set()


def _pinpointed(now: Side, told: set[str], describer: Describer) -> list[tuple[Key, list[Row]]]:
    """Transfers that touch a listed country, or are a strong match by themselves, however small or routine."""
    wanted: set[str] = set()
    for match in describer.brief.case.indicators:
        rule = _rule_of(match.id, describer)
        if rule.kind == "count" and (rule.transfers.country_list or match.strength is Strength.STRONG):
            wanted.update(match.transaction_ids)
    if not (wanted := wanted - told):
        return []
    runs = ((key, [row for row in rows if row.id in wanted]) for key, rows in now.threads.items())
    return list(islice((each for each in runs if each[1]), _MOST_PINPOINTED))


def _rule_of(indicator: str, describer: Describer) -> Rule:
    return next(each.rule for each in describer.book.pack.indicators if each.id == indicator)


def _takes_in_all(indicator: str, describer: Describer) -> bool:
    """A rule about the size of all credits matches the ordinary ones too."""
    rule = _rule_of(indicator, describer)
    return rule.kind == "total" and rule.reaches != "reporting_threshold"


def _unusual(
    key: Key, now: Side, before: Side | None, months: float, flagged: set[str], describer: Describer
) -> Sequence[Row]:
    """A thread's rows, less those that are like what came up month after month."""
    rows = now.threads[key]
    if before is None or key not in before.threads:
        return rows
    past = by_month(earlier := before.threads[key], describer)
    is_a_shop = describer.kind(rows[0]) is ChannelKind.CARD
    if len(past) < 2 and not is_a_shop and (before.rows[-1].timestamp - before.rows[0].timestamp).days >= 31:
        # A quarterly bill comes round at the old size. A party first paid last month may be where the story began.
        is_a_bill = key != CASH and rows[0].timestamp - earlier[-1].timestamp > _SEASON and len(rows) <= len(earlier)
        leeway = _USUAL_UP_TO if now.worths[key] < _LARGE * sum(now.worths.values()) else _ABOUT_THE_SAME
        return () if is_a_bill and now.worths[key] <= leeway * before.worths[key] else rows
    usual = months * max(map(describer.worth, past))
    most, places = max(row.amount for row in earlier) * 3 / 2, {"", *(row.location for row in earlier)}
    # More payments of the old size are often chance: a month of more fuel, or of more orders.
    is_flagged_cash = key == CASH and any(row.id in flagged for row in rows)
    is_more_of_the_same = not is_flagged_cash and all(
        row.amount <= most and (key != CASH or row.location in places) for row in rows
    )
    is_larger = now.worths[key] > (_USUAL_UP_TO + (is_more_of_the_same and key != CASH)) * usual
    if is_more_of_the_same and now.worths[key] < _LARGE * sum(now.worths.values()):
        return ()
    if not (is_larger or is_flagged_cash):
        return ()
    wordings = {wording(row.description) for row in earlier}
    is_steady = len(wordings) == 1  # pay, rent or takings, beside which another reference stands out
    odd = [
        row
        for row in rows
        if row.amount > most or row.location not in places or (is_steady and wording(row.description) not in wordings)
    ]
    return rows if is_larger and describer.worth(odd) < (now.worths[key] - usual) / 2 else odd


def _without_trifles(rows: Sequence[Row]) -> Sequence[Row]:
    """The odd bag of coins is no part of a run of large cash sums."""
    least = median_low(row.amount for row in rows) / _TRIFLE
    return [row for row in rows if row.amount >= least]


def _newcomers(found: Threads, before: Side, months: float, describer: Describer) -> set[Key]:
    """New parties who are dealt with as several were before, and are no more than usually come: a trader's clients."""
    new = defaultdict(list)
    for key, rows in found.items():
        if key not in before.threads and has_party(key) and (kind := _manner(rows[0]))[1]:
            new[kind].append(key)
    ordinary = set()
    for kind, keys in new.items():
        if len(like := [rows for rows in before.threads.values() if _manner(rows[0]) == kind]) > _FAMILY:
            most = max(row.amount for rows in like for row in rows) * 3 / 2
            passing = sum(len(rows) <= 2 for rows in like) / len(by_month(before.rows, describer))
            alike = {
                key for key in keys if max(row.amount for row in found[key]) <= most and not is_abroad(found[key][0])
            }
            ordinary |= alike if len(alike) <= max(1, _USUAL_UP_TO * passing * months) else set()
    return ordinary


def _manner(row: Row) -> tuple[str, tuple[str, ...]]:
    return row.channel, wording(row.description)[:1] if row.description else ()


def _crowds(now: Side, found: Threads, before: Side | None, small: set[Key], describer: Describer) -> list[list[Key]]:
    """New parties on one channel are told together if several turn up once or twice, or if there are many."""
    by_channel = defaultdict(list)
    for key, rows in found.items():
        is_new = has_party(key) and not (before and before.threads.get(key, ())[1:])  # or met just once
        is_card = describer.kind(rows[0]) is ChannelKind.CARD
        if is_new and (key in small or not is_card) and now.worths[key] >= TOKEN:
            by_channel[rows[0].channel].append(key)
    crowds = []
    for alike in by_channel.values():
        has_a_leader = now.worths[alike[0]] > _LEADER * sum(map(now.worths.__getitem__, alike))
        keys = alike[1:] if has_a_leader else alike
        crowds.append([key for key in keys if len(found[key]) <= 2 or len(keys) >= _MANY or key in small])
    crowds = [keys for keys in crowds if len(keys) > _FAMILY]
    for crowd in crowds:
        crowd.extend(_their_like(crowd, found, set(chain(*crowds))))
    return crowds


def _their_like(crowd: Sequence[Key], found: Threads, taken: set[Key]) -> list[Key]:
    """Known parties who now pay, or are paid, as the crowd is."""
    manners = {(_manner(row), row.currency) for key in crowd for row in found[key]}
    amounts = [row.amount for key in crowd for row in found[key]]
    least, most = min(amounts), max(amounts)
    return [
        key
        for key, rows in found.items()
        if has_party(key) and key not in taken
        if all((_manner(row), row.currency) in manners and least <= row.amount <= most for row in rows)
    ]
