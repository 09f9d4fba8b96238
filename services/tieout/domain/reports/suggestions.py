"""Where a person starts from: the rows, subjects and codes that the indicators point to."""

from collections.abc import Collection, Iterator, Sequence

from tieout.domain.coverage import red_flags
from tieout.domain.ledger import Row
from tieout.domain.reports.forms import Form
from tieout.domain.reports.parties import counterparties
from tieout.domain.reports.sources import Sources
from tieout_contracts.casework import Case, IndicatorMatch
from tieout_contracts.ledger import ChannelKind
from tieout_contracts.reports import Direction


def telling(case: Case) -> list[IndicatorMatch]:
    """Weak or routine matches count only where there is no other."""
    flags = red_flags(case)
    return [each for each in case.indicators if each.id in flags] or list(case.indicators)


def opening_rows(case: Case) -> tuple[str, ...]:
    """The rows at issue, by the default writer's first sentence: the matches', less any everyday spending in them."""
    first = case.narrative[0] if case.narrative else None
    ids = first.transaction_ids if first and first.author == "default" else ()
    return ids if any(not set(ids).isdisjoint(each.transaction_ids) for each in telling(case)) else ()


def beyond_the_opening(case: Case, form: Form) -> list[IndicatorMatch]:
    """The matches that are suggested with all their rows."""
    matches, opening = telling(case), set(opening_rows(case))
    leading = [each for each in matches if each.id not in form.hints.background] or matches
    return [each for each in leading if opening.isdisjoint(each.transaction_ids)]


def suggested_rows(case: Case, form: Form) -> set[str]:
    return set(opening_rows(case)).union(*(each.transaction_ids for each in beyond_the_opening(case, form)))


def suggested_subjects(sources: Sources, form: Form, rows: Sequence[Row], holder: str) -> tuple[str, ...]:
    """A victim is never a subject."""
    harmful = {key for each in telling(sources.case) if each.id in form.hints.victim for key in each.transaction_ids}
    paid = [row for row in rows if row.id in harmful and sources.direction(row) is Direction.DEBIT]
    return tuple(dict.fromkeys(each.key for each in counterparties(sources, paid))) if paid else (holder,)


def suggested_codes(sources: Sources, form: Form, rows: Sequence[Row], accounts: Collection[str]) -> tuple[str, ...]:
    chosen = {row.id for row in rows}
    signs = [each.id for each in telling(sources.case) if not chosen.isdisjoint(each.transaction_ids)]
    signs += _traits(sources, rows, accounts)
    codes = dict.fromkeys(code for sign in signs for code in form.suggested.get(sign, ()))
    # An 'other' adds nothing to a code that says the same, and the report has words for only one.
    others = [each for each in codes if each in form.codes_for_other and form.yields_to.get(each) not in codes]
    return tuple(each for each in codes if each not in form.codes_for_other or each in others[:1])


def suggested_other(case: Case, form: Form, codes: Collection[str]) -> str:
    """The title of the indicator for which the form has only 'other'."""
    others = form.codes_for_other.intersection(codes)
    return next((each.title for each in telling(case) if others.intersection(form.suggested.get(each.id, ()))), "")


def _traits(sources: Sources, rows: Sequence[Row], accounts: Collection[str]) -> Iterator[str]:
    kinds = set(map(sources.kind_of, {row.channel for row in rows}))
    traits = {
        "wires": ChannelKind.WIRE in kinds,
        "crypto": ChannelKind.CRYPTO in kinds,
        "several_accounts": len(accounts) > 1,
        "several_places": len({row.location.casefold() for row in rows if row.location}) > 1,
    }
    return (trait for trait, holds in traits.items() if holds)
