"""Countries, towns, branches and cash machines."""

from collections.abc import Sequence

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import (
    Points,
    Said,
    Stance,
    stood,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.parties import OTHER, both, one_or_each
from tieout.domain.proof.grammar.rules.symbols import DISTINCT, Listed
from tieout.domain.proof.grammar.setting import Setting, is_a_machine
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

g.COUNTRY.passes("[the] <country_name>", "$1,800 came from {Mexico|the UK}.")


@g.PLACE.rule("[the | our] <location> [location]", "{$9,700|$9,500} was deposited at Clovis.")
def _place(location: tuple[str, ...]) -> str | None:
    return location[0] if len(location) == 1 else None


@g.PLACE.rule("[the | our] <location> (atm | cash machine)")
def _a_machine(location: tuple[str, ...]) -> str | None:
    return _place(tuple(each for each in location if is_a_machine(each)))


g.BRANCH.means((Cue.AT_A_BRANCH,), "branch | branches", "{$900|$35} was debited at the Fresno branch.")


@g.PLACE.rule("[the | our] <location> branch")
def _a_branch(location: tuple[str, ...], setting: Setting) -> str | None:
    """Inside a list, the word has no cue to carry it."""
    place = _place(branches(location))
    cards = (row for row in setting.cited if setting.scene.book.kind_of(row.channel) is ChannelKind.CARD)
    return place if place and ("branch" in place.lower() or all(row.location != place for row in cards)) else None


def branches(places: Sequence[str]) -> tuple[str, ...]:
    named = tuple(each for each in places if "branch" in each.lower().split())
    return named or tuple(each for each in places if not is_a_machine(each))


@g.WHERE.rule("<countrys>", "Wires came from Mexico and {the US|Cyprus}.")
def _in_countries(countrys: Listed[str]) -> Points:
    return one_or_each(s.InCountry(OTHER, tuple(countrys.items)), countrys.is_choice), *both(countrys)


@g.WHERE.rule(
    "[(a country | countries)] (outside [of] | other than) <countrys>", "One wire came from outside {the US|Mexico}."
)
def _outside(countrys: Listed[str]) -> Points:
    return (s.Not(s.InCountry(OTHER, tuple(countrys.items))),)


@g.WHERE.rule(
    f"<count> {DISTINCT} (country | countries | jurisdiction | jurisdictions)",
    "The incoming wires came from {two|three} countries.",
)
def _countries(count: s.Figure) -> Points:
    return (s.Count(s.Counted.COUNTRIES, count),)


@g.WHERE.rule(
    f"<count> {DISTINCT} (countries | jurisdictions) (: | , [namely]) <country_list>",
    "The incoming wires came from two countries: Mexico and {the US|Cyprus}.",
)
def _these_countries(count: s.Figure, country_list: Listed[str]) -> Points:
    return *_countries(count), *(
        stood(Stance.ASIDE, point) for point in _in_countries(country_list) if not isinstance(point, Said)
    )


@g.ONE_COUNTRY.rule("<country>", "$1,800 came from Carl Moss of {Mexico|Cyprus}.")
def _one_country(country: str) -> Points:
    return (s.InCountry(OTHER, (country,)),)
