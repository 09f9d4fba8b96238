"""What follows a noun or a verb, and says where it took place."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.ends import at
from tieout.domain.proof.grammar.phrases import Points, Says, Stance, Usually, stood
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import ATM, IN, OUT, by_channel
from tieout.domain.proof.grammar.rules.parties import both, one_or_each
from tieout.domain.proof.grammar.rules.places import branches
from tieout.domain.proof.grammar.rules.symbols import DISTINCT, Listed
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind


@g.MOD.rule(
    "at [merchant] (<name> | <name:account_id>) [, <place> [,] | in <where>]",
    "$35 was spent at Elm Store, {Fresno|Clovis}.",
)
def _at_merchant(name: s.Who, place: str = "", where: Says = ()) -> Points:
    located = [s.At((place,))] if place else at(s.End.RECEIVER, where)
    return s.Party(s.End.RECEIVER, (name,)), Usually(s.Via((ChannelKind.CARD,))), *located


@g.MOD.rule("(by | via | using) card in <where>", "$35 was spent by card in {the US|Mexico}.")
def _by_card_in(where: Says) -> Points:
    return s.Via((ChannelKind.CARD,)), *at(s.End.RECEIVER, where)


@g.MOD.rule("(at | in) <location>")
def _in_a_town(location: tuple[str, ...]) -> Points | None:
    return (s.At(location),) if len(location) > 1 else None


@g.TOWNS.rule("<location> [([,] and | ,) <towns>]")
def _towns(location: tuple[str, ...], towns: tuple[tuple[str, ...], ...] = ()) -> tuple[tuple[str, ...], ...]:
    return location, *towns


@g.MOD.rule("(at | in | across | (spread | split) (over | across | between)) [the | our] <towns> branches")
def _at_the_branches(towns: tuple[tuple[str, ...], ...]) -> Points | None:
    """Where a town has a cash machine too."""
    places = [branches(town) for town in towns]
    is_needed = len(towns) > 1 and any(len(town) > 1 for town in towns) and all(len(each) == 1 for each in places)
    return (s.Covers(s.At(sum(places, ()))), Cue.AT_A_BRANCH) if is_needed else None


g.MOD.means((IN, s.Abroad()), "from (abroad | overseas)", "{$1,800|$1,200} came from abroad.")
g.MOD.means((OUT, s.Abroad()), "abroad | overseas | offshore | out of the country", "{$1,800|$2,000} was sent abroad.")
g.MOD.means((s.Abroad(),), "internationally | across a border", "There were {two|three} wires across a border.")


@g.MOD.rule(
    "(at | from | via | through | using) (an atm | atms | a cash machine | cash machines)",
    "{|$900 was withdrawn at an ATM.}",
)
def _at_a_machine(setting: Setting) -> Points:
    return (by_channel((ATM,), False, setting),)


@g.MOD.rule(
    "(at | in | across | (spread | split) (over | across | between)) <places> [<branch> | locations]"
    " | at <places:quoteds>",
    "Cash was {deposited|withdrawn} at the Fresno and Clovis branches.",
)
def _at(places: Listed[str], branch: Says = ()) -> Points | None:
    if branch and not all(branches([each]) for each in places.items):
        return None
    return one_or_each(s.At(tuple(places.items)), places.is_choice), *both(places), *branch


@g.MOD.rule(
    f"(at | across) <count> {DISTINCT} (<branch> | locations) (: | , [namely]) <place_list>",
    "Cash was {deposited|withdrawn} at two branches: Fresno and Clovis.",
)
def _at_these(count: s.Figure, place_list: Listed[str], branch: Says = ()) -> Points:
    return (
        s.Count(s.Counted.LOCATIONS, count),
        *branch,
        stood(Stance.ASIDE, one_or_each(s.At(tuple(place_list.items)), place_list.is_choice)),
    )
