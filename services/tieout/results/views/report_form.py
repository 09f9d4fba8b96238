"""A report's choices as the fields of one form, and back. No I/O."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from starlette.datastructures import FormData

from tieout.domain.errors import BadInputError
from tieout.domain.ledger import Row
from tieout.domain.reports.suggestions import opening_rows
from tieout.results.reports.reading import Drafted
from tieout_contracts.reports import Choices, Details, PartyRole, Rate, ReportParty

ROWS_A_PAGE = 500
NO_BRANCH = "-"
_MOST_DESCRIBED, _MOST_OFFERED = 50, 200
_NAME = ("first_name", "middle_name", "last_name")
_PLAIN = ("whole_window", "other_activity", "counted", "kind", "prior_reference", "prior_amount")
_DETAILS = tuple(name for name in Details.model_fields if name != "elements")


class RateLine(NamedTuple):
    key: str  # what its fields' names start with
    currency: str
    given: Rate | None


class ReportForm:
    """One page of the rows is in it. Whatever it does not show stays as it was."""

    def __init__(self, drafted: Drafted, given: Choices, page: int) -> None:
        self.report, self.sources, self.given = drafted.made.paper.report, drafted.sources, given
        self.form, self.filer = drafted.stationery.form, drafted.stationery.filer
        self.pages = max(1, ceil(len(self.sources.rows) / ROWS_A_PAGE))
        self.page = min(page, self.pages)

    @cached_property
    def matched(self) -> dict[str, list[str]]:
        """The indicators that cite each row."""
        found = defaultdict(list)
        for match in self.sources.case.indicators:
            for key in match.transaction_ids:
                found[key].append(match.id)
        return dict(found)

    @cached_property
    def rows(self) -> list[Row]:
        """Those that may be at issue, then the window's others. No choice moves a row to another page."""
        sources, first = self.sources, {*self.matched, *opening_rows(self.sources.case)}
        ordered = sorted(sources.rows.values(), key=lambda x: (x.id not in first, not sources.is_in_window(x), x))
        return ordered[(self.page - 1) * ROWS_A_PAGE :][:ROWS_A_PAGE]

    @cached_property
    def parties(self) -> list[ReportParty]:
        return [*self.report.subjects, *self.report.others[:_MOST_OFFERED]]

    @cached_property
    def described(self) -> dict[str, ReportParty]:
        """Those whose details can be given, by key."""
        own_side = (each for each in self.report.others if each.role is not PartyRole.COUNTERPARTY)
        return {each.key: each for each in [*self.report.subjects, *own_side][:_MOST_DESCRIBED]}

    @cached_property
    def rates(self) -> list[RateLine]:
        """Those that were given, and an empty line for each foreign currency among the chosen rows."""
        foreign = {each.currency for each in self.report.totals if self.report.currency} - {self.report.currency}
        given = [RateLine(f"rate.{x.currency}.{x.day or 'any'}", x.currency, x) for x in self.given.rates]
        return [*given, *(RateLine(f"rate.{each}.new", each, None) for each in sorted(foreign))]

    @property
    def branches(self) -> list[str]:
        return list({each.casefold(): each for each in (*self.filer.branches, *(self.report.branches or ()))}.values())

    @cached_property
    def values(self) -> FormData:
        return FormData([(name, str(value)) for name, value in self._values() if value not in (None, "", False)])

    def _values(self) -> Iterator[tuple[str, object]]:
        filled, branches = self.report.choices, self.report.branches
        chosen = filled.transaction_ids if self.given.transaction_ids is None else self.given.transaction_ids
        yield from ((name, getattr(filled, name)) for name in _PLAIN)
        yield "intended", filled.action
        yield from (("row", each) for each in chosen or ())
        yield from (("code", each) for each in filled.codes or ())
        yield from (("subject", each) for each in filled.subjects or ())
        yield from (("branch", each) for each in ([NO_BRANCH] if branches == () else branches or ()))
        for key, party in self.described.items():
            yield from ((f"party.{key}.{name}", getattr(party, name)) for name in _DETAILS)
            yield f"party.{key}.elements", _lines(party.elements)
        yield from ((f"account.{key}", _lines(each)) for key, each in self.given.accounts.items())
        for line in self.rates:
            yield from ((f"{line.key}.{name}", value) for name, value in line.given or ())

    def choices_in(self, sent: FormData) -> dict[str, object]:
        """What was left as suggested stays a suggestion, so that it follows the rows and keeps its warnings."""
        given, shown = self.given, {row.id for row in self.rows}
        rows = [*(each for each in self._shown("row") if each not in shown), *_texts(sent, "row")]
        details = {key: each.model_dump(exclude_defaults=True) for key, each in given.details.items()}
        details |= {key: self._details(key, details.get(key, {}), sent) for key in self.described}
        subjects = _texts(sent, "subject")
        if name := _text(sent, "new_subject"):
            subjects.append(f"added:{name}")
            details.setdefault(f"added:{name}", {"last_name": name})
        branches = self._changed("branch", _texts(sent, "branch") or None, given.branches)
        accounts = {key: _elements(sent, f"account.{key}") for key in self.report.accounts if self.form.goaml}
        plain = {name: text for name in _PLAIN if (text := _text(sent, name))}
        if not given.other_activity and plain.get("other_activity") == self.report.choices.other_activity:
            del plain["other_activity"]
        return plain | {
            "transaction_ids": self._changed("row", rows, given.transaction_ids),
            "codes": self._changed("code", _texts(sent, "code"), given.codes),
            "subjects": self._changed("subject", subjects, given.subjects),
            "branches": branches and [each for each in branches if each != NO_BRANCH],
            "details": {key: each for key, each in details.items() if each},
            "accounts": {key: each for key, each in (given.accounts | accounts).items() if each},
            "action": re.sub(r"\r\n?", "\n", str(sent.get("intended", ""))),
            "rates": list(self._rates(sent)),
        }

    def _shown(self, name: str) -> list[str]:
        return _texts(self.values, name)

    def _changed(self, name: str, sent: list[str] | None, before: Sequence[str] | None) -> Sequence[str] | None:
        return before if set(sent or ()) == set(self._shown(name)) else sent

    def _details(self, key: str, before: Mapping[str, object], sent: FormData) -> dict[str, object]:
        """Only what differs from the records counts as given. A name is given whole."""
        typed = {name: _text(sent, f"party.{key}.{name}") for name in _DETAILS}
        changed = {name for name in _DETAILS if typed[name] != _text(self.values, f"party.{key}.{name}")}
        changed.update(_NAME if changed.intersection(_NAME) else ())
        elements = {"elements": _elements(sent, f"party.{key}.elements")} if self.form.goaml else {}
        now = {**before, **{name: typed[name] for name in changed}, **elements}
        return {name: value for name, value in now.items() if value}

    def _rates(self, sent: FormData) -> Iterator[dict[str, str]]:
        for line in self.rates:
            typed = {name: text for name in ("rate", "source", "day") if (text := _text(sent, f"{line.key}.{name}"))}
            if "rate" in typed or (typed and not line.given):
                yield {"currency": line.currency, **typed}


def _text(fields: FormData, name: str) -> str:
    return re.sub(r"[\r\n]", "", str(fields.get(name, ""))).strip()  # as a box of one line holds it


def _texts(fields: FormData, name: str) -> list[str]:
    return list(map(str, fields.getlist(name)))


def _lines(elements: Mapping[str, str]) -> str:
    return "\n".join(f"{name}: {value}" for name, value in elements.items())


def _elements(fields: FormData, name: str) -> dict[str, str]:
    pairs = [line.partition(":") for line in str(fields.get(name, "")).splitlines() if line.strip()]
    if not all(colon for _, colon, _ in pairs):
        raise BadInputError("other elements: write each on a line of its own, as name: value")
    return {element.strip(): value.strip() for element, _, value in pairs}
