"""Parties, days and places that each have their amount in brackets."""

from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Amount, Points, Sense
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.parties import party
from tieout.domain.proof.grammar.rules.symbols import Listed
from tieout_contracts import statements as s


@g.PRICED.rule(
    r"(<who> | <country> | <day> | <place>) \( <sum> \)",
    "Wires came from B-200 ({$1,200|$1,800}) and C-300 ($1,800) in March.",
)
def _priced(
    sum: s.Figure, who: s.Who | None = None, country: str = "", day: s.Period | None = None, place: str = ""
) -> tuple[s.Listing, s.Figure]:
    if country or place:
        return s.InCountry(s.End.OTHER, (country,)) if country else s.At((place,)), sum
    return party(who) if who else s.Dated(tuple(filter(None, [day]))), sum


def _paired(priced_list: Listed[tuple[s.Listing, s.Figure]], kind: type) -> Points | None:
    listings, figures = zip(*priced_list.items, strict=True)
    if priced_list.is_choice or not all(isinstance(each, kind) for each in listings):
        return None
    every = replace(listings[0], options=tuple(each.options[0] for each in listings))
    return s.Covers(every), Amount(figures, Sense.OF), Cue.RESPECTIVELY, Cue.TOTAL


@g.SOMEONE.rule("<priced_list>", "Payees included D-400 ({$1,800|$35}) and E-500 ({$35|$1,800}).")
def _priced_parties(priced_list: Listed[tuple[s.Listing, s.Figure]]) -> Points | None:
    return _paired(priced_list, s.Party)


@g.ON.rule("<priced_list>", "Cash was deposited on March 10 ({$9,500|$9,000}) and March 11 ({$9,000|$9,500}).")
def _priced_days(priced_list: Listed[tuple[s.Listing, s.Figure]]) -> Points | None:
    return _paired(priced_list, s.Dated)


@g.WHERE.rule("<priced_list>", "Wires came from the US ({$3,000|$1,800}) and Mexico ($1,800).")
def _priced_countries(priced_list: Listed[tuple[s.Listing, s.Figure]]) -> Points | None:
    return _paired(priced_list, s.InCountry)


@g.MOD.rule("(at | in) [both] <priced_list>", "Cash was deposited at Fresno ({$18,500|$9,500}) and Clovis ($9,700).")
def _priced_places(priced_list: Listed[tuple[s.Listing, s.Figure]]) -> Points | None:
    return _paired(priced_list, s.At)
